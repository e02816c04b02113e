//! A design in progress: what it is now, what it started from, and how to step back.

use std::sync::Arc;

use ironwake_content::{
    ClassDraft, ClassEntry, Drill, DrillRound, Home, Library, Problem, class_flaws,
    document::same_name,
};
use ironwake_rules::{Class, Kind, RuleSet};

use super::{comparison::Series, seen_systems::SeenSystems};
use crate::ui::history::{History, HistoryStep};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Design {
    pub(super) class: Arc<Class>,
    pub(super) rules: Arc<RuleSet>,
}

#[derive(Clone)]
pub(super) struct Draft {
    /// The class as the library last had it.
    stored: ClassEntry,
    base: Arc<Class>,
    /// A drill holds the class, the house rules and the firing range's record.
    history: History<Drill>,
    /// As it was last written to the user folder, or first opened.
    kept: (ClassEntry, Drill),
    systems: SeenSystems,
    /// It is its rules that are being worked on, and not its class.
    pub(super) is_trying_rules: bool,
}

impl Draft {
    pub(super) fn new(entry: &ClassEntry, rules: &Arc<RuleSet>, library: &Library) -> Self {
        let now = Drill::new(&entry.class, rules, Vec::new());
        Self::restore(ClassDraft { saved: entry.clone(), now, earlier: Vec::new() }, library)
    }

    pub(super) fn restore(
        ClassDraft { saved, now, earlier }: ClassDraft,
        library: &Library,
    ) -> Self {
        Self {
            base: base_of(&saved, library),
            kept: (saved.clone(), now.clone()),
            stored: saved,
            systems: SeenSystems::of(library),
            is_trying_rules: false,
            history: History::new(now, earlier),
        }
    }

    /// Writes it if it has changed. A failure is reported once, and the next change tries again.
    pub(super) fn keep(&mut self, home: &Home) -> Result<(), Problem> {
        if (&self.kept.0, &self.kept.1) == (&self.stored, self.record()) {
            return Ok(());
        }
        self.kept = (self.stored.clone(), self.record().clone());
        let (saved, now) = self.kept.clone();
        ClassDraft { saved, now, earlier: self.history.earlier().cloned().collect() }.write(home)
    }

    pub(super) fn id(&self) -> &str {
        &self.stored.id
    }

    pub(super) fn stored(&self) -> &ClassEntry {
        &self.stored
    }

    pub(super) fn class(&self) -> &Arc<Class> {
        &self.history.now.ship
    }

    pub(super) fn rules(&self) -> &Arc<RuleSet> {
        &self.history.now.rules
    }

    /// What has been fired at it on the range, with the dice as they were first rolled.
    pub(super) fn record(&self) -> &Drill {
        &self.history.now
    }

    /// What changes are marked against.
    pub(super) fn base(&self) -> &Arc<Class> {
        &self.base
    }

    pub(super) fn design(&self) -> Design {
        Design { class: Arc::clone(self.class()), rules: Arc::clone(self.rules()) }
    }

    /// What the design is set against.
    pub(super) fn baseline(&self) -> Series {
        if self.is_trying_rules { Series::Standard } else { Series::Base }
    }

    /// The baseline and then the design. They differ in their rules or in their class, never both.
    pub(super) fn compared(&self) -> [Design; 2] {
        let baseline = match self.is_trying_rules && !self.rules().is_standard() {
            true => Design { rules: Arc::clone(RuleSet::standard()), ..self.design() },
            false if self.is_trying_rules => self.design(),
            false => Design { class: Arc::clone(self.base()), ..self.design() },
        };
        [baseline, self.design()]
    }

    pub(super) fn is_changed(&self) -> bool {
        self.class() != self.base()
    }

    pub(super) fn is_unsaved(&self) -> bool {
        *self.class() != self.stored.class
    }

    /// Whether the two can meet: spaceships fight only each other.
    pub(super) fn shares_a_map_with(&self, other: &Class) -> bool {
        (self.class().kind == Kind::Spaceship) == (other.kind == Kind::Spaceship)
    }

    /// The rules trust a class to be sound, so a change that would leave it flawed is dropped.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Class)) {
        let mut class = Class::clone(self.class());
        change(&mut class);
        if class != **self.class() && class_flaws(&class).is_empty() {
            self.history.now.ship = Arc::new(class);
        }
    }

    pub(super) fn set_rules(&mut self, rules: &Arc<RuleSet>) {
        self.history.now.rules = Arc::clone(rules);
    }

    /// Rules that were set while another class was open are not this one's to undo.
    pub(super) fn inherit_rules(&mut self, rules: &Arc<RuleSet>) {
        if rules != self.rules() {
            self.history.rewrite(|step| step.rules = Arc::clone(rules));
        }
    }

    pub(super) fn rounds_mut(&mut self) -> &mut Vec<DrillRound> {
        &mut self.history.now.rounds
    }

    /// Back to the standard rules, or to the base's stats under the design's own name.
    pub(super) fn reset(&mut self) {
        match self.is_trying_rules {
            true => self.set_rules(RuleSet::standard()),
            false => self.history.now.ship = Arc::new(self.as_reset()),
        }
    }

    pub(super) fn can_reset(&self) -> bool {
        match self.is_trying_rules {
            true => self.rules() != RuleSet::standard(),
            false => **self.class() != self.as_reset(),
        }
    }

    fn as_reset(&self) -> Class {
        Class { name: self.stored.class.name.clone(), ..Class::clone(&self.base) }
    }

    pub(super) fn end_step(&mut self) {
        self.history.end_step();
    }

    pub(super) fn can_take(&self, step: HistoryStep) -> bool {
        self.history.can_take(step)
    }

    pub(super) fn take(&mut self, step: HistoryStep) {
        self.history.take(step);
    }

    /// Takes up the class as it is saved, in a step that can be undone.
    pub(super) fn adopt(&mut self, entry: &ClassEntry, library: &Library) {
        self.end_step();
        (self.stored, self.base) = (entry.clone(), base_of(entry, library));
        self.history.now.ship = Arc::clone(&entry.class);
        self.end_step();
    }

    /// The draft of the class that this one has been saved as. No step of it has another name.
    pub(super) fn saved_as(&self, entry: &ClassEntry, library: &Library) -> Self {
        let mut draft = self.clone();
        draft.history.rewrite(|step| {
            Arc::make_mut(&mut step.ship).name.clone_from(&entry.class.name);
        });
        draft.adopt(entry, library);
        draft
    }

    /// Returns whether its file had changed. One that is gone or broken leaves the draft as it is.
    pub(super) fn follow(&mut self, library: &Library) -> bool {
        let (was, design) = (Arc::clone(&self.stored.class), Arc::clone(self.class()));
        let systems = std::mem::replace(&mut self.systems, SeenSystems::of(library));
        if let Some(entry) = library.class(self.id()) {
            match entry.class == was {
                true => (self.stored, self.base) = (entry.clone(), base_of(entry, library)),
                false => self.adopt(entry, library),
            }
        }
        if let Some(followed) = systems.follow(&design, [&was, &self.stored.class], library) {
            self.edit(|class| *class = followed);
        }
        self.stored.class != was
    }
}

/// Its `base`, or the built-in class that it replaces, or else itself as it was saved.
fn base_of(entry: &ClassEntry, library: &Library) -> Arc<Class> {
    let built_in = Library::builtin();
    let named =
        entry.base.as_deref().filter(|base| entry.path.is_some() && !same_name(base, &entry.id));
    let base =
        named.and_then(|id| library.class(id)).or(built_in.class(&entry.id)).unwrap_or(entry);
    Arc::clone(&base.class)
}
