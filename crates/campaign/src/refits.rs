//! The improvements that a port can make to a ship. Each changes that ship's own copy of its class.

use ironwake_rules::{Class, Defense, Kind};
use serde::{Deserialize, Serialize};

/// What each adds to its ship's stay in dock. It cannot be rushed.
pub const REFIT_DAYS: u32 = 2;
/// A refit costs this many coins for each point that it adds to the ship's worth.
pub(crate) const COINS_A_POINT: u64 = 3;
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
    pub(crate) fn percent(self) -> u32 {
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
