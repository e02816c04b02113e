//! What the panels ask for that reaches beyond the yard: files and battles.

use std::{error::Error, path::Path, sync::Arc};

use ironwake_content::{Home, Library, document::Source, file_stem_for};
use ironwake_host::Game;
use ironwake_report::sheet::record_sheet;
use ironwake_rules::{Class, Player};
use ironwake_sim::analysis::DuelSeries;

use super::Yard;
use crate::platform::fresh_seed;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Intent {
    Leave,
    /// Over its own file. A built-in class gets one, which replaces it everywhere.
    Save,
    SaveAs(String),
    ExportSheet,
    SaveDrill,
    Fight(Player),
}

pub(super) enum Outcome {
    Told(String),
    Battle(Box<Game>),
    Left,
}

impl Intent {
    pub(super) fn carry_out(
        self,
        yard: &mut Yard,
        library: &mut Library,
        home: &Home,
    ) -> Result<Outcome, Box<dyn Error>> {
        let (draft, design) = (&yard.draft, yard.draft.design());
        let stored = draft.stored();
        // A file of the user's keeps its base, and a built-in class becomes the base.
        let base = if stored.path.is_some() { stored.base.as_deref() } else { Some(draft.id()) };
        let path = match self {
            Self::Leave => return Ok(Outcome::Left),
            Self::Fight(enemy) => {
                let contest = DuelSeries::new(
                    &design.class,
                    &yard.rival.fleet(draft, library),
                    design.rules,
                )?;
                let game =
                    Game::new(Arc::clone(contest.setup()), fresh_seed(), [Player::Human, enemy]);
                return Ok(Outcome::Battle(game.into()));
            }
            Self::ExportSheet => {
                let sheet = record_sheet(&design.class, design.rules);
                let path = home.write_new(&home.exports(), &design.class.name, "svg", sheet)?;
                return Ok(saved(&path));
            }
            Self::SaveDrill => {
                return Ok(saved(&home.save_drill(&design.class.name, yard.range.drill())?));
            }
            Self::Save => home.save_class(library, draft.id(), &design.class, base)?,
            Self::SaveAs(name) => {
                let id = unused_id(&name, library, home);
                home.save_class(library, &id, &Class { name, ..Class::clone(&design.class) }, base)?
            }
        };
        *library = Library::load(home);
        if let Some(entry) = library.class(&Source::new(&path, "").id()) {
            yard.draft.adopt(entry, library);
        }
        Ok(saved(&path))
    }
}

fn saved(path: &Path) -> Outcome {
    Outcome::Told(format!("Saved {}", path.display()))
}

/// One that takes the place of no class, and of no file that failed to load.
fn unused_id(name: &str, library: &Library, home: &Home) -> String {
    // Cut short enough that a number still fits in a file's name.
    let stem = file_stem_for(&file_stem_for(name).chars().take(50).collect::<String>());
    let mut ids =
        std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}-{number}")));
    let is_free = |id: &String| {
        library.class(id).is_none() && !home.exists(&home.classes().join(format!("{id}.toml")))
    };
    ids.find(is_free).unwrap_or_default()
}
