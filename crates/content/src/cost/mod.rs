//! What a class is worth, from its stats alone, so that any design has a cost.
//!
//! `worth` outlines a battle, with weights that the `fit` study finds from real ones.

mod fitted;
mod profile;
mod tested;
mod weights;
mod worth;

pub use fitted::fitted_weights;
use ironwake_rules::{Class, Points, RuleSet};
pub use profile::CostProfile;
pub use tested::{DEAREST_TESTED, untested};
pub use weights::{CostTerm, CostWeights};

use crate::limits;

/// Fleets of equal cost should be an even match. A carrier's craft are paid for apart.
pub fn points(class: &Class, rules: &RuleSet) -> Points {
    let profile = CostProfile::of(class, rules);
    let worth = profile.worth(&fitted_weights(profile.is_in_orbit()));
    Points((worth.round() as u32).clamp(1, limits::SHIP_POINTS))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ClassStat, Library};

    fn worth(class: &Class) -> f64 {
        let profile = CostProfile::of(class, RuleSet::standard());
        profile.worth(&fitted_weights(profile.is_in_orbit()))
    }

    /// Its worth at the stat's least, along its slider, and at its most.
    fn along(class: &Class, stat: &ClassStat) -> Vec<f64> {
        let slider = stat.usual.clone().step_by(1 + stat.usual.clone().count() / 8);
        let values = [*stat.limits.start()].into_iter().chain(slider).chain([*stat.limits.end()]);
        let worth_at = |value| {
            let mut class = class.clone();
            stat.set(&mut class, value);
            worth(&class)
        };
        values.map(worth_at).collect()
    }

    #[test]
    fn a_better_ship_never_costs_less() {
        let worse = ["turn_cost", "minimum", "reload"];
        let library = Library::builtin();
        // A system from a file is measured by trial, which is neither exact nor quick.
        for entry in library.classes().iter().filter(|it| !it.class.table.spec().is_from_a_file) {
            for stat in ClassStat::all(&entry.class) {
                let mut worths = along(&entry.class, &stat);
                assert!(
                    worths.iter().all(|it| it.is_finite() && *it > 0.0),
                    "{} {}",
                    entry.id,
                    stat.key
                );
                if worse.iter().any(|it| stat.key.ends_with(it)) {
                    worths.reverse();
                }
                // With hit locations, a vital stat of 0 is one that cannot be halved.
                let is_vital = ["speed", "mnv", "offense"].iter().any(|it| stat.key.ends_with(it));
                let is_exempt = is_vital && entry.class.condition().strength.is_some();
                let rises = worths.is_sorted_by(|less, more| *less <= more * (1.0 + 1e-9));
                assert!(rises || is_exempt, "{} {}: {worths:?}", entry.id, stat.key);
            }
        }
    }

    #[test]
    fn what_tells_in_battle_is_paid_for() {
        let library = Library::builtin();
        let cruiser = &library.class("vigilant").unwrap().class;
        let keys = "speed mnv mbl crew.weapons defenses.armor factor weapons.1.shots \
            weapons.1.short_range weapons.1.long_range weapons.1.damage_dice";
        for key in keys.split(' ') {
            let worths = along(cruiser, &ClassStat::find(cruiser, key).unwrap());
            assert!(worths[worths.len() - 2] > 1.02 * worths[1], "{key}: {worths:?}");
        }
    }

    #[test]
    fn a_design_is_untested_only_beyond_what_the_search_tries() {
        let library = Library::builtin();
        let mut class = Class::clone(&library.class("vigilant").unwrap().class);
        let doubts = |class: &Class| untested(class, RuleSet::standard());
        (class.speed, class.weapons[0].long_range, class.weapons[0].ammo) = (0, 16, Some(0));
        assert_eq!(doubts(&class), [""; 0]);
        (class.speed, class.weapons[0].long_range) = (13, 17);
        let range = format!("{}: long range is above 16", class.weapons[0].name);
        assert_eq!(doubts(&class), ["Speed is above 12", &range]);
    }
}
