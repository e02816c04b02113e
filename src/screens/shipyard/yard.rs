//! All that the shipyard holds: the open class, the others that were worked on, and each panel.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Context;
use ironwake_content::{
    ClassDraft, ClassEntry, Home, Library, Problem, YardDraft, document::same_name,
};
use ironwake_rules::{Player, RuleSet};
use ironwake_sim::analysis::USUAL_LEVEL;

use super::{
    charts::Charts, draft::Draft, duels::Duels, editor::Editor, even::EvenSearch,
    house_rules::HouseRules, intents::YardDialog, range::RangePanel, rival::Rival,
    showcase::Showcase,
};
use crate::ui::history::is_mid_step;

const FIRST_CLASS: &str = "vigilant";

/// It outlives the screen, so a design is still there after a battle.
#[derive(Resource)]
pub(super) struct Yard {
    pub(super) draft: Draft,
    /// Of the classes that are not open.
    pub(super) other_drafts: Vec<Draft>,
    /// As it was last written to the user folder.
    kept: YardDraft,
    pub(super) editor: Editor,
    pub(super) house_rules: HouseRules,
    /// The user's file of the open rule set, as the library last had it.
    stored_rules: Option<Arc<RuleSet>>,
    pub(super) charts: Charts,
    pub(super) showcase: Showcase,
    pub(super) tab: TrialTab,
    pub(super) duels: Duels,
    pub(super) even: EvenSearch,
    /// Who commands both sides of the duels, and in "Make it even".
    pub(super) level: Player,
    pub(super) range: RangePanel,
    /// For "Make it even" and "Fight with it now".
    pub(super) rival: Rival,
    pub(super) dialog: Option<YardDialog>,
}

/// What the right-hand column shows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TrialTab {
    Duels,
    Even,
    Range,
}

impl Yard {
    /// As it was last left, less any draft that has a problem. `follow` brings it up to date.
    pub(super) fn restore(home: &Home, library: &Library) -> (Self, Vec<Problem>) {
        let mut problems = Vec::new();
        let kept = YardDraft::read(home).map_err(|it| problems.push(it)).ok().flatten();
        let kept = kept.unwrap_or(YardDraft { open: FIRST_CLASS.into(), rules: default() });
        let mut drafts: Vec<_> = (ClassDraft::read_all(home).into_iter())
            .filter_map(|draft| draft.map_err(|it| problems.push(it)).ok())
            .map(|draft| Draft::restore(draft, library))
            .collect();
        let entry = (openable(&drafts, library).find(|it| same_name(&it.id, &kept.open)))
            .or(library.class(FIRST_CLASS))
            .unwrap_or(&library.classes()[0])
            .clone();
        let draft = take_draft(&mut drafts, &entry, &kept.rules, library);
        (Self::around(draft, drafts, kept, library), problems)
    }

    fn around(draft: Draft, other_drafts: Vec<Draft>, kept: YardDraft, library: &Library) -> Self {
        Self {
            other_drafts,
            kept,
            editor: default(),
            house_rules: default(),
            stored_rules: None,
            charts: default(),
            showcase: default(),
            tab: TrialTab::Duels,
            duels: Duels::new(&draft, library),
            even: default(),
            level: USUAL_LEVEL,
            range: RangePanel::new(&draft),
            rival: Rival::nearest(&draft, library).swap_remove(0),
            dialog: None,
            draft,
        }
    }

    /// Ends the frame's edits, and keeps them unless a drag is still making them.
    pub(super) fn settle(&mut self, ctx: &Context, home: &Home) -> Result<(), Problem> {
        if !is_mid_step(ctx) {
            self.draft.end_step();
        }
        if ctx.input(|input| input.pointer.any_down()) { Ok(()) } else { self.keep(home) }
    }

    /// Writes whatever has changed to the user folder.
    pub(super) fn keep(&mut self, home: &Home) -> Result<(), Problem> {
        self.draft.keep(home)?;
        self.other_drafts.iter_mut().try_for_each(|draft| draft.keep(home))?;
        let now = YardDraft { open: self.draft.id().into(), rules: Arc::clone(self.draft.rules()) };
        if now == self.kept {
            return Ok(());
        }
        self.kept = now;
        self.kept.write(home)
    }

