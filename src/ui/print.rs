//! The button that makes a PDF, and the work, which goes on if the player leaves the screen.

use bevy::prelude::*;
use bevy_egui::egui::{Popup, Ui};
use ironwake_report::print::{Paper, Printout};
use strum::VariantArray;

use super::{notices::Notices, theme};
use crate::platform::{BackgroundJob, UserFolder};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Printing>().add_systems(Update, save_printouts);
}

#[derive(Resource, Default)]
pub(crate) struct Printing(Vec<BackgroundJob<Printout>>);

impl Printing {
    pub(crate) fn start(&mut self, print: impl FnOnce() -> Printout + Send + 'static) {
        self.0.push(BackgroundJob::once(print));
    }
}

fn save_printouts(
    mut printing: ResMut<Printing>,
    mut notices: ResMut<Notices>,
    home: Res<UserFolder>,
) {
    printing.0.retain_mut(|job| {
        let is_finished = job.is_finished();
        match job.poll().map(|printout| printout.save(&home)) {
            Some(Ok(news)) => notices.inform(news),
            Some(Err(problem)) => notices.warn(problem),
            None => {}
        }
        !is_finished
    });
}

/// It opens a menu of papers, and gives the one that is picked.
pub(crate) fn button(ui: &mut Ui, label: &str) -> Option<Paper> {
    let button = ui.add(theme::button(label)).on_hover_text("A PDF for the tabletop");
    Popup::menu(&button).show(papers)?.inner
}

pub(crate) fn papers(ui: &mut Ui) -> Option<Paper> {
    let is_picked = |paper: &Paper| ui.button(format!("On {paper} paper")).clicked();
    Paper::VARIANTS.iter().copied().filter(is_picked).reduce(|first, _| first)
}
