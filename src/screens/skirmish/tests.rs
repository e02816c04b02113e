//! The builder's panels, driven by their labels and by the pointer.

use std::sync::Arc;

use bevy_egui::egui::{Event, Key, Modifiers, Pos2, Ui, accesskit::Role};
use egui_kittest::{Harness, kittest::Queryable};
use ironwake_content::{BuilderDraft, Home, Library, MapDisc};
use ironwake_rules::{Goal, Hex, Points, Setup, ShipId, Side, Terrain, Track, Unit, Zone};

use super::{
    builder::{Builder, FileAction, Intent},
    controls::Controls,
    edit::Edit,
    layout,
};
use crate::{
    battle::world::MapCamera,
    ui::{history::HistoryStep, theme},
};

struct Desk {
    builder: Builder,
    controls: Controls,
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
        controls: Controls::default(),
        home,
        camera: MapCamera::default(),
        asked: Vec::new(),
    };
    let show = |ui: &mut Ui, desk: &mut Desk| {
        if ui.ctx().cumulative_pass_nr() == 0 {
            return theme::install(ui.ctx());
        }
        for intent in layout::show(ui, &desk.builder, &mut desk.controls, &mut desk.camera) {
            match intent {
                Intent::Edit(edit) => desk.builder.edit(edit).unwrap(),
                Intent::File(action) => {
                    desk.builder.file(action, &mut desk.controls, &desk.home).unwrap();
                    desk.builder.follow(&Library::load(&desk.home));
                }
                other => desk.asked.push(other),
            }
        }
        desk.builder.settle(ui.ctx(), &desk.home).unwrap();
    };
    let mut harness = Harness::builder().with_size([1280.0, 720.0]).build_ui_state(show, desk);
    harness.run_steps(2);
    harness
}

fn setup(harness: &Harness<Desk>) -> Arc<Setup> {
    harness.state().builder.draft().setup().clone()
}

/// Types over a number, and leaves the field.
fn enter(harness: &mut Harness<Desk>, label: &str, text: &str) {
    harness.get_by_role_and_label(Role::SpinButton, label).focus();
    harness.run_steps(2);
    harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
    harness.event(Event::Text(text.into()));
    harness.key_press(Key::Tab);
    harness.run_steps(3);
    harness.ctx.memory_mut(|memory| memory.stop_text_input());
    harness.run_steps(2);
}

fn units(harness: &Harness<Desk>) -> Vec<Unit> {
    harness.state().builder.draft().setup().units.clone()
}

fn press(harness: &mut Harness<Desk>, label: &str) {
    harness.get_all_by_label(label).next().unwrap().click();
    // A dialog takes a few frames to find its place.
    harness.run_steps(5);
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
    assert_eq!(harness.get_all_by_label("⚠ Blue needs a ship.").count(), 2);
    press(&mut harness, "Fight");
    press(&mut harness, "Save as");
    assert!(harness.state().controls.dialog.is_none());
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
    let setup = draft.setup().clone();
    let width = |harness: &Harness<Desk>| harness.state().builder.draft().setup().map.chart().width;
    harness.drag_at(Pos2::new(1.0, 1.0));
    for width in [25, 27, 29, 31] {
        harness.step();
        harness.state_mut().builder.edit(Edit::Resize(width, 15)).unwrap();
    }
    harness.drop_at(Pos2::new(1.0, 1.0));
    harness.run_steps(2);
    harness.state_mut().builder.edit(Edit::Budget(Points(100))).unwrap();
    press(&mut harness, "Undo");
    assert_eq!(width(&harness), 31);
    press(&mut harness, "Undo");
    let draft = harness.state().builder.draft();
    assert!(*draft.setup() == setup && !draft.can_take(HistoryStep::Undo));
    press(&mut harness, "Redo");
    assert_eq!(width(&harness), 31);
}

#[test]
fn a_refused_edit_says_why_and_changes_nothing() {
    let mut builder = builder();
    let map = builder.draft().setup().map.clone();
    let land = map.hexes().find(|&hex| map.terrain(hex) == Terrain::Land).unwrap();
    assert_eq!(builder.edit(Edit::Place(ShipId(0), land)), Err("It cannot start on land."));
    assert!(!builder.draft().can_take(HistoryStep::Undo));
}

