//! Dice notation, such as `3d10+2`.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// So many dice of so many sides, plus a number. A plain number has no dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct DiceExpr {
    count: u32,
    sides: u32,
    bonus: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiceError {
    #[error("write damage as a whole number or as dice, such as 12, d6 or 3d10+2")]
    Malformed,
    #[error("roll from 1 to {} dice", DiceExpr::MAX_COUNT)]
    Count,
    #[error("a die has from 1 to {} sides", DiceExpr::MAX_SIDES)]
    Sides,
    #[error("a fixed amount of damage is at most {}", DiceExpr::MAX_BONUS)]
    Bonus,
}

impl DiceExpr {
    pub const MAX_COUNT: u32 = 1000;
    pub const MAX_SIDES: u32 = 1000;
    pub const MAX_BONUS: u32 = 1_000_000_000;

    pub fn new(count: u32, sides: u32, bonus: i32) -> Result<Self, DiceError> {
        if !(1..=Self::MAX_COUNT).contains(&count) {
            Err(DiceError::Count)
        } else if !(1..=Self::MAX_SIDES).contains(&sides) {
            Err(DiceError::Sides)
        } else if bonus.unsigned_abs() > Self::MAX_BONUS {
            Err(DiceError::Bonus)
        } else {
            Ok(Self { count, sides, bonus })
        }
    }

    pub fn fixed(amount: u32) -> Result<Self, DiceError> {
        if amount > Self::MAX_BONUS {
            return Err(DiceError::Bonus);
        }
        Ok(Self { count: 0, sides: 0, bonus: amount.cast_signed() })
    }

    /// For the rules' own dice, which are within the limits.
    pub(crate) const fn of(count: u32, sides: u32, bonus: i32) -> Self {
        Self { count, sides, bonus }
    }

    pub fn count(self) -> u32 {
        self.count
    }

    pub fn sides(self) -> u32 {
        self.sides
    }

    pub fn bonus(self) -> i32 {
        self.bonus
    }

    pub fn max(self) -> u32 {
        (self.count * self.sides).saturating_add_signed(self.bonus)
    }

    /// Doubled, so that it is a whole number.
    pub fn twice_mean(self) -> u32 {
        (self.count * (self.sides + 1)).saturating_add_signed(2 * self.bonus)
    }

    /// How often it beats a threshold, taking its spread to be a triangle.
    pub fn percent_above(self, threshold: u32) -> u64 {
        let (least, most) = (i64::from(self.count) + i64::from(self.bonus), i64::from(self.max()));
        let (span, above) = (most - least + 1, most - i64::from(threshold));
        let percent = match above {
            ..=0 => 0,
            _ if above >= span => 100,
            _ if self.count == 1 => 100 * above / span,
            _ if 2 * above <= span => 200 * above * above / (span * span),
            _ => 100 - 200 * (span - above) * (span - above) / (span * span),
        };
        percent.max(i64::from(above > 0)).cast_unsigned()
    }
}

impl FromStr for DiceExpr {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        let Some((count, rest)) = text.split_once(['d', 'D']) else {
            return Self::fixed(number(text)?);
        };
        let count = if count.trim().is_empty() { 1 } else { number(count)? };
        // Word processors turn a typed hyphen into a minus sign or a dash.
        let (sides, sign, bonus) = match (rest.split_once('+'), rest.split_once(['-', '−', '–']))
        {
            (Some((sides, bonus)), _) => (sides, 1, bonus),
            (None, Some((sides, bonus))) => (sides, -1, bonus),
            (None, None) => (rest, 1, "0"),
        };
        let bonus = i32::try_from(number(bonus)?).map_err(|_| DiceError::Bonus)?;
        Self::new(count, number(sides)?, sign * bonus)
    }
}

/// Saturates, so that a huge number is refused for its size and not for its spelling.
fn number(text: &str) -> Result<u32, DiceError> {
    let digits = text.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(DiceError::Malformed);
    }
    Ok(digits.parse().unwrap_or(u32::MAX))
}

impl fmt::Display for DiceExpr {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self { count: 0, bonus, .. } => write!(f, "{bonus}"),
            Self { count, sides, bonus: 0 } => write!(f, "{count}d{sides}"),
            Self { count, sides, bonus } => write!(f, "{count}d{sides}{bonus:+}"),
        }
    }
}

impl TryFrom<String> for DiceExpr {
    type Error = DiceError;

    fn try_from(text: String) -> Result<Self, DiceError> {
        text.parse()
    }
}

impl From<DiceExpr> for String {
    fn from(dice: DiceExpr) -> Self {
        dice.to_string()
    }
}
