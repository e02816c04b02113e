//! Small turns of English.

use std::fmt::Display;

/// "1 hex", "3 hexes".
pub fn count(amount: impl Display, one: &str, many: &str) -> String {
    let amount = amount.to_string();
    format!("{amount} {}", if amount == "1" { one } else { many })
}

/// "once", "twice", "3 times".
pub fn times(amount: usize) -> String {
    match amount {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{amount} times"),
    }
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// "21, 17 and 23".
pub fn listed(items: &[impl Display]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", joined(others, ", ")),
        _ => joined(items, ""),
    }
}

/// With a true minus sign.
pub fn signed(number: impl Display) -> String {
    number.to_string().replace('-', "−")
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Word processors turn a typed hyphen into a minus sign or a dash.
pub const MINUS: [char; 4] = ['-', '−', '–', '—'];
