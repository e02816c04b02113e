//! All that the builder holds, and keeping it in the user folder.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Context;
use ironwake_content::{BuilderDraft, Home, Library, Problem, ScenarioFile, SkirmishDraft};
use ironwake_report::print::Paper;
use ironwake_rules::Player;

use super::{
    controls::{BuilderDialog, Controls, LooseFiles, Page, Tool},
    draft::Draft,
    edit::Edit,
    odds::OddsPanel,
    shown::ShownMap,
};
use crate::ui::history::is_mid_step;

/// It outlives the screen, so that a player comes back from the battle to the same fleets.
#[derive(Resource)]
pub(super) struct Builder {
    /// One at sea and one in orbit, since no ship can be in both.
    drafts: [Draft; 2],
    pub(super) in_orbit: bool,
    pub(super) players: [Player; 2],
    /// What the fleets were drawn from.
    pub(super) library: Library,
    pub(super) odds: OddsPanel,
    /// As it was last written to the user folder's drafts.
    kept: Option<BuilderDraft>,
    pub(super) scene: ShownMap,
}

#[derive(Debug, PartialEq)]
pub(super) enum Intent {
    Edit(Edit),
    InOrbit(bool),
    Players([Player; 2]),
    File(FileAction),
    Print(Paper),
    Fight,
    Back,
}

#[derive(Debug, PartialEq)]
pub(super) enum FileAction {
    /// Shows what there is to open.
    Browse,
    Random(u64),
    Blank,
    Open(ScenarioFile),
    OpenFaulty(PathBuf),
    /// One that was left unsaved.
    Resume(PathBuf),
    Discard(PathBuf),
    Save,
    /// Under this name.
    SaveAs(String),
}

impl Builder {
    /// As it was left, or else with fleets and maps from the seed.
    pub(super) fn new(kept: Option<BuilderDraft>, library: &Library, seed: u64) -> Self {
        let BuilderDraft { in_orbit, players, skirmishes } = kept.clone().unwrap_or_else(|| {
            let skirmishes = [false, true].map(|it| SkirmishDraft::random(it, library, seed));
            BuilderDraft { in_orbit: false, players: [Player::Human, Player::Ensign], skirmishes }
        });
        let drafts = skirmishes.map(|plan| Draft::new(plan, library));
        let (library, odds, scene) = (library.clone(), OddsPanel::default(), ShownMap::default());
        Self { drafts, in_orbit, players, library, odds, kept, scene }
    }

    pub(super) fn draft(&self) -> &Draft {
        &self.drafts[usize::from(self.in_orbit)]
    }

