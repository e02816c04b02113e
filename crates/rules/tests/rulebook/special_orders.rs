//! Each special order's gain, its price, and what it may not do.

use ironwake_rules::SpecialOrder::*;

use crate::{model_dice::assert_share, table::*, yard::*};

const STOPPED: [(Track, u32); 2] = [(Track::Mobility, 1), (Track::Engineering, 2)];

/// A, and B three hexes off its starboard bow.
fn pair(ours: Unit, theirs: Class) -> Table {
    Table::new(sea(&[], vec![ours, unit(Orange, theirs, [3, -2], N)]))
}

fn blue(class: Class) -> Unit {
    unit(Blue, class, [0, 0], N)
}

#[test]
fn a_ship_has_one_a_round() {
    let mut table = pair(blue(cruiser()), cruiser());
    table.moves(&[evade(A, "")]);
    assert_eq!(table.check(special(A, Brace)), Err(Refusal::HasSpecialOrder));
    table.round(&[]);
    assert_eq!(table.check(special(A, Brace)), Ok(()));
}

#[test]
fn one_given_with_the_fire_is_secret_until_both_sides_commit() {
    let mut table = pair(blue(cruiser()), cruiser());
    table.moves(&[]);
    let first = table.battle.turn().to_act.unwrap();
    let id = if first == Blue { A } else { B };
    let before = table.battle.view(first.enemy()).clone();
    table.battle.submit(first, special(id, Brace)).unwrap();
    assert_eq!(*table.battle.view(first.enemy()), before);
    table.round(&[]);
    assert!(table.heard_by(Viewer::Table).contains(&(id, ShipEvent::Ordered(Brace))));
}

#[test]
fn aiming_rolls_every_models_table_twice() {
    let crippled = |harm: &mut Harm| {
        let ModelState::Deterioration(ship) = &mut harm.model else { return };
        (ship.battle_damage, ship.crippled) = (3, true);
    };
    let cases: [(Class, Track, f64, fn(&Ship) -> bool); 4] = [
        (cruiser(), Track::Engineering, 0.25, |it| {
            it.harm.model.scars(&cruiser().info(RuleSet::standard())).engines > 0
        }),
        (brig(), Track::Mobility, 0.2, |it| {
            it.harm.model.scars(&cruiser().info(RuleSet::standard())).propulsion > 0
        }),
        // Its FTL is safe, so a 6 is rolled again.
        (corvette(), Track::Weaponry, 1.0 / 6.0, |it| !it.condition.can_fire),
        (
            freighter(LocationsTable { armor: 0, ..FREIGHTER }),
            Track::Engineering,
            1.0 / 6.0,
            |it| it.harm.model.scars(&cruiser().info(RuleSet::standard())).engines > 0,
        ),
    ];
    for ((class, part, once, is_struck), (damage, reaching)) in
        cases.into_iter().zip([(20, 1.0), (31, 1.0), (20, 36.0 / 31.0), (20, 5.0 / 6.0)])
    {
        let (hit, class) =
            (Hit { aimed: Some(part), ..Hit::of(&gun(damage)) }, std::sync::Arc::new(class));
        let mut trials = Trials::default();
        trials.start(&class, RuleSet::standard(), 1, 0..1);
        let mut ship = trials.ships().next().unwrap();
        crippled(&mut ship.harm);
        let point = ship
            .harm
            .model
            .aim_points(&class.info(RuleSet::standard()))
            .into_iter()
            .find(|it| it.part == part);
        assert_eq!(point.unwrap().odds.percent(), (100.0 * once).round() as u32);
        trials.start_from(&ship, Round(0), &class, RuleSet::standard(), 1, 0..20_000);
        trials.round(TrialRound { hits: &[hit], ..TrialRound::default() });
        assert_share(
            trials.ships().filter(is_struck).count(),
            20_000,
            reaching * (1.0 - (1.0 - once) * (1.0 - once)),
        );
    }
}

#[test]
fn aiming_is_for_short_range_and_hinders_only_the_aimed_shots() {
    let mut table = pair(blue(cruiser_with(gun(20))), cruiser());
    let told = table
        .rolling(&[(Purpose::Attack, &[6]), (Purpose::FailureType, &[1, 15])])
        .round(&[special(A, AimFor(Track::Weaponry)), aim(A, B)]);
    assert!(
        told.iter()
            .any(|(_, it)| matches!(it, ShipEvent::Fired { odds: Odds { needs: 7, .. }, .. }))
    );
    assert_eq!(table.ship(B).condition.offense_hindrance, Hindrance(1));
    table.moves(&[steer(B, "AAA")]);
    assert_eq!(table.check(special(A, AimFor(Track::Weaponry))), Err(Refusal::NothingToAimFor));
}

