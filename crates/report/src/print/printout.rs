//! A finished PDF, and what to tell whoever asked for it.

use std::collections::BTreeSet;

use ironwake_content::{Home, Problem};
use ironwake_rules::wording::{count, listed};

use crate::paper::{Flow, write_pdf};

/// More missing characters than this are counted rather than named.
const MOST_NAMED: usize = 8;

pub struct Printout {
    pub bytes: Vec<u8>,
    pub pages: usize,
    title: String,
    missing: BTreeSet<char>,
}

impl Printout {
    pub(super) fn of(title: &str, flow: Flow) -> Self {
        let pages = flow.finish();
        let (bytes, missing) = write_pdf(title, &pages);
        Self { bytes, pages: pages.len(), title: title.into(), missing }
    }

    /// Names the characters that no font had, if there were any.
    pub fn warning(&self) -> Option<String> {
        let named = self.missing.iter().take(MOST_NAMED);
        let mut names: Vec<_> =
            named.map(|&it| format!("{it} (U+{:04X})", u32::from(it))).collect();
        let others = self.missing.len() - names.len();
        names.extend((others > 0).then(|| format!("{others} more")));
        let warning = format!("no font has {}, so each is printed as its code", listed(&names));
        (!names.is_empty()).then_some(warning)
    }

    /// Writes a new file in the user folder, and gives a sentence that says where.
    pub fn save(&self, home: &Home) -> Result<String, Problem> {
        let path = home.write_new(&home.exports(), &self.title, "pdf", &self.bytes)?;
        let warning = self.warning().map_or(String::new(), |it| format!(", but {it}"));
        Ok(format!("Saved {} ({}){warning}", path.display(), count(self.pages, "page", "pages")))
    }
}
