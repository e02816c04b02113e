//! The numbers of the rulebook, each with a type of its own.

use bevy_ecs::prelude::Component;
use derive_more::{Add, AddAssign, Display, Sum};
use enum_map::Enum;
use serde::{Deserialize, Serialize};

macro_rules! quantity {
    ($(#[$doc:meta])* $name:ident($inner:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Add, AddAssign, Sum, Display, Serialize, Deserialize)]
        pub struct $name(pub $inner);
    };
}

quantity!(
    /// Points of damage. Wide enough that no run of legal hits overflows it.
    Damage(u64)
);
quantity!(
    /// Added to a die that has to come in at or under a stat. Negative helps.
    Hindrance(i32)
);
quantity!(
    /// What a ship or an objective is worth.
    Points(u32)
);
quantity!(
    /// A round's number. The first is 1.
    Round(u32)
);
quantity!(
    /// Water aboard, in leak-minutes.
    Water(u32)
);

quantity!(
    /// A part of the harm that stops an undamaged ship, in ten-thousandths.
    Share(u32)
);

impl Share {
    pub const WHOLE: Self = Self(10_000);

    /// At most the whole.
    pub fn of(part: u64, whole: u64) -> Self {
        let most = u64::from(Self::WHOLE.0);
        Self((part.saturating_mul(most) / whole.max(1)).min(most) as u32)
    }
}

impl Hindrance {
    /// From a rule set, whose limits keep it small.
    pub fn of(amount: u32) -> Self {
        Self(amount.cast_signed())
    }
}

impl Round {
    pub fn after(self, rounds: u32) -> Self {
        Self(self.0 + rounds)
    }
}

/// A ship's place in its battle's roster. Rules visit ships in this order.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub struct ShipId(pub u16);

impl ShipId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The ids of a roster of `count` ships.
    pub fn all(count: usize) -> impl Iterator<Item = Self> {
        (0..=u16::MAX).take(count).map(Self)
    }
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Enum)]
#[derive(Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    #[default]
    Blue,
    Orange,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Blue, Self::Orange];

    pub fn enemy(self) -> Self {
        match self {
            Self::Blue => Self::Orange,
            Self::Orange => Self::Blue,
        }
    }
}