#[test]
fn a_jury_rig_gets_a_stopped_ship_moving_until_that_track_is_hit() {
    let mut table = pair(failed(blue(cruiser()), &STOPPED), cruiser_with(gun(20)));
    assert_eq!(table.check(steer(A, "S")), Ok(()));
    assert_eq!(table.check(steer(A, "A")), Err(Refusal::TooFar));
    let rig = special(A, JuryRig(Track::Engineering));
    table.rolling(&[
        (Purpose::JuryRig, &[9, 8]),
        (Purpose::Attack, &[1, 1]),
        (Purpose::FailureType, &[1, 10]),
        (Purpose::Dcn, &[1]),
    ]);
    table.round(std::slice::from_ref(&rig));
    assert_eq!(table.ship(A).condition.speed, 0);
    let marks = table.ship(A).harm.model.marks();
    table.round(&[rig]);
    assert_eq!((table.ship(A).condition.speed, table.ship(A).harm.model.marks()), (3, marks));
    table.round(&[aim(B, A)]);
    assert_eq!(table.ship(A).condition.speed, 3);
    table.round(&[]);
    assert_eq!(
        (table.ship(A).status(), table.ship(A).harm.crew.rigs),
        (Status::Disabled, Rigs::default())
    );
}

#[test]
fn a_jury_rig_takes_hands_off_the_guns_and_the_pumps() {
    let leaking = harmed(blue(brig()), |harm| {
        let ModelState::Wounds(ship) = &mut harm.model else { unreachable!() };
        ship.wounds.push(3);
        (harm.leaks, harm.crew.bailers) = (Some(Leaks::of(1)), 8);
    });
    let mut table = pair(leaking, cruiser());
    table.rolling(&[(Purpose::JuryRig, &[8])]).round(&[special(A, JuryRig(Track::Mobility))]);
    assert_eq!(
        (table.ship(A).condition.speed, table.ship(A).harm.leaks.unwrap().water),
        (4, Water(10))
    );
}

#[test]
fn no_rig_is_offered_where_a_source_forbids_it() {
    let offers_rig = |table: &Table| {
        [Track::Hull, Track::Mobility, Track::Engineering, Track::Weaponry, Track::Control]
            .iter()
            .any(|&it| table.check(special(A, JuryRig(it))).is_ok())
    };
    let stripped = harmed(blue(corvette()), |harm| {
        let ModelState::Deterioration(ship) = &mut harm.model else { unreachable!() };
        ship.systems_lost.extend([ShipSystem::Engines, ShipSystem::Sensors]);
    });
    assert!(!offers_rig(&Table::new(void(&[], vec![stripped, bystander(corvette())]))));
    let units = vec![
        failed(
            blue(Class {
                table: DamageTable::Failures(FailuresTable { factor: 20, dcn: 12 }),
                ..cruiser()
            }),
            &[(Track::Engineering, 3)],
        ),
        bystander(cruiser()),
        unit(Blue, cruiser(), [5, 0], N),
    ];
    assert!(!offers_rig(&Table::new(sea(&[], units))));
    assert!(offers_rig(&pair(failed(blue(cruiser()), &STOPPED), cruiser())));
}

#[test]
fn a_jury_rig_gives_a_spaceship_back_a_point() {
    let slowed = harmed(blue(freighter(FREIGHTER)), |harm| {
        let ModelState::Locations(ship) = &mut harm.model else { unreachable!() };
        ship.stats[Stat::Speed] -= 1;
    });
    let mut table = Table::new(void(&[], vec![slowed, bystander(corvette())]));
    table.rolling(&[(Purpose::JuryRig, &[3])]).round(&[special(A, JuryRig(Track::Engineering))]);
    assert_eq!(table.ship(A).condition.speed, 4);
}

#[test]
fn bracing_cuts_damage_eases_saves_and_hinders_its_own_fire() {
    let mut table = pair(
        failed(blue(cruiser()), &[(Track::Hull, 4)]),
        cruiser_with(Weapon::new("Gun", "3d10".parse().unwrap())),
    );
    let dice: [(_, &[u32]); 4] = [
        (Purpose::Damage, &[8, 8, 8]),
        (Purpose::Attack, &[7]),
        (Purpose::FailureType, &[1]),
        (Purpose::Dcn, &[11]),
    ];
    let told = table.rolling(&dice).round(&[special(A, Brace), aim(A, B), aim(B, A)]);
    assert_eq!(hits(&told), [(A, fire_from(B), 21)]);
    assert!(told.contains(&(
        A,
        tested(Test::Save { track: Track::Hull, degree: 5, total: None }, 12, 11, 11)
    )));
}

#[test]
fn flank_speed_goes_farther_and_may_cost_a_degree() {
    for (face, speed) in [(10, 4), (11, 3)] {
        let mut table = pair(blue(cruiser()), cruiser());
        assert_eq!(table.check(steer_with(A, "AAAAAA", FlankSpeed)), Err(Refusal::TooFar));
        table.rolling(&[(Purpose::Strain, &[face])]).round(&[steer_with(A, "AAAAA", FlankSpeed)]);
        assert_eq!(
            (table.ship(A).position.hex, table.ship(A).condition.speed),
            (Hex::new(0, -5), speed)
        );
    }
}

#[test]
fn full_sail_strains_nothing_and_is_easier_to_hit() {
    let mut table = pair(unit(Blue, brig(), [0, 0], SE), cruiser());
    table.rolling(&[(Purpose::Strain, &[12])]).moves(&[steer_with(A, "AA", FlankSpeed)]);
    assert_eq!(table.preview(B, A).unwrap().modifiers[Modifier::FullSail], Hindrance(-1));
    assert_eq!(hits(&table.round(&[])), []);
}

