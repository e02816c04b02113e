//! What a drill expects of a state: any part of it, as the same kind of tree.

use ironwake_rules::Fact;

use crate::document::{Value, same_name};

/// One key of an `expect` that did not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    /// From the outermost table in.
    pub keys: Vec<&'static str>,
    pub expected: Fact,
    pub found: Fact,
}

impl Miss {
    /// Where `state` is not as expected. A table expects only the keys that it lists.
    pub fn all(expected: &Fact, state: &Fact) -> Vec<Self> {
        let Fact::Table(entries) = expected else {
            let miss =
                || Self { keys: Vec::new(), expected: expected.clone(), found: state.clone() };
            return (!matches(expected, state)).then(miss).into_iter().collect();
        };
        let mut misses = Vec::new();
        for (key, expected) in entries {
            let inner = Self::all(expected, state.get(key)).into_iter();
            misses
                .extend(inner.map(|miss| Self { keys: [vec![*key], miss.keys].concat(), ..miss }));
        }
        misses
    }
}

fn matches(one: &Fact, other: &Fact) -> bool {
    match (one, other) {
        (Fact::Word(one), Fact::Word(other)) => one == other || same_name(one, other),
        (Fact::List(one), Fact::List(other)) => {
            one.len() == other.len() && one.iter().zip(other).all(|(a, b)| matches(a, b))
        }
        _ => one == other,
    }
}

/// Reads any part of a state that has the keys and types of `shape`.
pub(super) fn read_expect(shape: &Fact, value: Value) -> Option<Fact> {
    match shape {
        Fact::Table(entries) => value.read_table(|table| {
            let read = |(key, shape): &(&'static str, Fact)| {
                Some((*key, read_expect(shape, table.get(key)?)?))
            };
            Some(Fact::Table(entries.iter().filter_map(read).collect()))
        }),
        Fact::List(_) => {
            let read = |item: Value| match item.as_str() {
                Some(_) => read_expect(&Fact::word(""), item),
                None => read_expect(&Fact::Number(0), item),
            };
            Some(Fact::List(value.list(usize::MAX)?.into_iter().filter_map(read).collect()))
        }
        Fact::Word(_) => value.name().map(|word| Fact::Word(word.into())),
        Fact::Flag(_) => value.flag().map(Fact::Flag),
        Fact::Number(_) | Fact::Null => value.integer().map(Fact::Number),
    }
}
