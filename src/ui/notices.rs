//! Short messages that show for a while on any screen.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Align2, Area, Id, Order, RichText, Stroke},
};

use crate::{
    platform::FileProblem,
    state::Dialog,
    ui::theme::{self, palette},
};

pub(crate) const MOST_SHOWN: usize = 4;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(EguiPrimaryContextPass, (note_file_problems, show_notices).chain());
}

#[derive(Resource, Default)]
pub(crate) struct Notices(Vec<Notice>);

struct Notice {
    text: String,
    is_warning: bool,
    seconds_left: f32,
}

impl Notices {
    pub(crate) fn inform(&mut self, text: impl ToString) {
        self.post(text.to_string(), false);
    }

    /// For a refusal or a failure.
    pub(crate) fn warn(&mut self, text: impl ToString) {
        self.post(text.to_string(), true);
    }

    /// A hand-over must leave nothing of one player's on screen for the other.
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    fn post(&mut self, text: String, is_warning: bool) {
        self.0.retain(|notice| notice.text != text);
        let seconds_left = (2.0 + text.len() as f32 / 18.0).min(14.0);
        self.0.push(Notice { text, is_warning, seconds_left });
        self.0.drain(..self.0.len().saturating_sub(MOST_SHOWN));
    }
}

fn note_file_problems(mut problems: MessageReader<FileProblem>, mut notices: ResMut<Notices>) {
    problems.read().for_each(|FileProblem(problem)| notices.warn(problem));
}

fn show_notices(
    mut contexts: EguiContexts,
    mut notices: ResMut<Notices>,
    dialog: Res<State<Dialog>>,
    time: Res<Time<Real>>,
) -> Result {
    notices.0.retain_mut(|notice| {
        notice.seconds_left -= time.delta_secs();
        notice.seconds_left > 0.0
    });
    if notices.0.is_empty() {
        return Ok(());
    }
    let area = Area::new(Id::new("notices")).order(Order::Tooltip).interactable(false);
    let area = match **dialog {
        Dialog::None => area.anchor(Align2::CENTER_BOTTOM, [-45.0, -152.0]),
        _ => area.anchor(Align2::CENTER_TOP, [0.0, 4.0]),
    };
    area.show(contexts.ctx_mut()?, |ui| {
        ui.set_width(600.0);
        ui.vertical_centered(|ui| {
            for notice in &notices.0 {
                let (edge, mark) =
                    if notice.is_warning { (palette::BAD, "⚠ ") } else { (palette::BRASS, "") };
                ui.set_opacity((3.0 * notice.seconds_left).min(1.0));
                theme::frame().stroke(Stroke::new(1.0, edge)).inner_margin(9).show(ui, |ui| {
                    ui.label(RichText::new(format!("{mark}{}", notice.text)));
                });
            }
        });
    });
    Ok(())
}
