//! The orders, dice and fates of seeded battles and drills. Moving code changes none of them.
//!
//! `IRONWAKE_REPIN=1` writes `battles.txt` again, for a commit that means to change a battle.
//! Nothing writes `drills.txt`: a seeded drill keeps its result in every release.

use std::{env, fs};

use include_dir::{Dir, include_dir};
use ironwake_ai::AiPlayer;
use ironwake_content::{Library, ScenarioEntry, document::Source};
use ironwake_rules::{Player, Side};
use ironwake_sim::{Detail, DrillRuns, Runner};
use rayon::prelude::*;
use serde::Serialize;

static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/drills");

const SEED: u64 = 7;
const POUNDING: &str = r#"
[[round]]
hits = [{ damage = "3d10+2" }, { damage = "3d10+2", nature = "energy" }, { damage = "2d6", melee = true }]
bail = 10
stabilize = true
"#;

fn digest(value: &impl Serialize) -> String {
    let hash = xxhash_rust::xxh3::xxh3_64(&serde_json::to_vec(value).unwrap());
    format!("{:08x}", hash as u32)
}

fn battle_line(entry: &ScenarioEntry, level: Player) -> String {
    let (mut runner, mut orders) = (Runner::default(), Vec::new());
    let verdict = runner.play_with(&entry.setup, SEED, |_, view| {
        let decision = AiPlayer::new(level, SEED).decide(view);
        orders.extend(decision.clone());
        decision
    });
    let end = runner.battle().unwrap().snapshot();
    let fates: Vec<_> =
        end.ships().iter().map(|it| (it.fate.status, it.fate.cause, it.harm.total.0)).collect();
    let [blue, orange] = Side::BOTH.map(|side| verdict.score[side]);
    format!(
        "{} {level}: round {}, {:?} {blue}-{orange}, orders {}, dice {}, fates {}\n",
        entry.id,
        end.turn().round,
        verdict.ending,
        digest(&orders),
        digest(&serde_json::to_value(&end.dice).unwrap()),
        digest(&fates),
    )
}

fn drill_line(name: &str, text: &str) -> String {
    let drill = Library::builtin().read_drill(&Source::new(name, text)).into_result().unwrap();
    // A script fits the dice of its own run, so it may be refused in another.
    let runs: Vec<_> = DrillRuns::new(&drill, SEED, 20, Detail::States).map(Result::ok).collect();
    format!("{name}: {}\n", digest(&runs))
}

fn assert_same_lines(found: &str, pinned: &str) {
    let strays: Vec<_> = found.lines().filter(|&it| !pinned.lines().any(|pin| pin == it)).collect();
    assert!(strays.is_empty(), "these are not as pinned:\n{}", strays.join("\n"));
    assert_eq!(found.lines().count(), pinned.lines().count());
}

#[test]
fn every_scenario_plays_as_pinned_at_every_level() {
    let library = Library::builtin();
    let levels = [Player::Random, Player::Ensign, Player::Captain, Player::Admiral];
    let cases: Vec<_> =
        library.scenarios().iter().flat_map(|entry| levels.map(|it| (entry, it))).collect();
    let found: String = cases.par_iter().map(|&(entry, level)| battle_line(entry, level)).collect();
    if env::var_os("IRONWAKE_REPIN").is_some() {
        return fs::write("tests/pins/battles.txt", found).unwrap();
    }
    assert_same_lines(&found, include_str!("pins/battles.txt"));
}

#[test]
fn every_drill_and_every_released_class_gives_its_pinned_result() {
    let pinned = include_str!("pins/drills.txt");
    let lines = pinned.lines().map(|line| {
        let name = line.split(':').next().unwrap();
        match EXAMPLES.get_file(name) {
            Some(file) => drill_line(name, file.contents_utf8().unwrap()),
            None => drill_line(name, &format!("[ship]\nbase = \"{name}\"\n{}", POUNDING.repeat(8))),
        }
    });
    assert_same_lines(&lines.collect::<String>(), pinned);
}
