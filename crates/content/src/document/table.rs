//! A TOML table that remembers which keys were asked for. The rest are mistakes.

use std::cell::RefCell;

use toml::de::DeTable;

use super::{
    names::{abridged, suggestion},
    value::Value,
};

pub struct Table<'a> {
    /// The table itself, for problems with it as a whole.
    pub value: Value<'a>,
    entries: &'a DeTable<'a>,
    asked: RefCell<Vec<String>>,
}

impl<'a> Table<'a> {
    fn new(value: Value<'a>, entries: &'a DeTable<'a>) -> Self {
        Self { value, entries, asked: RefCell::default() }
    }

    pub fn get(&self, key: &str) -> Option<Value<'a>> {
        self.asked.borrow_mut().push(key.to_owned());
        self.value.peek(key)
    }

    pub fn require(&self, key: &str) -> Option<Value<'a>> {
        self.get(key).or_else(|| {
            self.value.refuse(match self.value.key {
                "" => format!("`{key}` is missing"),
                table => format!("`{key}` is missing from `{table}`"),
            })
        })
    }

    /// `None` if the key is absent or its value is bad.
    pub fn optional<T>(&self, key: &str, read: impl FnOnce(Value<'a>) -> Option<T>) -> Option<T> {
        self.get(key).and_then(read)
    }

    /// Leaves `field` as it is unless the key has a good value.
    pub fn update<T>(&self, key: &str, field: &mut T, read: impl FnOnce(Value<'a>) -> Option<T>) {
        if let Some(value) = self.optional(key, read) {
            *field = value;
        }
    }

    /// A list that is empty if the key is absent.
    pub fn list(&self, key: &str, most: usize) -> Vec<Value<'a>> {
        self.optional(key, |list| list.list(most)).unwrap_or_default()
    }

    /// Refuses a file whose optional `version` is above `newest`, before any key puzzles over it.
    pub fn check_version(&self, newest: u32) -> Option<()> {
        let Some(version) = self.get("version") else { return Some(()) };
        let number = version.number(1..=u32::MAX).unwrap_or(newest);
        if number <= newest {
            return Some(());
        }
        self.excuse_the_rest();
        version.refuse(format!(
            "this file is version {number}, from a newer Ironwake; this one reads up to {newest}"
        ))
    }

    /// Keeps quiet about unread keys, for when a fault has made them impossible to judge.
    pub fn excuse_the_rest(&self) {
        self.asked.borrow_mut().extend(self.entries.keys().map(|key| key.get_ref().to_string()));
    }

    fn refuse_unknown_keys(self) {
        let asked = self.asked.into_inner();
        let known: std::collections::BTreeSet<&str> = asked.iter().map(String::as_str).collect();
        let source = self.value.source;
        let unknown = self.entries.keys().filter(|key| !known.contains(key.get_ref().as_ref()));
        for key in unknown.take_while(|_| !source.is_hopeless()) {
            let name = abridged(key.get_ref());
            let cause = format!("unknown key `{name}`{}", suggestion(name, known.iter().copied()));
            source.note(source.problem(key.span(), cause));
        }
    }
}

impl<'a> Value<'a> {
    /// Reads a table with `read`, which should ask for every key before it gives up on any.
    /// Keys that it did not ask for are errors.
    pub fn read_table<T>(self, read: impl FnOnce(&Table<'a>) -> Option<T>) -> Option<T> {
        let entries = self.node.get_ref().as_table().or_else(|| self.must_be("a table"))?;
        let table = Table::new(self, entries);
        let content = read(&table);
        table.refuse_unknown_keys();
        content
    }
}
