//! A number that can be read, checked, put on a slider or swept, without knowing which it is.

use std::ops::RangeInclusive;

use crate::document::Table;

#[derive(Clone, Debug)]
pub struct NumericStat<T> {
    /// As in a file, such as `failures.factor`.
    pub key: &'static str,
    pub label: &'static str,
    pub limits: RangeInclusive<i64>,
    /// The range worth putting on a slider.
    pub usual: RangeInclusive<i64>,
    /// What it does, in a sentence.
    pub rule: &'static str,
    /// Both are given the key.
    pub(super) get: fn(&T, &str) -> Option<i64>,
    pub(super) set: fn(&mut T, &str, i64),
}

impl<T> NumericStat<T> {
    /// `None` if `owner` has no such stat, as when it has another damage table.
    pub fn get(&self, owner: &T) -> Option<i64> {
        (self.get)(owner, self.key)
    }

    /// Keeps within the limits, and does nothing if `owner` has no such stat.
    pub fn set(&self, owner: &mut T, value: i64) {
        (self.set)(owner, self.key, value.clamp(*self.limits.start(), *self.limits.end()));
    }

    /// The table that it is in, which is empty for the top level, and its key there.
    pub fn place(&self) -> (&'static str, &'static str) {
        self.key.split_once('.').unwrap_or(("", self.key))
    }

    pub(crate) fn read(&self, table: &Table, owner: &mut T) {
        if let Some(value) = table.optional(self.place().1, |it| it.number(self.limits.clone())) {
            self.set(owner, value);
        }
    }

    pub(crate) fn flaw(&self, owner: &T) -> Option<String> {
        let value = self.get(owner).filter(|value| !self.limits.contains(value))?;
        let (key, least, most) = (self.key, self.limits.start(), self.limits.end());
        Some(format!("`{key}` must be from {least} to {most}, not {value}"))
    }
}
