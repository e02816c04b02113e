//! Undo and redo, for anything that a screen edits.

use bevy_egui::egui::{Context, Key, Modifiers, Ui};

use super::field::shortcut;

const MOST_STEPS: usize = 500;

/// A value, and what it was before each step. Edits add up to one step until `end_step`.
#[derive(Clone)]
pub(crate) struct History<T> {
    pub(crate) now: T,
    /// As the last step left it.
    settled: T,
    earlier: Vec<T>,
    undone: Vec<T>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum HistoryStep {
    Undo,
    Redo,
}

impl HistoryStep {
    pub(crate) fn pressed(ui: &Ui) -> Option<Self> {
        let redo = shortcut(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
            || shortcut(ui, Modifiers::COMMAND, Key::Y);
        redo.then_some(Self::Redo)
            .or_else(|| shortcut(ui, Modifiers::COMMAND, Key::Z).then_some(Self::Undo))
    }
}

/// A whole drag, or all that is typed in a field, is one step.
pub(crate) fn is_mid_step(ctx: &Context) -> bool {
    ctx.input(|input| input.pointer.any_down()) || ctx.text_edit_focused()
}

impl<T: Clone + PartialEq> History<T> {
    /// `earlier` has the oldest first.
    pub(crate) fn new(now: T, earlier: Vec<T>) -> Self {
        Self { settled: now.clone(), now, earlier, undone: Vec::new() }
    }

    /// What Undo would go back through, the oldest first.
    pub(crate) fn earlier(&self) -> impl Iterator<Item = &T> {
        self.earlier.iter().chain((self.now != self.settled).then_some(&self.settled))
    }

    pub(crate) fn end_step(&mut self) {
        if self.now != self.settled {
            self.earlier.push(std::mem::replace(&mut self.settled, self.now.clone()));
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_STEPS));
            self.undone.clear();
        }
    }

    pub(crate) fn can_take(&self, step: HistoryStep) -> bool {
        match step {
            HistoryStep::Undo => self.earlier().next().is_some(),
            HistoryStep::Redo => self.now == self.settled && !self.undone.is_empty(),
        }
    }

    pub(crate) fn take(&mut self, step: HistoryStep) {
        self.end_step();
        let (from, to) = match step {
            HistoryStep::Undo => (&mut self.earlier, &mut self.undone),
            HistoryStep::Redo => (&mut self.undone, &mut self.earlier),
        };
        if let Some(value) = from.pop() {
            self.now = value.clone();
            to.push(std::mem::replace(&mut self.settled, value));
        }
    }

    /// Makes a change in every step, so that none undoes it. A step that it leaves empty goes.
    pub(crate) fn rewrite(&mut self, mut change: impl FnMut(&mut T)) {
        change(&mut self.now);
        change(&mut self.settled);
        for steps in [&mut self.earlier, &mut self.undone] {
            steps.iter_mut().for_each(&mut change);
            steps.dedup();
            steps.pop_if(|last| *last == self.settled);
        }
    }
}
