//! What a class is worth, from its stats alone, so that any design has a cost.
//!
//! The logarithm of the cost is a weighted sum of terms. The weights are fitted to simulated
//! battles by `cargo bench -p ironwake-sim --bench study -- costs`.

use enum_map::{Enum, EnumMap, enum_map};
use ironwake_rules::{
    Class, Condition, DamageTable, Defense, Hit, Kind, Layer, Points, RuleSet, Weapon,
};

use crate::limits;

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
    /// What its damage model asks for, over and above its staying power.
    ModelPremium,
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
            Self::ModelPremium => 1.0,
        }
    }
}

/// Fleets of equal cost should be an even match. A carrier's craft are paid for apart.
pub fn points(class: &Class, rules: &RuleSet) -> Points {
    let sum: f64 =
        cost_terms(class, rules).iter().map(|(term, amount)| term.weight() * amount).sum();
    Points((sum.exp().round() as u32).clamp(1, limits::SHIP_POINTS))
}

pub fn cost_terms(class: &Class, rules: &RuleSet) -> EnumMap<CostTerm, f64> {
    let (model, condition) = (class.model(), class.condition());
    let fire = |weapon| firepower(class, rules, &condition, weapon);
    // The 2 leaves a ship with no guns worth something.
    let all_fire = 2.0 + class.weapons.iter().map(fire).sum::<f64>();
    let torpedoes: f64 = class.weapons.iter().filter(|it| it.torpedo).map(fire).sum();
    let stays = (model.staying_power(&class.info(rules)) * elusiveness(class) / 220.0).ln();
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
        CostTerm::ModelPremium => model.premium(),
    }
}

/// The damage that one weapon deals in an average round.
fn firepower(class: &Class, rules: &RuleSet, condition: &Condition, weapon: &Weapon) -> f64 {
    let (shots, sensors) = (condition.shots.unwrap_or(weapon.shots), condition.sensors);
    let hits = |stat: u32| f64::from(stat.clamp(2, 12) - 1) / 12.0;
    let reaches = |layer| f64::from(weapon.reaches(layer));
    let mean = |hit: Hit| f64::from(hit.damage.twice_mean()) / 2.0;
    let hit = Hit { strength: condition.strength.unwrap_or(weapon.strength), ..Hit::of(weapon) };
    let shot = if class.kind == Kind::Spaceship {
        // Most spaceships count hits that get through, and not their damage.
        let usual = DamageTable::ALL.iter().map(|it| it.fresh(&class.info(rules)));
        let shells: Vec<_> =
            usual.filter_map(|target| target.penetration(&class.info(rules), &hit)).collect();
        let through = shells.iter().sum::<f64>() / shells.len() as f64;
        hits(class.mbl) * (0.1 * mean(hit) + 0.9 * mean(Hit::SHELL) * through)
    } else {
        let ships = 0.58 * reaches(Layer::Surface) + 0.22 * reaches(Layer::Air);
        let vehicles = 0.1 * reaches(Layer::Surface) + 0.13 * reaches(Layer::Air);
        let submarines = 0.12 * reaches(Layer::Submerged);
        mean(hit) * (hits(class.mbl) * (ships + submarines) + hits(class.pdl) * vehicles)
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
                let before = points(&class, RuleSet::standard());
                refit(&mut class);
                assert!(points(&class, RuleSet::standard()) >= before, "{}", entry.id);
            }
            assert!(
                points(&class, RuleSet::standard()) > points(&entry.class, RuleSet::standard()),
                "{}",
                entry.id
            );
        }
    }
}
