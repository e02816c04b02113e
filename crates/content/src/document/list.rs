//! Adding to a written list and taking from it, with each comment staying by its entry.

use toml_edit::{Array, RawString, Value};

const NEW_LINE: &str = "\n  ";

/// `toml_edit` gives the comment that ends a line to the entry after it. This gives it back.
pub(crate) struct List {
    /// The rest of the line of the opening bracket.
    opening: String,
    entries: Vec<ListItem>,
    /// The lines before the closing bracket.
    closing: String,
}

struct ListItem {
    /// From the end of the line before, or else from the entry before.
    lead: String,
    value: Value,
    /// The rest of its line.
    tail: String,
}

fn text(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

/// What is on the line so far, and what follows that.
fn split(gap: &str) -> (String, String) {
    let (tail, lead) = gap.split_at(gap.find('\n').unwrap_or(0));
    (tail.into(), lead.into())
}

/// `lead`, with the comments of an entry before it that is gone.
fn joined(left: &str, lead: &str) -> String {
    match (left.rfind('\n'), lead.contains('\n')) {
        (Some(end), true) => format!("{}{lead}", &left[..end]),
        (Some(_), false) => left.into(),
        (None, _) => lead.into(),
    }
}

impl List {
    pub(crate) fn of(array: &Array) -> Self {
        let mut list = Self { opening: String::new(), entries: Vec::new(), closing: String::new() };
        let mut last_gap = text(Some(array.trailing())).to_owned();
        for (index, value) in array.iter().enumerate() {
            let (tail, lead) = split(text(value.decor().prefix()));
            *list.last_tail() = tail;
            let mut value = value.clone();
            if index + 1 == array.len() && !array.trailing_comma() {
                last_gap.insert_str(0, text(value.decor().suffix()));
                value.decor_mut().set_suffix("");
            }
            list.entries.push(ListItem { lead, value, tail: String::new() });
        }
        let (tail, closing) = split(&last_gap);
        *list.last_tail() = tail;
        Self { closing, ..list }
    }

    fn last_tail(&mut self) -> &mut String {
        self.entries.last_mut().map_or(&mut self.opening, |entry| &mut entry.tail)
    }

    /// Of the comments, only one that shares its line with nothing else goes with an entry.
    pub(crate) fn retain(&mut self, keeps: impl Fn(usize) -> bool) {
        let mut left = String::new();
        for (index, entry) in std::mem::take(&mut self.entries).into_iter().enumerate() {
            let lead = joined(&std::mem::take(&mut left), &entry.lead);
            if keeps(index) {
                self.entries.push(ListItem { lead, ..entry });
                continue;
            }
            if !lead.contains('\n') {
                self.last_tail().push_str(&entry.tail);
            }
            left = lead;
        }
        if left.contains('#') {
            self.closing = joined(&left, &self.closing);
        }
    }

    pub(crate) fn insert(&mut self, index: usize, value: Value, starts_a_line: bool) {
        let leads = self.entries.iter().map(|entry| &entry.lead);
        let indented = leads.filter_map(|lead| Some(&lead[lead.rfind('\n')?..])).next_back();
        let new_line = indented.unwrap_or(NEW_LINE).to_owned();
        if starts_a_line {
            if let Some(first) = self.entries.first_mut().filter(|it| !it.lead.contains('\n')) {
                first.lead.clone_from(&new_line);
            }
            if !self.closing.contains('\n') {
                self.closing = "\n".into();
            }
        }
        let lead = if starts_a_line { new_line } else { " ".into() };
        let entry = ListItem { lead, value: value.decorated("", ""), tail: String::new() };
        self.entries.insert(index, entry);
    }

    pub(crate) fn push(&mut self, value: Value, starts_a_line: bool) {
        self.insert(self.entries.len(), value, starts_a_line);
    }

    pub(crate) fn write(self, array: &mut Array) {
        // A comment runs to the end of its line, so nothing else may follow it there.
        let gap = |tail: &str, lead: &str, new_line: &str| match tail.contains('#') {
            true if !lead.starts_with('\n') => format!("{tail}{new_line}"),
            _ => format!("{tail}{lead}"),
        };
        let mut before = self.opening;
        array.clear();
        for ListItem { mut lead, mut value, tail } in self.entries {
            if !lead.contains('\n') {
                lead = if array.is_empty() { "" } else { " " }.into();
            }
            value.decor_mut().set_prefix(gap(&before, &lead, NEW_LINE));
            array.push_formatted(value);
            before = tail;
        }
        let closing = gap(&before, &self.closing, "\n");
        array.set_trailing_comma(closing.contains('\n'));
        array.set_trailing(if array.is_empty() && !closing.contains('#') { "" } else { &closing });
    }
}
