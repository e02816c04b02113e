//! The campaign is won or lost: its battles, and what became of every ship.

use bevy_egui::egui::{RichText, Ui};
use ironwake_campaign::{Stage, Voyage};
use ironwake_rules::Side;

use super::Places;
use crate::{
    screens::campaign::{Intent, condition, fleet, parts},
    ui::theme::{self, palette},
};

pub(super) fn show(ui: &mut Ui, places: Places, voyage: &Voyage) -> Option<Intent> {
    let warships = voyage.fleet().iter().enumerate().filter(|(_, vessel)| vessel.class.is_armed());
    fleet::grid(ui, places.fleet, warships, |ui, _, vessel| {
        fleet::banner(ui, vessel);
        parts::scrolling(ui, |ui| match &vessel.lost {
            Some(fate) => _ = ui.label(theme::bold(fate).color(palette::BAD)),
            None => condition::show(ui, vessel),
        });
    });
    theme::card(ui, "ending", places.panel, |ui| {
        let mut foot = parts::foot(ui, parts::BUTTON_HEIGHT);
        parts::scrolling(ui, |ui| history(ui, voyage));
        parts::onward(&mut foot, "Close the log").clicked().then_some(Intent::Back)
    })
}

fn history(ui: &mut Ui, voyage: &Voyage) {
    let campaign = voyage.campaign();
    let (headline, color, words) = match voyage.stage() {
        Stage::Won => ("The campaign is won", palette::BRASS, &campaign.victory),
        _ => ("The campaign is lost", palette::BAD, &campaign.defeat),
    };
    ui.label(theme::title(headline, 38.0).color(color));
    voyage.news().iter().filter(|note| note.is_grave).for_each(|note| parts::note(ui, note));
    ui.label(RichText::new(words).font(theme::serif(19.0)));
    theme::section(ui, "The battles");
    for battle in voyage.fought() {
        let (result, color) = match battle.winner {
            Some(Side::Blue) => ("✓ Won", palette::GOOD),
            Some(Side::Orange) => ("✗ Lost", palette::BAD),
            None => ("✗ Drawn", palette::BAD),
        };
        let name = if battle.was_ambush {
            format!("{} (ambush)", battle.name)
        } else {
            battle.name.clone()
        };
        theme::row(ui, name, RichText::new(result).color(color)).on_hover_text(&battle.verdict);
    }
    theme::section(ui, "The cost");
    let (fleet, spent) = (voyage.fleet(), campaign.days.saturating_sub(voyage.days_left()));
    let lost = fleet.iter().filter(|vessel| vessel.lost.is_some()).count();
    let dead: u64 = fleet.iter().map(|vessel| u64::from(vessel.dead)).sum();
    theme::row(ui, "Ships lost", theme::bold(format!("{lost} of {}", fleet.len())));
    theme::row(ui, "Crew buried", theme::bold(dead.to_string()));
    theme::row(ui, "Days under repair", theme::bold(format!("{spent} of {}", campaign.days)));
    theme::row(ui, "Coins left", theme::bold(voyage.coins().to_string()));
}
