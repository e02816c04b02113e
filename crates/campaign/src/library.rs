//! Every campaign that the game can offer: the built-in ones, and the user's.

use std::{path::Path, sync::Arc};

use include_dir::{Dir, include_dir};
use ironwake_content::{
    Home, Library, Problem,
    document::{ByName, Source},
};

use crate::campaign::Campaign;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/campaigns");

#[derive(Debug, Default)]
pub struct CampaignLibrary {
    pub campaigns: ByName<CampaignEntry>,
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

impl CampaignLibrary {
    pub fn builtin(library: &Library) -> Self {
        let mut all = Self::default();
        for file in BUILT_IN.files() {
            let text = String::from_utf8_lossy(file.contents());
            all.add(library, &Source::new(Path::new("(built in)").join(file.path()), &text));
        }
        all.campaigns.sort_by(|a, b| a.id.cmp(&b.id));
        all
    }

    /// A user's file replaces the built-in one of the same id.
    pub fn load(library: &Library, home: &Home) -> Self {
        let mut all = Self::builtin(library);
        let (sources, problems) = Source::open_all(home, &home.campaigns());
        all.problems.extend(problems);
        sources.iter().for_each(|source| all.add(library, source));
        all
    }

    pub fn find(&self, id: &str) -> Option<&CampaignEntry> {
        self.campaigns.named(id)
    }

    fn add(&mut self, library: &Library, source: &Source) {
        let checked = Campaign::read(library, source);
        self.problems.extend(checked.problems.into_iter().filter(|problem| !problem.is_warning));
        if let Some(campaign) = checked.content {
            let (id, text) = (source.id(), source.text().to_owned());
            self.campaigns
                .insert(&source.id(), CampaignEntry { id, campaign: Arc::new(campaign), text });
        }
    }
}
