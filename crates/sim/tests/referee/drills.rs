//! A fight and its drills end alike.

use include_dir::{Dir, include_dir};
use ironwake_content::{DrillStep, Fight, Library};
use ironwake_rules::{Fact, Purpose, Script};
use ironwake_sim::referee::Referee;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::{Desk, read, read_drill, run};

static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/drills");

/// Types each face that is asked for from a drill's `rolls`, and says whether they lasted.
fn answer(desk: &mut Desk, step: DrillStep, script: &mut Script) -> bool {
    while let Some(asked) = desk.referee.question().filter(|it| it.spot.step == step) {
        if script[asked.named.die.purpose].is_empty() {
            return false;
        }
        desk.enter(&[&script[asked.named.die.purpose].remove(0).to_string()]);
    }
    true
}

#[test]
fn a_fight_typed_in_ends_as_the_same_hits_and_dice_do_in_a_drill() {
    let mut compared = 0;
    'drills: for file in EXAMPLES.files() {
        let drill = read_drill(file.contents_utf8().unwrap());
        let (expected, taken_up) = (run(&drill, 1), Referee::of_drill(&drill, 1).unwrap());
        let mut fight = taken_up.fight().clone();
        fight.rounds = vec![Default::default()];
        let mut desk = Desk::of(fight);
        for (index, round) in drill.rounds.iter().enumerate() {
            let (step, mut script) =
                (DrillStep::Round(index), round.rolls.as_deref().cloned().unwrap_or_default());
            let entries = taken_up.log().iter().filter(|it| it.spot.step == step);
            let entries = entries.filter_map(|it| it.marks().find(|mark| mark.die.is_none()));
            let lines = entries.map(|mark| taken_up.line_of(mark).unwrap());
            for line in lines.chain(["finish".into()]) {
                if !answer(&mut desk, step, &mut script) {
                    continue 'drills;
                }
                let is_out = desk.referee.ships()[0].ship.status().is_out();
                if line == "finish" {
                    desk.enter(&["end"]);
                } else if !is_out {
                    desk.enter(&[&line]);
                }
            }
            if !answer(&mut desk, step, &mut script) {
                continue 'drills;
            }
            let state = desk.states_as_the_round_ended().remove(0);
            assert_eq!(state, expected.rounds[index], "{:?}, {step}", file.path());
        }
        compared += 1;
    }
    assert!(compared >= 18, "only {compared} of the worked examples give all of their dice");
}

#[test]
fn a_random_fight_of_every_class_exports_drills_that_end_as_it_did() {
    let words = ["", "raking", "melee", "area", "internal", "hull", "mob", "energy", "frag weap"];
    for seed in 0..4 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut desk = Desk::of(Fight::new("All", &Default::default(), Vec::new()));
        let ids: Vec<_> = desk.library.classes().iter().map(|it| it.id.clone()).collect();
        let ids = ids.iter().skip(seed as usize).step_by(4);
        ids.for_each(|id| desk.enter(&[&format!("add {id}")]));
        let ships = desk.referee.ships().len();
        let mut states = Vec::new();
        for _ in 0..7 {
            for ship in (1..=ships).chain(1..=ships) {
                let word = words.choose(&mut rng).unwrap();
                let lines = ["3d10+2", "9", "bail 30", "stabilize"].map(|it| match it {
                    "3d10+2" | "9" => format!("{ship} {it} {word}"),
                    _ => format!("{ship} {it}"),
                });
                _ = desk.attempt(&lines[rng.random_range(0..6_usize) % 4], None);
                desk.roll_all();
            }
            desk.enter(&["end"]);
            desk.roll_all();
            states = desk.states_as_the_round_ended();
        }
        desk.enter(&["finish"]);
        for ship in 1..=ships {
            desk.roll_all();
            _ = desk.attempt(&format!("{ship} repair 3"), None);
        }
        desk.roll_all();
        assert_eq!(read(&desk.referee.fight().to_text()).as_ref(), Ok(desk.referee.fight()));
        for (ship, state) in states.into_iter().enumerate() {
            let drill = read_drill(&desk.referee.drill(ship).to_text());
            let (one, other) = (run(&drill, 1), run(&drill, 2));
            assert_eq!(one, other, "every die is in the drill of {}", drill.ship.name);
            assert_eq!(one.rounds[6], state, "{}", drill.ship.name);
            let reckoning = desk.referee.ships()[ship].reckoning.clone().unwrap();
            let coins = reckoning.bills.map_or(Fact::Null, |it| Fact::number(it[0].coins));
            assert_eq!(one.after.get("dock").get("coins"), &coins);
            let dead = one.after.get("casualties").get("weapons").get("dead");
            assert_eq!(dead, &Fact::number(reckoning.casualties.as_array()[1].dead));
            assert_eq!(one.after.get("sick_bay"), &Fact::numbers(reckoning.hands.counts()));
        }
        assert!(desk.referee.ships().iter().any(|it| it.ship.harm.model.marks() > 0));
    }
}

#[test]
fn a_scenario_brings_its_ships_as_they_start_and_their_drills_start_so_too() {
    let mut harmed = 0;
    for entry in Library::builtin().scenarios() {
        let fight = Fight::of_setup(&entry.setup);
        assert_eq!(read(&fight.to_text()).as_ref(), Ok(&fight), "{}", entry.id);
        let mut desk = Desk::of(fight.clone());
        for ship in (0..fight.ships.len()).filter(|&ship| fight.ships[ship].start.is_some()) {
            assert_eq!(
                Some(&desk.referee.ships()[ship].ship.harm),
                fight.ships[ship].start.as_ref()
            );
            harmed += 1;
        }
        if fight.ships.iter().any(|ship| ship.start.is_some()) {
            desk.enter(&["end", "end"]);
            for ship in 0..fight.ships.len() {
                let drill = read_drill(&desk.referee.drill(ship).to_text());
                assert_eq!(run(&drill, 1).rounds[1], desk.state(ship), "{}", drill.ship.name);
            }
        }
    }
    assert!(harmed > 0);
}

#[test]
fn another_design_takes_a_drills_dice_and_rolls_any_more_that_it_needs() {
    let of = |factor: u32| {
        let ship = format!("[ship]\nname='A'\nkind='ship'\nfailures={{factor={factor},dcn=8}}");
        let round = "[[round]]\nhits=[{damage='3d10'}]\nrolls={damage=[9,9,9],failure_type=[7]}";
        let drill =
            Referee::of_drill(&read_drill(&format!("{ship}\n{round}")), 5).unwrap().drill(0);
        drill.rounds[0].rolls.as_ref().unwrap()[Purpose::FailureType].clone()
    };
    assert_eq!((of(31), of(20)), (vec![], vec![7]));
    assert_eq!((of(9).len(), of(9)[0]), (3, 7));
}
