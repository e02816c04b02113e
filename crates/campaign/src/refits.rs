//! The improvements that a port can make to a ship. Each changes that ship's own copy of its class.

use std::sync::Arc;

use ironwake_content::{class_flaws, limits};
use ironwake_rules::{Class, Defense, HouseRules, Kind, Points};
use serde::{Deserialize, Serialize};

use crate::vessel::Vessel;

/// What each adds to its ship's stay in dock. It cannot be rushed.
pub const REFIT_DAYS: u32 = 2;
/// A refit costs this many coins for each point that it adds to the ship's worth.
const COINS_A_POINT: u64 = 2;
/// In orbit, so much speed is one more hex of burn.
const SPEED_A_BURN: u32 = 3;
const HELM_MNV: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refit {
    Rangefinders,
    LongBarrels,
    ArmorPlate,
    Speed,
    Helm,
}

impl Refit {
    pub const ALL: [Self; 5] =
        [Self::Rangefinders, Self::LongBarrels, Self::ArmorPlate, Self::Speed, Self::Helm];

    pub fn name(self) -> &'static str {
        match self {
            Self::Rangefinders => "Rangefinders",
            Self::LongBarrels => "Long barrels",
            Self::ArmorPlate => "Armor plate",
            Self::Speed => "A turn of speed",
            Self::Helm => "A quick helm",
        }
    }

    pub fn gain(self, in_orbit: bool) -> String {
        match self {
            Self::Rangefinders => "It hits ships more often: MBL +1".into(),
            Self::LongBarrels => "Its short and long ranges are a hex longer".into(),
            Self::ArmorPlate => "Guns hit it less often: Armor defense +1".into(),
            Self::Speed if in_orbit => format!("It burns a hex farther: speed +{SPEED_A_BURN}"),
            Self::Speed => "It moves a hex farther: speed +1".into(),
            Self::Helm => format!("It evades and dodges better: MNV +{HELM_MNV}"),
        }
    }

    /// What it adds to a ship's points.
    fn percent(self) -> u32 {
        match self {
            Self::Rangefinders | Self::LongBarrels | Self::ArmorPlate => 12,
            Self::Speed => 8,
            Self::Helm => 5,
        }
    }

    pub(crate) fn applied_to(self, mut class: Class) -> Class {
        match self {
            Self::Rangefinders => class.mbl += 1,
            Self::LongBarrels => {
                for weapon in class.weapons.iter_mut().filter(|weapon| !weapon.melee) {
                    weapon.short_range += 1;
                    weapon.long_range += 1;
                }
            }
            Self::ArmorPlate => class.defenses[Defense::Armor] += 1,
            Self::Speed if class.kind == Kind::Spaceship => class.speed += SPEED_A_BURN,
            Self::Speed => class.speed += 1,
            Self::Helm => class.mnv += HELM_MNV,
        }
        class
    }
}

impl Vessel {
    /// Whether it has not had this refit, would gain by it, and would still be a legal ship.
    pub fn can_have(&self, refit: Refit) -> bool {
        let class = &*self.class;
        let gains = match refit {
            Refit::Rangefinders => class.is_armed(),
            Refit::LongBarrels => class.weapons.iter().any(|weapon| !weapon.melee),
            Refit::ArmorPlate => true,
            Refit::Speed | Refit::Helm => class.speed > 0,
        };
        gains
            && !self.refits.contains(&refit)
            && class_flaws(&refit.applied_to(class.clone())).is_empty()
    }

    pub fn refit_price(&self, refit: Refit) -> u64 {
        COINS_A_POINT * u64::from(self.points_from(refit).0)
    }

    fn points_from(&self, refit: Refit) -> Points {
        Points((self.points.0 * refit.percent()).div_ceil(100))
    }

    pub(crate) fn fit(&mut self, refit: Refit) {
        self.points = (self.points + self.points_from(refit)).min(Points(limits::SHIP_POINTS));
        self.class = Arc::new(refit.applied_to(Class::clone(&self.class)));
        self.harm.model.refit(&self.class.info(&HouseRules::STANDARD));
        self.refits.push(refit);
    }

    /// Whether its class is `built`, but for its refits.
    pub(crate) fn was_built_as(&self, built: &Class) -> bool {
        self.refits.len() <= Refit::ALL.len()
            && *self.class == self.refits.iter().fold(built.clone(), |it, by| by.applied_to(it))
    }
}