    pub(super) fn drafts(&self) -> impl Iterator<Item = &Draft> + Clone {
        self.other_drafts.iter().chain([&self.draft])
    }

    /// The library's classes, and those whose files are gone while they had unsaved changes.
    pub(super) fn openable<'a>(
        &'a self,
        library: &'a Library,
    ) -> impl Iterator<Item = &'a ClassEntry> {
        openable(self.drafts(), library)
    }

    /// Turns to another class, as it was last left.
    pub(super) fn open(&mut self, entry: &ClassEntry, library: &Library) {
        if same_name(self.draft.id(), &entry.id) {
            return;
        }
        let mut others = std::mem::take(&mut self.other_drafts);
        let draft = take_draft(&mut others, entry, self.draft.rules(), library);
        let old = std::mem::replace(self, Self::around(draft, others, self.kept.clone(), library));
        (self.editor, self.tab, self.charts.shown) = (old.editor, old.tab, old.charts.shown);
        (self.house_rules, self.stored_rules) = (old.house_rules, old.stored_rules);
        self.other_drafts.push(old.draft);
    }

    /// Goes on with the class that the open one has been saved as.
    pub(super) fn saved_as(&mut self, entry: &ClassEntry, library: &Library) {
        let draft = self.draft.saved_as(entry, library);
        let mut original = std::mem::replace(&mut self.draft, draft);
        original.adopt(&original.stored().clone(), library);
        self.other_drafts.push(original);
        self.other_drafts.retain(|draft| !same_name(draft.id(), &entry.id));
    }

    /// Takes up the open class's file if it was edited elsewhere, and says so. Any other draft
    /// waits until it is opened, so that none gives way unseen.
    pub(super) fn follow(&mut self, library: &Library) -> Option<String> {
        let rules = self.follow_rules(library);
        let had_work = self.draft.is_unsaved();
        let undo = if had_work { " Undo brings your unsaved changes back." } else { "" };
        self.draft
            .follow(library)
            .then(|| format!("Reloaded {}.{undo}", self.draft.class().name))
            .or(rules)
    }

    fn follow_rules(&mut self, library: &Library) -> Option<String> {
        let was = self.note_stored_rules(library)?;
        let now = self
            .stored_rules
            .as_ref()
            .filter(|now| now.name == was.name && **now != was && *now != self.draft.rules())?;
        self.draft.end_step();
        self.draft.set_rules(now);
        Some(format!("Reloaded {}. Undo brings back the rules as they were here.", now.name))
    }

    /// Returns those that it had noted before.
    pub(super) fn note_stored_rules(&mut self, library: &Library) -> Option<Arc<RuleSet>> {
        let entry = library.own_rule_set(&self.draft.rules().name);
        std::mem::replace(&mut self.stored_rules, entry.map(|entry| Arc::clone(&entry.rules)))
    }

    /// Turns from a class whose file has been deleted to what it was based on.
    pub(super) fn forget_class(&mut self, library: &Library) {
        let stored = self.draft.stored().clone();
        self.draft.adopt(library.class(&stored.id).unwrap_or(&stored), library);
        let ids = [Some(&*stored.id), stored.base.as_deref(), Some(FIRST_CLASS)];
        if let Some(entry) = ids.into_iter().flatten().find_map(|id| library.class(id)) {
            self.open(entry, library);
        }
    }

    /// Stops the work that nobody is looking at.
    pub(super) fn rest(&mut self) {
        self.duels.rest();
        self.even.rest();
        self.house_rules.rest();
    }
}

fn openable<'a>(
    drafts: impl IntoIterator<Item = &'a Draft>,
    library: &'a Library,
) -> impl Iterator<Item = &'a ClassEntry> {
    let orphans =
        drafts.into_iter().filter(|it| it.is_unsaved() && library.class(it.id()).is_none());
    library.classes().iter().chain(orphans.map(Draft::stored))
}

fn take_draft(
    drafts: &mut Vec<Draft>,
    entry: &ClassEntry,
    rules: &Arc<RuleSet>,
    library: &Library,
) -> Draft {
    let known = drafts.extract_if(.., |draft| same_name(draft.id(), &entry.id)).next();
    let mut draft = known.unwrap_or_else(|| Draft::new(entry, rules, library));
    draft.inherit_rules(rules);
    draft
}
