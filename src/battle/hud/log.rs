//! The log: a line for each ship in each round, which opens to every die.

use bevy_egui::egui::{
    self, Align, Id, Label, Layout, Rect, RichText, ScrollArea, Sense, Ui, UiBuilder, vec2,
};
use ironwake_report::narration::{Line, Paragraph, Tone};
use ironwake_rules::Round;

use super::selection::Selection;
use crate::{
    battle::session::Playback,
    ui::theme::{self, palette},
};

/// The short log reaches this many rounds back.
const RECENT_ROUNDS: u32 = 1;

/// It grows up from `foot`, as far as `ceiling`, to hold the whole log or any line that is open.
pub(super) fn show(
    ui: &mut Ui,
    foot: Rect,
    ceiling: f32,
    playback: &Playback,
    selection: &mut Selection,
) {
    let now = playback.view().turn().round.0.max(1);
    let tall = selection.tall_log;
    let first = if selection.tall_log { 1 } else { now.saturating_sub(RECENT_ROUNDS).max(1) };
    let rect = foot.with_min_y((foot.bottom() - selection.log_height).max(ceiling).min(foot.top()));
    let mut is_any_open = false;
    theme::card(ui, "log", rect, |ui| {
        let corner = ui.max_rect().expand2(vec2(4.0, 6.0));
        let lines =
            ScrollArea::vertical().stick_to_bottom(true).auto_shrink(false).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.set_max_width(ui.available_width() - 24.0);
                for round in (first..=now).map(Round) {
                    // The short log leaves out mere movement, so that a round's summary stays in sight.
                    let told = playback.log(round).iter().enumerate();
                    let mut told = told
                        .filter(|(_, it)| {
                            tall || !matches!(it.tone, Tone::Quiet) || round.0 == 1 && now == 1
                        })
                        .peekable();
                    if told.peek().is_some() || round.0 == first {
                        theme::heading(ui, &format!("Round {round}"));
                    }
                    if told.peek().is_none() && round.0 < now {
                        ui.label(theme::small("No harm done."));
                    }
                    for (index, told) in told {
                        let details = || playback.details(round, told.ship);
                        is_any_open |= paragraph(ui, Id::new(("log", round, index)), told, details);
                    }
                }
            });
        let wanted = lines.content_size.y + theme::frame().total_margin().sum().y + 1.0;
        selection.log_height = if tall || is_any_open { wanted } else { 0.0 };
        let mut corner = ui
            .new_child(UiBuilder::new().max_rect(corner).layout(Layout::right_to_left(Align::Min)));
        corner.spacing_mut().button_padding.x = 7.0;
        let (arrow, about) = if selection.tall_log {
            ("↓", "Shorten the log")
        } else {
            ("↑", "Show the whole log")
        };
        selection.tall_log ^=
            corner.add(theme::toggle(arrow, selection.tall_log)).on_hover_text(about).clicked();
    });
}

/// Returns whether it is open.
fn paragraph(
    ui: &mut Ui,
    id: Id,
    paragraph: &Paragraph,
    details: impl FnOnce() -> Vec<Line>,
) -> bool {
    let (mut open, height) = ui.data(|data| data.get_temp(id)).unwrap_or((false, None));
    // A big battle has hundreds, so one that is scrolled away only keeps its room.
    let top = ui.cursor().min;
    if let Some(height) = height
        && !ui.is_rect_visible(Rect::from_min_size(top, vec2(ui.available_width(), height)))
    {
        ui.allocate_space(vec2(0.0, height));
        return open;
    }
    let color = match paragraph.tone {
        Tone::Quiet => palette::MUTED,
        Tone::Notable => palette::TEXT,
        Tone::Grave => palette::BAD,
    };
    let headline =
        RichText::new(format!("{} {}", if open { "−" } else { "+" }, paragraph.headline))
            .size(12.5)
            .color(color);
    open ^= ui
        .add(Label::new(headline).sense(Sense::click()))
        .on_hover_cursor(egui::CursorIcon::PointingHand)
        .clicked();
    if open {
        ui.indent(id, |ui| {
            for line in details() {
                ui.label(RichText::new(&line.text).size(12.0));
                line.dice.iter().for_each(|dice| _ = ui.label(theme::small(dice).size(11.5)));
            }
        });
    }
    let height = ui.min_rect().bottom() - top.y;
    ui.data_mut(|data| data.insert_temp(id, (open, Some(height))));
    open
}
