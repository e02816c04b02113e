//! Takes the place of `speakers.rs` in a silent build.

pub(crate) const HAS_SOUND: bool = false;

pub(super) fn plugin(_: &mut bevy::app::App) {}
