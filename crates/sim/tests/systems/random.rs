//! Any legal system can be drilled, shown, priced, fought with and saved.

use std::sync::Arc;

use ironwake_content::{Drill, Library, Problem, SystemLine, document::Source, points};
use ironwake_host::Game;
use ironwake_report::{markdown, sheet::record_sheet};
use ironwake_rules::{Class, DamageTable, Harm, Player, Round, RuleSet, Setup, wording::joined};
use ironwake_sim::{BatchPlan, Detail, DrillRuns, duel_setup, record_first_run};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use rayon::prelude::*;

use crate::ship_under;

const POOLS: [&str; 3] = ["p1", "p2", "count"];
const METERS: [&str; 5] = ["p1", "p2", "count", "t1", "t2"];
const PLACES: [&str; 7] = ["p1", "p2", "count", "t1", "t2", "r1", "r2"];
const NUMBERS: [&str; 9] = ["0", "1", "1", "2", "3", "7", "40", "999", "1000000"];

struct Author(Xoshiro256PlusPlus);

impl Author {
    fn one_of(&mut self, choices: &[&str]) -> String {
        choices.choose(&mut self.0).unwrap().to_string()
    }

    /// Each of these lines, or not.
    fn some_of(&mut self, lines: Vec<String>, between: &str, one_in: u32) -> String {
        joined(lines.into_iter().filter(|_| self.0.random_ratio(1, one_in)), between)
    }

    fn amount(&mut self) -> String {
        let names = [
            "damage",
            "damage",
            "strength",
            "size",
            "dcn",
            "p1",
            "p2.lost",
            "count",
            "t1",
            "d6",
            "weapons_left",
            "2d6",
            "d100",
        ];
        let [left, right] = [(); 2].map(|()| self.one_of(&[&names[..], &NUMBERS].concat()));
        match self.0.random_range(0..8) {
            sign @ 0..4 => format!("({left}) {} {right}", ["+", "*", "/", "- dcn *"][sign]),
            _ => left,
        }
    }

    fn outcome(&mut self, depth: u32) -> String {
        match self.0.random_range(0..if depth == 0 { 2 } else { 5 }) {
            0 => format!("'{}'", self.one_of(&PLACES)),
            1 => format!("'{} {}'", self.amount(), self.one_of(&PLACES)),
            2 => format!("[{}, {}]", self.outcome(depth - 1), self.outcome(depth - 1)),
            _ => format!("{{ {} }}", self.keys(depth - 1)),
        }
    }

    fn keys(&mut self, depth: u32) -> String {
        let amounts = ["times", "damage", "threshold", "armor", "crew_hit", "leaks"];
        let mut keys: Vec<_> =
            amounts.iter().map(|key| format!("{key} = '{}'", self.amount())).collect();
        let plain = "name = '<&>'; nature = 'kinetic'; facing = ['fore', 'port']; best_faces = 4, confirm = true; absorb = 'p1'; speed = 50; \
            speed_loss = 200; turn_cost = 20; offense_hindrance = 20; range_loss = 3; defense_loss = 20; \
            weapons_lost = 1; arcs_lost = 16; can_fire = false; disabled = true; save = 'd20'; destroyed = true";
        keys.extend(plain.split("; ").map(String::from));
        keys.extend([
            format!("mnv_hindrance = 20, rounds = '{}'", self.amount()),
            format!("mend = '{} {}'", self.amount(), self.one_of(&METERS)),
            format!("if = '{} < {}', else = {}", self.amount(), self.amount(), self.outcome(depth)),
        ]);
        let keys = [self.some_of(keys, ", ", 12), format!("then = {}", self.outcome(depth))];
        joined(keys.iter().filter(|it| !it.is_empty()), ", ")
    }

    fn step(&mut self) -> String {
        let each_round = vec![format!(", each_round = {}", self.outcome(0))];
        format!("{{ {}{} }}", self.keys(0), self.some_of(each_round, "", 3))
    }

    fn overflow(&mut self, from: &str) -> String {
        let others: Vec<_> = PLACES.into_iter().filter(|&it| it != from).collect();
        format!("overflow = '{}'", self.one_of(&others))
    }

