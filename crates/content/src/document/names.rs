//! Matching the names that people type.

use std::{cmp::Ordering, collections::HashMap, ops::Deref};

/// A suggestion comes from this many names at most, so that a long list costs no more.
const MOST_COMPARED: usize = 500;

/// Whether two names are the same but for case, outer spaces, and `-`, `_` or a space within.
pub fn same_name(one: &str, other: &str) -> bool {
    folded(one).eq(folded(other))
}

fn folded(name: &str) -> impl Iterator<Item = char> {
    let lower = name.trim().chars().flat_map(char::to_lowercase);
    lower.map(|c| if matches!(c, '-' | ' ') { '_' } else { c })
}

/// A list in which an item is found at once by its name, matched as by [`same_name`].
#[derive(Clone, Debug)]
pub struct ByName<T> {
    items: Vec<T>,
    places: HashMap<String, usize>,
}

impl<T> ByName<T> {
    pub fn named(&self, name: &str) -> Option<&T> {
        self.places.get(&folded(name).collect::<String>()).map(|&place| &self.items[place])
    }

    /// In the place of any item with this name, or else at the end.
    pub fn insert(&mut self, name: &str, item: T) {
        let place = *self.places.entry(folded(name).collect()).or_insert(self.items.len());
        match self.items.get_mut(place) {
            Some(known) => *known = item,
            None => self.items.push(item),
        }
    }

    pub fn sort_by(&mut self, order: impl Fn(&T, &T) -> Ordering) {
        let mut names: Vec<_> = self.places.drain().collect();
        names.sort_by_key(|&(_, place)| place);
        let mut named: Vec<_> = names.into_iter().zip(self.items.drain(..)).collect();
        named.sort_by(|(_, a), (_, b)| order(a, b));
        named.into_iter().for_each(|((name, _), item)| self.insert(&name, item));
    }
}

impl<T> Default for ByName<T> {
    fn default() -> Self {
        Self { items: Vec::new(), places: HashMap::new() }
    }
}

impl<'a, T> FromIterator<(&'a str, T)> for ByName<T> {
    fn from_iter<I: IntoIterator<Item = (&'a str, T)>>(items: I) -> Self {
        let mut all = Self::default();
        items.into_iter().for_each(|(name, item)| all.insert(name, item));
        all
    }
}

impl<T> Deref for ByName<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

/// "; did you mean `x`?" for the nearest of `known`, or nothing if none is close: within one slip
/// of the keyboard in three letters, or the same name with a part left off.
pub fn suggestion<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let plain = |name| folded(abridged(name)).collect::<String>();
    let wrong: String = folded(abridged(wrong)).collect();
    let letters = wrong.chars().count();
    let close = known.into_iter().take(MOST_COMPARED).filter_map(|name| {
        let right = plain(name);
        let slips = strsim::osa_distance(&wrong, &right);
        let is_part = letters >= 4 && (right.starts_with(&wrong) || right.ends_with(&wrong));
        (slips <= (letters / 3).max(1) && slips < letters || is_part).then_some((slips, name))
    });
    let nearest = close.min_by_key(|&(slips, _)| slips);
    nearest.map(|(_, name)| format!("; did you mean `{name}`?")).unwrap_or_default()
}

/// Short enough to quote in a message.
pub(crate) fn abridged(text: &str) -> &str {
    &text[..text.floor_char_boundary(80)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_close_name_is_suggested() {
        let known = ["speed", "mnv", "line-of-battle", "failures.factor", "description"];
        let cases = [
            ("sped", "speed"),
            ("mvn", "mnv"),
            ("Line of batle", "line-of-battle"),
            ("desc", "description"),
            ("factor", "failures.factor"),
        ];
        for (wrong, right) in cases {
            assert_eq!(suggestion(wrong, known), format!("; did you mean `{right}`?"));
        }
        for stranger in ["hp", "color", "health", "x", ""] {
            assert_eq!(suggestion(stranger, known), "", "{stranger}");
        }
    }
}
