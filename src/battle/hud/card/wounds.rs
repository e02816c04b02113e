//! Damage resistance, hit points and vital wounds.

use bevy_egui::egui::{RichText, Ui};
use ironwake_report::narration::{count, wound_name};
use ironwake_rules::{Department, Ship, VitalWounds, WoundEffect};

use super::parts::{gauge, section};
use crate::ui::theme::{self, palette};

pub(super) fn show(ui: &mut Ui, ship: &Ship, state: &VitalWounds) {
    ui.add_space(3.0);
    gauge(ui, "Resistance", state.dr, state.table.dr, palette::TEXT)
        .on_hover_text("Damage wears this away first.");
    gauge(ui, "Timbers", u32::try_from(state.hp).unwrap_or(0), state.table.hp, palette::GOOD).on_hover_text(format!(
        "Its hit points. A round that ends below 0 deals a vital wound, and another for each full {} below.",
        state.table.hp
    ));
    let (wounds, leak_odds) = (state.wounds.len() as u32, (10 * state.penalty()).min(100));
    theme::row(
        ui,
        theme::bold(count(wounds, "vital wound", "vital wounds")),
        theme::small(format!("Next is a leak: {leak_odds}%")),
    )
    .on_hover_text(format!(
        "A wound is a d10, less {} for those that it has. 0 or less is a leak.",
        state.penalty()
    ));
    for effect in state
        .effects()
        .filter(|&effect| !matches!(effect, WoundEffect::Leak | WoundEffect::Nothing))
    {
        ui.label(RichText::new(format!("• {}", wound_name(effect))).size(12.0).color(palette::BAD));
    }
    section(ui, "Crew and water");
    let crew = &ship.harm.crew;
    let gunners = crew.still_fit(Department::Weapons).saturating_sub(crew.off_the_guns);
    gauge(ui, "At the guns", gunners, crew.mustered[Department::Weapons], palette::GOOD)
        .on_hover_text(
            "Each full quarter of the gun crews that is bailing or patching is 1 Hindrance.",
        );
}