#[test]
fn two_ships_cannot_share_a_name() {
    let mut builder = builder();
    let [first, second] = [0, 1].map(|id| builder.edit(Edit::NameShip(ShipId(id), "Twin".into())));
    assert_eq!((first, second), (Ok(()), Err("Another ship has that name.")));
    assert_eq!(builder.draft().flaw(), None);
}

#[test]
fn a_scenario_that_is_opened_is_the_battle_that_is_rated_and_fought() {
    let (mut builder, home) = (builder(), Home::in_memory());
    for scenario in Library::builtin().scenarios() {
        let news = builder.file(FileAction::Open(scenario.into()), &mut Controls::default(), &home);
        assert_eq!(news, Ok(None));
        assert!(*builder.draft().setup() == scenario.setup, "{}", scenario.id);
        assert!(builder.draft().is_as_saved() && builder.draft().remarks().is_empty());
    }
}

#[test]
fn an_unfinished_skirmish_outlasts_a_kill() {
    let mut harness = open();
    press(&mut harness, "Battle");
    harness.get_by_label("The battle's name").focus();
    harness.run_steps(2);
    harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
    harness.event(Event::Text("Friday".into()));
    press(&mut harness, "Clear");
    let left = setup(&harness);
    assert_eq!(left.name, "Friday");

    let again = open_in(harness.state().home.clone());
    assert_eq!(again.state().builder.draft().flaw(), Some("Blue needs a ship."));
    assert!(setup(&again) == left);
}

#[test]
fn a_stroke_of_the_brush_has_no_gaps_and_is_one_step() {
    let mut harness = open();
    let (before, from, to) = (setup(&harness), Hex::new(0, -3), Hex::new(0, 3));
    press(&mut harness, "Map");
    press(&mut harness, "Land");
    drag(&mut harness, from, to);
    let map = setup(&harness).map.clone();
    let is_painted = |&hex: &Hex| map.terrain(hex) != before.map.terrain(hex);
    assert!(from.line_to(to).all(|hex| map.terrain(hex) == Terrain::Land));
    assert!(map.hexes().filter(is_painted).all(|hex| hex.x == 0));
    press(&mut harness, "Undo");
    assert!(setup(&harness) == before);
}

#[test]
fn a_ship_that_is_painted_over_is_marked_where_it_lies() {
    let mut harness = open();
    let hex = Hex::new(1, 1);
    harness.state_mut().builder.edit(Edit::Place(ShipId(0), hex)).unwrap();
    press(&mut harness, "Map");
    press(&mut harness, "Land");
    drag(&mut harness, hex, hex);
    let [remark] = harness.state().builder.draft().remarks() else { panic!() };
    assert_eq!(remark.hexes, [hex]);
    assert!(remark.words.ends_with("it starts on land."), "{}", remark.words);
}

#[test]
fn a_harbor_is_drawn_moved_saved_and_saved_again() {
    let mut harness = open();
    for step in ["Goals", "Add a goal or a zone for Blue", "Reach a zone"] {
        press(&mut harness, step);
    }
    drag(&mut harness, Hex::new(2, -1), Hex::new(2, 2));
    drag(&mut harness, Hex::new(2, -1), Hex::new(4, -2));
    let harbor = Zone { center: Hex::new(4, -2), inner: 0, radius: 3 };
    assert_eq!(MapDisc::all(&setup(&harness)), [(MapDisc::Goal(Side::Blue, 0), harbor)]);
    let second = units(&harness)[1].name.clone();
    harness.get_by_role_and_label(Role::Button, &second).click();
    harness.run_steps(2);
    assert!(matches!(setup(&harness).sides[Side::Blue].goals[..], [Goal::Reach { needed: 2, .. }]));

    press(&mut harness, "Save");
    press(&mut harness, "Save the scenario");
    press(&mut harness, "Battle");
    enter(&mut harness, "Round limit", "9");
    press(&mut harness, "Save");
    let library = Library::load(&harness.state().home);
    let own: Vec<_> = library.scenarios().iter().filter(|it| it.path.is_some()).collect();
    assert!(own.len() == 1 && own[0].setup == setup(&harness));
    assert_eq!(own[0].setup.round_limit.0, 9);
}

