//! Keeping users' text as text, on a terminal and in JSON.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Serializer, ser::Formatter};

/// Whether it can steer a terminal, break a line or reorder one.
fn steers(c: char) -> bool {
    let is_direction_mark = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}');
    c.is_control()
        || is_direction_mark
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text without the characters that steer a terminal or reorder a line. Line breaks stay.
pub fn printable(text: &str) -> String {
    text.replace(|c| steers(c) && !matches!(c, '\n' | '\t'), "\u{fffd}")
}

/// As `printable`, with spaces for line breaks and tabs.
pub fn one_line(text: &str) -> String {
    printable(text).replace(['\n', '\t'], " ")
}

/// As `printable`, for TOML, which can spell those characters out and so loses none.
pub fn printable_toml(text: &str) -> String {
    let spelled = |c: char| match steers(c) && !matches!(c, '\n' | '\t') {
        true => format!("\\u{:04x}", u32::from(c)),
        false => c.into(),
    };
    text.chars().map(spelled).collect()
}

/// JSON on one line, with every control and direction character escaped.
pub fn write_json(out: impl Write, value: &impl Serialize) -> io::Result<()> {
    Ok(value.serialize(&mut Serializer::with_formatter(out, Escaping))?)
}

struct Escaping;

impl Formatter for Escaping {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut written = 0;
        for (at, c) in text.char_indices().filter(|&(_, c)| steers(c)) {
            write!(out, "{}\\u{:04x}", &text[written..at], u32::from(c))?;
            written = at + c.len_utf8();
        }
        out.write_all(&text.as_bytes()[written..])
    }
}
