//! Counted ammunition is kept for good shots only while it could run out.

use std::sync::Arc;

use ironwake_ai::aim_all;
use ironwake_rules::{Battle, Course, Order, Phase, Round, Side};
use ironwake_sim::{BatchPlan, simulate};

use crate::{ENSIGNS, fixture};

#[test]
fn salvos_that_cannot_run_out_are_fired_as_if_they_were_not_counted() {
    let counted = fixture("ammo-hoarded");
    let mut endless = Arc::clone(&counted);
    Arc::make_mut(&mut Arc::make_mut(&mut endless).units[0].class).weapons[0].ammo = None;
    let plan = BatchPlan { runs: 50, seed: 1, players: ENSIGNS, plain: None, threads: 1 };
    let [counted, endless] = [counted, endless].map(|it| simulate(&it, &plan, &|_| ()));
    assert_eq!(counted.checksum, endless.checksum);
    assert!(counted.wins[0] >= 25 && counted.wins[1] < 10, "{:?}", counted.wins);
}

#[test]
fn the_last_salvo_waits_for_a_better_chance_until_time_runs_out() {
    let fires = |ammo, rounds| {
        let mut setup = fixture("ammo-hoarded");
        Arc::make_mut(&mut setup).round_limit = Round(rounds);
        let boat = Arc::make_mut(&mut Arc::make_mut(&mut setup).units[0].class);
        (boat.mbl, boat.weapons[0].ammo) = (3, Some(ammo));
        let mut battle = Battle::new(&setup, 1);
        while (battle.turn().phase, battle.turn().to_act) != (Phase::Fire, Some(Side::Blue)) {
            let side = battle.turn().to_act.unwrap();
            let waiting = battle.view(side).fleet(side).find(|ship| ship.awaits_move());
            let stay = waiting.map(|it| Order::Move { ship: it.id, course: Course::default() });
            battle.submit(side, stay.unwrap_or(Order::Commit)).unwrap();
        }
        !aim_all(battle.view(Side::Blue)).is_empty()
    };
    assert_eq!([fires(1, 20), fires(1, 1), fires(19, 20)], [false, true, true]);
}
