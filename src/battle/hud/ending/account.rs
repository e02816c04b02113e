//! The figures behind the end screen.

use ironwake_campaign::{BattleCosts, battle_costs};
use ironwake_host::Game;
use ironwake_report::narration::{Luck, luck};
use ironwake_rules::{Class, Setup, Ship, Side, Snapshot, Status};

use crate::battle::hud::chart::is_silenced;

pub(super) struct Account {
    pub(super) end: Snapshot,
    /// Each side's fighting strength after each round, in percent.
    pub(super) course: [Vec<[f64; 2]>; 2],
    pub(super) luck: [Luck; 2],
    pub(super) reckonings: Vec<BattleCosts>,
}

impl Account {
    pub(super) fn of(game: &Game) -> Self {
        let (record, end) = (game.record(), game.battle().snapshot());
        let rounds = || record.rounds.iter().map(|round| &round.snapshot).chain([&end]);
        let course = Side::BOTH.map(|side| {
            rounds()
                .zip(0_u32..)
                .map(|(it, round)| [round.into(), strength(&record.setup, it, side)])
                .collect()
        });
        let reckonings = battle_costs(&record.setup, &end, record.seed);
        Self { course, luck: luck(&record.setup, &record.entries), reckonings, end }
    }
}

/// It is not lost, and yet it cannot fight.
pub(super) fn is_out_of_action(class: &Class, ship: &Ship) -> bool {
    matches!(ship.status(), Status::Disabled | Status::Swamped) || is_silenced(class, ship)
}

fn strength(setup: &Setup, snapshot: &Snapshot, side: Side) -> f64 {
    let fleet = snapshot.ships().iter().filter(|ship| ship.side == side);
    let worth = |ship: &Ship| f64::from(setup.unit(ship.id).points.0.max(1));
    let left: f64 = fleet
        .clone()
        .filter(|ship| !is_out_of_action(&setup.unit(ship.id).class, ship))
        .map(|ship| worth(ship) * f64::from(100 - ship.outlook.wear.min(100)))
        .sum();
    left / fleet.map(worth).sum::<f64>()
}

#[cfg(test)]
mod tests {
    use ironwake_content::Library;
    use ironwake_rules::Player;
    use ironwake_sim::{BatchPlan, record_first_run};

    use super::*;

    #[test]
    fn only_a_ship_that_can_fire_has_fighting_strength() {
        let duel = Library::builtin().scenario("duel").unwrap().setup.clone();
        let mut disabled = 0;
        for seed in 0..60 {
            let account = Account::of(
                &record_first_run(&duel, &BatchPlan::new(1, seed, [Player::Ensign; 2])).unwrap(),
            );
            for ship in account.end.ships().iter().filter(|ship| !ship.status().has_left()) {
                let [_, strength] = *account.course[ship.side as usize].last().unwrap();
                assert_eq!(strength > 0.0, ship.condition.can_fire, "seed {seed}");
                disabled += u32::from(ship.status() == Status::Disabled);
            }
        }
        assert!(disabled > 0, "no duel ended with a disabled ship");
    }
}
