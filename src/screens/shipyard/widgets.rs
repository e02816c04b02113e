//! Controls and wording that several of the shipyard's panels share.

use bevy_egui::egui::{RichText, Ui};

/// The plain words that head a chart.
pub(super) fn sentence(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).size(14.0));
}

pub(super) fn thousands(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

pub(super) fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}
