//! The end screen's buttons: the next battle, a rematch, the other side, or a closer look.

use bevy_egui::egui::{Align, Layout, Ui, vec2};
use ironwake_content::Library;
use ironwake_host::Record;
use ironwake_rules::Viewer;

use super::record::WinRecord;
use crate::{
    battle::{
        hud::intent::Intent,
        lineup::{Lineup, SOLO, Sequel},
        session::Origin,
    },
    ui::theme::{self, FINGER},
};

/// Of a battle's name on a button.
const MOST_LETTERS: usize = 24;

/// The ways on, the one to lead with first.
pub(super) fn offers(
    record: &Record,
    origin: Origin,
    library: &Library,
    standing: &WinRecord,
) -> Vec<(String, Intent)> {
    if matches!(origin, Origin::Campaign | Origin::Replay) {
        return vec![("Continue".into(), Intent::Leave)];
    }
    let ([blue, orange], is_lesson) = (record.players, standing.lesson.is_some());
    let next = standing.scenario.as_deref().and_then(|id| library.scenario_after(id)).map(|next| {
        let name: String = next.setup.name.chars().take(MOST_LETTERS).collect();
        let (kind, sequel) = if next.tutorial {
            ("lesson", Sequel::Fight(next.setup.clone(), SOLO, origin))
        } else {
            let players = if is_lesson { SOLO } else { record.players };
            ("battle", Sequel::Brief(Lineup { scenario: Some(next.id.clone()), players }))
        };
        (format!("Next {kind}: {name}"), Intent::Sequel(sequel))
    });
    let again = (if is_lesson { "Try again" } else { "Fight again" }.to_owned(), Intent::Rematch);
    let swap = (blue != orange && !is_lesson).then(|| {
        let swapped = Sequel::Fight(record.setup.clone(), [orange, blue], origin);
        ("Swap sides".to_owned(), Intent::Sequel(swapped))
    });
    let leave = ("Leave".to_owned(), Intent::Leave);
    let order = match (origin, standing.is_lost) {
        (Origin::Shipyard | Origin::Builder, _) => [Some(leave), Some(again), swap, None],
        (_, true) => [Some(again), next, swap, Some(leave)],
        (_, false) => [next, Some(again), swap, Some(leave)],
    };
    order.into_iter().flatten().collect()
}

/// A watcher can only follow the players to a rematch.
pub(super) fn remote_offers(has_rematch: bool, viewer: Viewer) -> Vec<(String, Intent)> {
    let name = match (has_rematch, viewer) {
        (true, Viewer::Side(_)) => Some("Join the rematch"),
        (true, _) => Some("Watch the rematch"),
        (false, Viewer::Side(_)) => Some("Rematch"),
        (false, _) => None,
    };
    let rematch = name.map(|name| (name.to_owned(), Intent::Rematch));
    rematch.into_iter().chain([("Leave".into(), Intent::Leave)]).collect()
}

/// Returns whether the player wants to see the map.
pub(super) fn buttons(
    ui: &mut Ui,
    origin: Origin,
    offers: Vec<(String, Intent)>,
    intents: &mut Vec<Intent>,
) -> bool {
    let (row, least) = (vec2(ui.available_width(), FINGER), vec2(0.0, FINGER));
    let inner = ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        for (index, (name, intent)) in offers.into_iter().enumerate() {
            let button = if index == 0 { theme::primary(name) } else { theme::button(name) };
            intents.extend(ui.add(button.min_size(least)).clicked().then_some(intent));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let mut pressed = |name| ui.add(theme::button(name).min_size(least)).clicked();
            let looks = pressed("Look at the map");
            if !matches!(origin, Origin::Campaign | Origin::Replay) && pressed("Watch the replay") {
                intents.push(Intent::WatchReplay);
            }
            intents.extend(pressed("Export a report").then_some(Intent::ExportReport));
            looks
        })
    });
    inner.inner.inner
}
