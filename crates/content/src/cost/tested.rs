//! The designs that the price was tried on in battle. Outside them it is a guess.

use ironwake_rules::{Class, Points, RuleSet};

use super::points;
use crate::class::ClassStat;

/// Of one ship. A stock fleet of more would be a crowd.
pub const DEAREST_TESTED: Points = Points(2_000);
const MOST_WEAPONS_TESTED: usize = 4;

/// Each way in which the class lies outside them, as a phrase.
pub fn untested(class: &Class, rules: &RuleSet) -> Vec<String> {
    let beyond = |stat: ClassStat| {
        let (value, top) = (stat.get(class)?, *stat.usual.end());
        // The least that a stat can be was tried, unless that is below zero.
        let least =
            if *stat.limits.start() < 0 { *stat.usual.start() } else { *stat.limits.start() };
        let name = match stat.weapon() {
            Some(index) => format!("{}: {}", class.weapons[index].name, stat.label.to_lowercase()),
            None => stat.label.into(),
        };
        let is_plenty = stat.key.ends_with(".ammo");
        match value {
            _ if value > top && !is_plenty => Some(format!("{name} is above {top}")),
            _ if value < least => Some(format!("{name} is below {least}")),
            _ => None,
        }
    };
    let others = [
        (!rules.is_standard()).then(|| "House rules are in force".into()),
        (!class.is_armed()).then(|| "It is unarmed".into()),
        (class.weapons.len() > MOST_WEAPONS_TESTED)
            .then(|| format!("It has more than {MOST_WEAPONS_TESTED} weapons")),
        class.table.spec().is_from_a_file.then(|| "Its damage system is from a file".into()),
        (points(class, rules) > DEAREST_TESTED)
            .then(|| format!("It costs more than {DEAREST_TESTED} points")),
    ];
    ClassStat::all(class).into_iter().map(beyond).chain(others).flatten().collect()
}
