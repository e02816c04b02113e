//! Who moves when.

use crate::{table::*, yard::*};

fn fleets(blue: i32, orange: i32) -> Table {
    let line = |side, x, count| (0..count).map(move |y| unit(side, cruiser(), [x, y], N));
    Table::new(sea(&[], line(Blue, -5, blue).chain(line(Orange, 5, orange)).collect()))
}

/// Plays a Move phase, and returns the side of each move.
fn movers(table: &mut Table) -> Vec<Side> {
    let mut sides = Vec::new();
    while let Turn { phase: Phase::Move, to_act: Some(side), .. } = *table.battle.turn() {
        let ship = table.battle.view(side).fleet(side).find(|ship| ship.awaits_move()).unwrap().id;
        table.battle.submit(side, steer(ship, "")).unwrap();
        sides.push(side);
    }
    sides
}

#[test]
fn sides_alternate_and_the_initiative_moves_last_and_changes_hands() {
    let mut table = fleets(2, 2);
    let first = table.battle.turn().initiative;
    let second = first.enemy();
    assert_eq!(movers(&mut table), [second, first, second, first]);
    table.round(&[]);
    assert_eq!(table.battle.turn().initiative, second);
    assert_eq!(movers(&mut table), [first, second, first, second]);
}

#[test]
fn the_larger_side_moves_its_extra_ships_first() {
    let mut table = fleets(3, 1);
    for _ in 0..2 {
        let last = table.battle.turn().initiative;
        assert_eq!(movers(&mut table), [Blue, Blue, last.enemy(), last]);
        table.round(&[]);
    }
}

#[test]
fn a_vehicle_that_cannot_move_takes_no_turn() {
    let fort = unit(Blue, Class { speed: 0, ..vehicle(Kind::Land) }, [0, 0], N);
    let mut table = Table::new(sea(&[([0, 0], Terrain::Land)], vec![fort, bystander(cruiser())]));
    assert_eq!(table.check(steer(A, "")), Err(Refusal::CannotMove));
    assert_eq!(movers(&mut table), [Orange]);
}

#[test]
fn orders_out_of_turn_are_refused_and_change_nothing() {
    let mut table = fleets(1, 1);
    let side = table.battle.turn().to_act.unwrap();
    let (ours, theirs) = if side == Blue { (A, B) } else { (B, A) };
    let before = table.battle.snapshot();
    for (side, order, refusal) in [
        (side.enemy(), steer(theirs, "A"), Refusal::NotYourTurn),
        (side, steer(theirs, "A"), Refusal::NotYourShip),
        (side, steer(C, "A"), Refusal::NoSuchThing),
        (side, aim(ours, theirs), Refusal::WrongPhase),
        (side, Order::Commit, Refusal::WrongPhase),
        (side, burn(ours, [0, 0], N), Refusal::WrongMap),
    ] {
        assert_eq!(table.battle.submit(side, order), Err(refusal));
    }
    assert_eq!(table.battle.snapshot(), before);
}
