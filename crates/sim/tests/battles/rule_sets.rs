//! Battles and drills under house rules, random legal ones among them.

use std::sync::Arc;

use ironwake_content::{Library, document::Source, points, rule_set::rule_set_text};
use ironwake_host::Game;
use ironwake_report::{
    rule_tables::{house_rules, rule_tables},
    sheet::record_sheet,
};
use ironwake_rules::{
    DiceExpr, EffectKind, Effects, Faces, Numbered, Player, RollTable, Round, Rule, RuleSet, Setup,
    Slot,
};
use ironwake_sim::{BatchPlan, Detail, DrillRuns, record_first_run};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

type Random = Xoshiro256PlusPlus;

fn dice(random: &mut Random) -> DiceExpr {
    let forms = ["d2", "d6", "d20", "d%", "2d6", "3d4-6", "d6×10", "d8-d8", "0", "12d6", "7"];
    forms.choose(random).unwrap().parse().unwrap()
}

/// Often at one of its limits.
fn number(random: &mut Random, least: u32, most: u32) -> u32 {
    [least, most, random.random_range(least..=most.min(least + 12))][random.random_range(0..3)]
}

fn rows<Row: Effects>(random: &mut Random, numbers: impl Iterator<Item = i32>) -> Numbered<Row> {
    let mut rows = Numbered::EMPTY;
    for at in numbers {
        let mut row = Row::default();
        for effect in Row::KEYS {
            match &effect.kind {
                _ if random.random_ratio(4, 5) => {}
                EffectKind::Number(it, limits) => {
                    *(it.get_mut)(&mut row) = number(random, *limits.start(), *limits.end())
                }
                EffectKind::Flag(it) => *(it.get_mut)(&mut row) = random.random(),
                EffectKind::Dice(it) => *(it.get_mut)(&mut row) = Some(dice(random)),
            }
        }
        rows.set(at, Some(row));
    }
    rows
}

fn change(rules: &mut RuleSet, slot: &Slot, random: &mut Random) {
    let length = number(random, 1, RuleSet::MAX_DEGREE).cast_signed();
    match slot {
        Slot::Number(it, limits, _) => {
            *(it.get_mut)(rules) = number(random, *limits.start(), *limits.end())
        }
        Slot::Flag(it) => *(it.get_mut)(rules) = random.random(),
        Slot::Dice(it) => *(it.get_mut)(rules) = dice(random),
        Slot::Table { rows, set, .. } => {
            let bands = (1..=length)
                .map(|face| (Faces { from: face, to: face }, random.random_range(0..rows.len())));
            set(rules, &RollTable::new(bands.collect::<Vec<_>>()).unwrap());
        }
        Slot::Track(it) => *(it.get_mut)(rules) = rows(random, 1..=length),
        Slot::KindRows(it, _, common) => {
            let end = rules.track(common).unwrap().rows().len() as i32;
            *(it.get_mut)(rules) = rows(random, length.max(2) - 1..=length.min(end));
        }
        Slot::Wounds(it) => *(it.get_mut)(rules) = rows(random, -3..length - 3),
        Slot::Casualties(it) => {
            let mut row = [0; 4];
            row[random.random_range(0..4)] = 100;
            *(it.get_mut)(rules) = [row; 6];
        }
    }
}

fn random_rules(seed: u64) -> Arc<RuleSet> {
    let random = &mut Random::seed_from_u64(seed);
    RuleSet::standard().edited(|rules| {
        rules.name = format!("Random {seed}");
        for rule in Rule::all() {
            // A kind's rows have to fit a track that may have changed.
            if matches!(rule.slot, Slot::KindRows(..)) || random.random() {
                change(rules, &rule.slot, random);
            }
        }
        rules.vehicle.glide_loss = rules.vehicle.glide_loss.max(1);
    })
}

