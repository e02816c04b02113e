//! A stock class with some changes, named so that it can be built again.

use std::sync::Arc;

use ironwake_content::{ClassStat, Library, class_flaws};
use ironwake_rules::{Class, DiceExpr, Kind, Layer};
use strum::VariantArray;

#[derive(Clone)]
pub(super) struct Design {
    /// A class's id and its changes, such as `vigilant speed=0 weapons.ammo=1`.
    pub(super) name: String,
    pub(super) class: Arc<Class>,
}

impl Design {
    /// `None` unless the name gives a legal class.
    pub(super) fn named(name: &str, library: &Library) -> Option<Self> {
        let mut words = name.split(' ');
        let mut class = Class::clone(&library.class(words.next()?)?.class);
        for (key, value) in words.filter_map(|change| change.split_once('=')) {
            change(&mut class, key, value)?;
        }
        class_flaws(&class).is_empty().then(|| Self { name: name.into(), class: class.into() })
    }

    /// `None` if that is illegal, or no change.
    pub(super) fn with(&self, key: &str, value: &str) -> Option<Self> {
        let mut class = Class::clone(&self.class);
        change(&mut class, key, value)?;
        let name = format!("{} {key}={value}", self.name);
        (class != *self.class && class_flaws(&class).is_empty())
            .then(|| Self { name, class: class.into() })
    }

    pub(super) fn is_in_orbit(&self) -> bool {
        self.class.kind == Kind::Spaceship
    }
}

fn word<T: VariantArray + ToString + Copy>(text: &str) -> Option<T> {
    T::VARIANTS.iter().copied().find(|it| it.to_string() == text)
}

fn change(class: &mut Class, key: &str, value: &str) -> Option<()> {
    match key {
        "kind" => {
            class.kind = word(value)?;
            class.leaks = class.leaks.filter(|_| class.kind.floats());
        }
        "size" => class.size = word(value)?,
        "powered" => class.powered = value.parse().ok()?,
        "leaks" => class.leaks = None,
        "weapons" => class.weapons = vec![class.weapons.first()?.clone(); value.parse().ok()?],
        _ => match key.strip_prefix("weapons.") {
            Some(key) => {
                (0..class.weapons.len()).try_for_each(|it| rearm(class, it, key, value))?
            }
            None => ClassStat::find(class, key)?.set(class, value.parse().ok()?),
        },
    }
    Some(())
}

fn rearm(class: &mut Class, index: usize, key: &str, value: &str) -> Option<()> {
    let weapon = &mut class.weapons[index];
    match key {
        "damage" => weapon.damage = DiceExpr::fixed(value.parse().ok()?).ok()?,
        "range" => [weapon.short_range, weapon.long_range] = [value.parse().ok()?; 2],
        "ammo" => weapon.ammo = value.parse().ok(),
        "arc" => weapon.arc = word(value)?,
        "against" => weapon.against = word(value)?,
        "nature" => weapon.nature = word(value)?,
        "reaches" if value == "all" => {
            weapon.reaches = vec![Layer::Submerged, Layer::Surface, Layer::Air]
        }
        "reaches" => weapon.reaches = vec![word(value)?],
        "turret" => weapon.turret = value.parse().ok()?,
        "area" => weapon.area = value.parse().ok()?,
        "melee" => weapon.melee = value.parse().ok()?,
        "torpedo" => weapon.torpedo = value.parse().ok()?,
        "indirect" => weapon.indirect = value.parse().ok()?,
        _ => ClassStat::find(class, &format!("weapons.{}.{key}", index + 1))?
            .set(class, value.parse().ok()?),
    }
    Some(())
}
