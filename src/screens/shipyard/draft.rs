//! A design in progress: what it is now, what it started from, and how to step back.

use std::sync::Arc;

use bevy_egui::egui::{
    Context,
    util::undoer::{Settings, Undoer},
};
use ironwake_content::{ClassEntry, Library, class_flaws, document::same_name};
use ironwake_rules::{Class, HouseRules, Kind};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Design {
    pub(super) class: Arc<Class>,
    pub(super) rules: HouseRules,
}

pub(super) struct Draft {
    /// The class as the library last had it.
    stored: ClassEntry,
    base: Design,
    design: Design,
    history: Undoer<Design>,
}

impl Draft {
    pub(super) fn open(entry: &ClassEntry, library: &Library) -> Self {
        let design = Design { class: Arc::clone(&entry.class), rules: HouseRules::default() };
        // `settle` says when a step ends, so the timers never do.
        let mut history = Undoer::with_settings(Settings {
            max_undos: 500,
            stable_time: f32::INFINITY,
            auto_save_interval: f32::INFINITY,
        });
        history.add_undo(&design);
        Self { stored: entry.clone(), base: base_of(entry, library), design, history }
    }

    pub(super) fn id(&self) -> &str {
        &self.stored.id
    }

    pub(super) fn stored(&self) -> &ClassEntry {
        &self.stored
    }

    pub(super) fn design(&self) -> &Design {
        &self.design
    }

    pub(super) fn class(&self) -> &Arc<Class> {
        &self.design.class
    }

    /// What changes are marked against, under the standard rules.
    pub(super) fn base(&self) -> &Design {
        &self.base
    }

    pub(super) fn is_changed(&self) -> bool {
        self.design != self.base
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.design.class != self.stored.class
    }

    /// Whether the two can meet: spaceships fight only each other.
    pub(super) fn shares_a_map_with(&self, other: &Class) -> bool {
        (self.class().kind == Kind::Spaceship) == (other.kind == Kind::Spaceship)
    }

    /// The rules trust a class to be sound, so a change that would leave it flawed is dropped.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Class)) {
        let mut class = Class::clone(&self.design.class);
        change(&mut class);
        if class != *self.design.class && class_flaws(&class).is_empty() {
            self.design.class = Arc::new(class);
        }
    }

    pub(super) fn set_rules(&mut self, rules: HouseRules) {
        self.design.rules = rules;
    }

    /// Back to the base's stats, under the design's own name.
    pub(super) fn reset(&mut self) {
        self.design = self.as_reset();
    }

    pub(super) fn can_reset(&self) -> bool {
        self.design != self.as_reset()
    }

    fn as_reset(&self) -> Design {
        let class =
            Class { name: self.stored.class.name.clone(), ..Class::clone(&self.base.class) };
        Design { class: Arc::new(class), ..self.base }
    }

    /// A whole drag, or a whole name typed, is one step to undo.
    pub(super) fn settle(&mut self, ctx: &Context) {
        self.history.feed_state(0.0, &self.design);
        if !ctx.input(|input| input.pointer.any_down()) && !ctx.text_edit_focused() {
            self.history.add_undo(&self.design);
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        self.history.has_undo(&self.design)
    }

    pub(super) fn can_redo(&self) -> bool {
        self.history.has_redo(&self.design)
    }

    pub(super) fn undo(&mut self) {
        if let Some(design) = self.history.undo(&self.design) {
            self.design = design.clone();
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(design) = self.history.redo(&self.design) {
            self.design = design.clone();
        }
    }

    /// Makes this the draft of `entry`, as when it has just been saved as that.
    pub(super) fn adopt(&mut self, entry: &ClassEntry, library: &Library) {
        self.history.add_undo(&self.design);
        (self.stored, self.base) = (entry.clone(), base_of(entry, library));
        self.design.class = Arc::clone(&entry.class);
    }

    /// Returns whether its file had changed. One that is gone or broken leaves the draft as it is.
    pub(super) fn follow(&mut self, library: &Library) -> bool {
        let Some(entry) = library.class(self.id()) else { return false };
        let changed = entry.class != self.stored.class;
        if changed {
            self.adopt(entry, library);
        } else {
            (self.stored, self.base) = (entry.clone(), base_of(entry, library));
        }
        changed
    }
}

/// Its `base`, or the built-in class that it replaces, or else itself as it was saved.
fn base_of(entry: &ClassEntry, library: &Library) -> Design {
    let built_in = Library::builtin();
    let named =
        entry.base.as_deref().filter(|base| entry.path.is_some() && !same_name(base, &entry.id));
    let base =
        named.and_then(|id| library.class(id)).or(built_in.class(&entry.id)).unwrap_or(entry);
    Design { class: Arc::clone(&base.class), rules: HouseRules::default() }
}
