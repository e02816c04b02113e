//! The controls of a replay.

use bevy_egui::egui::{Rect, Ui, UiBuilder};
use ironwake_host::Record;
use ironwake_rules::{Event, Side, Viewer};

use super::Intent;
use crate::{battle::session::Playback, ui::theme};

pub(super) fn show(
    ui: &mut Ui,
    strip: Rect,
    buttons: Rect,
    record: &Record,
    playback: &Playback,
    intents: &mut Vec<Intent>,
) {
    let (cursor, view) = (playback.cursor(), playback.view());
    let is_a_step = |&index: &usize| {
        let entry = &record.entries[index];
        view.viewer().hears(entry.audience) && matches!(entry.event, Event::Turn(_))
    };
    theme::card(ui, "replay", strip, |ui| {
        let mut viewer = view.viewer();
        let viewers = [
            (Viewer::Referee, "Show everything"),
            (Viewer::Side(Side::Blue), "As Blue saw it"),
            (Viewer::Side(Side::Orange), "As Orange saw it"),
        ];
        if theme::choice(ui, &mut viewer, viewers) {
            intents.push(Intent::WatchAs(viewer));
        }
        ui.add_space(4.0);
        let mut position = cursor;
        if theme::slider(ui, &mut position, 0..=record.entries.len()).changed() {
            intents.push(Intent::Seek(position));
        }
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let step_back =
                (0..cursor.saturating_sub(1)).rev().find(is_a_step).map_or(0, |index| index + 1);
            let step_on = (cursor..record.entries.len())
                .find(is_a_step)
                .map_or(record.entries.len(), |index| index + 1);
            let rounds = record.rounds.iter().map(|round| round.entries_before);
            let round_back = rounds.clone().rfind(|&start| start < cursor).unwrap_or(0);
            let round_on =
                rounds.clone().find(|&start| start > cursor).unwrap_or(record.entries.len());
            let mut jump = |ui: &mut Ui, name: &str, to: usize| {
                if ui.add_enabled(to != cursor, theme::button(name)).clicked() {
                    intents.extend([Intent::Pause(true), Intent::Seek(to)]);
                }
            };
            jump(ui, "« Round", round_back);
            jump(ui, "‹ Step", step_back);
            let play = ui.add_sized(
                [76.0, 30.0],
                theme::primary(if playback.paused { "Play" } else { "Pause" }),
            );
            jump(ui, "Step ›", step_on);
            jump(ui, "Round »", round_on);
            if play.clicked() {
                intents.push(Intent::Pause(!playback.paused));
            }
        });
    });
    let mut ui = ui.new_child(UiBuilder::new().id_salt("take command").max_rect(buttons));
    ui.add_enabled_ui(view.turn().verdict.is_none(), |ui| {
        ui.columns(2, |columns| {
            for (ui, side) in columns.iter_mut().zip(Side::BOTH) {
                let take = ui.add_sized(
                    [ui.available_width(), buttons.height()],
                    theme::button(format!("Command {side}")),
                );
                if take
                    .on_hover_text("Take command from here, and play on against the AI.")
                    .clicked()
                {
                    intents.push(Intent::TakeCommand(side));
                }
            }
        });
    });
}
