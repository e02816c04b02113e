//! Leaks, the water aboard, and the orders that fight it.

use bevy_egui::egui::{RichText, Ui};
use ironwake_report::narration::{count, water_words};
use ironwake_rules::{Order, PATCH_ODDS, Ship, View};

use super::{Intent, Scene};
use crate::ui::{
    gauges,
    theme::{self, palette},
};

pub(super) fn show(ui: &mut Ui, scene: &Scene, ship: &Ship, intents: &mut Vec<Intent>) {
    let (Some(leaks), class) = (ship.harm.leaks, scene.view.class(ship.id)) else { return };
    let limit = class.size.water_limit();
    let open =
        if leaks.open == 0 { "No leaks".to_owned() } else { count(leaks.open, "leak", "leaks") };
    let response =
        gauges::meter(ui, "Water", &open, leaks.water.0 as f32 / limit.0 as f32, palette::BLUE);
    response.on_hover_text(format!(
        "{} of {limit}. Each leak lets in {} a round, and each {} bailers throw out as much. At {limit} it is swamped, and at twice that it sinks.",
        leaks.water,
        scene.view.setup().rules.round_minutes,
        class.crew.team(),
    ));
    if ship.outlook.can_bail {
        pumps(ui, scene, ship, intents);
    }
}

/// How the fight against the water stands, and the buttons to change that.
pub(in crate::battle::hud) fn pumps(
    ui: &mut Ui,
    scene: &Scene,
    ship: &Ship,
    intents: &mut Vec<Intent>,
) {
    let Some(water) = scene.view.water_forecast(ship) else { return };
    let (words, color) = (
        water_words(scene.view, ship, &water),
        if water.swamped_in.is_some() { palette::BAD } else { palette::MUTED },
    );
    ui.label(RichText::new(words).size(12.5).color(color));
    if !scene.commands(ship) {
        return;
    }
    let (crew, team) = (&ship.harm.crew, scene.view.class(ship.id).crew.team());
    let (fit, mut give) = (crew.all_fit(), |order| intents.push(Intent::Give(vec![order])));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 8.0;
        let mut set_bailers = |ui: &mut Ui, name: &str, bailers: u32, about: String| {
            if ui
                .add_enabled(bailers != crew.bailers, theme::toggle(name, false))
                .on_hover_text(about)
                .clicked()
            {
                give(Order::Bail { ship: ship.id, bailers });
            }
        };
        set_bailers(
            ui,
            "−",
            crew.bailers.saturating_sub(team).min(fit),
            format!("Send {team} back to the guns."),
        );
        ui.label(theme::bold(format!("{} bail", crew.bailers)).size(12.5)).on_hover_text(
            "Bailers come off the guns, and stand down by themselves while it is dry.",
        );
        set_bailers(
            ui,
            "+",
            (crew.bailers + team).min(fit),
            format!("{team} more hold back one more leak."),
        );
        set_bailers(
            ui,
            "Hold it",
            water.bailers_to_hold.min(fit),
            "Just enough bailers to keep the water from rising.".to_owned(),
        );
        let patch = ui.add_enabled(
            ship.outlook.can_patch || crew.patching,
            theme::toggle("Patch", crew.patching),
        );
        let rule = format!(
            "{team} hands try to stop a leak each round, with a {}% chance.",
            PATCH_ODDS.percent()
        );
        if patch.on_hover_text(rule).clicked() {
            give(Order::Patch { ship: ship.id, on: !crew.patching });
        }
    });
}

/// Enough bailers to hold the water, and a patch if there are hands to spare.
pub(in crate::battle::hud) fn fight_the_water(view: &View, ship: &Ship) -> Vec<Order> {
    let Some(water) = view.water_forecast(ship) else { return Vec::new() };
    let (fit, team) = (ship.harm.crew.all_fit(), view.class(ship.id).crew.team());
    let bailers = water.bailers_to_hold.max(team).min(fit);
    vec![
        Order::Bail { ship: ship.id, bailers },
        Order::Patch { ship: ship.id, on: bailers + team <= fit },
    ]
}
