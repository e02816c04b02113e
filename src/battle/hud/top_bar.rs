//! The battle's name, the round, the phase, and the objective.

use bevy_egui::egui::{Align, Align2, Label, Layout, Rect, RichText, Sense, Ui, pos2, vec2};
use ironwake_rules::{Goal, Phase, Side, View, Viewer};

use super::{intent::Intent, scene::Scene};
use crate::{
    state::Dialog,
    ui::{
        grid,
        theme::{self, palette},
    },
};

const PHASES: [(Phase, &str, &str); 4] = [
    (
        Phase::Move,
        "Move",
        "The sides take turns, a ship at a time. The side with the initiative moves last.",
    ),
    (Phase::Fire, "Fire", "Each side aims unseen by the other. Then everything fires at once."),
    (
        Phase::DamageControl,
        "Damage control",
        "Asked for only when a ship is three rounds or less from swamping.",
    ),
    (
        Phase::Resolve,
        "Resolve",
        "Failures bite, saves are rolled, and ships flood, sink and crash.",
    ),
];

/// Returns the room below it.
pub(super) fn show(ui: &mut Ui, scene: &Scene, intents: &mut Vec<Intent>) -> Rect {
    let (view, turn) = (scene.view, scene.view.turn());
    theme::bar(ui, &view.setup().name, |ui| {
        let round = format!("Round {} of {}", turn.round.0.max(1), view.setup().round_limit);
        let initiative = &view.setup().sides[turn.initiative].name;
        ui.label(RichText::new(round).color(palette::MUTED)).on_hover_text(format!(
            "{initiative} has the initiative, and moves last. It alternates."
        ));
        ui.add_space((ui.max_rect().center().x - 250.0 - ui.cursor().left()).max(12.0));
        for (phase, name, rule) in PHASES {
            let is_now = turn.phase == phase;
            let font = if is_now { theme::semibold(13.5) } else { theme::sans(13.5) };
            let width = ui
                .painter()
                .layout_no_wrap(name.into(), theme::semibold(13.5), palette::TEXT)
                .size()
                .x;
            let (rect, response) =
                ui.allocate_exact_size(vec2(width + 16.0, ui.available_height()), Sense::hover());
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                name,
                font,
                if is_now { palette::BRASS } else { palette::MUTED },
            );
            if is_now {
                ui.painter().rect_filled(
                    Rect::from_min_max(pos2(rect.left(), rect.bottom() - 3.0), rect.max),
                    1,
                    palette::BRASS,
                );
            }
            response.on_hover_text(rule);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.add(theme::button("Menu")).clicked() {
                intents.push(Intent::Open(Dialog::Menu));
            }
            wind(ui, view);
            for side in [Side::Orange, Side::Blue] {
                ui.label(theme::bold(view.score(side).to_string()))
                    .on_hover_ui(|ui| standings(ui, view));
                theme::side_mark(ui, side);
            }
            ui.add_space(6.0);
            let side = match view.viewer() {
                Viewer::Side(side) => side,
                Viewer::Table | Viewer::Referee => scene.commander.unwrap_or_default(),
            };
            let objective =
                Label::new(RichText::new(objective(view, side)).size(12.5).color(palette::MUTED));
            ui.add(objective.truncate().show_tooltip_when_elided(false))
                .on_hover_ui(|ui| standings(ui, view));
        });
    })
}

fn objective(view: &View, side: Side) -> String {
    let command = &view.setup().sides[side];
    let counted = command.goals.iter().filter(|goal| **goal != Goal::HoldOut).find_map(|goal| {
        let (done, needed) = view.progress(side, goal);
        Some(format!("{done} of {} · ", needed?))
    });
    format!("{}{}", counted.unwrap_or_default(), command.objective)
}

fn standings(ui: &mut Ui, view: &View) {
    for (side, command) in &view.setup().sides {
        ui.horizontal(|ui| {
            theme::side_mark(ui, side);
            ui.label(theme::bold(format!("{}: {} points", command.name, view.score(side))));
        });
        ui.label(objective(view, side));
    }
    ui.label(theme::small("Points come from objectives and from enemy ships lost. A ship that has withdrawn or cannot fire counts half. They decide a battle that nothing else does."));
}

fn wind(ui: &mut Ui, view: &View) {
    let Some(from) = view.wind() else { return };
    let rule = format!(
        "The wind is from the {from}. A sailing ship cannot head into it, and is fastest with it on the quarter."
    );
    let (rect, _) = ui.allocate_exact_size(vec2(20.0, 20.0), Sense::hover());
    let way = grid::center(from.ahead());
    ui.painter().arrow(
        rect.center() + vec2(way.x, -way.y) * 8.0,
        vec2(-way.x, way.y) * 16.0,
        (1.5, palette::TEXT),
    );
    ui.label(theme::small(format!("Wind {from}"))).on_hover_text(rule);
    ui.add_space(6.0);
}
