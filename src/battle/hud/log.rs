//! The log: a line for each ship in each round, which opens to every die.

use bevy_egui::egui::{self, Id, Label, Rect, RichText, ScrollArea, Sense, Ui, vec2};
use ironwake_report::narration::{Line, Paragraph, Tone};
use ironwake_rules::Round;

use crate::{
    battle::session::Playback,
    ui::theme::{self, palette},
};

pub(super) fn show(ui: &mut Ui, scroll: ScrollArea, playback: &Playback) {
    // It follows the news only while no line is open, or a line would move as it was clicked.
    let is_being_read = Id::new("log is being read");
    let follows = !ui.data(|data| data.get_temp(is_being_read)).unwrap_or(false)
        && !ui.input(|input| input.pointer.any_click());
    let mut is_any_open = false;
    scroll.stick_to_bottom(follows).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 7.0;
        let now = playback.view().turn().round.0.max(1);
        for round in (1..=now).map(Round) {
            theme::heading(ui, &format!("Round {round}"));
            if playback.log(round).is_empty() && round.0 < now {
                ui.label(theme::small("No shot was fired."));
            }
            for (index, told) in playback.log(round).iter().enumerate() {
                let details = || playback.details(round, told.ship);
                is_any_open |= paragraph(ui, Id::new(("log", round, index)), told, details);
            }
        }
    });
    ui.data_mut(|data| data.insert_temp(is_being_read, is_any_open));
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
            ui.spacing_mut().item_spacing.y = 2.0;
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
