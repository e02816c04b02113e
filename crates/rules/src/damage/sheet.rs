//! A ship's damage as boxes on paper.

use std::fmt::Display;

/// One row of a printed record sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetRow {
    Section(&'static str),
    Note(String),
    /// `across` fill a line of the page.
    Boxes {
        name: String,
        across: usize,
        boxes: Vec<SheetBox>,
    },
    /// Short entries, set in columns.
    List(Vec<String>),
    /// Rules of the model's own, which no rule set has.
    Table(SheetTable),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetTable {
    pub title: String,
    /// Each a short heading, and what it means.
    pub rows: Vec<[String; 2]>,
    pub notes: Vec<String>,
}

/// To tick or write in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SheetBox {
    /// Printed under the pencil.
    pub lines: [String; 2],
    pub is_ticked: bool,
    pub written: String,
}

impl SheetRow {
    pub(crate) const NARROW: usize = 14;
    pub(crate) const WIDE: usize = 7;
    /// Nobody would tick more than this.
    const MOST: usize = 140;

    /// If there can be more than `MOST`, follow it with `or_ledger`.
    pub(crate) fn boxes(
        name: &str,
        across: usize,
        boxes: impl IntoIterator<Item = [String; 2]>,
    ) -> Self {
        let boxes = boxes.into_iter().map(|lines| SheetBox { lines, ..SheetBox::default() });
        Self::Boxes { name: name.into(), across, boxes: boxes.take(Self::MOST + 1).collect() }
    }

    /// Boxes with one line each.
    pub fn labeled(
        name: &str,
        across: usize,
        labels: impl IntoIterator<Item = impl ToString>,
    ) -> Self {
        Self::boxes(name, across, labels.into_iter().map(|it| [it.to_string(), String::new()]))
    }

    /// For a count that has no end: as many lines of `labels` as leave a box free after it.
    pub(crate) fn tally(
        name: &str,
        count: u64,
        labels: impl Iterator<Item = impl ToString>,
    ) -> Self {
        let count = count.min(Self::MOST as u64) as usize;
        let shown = (count + 1).next_multiple_of(Self::NARROW).min(Self::MOST);
        Self::labeled(name, Self::NARROW, labels.take(shown)).ticked(|index| index < count)
    }

    /// For a number that is written anew each time that it changes.
    pub(crate) fn ledger<N: Display + PartialEq>(name: &str, start: N, now: N) -> Self {
        let labels = (0..Self::NARROW)
            .map(|index| if index == 0 { start.to_string() } else { String::new() });
        Self::labeled(name, Self::NARROW, labels)
            .written(|index| (index == 1 && now != start).then_some(&now))
    }

    /// A `ledger` in its place, if it has too many boxes.
    pub fn or_ledger(self, start: u32, now: u32) -> Self {
        match self {
            Self::Boxes { name, boxes, .. } if boxes.len() > Self::MOST => {
                Self::ledger(&name, start, now)
            }
            _ => self,
        }
    }

    /// Ticks boxes, by their index from 0.
    pub fn ticked(self, is_ticked: impl Fn(usize) -> bool) -> Self {
        self.with_each(|index, it| it.is_ticked = is_ticked(index))
    }

    pub(crate) fn written<T: ToString>(self, entry: impl Fn(usize) -> Option<T>) -> Self {
        self.with_each(|index, it| {
            it.written = entry(index).map_or(String::new(), |it| it.to_string())
        })
    }

    fn with_each(mut self, change: impl Fn(usize, &mut SheetBox)) -> Self {
        if let Self::Boxes { boxes, .. } = &mut self {
            boxes.iter_mut().enumerate().for_each(|(index, it)| change(index, it));
        }
        self
    }

    pub(crate) fn note(text: impl Into<String>) -> Self {
        Self::Note(text.into())
    }
}
