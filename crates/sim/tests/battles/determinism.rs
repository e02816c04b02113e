//! A seed gives one battle, however it is run.

use ironwake_content::{Library, ScenarioEntry};
use ironwake_rules::{Battle, Player, Side, Viewer};
use ironwake_sim::{BatchPlan, Runner, record_first_run, simulate};

use crate::{ENSIGNS, cases, scenario, scenarios, step};

#[test]
fn one_seed_gives_one_battle_in_a_new_world_or_a_used_one() {
    let mut used = Battle::new(&scenario("duel"), 99);
    for (setup, players, seed) in cases(2) {
        let mut new = Battle::narrated(&setup, seed).0;
        used.restart(&setup, seed);
        while step(&mut new, players, seed) {}
        while step(&mut used, players, seed) {}
        assert_eq!(new.snapshot(), used.snapshot(), "{}, seed {seed}", setup.name);
    }
}

#[test]
fn a_restored_snapshot_goes_on_identically() {
    for (setup, players, seed) in cases(2) {
        let (mut battle, mut restored) =
            (Battle::narrated(&setup, seed).0, Battle::narrated(&setup, !seed).0);
        for decision in 0.. {
            if decision % (setup.units.len() as u64 + seed) == 0 {
                restored.restore(&battle.snapshot());
                battle.take_entries();
            }
            if !step(&mut battle, players, seed) {
                break;
            }
            step(&mut restored, players, seed);
            assert_eq!(
                battle.take_entries(),
                restored.take_entries(),
                "{}, seed {seed}",
                setup.name
            );
        }
        assert_eq!(battle.snapshot(), restored.snapshot(), "{}, seed {seed}", setup.name);
    }
}

#[test]
fn folding_a_viewers_events_gives_its_next_view() {
    let viewers =
        [Viewer::Side(Side::Blue), Viewer::Side(Side::Orange), Viewer::Table, Viewer::Referee];
    for (setup, players, seed) in cases(3) {
        let (mut battle, deployment) = Battle::narrated(&setup, seed);
        let mut views = viewers.map(|viewer| deployment.view(&setup, viewer));
        loop {
            let (entries, truth) = (battle.take_entries(), battle.snapshot());
            for view in &mut views {
                entries.iter().for_each(|entry| _ = view.apply_if_visible(entry));
                let expected = truth.view(&setup, view.viewer());
                let context = format!("{}, seed {seed}, {:?}", setup.name, view.viewer());
                assert_eq!(
                    (view.turn(), view.ships()),
                    (expected.turn(), expected.ships()),
                    "{context}"
                );
                assert!(*view == expected, "{context}: the orders differ");
            }
            assert!(Side::BOTH.iter().all(|&side| *battle.view(side) == views[side as usize]));
            if !step(&mut battle, players, seed) {
                break;
            }
        }
    }
}

#[test]
fn the_summary_is_the_same_on_any_number_of_threads() {
    for setup in scenarios() {
        let json = |seed, threads| {
            let plan = BatchPlan {
                runs: 120 / setup.units.len() as u64,
                seed,
                players: ENSIGNS,
                plain: None,
                threads,
            };
            serde_json::to_value(simulate(&setup, &plan, &|_| ())).unwrap()
        };
        let alone = json(5, 1);
        assert_eq!(alone, json(5, 2), "{}", setup.name);
        // A lesson may have no dice that matter.
        let is_a_lesson = |it: &ScenarioEntry| it.tutorial && it.setup.name == setup.name;
        if !Library::builtin().scenarios().iter().any(is_a_lesson) {
            assert_ne!(alone["checksum"], json(6, 1)["checksum"], "{}", setup.name);
        }
    }
}

#[test]
fn the_summary_counts_what_the_runs_gave() {
    let (setup, mut runner) = (scenario("duel"), Runner::default());
    let (mut outcomes, mut rounds) = ([0; 3], Vec::new());
    for run in 0..21 {
        let winner = runner.play(&setup, ENSIGNS, 3, run).winner;
        outcomes[winner.map_or(2, |side| side as usize)] += 1;
        rounds.push(runner.battle().unwrap().turn().round.0);
    }
    rounds.sort_unstable();
    let summary = simulate(
        &setup,
        &BatchPlan { runs: 21, seed: 3, players: ENSIGNS, plain: None, threads: 2 },
        &|_| (),
    );
    assert_eq!([summary.wins[0], summary.wins[1], summary.draws], outcomes);
    assert_eq!(summary.median_rounds, rounds[10]);
}

#[test]
fn the_recorded_run_is_the_first_one_simulated() {
    let (setup, players, mut runner) =
        (scenario("wolf-pack"), [Player::Captain, Player::Ensign], Runner::default());
    runner.play(&setup, players, 8, 0);
    let recorded = record_first_run(&setup, &BatchPlan::new(1, 8, players)).unwrap();
    assert_eq!(recorded.battle().snapshot(), runner.battle().unwrap().snapshot());
}
