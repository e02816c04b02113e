//! What a class is worth, from its stats alone, so that any design has a cost.
//!
//! The logarithm of the cost is a weighted sum of terms. The weights are fitted to simulated
//! battles by `cargo bench -p ironwake-sim --bench study -- costs`.

use enum_map::{Enum, EnumMap, enum_map};
use ironwake_rules::{Class, DamageTable, Defense, DiceExpr, Kind, Layer, Points, Weapon};

use crate::limits;

/// A cruiser's shell, 3d10+2 at strength 4, is the measure of other hits and of what stops them.
const SHELL: Spread = Spread { mean: 18.5, deviation: 5.0 };
const SHELL_STRENGTH: u32 = 4;
const USUAL_SHIELDS: u32 = 15;
const USUAL_ARMOR: u32 = 3;

/// Each but the first is about 0 for a steam cruiser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum CostTerm {
    Base,
    Firepower,
    StayingPower,
    /// The same again, for a spaceship. It counts for more in orbit.
    StayingPowerInOrbit,
    Speed,
    Agility,
    /// The share of its fire that is torpedoes.
    Torpedoes,
    Sail,
    Airship,
    Aircraft,
    Ashore,
    Locations,
}

impl CostTerm {
    fn weight(self) -> f64 {
        match self {
            Self::Base => 4.95,
            Self::Firepower => 0.65,
            Self::StayingPower => 0.48,
            Self::StayingPowerInOrbit => 0.27,
            Self::Speed => 0.1,
            Self::Agility => 0.03,
            Self::Torpedoes => -0.19,
            Self::Sail => 0.31,
            Self::Airship => 0.29,
            Self::Aircraft => 0.72,
            Self::Ashore => 0.54,
            Self::Locations => 0.11,
        }
    }
}

/// Fleets of equal cost should be an even match. A carrier's craft are paid for apart.
pub fn points(class: &Class) -> Points {
    let sum: f64 = cost_terms(class).iter().map(|(term, amount)| term.weight() * amount).sum();
    Points((sum.exp().round() as u32).clamp(1, limits::SHIP_POINTS))
}

pub fn cost_terms(class: &Class) -> EnumMap<CostTerm, f64> {
    // The 2 leaves a ship with no guns worth something.
    let all_fire = 2.0 + class.weapons.iter().map(|it| firepower(class, it)).sum::<f64>();
    let torpedoes: f64 =
        class.weapons.iter().filter(|it| it.torpedo).map(|it| firepower(class, it)).sum();
    let stays = (staying_power(class) * elusiveness(class) / 220.0).ln();
    enum_map! {
        CostTerm::Base => 1.0,
        CostTerm::Firepower => (all_fire / 30.0).ln(),
        CostTerm::StayingPower => stays,
        CostTerm::StayingPowerInOrbit => stays * f64::from(class.kind == Kind::Spaceship),
        CostTerm::Speed => (f64::from(class.speed.min(15) + 2) / 8.0).ln(),
        CostTerm::Agility => (f64::from(class.mnv.min(12)) - 6.0) / 6.0,
        CostTerm::Torpedoes => torpedoes / all_fire,
        CostTerm::Sail => class.is_under_sail().into(),
        CostTerm::Airship => class.kind.is_airship().into(),
        CostTerm::Aircraft => (class.kind == Kind::Aircraft).into(),
        CostTerm::Ashore => class.kind.is_ashore().into(),
        CostTerm::Locations => matches!(class.table, DamageTable::Locations(_)).into(),
    }
}

