//! Battle damage, the six systems, and Stabilize.

use bevy_egui::egui::{Align2, RichText, Sense, Stroke, Ui, WidgetInfo, WidgetType, vec2};
use ironwake_report::narration::system_name;
use ironwake_rules::{Deterioration, Order, Ship, ShipSystem};
use strum::VariantArray;

use super::{
    Intent, Scene,
    parts::{box_at, line, paint_box, section},
};
use crate::ui::theme::{self, palette};

/// A greater capacity is shown as a bar.
const MOST_BOXES: u32 = 7;

pub(super) fn show(
    ui: &mut Ui,
    scene: &Scene,
    ship: &Ship,
    state: &Deterioration,
    intents: &mut Vec<Intent>,
) {
    let (taken, capacity) = (state.battle_damage, state.table.capacity);
    ui.add_space(3.0);
    line(ui, "Shields", &state.shields().to_string(), palette::BLUE)
        .1
        .on_hover_text("A hit has to deal more than this to matter.");
    let (value, color) = if state.crippled {
        ("Crippled".to_owned(), palette::BAD)
    } else {
        (format!("{taken} / {capacity}"), palette::MUTED)
    };
    let (middle, response) = line(ui, "Damage", &value, color);
    if capacity <= MOST_BOXES {
        (0..capacity).for_each(|index| {
            paint_box(
                ui,
                box_at(middle, index),
                index < taken,
                if index + 1 == capacity { "!" } else { "" },
            )
        });
    } else {
        theme::meter(
            ui.painter(),
            middle.shrink2(vec2(0.0, 5.5)),
            taken as f32 / capacity as f32,
            palette::BAD,
        );
    }
    response.on_hover_text("Each hit that beats the shields fills one. Full, it is Crippled from the next round, and another hit starts it Deteriorating.");

    section(ui, "Systems");
    for row in ShipSystem::VARIANTS.chunks(3) {
        ui.columns(3, |columns| {
            columns
                .iter_mut()
                .zip(row)
                .for_each(|(ui, &system)| lamp(ui, system, state.has(system)))
        });
    }
    if state.since.is_none() || !ship.is_in_play() {
        return;
    }
    let end = state.last_round(scene.view.setup().rules.wreck_after_rounds);
    let end = end.map_or(String::new(), |round| format!(" Wrecked by the end of round {round}."));
    ui.label(
        RichText::new(format!("Deterioration {}: a system a round.{end}", state.points))
            .size(12.5)
            .color(palette::BAD),
    );
    let (on, odds) = (ship.harm.crew.stabilizing, state.stabilize_odds().percent());
    let toggle = theme::toggle(format!("Stabilize: DC {}, {odds}%", state.stabilize_dc()), on);
    let rule = format!(
        "2d10{:+} each round. Making the DC takes off a point, and spares the next system.",
        state.table.engineer
    );
    if ui
        .add_enabled(scene.commands(ship), toggle)
        .on_hover_text(&rule)
        .on_disabled_hover_text(rule)
        .clicked()
    {
        intents.push(Intent::Give(vec![Order::Stabilize { ship: ship.id, on: !on }]));
    }
}

fn lamp(ui: &mut Ui, system: ShipSystem, lit: bool) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
    let (name, painter, bulb) =
        (system_name(system), ui.painter(), rect.left_center() + vec2(11.0, 0.0));
    response.widget_info(|| {
        WidgetInfo::labeled(
            WidgetType::Label,
            true,
            format!("{name}: {}", if lit { "working" } else { "lost" }),
        )
    });
    painter.rect_filled(rect, 5, if lit { palette::RAISED } else { palette::BACKGROUND });
    if lit {
        painter.circle(
            bulb,
            3.5,
            palette::GOOD,
            Stroke::new(2.5, palette::GOOD.gamma_multiply(0.25)),
        );
    } else {
        painter.text(bulb, Align2::CENTER_CENTER, "×", theme::semibold(14.0), palette::BAD);
    }
    painter.text(
        bulb + vec2(10.0, 0.0),
        Align2::LEFT_CENTER,
        name,
        theme::sans(12.0),
        if lit { palette::TEXT } else { palette::BAD },
    );
    response.on_hover_text(match system {
        ShipSystem::Weapons => "Without them it cannot fire.",
        ShipSystem::Bays => {
            "Without them it cannot launch, and its crew fights in suits, at 1 Hindrance."
        }
        ShipSystem::Shields => "Without them every hit tells.",
        ShipSystem::Sensors => "Without them its attacks have 3 Hindrance.",
        ShipSystem::Engines => "Without them it can only coast.",
        ShipSystem::Ftl => "While this works it can jump out of the battle.",
    });
}
