//! The card under the map: the selected ship and how it starts, or else what is wrong.

use bevy_egui::egui::{
    Align, ComboBox, Key, Label, Layout, Modifiers, RichText, ScrollArea, Sense, Ui,
};
use ironwake_content::{FlawPlace, Library, MapDisc, Start, limits};
use ironwake_rules::{Hex, Kind, Layer, ShipId, Terrain, Track, Unit};
use strum::VariantArray;

use super::{
    chart::remark_color,
    controls::{ClassEdit, Controls, Page, Tool},
    draft::Draft,
    edit::Edit,
    fields::{figure, name_field},
    pages,
};
use crate::ui::{field::shortcut, theme};

pub(super) fn show(
    ui: &mut Ui,
    draft: &Draft,
    library: &Library,
    controls: &mut Controls,
    edits: &mut Vec<Edit>,
) {
    if let Some(mark) = draft.picked.filter(|_| shortcut(ui, Modifiers::NONE, Key::Delete)) {
        edits.push(Edit::Erase(mark));
    }
    let Some((id, unit)) = draft.selection().filter(|_| controls.tool == Tool::Move) else {
        return overview(ui, draft, controls, edits);
    };
    ui.push_id(id, |ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.horizontal(|ui| identity(ui, draft, library, controls, (id, unit), edits));
        let mut starts = Vec::new();
        ui.horizontal(|ui| damage(ui, draft, id, unit, &mut starts));
        ui.horizontal(|ui| station(ui, draft, id, unit, &mut starts));
        edits.extend(starts.into_iter().map(|start| Edit::Start(id, start)));
    });
}

fn overview(ui: &mut Ui, draft: &Draft, controls: &mut Controls, edits: &mut Vec<Edit>) {
    let setup = draft.setup();
    let file = match draft.plan().file.as_ref().map(|file| file.path.as_deref()) {
        None => "Not saved yet".into(),
        Some(None) if draft.is_as_saved() => "Built in".into(),
        Some(None) => "Built in, and edited".into(),
        Some(Some(path)) => {
            let state = if draft.is_as_saved() { "saved" } else { "edited" };
            format!("{}, {state}", path.file_name().unwrap_or_default().display())
        }
    };
    theme::row(ui, theme::bold(&setup.name), theme::small(file));
    ui.spacing_mut().item_spacing.y = 2.0;
    let hint = match controls.tool {
        Tool::Move => {
            "Drag a ship, or a zone by its center. A right click or a long press turns a ship."
        }
        Tool::Brush(Terrain::Open) => {
            "Drag to rub out. A right drag moves the map, and Escape puts the brush down."
        }
        Tool::Brush(_) => {
            "Drag to paint. A right drag moves the map, and Escape puts the brush down."
        }
        Tool::DrawZone => "Click its center on the map, or drag from its center to its edge.",
    };
    let color =
        if controls.tool == Tool::Move { theme::palette::MUTED } else { theme::palette::BRASS };
    ui.add(Label::new(theme::small(hint).color(color)).truncate());
    ui.add_space(3.0);
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        for remark in draft.remarks() {
            let words = RichText::new(format!("⚠ {}", remark.words)).color(remark_color(remark));
            if ui.add(Label::new(words).truncate().sense(Sense::click())).clicked() {
                let (page, edit) = match remark.place {
                    FlawPlace::Ship(id) => (controls.page, Edit::Select(Some(id))),
                    FlawPlace::Goal(side, at) => {
                        (Page::Goals, Edit::Pick(Some(MapDisc::Goal(side, at))))
                    }
                    FlawPlace::Deploy(side) => {
                        (Page::Goals, Edit::Pick(Some(MapDisc::Deploy(side))))
                    }
                    FlawPlace::Side(side) | FlawPlace::Weapons(side) => {
                        (Page::Ships, Edit::AddTo(side))
                    }
                    FlawPlace::Whole => (Page::Battle, Edit::Select(None)),
                };
                (controls.page, controls.tool) = (page, Tool::Move);
                edits.push(edit);
            }
        }
        for (side, command) in setup.sides.iter().filter(|_| draft.remarks().is_empty()) {
            ui.horizontal(|ui| {
                theme::side_mark(ui, side);
                let objective = match command.objective.as_str() {
                    "" => draft.skirmish().worded_goals(side),
                    objective => objective.into(),
                };
                ui.add(Label::new(objective).truncate());
            });
        }
    });
}

