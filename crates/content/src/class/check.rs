//! What the rules trust a class to be.

use ironwake_rules::{Class, Kind, MAX_WEAPONS, Weapon};
use strum::VariantArray;

use super::stat_table::{WEAPON_STATS, class_stats};
use crate::limits;

/// Why a class that did not come from a file could not be saved and read again, if it could not.
pub fn class_flaws(class: &Class) -> Vec<String> {
    let mut flaws: Vec<_> = class_stats(class).iter().filter_map(|stat| stat.flaw(class)).collect();
    flaws.extend(conflicts(class).map(|(_, cause)| cause));
    if class.weapons.len() > MAX_WEAPONS {
        flaws.push(format!("a class has at most {MAX_WEAPONS} weapons"));
    }
    for weapon in &class.weapons {
        flaws.extend(WEAPON_STATS.iter().filter_map(|stat| stat.flaw(weapon)));
        flaws.extend(damage_flaw(weapon));
    }
    let names = [&class.name, &class.role].into_iter();
    for name in names.chain(class.weapons.iter().map(|weapon| &weapon.name)) {
        flaws.extend(length_flaw("a name", name, limits::NAME_LENGTH));
    }
    flaws.extend(length_flaw("the description", &class.description, limits::PROSE_LENGTH));
    flaws
}

pub(crate) fn length_flaw(what: &str, text: &str, most: usize) -> Option<String> {
    (text.chars().count() > most).then(|| format!("{what} is over the limit of {most} characters"))
}

pub(super) fn damage_flaw(weapon: &Weapon) -> Option<String> {
    (weapon.damage.max() > limits::WEAPON_DAMAGE)
        .then(|| format!("a weapon's `damage` is at most {}", limits::WEAPON_DAMAGE))
}

/// Keys that are each fine and do not go together, with the top-level key to blame.
pub(super) fn conflicts(class: &Class) -> impl Iterator<Item = (&'static str, String)> {
    let (kind, table) = (class.kind, &class.table);
    let unsuited = |name, suits: &dyn Fn(Kind) -> bool| {
        let kinds = Kind::VARIANTS.iter().filter(|&&kind| suits(kind));
        let kinds = kinds.map(Kind::to_string).collect::<Vec<_>>().join(", ");
        (name, format!("[{name}] does not suit the kind \"{kind}\"; it is for: {kinds}"))
    };
    let no_teams = "`crew.minimum` must be at least 1 on a ship that can leak";
    [
        (!table.suits(kind)).then(|| unsuited(table.name(), &|kind| table.suits(kind))),
        (class.leaks.is_some() && !kind.floats()).then(|| unsuited("leaks", &Kind::floats)),
        (class.can_leak() && class.crew.minimum == 0).then(|| ("crew", no_teams.into())),
    ]
    .into_iter()
    .flatten()
}
