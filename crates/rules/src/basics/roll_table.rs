//! A table to roll on: bands of faces, each with its row.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::wording::{MINUS, joined, signed};

/// A band of faces, both ends included. It is read from `7`, `1-5`, `-2 to 0` or `12+`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Faces {
    pub from: i32,
    pub to: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write a face or a range of faces, the lowest first, such as \"7\" or \"1-5\"")]
pub struct FacesError;

impl Faces {
    /// The `to` of a band with no upper end.
    pub const OR_MORE: i32 = i32::MAX;

    pub fn contains(self, face: i32) -> bool {
        (self.from..=self.to).contains(&face)
    }

    pub fn count(self) -> u32 {
        self.to.abs_diff(self.from).saturating_add(1)
    }
}

impl FromStr for Faces {
    type Err = FacesError;

    fn from_str(text: &str) -> Result<Self, FacesError> {
        let text = text.trim().replace(MINUS, "-");
        // Percentile dice show 100 as 00.
        let face = |it: &str| if it.trim() == "00" { Ok(100) } else { it.trim().parse::<i32>() };
        // The first character may be a sign.
        let dash = text.char_indices().skip(1).find(|&(_, it)| it == '-');
        let range = text.split_once("to").or(dash.map(|(at, _)| (&text[..at], &text[at + 1..])));
        let ends = match (range, text.strip_suffix('+')) {
            (Some((from, to)), _) => (face(from), face(to)),
            (None, Some(from)) => (face(from), Ok(Self::OR_MORE)),
            (None, None) => (face(&text), face(&text)),
        };
        match ends {
            (Ok(from), Ok(to)) if from <= to => Ok(Self { from, to }),
            _ => Err(FacesError),
        }
    }
}

impl fmt::Display for Faces {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (from, to) = (signed(self.from), signed(self.to));
        match *self {
            _ if self.from == self.to => write!(f, "{from}"),
            Self { to: Self::OR_MORE, .. } => write!(f, "{from}+"),
            Self { from: ..0, .. } => write!(f, "{from} to {to}"),
            _ => write!(f, "{from}–{to}"),
        }
    }
}

/// Its bands are in order, with no gap or overlap, and there is at least one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<(Faces, T)>")]
pub struct RollTable<T>(Vec<(Faces, T)>);

impl<T> TryFrom<Vec<(Faces, T)>> for RollTable<T> {
    type Error = BandFault;

    /// With its first fault.
    fn try_from(bands: Vec<(Faces, T)>) -> Result<Self, BandFault> {
        Self::new(bands).map_err(|faults| faults[0])
    }
}

/// What is wrong with the band at `index`, as they were given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BandFault {
    #[error("no row has {faces}")]
    Gap { index: usize, faces: Faces },
    #[error("two rows have {faces}")]
    Overlap { index: usize, faces: Faces },
    #[error("a table needs at least one row")]
    Empty,
}

impl BandFault {
    pub fn index(self) -> Option<usize> {
        match self {
            Self::Gap { index, .. } | Self::Overlap { index, .. } => Some(index),
            Self::Empty => None,
        }
    }
}

impl<T> RollTable<T> {
    /// The bands may come in any order. Each fault is laid to the higher of its two bands.
    pub fn new(bands: impl IntoIterator<Item = (Faces, T)>) -> Result<Self, Vec<BandFault>> {
        let mut bands: Vec<_> = bands.into_iter().enumerate().collect();
        bands.sort_by_key(|(_, (faces, _))| *faces);
        let Some(&(_, (Faces { to: mut reached, .. }, _))) = bands.first() else {
            return Err(vec![BandFault::Empty]);
        };
        let mut faults = Vec::new();
        for &(index, (Faces { from, to }, _)) in &bands[1..] {
            if from <= reached {
                faults
                    .push(BandFault::Overlap { index, faces: Faces { from, to: to.min(reached) } });
            } else if from - 1 > reached {
                faults.push(BandFault::Gap {
                    index,
                    faces: Faces { from: reached + 1, to: from - 1 },
                });
            }
            reached = reached.max(to);
        }
        if faults.is_empty() {
            Ok(Self(bands.into_iter().map(|it| it.1).collect()))
        } else {
            Err(faults)
        }
    }

    pub fn bands(&self) -> &[(Faces, T)] {
        &self.0
    }

    /// From its lowest face to its highest.
    pub fn faces(&self) -> Faces {
        Faces { from: self.0[0].0.from, to: self.0[self.0.len() - 1].0.to }
    }

    /// The first row also takes every lower total, and the last every higher.
    pub fn row(&self, total: i32) -> &T {
        &self.0[self.band_of(total)].1
    }

    /// The place of `row` in `bands`.
    pub fn band_of(&self, total: i32) -> usize {
        self.0.iter().position(|(faces, _)| total <= faces.to).unwrap_or(self.0.len() - 1)
    }

    /// How many faces give a row that `counts`.
    pub fn faces_of(&self, counts: impl Fn(&T) -> bool) -> u32 {
        self.0
            .iter()
            .filter(|(_, row)| counts(row))
            .fold(0, |sum, it| sum.saturating_add(it.0.count()))
    }

    pub fn map<U>(&self, convert: impl Fn(&T) -> U) -> RollTable<U> {
        RollTable(self.0.iter().map(|(faces, row)| (*faces, convert(row))).collect())
    }
}

impl<T: PartialEq> RollTable<T> {
    /// A row's faces as a file has them, such as "1-5, 20". Empty if it has none.
    pub fn spelled(&self, row: &T) -> String {
        joined(self.0.iter().filter(|it| it.1 == *row).map(|it| it.0), ", ").replace(MINUS, "-")
    }
}

/// For serde: a table as each row's name and its faces, as in `{ hull = "1-5" }`.
pub(crate) mod table_by_name {
    use std::collections::BTreeMap;

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use super::RollTable;

    pub(crate) fn serialize<T, S>(table: &RollTable<T>, to: S) -> Result<S::Ok, S::Error>
    where
        T: Serialize + Ord,
        S: Serializer,
    {
        BTreeMap::from_iter(table.0.iter().map(|(_, row)| (row, table.spelled(row)))).serialize(to)
    }

    pub(crate) fn deserialize<'a, T, D>(from: D) -> Result<RollTable<T>, D::Error>
    where
        T: Deserialize<'a> + Ord + Copy,
        D: Deserializer<'a>,
    {
        let rows = BTreeMap::<T, String>::deserialize(from)?;
        let bands = rows.iter().flat_map(|(&row, faces)| {
            faces.split(',').map(move |it| it.parse().map(|it| (it, row)))
        });
        bands
            .collect::<Result<Vec<_>, _>>()
            .map_err(D::Error::custom)?
            .try_into()
            .map_err(D::Error::custom)
    }
}
