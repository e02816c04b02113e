//! The map's page: the brushes, its size, the weather or the planets, and a map to start from.

use bevy_egui::egui::{Align2, ComboBox, Sense, Stroke, Ui, vec2};
use ironwake_content::{Library, MapDisc, MapRecipe, ScenarioEntry, limits};
use ironwake_rules::{Body, Facing, Map, Terrain};

use super::zones;
use crate::{
    platform::fresh_seed,
    screens::skirmish::{
        chart::terrain_color,
        controls::{Controls, Tool},
        draft::Draft,
        edit::Edit,
        fields::{self, figure, name_field, number, wide_button},
    },
    ui::theme::{self, palette},
};

pub(super) fn show(
    ui: &mut Ui,
    draft: &Draft,
    library: &Library,
    controls: &mut Controls,
    edits: &mut Vec<Edit>,
) {
    let map = &draft.setup().map;
    brushes(ui, map, controls);
    size(ui, map, edits);
    if let Some(wind) = map.first_wind() {
        weather(ui, draft, wind, edits);
    }
    features(ui, draft, controls, edits);
    start_over(ui, draft, library, edits);
}

fn brushes(ui: &mut Ui, map: &Map, controls: &mut Controls) {
    let at_sea = [
        (Terrain::Land, "Land", "It blocks ships and direct fire."),
        (Terrain::Shoal, "Shoals", "Only a small ship crosses them unharmed."),
        (Terrain::Open, "Water", "Rubs out land and shoals."),
    ];
    let in_orbit = [
        (Terrain::Debris, "Debris", "Every hex of it that a ship crosses is a hit."),
        (Terrain::Open, "Space", "Rubs out debris."),
    ];
    let brushes: &[_] = if map.is_orbit() { &in_orbit } else { &at_sea };
    theme::heading(ui, "Paint");
    ui.columns(brushes.len(), |columns| {
        for (ui, &(terrain, name, about)) in columns.iter_mut().zip(brushes) {
            let is_held = controls.tool == Tool::Brush(terrain);
            let tile = theme::tile(ui, name, 46.0, is_held, |ui| {
                let (room, painter) = (ui.max_rect(), ui.painter());
                let (color, edge) = (terrain_color(map, terrain), Stroke::new(1.0, palette::MUTED));
                painter.circle(room.center_top() + vec2(0.0, 9.0), 8.0, color, edge);
                let color = if is_held { palette::BRASS } else { palette::TEXT };
                painter.text(
                    room.center_bottom(),
                    Align2::CENTER_BOTTOM,
                    name,
                    theme::sans(12.5),
                    color,
                );
            });
            if tile.on_hover_text(about).clicked() {
                controls.tool = if is_held { Tool::Move } else { Tool::Brush(terrain) };
            }
        }
    });
    theme::labeled(ui, "Brush, in hexes".into(), 26.0, |ui| {
        theme::choice(ui, &mut controls.brush_radius, [(3, "7"), (2, "5"), (1, "3"), (0, "1")]);
    });
}

fn size(ui: &mut Ui, map: &Map, edits: &mut Vec<Edit>) {
    let (chart, limits) = (map.chart(), Map::MIN_EXTENT..=Map::MAX_EXTENT);
    let about = "The map grows or is cut about its center. An even number counts as one more.";
    theme::labeled(ui, "Size, in hexes".into(), 24.0, |ui| {
        let height = figure(ui, ("Height", about), chart.height, limits.clone());
        ui.label("×");
        let width = figure(ui, ("Width", about), chart.width, limits);
        edits.extend(width.map(|width| Edit::Resize(width, chart.height)));
        edits.extend(height.map(|height| Edit::Resize(chart.width, height)));
    });
}

fn weather(ui: &mut Ui, draft: &Draft, mut wind: Facing, edits: &mut Vec<Edit>) {
    theme::section(ui, "Wind from the");
    if theme::choice(ui, &mut wind, Facing::ALL.map(|it| (it, it.to_string()))) {
        edits.push(Edit::Wind(wind));
    }
    let about = ("Chance to veer, %", "In each round, that the wind will veer in the next.");
    edits.extend(number(ui, about, draft.setup().weather.veer, 0..=100).map(Edit::Veer));
}

/// Squalls at sea, and planets in orbit.
fn features(ui: &mut Ui, draft: &Draft, controls: &mut Controls, edits: &mut Vec<Edit>) {
    let setup = draft.setup();
    let (heading, add, about) = match setup.map.is_orbit() {
        true => ("Planets and moons", "Add a planet or a moon", "Then click where it goes."),
        false => ("Squalls", "Add a squall", "It drifts with the wind, and hides what is in it."),
    };
    theme::section(ui, heading);
    for index in 0..setup.weather.squalls.len() {
        zones::entry(ui, draft, MapDisc::Squall(index), &format!("Squall {}", index + 1), edits);
        zones::details(ui, draft, MapDisc::Squall(index), controls, edits);
    }
    for (index, body) in setup.map.bodies().iter().enumerate() {
        if zones::entry(ui, draft, MapDisc::Body(index), &body.name, edits) {
            let name = name_field(ui, &body.name, "The planet's name", f32::INFINITY);
            edits.extend(name.map(|name| Edit::Body(index, Body { name, ..body.clone() })));
            let about = ("Gravity", "How far from its center it pulls.");
            let gravity = number(ui, about, body.gravity, 0..=limits::RADIUS);
            edits
                .extend(gravity.map(|gravity| Edit::Body(index, Body { gravity, ..body.clone() })));
            zones::details(ui, draft, MapDisc::Body(index), controls, edits);
        }
    }
    if wide_button(ui, add, about) {
        edits.push(Edit::AddFeature);
        controls.tool = Tool::DrawZone;
    }
}

fn start_over(ui: &mut Ui, draft: &Draft, library: &Library, edits: &mut Vec<Edit>) {
    theme::section(ui, "Another map");
    let recipe = draft.recipe();
    let about = "Both halves are alike, so that neither side is favored. The fleets deploy afresh.";
    if wide_button(ui, "Draw one at random", about) {
        edits.push(Edit::Generate(MapRecipe { seed: fresh_seed(), ..recipe }));
    }
    let name = if recipe.in_orbit { "With debris fields" } else { "With islands" };
    let about = (name, "In each half. This draws the whole map again.");
    let features = fields::slider(ui, about, recipe.features, recipe.features, MapRecipe::FEATURES);
    edits.extend(features.map(|features| Edit::Generate(MapRecipe { features, ..recipe })));
    let list = ComboBox::from_id_salt("map").selected_text("Take a scenario's map");
    list.width(ui.available_width()).show_ui(ui, |ui| {
        let mut scenarios: Vec<_> = library.scenarios().iter().collect();
        scenarios.retain(|entry| entry.setup.map.is_orbit() == recipe.in_orbit);
        scenarios.sort_by_key(|entry| (entry.path.is_none(), entry.tutorial));
        for ScenarioEntry { id, setup, .. } in scenarios {
            let is_taken = draft.plan().map_from.as_ref() == Some(id);
            let tile = theme::tile(ui, &setup.name, 58.0, is_taken, |ui| {
                ui.horizontal_centered(|ui| {
                    let (picture, _) = ui.allocate_exact_size(vec2(72.0, 48.0), Sense::hover());
                    theme::map_preview(ui.painter(), picture, setup);
                    ui.label(theme::bold(&setup.name));
                });
            });
            edits.extend(tile.clicked().then(|| Edit::TakeMap(id.clone())));
        }
    });
}