#[test]
fn a_ship_is_given_a_failure_and_its_class_is_edited() {
    let mut harness = open();
    for step in ["Open", "Open The Narrows", "Select Packhorse"] {
        press(&mut harness, step);
    }
    enter(&mut harness, "Mobility", "2");
    press(&mut harness, "Edit class");
    enter(&mut harness, "Speed", "9");
    let units = units(&harness);
    let names = |is_it: fn(&&Unit) -> bool| -> Vec<_> {
        units.iter().filter(is_it).map(|it| it.name.as_str()).collect()
    };
    assert_eq!(
        names(|it| it.harm.iter().any(|it| it.model.degree(Track::Mobility) == 2)),
        ["Packhorse"]
    );
    let is_refitted = |it: &&Unit| it.class.name == "Packhorse" && it.class.speed == 9;
    assert_eq!(names(is_refitted), ["Packhorse", "Dray", "Tinker"]);
}

#[test]
fn any_table_can_be_changed_for_one_scenario() {
    let mut harness = open();
    for step in ["Battle", "Change the rules", "Lengthen Hull", "Done", "Save", "Save the scenario"]
    {
        press(&mut harness, step);
    }
    let library = Library::load(&harness.state().home);
    let rules = &library.scenario("skirmish").unwrap().setup.rules;
    assert_eq!(rules.track("failures.hull").unwrap().rows().len(), 8);
}

#[test]
fn a_rule_set_that_is_picked_is_saved_in_the_file() {
    let (mut harness, library) = (open(), Library::builtin());
    let rules = &library.rule_set("forgiving").unwrap().rules;
    for step in ["Battle", "Rule set", &rules.name, "Save", "Save the scenario"] {
        press(&mut harness, step);
    }
    assert!(
        Library::load(&harness.state().home).scenario("skirmish").unwrap().setup.rules == *rules
    );
}

#[test]
fn work_that_another_battle_displaces_is_kept_to_be_resumed() {
    let mut harness = open();
    press(&mut harness, "Add Vigilant");
    let left = setup(&harness);
    press(&mut harness, "Random");
    assert!(setup(&harness) != left && harness.state().builder.draft().flaw().is_none());
    for step in ["Open", "Resume skirmish"] {
        press(&mut harness, step);
    }
    assert!(setup(&harness) == left);
    press(&mut harness, "Open");
    assert!(harness.query_by_label_contains("Resume").is_none());
}

#[test]
fn a_coast_that_a_smaller_size_cuts_off_comes_back() {
    let mut builder = builder();
    let before = builder.draft().setup().clone();
    builder.edit(Edit::Resize(5, 5)).unwrap();
    assert!(builder.draft().flaw().is_some_and(|it| it.contains("off the map")));
    builder.edit(Edit::Resize(25, 15)).unwrap();
    assert!(*builder.draft().setup() == before);
}

#[test]
fn a_file_that_is_edited_elsewhere_is_taken_up_unless_that_would_lose_an_edit() {
    let (mut builder, home, controls) = (builder(), Home::in_memory(), &mut Controls::default());
    builder.file(FileAction::SaveAs("Mine".into()), controls, &home).unwrap();
    let rename = |builder: &mut Builder, from: &str, to: &str| {
        let path = home.scenarios().join("mine.toml");
        home.write(&path, home.read(&path, 1).unwrap().replace(from, to)).unwrap();
        builder.follow(&Library::load(&home));
        builder.draft().setup().name.clone()
    };
    assert_eq!(rename(&mut builder, "Mine", "Ours"), "Ours");
    builder.edit(Edit::Turn(ShipId(0), 1)).unwrap();
    assert_eq!(rename(&mut builder, "Ours", "Theirs"), "Ours");
    assert!(builder.file(FileAction::Save, controls, &home).is_err());
}
