//! A ship's state as a drill prints it. Scripts rely on every key.

use std::{borrow::Cow, fmt};

use serde::{Serialize, Serializer};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Fact {
    Null,
    Number(i64),
    Flag(bool),
    Word(Cow<'static, str>),
    List(Vec<Fact>),
    #[serde(serialize_with = "as_map")]
    Table(Facts),
}

pub type Facts = Vec<(&'static str, Fact)>;

fn as_map<S: Serializer>(entries: &[(&str, Fact)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(entries.iter().map(|(key, fact)| (key, fact)))
}

impl Fact {
    pub fn word(word: impl Into<&'static str>) -> Self {
        Self::Word(word.into().into())
    }

    pub fn number(number: impl TryInto<i64>) -> Self {
        Self::Number(number.try_into().unwrap_or(i64::MAX))
    }

    pub fn numbers(
        entries: impl IntoIterator<Item = (impl Into<&'static str>, impl TryInto<i64>)>,
    ) -> Self {
        Self::Table(entries.into_iter().map(|(key, it)| (key.into(), Self::number(it))).collect())
    }

    /// Empty unless it is a table.
    pub fn entries(&self) -> &[(&'static str, Fact)] {
        if let Self::Table(entries) = self { entries } else { &[] }
    }

    /// `Null` if there is no such key.
    pub fn get(&self, key: &str) -> &Self {
        self.entries().iter().find(|(it, _)| *it == key).map_or(&Self::Null, |(_, fact)| fact)
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Null => f.write_str("nothing"),
            Self::Number(number) => number.fmt(f),
            Self::Flag(flag) => flag.fmt(f),
            Self::Word(word) => word.fmt(f),
            Self::List(items) => {
                write!(f, "[{}]", items.iter().map(Self::to_string).collect::<Vec<_>>().join(", "))
            }
            Self::Table(entries) => {
                let entries = entries.iter().map(|(key, fact)| format!("{key} {fact}"));
                write!(f, "({})", entries.collect::<Vec<_>>().join(", "))
            }
        }
    }
}
