//! Leaving by FTL.

use crate::{table::*, yard::*};

fn under_fire(ship: Unit) -> Table {
    let enemy = unit(Orange, corvette(), [2, 0], N);
    Table::new(void(&[], vec![ship, enemy, unit(Blue, corvette(), [-9, 0], N)]))
}

fn jump() -> Order {
    Order::Burn { ship: A, burn: Burn { jump: true, ..Burn::coast(N) } }
}

fn without(system: ShipSystem) -> Unit {
    harmed(unit(Blue, corvette(), [0, 0], N), |harm| {
        let ModelState::Deterioration(ship) = &mut harm.model else { unreachable!() };
        ship.systems_lost.push(system);
    })
}

#[test]
fn a_jump_comes_before_the_rounds_hits_and_counts_as_half_a_loss() {
    let mut table = under_fire(unit(Blue, corvette(), [0, 0], N));
    table.rolling(&[(Purpose::Attack, &[1, 1])]);
    assert_eq!(hits(&table.round(&[aim(B, A)])).len(), 1);
    let told = table.round(&[jump()]);
    assert!(told.contains(&(A, ShipEvent::JumpDeclared)));
    assert_eq!(told.last(), Some(&(A, became(Status::Jumped, None))));
    assert_eq!(hits(&told), []);
    assert_eq!(table.view_of(B).score(Orange), Points(50));
}

#[test]
fn it_needs_an_ftl_drive_but_no_engines() {
    assert_eq!(under_fire(without(ShipSystem::Engines)).check(jump()), Ok(()));
    assert_eq!(under_fire(without(ShipSystem::Ftl)).check(jump()), Err(Refusal::CannotJump));
    let freighter = unit(Blue, freighter(FREIGHTER), [0, 0], N);
    assert_eq!(under_fire(freighter).check(jump()), Err(Refusal::CannotJump));
}
