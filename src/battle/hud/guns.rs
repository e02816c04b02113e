//! How much of a broadside will fire.

use bevy_egui::egui::Color32;
use ironwake_report::narration::count;
use ironwake_rules::{Attack, Ship, Side, View, wording::joined};

use crate::ui::theme::palette;

/// A longer list would not be read before its notice goes.
const MOST_NAMED: usize = 3;

/// The weapons that have an enemy to fire on, and will not.
pub(super) fn idle<'a>(view: &'a View, ship: &'a Ship) -> impl Iterator<Item = usize> + 'a {
    let aims = view.orders(ship.id).aims.iter().enumerate();
    aims.filter_map(move |(weapon, aim)| {
        let can_attack = |enemy| view.attack(ship, weapon, enemy).is_ok();
        let fires = aim.is_some_and(|target| can_attack(view.ship(target)));
        (!fires && view.fleet(ship.side.enemy()).any(can_attack)).then_some(weapon)
    })
}

/// A count of weapons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Broadside {
    pub(super) aimed: usize,
    /// Those that are aimed, and those that could be.
    pub(super) bearing: usize,
}

impl Broadside {
    pub(super) fn of<'a>(view: &View, ships: impl IntoIterator<Item = &'a Ship>) -> Self {
        ships.into_iter().fold(Self { aimed: 0, bearing: 0 }, |sum, ship| {
            let aimed = view.attacks(ship.id).count();
            Self {
                aimed: sum.aimed + aimed,
                bearing: sum.bearing + aimed + idle(view, ship).count(),
            }
        })
    }

    pub(super) fn is_partial(self) -> bool {
        (1..self.bearing).contains(&self.aimed)
    }
}

/// Where a weapon is aimed, in the Fire phase.
pub(super) fn aim_words(view: &View, ship: &Ship, weapon: usize) -> (String, Color32) {
    match view.attacks(ship.id).find(|attack| attack.weapon == weapon) {
        Some(attack) => {
            let target: String = view.name(attack.target).chars().take(12).collect();
            (format!("{target} {}%", attack.chance().percent()), palette::GOOD)
        }
        None if idle(view, ship).any(|it| it == weapon) => ("Not aimed".into(), palette::BRASS),
        None => ("No target".into(), palette::MUTED),
    }
}

/// Such as "2 × 75% + 2 × 58% at Regent."
pub(super) fn salvo_words(view: &View, ship: &Ship) -> String {
    let mut attacks: Vec<_> = view.attacks(ship.id).collect();
    attacks.sort_by_key(|attack| (attack.target, std::cmp::Reverse(attack.chance())));
    let alike = |attacks: &[Attack]| {
        let shots: u32 = attacks.iter().map(|attack| attack.shots).sum();
        format!("{shots} × {}%", attacks[0].chance().percent())
    };
    let at_one_ship = |attacks: &[Attack]| {
        let shots = joined(attacks.chunk_by(|a, b| a.chance() == b.chance()).map(alike), " + ");
        format!("{shots} at {}", view.name(attacks[0].target))
    };
    format!("{}.", joined(attacks.chunk_by(|a, b| a.target == b.target).map(at_one_ship), ", "))
}

/// What to say once Aim all has done its work.
pub(super) fn held_back(view: &View, side: Side) -> Option<String> {
    let name = |ship: &Ship, weapon: usize| {
        format!("{}'s {}", view.name(ship.id), view.class(ship.id).weapons[weapon].name)
    };
    let guns = view.fleet(side).flat_map(|ship| idle(view, ship).map(move |it| name(ship, it)));
    let guns: Vec<_> = guns.collect();
    let which = match guns.len() {
        0 => return None,
        1..=MOST_NAMED => guns.join(", "),
        many => count(many as u32, "weapon", "weapons"),
    };
    Some(format!("Held back, as the shot would be wasted: {which}. Click an enemy to aim anyway."))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use ironwake_ai::{AiPlayer, aim_all};
    use ironwake_content::Library;
    use ironwake_rules::{Battle, Event, Hit, Order, Phase, Player, ShipEvent};

    use super::*;

    /// Has the side to act give these orders and commit, and counts its weapons that then fire.
    fn fired(battle: &Battle, orders: Vec<Order>) -> (View, usize) {
        let side = battle.turn().to_act.unwrap();
        let mut trial = Battle::restored(battle.setup(), &battle.snapshot());
        trial.set_narrating(true);
        orders.into_iter().for_each(|order| trial.submit(side, order).unwrap());
        let view = trial.view(side).clone();
        trial.submit(side, Order::Commit).unwrap();
        let entries = trial.take_entries().into_iter();
        let is_a_shot = |event: &Event| match event {
            Event::Happened(id, ShipEvent::Fired { .. } | ShipEvent::LaunchedTorpedoes { .. }) => {
                view.ship(*id).side == side
            }
            _ => false,
        };
        let shots = entries.filter(|entry| is_a_shot(&entry.event)).count();
        (view, shots)
    }

    /// A click on an enemy for each weapon that can fire on one.
    fn every_aim(view: &View, side: Side) -> Vec<Order> {
        let mounts = view.fleet(side).flat_map(|ship| {
            (0..view.class(ship.id).weapons.len()).map(move |weapon| (ship.id, weapon))
        });
        let aim = |(ship, weapon)| {
            let enemies = view.fleet(side.enemy());
            let mut orders = enemies.map(|it| Order::Aim { ship, weapon, target: Some(it.id) });
            orders.find(|order| view.check(side, order).is_ok())
        };
        mounts.filter_map(aim).collect()
    }

    #[test]
    fn the_count_of_guns_is_the_count_that_fires() {
        let (library, mut partial, mut held) = (Library::builtin(), 0, 0);
        let scenarios = ["iron-and-oak", "line-of-battle", "wolf-pack", "air-strike", "high-orbit"];
        for (scenario, seed) in scenarios.into_iter().flat_map(|it| [(it, 1), (it, 2), (it, 3)]) {
            let mut setup = (*library.scenario(scenario).unwrap().setup).clone();
            // A gun that can do no harm is one that Aim all holds back.
            for unit in setup.units.iter_mut().filter(|it| seed == 3 && it.class.weapons.len() > 1)
            {
                Arc::make_mut(&mut unit.class).weapons[0].damage = Hit::HARMLESS.damage;
            }
            let mut battle = Battle::new(&setup.into(), seed);
            while let Some(side) = battle.turn().to_act {
                let view = battle.view(side);
                if view.turn().phase == Phase::Fire && side != view.turn().initiative {
                    let shown = Broadside::of(view, view.fleet(side));
                    let (_, most) = fired(&battle, every_aim(view, side));
                    assert_eq!(shown, Broadside { aimed: fired(&battle, vec![]).1, bearing: most });
                    let (aimed, shots) = fired(&battle, aim_all(view));
                    assert_eq!(held_back(&aimed, side).is_some(), shots < most, "{scenario}");
                    partial += u32::from(shown.is_partial());
                    held += u32::from(shots < most);
                }
                for order in AiPlayer::new(Player::Ensign, seed).decide(view) {
                    battle.submit(side, order).unwrap();
                }
            }
        }
        assert!(partial > 5 && held > 0, "{partial} were partly aimed, and {held} held back");
    }
}
