//! Dice to be rolled and added up, such as `3d10+2` or `2d6+1d4×10`.

use std::fmt;

use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use super::{
    roll::Odds,
    wording::{joined, signed},
};

/// A sum of terms and a number. A plain number has no terms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct DiceExpr {
    /// Those in use come first. The rest have no dice.
    terms: [Term; Self::MAX_TERMS],
    bonus: i32,
}

/// So many dice of so many sides, whose total counts so many times.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Term {
    count: u16,
    sides: u16,
    times: i16,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiceError {
    #[error("write a whole number or dice, such as 12, d6, 3d10+2, 2d6+1d4 or 4d6×10")]
    Malformed,
    #[error("`{written}` could mean {one} or {other}; write the one that you mean")]
    Ambiguous { written: String, one: String, other: String },
    #[error("roll from 1 to {} dice", DiceExpr::MAX_COUNT)]
    Count,
    #[error("a die has from 1 to {} sides", DiceExpr::MAX_SIDES)]
    Sides,
    #[error("a fixed amount is at most {}", DiceExpr::MAX_BONUS)]
    Bonus,
    #[error("add up at most {} kinds of dice", DiceExpr::MAX_TERMS)]
    Terms,
    #[error("multiply dice by a whole number from 1 to {}", DiceExpr::MAX_TIMES)]
    Multiplier,
}

/// Dice as they fell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throw {
    pub dice: DiceExpr,
    pub faces: SmallVec<[u32; 6]>,
    pub total: i32,
}

impl DiceExpr {
    pub const MAX_COUNT: u32 = 1000;
    pub const MAX_SIDES: u32 = 1000;
    pub const MAX_BONUS: u32 = 1_000_000_000;
    pub const MAX_TERMS: usize = 6;
    pub const MAX_TIMES: u32 = 1000;
    /// The widest spread of totals that [`DiceExpr::outcomes`] lists.
    pub const MAX_SPREAD: u32 = 1000;

    pub fn new(count: u32, sides: u32, bonus: i32) -> Result<Self, DiceError> {
        Self::default().plus_dice(count.into(), sides.into(), 1)?.plus(bonus.into())
    }

    pub fn fixed(amount: u32) -> Result<Self, DiceError> {
        Self::default().plus(amount.into())
    }

    /// For the rules' own dice, which are within the limits.
    pub(crate) const fn of(count: u32, sides: u32, bonus: i32) -> Self {
        let mut terms = [Term { count: 0, sides: 0, times: 0 }; Self::MAX_TERMS];
        if count > 0 {
            terms[0] = Term { count: count as u16, sides: sides as u16, times: 1 };
        }
        Self { terms, bonus }
    }

    pub fn plus(self, amount: i64) -> Result<Self, DiceError> {
        let bonus = i32::try_from(amount.saturating_add(self.bonus.into())).ok();
        let bonus = bonus.filter(|bonus| bonus.unsigned_abs() <= Self::MAX_BONUS);
        Ok(Self { bonus: bonus.ok_or(DiceError::Bonus)?, ..self })
    }

    /// Dice like those just before them join their term, so that the faces stay in order.
    fn plus_dice(mut self, count: i64, sides: i64, times: i64) -> Result<Self, DiceError> {
        let within = |number: i64, most: u32| (1..=most.into()).contains(&number);
        if !within(count, Self::MAX_COUNT - self.count()) {
            return Err(DiceError::Count);
        } else if !within(sides, Self::MAX_SIDES) {
            return Err(DiceError::Sides);
        } else if !within(times.abs(), Self::MAX_TIMES) {
            return Err(DiceError::Multiplier);
        }
        let new = Term { count: count as u16, sides: sides as u16, times: times as i16 };
        let used = self.terms().count();
        match self.terms[..used].last_mut() {
            Some(last) if (last.sides, last.times) == (new.sides, new.times) => {
                last.count += new.count;
            }
            _ => *self.terms.get_mut(used).ok_or(DiceError::Terms)? = new,
        }
        Ok(self)
    }

    /// With `other` added so many times.
    pub(super) fn plus_times(self, other: Self, times: i64) -> Result<Self, DiceError> {
        let add = |sum: Self, term: Term| {
            sum.plus_dice(term.count.into(), term.sides.into(), times * i64::from(term.times))
        };
        other.terms().try_fold(self, add)?.plus(times * i64::from(other.bonus))
    }

    /// With other dice in its first term.
    pub fn led_by(self, count: u32, sides: u32) -> Result<Self, DiceError> {
        let mut terms = self.terms();
        let times = terms.next().map_or(1, |first| first.times.into());
        let first = Self::default().plus_dice(count.into(), sides.into(), times)?;
        let add =
            |sum: Self, it: Term| sum.plus_dice(it.count.into(), it.sides.into(), it.times.into());
        terms.try_fold(first, add)?.plus(self.bonus.into())
    }

    /// The count and the sides of its first term.
    pub fn lead(self) -> Option<[u32; 2]> {
        self.terms().next().map(|term| [term.count.into(), term.sides.into()])
    }

    /// Its sides, if it is one die and nothing more.
    pub fn plain_die(self) -> Option<u32> {
        let sides = self.terms[0].sides.into();
        (self == Self::of(1, sides, 0)).then_some(sides)
    }

    /// With so much off each die that adds to it.
    pub(crate) fn lightened(self, by: u32) -> Self {
        let dice: i64 =
            self.terms().map(|it| i64::from(it.count) * i64::from(it.times.max(0))).sum();
        let bonus = i64::from(self.bonus) - dice * i64::from(by);
        Self { bonus: bonus.max(-i64::from(Self::MAX_BONUS)) as i32, ..self }
    }

    fn terms(self) -> impl Iterator<Item = Term> {
        self.terms.into_iter().take_while(|term| term.count > 0)
    }