#[test]
fn random_legal_rule_sets_are_written_played_saved_and_printed() {
    let library = Library::builtin();
    let scenarios = [
        "line-of-battle",
        "weather-gage",
        "high-orbit",
        "falling-sky",
        "air-strike",
        "wolf-pack",
        "the-hive",
    ];
    for (seed, id) in (0..35).zip(scenarios.iter().cycle()) {
        let rules = random_rules(seed);
        assert_eq!(rules.flaws(), [], "seed {seed}");
        let source = Source::new("random.toml", &rule_set_text(&rules, None));
        let read = library.read_rule_set(&source).into_result().unwrap();
        assert_eq!(*read, *rules.edited(|it| it.description.clear()), "seed {seed}");

        let setup = Setup {
            rules,
            round_limit: Round(9),
            ..Setup::clone(&library.scenario(id).unwrap().setup)
        };
        let players = [Player::Captain, Player::Random];
        let plan = BatchPlan { runs: 1, seed, players, plain: None, threads: 1 };
        let game = record_first_run(&Arc::new(setup), &plan).unwrap();
        let loaded = Game::from_bytes(&game.to_bytes()).unwrap();
        let (setup, end) = (&loaded.record().setup, loaded.battle().snapshot());
        assert_eq!((setup, &end), (&game.record().setup, &game.battle().snapshot()), "seed {seed}");
        for (ship, unit) in end.ships().iter().zip(&setup.units) {
            let info = unit.class.info(&setup.rules);
            assert!(!ship.gauges(&info).is_empty());
            assert!(points(&unit.class, &setup.rules).0 > 0);
            record_sheet(&unit.class, &setup.rules);
        }
        let marked = rule_tables(&setup.rules).into_iter().flat_map(|it| it.lines);
        assert!(
            marked.filter(|line| line.standard.is_some()).count()
                >= house_rules(&setup.rules).len()
        );
    }
}

fn drill(text: &str) -> String {
    let drill =
        Library::builtin().read_drill(&Source::new("drill.toml", text)).into_result().unwrap();
    let run = DrillRuns::new(&drill, 1, 1, Detail::Story).next().unwrap().unwrap();
    assert_eq!(run.misses(&drill).collect::<Vec<_>>(), []);
    run.report(&drill, 1)
}

#[test]
fn a_save_on_several_dice_is_told_die_by_die() {
    let log = drill(
        r#"rules.failures.mobility.1 = { save = "2d6+1" }
        ship = { name = "Hulk", kind = "ship", failures = { factor = 10, dcn = 8 } }
        [[round]]
        hits = [{ damage = 10, type = "mobility", internal = true }]
        rolls.dcn = [3, 5]
        expect.status = "destroyed""#,
    );
    for words in ["2d6+1: 3, 5, making 9", "failed its save at Mobility 1", "needing 8 or less"] {
        assert!(log.contains(words), "{log}");
    }
}

#[test]
fn only_the_present_row_disables_but_destroyed_holds_upward() {
    drill(
        r#"rules.failures.hull = { 1 = { disabled = true }, 3 = { destroyed = true } }
        ship = { name = "Hulk", kind = "ship", failures = { factor = 10, dcn = 8 } }
        [[round]]
        hits = [{ damage = 10, type = "hull" }]
        expect.status = "disabled"
        [[round]]
        hits = [{ damage = 10, type = "hull" }]
        expect.status = "active"
        [[round]]
        hits = [{ damage = 20, type = "hull" }]
        expect = { status = "destroyed", failures.hull = 4 }"#,
    );
}

#[test]
fn raking_casualties_repairs_and_the_dock_follow_the_rules() {
    drill(
        r#"[rules]
        gunnery.raking = 300
        failures.mobility = { 2 = false, 3 = false }
        after = { repair_per_hand = 1, damage_per_coin = 5, days_per_degree = 7, casualties = [
          [0,0,0,100], [0,0,0,100], [0,0,0,100], [0,0,0,100], [0,0,0,100], [75,25,0,0]] }
        [ship]
        name = "Hulk"
        kind = "ship"
        crew = { engine = 100 }
        failures = { factor = 20, dcn = 8 }
        [[round]]
        hits = [{ damage = 15, raking = true, type = "mobility" }]
        rolls.crew_hit = [7]
        expect = { damage = 45, failures = { mobility = 1, hull = 1 } }
        [after]
        casualties = true
        repair = { crew = 6 }
        dock = "normal"
        rolls = { con = [1, 1, 1, 1, 1], dcn = [1] }
        [after.expect]
        casualties.engine = { dead = 5, revivable = 2 }
        repair = { damage = 39, failures.mobility = 0 }
        dock = { coins = 4, days = 7 }"#,
    );
}

#[test]
fn a_battle_says_which_rules_differ() {
    let rules = Library::builtin().read_rule_set(&Source::new(
        "mine.toml",
        "failures.hull.5 = { mnv_hindrance = 4, save = \"d10\" }\nleaks.minutes.medium = 1",
    ));
    assert_eq!(
        house_rules(&rules.into_result().unwrap()),
        [
            "Hull 5: MNV −4, save d10 (standard: MNV −4, save d12)",
            "Medium swamps at: 1 (standard: 10)"
        ]
    );
    assert_eq!(house_rules(RuleSet::standard()), [""; 0]);
}