fn identity(
    ui: &mut Ui,
    draft: &Draft,
    library: &Library,
    controls: &mut Controls,
    (id, unit): (ShipId, &Unit),
    edits: &mut Vec<Edit>,
) {
    ui.set_min_height(26.0);
    theme::side_mark(ui, unit.side);
    let name = name_field(ui, &unit.name, "The ship's name", 112.0);
    edits.extend(name.map(|name| Edit::NameShip(id, name)));
    ui.allocate_ui_with_layout([112.0, 26.0].into(), Layout::top_down(Align::Min), |ui| {
        let list = ComboBox::from_id_salt("class").selected_text(&unit.class.name).width(112.0);
        list.truncate().show_ui(ui, |ui| {
            for (_, class) in pages::classes(draft, library) {
                if theme::option(ui, *class == unit.class, &class.name).clicked() {
                    edits.push(Edit::Class(vec![id], class.clone()));
                    controls.refit = None;
                }
            }
        });
    });
    let edit = ui.add(theme::toggle("Edit class", controls.refit.is_some()));
    if edit.on_hover_text("Changes its stats in this scenario alone.").clicked() {
        controls.refit = controls.refit.is_none().then(|| ClassEdit::new(draft, id, library));
    }
    let buttons = [
        ("Turn left", Key::Q, Edit::Turn(id, -1)),
        ("Turn right", Key::E, Edit::Turn(id, 1)),
        ("Remove", Key::Delete, Edit::Remove(id)),
    ];
    let mut chosen = None;
    for (name, key, edit) in buttons.into_iter().skip(if unit.aboard.is_some() { 2 } else { 0 }) {
        let clicked = ui.add(theme::toggle(name, false)).on_hover_text(key.name()).clicked();
        let pressed = shortcut(ui, Modifiers::NONE, key);
        chosen = chosen.or((clicked || pressed).then_some(edit));
    }
    edits.extend(chosen);
}

fn named_figure(ui: &mut Ui, about: (&str, &str), value: u32, most: u32) -> Option<u32> {
    ui.label(theme::small(about.0)).on_hover_text(about.1);
    let value = figure(ui, about, value, 0..=most);
    ui.add_space(4.0);
    value
}

fn damage(ui: &mut Ui, draft: &Draft, id: ShipId, unit: &Unit, starts: &mut Vec<Start>) {
    ui.set_min_height(24.0);
    theme::heading(ui, "Starts with");
    ui.add_space(4.0);
    let mut can_be_harmed = unit.class.can_leak();
    for &track in Track::VARIANTS {
        let most = draft.skirmish().most_failures(id, track);
        if most > 0 {
            let degree = unit.harm.as_ref().map_or(0, |harm| harm.model.degree(track));
            let about = (track.name(unit.class.kind), &*format!("Failures, up to {most}."));
            starts
                .extend(named_figure(ui, about, degree, most).map(|it| Start::Failures(track, it)));
            can_be_harmed = true;
        }
    }
    if unit.class.can_leak() {
        let about = ("Leaks", "Those that are open from the start.");
        starts.extend(named_figure(ui, about, unit.leaks(), limits::LEAKS).map(Start::Leaks));
    }
    if !can_be_harmed {
        ui.label(theme::small("no damage, as every ship of its damage model does."));
    }
}

fn station(ui: &mut Ui, draft: &Draft, id: ShipId, unit: &Unit, starts: &mut Vec<Start>) {
    ui.set_min_height(24.0);
    let setup = draft.setup();
    let about = ("Rounds unready", "It is disabled for so long, as if under repair.");
    starts.extend(named_figure(ui, about, unit.unready_rounds, limits::ROUNDS).map(Start::Unready));
    if unit.class.kind == Kind::Submarine {
        let mut is_under = unit.position.layer == Layer::Submerged;
        let check = ui.checkbox(&mut is_under, "Submerged");
        starts.extend(check.changed().then_some(Start::Submerged(is_under)));
    }
    if setup.map.is_orbit() && unit.aboard.is_none() {
        let (Hex { x, y }, most) = (unit.position.velocity, limits::VELOCITY.cast_signed());
        ui.label(theme::small("Velocity"));
        let q = figure(ui, ("Velocity q", "Hexes a round to the southeast."), x, -most..=most);
        let r = figure(ui, ("Velocity r", "Hexes a round to the south."), y, -most..=most);
        let velocity = q.map(|q| Hex::new(q, y)).or(r.map(|r| Hex::new(x, r)));
        starts.extend(velocity.map(Start::Velocity));
        ui.add_space(4.0);
    }
    let carriers = draft.skirmish().carriers_for(id);
    if !carriers.is_empty() || unit.aboard.is_some() {
        let words = |carrier: Option<ShipId>| {
            carrier.map_or("On the map".into(), |it| format!("Aboard {}", setup.unit(it).name))
        };
        ui.spacing_mut().button_padding.y = 2.0;
        let list = ComboBox::from_id_salt("aboard").selected_text(words(unit.aboard));
        list.truncate().show_ui(ui, |ui| {
            for carrier in [None].into_iter().chain(carriers.into_iter().map(Some)) {
                let option = theme::option(ui, carrier == unit.aboard, words(carrier));
                starts.extend(option.clicked().then_some(Start::Aboard(carrier)));
            }
        });
    }
}
