//! The player's preferences, and their effect on the window.

mod file;
mod keys;
#[cfg(test)]
mod tests;

pub(crate) use file::load;
pub(crate) use keys::{Action, Keys};

use bevy::{prelude::*, window::WindowMode};
use bevy_egui::EguiContext;
use serde::Serialize;

use crate::ui::theme::LEAST_ROOM;

/// Above this height the interface grows with the window.
const NATURAL_HEIGHT: f32 = 860.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Settings>()
        .add_systems(PreStartup, load)
        .add_systems(
            Update,
            (scale_interface, set_window_mode.run_if(resource_changed::<Settings>)),
        )
        .add_systems(Last, file::save);
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Settings {
    /// In percent, as are the volumes.
    pub(crate) ui_scale: u8,
    pub(crate) full_screen: bool,
    pub(crate) pace: Pace,
    /// No shaking, panning or rolling sea.
    pub(crate) reduced_motion: bool,
    pub(crate) quality: Quality,
    pub(crate) effects_volume: u8,
    pub(crate) ambience_volume: u8,
    /// Whether hot-seat players hide the screen from each other.
    pub(crate) hand_over: bool,
    /// Where the browser game is, for links to lead to. Without it, Share makes a bare code.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) web_address: String,
    /// The last that Invite was given.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) server_address: String,
    pub(crate) keys: Keys,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            ui_scale: 100,
            full_screen: false,
            pace: Pace::Normal,
            reduced_motion: false,
            quality: Quality::High,
            effects_volume: 70,
            ambience_volume: 50,
            hand_over: true,
            web_address: String::new(),
            server_address: String::new(),
            keys: Keys::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pace {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Pace {
    /// How fast the battle's clock runs. At `Instant` nothing waits for it.
    pub(crate) fn rate(self) -> f32 {
        match self {
            Self::Slow => 0.65,
            Self::Normal => 1.0,
            Self::Fast | Self::Instant => 2.2,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Quality {
    Low,
    High,
}

fn scale_interface(
    settings: Res<Settings>,
    window: Single<&Window>,
    mut context: Single<&mut EguiContext>,
) {
    let wanted = f32::from(settings.ui_scale) / 100.0 * (window.height() / NATURAL_HEIGHT).max(1.0);
    let fits = (window.width() / LEAST_ROOM.x).min(window.height() / LEAST_ROOM.y);
    // In steps, since every new scale redraws the fonts.
    let zoom = ((wanted.min(fits) * 20.0).floor() / 20.0).max(0.1);
    context.get_mut().set_zoom_factor(zoom);
}

fn set_window_mode(settings: Res<Settings>, mut window: Single<&mut Window>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if settings.full_screen { full } else { WindowMode::Windowed };
    if window.mode != mode {
        window.mode = mode;
    }
}
