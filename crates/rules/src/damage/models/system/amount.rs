//! A number as a rulebook gives it, such as `2d6 + armor` or `damage / 2`.

use serde::{Deserialize, Serialize};

use crate::basics::DiceExpr;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Amount {
    Number(i64),
    Dice(DiceExpr),
    Of(Quantity),
    Pair(Operator, Box<[Amount; 2]>),
}

/// Each index is into its own list in the system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Quantity {
    /// What is left of the hit that is landing.
    Damage,
    Strength,
    Size,
    /// Those that are not out of action.
    Weapons,
    Stat(usize),
    Left(usize),
    Lost(usize),
    Steps(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum Operator {
    #[strum(to_string = "+")]
    Plus,
    #[strum(to_string = "−")]
    Minus,
    #[strum(to_string = "×")]
    Times,
    /// It rounds down, and anything over 0 is 0.
    #[strum(to_string = "/")]
    Over,
}

/// One of an amount's parts that is not a plain number.
#[derive(Clone, Copy)]
pub enum Operand {
    Dice(DiceExpr),
    Of(Quantity),
}

impl Amount {
    pub const ONE: Self = Self::Number(1);

    /// It asks for each operand once, from left to right.
    pub fn value(&self, operand: &mut impl FnMut(Operand) -> i64) -> i64 {
        match self {
            Self::Number(number) => *number,
            Self::Dice(dice) => operand(Operand::Dice(*dice)),
            Self::Of(quantity) => operand(Operand::Of(*quantity)),
            Self::Pair(operator, pair) => {
                let (left, right) = (pair[0].value(operand), pair[1].value(operand));
                match operator {
                    Operator::Plus => left.saturating_add(right),
                    Operator::Minus => left.saturating_sub(right),
                    Operator::Times => left.saturating_mul(right),
                    Operator::Over => left.checked_div_euclid(right).unwrap_or(0),
                }
            }
        }
    }

    pub fn any(&self, is_it: impl Fn(Operand) -> bool) -> bool {
        let mut found = false;
        self.value(&mut |operand| {
            found |= is_it(operand);
            0
        });
        found
    }

    pub fn has_dice(&self) -> bool {
        self.any(|it| matches!(it, Operand::Dice(_)))
    }

    /// Whether a class's stats alone decide it.
    pub fn is_fixed(&self) -> bool {
        !self.any(|it| !matches!(it, Operand::Of(Quantity::Stat(_))))
    }

    /// Its dice, if they are all in one place.
    pub(super) fn only_dice(&self) -> Option<DiceExpr> {
        let (mut last, mut count) = (None, 0);
        self.value(&mut |operand| {
            if let Operand::Dice(dice) = operand {
                (last, count) = (Some(dice), count + 1);
            }
            0
        });
        last.filter(|_| count == 1)
    }
}

/// Such as `d20 + engineer >= 15`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comparison {
    pub sides: [Amount; 2],
    pub relation: Relation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum Relation {
    #[strum(to_string = "is under")]
    Under,
    #[strum(to_string = "is at most")]
    AtMost,
    #[strum(to_string = "is")]
    Equal,
    #[strum(to_string = "is at least")]
    AtLeast,
    #[strum(to_string = "is over")]
    Over,
}

impl Relation {
    pub(super) fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::Under => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::AtLeast => left >= right,
            Self::Over => left > right,
        }
    }
}
