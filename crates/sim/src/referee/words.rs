//! Taking a typed line apart.

use ironwake_content::document::same_name;
use ironwake_rules::wording::{joined, listed};

/// Its first word, and the rest.
pub(super) fn split(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_gap);
    let (word, rest) = text.split_once(is_gap).unwrap_or((text, ""));
    (word, rest.trim_matches(is_gap))
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == ','
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).filter(|word| !word.is_empty())
}

pub(super) fn begins(name: &str, start: &str) -> bool {
    let head: String = name.trim().chars().take(start.chars().count()).collect();
    !start.is_empty() && same_name(&head, start)
}

/// The thing that a text starts by naming, and the rest of the text. That is the longest whole
/// name, or else the only one that starts with the first word or has a word that does. If several
/// do, the words that follow may tell them apart.
pub(super) fn named_first<'a, T: Copy + PartialEq>(
    text: &'a str,
    what: &str,
    all: &[(impl AsRef<str>, T)],
) -> Result<(T, &'a str), String> {
    let (text, all) = (text.trim(), all.iter().map(|(name, it)| (name.as_ref(), *it)));
    for (end, _) in text.match_indices(is_gap).chain([(text.len(), "")]).rev() {
        if let Some((_, it)) = all.clone().find(|(name, _)| same_name(name, &text[..end])) {
            return Ok((it, text[end..].trim_matches(is_gap)));
        }
    }
    let (word, rest) = split(text);
    let mut near: Vec<_> = all.clone().filter(|(name, _)| begins(name, word)).collect();
    if near.is_empty() {
        near.extend(all.filter(|(name, _)| tails(name).any(|it| begins(it, word))));
    }
    near.dedup_by_key(|(_, it)| *it);
    let ends = text.match_indices(is_gap).chain([(text.len(), "")]).map(|(end, _)| end);
    for end in ends.filter(|&end| near.len() > 1 && end > word.len()) {
        let mut fits =
            near.iter().filter(|(name, _)| tails(name).any(|it| same_name(it, &text[..end])));
        if let (Some(&(_, it)), None) = (fits.next(), fits.next()) {
            return Ok((it, text[end..].trim_matches(is_gap)));
        }
    }
    match near[..] {
        [(_, it)] => Ok((it, rest)),
        [] if word.is_empty() => Err(format!("say which {what}")),
        [] => Err(format!("there is no {what} “{word}”")),
        _ => {
            let more = if near.len() > 4 { " and more" } else { "" };
            let names: Vec<_> = near.iter().take(4).map(|(name, _)| name).collect();
            let names = if more.is_empty() { listed(&names) } else { joined(names, ", ") };
            Err(format!("“{word}” fits {names}{more}"))
        }
    }
}

/// A name from each of its words on.
fn tails(name: &str) -> impl Iterator<Item = &str> {
    [name].into_iter().chain(name.match_indices([' ', '-']).map(|(at, _)| &name[at + 1..]))
}

/// Which of some names a whole text stands for.
pub fn place_of(text: &str, what: &str, names: &[impl AsRef<str>]) -> Result<usize, String> {
    match named_first(text, what, &names.iter().zip(0..).collect::<Vec<_>>())? {
        (place, "") => Ok(place),
        _ => Err(format!("there is no {what} “{text}”")),
    }
}

pub(super) fn number(word: &str, what: &str, most: u32) -> Result<u32, String> {
    let number = word.parse().ok().filter(|&number| number <= most);
    number.ok_or_else(|| format!("{what} must be a whole number up to {most}"))
}
