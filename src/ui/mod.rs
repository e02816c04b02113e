//! What every screen is drawn with.

pub(crate) mod class_editor;
pub(crate) mod class_group;
pub(crate) mod field;
pub(crate) mod fight_log;
pub(crate) mod gauges;
pub(crate) mod grid;
pub(crate) mod history;
pub(crate) mod key_repeat;
pub(crate) mod notices;
pub(crate) mod print;
pub(crate) mod rule_editor;
pub(crate) mod rule_sets;
pub(crate) mod share;
pub(crate) mod ship_card;
pub(crate) mod theme;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((theme::plugin, notices::plugin, key_repeat::plugin, print::plugin))
        .add_plugins(field::unsent::plugin);
}
