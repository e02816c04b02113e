//! The numbered rows of a track or of a table of results.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// In order of their numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<i32, Row>", into = "BTreeMap<i32, Row>")]
pub struct Numbered<Row: Clone>(Vec<(i32, Row)>);

impl<Row: Clone> Numbered<Row> {
    pub const EMPTY: Self = Self(Vec::new());

    pub fn rows(&self) -> &[(i32, Row)] {
        &self.0
    }

    pub fn get(&self, number: i32) -> Option<&Row> {
        self.0.iter().find(|it| it.0 == number).map(|it| &it.1)
    }

    /// `None` takes the row away.
    pub fn set(&mut self, number: i32, row: Option<Row>) {
        self.0.retain(|it| it.0 != number);
        self.0.extend(row.map(|row| (number, row)));
        self.0.sort_by_key(|it| it.0);
    }

    /// For rows with no gap: the first also takes every lower number, and the last every higher.
    pub(crate) fn nearest(&self, number: i32) -> &(i32, Row) {
        let place = number.saturating_sub(self.0[0].0).max(0).cast_unsigned() as usize;
        &self.0[place.min(self.0.len() - 1)]
    }
}

impl<Row: Clone> Default for Numbered<Row> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<Row: Clone> From<BTreeMap<i32, Row>> for Numbered<Row> {
    fn from(rows: BTreeMap<i32, Row>) -> Self {
        Self(rows.into_iter().collect())
    }
}

impl<Row: Clone> From<Numbered<Row>> for BTreeMap<i32, Row> {
    fn from(rows: Numbered<Row>) -> Self {
        rows.0.into_iter().collect()
    }
}
