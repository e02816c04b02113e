//! Whom a design is tried against.

use std::sync::Arc;

use bevy_egui::egui::{Ui, WidgetInfo, WidgetType};
use ironwake_content::{ClassEntry, Library, points};
use ironwake_rules::{Class, Kind};

use super::draft::Draft;
use crate::ui::{field::NumberField, theme};

const MOST_SHIPS: usize = 9;
const SUGGESTED: usize = 5;

/// It holds an id and not a class, so that it follows a file that is edited.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Rival {
    /// `None` is the design's own base.
    pub(super) id: Option<String>,
    count: usize,
}

impl Rival {
    pub(super) fn one(entry: &ClassEntry) -> Self {
        Self { id: Some(entry.id.clone()), count: 1 }
    }

    /// The base, then the ships nearest it in cost that can meet the design alone.
    pub(super) fn nearest(draft: &Draft, library: &Library) -> Vec<Self> {
        let base = draft.base();
        let fights_alone = |class: &Class| {
            let in_its_element = !class.kind.is_vehicle() || draft.class().kind.is_vehicle();
            class.is_armed() && class.hangar == 0 && class.kind != Kind::Aircraft && in_its_element
        };
        let mut entries: Vec<_> = (library.classes().iter())
            .filter(|entry| entry.id != draft.id() && entry.class != *base)
            .filter(|entry| draft.shares_a_map_with(&entry.class) && fights_alone(&entry.class))
            .collect();
        entries.sort_by_cached_key(|entry| {
            points(&entry.class, draft.rules()).0.abs_diff(points(base, draft.rules()).0)
        });
        entries.truncate(SUGGESTED);
        entries.sort_by_cached_key(|entry| points(&entry.class, draft.rules()));
        let own_base = (draft.shares_a_map_with(base) || entries.is_empty())
            .then_some(Self { id: None, count: 1 });
        own_base.into_iter().chain(entries.into_iter().map(Self::one)).collect()
    }

    /// Its class may have been deleted, or the design have gone into orbit.
    pub(super) fn is_available(&self, draft: &Draft, library: &Library) -> bool {
        self.class(draft, library).is_some_and(|class| draft.shares_a_map_with(class))
    }

    pub(super) fn keep_up(&mut self, draft: &Draft, library: &Library) {
        if !self.is_available(draft, library) {
            *self = Self::nearest(draft, library).swap_remove(0);
        }
    }

    pub(super) fn reinforce(&mut self) {
        self.count = MOST_SHIPS.min(self.count + 1);
    }

    fn class<'a>(&self, draft: &'a Draft, library: &'a Library) -> Option<&'a Arc<Class>> {
        self.id.as_ref().map_or(Some(draft.base()), |id| Some(&library.class(id)?.class))
    }

    /// Never empty.
    pub(super) fn fleet(&self, draft: &Draft, library: &Library) -> Vec<Arc<Class>> {
        vec![Arc::clone(self.class(draft, library).unwrap_or(draft.base())); self.count]
    }

    /// Returns whether the player wants another class.
    pub(super) fn show(&mut self, ui: &mut Ui, draft: &Draft, library: &Library) -> bool {
        let name = self.fleet(draft, library)[0].name.clone();
        let (_, clicked) = theme::labeled(ui, "Against".into(), 28.0, |ui| {
            let button =
                ui.add_sized([190.0, 26.0], theme::toggle(name, false).right_text("⏷").truncate());
            button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, "Change opponent"));
            ui.add(NumberField::new(&mut self.count, 1..=MOST_SHIPS, 0.03).suffix(" ×"))
                .on_hover_text("How many of them");
            button.clicked()
        });
        clicked
    }
}

/// "Sovereign", or "2 × Jackal".
pub(super) fn fleet_name(fleet: &[Arc<Class>]) -> String {
    match fleet {
        [] => String::new(),
        [only] => only.name.clone(),
        [first, ..] => format!("{} × {}", fleet.len(), first.name),
    }
}
