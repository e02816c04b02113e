//! Damage systems in files: their mistakes, where they are found, and how they are carried.

use std::sync::Arc;

use ironwake_content::{
    FileKind, Home, Library, Piece, SystemLine, document::Source, read_system_file, scenario_text,
};
use ironwake_rules::{Class, DamageTable, models::system::SystemTable};

const MANUAL: &str = include_str!("../../../docs/damage-systems.md");
const PLAIN: &str =
    "each_hit = 'damage hull'\n[pools.hull]\npoints = 9\nempty = { destroyed = true }\n";

/// Each as "line: cause".
fn problems(text: &str) -> Vec<String> {
    let problems = read_system_file(&Source::new("mine.toml", text)).problems.into_iter();
    problems.map(|it| format!("{}: {}", it.line.unwrap(), it.cause)).collect()
}

fn system(id: &str) -> SystemTable {
    Library::builtin().system(id).unwrap().table.clone()
}

fn table_of(class: &Class) -> &SystemTable {
    let DamageTable::System(table) = &class.table else { panic!("it has a built-in model") };
    table
}

fn home_with(files: &[(&str, &str)]) -> Home {
    let home = Home::in_memory();
    files.iter().for_each(|(path, text)| home.write(&home.root().join(path), text).unwrap());
    home
}

#[test]
fn the_built_in_systems_have_no_problems_and_each_has_a_class() {
    let library = Library::builtin();
    let ids: Vec<_> = library.systems().iter().map(|entry| entry.id.as_str()).collect();
    assert_eq!(ids, ["banded-hits", "criticals", "deflectors", "hit-points"]);
    for entry in library.systems() {
        assert_eq!(problems(&entry.text), [""; 0]);
        assert_eq!(FileKind::of(&Source::new("a.toml", &entry.text)), Some(FileKind::System));
        assert!(library.classes().iter().any(|it| it.class.table.name() == entry.id));
    }
}

#[test]
fn a_version_1_file_still_reads() {
    assert_eq!(problems(include_str!("fixtures/system-v1.toml")), [""; 0]);
    assert!(problems("version = 2\nnew = 1")[0].contains("from a newer Ironwake"));
}

#[test]
fn the_published_bands_overlap_and_each_overlap_has_its_line() {
    let rows = ["1-4", "5-8", "9-12", "12-16", "16-20", "21-24", "24-28"];
    let rows: String = rows.iter().map(|faces| format!("{faces} = 'hull'\n")).collect();
    let text = format!("{PLAIN}[tables.hits]\nroll = 'damage'\n{rows}");
    let overlaps = [(10, 12), (11, 16), (13, 24)];
    assert_eq!(
        problems(&text),
        overlaps.map(|(line, face)| format!("{line}: in `hits`, two rows have {face}"))
    );
}

#[test]
fn each_mistake_is_told_with_its_line() {
    let cases = [
        ("[tables.t]\nroll = 'd6'\n1-2 = 'hull'\n4-6 = 'hull'", "8: in `t`, no row has 3"),
        ("[tables.t]\nroll = '2d6'\n2-10 = 'hull'", "6: 2d6 can show 11–12, and no row has that"),
        (
            "[tables.t]\nroll = 'd6'\n1-6 = '2 hul'",
            "7: there is no stat, pool, track or table `hul`; did you mean `hull`?",
        ),
        (
            "[tables.t]\nroll = 'd6 + luck'\n1 = {}",
            "6: there is no stat, pool, track or table `luck`",
        ),
        ("[tables.t]\nroll = '2-12'\n1 = {}", "6: `2-12` could mean"),
        (
            "[tables.t]\nroll = 'd6'\n1-6 = 't'",
            "5: a hit could be passed on for ever, by way of `t`",
        ),
        (
            "overflow = 'keel'\n[tracks.keel]\n1 = {}\noverflow = 'hull'",
            "5: a hit could be passed on for ever, by way of `hull` and `keel`",
        ),
        ("overflow = 'next row'", "5: put `spent = \"next row\"` in the table"),
        ("[tracks.keel]\n2 = {}", "6: the steps of `keel` must start at 1"),
        ("[tracks.keel]\n1 = { sped = 50 }", "6: unknown key `sped`; did you mean `speed`?"),
        ("[tracks.keel]\n1 = { save = 'd12' }", "6: `save` is rolled on DCN"),
        ("[tracks.keel]\n1 = { rounds = 2 }", "6: `rounds` needs an effect"),
        ("[tracks.keel]\n1 = { if = 'd6' }", "6: `if` must be two amounts"),
        ("[tracks.hull]\n1 = {}", "5: `hull` is the name of a pool already"),
        ("[tracks.power-plant]\n1 = {}", "5: `power-plant` would be misread"),
        ("at.damage = {}", "5: `damage` can be made only of numbers"),
        ("[tracks.keel]\n1 = {}", "5: nothing leads to `keel`"),
    ];
    for (rest, expected) in cases {
        let found = problems(&format!("{PLAIN}{rest}"));
        assert!(found.first().is_some_and(|it| it.starts_with(expected)), "{rest}\n{found:?}");
    }
    let astray = problems("[pools.hull]\npoints = 9\neach_hit = 'hull'");
    assert!(
        astray.contains(&"3: move `each_hit` above the system's first [heading]".into()),
        "{astray:?}"
    );
}

