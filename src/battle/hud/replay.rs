//! The controls of a replay.

use bevy_egui::egui::{Ui, UiBuilder, vec2};

use ironwake_rules::{Entry, Event, Side, Viewer};

use super::{
    intent::Intent,
    places::{JOINT, Places},
};
use crate::{
    battle::session::Playback,
    ui::theme::{self, FINGER},
};

const WIDTH: f32 = 420.0;

/// `is_open` says that the battle has no secrets left to keep.
pub(super) fn show(
    ui: &mut Ui,
    places: &Places,
    playback: &Playback,
    is_open: bool,
    intents: &mut Vec<Intent>,
) {
    let (cursor, view, entries) = (playback.cursor(), playback.view(), playback.entries());
    let is_a_step = |&index: &usize| matches!(entries[index].event, Event::Turn(_));
    let strip = places.bar.with_min_x(places.bar.right() - WIDTH);
    theme::plate(ui, "replay", strip);
    ui.scope_builder(UiBuilder::new().id_salt("replay").max_rect(strip.shrink(7.0)), |ui| {
        let mut viewer = view.viewer();
        let viewers = [
            (Viewer::Referee, "Show everything"),
            (Viewer::Side(Side::Blue), "As Blue saw it"),
            (Viewer::Side(Side::Orange), "As Orange saw it"),
        ];
        if !is_open {
            ui.label(theme::small("This battle is not over, so its secrets are kept."));
        } else if theme::choice(ui, &mut viewer, viewers) {
            intents.push(Intent::WatchAs(viewer));
        }
        let mut position = cursor;
        if theme::slider(ui, &mut position, 0..=entries.len()).changed() {
            intents.push(Intent::Seek(position));
        }
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let step_back =
                (0..cursor.saturating_sub(1)).rev().find(is_a_step).map_or(0, |index| index + 1);
            let step_on =
                (cursor..entries.len()).find(is_a_step).map_or(entries.len(), |index| index + 1);
            let rounds = round_starts(entries).into_iter();
            let round_back = rounds.clone().rfind(|&start| start < cursor).unwrap_or(0);
            let round_on = rounds.clone().find(|&start| start > cursor).unwrap_or(entries.len());
            let mut jump = |ui: &mut Ui, name: &str, to: usize| {
                if ui
                    .add_enabled(to != cursor, theme::button(name).min_size(vec2(0.0, FINGER)))
                    .clicked()
                {
                    intents.extend([Intent::Pause(true), Intent::Seek(to)]);
                }
            };
            jump(ui, "« Round", round_back);
            jump(ui, "‹ Step", step_back);
            let play = ui.add_sized(
                [76.0, FINGER],
                theme::primary(if playback.paused { "Play" } else { "Pause" }),
            );
            jump(ui, "Step ›", step_on);
            jump(ui, "Round »", round_on);
            if play.clicked() {
                intents.push(Intent::Pause(!playback.paused));
            }
        });
    });
    let can_take_over = is_open && view.turn().verdict.is_none();
    let (upper, lower) = places.buttons.split_top_bottom_at_fraction(0.5);
    let rooms = [
        upper.with_max_y(upper.bottom() - JOINT / 2.0),
        lower.with_min_y(lower.top() + JOINT / 2.0),
    ];
    for (side, room) in Side::BOTH.into_iter().zip(rooms) {
        let name = format!("Command {side}");
        theme::plate(ui, &name, room);
        if ui.add_enabled_ui(can_take_over, |ui| ui.put(room, theme::button(name))).inner.clicked()
        {
            intents.push(Intent::TakeCommand(side));
        }
    }
}

/// The cursor at each round's first decision.
fn round_starts(entries: &[Entry]) -> Vec<usize> {
    let decision = |(entry, after): (&Entry, usize)| match entry.event {
        Event::Turn(turn) => turn.to_act.map(|_| (turn.round, after)),
        _ => None,
    };
    let mut decisions: Vec<_> = entries.iter().zip(1..).filter_map(decision).collect();
    decisions.dedup_by_key(|&mut (round, _)| round);
    decisions.into_iter().map(|(_, after)| after).collect()
}
