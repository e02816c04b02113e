//! Bailing, patching, stabilizing and striking.

use crate::{table::*, yard::*};

fn leaking(class: Class, leaks: u32) -> Table {
    let ship = harmed(unit(Blue, class, [0, 0], N), |harm| harm.leaks = Some(Leaks::of(leaks)));
    let consort = unit(Blue, cruiser(), [-5, 0], N);
    Table::new(sea(&[], vec![ship, bystander(cruiser()), consort]))
}

fn flooding(leaks: u32, bailers: u32, was: u32, water: u32) -> (ShipId, ShipEvent) {
    (A, ShipEvent::Flooding { leaks, bailers, was: Water(was), water: Water(water) })
}

fn bail(bailers: u32) -> Order {
    Order::Bail { ship: A, bailers }
}

#[test]
fn each_full_team_holds_back_a_leak_and_the_order_stands() {
    let mut table = leaking(brig(), 2);
    assert_eq!(table.check(bail(61)), Err(Refusal::TooFewHands(60)));
    assert_eq!(table.round(&[]), [flooding(2, 0, 0, 20)]);
    assert_eq!(table.round(&[bail(15)]), [flooding(2, 15, 20, 30)]);
    assert_eq!(table.ship(A).outlook.swamped_in, Some(3));
    assert_eq!(table.round(&[bail(32)]), [flooding(2, 32, 30, 10)]);
    assert_eq!(table.round(&[]), [flooding(2, 32, 10, 0)]);
}

#[test]
fn damage_control_is_asked_for_only_when_swamping_is_three_rounds_away() {
    for (leaks, phase) in [(1, Phase::Move), (2, Phase::DamageControl)] {
        let mut table = leaking(brig(), leaks);
        table.moves(&[]);
        for _ in 0..2 {
            table.battle.submit(table.battle.turn().to_act.unwrap(), Order::Commit).unwrap();
        }
        assert_eq!(table.battle.turn().phase, phase);
    }
}

#[test]
fn one_patch_is_tried_a_round_by_a_team_that_cannot_also_bail() {
    let mut table = leaking(brig(), 2);
    table.rolling(&[(Purpose::Patch, &[7, 6, 6])]);
    let patch = |face| (A, tested(Test::Patch, 12, 6, face));
    let told = table.round(&[Order::Patch { ship: A, on: true }, bail(60)]);
    assert_eq!(told, [patch(7), flooding(2, 52, 0, 0)]);
    assert_eq!(table.round(&[]), [patch(6), flooding(1, 52, 0, 0)]);
    assert_eq!(table.round(&[]), [patch(6)]);
    assert_eq!(table.round(&[]), []);
    assert_eq!(table.ship(A).condition.short_handed, Hindrance(0));
}

#[test]
fn a_swamped_ship_drifts_downwind_until_it_sinks() {
    let mut table = leaking(brig(), 6);
    table.rolling(&[(Purpose::Colors, &[1])]);
    let path = vec![pose([0, 0], N), pose([0, 1], N)];
    assert_eq!(
        table.round(&[]),
        [
            flooding(6, 0, 0, 60),
            (A, became(Status::Swamped, Cause::Flooding)),
            (A, tested(Test::Colors, 12, 7, 1)),
            (A, ShipEvent::Moved { path, cut_short: false }),
        ]
    );
    let sunk = (A, became(Status::Sunk, Cause::Flooding));
    assert_eq!(table.round(&[bail(60)]), [flooding(6, 0, 60, 120), sunk]);
}

#[test]
fn a_ship_that_cannot_keep_up_with_its_leaks_strikes_unless_it_rolls_on_seven_plus_mental() {
    let mut class = brig();
    class.defenses[Defense::Mental] = 2;
    let mut table = leaking(class, 8);
    table.rolling(&[(Purpose::Colors, &[9, 10])]);
    let colors = |face| (A, tested(Test::Colors, 12, 9, face));
    assert_eq!(table.round(&[bail(60)]), [flooding(8, 60, 0, 10), colors(9)]);
    let struck = (A, became(Status::Struck, Cause::Flooding));
    assert_eq!(table.round(&[]), [flooding(8, 60, 10, 20), colors(10), struck]);
    assert_eq!(table.round(&[]), [], "it is out, and takes on no more water");
}

