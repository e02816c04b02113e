//! The builder's panels, driven by their labels and by the pointer.

use bevy_egui::egui::{Event, Key, Modifiers, Pos2, Ui};
use egui_kittest::{Harness, kittest::Queryable};
use ironwake_content::{BuilderDraft, Home, Library, MapRecipe};
use ironwake_rules::{Hex, Points, ShipId, Side, Terrain, Unit};

use super::{
    builder::{Builder, Intent},
    draft::Edit,
    layout,
};
use crate::{
    battle::world::MapCamera,
    ui::{history::Step, theme},
};

struct Desk {
    builder: Builder,
    home: Home,
    camera: MapCamera,
    /// What was asked for that is no edit.
    asked: Vec<Intent>,
}

fn builder() -> Builder {
    Builder::new(None, &Library::builtin(), 1)
}

fn open() -> Harness<'static, Desk> {
    open_in(Home::in_memory())
}

fn open_in(home: Home) -> Harness<'static, Desk> {
    let library = Library::load(&home);
    let desk = Desk {
        builder: Builder::new(BuilderDraft::read(&home, &library).unwrap(), &library, 1),
        home,
        camera: MapCamera::default(),
        asked: Vec::new(),
    };
    let show = |ui: &mut Ui, desk: &mut Desk| {
        if ui.ctx().cumulative_pass_nr() == 0 {
            return theme::install(ui.ctx());
        }
        for intent in layout::show(ui, &desk.builder, &mut desk.camera) {
            match intent {
                Intent::Edit(edit) => desk.builder.edit(edit).unwrap(),
                other => desk.asked.push(other),
            }
        }
        desk.builder.settle(ui.ctx(), &desk.home).unwrap();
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
    let mut harness = open();
    let draft = harness.state().builder.draft();
    let (setup, recipe) = (draft.setup().clone(), draft.recipe());
    let width = |harness: &Harness<Desk>| harness.state().builder.draft().setup().map.chart().width;
    harness.drag_at(Pos2::new(1.0, 1.0));
    for width in [25, 27, 29, 31] {
        harness.step();
        harness.state_mut().builder.edit(Edit::Generate(MapRecipe { width, ..recipe })).unwrap();
    }
    harness.drop_at(Pos2::new(1.0, 1.0));
    harness.run_steps(2);
    harness.state_mut().builder.edit(Edit::Budget(Points(100))).unwrap();
    press(&mut harness, "Undo");
    assert_eq!(width(&harness), 31);
    press(&mut harness, "Undo");
    let draft = harness.state().builder.draft();
    assert!(*draft.setup() == setup && !draft.can_take(Step::Undo));
    press(&mut harness, "Redo");
    assert_eq!(width(&harness), 31);
}

#[test]
fn a_refused_edit_says_why_and_changes_nothing() {
    let mut builder = builder();
    let map = builder.draft().setup().map.clone();
    let land = map.hexes().find(|&hex| map.terrain(hex) == Terrain::Land).unwrap();
    assert_eq!(builder.edit(Edit::Place(ShipId(0), land)), Err("It cannot start on land."));
    assert!(!builder.draft().can_take(Step::Undo));
}

#[test]
fn two_ships_cannot_share_a_name() {
    let mut builder = builder();
    let [first, second] = [0, 1].map(|id| builder.edit(Edit::NameShip(ShipId(id), "Twin".into())));
    assert_eq!((first, second), (Ok(()), Err("Another ship has that name.")));
    assert_eq!(builder.draft().flaw(), None);
}

#[test]
fn a_scenario_that_is_taken_whole_is_the_battle_that_is_rated_and_fought() {
    let mut builder = builder();
    for scenario in Library::builtin().scenarios() {
        builder.in_orbit = scenario.setup.map.is_orbit();
        _ = builder.edit(Edit::TakeMap(scenario.id.clone()));
        builder.edit(Edit::TakeScenario).unwrap();
        assert!(*builder.draft().setup() == scenario.setup, "{}", scenario.id);
    }
}

#[test]
fn an_unfinished_skirmish_outlasts_a_kill() {
    let mut harness = open();
    harness.get_by_label("The battle's name").focus();
    harness.run_steps(2);
    harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
    harness.event(Event::Text("Friday".into()));
    press(&mut harness, "Clear");
    let left = harness.state().builder.draft().setup().clone();
    assert_eq!(left.name, "Friday");

    let again = open_in(harness.state().home.clone());
    again.get_by_label("⚠ Blue needs a ship.");
    assert!(*again.state().builder.draft().setup() == left);
}
