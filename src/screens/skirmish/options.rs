//! What the sides agree on: the map, the points and the house rules.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Button, ComboBox, Label, Sense, Ui, emath::Numeric, vec2};
use ironwake_content::{Library, MapRecipe, ScenarioEntry};
use ironwake_rules::{Points, Round, Setup};

use super::draft::{Draft, Edit};
use crate::{platform::fresh_seed, ui::theme};

/// Points a side are set in steps of this many.
const BUDGET_STEP: u32 = 50;
const RANDOM: &str = "A random map";

pub(super) fn show(ui: &mut Ui, draft: &Draft, library: &Library, edits: &mut Vec<Edit>) {
    ui.spacing_mut().item_spacing = vec2(18.0, 4.0);
    ui.columns_const(|[map, shape, battle, rules]| {
        choose_map(map, draft, library, edits);
        shape_map(shape, draft, edits);
        length_and_points(battle, draft, edits);
        house_rules(rules, draft, library, edits);
    });
}

/// A labelled slider. Gives the new value if the player has changed it.
fn slider<N: Numeric>(
    ui: &mut Ui,
    label: &str,
    shown: impl ToString,
    about: &str,
    mut value: N,
    range: RangeInclusive<N>,
) -> Option<N> {
    ui.add_space(7.0);
    theme::row(ui, label, theme::bold(shown.to_string())).on_hover_text(about);
    let slider = theme::slider(ui, &mut value, range);
    // A borrowed scenario's value may be beyond the slider's ends, and it stays until it is touched.
    (slider.changed() && (slider.interact_pointer_pos().is_some() || slider.has_focus()))
        .then_some(value)
}

fn choose_map(ui: &mut Ui, draft: &Draft, library: &Library, edits: &mut Vec<Edit>) {
    theme::heading(ui, "Map");
    ui.add_space(7.0);
    let (recipe, width) = (draft.recipe(), ui.available_width());
    let name_of = |id| library.scenario(id).map_or(id, |entry| &entry.setup.name);
    let name = draft.map_from().map_or(RANDOM, name_of);
    ui.spacing_mut().item_spacing.x = 8.0;
    ComboBox::from_id_salt("map").selected_text(name).width(width).truncate().show_ui(ui, |ui| {
        ui.set_width(260.0);
        if map_tile(
            ui,
            RANDOM,
            draft.map_from().is_none().then(|| &**draft.setup()),
            draft.map_from().is_none(),
        ) {
            edits.push(Edit::Generate(recipe));
        }
        let mut scenarios: Vec<_> = library
            .scenarios()
            .iter()
            .filter(|it| it.setup.map.is_orbit() == recipe.in_orbit)
            .collect();
        scenarios.sort_by_key(|entry| (entry.path.is_none(), entry.tutorial));
        for ScenarioEntry { id, setup, .. } in scenarios {
            if map_tile(ui, &setup.name, Some(setup), draft.map_from() == Some(id)) {
                edits.push(Edit::TakeMap(id.clone()));
            }
        }
    });
    ui.add_space(3.0);
    let (label, about, edit) = match draft.map_from() {
        Some(_) => (
            "Take its fleets too",
            "The whole scenario: its ships, goals, briefing and house rules.",
            Edit::TakeScenario,
        ),
        None => (
            "Draw another",
            "Both halves are alike, so that neither side is favored.",
            Edit::Generate(MapRecipe { seed: fresh_seed(), ..recipe }),
        ),
    };
    edits.extend(
        ui.add_sized([width, 27.0], Button::new(label))
            .on_hover_text(about)
            .clicked()
            .then_some(edit),
    );
    if let Some(wind) = draft.setup().map.first_wind() {
        ui.add_space(3.0);
        ui.label(theme::small(format!("Wind from the {wind}")));
    }
}

fn map_tile(ui: &mut Ui, name: &str, setup: Option<&Setup>, chosen: bool) -> bool {
    let tile = theme::tile(ui, name, 58.0, chosen, |ui| {
        ui.horizontal_centered(|ui| {
            let (picture, _) = ui.allocate_exact_size(vec2(72.0, 48.0), Sense::hover());
            match setup {
                Some(setup) => theme::map_preview(ui.painter(), picture, setup),
                None => _ = ui.put(picture, Label::new(theme::title("?", 30.0))),
            }
            ui.label(theme::bold(name));
        });
    });
    tile.clicked() && !chosen
}

fn shape_map(ui: &mut Ui, draft: &Draft, edits: &mut Vec<Edit>) {
    theme::heading(ui, " ");
    let (recipe, chart) = (draft.recipe(), draft.setup().map.chart());
    ui.add_enabled_ui(draft.map_from().is_none(), |ui| {
        let size = format!("{} × {}", chart.width | 1, chart.height | 1);
        // Widths are odd, to keep a center.
        let halves = MapRecipe::WIDTHS.start() / 2..=MapRecipe::WIDTHS.end() / 2;
        let half = slider(ui, "Size", size, "In hexes.", recipe.width / 2, halves);
        edits.extend(half.map(|half| Edit::Generate(MapRecipe { width: 2 * half + 1, ..recipe })));
        let (label, about) = match recipe.in_orbit {
            true => {
                ("Debris fields", "In each half. Every hex of debris that a ship crosses is a hit.")
            }
            false => (
                "Islands",
                "In each half. Land blocks ships and direct fire, and shoals lie around it.",
            ),
        };
        let shown =
            if draft.map_from().is_none() { recipe.features.to_string() } else { String::new() };
        let features = slider(ui, label, shown, about, recipe.features, MapRecipe::FEATURES);
        edits.extend(features.map(|features| Edit::Generate(MapRecipe { features, ..recipe })));
    });
}

fn length_and_points(ui: &mut Ui, draft: &Draft, edits: &mut Vec<Edit>) {
    theme::heading(ui, "Battle");
    let budget = draft.budget();
    let steps = slider(
        ui,
        "Points a side",
        budget,
        "What each fleet may cost.",
        budget.0 / BUDGET_STEP,
        2..=100,
    );
    edits.extend(steps.map(|steps| Edit::Budget(Points(steps * BUDGET_STEP))));
    let limit = draft.setup().round_limit;
    let limit = slider(
        ui,
        "Round limit",
        limit,
        "The battle ends on points after this round.",
        limit.0,
        4..=40,
    );
    edits.extend(limit.map(|limit| Edit::RoundLimit(Round(limit))));
}

fn house_rules(ui: &mut Ui, draft: &Draft, library: &Library, edits: &mut Vec<Edit>) {
    theme::heading(ui, "Rules");
    let (rules, width) = (&draft.setup().rules, ui.available_width());
    edits.extend(crate::ui::rule_sets::picker(ui, library, rules, width).map(Edit::Rules));
}
