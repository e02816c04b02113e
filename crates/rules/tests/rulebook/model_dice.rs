//! Each damage model's dice, sampled, against probabilities worked out by hand.

use std::sync::Arc;

use crate::yard::*;

const RUNS: u64 = 20_000;

/// Within four standard deviations. The seeds are fixed, so this never fails by chance.
#[track_caller]
pub(crate) fn assert_share(got: usize, runs: u64, exact: f64) {
    let (share, slack) =
        (got as f64 / runs as f64, 4.0 * (exact * (1.0 - exact) / runs as f64).sqrt());
    assert!((share - exact).abs() <= slack, "sampled {share:.4}, where {exact:.4} is exact");
}

struct Sample(Vec<Ship>);

impl Sample {
    /// The ships after these rounds of hits. They try to stabilize in each.
    fn of(class: Class, rounds: &[&[Hit]]) -> Self {
        let mut trials = Trials::default();
        trials.start(&Arc::new(class), RuleSet::standard(), 7, 0..RUNS);
        for &hits in rounds {
            trials.round(TrialRound { hits, stabilize: true, ..TrialRound::default() });
        }
        Self(trials.ships().collect())
    }

    #[track_caller]
    fn expect(&self, exact: f64, counts: impl Fn(&Ship) -> bool) {
        assert_share(self.0.iter().filter(|ship| counts(ship)).count(), RUNS, exact);
    }

    #[track_caller]
    fn expect_status(&self, exact: f64, status: Status) {
        self.expect(exact, |ship| ship.status() == status);
    }
}

/// The state of the model that a ship is known to carry.
macro_rules! model {
    ($ship:expr, $model:ident) => {
        match &$ship.harm.model {
            ModelState::$model(model) => model,
            _ => unreachable!(),
        }
    };
}

fn hit(damage: u32, track: impl Into<Option<Track>>) -> Hit {
    Hit { damage: DiceExpr::fixed(damage).unwrap(), track: track.into(), ..Hit::HARMLESS }
}

#[test]
fn damage_dice_are_summed() {
    let sample =
        Sample::of(cruiser(), &[&[Hit { damage: "2d6+1".parse().unwrap(), ..Hit::HARMLESS }]]);
    for total in 2..=12_u64 {
        let ways = 6 - total.abs_diff(7);
        sample.expect(ways as f64 / 36.0, |ship| ship.harm.total.0 == Damage(total + 1));
    }
}

#[test]
fn a_ships_degrees_each_roll_their_own_type() {
    let sample = Sample::of(cruiser(), &[&[hit(40, None)]]);
    for (track, faces) in [
        (Track::Hull, 5.0),
        (Track::Mobility, 4.0),
        (Track::Engineering, 5.0),
        (Track::Weaponry, 6.0),
    ] {
        let once: f64 = faces / 20.0;
        sample.expect(once * once, |ship| model!(ship, Failures).degrees[track] == 2);
        sample.expect(2.0 * once * (1.0 - once), |ship| model!(ship, Failures).degrees[track] == 1);
    }
}

#[test]
fn each_save_on_dcn_eight_has_its_own_die() {
    for (kind, track, degree, destroyed) in [
        (Kind::Ship, Track::Hull, 4, 0.0),
        (Kind::Ship, Track::Hull, 5, 4.0 / 12.0),
        (Kind::Ship, Track::Hull, 6, 12.0 / 20.0),
        (Kind::Ship, Track::Hull, 7, 1.0),
        (Kind::Ship, Track::Engineering, 3, 4.0 / 12.0),
        (Kind::Ship, Track::Weaponry, 4, 0.0),
        (Kind::Submarine, Track::Hull, 3, 4.0 / 12.0),
        (Kind::Liftgas, Track::Hull, 4, 12.0 / 20.0),
        (Kind::Liftgas, Track::Hull, 5, 1.0),
        (Kind::Gravnet, Track::Engineering, 2, 12.0 / 20.0),
        (Kind::Gravnet, Track::Engineering, 3, 1.0),
    ] {
        Sample::of(hull(kind), &[&[hit(20 * degree, track)]])
            .expect_status(destroyed, Status::Destroyed);
    }
}

#[test]
fn a_ship_must_make_the_save_of_every_track_that_rose() {
    let frail =
        Class { table: DamageTable::Failures(FailuresTable { factor: 20, dcn: 4 }), ..cruiser() };
    let hits = [hit(100, Track::Hull), hit(60, Track::Engineering), hit(80, Track::Weaponry)];
    let sample = Sample::of(frail, &[&hits]);
    sample.expect_status(4.0 / 12.0 * 4.0 / 12.0 * 4.0 / 6.0, Status::Disabled);
    sample.expect(8.0 / 12.0, |ship| ship.fate.cause == Some(Cause::HullGaveWay));
}

#[test]
fn crew_are_hit_on_a_d8_a_d12_or_a_d10() {
    let crew = Complement { engine: 100, weapons: 100, ..Complement::default() };
    for (track, department, sides) in [
        (Track::Mobility, Department::Engine, 8),
        (Track::Engineering, Department::Engine, 12),
        (Track::Weaponry, Department::Weapons, 10),
    ] {
        let sample = Sample::of(Class { crew, ..cruiser() }, &[&[hit(20, track)]]);
        for face in 1..=sides {
            sample.expect(1.0 / f64::from(sides), |ship| ship.harm.crew.hit(department) == face);
        }
    }
}

