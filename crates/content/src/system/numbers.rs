//! The numbers in a system's rules, for an editor to change one at a time.

use std::ops::Range;

use ironwake_rules::{Faces, models::system::SystemTable};
use toml::{Table as Keys, Value as Plain};

use super::{
    names::{is_dice, is_in_a_name},
    read::read_system,
    write::{laid_out, stored_keys},
};
use crate::document::{Source, to_toml};

/// Keys that hold no rule, or whose numbers are a class's to set.
const LEFT_OUT: [&str; 8] =
    ["version", "name", "description", "kinds", "stats", "points", "facings", "part"];

/// One line of a system's file that has a number to change.
#[derive(Clone, Debug, PartialEq)]
pub struct SystemLine {
    /// The keys of its heading, such as `tables` and `outside`.
    pub heading: Vec<String>,
    pub pieces: Vec<Piece>,
    key: String,
    value: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Words(String),
    Number(SystemNumber),
}

#[derive(Clone, Debug, PartialEq)]
pub struct SystemNumber {
    pub value: u32,
    is_in_key: bool,
    /// Its bytes in the key or the value.
    at: Range<usize>,
}

impl SystemLine {
    /// In the order of the file.
    pub fn all(table: &SystemTable) -> Vec<Self> {
        let mut lines = Vec::new();
        collect(&stored_keys(table.system()), &[], &mut lines);
        lines
    }

    /// The table with one of this line's numbers changed, or why the system could not be so. A band
    /// that moves takes its neighbor's end with it.
    pub fn with_number(
        &self,
        table: &SystemTable,
        number: &SystemNumber,
        value: u32,
    ) -> Result<SystemTable, String> {
        let (mut key, mut text) = (self.key.clone(), self.value.clone());
        if number.is_in_key { &mut key } else { &mut text }
            .replace_range(number.at.clone(), &value.to_string());
        let mut keys = stored_keys(table.system());
        let section =
            self.heading.iter().try_fold(&mut keys, |it, key| it.get_mut(key)?.as_table_mut());
        let (section, new) =
            section.zip(text.parse::<Plain>().ok()).ok_or("the system has changed")?;
        let (count, is_banded) = (section.len(), self.heading.len() == 2);
        let moved = [&self.key, &key].map(|it| it.parse::<Faces>().ok().filter(|_| is_banded));
        *section =
            Keys::from_iter(std::mem::take(section).into_iter().map(
                |(other, value)| match moved {
                    _ if other == self.key => (key.clone(), new.clone()),
                    [Some(from), Some(to)] => (made_room(other, from, to), value),
                    _ => (other, value),
                },
            ));
        if section.len() < count {
            return Err(format!("it has a `{key}` already"));
        }
        let id = table.system().id.as_str();
        let source = Source::new(id, &toml_edit::DocumentMut::from(laid_out(&keys)).to_string());
        let checked = source.checked(source.parse().and_then(|it| read_system(id, it.root())));
        Ok(checked.or_first_error().map_err(|it| it.cause)?.with_stats_of(table))
    }
}

/// A row's key, once the band beside it has gone from `old` to `new`.
fn made_room(key: String, old: Faces, new: Faces) -> String {
    let faces = match key.parse::<Faces>() {
        Ok(it) if old.to != new.to && it.from.checked_sub(1) == Some(old.to) => {
            Faces { from: new.to.saturating_add(1), ..it }
        }
        Ok(it) if old.from != new.from && it.to.checked_add(1) == Some(old.from) => {
            Faces { to: new.from.saturating_sub(1), ..it }
        }
        _ => return key,
    };
    if faces.from > faces.to { key } else { faces.to_string().replace(['–', '−'], "-") }
}

fn collect(keys: &Keys, heading: &[String], lines: &mut Vec<SystemLine>) {
    let is_heading = |key: &str| match heading {
        [] => !key.starts_with("each_"),
        [_] => true,
        [section, _] => section == "pools" && ["at", "below", "every"].contains(&key),
        _ => false,
    };
    for (key, value) in
        keys.iter().filter(|(key, _)| heading.len() == 1 || !LEFT_OUT.contains(&key.as_str()))
    {
        if let Some(inner) = value.as_table().filter(|_| is_heading(key)) {
            collect(inner, &[heading, std::slice::from_ref(key)].concat(), lines);
            continue;
        }
        let (key, value) = (key.clone(), to_toml(value).to_string());
        // A row of one face, or a step, has nowhere to move to.
        let is_fixed = heading.len() == 2 && (heading[0] == "tracks" || key.parse::<i32>().is_ok());
        let mut pieces =
            if is_fixed { vec![Piece::Words(key.clone())] } else { pieces_of(&key, true) };
        pieces.push(Piece::Words("→".into()));
        pieces.extend(pieces_of(&value, false));
        if pieces.iter().any(|it| matches!(it, Piece::Number(_))) {
            lines.push(SystemLine { heading: heading.to_vec(), pieces, key, value });
        }
    }
}

/// Its numbers, and the words between them without TOML's marks.
fn pieces_of(text: &str, is_in_key: bool) -> Vec<Piece> {
    let (mut pieces, mut told, mut at) = (Vec::new(), 0, 0);
    let words = |text: &str| {
        let plain =
            text.replace(['{', '}', '[', ']', '"'], "").replace(" = ", " ").replace('_', " ");
        Some(plain.replace(" ,", ",").trim().to_owned())
            .filter(|it| !it.is_empty())
            .map(Piece::Words)
    };
    while let Some(letter) = text[at..].chars().next() {
        let rest = &text[at..];
        let run = |belongs: fn(char) -> bool| rest.len() - rest.trim_start_matches(belongs).len();
        let digits = run(|it| it.is_ascii_digit());
        if let Ok(value) = rest[..digits].parse() {
            pieces.extend(words(&text[told..at]));
            pieces.push(Piece::Number(SystemNumber { value, is_in_key, at: at..at + digits }));
            told = at + digits;
        }
        let is_name = letter.is_alphabetic() && !is_dice(rest);
        at += if is_name { run(is_in_a_name) } else { digits.max(letter.len_utf8()) };
    }
    pieces.extend(words(&text[told..]));
    pieces
}