    /// The limits keep every total within an `i32`.
    fn sum(self, of: impl Fn(i32, i32) -> i32) -> i32 {
        self.terms().map(|it| i32::from(it.count) * of(it.sides.into(), it.times.into())).sum()
    }

    /// How many dice are rolled.
    pub fn count(self) -> u32 {
        self.sum(|_, _| 1).cast_unsigned()
    }

    pub fn bonus(self) -> i32 {
        self.bonus
    }

    pub fn least(self) -> i32 {
        self.bonus + self.sum(|sides, times| times.min(times * sides))
    }

    pub fn most(self) -> i32 {
        self.bonus + self.sum(|sides, times| times.max(times * sides))
    }

    /// As damage, which is never below 0.
    pub fn max(self) -> u32 {
        self.most().max(0).cast_unsigned()
    }

    /// As damage, and doubled so that it is a whole number.
    pub fn twice_mean(self) -> u32 {
        let twice =
            i64::from(self.sum(|sides, times| times * (sides + 1))) + 2 * i64::from(self.bonus);
        twice.max(0) as u32
    }

    /// Times twelve, so that it is a whole number.
    pub(crate) fn twelve_variances(self) -> u64 {
        let of = |it: Term| {
            u64::from(it.count)
                * (u64::from(it.sides).pow(2) - 1)
                * u64::from(it.times.unsigned_abs()).pow(2)
        };
        self.terms().map(of).sum()
    }

    /// Takes each face from `roll`, which is given the die's sides.
    pub fn throw(self, mut roll: impl FnMut(u32) -> u32) -> Throw {
        let mut throw = Throw { dice: self, faces: SmallVec::new(), total: self.bonus };
        for term in self.terms() {
            for _ in 0..term.count {
                let face = roll(term.sides.into());
                throw.faces.push(face);
                throw.total += face.cast_signed() * i32::from(term.times);
            }
        }
        throw
    }

    /// How many ways its dice can fall. `None` if they are too many, or too far spread, to list.
    pub fn ways(self) -> Option<u32> {
        let ways = |ways: u32, it: Term| {
            ways.checked_mul(u32::from(it.sides).checked_pow(it.count.into())?)
        };
        self.terms()
            .try_fold(1, ways)
            .filter(|_| self.most().abs_diff(self.least()) <= Self::MAX_SPREAD)
    }

    /// Each total that it can show, with its ways. It is empty where `ways` is `None`.
    pub fn outcomes(self) -> impl Iterator<Item = (i32, u32)> {
        let mut ways: SmallVec<[u32; 24]> = SmallVec::new();
        if let Some(sides) = self.plain_die() {
            ways = smallvec![1; sides as usize];
        } else if self.ways().is_some() {
            ways.push(1);
            for term in self.terms().flat_map(|term| std::iter::repeat_n(term, term.count.into())) {
                // A die is the same upside down, so its sign moves only the least total.
                let step = usize::from(term.times.unsigned_abs());
                let (before, reach) = (ways.clone(), step * usize::from(term.sides));
                ways.resize(before.len() + reach - step, 0);
                for total in step..ways.len() {
                    let passed = total.checked_sub(reach).map_or(0, |it| before[it]);
                    ways[total] += ways[total - step] - passed;
                }
            }
        }
        (self.least()..).zip(ways).filter(|&(_, ways)| ways > 0)
    }

    /// The exact odds of a total that `passes`, for dice that have `ways`.
    pub fn odds_of(self, passes: impl Fn(i32) -> bool) -> Odds {
        let needs = self.outcomes().filter(|&(total, _)| passes(total)).map(|it| it.1).sum();
        Odds { needs, sides: self.ways().unwrap_or(1) }
    }

    pub fn odds_at_most(self, most: i32) -> Odds {
        self.odds_of(|total| total <= most)
    }

    /// The AI's guess at how often it beats a threshold, taking its spread to be a triangle.
    pub fn percent_above(self, threshold: u32) -> u64 {
        let (least, most) = (i128::from(self.least()), i128::from(self.max()));
        let (span, above) = (most - least + 1, most - i128::from(threshold));
        let percent = match above {
            ..=0 => 0,
            _ if above >= span => 100,
            _ if self.count() == 1 => 100 * above / span,
            _ if 2 * above <= span => 200 * above * above / (span * span),
            _ => 100 - 200 * (span - above) * (span - above) / (span * span),
        };
        percent.max((above > 0).into()) as u64
    }
}

/// `{:#}` leaves out a count of 1, as in "d12".
impl fmt::Display for DiceExpr {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, Term { count, sides, times }) in self.terms().enumerate() {
            f.write_str(match times {
                ..0 => "-",
                _ if index > 0 => "+",
                _ => "",
            })?;
            if count > 1 || !f.alternate() {
                write!(f, "{count}")?;
            }
            write!(f, "d{sides}")?;
            if times.abs() > 1 {
                write!(f, "×{}", times.abs())?;
            }
        }
        match (self.count(), self.bonus) {
            (0, bonus) => write!(f, "{bonus}"),
            (_, 0) => Ok(()),
            (_, bonus) => write!(f, "{bonus:+}"),
        }
    }
}

/// "d12: 7", or "2d6+1: 3, 4, making 8".
impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (dice, faces, total) = (self.dice, joined(&self.faces, ", "), signed(self.total));
        match dice.plain_die() {
            Some(_) => write!(f, "{dice:#}: {faces}"),
            None if self.faces.is_empty() => write!(f, "a fixed {total}"),
            None => write!(f, "{dice:#}: {faces}, making {total}"),
        }
    }
}

impl From<DiceExpr> for String {
    fn from(dice: DiceExpr) -> Self {
        dice.to_string()
    }
}
