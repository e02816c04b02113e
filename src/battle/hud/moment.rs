//! A roll that decides a ship's fate: its odds, its die, and then its result.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use ironwake_rules::{SaveTotal, Test, View};

use crate::{
    battle::session::FateRoll,
    ui::theme::{
        self,
        palette::{self, Veil},
    },
};

const SIZE: Vec2 = vec2(400.0, 110.0);

fn color(moment: FateRoll) -> Color32 {
    match (moment.revealed, moment.roll.passed()) {
        (false, _) => palette::BRASS,
        (true, true) => palette::GOOD,
        (true, false) => palette::BAD,
    }
}

/// Shows whose fate it is. It goes under the map's names and callouts.
pub(super) fn ring(painter: &Painter, moment: FateRoll, ship_at: Pos2) {
    painter.circle_stroke(ship_at, 44.0, Stroke::new(2.0, color(moment)));
}

pub(super) fn show(ui: &mut Ui, clear: Rect, view: &View, moment: FateRoll, ship_at: Pos2) {
    let FateRoll { ship, test, roll, revealed } = moment;
    let (peril, [passed, failed]) = match test {
        Test::Save { track, degree, .. } => (
            format!("{} {degree}: save or be destroyed", track.name(view.class(ship).kind)),
            ["It holds together", "Destroyed"],
        ),
        Test::CrashLanding => {
            ("Out of glide: land or crash".to_owned(), ["Down safely", "It crashes"])
        }
        Test::RepelBoarders => {
            ("Boarded: repel them or be taken".to_owned(), ["Boarders repelled", "Taken"])
        }
        _ => (
            "Beaten: fight on or strike".to_owned(),
            ["The colors stay up", "It strikes its colors"],
        ),
    };
    let (dice, sides, shown, needs) = match test {
        // The die that is drawn stands for them all, and shows their total.
        Test::Save { total: Some(SaveTotal { dice, rolled, needs }), .. } => (
            format!("{dice:#}"),
            dice.lead().map_or(6, |[_, sides]| sides),
            rolled.max(0).cast_unsigned(),
            needs,
        ),
        _ => (format!("a d{}", roll.odds.sides), roll.odds.sides, roll.face, roll.odds.needs),
    };
    let (color, result) = (color(moment), if roll.passed() { passed } else { failed });
    let outcome = if revealed { result } else { "…" };
    // Whichever half of the map the ship is not in.
    let corner =
        if ship_at.y < clear.center().y { Align2::CENTER_BOTTOM } else { Align2::CENTER_TOP };
    let rect = corner.align_size_within_rect(SIZE, clear.shrink(8.0));
    theme::card(ui, "moment", rect, |ui| {
        let (die, words) = ui.max_rect().split_left_right_at_x(rect.left() + 104.0);
        let time = ui.input(|input| input.time) as f32;
        let (face, tilt) = if revealed {
            (shown, 0.0)
        } else {
            ((time * 14.0) as u32 * 7 % sides + 1, 9.0 * time)
        };
        paint_die(ui.painter(), die.center() - vec2(4.0, 0.0), sides, face, tilt, color);
        ui.scope_builder(bevy_egui::egui::UiBuilder::new().max_rect(words), |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.style_mut().wrap_mode = Some(bevy_egui::egui::TextWrapMode::Truncate);
            ui.label(theme::title(view.name(ship), 22.0));
            ui.label(peril);
            ui.label(theme::small(format!("{needs} or less on {dice}: {}%", roll.odds.percent())));
            ui.label(theme::bold(outcome).size(16.0).color(color));
        });
    });
}

/// A die seen face on: its outline, and its top face inside that.
fn paint_die(painter: &Painter, center: Pos2, sides: u32, face: u32, tilt: f32, color: Color32) {
    let (outline, top, turn) = match sides {
        20 => (6, 3, 0.0),
        12 => (10, 5, 0.0),
        _ => (4, 4, TAU / 8.0),
    };
    let polygon = |corners: u32, radius: f32| {
        let corner = |index| {
            center
                + Vec2::angled(tilt + turn - FRAC_PI_2 + TAU * index as f32 / corners as f32)
                    * radius
        };
        (0..corners).map(corner).collect()
    };
    painter.add(Shape::convex_polygon(
        polygon(outline, 39.0),
        palette::RAISED,
        Stroke::new(2.0, color),
    ));
    painter.add(Shape::convex_polygon(
        polygon(top, 31.0),
        palette::HOVERED,
        Stroke::new(1.0, color.veiled(0.5)),
    ));
    painter.text(center, Align2::CENTER_CENTER, face, theme::semibold(22.0), palette::TEXT);
}
