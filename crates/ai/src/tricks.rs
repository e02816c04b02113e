//! The cheap tricks that a player would try, to test the levels against. Each aims and bails as
//! the ensign does, and steers by one idea.

use ironwake_rules::{Hex, Order, Phase, Position, Ship, Terrain, View, Zone};
use strum::{Display, VariantArray};

use crate::{
    commander::{Commander, Remit},
    ensign::Ensign,
    intent::{Plan, Task},
    station::{Station, held_on},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Trick {
    /// It only turns its guns to bear, or burns to stay aloft.
    SitStill,
    /// It keeps the enemy at its longest range.
    Kite,
    Rush,
    /// It keeps an island or a planet between itself and the enemy.
    Hide,
}

impl Trick {
    /// As [`AiPlayer::decide`](crate::AiPlayer::decide).
    pub fn decide(self, view: &View) -> Vec<Order> {
        let Some(side) = view.turn().to_act else { return Vec::new() };
        let ensign = Ensign(Remit::default());
        match ensign.next_to_move(view, side).filter(|_| view.turn().phase == Phase::Move) {
            Some(ship) => vec![self.steer(view, ship, &ensign)],
            None => ensign.decide(view),
        }
    }

    fn steer(self, view: &View, ship: &Ship, ensign: &Ensign) -> Order {
        let mut plan = Plan::of(view, ship, ensign.repertoire());
        let enemies = || view.fleet(ship.side.enemy()).filter(|enemy| enemy.condition.can_fire);
        let Some(enemy) = enemies().min_by_key(|enemy| enemy.position.range_to(&ship.position))
        else {
            return ensign.steer(view, ship);
        };
        let around = |center, radius| Station::fixed(Zone { center, inner: 0, radius });
        let (longest, here) = (plan.firepower.range.max(1), ship.position.hex);
        (plan.intent, plan.station) = match self {
            Self::SitStill if view.map().is_orbit() => {
                (Task::Hold, around(held_on(view, ship).hex, 0))
            }
            Self::SitStill => (Task::Hold, around(here, 0)),
            Self::Kite => (Task::Hold, Station::off(view, enemy, longest, longest)),
            Self::Rush => (Task::Ram, Station::off(view, enemy, 0, 1)),
            Self::Hide => (Task::KeepAway, around(nearest_land(view, here).unwrap_or(here), 3)),
        };
        let is_seen = |at: &Position| {
            enemies().any(|it| view.map().is_clear_between(it.position.hex, at.hex))
        };
        let off_plan = |at: &Position| match self {
            Self::SitStill => at.hex != plan.station.zone.center,
            Self::Hide => is_seen(at),
            Self::Kite | Self::Rush => false,
        };
        ensign.best_move(view, ship, &plan, plan.pull(), |at| 1_500 * i32::from(off_plan(at)))
    }
}

fn nearest_land(view: &View, from: Hex) -> Option<Hex> {
    let land = view.map().hexes().filter(|&hex| view.map().terrain(hex) == Terrain::Land);
    land.min_by_key(|hex| hex.unsigned_distance_to(from))
}
