//! A class's attacks on a plain target: one of its own map that has no defenses and does not move.

use std::sync::Arc;

use ironwake_rules::{
    Attack, Battle, Chance, Class, Condition, DamageTable, Hex, Kind, Position, RuleSet, Ship,
    ShipId, Side, View,
};

use crate::duel::duel_setup;

const SHOOTER: ShipId = ShipId(0);
const TARGET: ShipId = ShipId(1);

pub struct Gunnery(Battle);

impl Gunnery {
    pub fn of(class: &Arc<Class>, rules: &Arc<RuleSet>) -> Self {
        let kind = if class.kind == Kind::Spaceship { Kind::Spaceship } else { Kind::Ship };
        let target = Class { speed: 0, ..Class::new("Target", kind, DamageTable::stand_in()) };
        let setup = duel_setup(&[Arc::clone(class)], &[Arc::new(target)], rules);
        Self(Battle::new(&setup.expect("the target is made for the class's own map"), 0))
    }

    /// That one shot hits, from 0 to 1, at each range from the next hex to the last that it reaches.
    pub fn chances(&self, weapon: usize) -> Vec<f64> {
        let (ship, reach) =
            (self.view().ship(SHOOTER), self.view().class(SHOOTER).weapons[weapon].range());
        (1..=reach).map(|range| share(self.attack(ship, weapon, range).chance())).collect()
    }

    /// The mean damage that a ship in this condition deals a round, at short range but not alongside.
    pub fn firepower(&self, condition: &Condition) -> f64 {
        let view = self.view();
        let ship = Ship { condition: *condition, ..view.ship(SHOOTER).clone() };
        let layer = view.ship(TARGET).position.layer;
        let weapons = view.class(SHOOTER).weapons.iter().enumerate();
        weapons
            .filter(|(index, weapon)| {
                weapon.reaches(layer) && view.check_ready(&ship, *index).is_ok()
            })
            .map(|(index, weapon)| {
                let attack =
                    self.attack(&ship, index, weapon.short_range.min(weapon.range()).clamp(1, 2));
                let hits = f64::from(attack.shots) * share(attack.chance());
                hits * f64::from(weapon.damage.twice_mean()) / 2.0 / f64::from(weapon.reload + 1)
            })
            .sum()
    }

    fn view(&self) -> &View {
        self.0.view(Side::Blue)
    }

    fn attack(&self, ship: &Ship, weapon: usize, range: u32) -> Attack {
        let target = self.view().ship(TARGET);
        let hex = target.position.hex + Hex::new(0, range.cast_signed());
        self.view().attack_from(ship, &Position { hex, ..ship.position }, weapon, target)
    }
}

fn share(chance: Chance) -> f64 {
    f64::from(chance.0) / f64::from(Chance::CERTAIN.0)
}
