//! A class whose damage system is a file.

use ironwake_content::{Home, Library};

use super::screen::Screen;

fn write_system(home: &Home, hits: &str) {
    let text =
        format!("each_hit = '{hits}'\npools.keel = {{ points = 9, empty.destroyed = true }}");
    home.write(&home.systems().join("mine.toml"), text).unwrap();
}

/// Edits the file while the shipyard is open.
fn rewrite_system(screen: &mut Screen, home: &Home, each_hit: &str) {
    write_system(home, each_hit);
    let desk = screen.desk();
    desk.library = Library::load(home);
    desk.yard.follow(&desk.library);
    screen.0.run_steps(2);
}

#[test]
fn its_tables_are_shown_and_reload_under_unsaved_changes() {
    let home = Home::in_memory();
    write_system(&home, "2 keel");
    home.write(&home.classes().join("raft.toml"), "base = 'vigilant'\nname = 'Raft'\n[mine]")
        .unwrap();
    home.write(&home.drafts().join("shipyard.toml"), "version = 1\nopen = 'raft'").unwrap();
    let mut screen = Screen::in_home(home.clone());
    screen.set("Keel", "14");
    assert!(screen.says("2 to Keel"));

    rewrite_system(&mut screen, &home, "3 keel");
    assert!(screen.says("3 to Keel"));
    assert_eq!(screen.class().table.get("mine.keel"), Some(14));

    screen.click("Save");
    let saved = screen.file("classes/raft.toml");
    assert!(saved.contains("keel = 14") && !saved.contains("systems"), "{saved}");
}

#[test]
fn a_system_that_a_design_has_only_picked_reloads_too() {
    let home = Home::in_memory();
    write_system(&home, "2 keel");
    let mut screen = Screen::in_home(home.clone());
    let desk = screen.desk();
    let table = desk.library.system("mine").unwrap().table.clone();
    desk.yard.draft.edit(|class| (class.table, class.leaks) = (table.into(), None));
    screen.0.run_steps(2);
    screen.set("Keel", "14");

    rewrite_system(&mut screen, &home, "3 keel");
    assert!(screen.says("3 to Keel"));
    assert_eq!(screen.class().table.get("mine.keel"), Some(14));
}

#[test]
fn opening_a_class_changes_nothing_in_it() {
    let home = Home::in_memory();
    write_system(&home, "2 keel");
    let raft = "base = 'vigilant'\nname = 'Raft'\nleaks.from_hull_degree = 2\n[mine]";
    home.write(&home.classes().join("raft.toml"), raft).unwrap();
    let mut screen = Screen::in_home(home);
    let others = Library::builtin().classes().iter().map(|it| it.id.clone()).collect::<Vec<_>>();
    for id in others.iter().map(String::as_str).chain(["raft"]) {
        let desk = screen.desk();
        desk.yard.open(&desk.library.class(id).unwrap().clone(), &desk.library);
        screen.0.run_steps(2);
        assert!(!screen.desk().yard.draft.is_unsaved(), "{id}");
    }
}
