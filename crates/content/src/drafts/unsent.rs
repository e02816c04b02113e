//! Text that was typed and not yet entered.

use std::{collections::BTreeMap, path::PathBuf};

use super::file;
use crate::{document::Value, problem::Problem, storage::Home};

/// Each text, by the name of its field.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UnsentText(pub BTreeMap<String, String>);

impl UnsentText {
    /// It is empty if there is no file.
    pub fn read(home: &Home) -> Result<Self, Problem> {
        let read = file::read(home, &Self::path(home), |table, _| {
            let texts = table.optional("typed", Value::entries).unwrap_or_default().into_iter();
            texts.map(|it| Some((it.key().to_owned(), it.prose()?))).collect::<Option<_>>()
        });
        read.map(|texts| Self(texts.unwrap_or_default()))
    }

    pub fn write(&self, home: &Home) -> Result<(), Problem> {
        let mut document = file::new_document();
        document["typed"] = self.0.iter().collect::<toml_edit::Table>().into();
        home.write(&Self::path(home), document.to_string())
    }

    fn path(home: &Home) -> PathBuf {
        home.drafts().join("typed.toml")
    }
}
