//! A drill's states, and what it expects of them, as one kind of tree.

use std::{borrow::Cow, fmt};

use serde::{Serialize, Serializer};

use crate::document::{Value, same_name};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Fact {
    Null,
    Number(i64),
    Flag(bool),
    Word(Cow<'static, str>),
    List(Vec<Fact>),
    #[serde(serialize_with = "as_map")]
    Table(Vec<(&'static str, Fact)>),
}

/// One key of an `expect` that did not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    /// From the outermost table in.
    pub keys: Vec<&'static str>,
    pub expected: Fact,
    pub found: Fact,
}

fn as_map<S: Serializer>(entries: &[(&str, Fact)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(entries.iter().map(|(key, fact)| (key, fact)))
}

impl Fact {
    pub(super) fn word(word: impl Into<&'static str>) -> Self {
        Self::Word(word.into().into())
    }

    pub(super) fn number(number: impl TryInto<i64>) -> Self {
        Self::Number(number.try_into().unwrap_or(i64::MAX))
    }

    /// Empty unless it is a table.
    pub fn entries(&self) -> &[(&'static str, Fact)] {
        if let Self::Table(entries) = self { entries } else { &[] }
    }

    /// `Null` if there is no such key.
    pub fn get(&self, key: &str) -> &Self {
        self.entries().iter().find(|(it, _)| *it == key).map_or(&Self::Null, |(_, fact)| fact)
    }

    /// Where `state` is not as this expects. A table expects only the keys that it lists.
    pub fn misses(&self, state: &Self) -> Vec<Miss> {
        let Self::Table(entries) = self else {
            let miss = || Miss { keys: Vec::new(), expected: self.clone(), found: state.clone() };
            return (!self.matches(state)).then(miss).into_iter().collect();
        };
        let mut misses = Vec::new();
        for (key, expected) in entries {
            let inner = expected.misses(state.get(key)).into_iter();
            misses
                .extend(inner.map(|miss| Miss { keys: [vec![*key], miss.keys].concat(), ..miss }));
        }
        misses
    }

    fn matches(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Word(one), Self::Word(other)) => one == other || same_name(one, other),
            (Self::List(one), Self::List(other)) => {
                one.len() == other.len() && one.iter().zip(other).all(|(a, b)| a.matches(b))
            }
            _ => self == other,
        }
    }

    /// Reads any part of a state that has the keys and types of this one.
    pub(super) fn read_part(&self, value: Value) -> Option<Self> {
        match self {
            Self::Table(entries) => value.read_table(|table| {
                let read = |(key, shape): &(&'static str, Self)| {
                    Some((*key, shape.read_part(table.get(key)?)?))
                };
                Some(Self::Table(entries.iter().filter_map(read).collect()))
            }),
            Self::List(_) => {
                let read = |item: Value| match item.as_str() {
                    Some(_) => Self::word("").read_part(item),
                    None => Self::Number(0).read_part(item),
                };
                Some(Self::List(value.list(usize::MAX)?.into_iter().filter_map(read).collect()))
            }
            Self::Word(_) => value.name().map(|word| Self::Word(word.into())),
            Self::Flag(_) => value.flag().map(Self::Flag),
            Self::Number(_) | Self::Null => value.integer().map(Self::Number),
        }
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
