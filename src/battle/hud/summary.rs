//! The latest round's news: who did what to whom. Pressing it opens the whole log.

use std::cmp::Reverse;

use bevy_egui::egui::{Align2, Key, Rect, TextFormat, Ui, Vec2, text::LayoutJob, vec2};
use ironwake_report::narration::{Paragraph, Tone, plight};
use ironwake_rules::{Phase, Round, View};

use super::{
    opened::{Drawer, Opened},
    scene::Scene,
};
use crate::{
    battle::session::Playback,
    ui::theme::{self, FINGER, palette},
};

const MARGIN: Vec2 = vec2(9.0, 7.0);
const INDENT: f32 = 12.0;
const FOOTER: f32 = 16.0;
const BETWEEN: f32 = 5.0;

/// What befell a ship, and the state that it is in.
fn entry(view: &View, paragraph: &Paragraph, width: f32) -> LayoutJob {
    let mut job =
        LayoutJob::simple(paragraph.brief.clone(), theme::sans(11.5), palette::TEXT, width);
    // That a hulk cannot move is no news.
    let is_untold = paragraph.brief != paragraph.headline && view.class(paragraph.ship).speed > 0;
    if let Some(plight) = plight(view, view.ship(paragraph.ship)).filter(|_| is_untold) {
        job.append(
            &format!(" {}: {}.", view.name(paragraph.ship), plight.to_lowercase()),
            0.0,
            TextFormat::simple(theme::sans(11.5), palette::BAD),
        );
    }
    job
}

/// It stands on the foot of `room`. What does not fit is left to the log, the least weighty first.
pub(super) fn show(ui: &Ui, room: Rect, scene: &Scene, playback: &Playback, opened: &mut Opened) {
    let (painter, is_open) = (ui.painter(), opened.drawer == Some(Drawer::Log));
    let now = scene.view.turn().round;
    // The last round's salvo stays up while this round's moves are made.
    let has_news = playback.log(now).iter().any(|it| it.tone > Tone::Quiet);
    let is_moving = matches!(scene.view.turn().phase, Phase::Start | Phase::Move);
    let round = if has_news && !is_moving { now } else { Round(now.0.saturating_sub(1).max(1)) };
    let news = playback.log(round).iter().filter(|it| it.tone > Tone::Quiet);
    let mut news: Vec<_> = news.enumerate().collect();
    news.sort_by_key(|(_, paragraph)| Reverse(paragraph.tone));

    let (mut height, mut shown) = (2.0 * MARGIN.y + FOOTER, Vec::new());
    for &(order, paragraph) in &news {
        let width = room.width() - 2.0 * MARGIN.x - INDENT;
        let galley = painter.layout_job(entry(scene.view, paragraph, width));
        if height + galley.size().y + BETWEEN > room.height() {
            continue;
        }
        height += galley.size().y + BETWEEN;
        shown.push((order, scene.view.ship(paragraph.ship).side, galley));
    }
    shown.sort_by_key(|&(order, ..)| order);

    let size =
        if news.is_empty() { vec2(60.0, FINGER) } else { vec2(room.width(), height.max(FINGER)) };
    let plate = Align2::LEFT_BOTTOM.anchor_size(room.left_bottom(), size);
    if theme::plate_button(ui, "Log", plate, is_open).clicked() || scene.tapped(ui.ctx(), Key::L) {
        opened.toggle_drawer(Drawer::Log);
    }
    let (font, inside) = (theme::sans(11.5), plate.shrink2(MARGIN));
    if news.is_empty() {
        painter.text(
            plate.center(),
            Align2::CENTER_CENTER,
            "Log ›",
            theme::sans(13.0),
            palette::TEXT,
        );
        return;
    }
    let footer = match news.len() - shown.len() {
        0 => format!("Round {round}"),
        more => format!("Round {round}, and {more} more"),
    };
    let mut at = inside.min;
    for (_, side, galley) in shown {
        let height = galley.size().y;
        theme::paint_side_mark(painter, at + vec2(3.5, 7.0), 2.8, side);
        painter.galley(at + vec2(INDENT, 0.0), galley, palette::TEXT);
        at.y += height + BETWEEN;
    }
    painter.text(inside.left_bottom(), Align2::LEFT_BOTTOM, footer, font.clone(), palette::MUTED);
    painter.text(inside.right_bottom(), Align2::RIGHT_BOTTOM, "Log ›", font, palette::BRASS);
}
