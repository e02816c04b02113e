//! The campaign as a line of battles and ports, with the fleet's place on it.

use bevy_egui::egui::{Align2, Color32, Id, Painter, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};
use ironwake_campaign::{Stage, Voyage};
use ironwake_rules::Side;

use super::parts;
use crate::ui::theme::{self, palette};

pub(super) const HEIGHT: f32 = 58.0;
/// A longer campaign shows the battles around the present one.
const MOST_BATTLES: usize = 7;
const MARGIN: f32 = 110.0;

pub(super) fn show(ui: &mut Ui, rect: Rect, voyage: &Voyage) {
    let (chapters, present) = (&voyage.campaign().chapters, voyage.chapter_index());
    let first = present.saturating_sub(2).min(chapters.len().saturating_sub(MOST_BATTLES));
    let shown = first..chapters.len().min(first + MOST_BATTLES);
    let leg = (rect.width() - 2.0 * MARGIN) / (shown.len() - 1).max(1) as f32;
    let at =
        |place: f32| pos2(rect.left() + MARGIN + (place - first as f32) * leg, rect.top() + 21.0);
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, 8, parts::element(&voyage.chapter().setup));

    let beside = 46.0 / leg;
    let place = present as f32
        + match voyage.stage() {
            Stage::Briefing => -beside,
            Stage::Debrief | Stage::Won | Stage::Lost => beside,
            Stage::AtSea | Stage::Ambushed => 0.28,
            Stage::InPort => 0.5 + 0.85 * beside,
        };
    let fleet = at(ui.ctx().animate_value_with_time(Id::new("place on the route"), place, 0.8));
    let [start, end] = [at(first as f32), at((shown.end - 1) as f32)];
    painter.extend(Shape::dashed_line(
        &[start, end],
        Stroke::new(1.0, palette::MUTED.gamma_multiply(0.6)),
        5.0,
        5.0,
    ));
    painter.line_segment([start, fleet.clamp(start, end)], Stroke::new(1.5, palette::BRASS));

    let results: Vec<_> =
        voyage.fought().iter().filter(|it| !it.was_ambush).map(|it| it.is_won()).collect();
    for index in shown.clone() {
        let (center, chapter) = (at(index as f32), &chapters[index]);
        let (sign, color) = match results.get(index) {
            Some(true) => ("✓".to_owned(), palette::GOOD),
            Some(false) => ("✗".to_owned(), palette::BAD),
            None => (
                (index + 1).to_string(),
                if index == present { palette::BRASS } else { palette::MUTED },
            ),
        };
        painter.circle(center, 11.0, palette::PANEL, Stroke::new(1.5, color));
        painter.text(center, Align2::CENTER_CENTER, sign, theme::semibold(12.0), color);
        caption(&painter, center, 0.56 * leg, &chapter.setup.name, palette::TEXT);
        if let Some(port) = chapter.port.as_ref().filter(|_| index + 1 < shown.end) {
            let center = at(index as f32 + 0.5);
            let color = if center.x < fleet.x { palette::BRASS } else { palette::MUTED };
            painter.circle_filled(center, 9.0, parts::element(&voyage.chapter().setup));
            painter.text(center, Align2::CENTER_CENTER, "⚓", theme::sans(15.0), color);
            caption(&painter, center, 0.42 * leg, port, palette::MUTED);
        }
    }
    if let Some(flagship) = voyage.fleet().iter().find(|vessel| vessel.lost.is_none()) {
        let berth = Rect::from_center_size(fleet, vec2(56.0, 24.0));
        theme::portrait(&painter, berth, &flagship.class, Side::Blue, Color32::WHITE);
    }
}

fn caption(painter: &Painter, under: Pos2, width: f32, text: &str, color: Color32) {
    let room = Rect::from_center_size(under + vec2(0.0, 23.0), vec2(width, 18.0));
    painter.with_clip_rect(room).text(
        room.center(),
        Align2::CENTER_CENTER,
        text,
        theme::sans(12.0),
        color,
    );
}