#[test]
fn smoke_blinds_both_sides_for_two_rounds_drifts_and_runs_out() {
    let units = vec![
        unit(Blue, cruiser(), [0, 2], N),
        unit(Orange, cruiser(), [2, 0], N),
        unit(Blue, cruiser(), [-2, 2], N),
    ];
    let mut table = Table::new(sea(&[], units));
    table.moves(&[steer_with(A, "AAA", MakeSmoke)]);
    let is_blind = |table: &Table| {
        [table.preview(B, C), table.preview(C, B)].map(|it| it == Err(Refusal::Clouded))
    };
    assert_eq!(is_blind(&table), [true; 2]);
    table.round(&[]);
    let clouded = |table: &Table, y| table.view_of(A).map_state().is_clouded(Hex::new(0, y));
    assert_eq!(
        (is_blind(&table), clouded(&table, 0), clouded(&table, 3)),
        ([true; 2], false, true)
    );
    table.round(&[]);
    assert_eq!(is_blind(&table), [false; 2]);
    table.round(&[steer_with(A, "", MakeSmoke)]);
    assert_eq!(table.check(steer_with(A, "", MakeSmoke)), Err(Refusal::NoSmoke));
}

#[test]
fn a_tow_moves_a_cripple_at_half_speed_and_can_bring_it_home() {
    let mut setup = sea(
        &[],
        vec![
            blue(cruiser()),
            bystander(cruiser()),
            failed(unit(Blue, cruiser(), [0, 1], S), &STOPPED),
        ],
    );
    let zone = Zone { center: Hex::new(0, -3), inner: 0, radius: 0 };
    setup.sides[Blue].goals =
        vec![Goal::Reach { ships: vec![C], zone, needed: 1, points: Points(0) }];
    let mut table = Table::new(setup);
    assert_eq!(table.check(steer_with(A, "AAA", Tow(C))), Err(Refusal::TooFar));
    assert_eq!(table.check(steer_with(A, "A", Tow(B))), Err(Refusal::NothingToTow));
    table.round(&[steer_with(A, "AA", Tow(C))]);
    assert_eq!(table.ship(C).position.pose(), pose([0, -1], N));
    table.round(&[steer_with(A, "AA", Tow(C))]);
    assert_eq!(table.outcome().map(|it| it.0), Some(Some(Blue)));
}

#[test]
fn in_orbit_a_tow_gives_a_hulk_the_tugs_velocity() {
    let hulk = unit(Blue, Class { speed: 0, ..freighter(FREIGHTER) }, [2, 0], N);
    let mut table =
        Table::new(void(&[], vec![moving(blue(corvette()), [1, 0]), bystander(corvette()), hulk]));
    table.round(&[Order::Burn { ship: A, burn: Burn { special: Some(Tow(C)), ..Burn::coast(N) } }]);
    assert_eq!(table.ship(C).position.velocity, Hex::new(1, 0));
}

#[test]
fn boarding_comes_out_as_its_preview_says_and_a_draw_holds_both_ships_still() {
    let few = Class {
        crew: Complement { engine: 10, weapons: 20, ..Complement::default() },
        ..cruiser()
    };
    let mut table = Table::new(sea(&[], vec![blue(cruiser()), unit(Orange, few, [1, 0], N)]));
    table.moves(&[]);
    let (start, view) = (table.battle.snapshot(), table.view_of(A));
    let chances = view.boarding(view.ship(A), view.ship(B)).unwrap().chances();
    assert_eq!(chances, [22, 6]);
    let mut taken = [0; 2];
    for seed in 0..3000 {
        table.battle.restore(&Snapshot { dice: Dice::seeded(seed, 0..2), ..start.clone() });
        let told = table.round(&[special(A, Board(B))]);
        [B, A].into_iter().zip(&mut taken).for_each(|(id, count)| {
            *count += usize::from(table.ship(id).status() == Status::Taken)
        });
        let has_fought =
            told.iter().any(|(_, it)| matches!(it, ShipEvent::Tested { test: Test::Board, .. }));
        if table.outcome().is_none() {
            assert_eq!([A, B].map(|id| table.ship(id).awaits_move()), [!has_fought; 2]);
        }
    }
    assert_share(taken[0], 3000, 0.5 * 4.0 / 9.0);
    assert_share(taken[1], 3000, 0.5 / 9.0);
}

#[test]
fn guns_are_hindered_alongside_and_a_vehicle_cannot_warp() {
    let table = Table::new(sea(&[], vec![blue(cruiser()), unit(Orange, cruiser(), [1, 0], N)]));
    assert_eq!(table.preview(A, B).unwrap().odds(false).needs, 6);
    let tank = Class { speed: 0, ..vehicle(Kind::Land) };
    let table = Table::new(sea(&[([0, 0], Terrain::Land)], vec![blue(tank), bystander(cruiser())]));
    assert_eq!(table.check(steer(A, "S")), Err(Refusal::CannotMove));
}