#[test]
fn new_leaks_call_for_no_colors_roll_before_they_let_water_in() {
    let shooter = unit(Orange, cruiser_with(gun(300)), [2, -1], N);
    let mut table = Table::new(sea(&[], vec![unit(Blue, brig(), [0, 0], N), shooter]));
    let told = table.rolling(&[(Purpose::Attack, &[1])]).round(&[aim(B, A)]);
    assert!(only(ShipEventKind::LeakOpened, &told).len() > 7);
    assert_eq!(only(ShipEventKind::Tested, &told), []);
}

#[test]
fn a_ship_that_can_neither_move_nor_fire_strikes() {
    let hulk = unit(Blue, Class { speed: 0, weapons: vec![], ..cruiser() }, [0, 0], N);
    let mut table = Table::new(sea(&[], vec![hulk, bystander(cruiser())]));
    assert_eq!(
        table.rolling(&[(Purpose::Colors, &[8])]).round(&[]),
        [(A, tested(Test::Colors, 12, 7, 8)), (A, became(Status::Struck, Cause::Helpless))]
    );
}

#[test]
fn stabilizing_is_automatic_unless_switched_off() {
    let attempt = "stabilized [2d10: 6, 6, making 12, engineer +2, against DC 14]";
    for (orders, expected) in
        [(vec![], vec![attempt]), (vec![Order::Stabilize { ship: A, on: false }], vec![])]
    {
        let ship = harmed(unit(Blue, corvette(), [0, 0], N), |harm| {
            let ModelState::Deterioration(ship) = &mut harm.model else { unreachable!() };
            ship.points = 1;
        });
        let mut table = Table::new(void(&[], vec![ship, bystander(corvette())]));
        let told = table.rolling(&[(Purpose::Stabilize, &[6, 6])]).round(&orders);
        let attempts: Vec<_> =
            harms(&told).into_iter().filter(|it| it.contains("stabilize")).collect();
        assert_eq!(attempts, expected);
    }
}

#[test]
fn the_bailers_forecast_hold_the_leaks_that_wounds_still_to_be_rolled_open() {
    let wounded = harmed(unit(Blue, brig(), [0, 0], N), |harm| {
        let ModelState::Wounds(model) = &mut harm.model else { unreachable!() };
        (model.wounds, model.hp) = ([10; 5].into_iter().collect(), -21);
        harm.leaks = Some(Leaks::of(1));
    });
    let mut table = Table::new(sea(&[], vec![wounded, bystander(cruiser())]));
    let forecast = table.view_of(A).water_forecast(table.ship(A)).unwrap();
    assert_eq!((forecast.leaks_due, forecast.bailers_to_hold), (2, 24));
    table.round(&[Order::Bail { ship: A, bailers: forecast.bailers_to_hold }]);
    table.round(&[]);
    assert_eq!(table.ship(A).harm.leaks, Some(Leaks::of(3)));
}

#[test]
fn a_ship_that_a_patch_could_save_is_not_said_to_be_swamped() {
    for (face, status) in [(1, Status::Active), (12, Status::Swamped)] {
        let flooded = harmed(unit(Blue, brig(), [0, 0], N), |harm| {
            harm.leaks = Some(Leaks::of(1));
            harm.leaks.as_mut().unwrap().water = Water(55);
            harm.crew.patching = true;
        });
        let mut table = Table::new(sea(&[], vec![flooded, bystander(cruiser())]));
        assert!(table.view_of(A).water_forecast(table.ship(A)).unwrap().hangs_on_patch);
        let told = table.rolling(&[(Purpose::Patch, &[face]), (Purpose::Colors, &[1])]).round(&[]);
        assert_eq!(
            told.contains(&(A, became(Status::Swamped, Cause::Flooding))),
            status == Status::Swamped
        );
    }
}
