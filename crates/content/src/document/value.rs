//! One TOML value, read as a number, a name, a hex, dice, a list or a table.

use std::{
    fmt::Display,
    ops::{Range, RangeInclusive},
};

use ironwake_rules::{DiceError, DiceExpr, Hex};
use toml::{Spanned, de::DeValue};

use super::{
    names::{abridged, same_name},
    source::Source,
};
use crate::{limits, problem::Problem};

#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub(super) source: &'a Source,
    /// Its key, or its list's.
    pub(super) key: &'a str,
    pub(super) node: &'a Spanned<DeValue<'a>>,
}

impl<'a> Value<'a> {
    pub fn key(self) -> &'a str {
        self.key
    }

    pub(crate) fn span(self) -> Range<usize> {
        self.node.span()
    }

    /// Notes an error at this value. The result is always `None`.
    pub fn refuse<T>(self, cause: impl Into<String>) -> Option<T> {
        self.fault(cause);
        None
    }

    /// A problem with this value. It is not noted.
    pub(crate) fn problem(self, cause: impl Into<String>) -> Problem {
        self.source.problem(self.span(), cause)
    }

    pub fn fault(self, cause: impl Into<String>) {
        self.source.note(self.problem(cause));
    }

    pub fn warn(self, cause: impl Into<String>) {
        self.source.note(Problem { is_warning: true, ..self.problem(cause) });
    }

    /// Refuses it for not being `wanted`.
    pub fn must_be<T>(self, wanted: impl Display) -> Option<T> {
        let written = self.source.text().get(self.span()).unwrap_or_default();
        let found = match self.node.get_ref() {
            DeValue::Table(_) => "a table",
            DeValue::Array(_) if written.starts_with("[[") || written.contains('\n') => "a list",
            _ => abridged(written),
        };
        self.refuse(format!("`{}` must be {wanted}, not {found}", abridged(self.key)))
    }

    /// The result of `read`, unless it notes an error.
    pub fn if_faultless<T>(self, read: impl FnOnce() -> Option<T>) -> Option<T> {
        let before = self.source.errors();
        read().filter(|_| self.source.errors() == before)
    }

    /// A key of a table, with no complaint if this is no table.
    pub fn peek(self, key: &str) -> Option<Self> {
        let (key, node) = self.node.get_ref().as_table()?.get_key_value(key)?;
        Some(Self { key: key.get_ref(), node, ..self })
    }

    /// An entry of a list, with no complaint if there is none.
    pub(crate) fn item(self, index: usize) -> Option<Self> {
        Some(Self { node: self.node.get_ref().as_array()?.get(index)?, ..self })
    }

    pub fn as_str(self) -> Option<&'a str> {
        self.node.get_ref().as_str()
    }

    pub fn as_flag(self) -> Option<bool> {
        self.node.get_ref().as_bool()
    }

    pub(crate) fn is_table(self) -> bool {
        self.node.get_ref().is_table()
    }

    pub(crate) fn is_list(self) -> bool {
        self.node.get_ref().is_array()
    }

    pub(crate) fn as_integer(self) -> Option<i64> {
        let integer = self.node.get_ref().as_integer()?;
        i64::from_str_radix(integer.as_str(), integer.radix()).ok()
    }

    pub(crate) fn integer(self) -> Option<i64> {
        self.as_integer().or_else(|| self.must_be("a whole number"))
    }

    pub fn number<T>(self, limits: RangeInclusive<T>) -> Option<T>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let number = self.as_integer().and_then(|number| T::try_from(number).ok());
        number.filter(|number| limits.contains(number)).or_else(|| {
            let is_quoted = self.as_str().is_some_and(|text| text.trim().parse::<i64>().is_ok());
            let how = if is_quoted { " without quotes" } else { "" };
            self.must_be(format_args!(
                "a whole number from {} to {}{how}",
                limits.start(),
                limits.end()
            ))
        })
    }

    pub fn flag(self) -> Option<bool> {
        self.as_flag().or_else(|| self.must_be("true or false"))
    }

    /// A short label.
    pub fn name(self) -> Option<String> {
        self.text(limits::NAME_LENGTH)
    }

    /// Sentences.
    pub fn prose(self) -> Option<String> {
        self.text(limits::PROSE_LENGTH)
    }

    fn text(self, most: usize) -> Option<String> {
        let text = self.as_str().or_else(|| self.must_be("text in quotes"))?;
        if text.chars().count() > most {
            return self.refuse(format!("`{}` is over the limit of {most} characters", self.key));
        }
        Some(text.to_owned())
    }

    /// One of `choices`, by its name in any case.
    pub fn choice<T: Copy + Display>(self, choices: &[T]) -> Option<T> {
        let is_named = |it: &T| self.as_str().is_some_and(|text| same_name(text, &it.to_string()));
        choices.iter().copied().find(is_named).or_else(|| {
            let names: Vec<_> = choices.iter().map(|choice| format!("\"{choice}\"")).collect();
            self.must_be(format_args!("one of {}", names.join(", ")))
        })
    }

    pub fn dice(self) -> Option<DiceExpr> {
        let text = self.as_integer().map(|amount| amount.to_string());
        let dice = text.as_deref().or(self.as_str()).map_or(Err(DiceError::Malformed), str::parse);
        dice.map_or_else(|error| self.refuse(format!("bad `{}`: {error}", self.key)), Some)
    }

    /// Axial coordinates.
    pub fn hex(self) -> Option<Hex> {
        match self.node.get_ref().as_array().and_then(|_| self.list(usize::MAX)).as_deref() {
            Some(&[q, r]) => Self::coordinates(q, r),
            _ => self.must_be("two numbers, [q, r]"),
        }
    }

    pub(crate) fn coordinates(q: Self, r: Self) -> Option<Hex> {
        let [q, r] = [q, r].map(|it| it.number(-limits::COORDINATE..=limits::COORDINATE));
        Some(Hex::new(q?, r?))
    }

    pub fn list(self, most: usize) -> Option<Vec<Self>> {
        let items = self.node.get_ref().as_array().or_else(|| match self.node.get_ref() {
            DeValue::Table(_) => self.refuse(format!(
                "`{0}` must be a list; head each of its tables with double brackets, as [[{0}]]",
                self.key
            )),
            _ => self.must_be("a list in square brackets"),
        })?;
        if items.len() > most {
            return self.refuse(format!("`{}` is over the limit of {most} entries", self.key));
        }
        Some(items.iter().map(|node| Self { node, ..self }).collect())
    }

    /// The values of a table whose keys are the writer's own.
    pub fn entries(self) -> Option<Vec<Self>> {
        let table = self.node.get_ref().as_table().or_else(|| self.must_be("a table"))?;
        Some(table.iter().map(|(key, node)| Self { key: key.get_ref(), node, ..self }).collect())
    }
}
