//! Links, from one user folder to another.

use std::sync::Arc;

use ironwake_content::{Home, Library, Received, Shared, read_link, write_link};
use ironwake_rules::{Class, RuleSet};

fn home_with(files: &[(&str, &str)]) -> (Home, Library) {
    let home = Home::in_memory();
    files.iter().for_each(|(path, text)| home.write(&home.root().join(path), text).unwrap());
    let library = Library::load(&home);
    assert_eq!(library.problems(), []);
    (home, library)
}

fn contents(home: &Home) -> Vec<Vec<u8>> {
    home.all_files().iter().map(|path| home.read_bytes(path, 4).unwrap()).collect()
}

/// Gives the id of the last thing in it, and the library afterward.
fn send(shared: Shared, home: &Home) -> (String, Library) {
    let before = contents(home);
    let link = write_link("https://example.org/play/#old", &[shared]).unwrap();
    assert!(link.starts_with("https://example.org/play/#ironwake-1-"), "{link}");
    let received = read_link(&link).unwrap()[0].keep(home, &Library::load(home)).unwrap();
    assert!(before.iter().all(|file| contents(home).contains(file)));
    let (Received::Class(id) | Received::Rules(id) | Received::System(id) | Received::Scenario(id)) =
        received;
    (id, Library::load(home))
}

#[test]
fn everything_built_in_survives_a_link() {
    let library = Library::builtin();
    let classes = library.classes().iter().flat_map(|it| {
        [Shared::class(&it.class, &it.id, &library), Shared::Class(it.class.clone(), None)]
    });
    let rules = library.rule_sets().iter().map(|it| Shared::Rules(it.rules.clone()));
    let systems = library.systems().iter().map(|it| Shared::System(it.id.clone(), it.text.clone()));
    let scenarios = library.scenarios().iter().map(|it| Shared::Scenario(it.setup.clone()));
    for shared in classes.chain(rules).chain(systems).chain(scenarios) {
        let code = write_link("", std::slice::from_ref(&shared)).unwrap();
        assert!(read_link(&code).unwrap() == [shared.clone()], "{}", shared.name());
    }
}

#[test]
fn a_class_arrives_as_it_was_sent_whatever_either_has_changed() {
    let (_, sender) = home_with(&[
        ("classes/quick.toml", "base = 'vigilant'\nspeed = 9"),
        ("classes/nimble.toml", "base = 'quick'\nmnv = 11"),
    ]);
    let (home, _) = home_with(&[("classes/vigilant.toml", "base = 'vigilant'\nturn_cost = 3")]);
    let class = &sender.class("nimble").unwrap().class;
    for _ in 0..2 {
        let (id, library) = send(Shared::class(class, "nimble", &sender), &home);
        let entry = library.class(&id).unwrap();
        assert_eq!((&entry.class, entry.base.as_deref()), (class, Some("vigilant")));
        assert_eq!(library.class("vigilant").unwrap().class.turn_cost, 3);
        assert_eq!(home.all_files().len(), 2);
    }
}

#[test]
fn nothing_takes_the_id_of_what_is_built_in() {
    let (home, built_in) = home_with(&[]);
    let vigilant = &built_in.class("vigilant").unwrap().class;
    let class = Arc::new(Class { name: "Vigilant".into(), speed: 9, ..Class::clone(vigilant) });
    assert_eq!(send(Shared::class(&class, "vigilant", &built_in), &home).0, "vigilant-2");

    let rules = RuleSet::standard().edited(|it| it.description = "Not quite.".into());
    let (id, library) = send(Shared::Rules(rules.clone()), &home);
    assert!(library.rule_set(&id).unwrap().rules == rules.edited(|it| it.name += " 2"));
    let unnamed =
        |raking| Shared::Rules(RuleSet::standard().edited(|it| it.gunnery.raking = raking));
    let names = [200, 300, 200].map(|raking| {
        let (id, library) = send(unnamed(raking), &home);
        library.rule_set(&id).unwrap().rules.name.clone()
    });
    assert_eq!(names, ["House rules", "House rules 2", "House rules"]);
    assert_eq!(library.rule_set("standard"), built_in.rule_set("standard"));

    let system = &built_in.systems()[0];
    let changed = Shared::System(system.id.clone(), format!("# Mine\n{}", system.text).into());
    let (id, library) = send(changed, &home);
    assert_eq!((id, library.problems()), (format!("{}-2", system.id), &[][..]));
}

#[test]
fn a_scenario_is_proof_against_the_receivers_house_rules() {
    let duel = Library::builtin().scenario("duel").unwrap().setup.clone();
    let built_in = Library::builtin();
    let id = &built_in.classes().iter().find(|it| it.class == duel.units[0].class).unwrap().id;
    let (home, _) =
        home_with(&[(&format!("classes/{id}.toml"), &format!("base = '{id}'\nspeed = 17"))]);
    let (id, library) = send(Shared::Scenario(duel.clone()), &home);
    assert_eq!(library.scenario(&id).unwrap().setup, duel);
    assert_eq!(library.scenario("duel").unwrap().setup.units[0].class.speed, 17);
}

#[test]
fn a_link_of_version_1_opens() {
    let contents = read_link(include_str!("fixtures/link-v1.txt")).unwrap();
    let [Shared::Rules(rules), Shared::Class(class, base)] = &contents[..] else { panic!() };
    assert_eq!((rules.name.as_str(), class.name.as_str()), ("Long rounds", "Greyhound"));
    assert_eq!((class.speed, base.as_deref()), (9, Some("vigilant")));
}