    pub(super) fn edit(&mut self, edit: Edit) -> Result<(), &'static str> {
        self.drafts[usize::from(self.in_orbit)].apply(edit, &self.library)
    }

    /// Gives what there is to tell the player.
    pub(super) fn file(
        &mut self,
        action: FileAction,
        controls: &mut Controls,
        home: &Home,
    ) -> Result<Option<String>, Problem> {
        let (library, in_orbit) = (&self.library, self.in_orbit);
        let plan = match &action {
            FileAction::Save => return self.save(None, home).map(Some),
            FileAction::SaveAs(name) => return self.save(Some(name.clone()), home).map(Some),
            FileAction::Browse => {
                controls.dialog = Some(BuilderDialog::Open(self.loose(home)));
                return Ok(None);
            }
            FileAction::Discard(path) => {
                home.remove(path)?;
                return self.file(FileAction::Browse, controls, home);
            }
            FileAction::Random(seed) => SkirmishDraft::random(in_orbit, library, *seed),
            FileAction::Blank => SkirmishDraft::blank(in_orbit),
            FileAction::Open(file) => SkirmishDraft::open(file.clone(), library)?,
            FileAction::OpenFaulty(path) => {
                SkirmishDraft::open(ScenarioFile::open(home, path)?, library)?
            }
            FileAction::Resume(path) => SkirmishDraft::read_unsaved(home, path, library)?,
        };
        let news = self.take_up(plan, home)?;
        (controls.tool, controls.refit, controls.dialog) = (Tool::Move, None, None);
        match action {
            FileAction::Blank => controls.page = Page::Map,
            FileAction::Resume(path) => home.remove(&path)?,
            _ => {}
        }
        Ok(news)
    }

    fn loose(&self, home: &Home) -> LooseFiles {
        let mut faulty = home.list(&home.scenarios(), "toml");
        faulty.retain(|path| {
            self.library.scenarios().iter().all(|it| it.path.as_ref() != Some(path))
        });
        LooseFiles { unsaved: SkirmishDraft::all_unsaved(home), faulty }
    }

    /// Whatever work it takes the place of is kept as a draft.
    fn take_up(&mut self, plan: SkirmishDraft, home: &Home) -> Result<Option<String>, Problem> {
        let in_orbit = plan.recipe.in_orbit;
        let draft = &mut self.drafts[usize::from(in_orbit)];
        let mut news = None;
        if draft.plan().has_unsaved_work(&self.library) {
            draft.plan().keep_unsaved(home, &self.library)?;
            news = Some(format!("Your unsaved “{}” is kept under Open.", draft.setup().name));
        }
        (*draft, self.in_orbit) = (Draft::new(plan, &self.library), in_orbit);
        self.scene = ShownMap::default();
        self.keep(home).map(|()| news)
    }

    /// To its own file, or else to a new one under a name.
    fn save(&mut self, name: Option<String>, home: &Home) -> Result<String, Problem> {
        let is_new = name.is_some();
        name.into_iter().for_each(|name| _ = self.edit(Edit::Name(name)));
        let draft = &mut self.drafts[usize::from(self.in_orbit)];
        let (scenario, file) = (draft.skirmish().scenario(), draft.plan().file.as_ref());
        let file = match file.filter(|_| !is_new) {
            Some(file) => home.save_scenario(&scenario, file, &self.library)?,
            None => home.save_scenario_as(&scenario, file, &self.library)?,
        };
        draft.note_saved(&file);
        let path = file.path.unwrap_or_default();
        let also = if is_new { " It is in the Battle menu too." } else { "" };
        Ok(format!("Saved as {}.{also}", path.display()))
    }

    /// A class that was changed in the shipyard changes in the fleets too.
    pub(super) fn follow(&mut self, library: &Library) {
        let before = std::mem::replace(&mut self.library, library.clone());
        self.drafts.iter_mut().for_each(|draft| draft.follow(&before, library));
    }

    pub(super) fn play_odds(&mut self) {
        self.odds.keep_playing(&self.drafts[usize::from(self.in_orbit)]);
    }

    /// Ends the frame's edits, and keeps them unless a drag is still making them.
    pub(super) fn settle(&mut self, ctx: &Context, home: &Home) -> Result<(), Problem> {
        if !is_mid_step(ctx) {
            self.drafts.iter_mut().for_each(Draft::end_step);
        }
        if ctx.input(|input| input.pointer.any_down()) { Ok(()) } else { self.keep(home) }
    }

    /// Writes it if it has changed. A failure is reported once, and the next change tries again.
    pub(super) fn keep(&mut self, home: &Home) -> Result<(), Problem> {
        let (in_orbit, players) = (self.in_orbit, self.players);
        let plans = self.drafts.each_ref().map(Draft::plan);
        let is_kept = |it: &BuilderDraft| {
            (it.in_orbit, it.players, it.skirmishes.each_ref()) == (in_orbit, players, plans)
        };
        if self.kept.as_ref().is_some_and(is_kept) {
            return Ok(());
        }
        let now = BuilderDraft { in_orbit, players, skirmishes: plans.map(Clone::clone) };
        self.kept.insert(now).write(home, &self.library)
    }
}
