//! What a class is worth, from its stats alone, so that any design has a cost.

use ironwake_rules::{Class, DamageTable, Points};

use crate::limits;

/// Two ships are even when the products of their firepower and staying power are.
pub fn points(class: &Class) -> Points {
    let worth = 1.6 * ((firepower(class) + 2.0) * staying_power(class)).sqrt();
    let handling = 0.85 + 0.03 * f64::from(class.speed.min(12));
    Points(((worth * handling).round() as u32).clamp(1, limits::SHIP_POINTS))
}

/// Damage dealt in an average round.
fn firepower(class: &Class) -> f64 {
    let to_hit = f64::from(class.mbl.clamp(2, 12) - 1) / 12.0;
    let salvos = class.weapons.iter().map(|weapon| {
        let damage = f64::from(weapon.shots) * f64::from(weapon.damage.twice_mean()) / 2.0;
        let bears = 0.5 + f64::from(weapon.arc.sectors().count_ones()) / 12.0;
        damage * bears / f64::from(weapon.reload + 1)
    });
    to_hit * salvos.sum::<f64>()
}

/// The damage that it takes to stop it.
fn staying_power(class: &Class) -> f64 {
    match class.table {
        DamageTable::Failures(table) => 11.0 * f64::from(table.factor),
        DamageTable::Vehicle(table) => 8.0 * f64::from(table.factor),
        DamageTable::Wounds(table) => 10.0 * f64::from(table.hp) + f64::from(table.dr),
        DamageTable::Deterioration(table) => {
            f64::from(table.capacity + 5) * (14.0 + f64::from(table.shields))
        }
        DamageTable::Locations(table) => 100.0 + 30.0 * f64::from(table.armor + table.reliability),
    }
}
