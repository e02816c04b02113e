//! What the player has in hand: the page that shows, the tool, and any dialog. None of it is kept.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::Resource;
use ironwake_rules::{Class, ShipId, Terrain};

use crate::ui::{class_editor, rule_editor::RuleEditor};

#[derive(Resource, Default)]
pub(super) struct Controls {
    pub(super) page: Page,
    pub(super) tool: Tool,
    /// In hexes from its center.
    pub(super) brush_radius: u32,
    /// It shows in place of the page.
    pub(super) refit: Option<ClassEdit>,
    pub(super) dialog: Option<BuilderDialog>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub(super) enum Page {
    #[default]
    Ships,
    Map,
    Goals,
    Battle,
}

/// What a press on the map does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Tool {
    #[default]
    Move,
    Brush(Terrain),
    /// Draws the zone that is picked afresh, from its center outward.
    DrawZone,
}

/// A class that is being edited.
pub(super) struct ClassEdit {
    pub(super) ship: ShipId,
    /// All that had its class when this began, itself included.
    pub(super) sisters: Vec<ShipId>,
    pub(super) is_for_all: bool,
    /// What its stats are shown beside.
    pub(super) base: Arc<Class>,
    pub(super) page: class_editor::Page,
    pub(super) weapon: usize,
}

pub(super) enum BuilderDialog {
    Open(LooseFiles),
    /// With the name so far.
    SaveAs(String),
    Rules(RuleEditor),
}

/// What can be opened that is not in the library.
pub(super) struct LooseFiles {
    pub(super) unsaved: Vec<PathBuf>,
    /// The user's scenarios that `check` refuses.
    pub(super) faulty: Vec<PathBuf>,
}