/// The damage that one weapon deals in an average round.
fn firepower(class: &Class, weapon: &Weapon) -> f64 {
    let (shots, strength, sensors) = match class.table {
        DamageTable::Locations(table) => (table.batteries, table.offense, table.sensors),
        _ => (weapon.shots, weapon.strength, 0),
    };
    let hits = |stat: u32| f64::from(stat.clamp(2, 12) - 1) / 12.0;
    let reaches = |layer| f64::from(weapon.reaches(layer));
    let damage = Spread::of(weapon.damage);
    let shot = if class.kind == Kind::Spaceship {
        // Most spaceships count hits that get through, and not their damage.
        let through = damage.above(USUAL_SHIELDS) / SHELL.above(USUAL_SHIELDS);
        let wounds = wounding(strength, USUAL_ARMOR) / wounding(SHELL_STRENGTH, USUAL_ARMOR);
        hits(class.mbl) * (0.1 * damage.mean + 0.45 * SHELL.mean * (through + wounds))
    } else {
        let ships = 0.58 * reaches(Layer::Surface) + 0.22 * reaches(Layer::Air);
        let vehicles = 0.1 * reaches(Layer::Surface) + 0.13 * reaches(Layer::Air);
        let submarines = 0.12 * reaches(Layer::Submerged);
        damage.mean * (hits(class.mbl) * (ships + submarines) + hits(class.pdl) * vehicles)
    };
    // It comes to the battle loaded, and a battle has about six rounds of fire.
    let salvos = (5.0 / f64::from(weapon.reload + 1) + 1.0).min(weapon.ammo.map_or(6.0, f64::from));
    let bears = 0.5 + f64::from(weapon.arc.sectors().count_ones()) / 12.0;
    let [short, long] = [weapon.short_range.min(weapon.range()), weapon.range()].map(f64::from);
    // Sensors of 3 halve the Hindrance of long range, and sensors of 6 cancel it.
    let as_if_short = (long - short) * f64::from((sensors / 3).min(2)) / 2.0;
    let reach = (short + as_if_short + long).min(30.0) / 9.0;
    f64::from(shots) * shot * salvos / 6.0 * bears * reach.powf(0.65)
}

/// The damage that it takes to stop it.
fn staying_power(class: &Class) -> f64 {
    let saves = |dcn: u32| 0.8 + f64::from(dcn.min(20)) / 40.0;
    match class.table {
        DamageTable::Failures(table) => {
            let degrees = match class.kind {
                Kind::Gravnet => 6.0,
                Kind::Submarine | Kind::Liftgas => 9.0,
                _ => 11.0,
            };
            degrees * saves(table.dcn) * f64::from(table.factor)
        }
        DamageTable::Vehicle(table) => 7.0 * saves(table.dcn) * f64::from(table.factor),
        DamageTable::Wounds(table) => 8.0 * f64::from(table.hp) + f64::from(table.dr),
        DamageTable::Deterioration(table) => {
            SHELL.mean * f64::from(table.capacity + 4) / (0.15 + 0.85 * SHELL.above(table.shields))
        }
        DamageTable::Locations(table) => {
            // It is out when any one of these is halved. One that began at 0 does not count.
            let vitals = [class.speed, class.mnv, table.offense].into_iter().filter(|&it| it > 0);
            let frailty =
                vitals.map(|stat| 1.0 / f64::from(stat.div_ceil(2))).sum::<f64>().max(0.1);
            let wounds = 1.3 * f64::from(3 + table.reliability.min(5)) / frailty.sqrt();
            SHELL.mean * wounds / wounding(SHELL_STRENGTH, table.armor)
        }
    }
}

/// How many times as many shots its defenses make an attacker fire.
fn elusiveness(class: &Class) -> f64 {
    let usage = enum_map! {
        Defense::Armor => 0.65,
        Defense::Reflex => 0.2,
        Defense::Fortitude => 0.12,
        Defense::Mental => 0.03,
    };
    let hits =
        usage.iter().map(|(it, share)| share * f64::from((7 - class.defenses[it]).clamp(1, 11)));
    7.0 / hits.sum::<f64>()
}

/// The chance that a hit wounds a ship with hit locations.
fn wounding(strength: u32, armor: u32) -> f64 {
    f64::from(7 - (4 + armor).saturating_sub(strength).clamp(2, 6)) / 6.0
}

struct Spread {
    mean: f64,
    deviation: f64,
}

impl Spread {
    fn of(dice: DiceExpr) -> Self {
        let variance = f64::from(dice.count()) * (f64::from(dice.sides()).powi(2) - 1.0) / 12.0;
        Self { mean: f64::from(dice.twice_mean()) / 2.0, deviation: variance.max(0.1).sqrt() }
    }

    /// About how often the dice beat a threshold.
    fn above(&self, threshold: u32) -> f64 {
        1.0 / (1.0 + (1.7 * (f64::from(threshold) + 0.5 - self.mean) / self.deviation).exp())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Library;

    #[test]
    fn a_better_ship_never_costs_less() {
        let refits: [fn(&mut Class); 5] = [
            |class| class.speed += 1,
            |class| class.mnv += 1,
            |class| class.mbl += 1,
            |class| class.defenses[Defense::Armor] += 1,
            |class| class.weapons.iter_mut().for_each(|weapon| weapon.long_range += 1),
        ];
        for entry in Library::builtin().classes() {
            let mut class = (*entry.class).clone();
            for refit in refits {
                let before = points(&class);
                refit(&mut class);
                assert!(points(&class) >= before, "{}", entry.id);
            }
            assert!(points(&class) > points(&entry.class), "{}", entry.id);
        }
    }
}
