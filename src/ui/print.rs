//! The button that makes a PDF.

use bevy_egui::egui::{Popup, Ui};
use ironwake_report::print::Paper;
use strum::VariantArray;

use super::theme;

/// It opens a menu of papers, and gives the one that is picked.
pub(crate) fn button(ui: &mut Ui, label: &str) -> Option<Paper> {
    let button = ui.add(theme::button(label)).on_hover_text("A PDF for the tabletop");
    let mut picked = None;
    Popup::menu(&button).show(|ui| {
        for &paper in Paper::VARIANTS {
            if ui.button(format!("On {paper} paper")).clicked() {
                picked = Some(paper);
            }
        }
    });
    picked
}
