//! Reading amounts such as `2d6 + armor`, and comparisons of two.

use ironwake_rules::{
    DiceExpr,
    models::system::{Amount, Comparison, Operator, Relation, System},
    wording::MINUS,
};

use super::names::{Names, is_dice, is_in_a_name};
use crate::document::Value;

/// In characters. That also bounds the depth of its parentheses.
const MAX_LENGTH: usize = 80;
/// Operators in one amount.
const MAX_OPERATORS: usize = 8;
const HOW: &str =
    "write a number, dice, a name or a sum of them, such as 3, \"2d6 + armor\" or \"damage / 2\"";

/// The longer signs first.
const RELATIONS: [(&str, Relation); 8] = [
    ("<=", Relation::AtMost),
    (">=", Relation::AtLeast),
    ("==", Relation::Equal),
    ("≤", Relation::AtMost),
    ("≥", Relation::AtLeast),
    ("<", Relation::Under),
    (">", Relation::Over),
    ("=", Relation::Equal),
];

/// Notes an error at `value`.
pub(super) fn or_refuse<T>(value: Value, result: Result<T, String>) -> Option<T> {
    result.map_or_else(|cause| value.refuse(cause), Some)
}

impl Names {
    pub(super) fn read_amount(&self, value: Value) -> Option<Amount> {
        match value.as_str() {
            Some(text) => or_refuse(value, self.amount(text)),
            None if value.as_integer().is_none() => {
                value.must_be("a number, or an amount in quotes")
            }
            None => value.number(-System::MAX_NUMBER..=System::MAX_NUMBER).map(Amount::Number),
        }
    }

    /// One that a class's stats alone decide. `at` is blamed if it is not.
    pub(super) fn read_fixed(&self, amount: Option<Amount>, at: Value) -> Option<Amount> {
        let cause =
            || format!("`{}` can be made only of numbers, stats and a pool's `.full`", at.key());
        Some(amount?).filter(Amount::is_fixed).or_else(|| at.refuse(cause()))
    }

    pub(super) fn read_comparison(&self, value: Value) -> Option<Comparison> {
        let text = value.as_str().unwrap_or_default();
        if text.split_whitespace().any(|word| ["and", "or", "&&", "||"].contains(&word)) {
            return value.must_be("one comparison; for both of two, put the second in a `then`, and for either, in an `else`");
        }
        let split = |&(sign, relation)| Some((text.split_once::<&str>(sign)?, relation));
        let Some(((left, right), relation)) = RELATIONS.iter().find_map(split) else {
            return value.must_be(
                "two amounts with <, <=, =, >= or > between them, such as \"d20 + armor >= 15\"",
            );
        };
        let [left, right] = [left, right].map(|it| or_refuse(value, self.amount(it)));
        Some(Comparison { sides: [left?, right?], relation })
    }

    pub(super) fn amount(&self, text: &str) -> Result<Amount, String> {
        if text.chars().count() > MAX_LENGTH {
            return Err(format!("an amount is over the limit of {MAX_LENGTH} characters"));
        }
        match text.parse::<DiceExpr>() {
            Ok(dice) if dice.count() > 0 => return Ok(Amount::Dice(dice)),
            Err(error @ ironwake_rules::DiceError::Ambiguous { .. }) => {
                return Err(error.to_string());
            }
            _ => {}
        }
        let mut reader = Reader { names: self, whole: text.trim(), rest: text, operators: 0 };
        let sum = reader.sum()?;
        if reader.rest.trim().is_empty() { Ok(sum) } else { Err(reader.puzzled()) }
    }
}

struct Reader<'a> {
    names: &'a Names,
    whole: &'a str,
    rest: &'a str,
    operators: usize,
}

impl Reader<'_> {
    fn puzzled(&self) -> String {
        format!("`{}` is not an amount; {HOW}", self.whole)
    }

    fn take(&mut self, any_of: &[char]) -> bool {
        let rest = self.rest.trim_start().strip_prefix(any_of);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn pair(&mut self, operator: Operator, pair: [Amount; 2]) -> Result<Amount, String> {
        self.operators += 1;
        if self.operators > MAX_OPERATORS {
            return Err(format!("an amount is over the limit of {MAX_OPERATORS} signs"));
        }
        Ok(Amount::Pair(operator, pair.into()))
    }

    fn sum(&mut self) -> Result<Amount, String> {
        let mut sum = match self.take(&MINUS) {
            true => match self.product()? {
                Amount::Number(number) => Amount::Number(-number),
                other => self.pair(Operator::Minus, [Amount::Number(0), other])?,
            },
            false => self.product()?,
        };
        loop {
            let operator = match () {
                () if self.take(&['+']) => Operator::Plus,
                () if self.take(&MINUS) => Operator::Minus,
                () => return Ok(sum),
            };
            let next = self.product()?;
            sum = self.pair(operator, [sum, next])?;
        }
    }

    fn product(&mut self) -> Result<Amount, String> {
        let mut product = self.operand()?;
        loop {
            let operator = match () {
                () if self.take(&['×', '*', 'x', 'X']) => Operator::Times,
                () if self.take(&['/', '÷']) => Operator::Over,
                () => return Ok(product),
            };
            let next = self.operand()?;
            product = self.pair(operator, [product, next])?;
        }
    }

    fn operand(&mut self) -> Result<Amount, String> {
        if self.take(&['(']) {
            let inner = self.sum()?;
            return if self.take(&[')']) { Ok(inner) } else { Err(self.puzzled()) };
        }
        let text = self.rest.trim_start();
        let is_name = text.starts_with(char::is_alphabetic) && !is_dice(text);
        self.rest = text.trim_start_matches(|it: char| match is_name {
            true => is_in_a_name(it) || it == '.',
            false => it.is_ascii_digit() || matches!(it, 'd' | 'D' | '%'),
        });
        let word = &text[..text.len() - self.rest.len()];
        if is_name {
            return self.names.quantity(word).map(Amount::Of);
        }
        match word.parse::<DiceExpr>() {
            Ok(dice) if dice.count() > 0 => Ok(Amount::Dice(dice)),
            Ok(number) if i64::from(number.bonus()) <= System::MAX_NUMBER => {
                Ok(Amount::Number(number.bonus().into()))
            }
            Ok(_) => Err(format!("a number is at most {}", System::MAX_NUMBER)),
            Err(ironwake_rules::DiceError::Malformed) => Err(self.puzzled()),
            Err(error) => Err(error.to_string()),
        }
    }
}
