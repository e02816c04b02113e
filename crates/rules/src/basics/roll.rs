//! A die rolled on a stat.

use serde::{Deserialize, Serialize};

use super::quantities::Hindrance;

/// The roll succeeds on `needs` or less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    pub needs: u32,
    pub sides: u32,
}

impl Odds {
    /// The die plus the Hindrance must be at or under the stat.
    pub fn on(sides: u32, stat: u32, hindrance: Hindrance) -> Self {
        Self { needs: stat.saturating_add_signed(-hindrance.0).min(sides), sides }
    }

    pub fn unhindered(sides: u32, stat: u32) -> Self {
        Self::on(sides, stat, Hindrance(0))
    }

    /// The highest face fails whatever the stat.
    pub fn never_certain(self) -> Self {
        Self { needs: self.needs.min(self.sides - 1), ..self }
    }

    /// That either of two such rolls succeeds.
    pub fn twice(self) -> Self {
        // Odds too fine to square are rounded first.
        let grain = self.sides.div_ceil(u16::MAX.into());
        let (sides, fails) = (self.sides / grain, (self.sides - self.needs) / grain);
        Self { needs: sides * sides - fails * fails, sides: sides * sides }
    }

    /// Rounded to the nearest.
    pub fn percent(self) -> u32 {
        let [needs, sides] = [self.needs, self.sides].map(u64::from);
        ((200 * needs + sides) / (2 * sides)) as u32
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub odds: Odds,
    pub face: u32,
}

impl Roll {
    pub fn passed(self) -> bool {
        self.face <= self.odds.needs
    }
}