    fn system(&mut self) -> String {
        let mut text = format!("each_hit = [{}, {}]\n", self.outcome(2), self.outcome(1));
        let each_round = vec![format!("each_round = {}\n", self.outcome(1))];
        text += &self.some_of(each_round, "", 3);
        text += &format!("[stats]\ndcn = {}\n", self.one_of(&["8", "0", "-1000000", "1000000"]));
        for pool in POOLS {
            let mut keys = vec![
                format!("facings = {}", self.one_of(&["2", "4", "6"])),
                format!("recharge = '{}'", self.amount()),
                format!(
                    "at.'{}' = {}",
                    self.one_of(&["3", "-5", "dcn", "-dcn * dcn"]),
                    self.step()
                ),
                format!("every.{} = {}", self.one_of(&["0", "1", "10", "dcn"]), self.outcome(1)),
            ];
            text += &format!("[pools.{pool}]\n");
            if pool != "count" {
                text += &format!("points = {}\n", self.one_of(&NUMBERS));
                keys.push(self.overflow(pool));
                keys.extend(["empty", "below.'50%'"].map(|key| format!("{key} = {}", self.step())));
            }
            text += &(self.some_of(keys, "\n", 2) + "\n");
        }
        for track in ["t1", "t2"] {
            let keys = vec![self.overflow(track), "per_weapon = true".into()];
            let keys = self.some_of(keys, "\n", 2);
            text +=
                &format!("[tracks.{track}]\n1 = {}\n2-3 = {}\n{keys}\n", self.step(), self.step());
        }
        for table in ["r1", "r2"] {
            let roll = self.one_of(&["d6", "d6 + t1", "damage", "2d6 - p1", "d6 + d4 * dcn"]);
            let keys = vec![
                format!("spent = '{}'", self.one_of(&["roll again", "next row", "previous row"])),
                format!("while = 'p2'\nafterward = '{}'", if table == "r1" { "r2" } else { "r1" }),
            ];
            let (keys, [low, high]) =
                (self.some_of(keys, "\n", 3), [(); 2].map(|()| self.outcome(1)));
            text +=
                &format!("[tables.{table}]\nroll = '{roll}'\n1-4 = {low}\n'5+' = {high}\n{keys}\n");
        }
        text
    }
}

/// `None` if its overflows run in a circle, which is all that can be wrong with it.
fn legal_drill(seed: u64) -> Option<Drill> {
    let round = "[[round]]\nhits = [{ damage = '3d10' }, { damage = 1 }, { damage = '1000d1000', internal = true }]\n";
    let text = ship_under(&Author(Xoshiro256PlusPlus::seed_from_u64(seed)).system());
    let text = format!("{text}{}[after]\ndock = 'rush'", round.repeat(3));
    let checked = Library::builtin().read_drill(&Source::new("random.toml", &text));
    let is_fine = |it: &&Problem| it.is_warning || it.cause.contains("for ever");
    assert_eq!(checked.problems.iter().find(|it| !is_fine(it)), None, "seed {seed}\n{text}");
    checked.content
}

fn fight(class: &Arc<Class>, seed: u64) {
    let (rules, enemy) =
        (RuleSet::standard(), Library::builtin().class("vigilant").unwrap().class.clone());
    let setup = Setup {
        round_limit: Round(6),
        ..Setup::clone(&duel_setup(std::slice::from_ref(class), &[enemy], rules).unwrap())
    };
    let game = record_first_run(
        &Arc::new(setup),
        &BatchPlan::new(1, seed, [Player::Random, Player::Captain]),
    )
    .unwrap();
    assert!(markdown(game.record()).contains("Own"));
    let reopened = Game::from_bytes(&game.to_bytes()).unwrap();
    assert_eq!((reopened.record(), reopened.verify()), (game.record(), Ok(())), "seed {seed}");
    let view = game.battle().snapshot();
    let (ship, info) = (&view.ships()[0], class.info(rules));
    assert!(ship.harm.fits(class));
    assert!(ship.gauges(&info).len() >= METERS.len());
    let mut harm: Harm = ship.harm.clone();
    harm.model.carry_over(&info, &mut harm.total.0);
    for job in harm.model.jobs(&info) {
        harm.model.mend(&info, job.id, job.units, &mut harm.total.0);
    }
    assert_eq!(harm.model.jobs(&info), [], "seed {seed}");
}

#[test]
fn random_legal_systems_play_with_no_panic_or_hang() {
    let play = |seed| {
        let drill = legal_drill(seed)?;
        let copy = Library::builtin().read_drill(&Source::new("copy.toml", &drill.to_text()));
        assert_eq!(copy.content.as_ref(), Some(&drill), "seed {seed}");
        let told = DrillRuns::new(&drill, seed, 1, Detail::Story).next().unwrap().unwrap();
        let runs: Vec<_> =
            DrillRuns::new(&drill, seed, 4, Detail::States).map(Result::unwrap).collect();
        assert_eq!(told.rounds, runs[0].rounds, "telling it changes nothing, seed {seed}");
        let DamageTable::System(table) = &drill.ship.table else { panic!("it has no system") };
        assert!(!table.passages().is_empty() && !SystemLine::all(table).is_empty());
        assert!(points(&drill.ship, RuleSet::standard()).0 > 0);
        assert!(record_sheet(&drill.ship, RuleSet::standard()).contains("Each hit"));
        (seed % 5 == 0).then(|| fight(&drill.ship, seed));
        Some(())
    };
    let played = (0..200).into_par_iter().filter_map(play).count();
    assert!(played >= 100, "only {played} were legal");
}
