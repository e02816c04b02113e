//! The built-in content, and the user's folder on top of it.

use std::path::Path;

use ironwake_content::{Home, Library, document::Source, file_stem_for, setup_warnings};
use ironwake_rules::Class;

fn home_with(classes: &[(&str, &str)]) -> Home {
    let home = Home::in_memory();
    for (name, text) in classes {
        home.write(&home.classes().join(name), text).unwrap();
    }
    home
}

fn problems(library: &Library) -> Vec<String> {
    let name = |file: &str| Path::new(file).file_name().unwrap().display().to_string();
    library.problems().iter().map(|it| format!("{}: {}", name(&it.file), it.cause)).collect()
}

#[test]
fn every_built_in_file_is_sound() {
    let library = Library::builtin();
    assert_eq!(problems(&library), [""; 0]);
    assert!(library.classes().len() >= 24 && library.scenarios().len() >= 12);
    for scenario in library.scenarios() {
        assert_eq!(setup_warnings(&scenario.setup), [], "{}", scenario.id);
        assert!(library.class(&scenario.id).is_none(), "`show {}` is ambiguous", scenario.id);
    }
}

#[test]
fn bad_files_are_listed_and_the_rest_load() {
    let home = home_with(&[
        ("a.toml", "base = 'z'\nmnv = 1"),
        ("z.toml", "base = 'vigilant'\nspeed = 11"),
        ("a-b.toml", "base = 'a'"),
        ("a_b.toml", "base = 'a'"),
        ("blank.toml", "\n"),
        ("egg.toml", "base = 'hen'"),
        ("hen.toml", "base = 'egg'"),
        ("me.toml", "base = 'me'"),
        ("orphan.toml", "base = 'typo'"),
        ("typo.toml", "base = 'vigilant'\nspeeed = 1"),
        (".typo.toml", "an editor's lock"),
    ]);
    let library = Library::load(&home);
    let class = &library.class("a").unwrap().class;
    assert_eq!((class.speed, class.mnv), (11, 1));
    let expected = [
        "a_b.toml: its id is taken by `a-b`",
        "blank.toml: the file is empty",
        "egg.toml: `base` loops: `hen` leads back to this class",
        "hen.toml: `base` loops: `egg` leads back to this class",
        "me.toml: `base` loops: `me` leads back to this class",
        "orphan.toml: its base, `typo`, has errors",
        "typo.toml: unknown key `speeed`; did you mean `speed`?",
    ];
    assert_eq!(problems(&library), expected);
}

#[test]
fn a_file_with_a_built_in_id_is_a_house_rule_for_the_built_in_scenarios() {
    let built_in = Library::builtin();
    let class = &built_in.scenario("duel").unwrap().setup.units[0].class;
    let id = &built_in.classes().iter().find(|entry| entry.class == *class).unwrap().id;
    let home = home_with(&[(&format!("{id}.toml"), &format!("base = '{id}'\nspeed = 11"))]);
    let library = Library::load(&home);
    assert_eq!(library.classes().len(), built_in.classes().len());
    assert_eq!(library.scenario("duel").unwrap().setup.units[0].class.speed, 11);
}

#[test]
fn a_base_is_also_looked_for_beside_the_file() {
    let home = home_with(&[
        ("a.toml", "base = 'b'"),
        ("b.toml", "base = 'vigilant'\nspeed = 11"),
        ("egg.toml", "base = 'hen'"),
        ("hen.toml", "base = 'egg'"),
        ("up.toml", "base = '../classes/b'"),
    ]);
    let read = |name| {
        let source = Source::open(&home, &home.classes().join(name)).unwrap();
        Library::builtin().read_class(&source).into_result().map_err(|it| it[0].cause.clone())
    };
    assert_eq!(read("a.toml").unwrap().speed, 11);
    assert!(read("egg.toml").unwrap_err().ends_with("`base` loops: `egg` leads back to itself"));
    assert!(read("up.toml").unwrap_err().starts_with("there is no class"));
}

#[test]
fn a_saved_class_loads_again_even_if_its_base_would_loop() {
    let home =
        home_with(&[("a.toml", "# Mine.\nbase = 'vigilant'"), ("b.toml", "base = 'a'\nmnv = 1")]);
    for (id, base) in [("a", "vigilant"), ("a", "b"), ("vigilant", "vigilant"), ("../New!", "b")] {
        let library = Library::load(&home);
        let class = Class { speed: 9, ..Class::clone(&library.class(base).unwrap().class) };
        let path = home.save_class(&library, id, &class, Some(base)).unwrap();
        assert_eq!(path.parent().unwrap(), home.classes());
        let library = Library::load(&home);
        assert_eq!(*library.class(&file_stem_for(id)).unwrap().class, class);
        assert_eq!(problems(&library), [""; 0]);
        assert!(library.class("a").unwrap().text.starts_with("# Mine.\n"));
    }
}

#[test]
fn a_class_file_with_errors_is_not_saved_over() {
    let home = home_with(&[("mine.toml", "name = 'half a thought")]);
    let library = Library::load(&home);
    assert!(home.save_class(&library, "mine", &library.classes()[0].class, None).is_err());
    let text = home.read(&home.classes().join("mine.toml"), 1).unwrap();
    assert_eq!(text, "name = 'half a thought");
}

#[test]
fn a_saved_scenario_takes_no_other_ones_place() {
    let home = home_with(&[]);
    let mut setup = (*Library::builtin().scenario("duel").unwrap().setup).clone();
    setup.name = "Duel".into();
    let save = || home.save_scenario_as(&setup.clone().into(), None, &Library::builtin());
    let ids = [(); 2].map(|()| Source::new(save().unwrap().path.unwrap(), "").id());
    assert_eq!(ids, ["my-duel", "my-duel-2"]);
    assert_eq!(*Library::load(&home).scenario("my-duel-2").unwrap().setup, setup);
}

#[test]
fn any_text_makes_a_plain_file_name() {
    let stems = ["../x", "C:\\a b", "Аврора", "NUL", "com1", "?!", "<b>&\"=1+1"].map(file_stem_for);
    assert_eq!(stems, ["x", "c-a-b", "avrora", "nul-file", "com1-file", "unnamed", "b-1-1"]);
    assert_eq!(file_stem_for(&"long".repeat(99)).len(), 60);
}
