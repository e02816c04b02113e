//! Every campaign that the game can offer: the built-in ones, and the user's.

use std::{path::Path, sync::Arc};

use include_dir::{Dir, include_dir};
use ironwake_content::{
    Home, Library, Problem,
    document::{Source, same_name},
};

use crate::Campaign;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/campaigns");

#[derive(Debug, Default)]
pub struct Shelf {
    pub campaigns: Vec<CampaignEntry>,
    /// Why each file that was left out could not be used.
    pub problems: Vec<Problem>,
}

#[derive(Debug)]
pub struct CampaignEntry {
    pub id: String,
    pub campaign: Arc<Campaign>,
    /// Its file, as written.
    pub text: String,
}

impl Shelf {
    pub fn builtin(library: &Library) -> Self {
        let mut shelf = Self::default();
        for file in BUILT_IN.files() {
            let text = String::from_utf8_lossy(file.contents());
            shelf.add(library, &Source::new(Path::new("(built in)").join(file.path()), &text));
        }
        shelf.campaigns.sort_by(|a, b| a.id.cmp(&b.id));
        shelf
    }

    /// A user's file replaces the built-in one of the same id.
    pub fn load(library: &Library, home: &Home) -> Self {
        let mut shelf = Self::builtin(library);
        for path in home.list(&home.campaigns(), "toml") {
            match Source::open(home, &path) {
                Ok(source) => shelf.add(library, &source),
                Err(problem) => shelf.problems.push(problem),
            }
        }
        shelf
    }

    pub fn find(&self, id: &str) -> Option<&CampaignEntry> {
        self.campaigns.iter().find(|entry| same_name(&entry.id, id))
    }

    fn add(&mut self, library: &Library, source: &Source) {
        let checked = Campaign::read(library, source);
        self.problems.extend(checked.problems.into_iter().filter(|problem| !problem.is_warning));
        if let Some(campaign) = checked.content {
            let (id, text) = (source.id(), source.text().to_owned());
            self.campaigns.retain(|known| !same_name(&known.id, &id));
            self.campaigns.push(CampaignEntry { id, campaign: Arc::new(campaign), text });
        }
    }
}
