//! One class's numbers, each found by its key.

use std::ops::RangeInclusive;

use ironwake_rules::{Class, Weapon};

use super::{
    numeric_stat::NumericStat,
    stat_table::{DICE_STATS, WEAPON_STATS, class_stats},
};
use crate::document::same_name;

/// Any number of a class, its weapons' included.
#[derive(Clone, Debug)]
pub struct ClassStat {
    /// Such as `failures.factor`, or `weapons.1.shots` for the first weapon.
    pub key: String,
    pub label: &'static str,
    pub limits: RangeInclusive<i64>,
    pub usual: RangeInclusive<i64>,
    pub rule: &'static str,
    owner: Owner,
}

#[derive(Clone, Debug)]
enum Owner {
    Class(NumericStat<Class>),
    Weapon(usize, &'static NumericStat<Weapon>),
}

impl PartialEq for ClassStat {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl ClassStat {
    /// Every number that this class has: its own, then each weapon's.
    pub fn all(class: &Class) -> Vec<Self> {
        let own = class_stats(class).into_iter();
        let own = own.map(|it| Self::new(it.key.into(), &it, Owner::Class(it.clone())));
        let of_weapons = (0..class.weapons.len()).flat_map(|index| {
            DICE_STATS.iter().chain(WEAPON_STATS).map(move |it| {
                Self::new(format!("weapons.{}.{}", index + 1, it.key), it, Owner::Weapon(index, it))
            })
        });
        own.chain(of_weapons).filter(|stat| stat.get(class).is_some()).collect()
    }

    /// By its key, or by the key's last part where only one stat has that: `factor` will do.
    pub fn find(class: &Class, key: &str) -> Option<Self> {
        let all = Self::all(class);
        let ends_so = |it: &&Self| it.key.rsplit('.').next().is_some_and(|end| same_name(end, key));
        let only = (all.iter().filter(ends_so).count() == 1).then(|| all.iter().find(ends_so));
        all.iter().find(|stat| same_name(&stat.key, key)).or(only.flatten()).cloned()
    }

    fn new<T>(key: String, stat: &NumericStat<T>, owner: Owner) -> Self {
        let (limits, usual) = (stat.limits.clone(), stat.usual.clone());
        Self { key, label: stat.label, limits, usual, rule: stat.rule, owner }
    }

    /// The index of the weapon that it belongs to.
    pub fn weapon(&self) -> Option<usize> {
        match self.owner {
            Owner::Class(_) => None,
            Owner::Weapon(index, _) => Some(index),
        }
    }

    pub fn get(&self, class: &Class) -> Option<i64> {
        match self.owner {
            Owner::Class(ref stat) => stat.get(class),
            Owner::Weapon(index, stat) => stat.get(class.weapons.get(index)?),
        }
    }

    /// Keeps within the limits, and leaves the class sound if it was.
    pub fn set(&self, class: &mut Class, value: i64) {
        match self.owner {
            Owner::Class(ref stat) => stat.set(class, value),
            Owner::Weapon(index, stat) => {
                class.weapons.get_mut(index).into_iter().for_each(|it| stat.set(it, value));
            }
        }
        if class.can_leak() {
            class.crew.minimum = class.crew.minimum.max(1);
        }
    }
}
