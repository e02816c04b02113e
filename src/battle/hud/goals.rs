//! What each side is playing for, and how it stands.

use bevy_egui::egui::{Align2, Rect, Response, RichText, Ui, pos2, vec2};
use ironwake_report::narration::goal_words;
use ironwake_rules::{Side, View, Viewer, wording::joined};

use crate::ui::{
    rule_sets,
    theme::{self, palette},
};

/// Of one side's. The drawer has them all.
const MOST_IN_BRIEF: usize = 2;
const LONGEST_IN_BRIEF: usize = 60;
const SILENCE: &str = "Silence the enemy";
const MARGIN: f32 = 10.0;
const SCORE_WIDTH: f32 = 50.0;

/// A line for each side, in the top right corner of `room`. It wraps rather than cut a goal short.
pub(super) fn show(ui: &Ui, room: Rect, view: &View, is_open: bool) -> Response {
    let (painter, widest) = (ui.painter(), room.width() - SCORE_WIDTH - 2.0 * MARGIN);
    let lines = Side::BOTH
        .map(|side| painter.layout(brief(view, side), theme::sans(12.0), palette::TEXT, widest));
    let [blue, orange] = lines.each_ref().map(|line| line.size());
    let size = vec2(
        blue.x.max(orange.x) + SCORE_WIDTH + 2.0 * MARGIN,
        (blue.y + orange.y + 12.0).max(room.height()),
    );
    let plate = Align2::RIGHT_TOP.anchor_size(room.right_top(), size);
    let response = theme::plate_button(ui, "Goals", plate, is_open);
    let mut top = plate.center().y - (blue.y + orange.y + 1.0) / 2.0;
    for (side, line) in Side::BOTH.into_iter().zip(lines) {
        let (left, height) = (plate.left() + MARGIN, line.size().y);
        theme::paint_side_mark(painter, pos2(left + 4.5, top + 7.5), 3.6, side);
        let (at, font) = (pos2(left + 14.0, top), theme::semibold(12.0));
        painter.text(at, Align2::LEFT_TOP, view.score(side), font, palette::TEXT);
        painter.galley(pos2(left + SCORE_WIDTH, top), line, palette::TEXT);
        top += height + 1.0;
    }
    response
}

fn brief(view: &View, side: Side) -> String {
    let goals = &view.setup().sides[side].goals;
    let shown = goals.iter().take(MOST_IN_BRIEF).map(|goal| goal_words(view, side, goal).brief);
    let rest =
        (goals.len() > MOST_IN_BRIEF).then(|| format!("{} more", goals.len() - MOST_IN_BRIEF));
    // A side with no goal may still win by spoiling the other's, which its objective says.
    let objective = &view.setup().sides[side].objective;
    let words = match goals.is_empty() {
        true if (1..=LONGEST_IN_BRIEF).contains(&objective.len()) => objective.clone(),
        true => SILENCE.into(),
        false => joined(shown.chain(rest), " · "),
    };
    // A goal is worded as an order, which the player would take for their own.
    if view.viewer() == Viewer::Side(side.enemy()) {
        format!("Enemy's goal: {words}")
    } else {
        words
    }
}

/// For the drawer.
pub(super) fn in_full(ui: &mut Ui, view: &View) {
    for (side, command) in &view.setup().sides {
        ui.horizontal_wrapped(|ui| {
            theme::side_mark(ui, side);
            ui.label(theme::bold(format!("{}: {} points", command.name, view.score(side))));
        });
        if !command.objective.is_empty() {
            ui.label(&command.objective);
        }
        for words in command.goals.iter().map(|goal| goal_words(view, side, goal)) {
            ui.label(RichText::new(words.brief).size(12.5).color(palette::BRASS));
            ui.label(theme::small(words.rule));
        }
        ui.add_space(6.0);
    }
    theme::heading(ui, "Winning");
    ui.label(theme::small("Silencing the enemy always wins. Points come from goals and from enemy ships lost, and decide a battle that nothing else does. A ship that has withdrawn or cannot fire counts half."));
    if view.wind().is_some() {
        theme::section(ui, "Wind");
        ui.label(theme::small("A sailing ship cannot head into it, and is fastest with it on the quarter. A veer comes in the round after its warning."));
    }
    rule_sets::in_force(ui, view.rules());
}