#[test]
fn casualties_follow_five_d12_on_con() {
    let class = Class { crew: Complement { engine: 1000, ..Complement::default() }, ..cruiser() };
    let sample = Sample::of(class.clone(), &[&[hit(20, Track::Mobility)]]);
    let mut dice = Dice::seeded(7, 0..RUNS);
    let tenths_dead = sample.0.iter().map(|ship| {
        let crew = &ship.harm.crew;
        let (fates, _) = ironwake_rules::roll_casualties(
            crew,
            Department::Engine,
            &class.info(RuleSet::standard()),
            &mut dice,
            ship.id,
        )
        .unwrap();
        10 * fates.dead / crew.hit(Department::Engine)
    });
    let tenths_dead: Vec<_> = tenths_dead.collect();
    for (tenths, ways) in [(4, 1.0), (3, 5.0), (2, 10.0), (1, 15.0), (0, 1.0)] {
        assert_share(tenths_dead.iter().filter(|&&it| it == tenths).count(), RUNS, ways / 32.0);
    }
}

#[test]
fn a_vehicles_hit_rolls_one_type_and_control_reaches_the_occupants() {
    let table = VehicleTable { factor: 20, dcn: 7, occupants: 2, occupant_hp: 10, energy: 15 };
    let class = Class { table: DamageTable::Vehicle(table), ..vehicle(Kind::Land) };
    let sample = Sample::of(class, &[&[hit(40, None)]]);
    for (track, faces) in [
        (Track::Hull, 5.0),
        (Track::Mobility, 4.0),
        (Track::Engineering, 4.0),
        (Track::Weaponry, 3.0),
        (Track::Control, 4.0),
    ] {
        sample.expect(faces / 20.0, |ship| model!(ship, Vehicle).degrees[track] == 2);
    }
    sample.expect_status(0.2 * 0.5 * 0.5, Status::Disabled);
}

#[test]
fn a_crash_landing_is_hindered_by_control_failures() {
    let hits = [hit(30, Track::Mobility), hit(20, Track::Control)];
    let sample = Sample::of(vehicle(Kind::Aircraft), &[&hits, &[], &[]]);
    sample.expect_status(8.0 / 12.0, Status::Crashed);
}

#[test]
fn a_second_wound_leaks_on_two_or_less_or_on_four_after_a_one() {
    let sample = Sample::of(brig(), &[&[hit(50, None)]]);
    sample.expect(0.9 * 0.2 + 0.1 * 0.4, |ship| ship.harm.leaks.unwrap().open == 1);
    for face in 1..=10 {
        sample.expect(0.1, |ship| model!(ship, Wounds).wounds[0] == face);
    }
}

#[test]
fn the_first_system_lost_is_never_ftl_and_stabilizing_takes_two_d10() {
    let hits = [hit(6, None); 3];
    let sample = Sample::of(corvette(), &[&hits, &hits]);
    let lost =
        |system| move |ship: &Ship| model!(ship, Deterioration).systems_lost.contains(&system);
    sample.expect(0.0, lost(ShipSystem::Ftl));
    sample.expect(0.2, lost(ShipSystem::Weapons));
    sample.expect(0.2, lost(ShipSystem::Engines));
    // DC 14 with an engineer of 2: 45 of the 100 pairs make 12.
    sample.expect(0.45, |ship| model!(ship, Deterioration).points == 0);
    let failed = sample.0.iter().map(|ship| model!(ship, Deterioration)).find(|it| it.points == 1);
    assert_eq!(
        failed.unwrap().stabilizing(&cruiser().info(RuleSet::standard())).unwrap().odds,
        Odds { needs: 45, sides: 100 }
    );
}

#[test]
fn a_wound_a_critical_a_location_and_a_save_multiply() {
    let sample = Sample::of(freighter(FREIGHTER), &[&[hit(0, None)]]);
    let (critical, plain) = (1.0 / 6.0 * 0.5, 0.5 - 1.0 / 12.0);
    let lost = |stat, by| {
        move |ship: &Ship| {
            let ship = model!(ship, Locations);
            ship.original[stat] - ship.stats[stat] == by
        }
    };
    sample.expect(plain / 6.0, lost(Stat::Armor, 1));
    sample.expect(critical / 6.0, lost(Stat::Armor, 2));
    // Half of the saves fail. `share` is the chance that the location's d6 names the stat.
    for (stat, share) in [
        (Stat::Mnv, 1.0),
        (Stat::Speed, 4.0 / 6.0),
        (Stat::Reliability, 3.0 / 6.0),
        (Stat::Offense, 4.0 / 6.0),
        (Stat::Security, 2.0 / 6.0),
    ] {
        sample.expect((plain + critical) * 0.5 * share / 6.0, lost(stat, 1));
        sample.expect(critical * 0.5 * share / 6.0, lost(stat, 2));
    }
}
