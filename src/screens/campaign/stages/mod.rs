//! A voyage's screens. Each stage has the fleet's cards on the left and its decision on the right.

mod briefing;
mod debrief;
mod ending;
mod passage;
mod port;
mod prizes;
mod refits;

use bevy_egui::egui::{Align, Layout, Rect, Ui};
use ironwake_campaign::{SavedVoyage, Stage, Voyage};

use super::{Intent, parts, route};
use crate::ui::theme::{self, GAP, palette};

/// Where a stage draws.
#[derive(Clone, Copy)]
struct Places {
    fleet: Rect,
    panel: Rect,
}

pub(super) fn show(ui: &mut Ui, SavedVoyage { voyage, battle }: &SavedVoyage) -> Option<Intent> {
    let mut from_bar = None;
    let room = theme::bar(ui, &voyage.campaign().name, |ui| {
        stores(ui, voyage);
        from_bar = ui
            .with_layout(Layout::right_to_left(Align::Center), |ui| {
                parts::bar_buttons(ui, "Save and leave")
            })
            .inner;
    });
    let (chart, room) = room.split_top_bottom_at_y(room.top() + route::HEIGHT);
    route::show(ui, chart, voyage);
    let (fleet, panel) = room.with_min_y(room.top() + GAP).split_left_right_at_fraction(0.69);
    let places = Places { fleet: fleet.with_max_x(fleet.right() - GAP), panel };
    // Each stage starts at the top of what it scrolls.
    let stage =
        ui.push_id((voyage.fought().len(), voyage.stage() as u8), |ui| match voyage.stage() {
            Stage::Briefing | Stage::Ambushed => {
                briefing::show(ui, places, voyage, battle.as_ref())
            }
            Stage::Debrief => debrief::show(ui, places, voyage),
            Stage::AtSea => passage::show(ui, places, voyage),
            Stage::InPort => port::show(ui, places, voyage),
            Stage::Won | Stage::Lost => ending::show(ui, places, voyage),
        });
    from_bar.or(stage.inner)
}

fn stores(ui: &mut Ui, voyage: &Voyage) {
    let spare = voyage.campaign().defeats_allowed.saturating_sub(voyage.defeats());
    let stores = [
        (
            parts::coins(voyage.coins()),
            "in the purse",
            "Victories earn coins, and docks take them.",
        ),
        (
            parts::time(voyage.watches_left()),
            "left for repairs",
            "All the time that there is, at sea and in every port. None comes back.",
        ),
        (
            spare.to_string(),
            if spare == 1 { "defeat to spare" } else { "defeats to spare" },
            "A draw counts as a defeat, and a lost ambush does not. The last battle must be won.",
        ),
    ];
    for (amount, what, rule) in stores {
        ui.add_space(14.0);
        let amount = ui.label(theme::bold(amount).color(palette::BRASS));
        ui.add_space(-3.0);
        (amount | ui.label(theme::small(what))).on_hover_text(rule);
    }
}

/// The head of a stage's panel.
fn headline(ui: &mut Ui, above: &str, name: &str) {
    theme::heading(ui, above);
    ui.add_space(-5.0);
    ui.label(theme::title(name, 30.0));
}

fn news(ui: &mut Ui, voyage: &Voyage) {
    if !voyage.news().is_empty() {
        theme::section(ui, "Log, the latest first");
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            voyage.news().iter().rev().for_each(|note| parts::note(ui, note));
        });
    }
}

/// The battle that the fleet is getting ready for.
fn next_battle(ui: &mut Ui, voyage: &Voyage) {
    if let Some(next) = voyage.chapters_ahead().first() {
        theme::section(ui, &format!("Waiting in {}", next.setup.name));
        parts::enemies(ui, &next.setup);
    }
}

/// The words on the button that ends a passage.
fn onward_words(voyage: &Voyage) -> String {
    voyage.chapter().port.as_ref().map_or("Sail on".to_owned(), |port| format!("Make for {port}"))
}
