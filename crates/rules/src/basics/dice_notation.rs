//! Reading dice as stat blocks print them: `2d6+1d4`, `4d6×10`, `d%`, `16 (3d10)`.

use std::str::FromStr;

use super::{
    dice_expr::{DiceError, DiceExpr},
    wording::MINUS,
};

const MAX_LENGTH: usize = 200;
const TIMES: [char; 4] = ['×', 'x', 'X', '*'];

impl FromStr for DiceExpr {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        let text = text.trim();
        // That also bounds the depth of its parentheses.
        if text.len() > MAX_LENGTH {
            return Err(DiceError::Malformed);
        }
        if let Some((average, dice)) = printed_average(text) {
            return with_average(text, average, whole(dice, text)?);
        }
        refuse_a_range(text)?;
        let dice = whole(text, text)?;
        if dice.count() == 0 && dice.bonus() < 0 { Err(DiceError::Malformed) } else { Ok(dice) }
    }
}

impl TryFrom<String> for DiceExpr {
    type Error = DiceError;

    fn try_from(text: String) -> Result<Self, DiceError> {
        text.parse()
    }
}

fn ambiguous(written: &str, one: impl Into<String>, other: impl Into<String>) -> DiceError {
    DiceError::Ambiguous { written: written.into(), one: one.into(), other: other.into() }
}

/// The whole part of the average, and the dice, of `16 (3d10)` or `3d10 (16.5)`.
fn printed_average(text: &str) -> Option<(u32, &str)> {
    let average = |text: &str| {
        let text = text.trim();
        text.strip_suffix(".5").unwrap_or(text).parse().ok()
    };
    let open = text.strip_suffix(')')?;
    let before = open.split_once('(').and_then(|(it, dice)| Some((average(it)?, dice)));
    let ends_a_term = |it: char| it.is_ascii_digit() || matches!(it, '%' | ')');
    let after = open.rsplit_once('(').filter(|(dice, _)| dice.trim_end().ends_with(ends_a_term));
    before.or(after.and_then(|(dice, it)| Some((average(it)?, dice))))
}

/// A number beside the dice that is not their average may be meant to multiply them.
fn with_average(written: &str, average: u32, dice: DiceExpr) -> Result<DiceExpr, DiceError> {
    let twice = dice.twice_mean();
    if (twice / 2..=twice.div_ceil(2)).contains(&average) {
        return Ok(dice);
    }
    let alone = format!("{dice}, whose average is {} and not {average},", twice / 2);
    Err(ambiguous(written, alone, format!("({dice})×{average}")))
}

/// Older books print `2-12` for 2d6.
fn refuse_a_range(text: &str) -> Result<(), DiceError> {
    let ends =
        text.split_once(MINUS).map(|(from, to)| [from, to].map(|it| it.trim().parse::<u32>()));
    let Some([Ok(from), Ok(to)]) = ends else { return Ok(()) };
    let Some(span) = to.checked_sub(from).and_then(|span| span.checked_add(1)) else {
        return Err(DiceError::Malformed);
    };
    let flat = DiceExpr::new(1, span, 0)?.plus(i64::from(from) - 1)?;
    let other = match to.checked_div(from) {
        Some(sides) if from > 1 && to % from == 0 => format!("{from}d{sides}"),
        _ => "a subtraction".into(),
    };
    Err(ambiguous(text, flat.to_string(), other))
}

fn whole(text: &str, written: &str) -> Result<DiceExpr, DiceError> {
    let mut reader = Reader { rest: text, written };
    let sum = reader.sum()?;
    if reader.rest.trim().is_empty() { Ok(sum) } else { Err(DiceError::Malformed) }
}

struct Reader<'a> {
    rest: &'a str,
    written: &'a str,
}

impl Reader<'_> {
    fn take(&mut self, any_of: &[char]) -> bool {
        let rest = self.rest.trim_start().strip_prefix(any_of);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    /// Saturates, so that a huge number is refused for its size and not for its spelling.
    fn number(&mut self) -> Option<u32> {
        let text = self.rest.trim_start();
        self.rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
        let digits = &text[..text.len() - self.rest.len()];
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX))
    }

    /// `+`, `-`, or the `+-` of a program that printed a negative bonus.
    fn sign(&mut self) -> Option<i64> {
        let is_plus = self.take(&['+']);
        if self.take(&MINUS) { Some(-1) } else { is_plus.then_some(1) }
    }

    fn sum(&mut self) -> Result<DiceExpr, DiceError> {
        let (mut sum, mut sign) = (DiceExpr::default(), self.sign().or(Some(1)));
        while let Some(times) = sign {
            sum = sum.plus_times(self.product()?, times)?;
            sign = self.sign();
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<DiceExpr, DiceError> {
        let mut product = self.factor()?;
        while self.take(&TIMES) {
            let (dice, times) = match self.factor()? {
                number if number.count() == 0 => (product, number),
                dice if product.count() == 0 => (dice, product),
                _ => return Err(DiceError::Multiplier),
            };
            product = DiceExpr::default().plus_times(dice, times.bonus().into())?;
        }
        Ok(product)
    }

    fn factor(&mut self) -> Result<DiceExpr, DiceError> {
        if self.take(&['(']) {
            let sum = self.sum()?;
            return if self.take(&[')']) { Ok(sum) } else { Err(DiceError::Malformed) };
        }
        let count = self.number();
        if !self.take(&['d', 'D']) {
            return DiceExpr::fixed(count.ok_or(DiceError::Malformed)?);
        }
        let is_percentile = self.take(&['%']);
        match (count, if is_percentile { Some(100) } else { self.number() }) {
            (_, Some(sides)) => DiceExpr::new(count.unwrap_or(1), sides, 0),
            // A game with one kind of die leaves its sides out.
            (Some(count), None)
                if !self
                    .rest
                    .starts_with(|it: char| it.is_alphabetic() && !TIMES.contains(&it)) =>
            {
                Err(ambiguous(self.written, format!("{count}d6"), format!("{count}d10")))
            }
            _ => Err(DiceError::Malformed),
        }
    }
}
