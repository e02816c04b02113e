//! All that is known of a ship, for the drawer.

use bevy_egui::egui::{RichText, Sense, Ui, vec2};
use ironwake_report::narration::{
    count, fate_words, kind_name, order_words, rigged_parts, water_words,
};
use ironwake_rules::{
    FULL_AIR, Forecaster, Gauge, Kind, Phase, Reading, Ship, Status, View, wording::listed,
};

use super::{portrait, stats, weapons};
use crate::{
    battle::hud::{chart::Aiming, preview, scene::Scene},
    ui::{
        gauges,
        theme::{self, palette},
    },
};

const PORTRAIT_HEIGHT: f32 = 72.0;

/// Each rule is a tooltip, and `with_rules` prints them as well.
pub(in crate::battle::hud) fn sheet(
    ui: &mut Ui,
    scene: &Scene,
    ship: &Ship,
    with_rules: bool,
    forecaster: &mut Forecaster,
) {
    let (view, class) = (scene.view, scene.view.class(ship.id));
    let show = if with_rules { gauges::explain } else { gauges::show };
    ui.spacing_mut().item_spacing.y = 3.0;
    let role = if class.role.is_empty() { kind_name(class.kind) } else { &class.role };
    ui.label(theme::small(format!("{role} · {} points", view.setup().unit(ship.id).points)));
    if with_rules {
        ui.label(theme::small(format!("{} class. {}", class.name, class.description)));
    }
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), PORTRAIT_HEIGHT), Sense::hover());
    let ground = if view.map().is_orbit() { palette::SPACE } else { palette::WATER };
    ui.painter().rect_filled(rect, 6, ground);
    portrait::paint(ui.painter(), rect.shrink2(vec2(14.0, 6.0)), view, ship);
    if scene.is_in(Phase::Fire) && scene.commands(ship) {
        odds(ui, view, ship, forecaster);
    }
    show(ui, &notes(view, ship));

    let readings = ship.gauges(&view.info(ship));
    ui.add_space(3.0);
    show(ui, &readings);
    let hits_crew = class.table.spec().hits_crew;
    if hits_crew || class.can_leak() {
        theme::section(ui, if class.can_leak() { "Crew and water" } else { "Crew" });
        show(ui, &ship.harm.crew.gauges(hits_crew));
    }
    water(ui, view, ship, with_rules);
    if class.kind == Kind::Submarine {
        let rule = "Each round submerged uses one, and each on the surface restores one. At 0 it must come up.";
        show(ui, &[Gauge::bar("Air", ship.activity.air, FULL_AIR).rule(rule)]);
    }
    if class.is_armed() {
        theme::section(ui, "Weapons");
        weapons::show(ui, scene, ship, with_rules);
    }
    ui.add_space(6.0);
    stats::show(ui, view, ship, &readings, with_rules);
}

/// Its fate, its special order and its jury rigs.
fn notes(view: &View, ship: &Ship) -> Vec<Gauge> {
    let note = |words: String| Gauge::new(words, Reading::Note);
    let fate = (ship.status() != Status::Active)
        .then(|| note(fate_words(&ship.fate)).bad_if(ship.status().is_lost()));
    let order = view.special(ship).map(|order| order_words(view, ship, order, None));
    let order = order.map(|it| note(format!("This round: {}", it.name)).rule(it.rule));
    let rigs = rigged_parts(view, ship);
    let rigs = (!rigs.is_empty()).then(|| {
        note(format!("Jury-rigged: {}", listed(&rigs)))
            .rule("Each acts a step lighter until it is next harmed.")
    });
    [fate, order, rigs].into_iter().flatten().collect()
}

/// The working of the shots that it has aimed, as pointing at their target would show it.
fn odds(ui: &mut Ui, view: &View, ship: &Ship, forecaster: &mut Forecaster) {
    let mut attacks: Vec<_> = view.attacks(ship.id).collect();
    attacks.sort_by_key(|attack| attack.target);
    for salvo in attacks.chunk_by(|a, b| a.target == b.target) {
        let weapons = salvo.iter().map(|&attack| (attack.weapon, Ok(attack))).collect();
        let aiming = Aiming { shooter: ship.id, target: salvo[0].target, weapons };
        ui.scope(|ui| preview::odds(ui, view, &aiming, forecaster));
        ui.separator();
    }
}

fn water(ui: &mut Ui, view: &View, ship: &Ship, with_rules: bool) {
    let Some(leaks) = ship.harm.leaks else { return };
    let limit = view.info(ship).water_limit();
    let open = if leaks.open == 0 { "No leaks".into() } else { count(leaks.open, "leak", "leaks") };
    let rule = format!(
        "{} of {limit}. Each leak lets in {} a round, and each {} bailers throw out as much. At {limit} it is swamped, and at twice that it sinks.",
        leaks.water,
        view.setup().rules.round_minutes,
        view.info(ship).team(),
    );
    let share = leaks.water.0 as f32 / limit.0 as f32;
    gauges::meter(ui, "Water", &open, share, palette::BLUE).on_hover_text(&rule);
    if with_rules {
        ui.label(theme::small(rule).size(11.5));
    }
    if let Some(water) = view.water_forecast(ship).filter(|_| ship.outlook.can_bail) {
        let color = if water.swamped_in.is_some() { palette::BAD } else { palette::MUTED };
        ui.label(RichText::new(water_words(view, ship, &water)).size(12.5).color(color));
    }
}