#[test]
fn a_ship_that_nothing_can_stop_is_warned_of() {
    let checked =
        read_system_file(&Source::new("a.toml", "each_hit = 'damage hull'\npools.hull.points = 9"));
    assert!(checked.content.is_some() && checked.problems[0].cause.starts_with("nothing can stop"));
    let class = Source::new("a.toml", "base = 'mastiff'\n[hit-points]\narmor = 1000000");
    let checked = Library::builtin().read_class(&class);
    assert!(checked.content.is_some() && checked.problems[0].cause.starts_with("nothing can stop"));
    assert_eq!(checked.problems[0].line, Some(2));
}

#[test]
fn the_manuals_first_system_is_sound() {
    let blocks = MANUAL.split("```toml").skip(1).filter_map(|rest| rest.split("```").next());
    let [system, class, drill, ..] = blocks.collect::<Vec<_>>()[..] else { panic!("three files") };
    assert_eq!(problems(system), [""; 0]);
    let library = Library::load(&home_with(&[
        ("systems/plating.toml", system),
        ("classes/tortoise.toml", class),
    ]));
    assert_eq!(library.problems(), []);
    assert_eq!(library.class("tortoise").unwrap().class.table.get("plating.hull"), Some(120));
    assert_eq!(library.read_drill(&Source::new("try.toml", drill)).problems, []);
}

#[test]
fn a_class_finds_its_system_beside_it_or_is_told_why_not() {
    let class = "name = 'A'\nkind = 'ship'\n[mine]\nhull = 4";
    let read = |system: &str| {
        let home = home_with(&[("work/mine.toml", system), ("work/a.toml", class)]);
        Library::builtin()
            .read_class(&Source::open(&home, &home.root().join("work/a.toml")).unwrap())
    };
    assert_eq!(read(PLAIN).content.unwrap().table.get("mine.hull"), Some(4));
    let broken = read("each_hit = 'hull'").problems;
    assert!(
        broken[0].cause.starts_with("the system `mine` cannot be used")
            && broken[0].line == Some(3)
    );
    let slip =
        Library::builtin().read_class(&Source::new("a.toml", "base = 'mastiff'\n[hit-point]"));
    assert!(slip.problems[0].cause.ends_with("did you mean `hit-points`?"));
}

#[test]
fn a_users_system_replaces_the_built_in_one_in_its_classes_and_scenarios() {
    let text = Library::builtin()
        .system("hit-points")
        .unwrap()
        .text
        .replace("\"armor\" }", "\"armor * 2\" }");
    let library = Library::load(&home_with(&[("systems/hit-points.toml", &text)]));
    let units = &library.scenario("strange-company").unwrap().setup.units;
    let dromon = table_of(&units.iter().find(|unit| unit.name == "Dromon").unwrap().class);
    assert_eq!(dromon.system(), library.system("hit-points").unwrap().table.system());
    assert_ne!(dromon.system(), system("hit-points").system());
}

#[test]
fn a_scenario_carries_a_system_and_still_does_once_it_is_written() {
    let own = PLAIN.replace("[pools", "[systems.own.pools");
    let text = format!(
        "name = 'A'\nmap = {{}}\nblue.ships = [{{ name = 'A', class = 'a', at = [0, 0] }}]\n\
         orange.ships = [{{ name = 'B', class = 'mastiff', at = [3, 0] }}]\n\
         classes.a = {{ base = 'vigilant', leaks = false, own.hull = 50 }}\n[systems.own]\n{own}"
    );
    let read = |text: &str| {
        Library::builtin().read_scenario(&Source::new("a.toml", text)).into_result().unwrap().setup
    };
    let setup = read(&text);
    assert_eq!(setup.units[0].class.table.get("own.hull"), Some(50));
    assert_eq!(read(&scenario_text(&setup)), setup);
}

/// The table with one number changed, on the first line that starts with `first`.
fn changed(
    table: &SystemTable,
    first: u32,
    index: usize,
    value: u32,
) -> Result<SystemTable, String> {
    let numbers = |line: &SystemLine| -> Vec<_> {
        line.pieces
            .iter()
            .filter_map(|it| if let Piece::Number(it) = it { Some(it.clone()) } else { None })
            .collect()
    };
    let line = SystemLine::all(table).into_iter().find(|it| numbers(it)[0].value == first).unwrap();
    line.with_number(table, &numbers(&line)[index], value)
}

#[test]
fn a_number_can_be_changed_and_a_band_moves_its_neighbor() {
    let rows = |table: &SystemTable| table.passages().pop().unwrap().rows;
    let table = system("criticals");
    assert_eq!(rows(&changed(&table, 51, 2, 5).unwrap())[2][1], "the damage becomes damage × 5");
    let moved = rows(&changed(&table, 51, 1, 52).unwrap());
    assert_eq!([&moved[2][0], &moved[3][0]], ["51–52", "53–70"]);
    assert_eq!(
        changed(&table, 100, 0, 120).unwrap_err(),
        "d120 can show 101–120, and no row has that"
    );
}

#[test]
fn a_saved_class_carries_its_system_only_while_that_is_not_the_librarys() {
    let home = home_with(&[("systems/mine.toml", PLAIN)]);
    let save = |table: SystemTable| {
        let library = Library::load(&home);
        let class = Class {
            table: DamageTable::System(table),
            ..Class::clone(&library.class("dirk").unwrap().class)
        };
        home.save_class(&library, "mine", &class, Some("dirk")).unwrap();
        let entry = Library::load(&home).class("mine").unwrap().clone();
        assert_eq!(entry.class, Arc::new(class));
        entry.text.contains("[systems.")
    };
    let (users, edited) = (
        Library::load(&home).system("mine").unwrap().table.clone(),
        changed(&system("criticals"), 51, 2, 5).unwrap(),
    );
    assert_eq!(
        [users, edited.clone(), edited, system("criticals")].map(save),
        [false, true, true, false]
    );
}
