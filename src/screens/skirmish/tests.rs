//! The builder's panels, driven by their labels and by the pointer.

use bevy_egui::egui::{Key, Pos2, Ui};
use egui_kittest::{Harness, kittest::Queryable};
use ironwake_content::{Library, MapRecipe};
use ironwake_rules::{Hex, Points, ShipId, Side, Terrain, Unit};

use super::{Builder, Edit, Intent, panels};
use crate::{battle::world::MapCamera, ui::theme};

struct Desk {
    builder: Builder,
    camera: MapCamera,
    /// What was asked for that is no edit.
    asked: Vec<Intent>,
}

fn open() -> Harness<'static, Desk> {
    let desk = Desk {
        builder: Builder::new(&Library::builtin(), 1),
        camera: MapCamera::default(),
        asked: Vec::new(),
    };
    let show = |ui: &mut Ui, desk: &mut Desk| {
        if ui.ctx().cumulative_pass_nr() == 0 {
            return theme::install(ui.ctx());
        }
        for intent in panels(ui, &desk.builder, &mut desk.camera) {
            match intent {
                Intent::Edit(edit) => desk.builder.edit(edit).unwrap(),
                other => desk.asked.push(other),
            }
        }
    };
    let mut harness = Harness::builder().with_size([1280.0, 720.0]).build_ui_state(show, desk);
    harness.run_steps(2);
    harness
}

fn units(harness: &Harness<Desk>) -> Vec<Unit> {
    harness.state().builder.draft().setup().units.clone()
}

fn press(harness: &mut Harness<Desk>, label: &str) {
    harness.get_all_by_label(label).next().unwrap().click();
    harness.run_steps(2);
}

fn drag(harness: &mut Harness<Desk>, from: Hex, to: Hex) {
    let [from, to]: [Pos2; 2] = [from, to].map(|hex| harness.state().camera.project_hex(hex));
    harness.hover_at(from);
    harness.drag_at(from);
    harness.hover_at(from.lerp(to, 0.5));
    harness.hover_at(to);
    harness.drop_at(to);
    harness.run_steps(2);
}

#[test]
fn it_opens_ready_to_fight_and_not_once_a_fleet_is_empty() {
    let mut harness = open();
    press(&mut harness, "Fight");
    assert_eq!(harness.state().asked, [Intent::Fight]);
    press(&mut harness, "Clear");
    harness.get_by_label("⚠ Blue needs a ship.");
    press(&mut harness, "Fight");
    press(&mut harness, "Save as scenario");
    assert_eq!(harness.state().asked.len(), 1);
    press(&mut harness, "Undo");
    assert_eq!(harness.state().builder.draft().flaw(), None);
}

#[test]
fn a_ship_is_added_placed_dragged_turned_and_removed() {
    let mut harness = open();
    let before = units(&harness);
    press(&mut harness, "Add Vigilant");
    let newest = |harness: &Harness<Desk>| {
        units(harness).into_iter().rfind(|it| it.side == Side::Blue).unwrap()
    };
    assert_eq!(
        (newest(&harness).class.name.as_str(), units(&harness).len()),
        ("Vigilant", before.len() + 1)
    );

    drag(&mut harness, Hex::ZERO, Hex::ZERO);
    assert_eq!(newest(&harness).position.hex, Hex::ZERO);
    drag(&mut harness, Hex::ZERO, Hex::new(2, -1));
    let placed = newest(&harness).position;
    assert_eq!(placed.hex, Hex::new(2, -1));
    press(&mut harness, "Turn left");
    assert_eq!(newest(&harness).position.facing, placed.facing.turned(-1));

    harness.key_press(Key::Delete);
    harness.run_steps(2);
    assert_eq!(units(&harness), before);
}

#[test]
fn a_drag_of_a_slider_is_one_step_for_undo() {
    let mut builder = Builder::new(&Library::builtin(), 1);
    let (setup, recipe) = (builder.draft().setup().clone(), builder.draft().recipe());
    // The first edit of a drag may change nothing.
    for width in [25, 27, 29, 31] {
        builder.edit(Edit::Generate(MapRecipe { width, ..recipe })).unwrap();
    }
    builder.edit(Edit::Budget(Points(100))).unwrap();
    builder.edit(Edit::Undo).unwrap();
    assert_eq!(builder.draft().setup().map.chart().width, 31);
    builder.edit(Edit::Undo).unwrap();
    assert!(*builder.draft().setup() == setup && !builder.draft().can_undo());
}

#[test]
fn a_refused_edit_says_why_and_changes_nothing() {
    let mut builder = Builder::new(&Library::builtin(), 1);
    let map = builder.draft().setup().map.clone();
    let land = map.hexes().find(|&hex| map.terrain(hex) == Terrain::Land).unwrap();
    assert_eq!(builder.edit(Edit::Place(ShipId(0), land)), Err("It cannot start on land."));
    assert!(!builder.draft().can_undo());
}

#[test]
fn two_ships_of_one_name_cannot_fight() {
    let mut builder = Builder::new(&Library::builtin(), 1);
    for id in [0, 1].map(ShipId) {
        builder.edit(Edit::NameShip(id, "Twin".into())).unwrap();
    }
    assert_eq!(builder.draft().flaw(), Some("Twin: another ship has this name."));
}
