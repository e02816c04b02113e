//! Carrying out an [`Intent`].

use std::{
    error::Error,
    path::{Path, PathBuf},
    sync::Arc,
};

use ironwake_campaign::CampaignLibrary;
use ironwake_content::{
    Home, Library,
    document::{Source, same_name},
    file_stem_for,
};
use ironwake_host::Game;
use ironwake_report::{print::Paper, sheet::record_sheet};
use ironwake_rules::{Class, Player, RuleSet};
use ironwake_sim::analysis::DuelSeries;

use super::{intents::Intent, yard::Yard};
use crate::platform::fresh_seed;

pub(super) enum IntentResult {
    Done,
    Told(String),
    Battle(Box<Game>),
    Print(Paper),
    Referee(PathBuf),
    Left,
}

impl Intent {
    pub(super) fn carry_out(
        self,
        yard: &mut Yard,
        library: &mut Library,
        home: &Home,
    ) -> Result<IntentResult, Box<dyn Error>> {
        let (draft, class) = (&yard.draft, yard.draft.class());
        let stored = draft.stored();
        // A file of the user's keeps its base, and a built-in class becomes the base.
        let base = if stored.path.is_some() { stored.base.as_deref() } else { Some(draft.id()) };
        let path = match self {
            Self::Leave => return Ok(IntentResult::Left),
            Self::Open(entry) => {
                yard.open(&entry, library);
                return Ok(yard.follow(library).map_or(IntentResult::Done, IntentResult::Told));
            }
            Self::Fight(enemy) => {
                let duel =
                    DuelSeries::new(class, &yard.rival.fleet(draft, library), draft.rules())?;
                let game =
                    Game::new(Arc::clone(duel.setup()), fresh_seed(), [Player::Human, enemy]);
                return Ok(IntentResult::Battle(game.into()));
            }
            Self::Print(paper) => return Ok(IntentResult::Print(paper)),
            Self::ExportSheet => {
                let sheet = record_sheet(class, draft.rules());
                let path = home.write_new(&home.exports(), &class.name, "svg", sheet)?;
                return Ok(saved(&path));
            }
            Self::Referee => {
                let path = home.unused_path(&home.fights(), &class.name, "toml");
                yard.range.fight().write(home, &path)?;
                return Ok(IntentResult::Referee(path));
            }
            Self::SaveRules(name) => {
                let rules = draft.rules().edited(|rules| {
                    if rules.name != name {
                        (rules.name, rules.description) = (name, String::new());
                    }
                });
                let path = home.save_rule_set(&rules, library.own_rule_set(&rules.name))?;
                *library = Library::load(home);
                yard.draft.set_rules(&rules);
                return Ok(saved(&path));
            }
            Self::DeleteRules => {
                let entry = library.own_rule_set(&draft.rules().name);
                let path = entry.and_then(|entry| entry.path.as_ref()).ok_or("It has no file")?;
                let kept = home.delete_design(path, |_| Vec::new())?;
                *library = Library::load(home);
                yard.draft.set_rules(RuleSet::standard());
                return Ok(deleted(&kept));
            }
            Self::DeleteClass => {
                let campaigns = |library: &Library| CampaignLibrary::load(library, home).problems;
                let kept = home.delete_class(library, draft.id(), campaigns)?;
                *library = Library::load(home);
                yard.forget_class(library);
                return Ok(deleted(&kept));
            }
            Self::Save => home.save_class(library, draft.id(), class, base)?,
            Self::SaveAs(name) => {
                let id = unused_id(&name, yard, library, home);
                home.save_class(library, &id, &Class { name, ..Class::clone(class) }, base)?
            }
        };
        *library = Library::load(home);
        match library.class(&Source::new(&path, "").id()) {
            Some(entry) if same_name(&entry.id, yard.draft.id()) => {
                yard.draft.adopt(entry, library)
            }
            Some(entry) => yard.saved_as(entry, library),
            None => {}
        }
        Ok(saved(&path))
    }
}

fn deleted(kept: &Path) -> IntentResult {
    IntentResult::Told(format!("Deleted. Its file is now {}", kept.display()))
}

fn saved(path: &Path) -> IntentResult {
    IntentResult::Told(format!("Saved {}", path.display()))
}

/// One that takes the place of no class or unsaved draft, and of no file that failed to load.
fn unused_id(name: &str, yard: &Yard, library: &Library, home: &Home) -> String {
    // Cut short enough that a number still fits in a file's name.
    let stem = file_stem_for(&file_stem_for(name).chars().take(50).collect::<String>());
    let mut ids =
        std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}-{number}")));
    let is_free = |id: &String| {
        yard.openable(library).all(|entry| !same_name(&entry.id, id))
            && !home.exists(&home.classes().join(format!("{id}.toml")))
    };
    ids.find(is_free).unwrap_or_default()
}
