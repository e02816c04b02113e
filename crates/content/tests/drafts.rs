//! Work in progress comes back as it was left, and saving one class changes no other.

use std::sync::Arc;

use ironwake_content::{
    BuilderDraft, ClassDraft, ClassStat, Home, Library, MapRecipe, Skirmish, SkirmishDraft,
    UnsentText, YardDraft, setup_flaws,
};
use ironwake_rules::{Class, Goal, Player, Points, Side};

fn home_with(files: &[(&str, &str)]) -> Home {
    let home = Home::in_memory();
    files.iter().for_each(|(path, text)| home.write(&home.root().join(path), text).unwrap());
    home
}

fn builder_with(skirmish: Skirmish) -> BuilderDraft {
    let in_orbit = skirmish.map().is_orbit();
    let draft = SkirmishDraft {
        skirmish,
        budget: Points(650),
        recipe: MapRecipe { in_orbit, width: 31, features: 5, seed: u64::MAX },
        map_from: Some("duel".into()),
        file: Library::builtin().scenario("duel").map(Into::into),
    };
    let players = [Player::Admiral, Player::Human];
    BuilderDraft { in_orbit: true, players, skirmishes: [draft.clone(), draft] }
}

#[test]
fn the_shipyards_version_1_opens() {
    let home = home_with(&[
        ("drafts/shipyard.toml", include_str!("fixtures/shipyard-draft-v1.toml")),
        ("drafts/classes/vigilant.toml", include_str!("fixtures/class-draft-v1.toml")),
    ]);
    let yard = YardDraft::read(&home).unwrap().unwrap();
    assert_eq!((&*yard.open, yard.rules.round_minutes), ("vigilant", 15));
    let ClassDraft { saved, now, earlier } = ClassDraft::read_all(&home).remove(0).unwrap();
    let factor = |class: &Class| ClassStat::find(class, "factor")?.get(class);
    assert_eq!([&saved.class, &now.ship].map(|it| factor(it)), [Some(20), Some(33)]);
    assert_eq!((now.rounds.len(), earlier.len(), saved.path), (2, 4, None));
}

#[test]
fn the_builders_version_1_opens() {
    let text = include_str!("fixtures/skirmish-draft-v1.toml");
    let home = home_with(&[("drafts/skirmish.toml", text)]);
    let draft = BuilderDraft::read(&home, &Library::builtin()).unwrap().unwrap();
    let [sea, orbit] = draft.skirmishes;
    assert_eq!((sea.budget, sea.map_from.as_deref()), (Points(402), Some("the-narrows")));
    let setup = sea.skirmish.setup();
    assert_eq!((setup.units.len(), setup.units[6].class.speed), (7, 9));
    assert!(matches!(setup.sides[Side::Blue].goals[..], [Goal::Reach { needed: 2, .. }]));
    assert!(orbit.skirmish.map().is_orbit() && setup_flaws(&orbit.skirmish.setup()).is_empty());
}

#[test]
fn every_scenario_is_kept_whole_and_so_is_half_of_one() {
    let (home, library) = (Home::in_memory(), Library::builtin());
    for scenario in library.scenarios() {
        let whole = Skirmish::from_setup(&scenario.setup);
        let mut half = whole.clone();
        half.clear(Side::Blue);
        assert!(!setup_flaws(&half.setup()).is_empty());
        for skirmish in [whole, half] {
            let setup = skirmish.setup();
            let draft = builder_with(skirmish);
            draft.write(&home, &library).unwrap();
            let mut read = BuilderDraft::read(&home, &library).unwrap().unwrap();
            for (read, written) in read.skirmishes.iter_mut().zip(&draft.skirmishes) {
                assert!(read.skirmish.setup() == setup, "{}", scenario.id);
                read.skirmish = written.skirmish.clone();
            }
            assert!(read == draft);
        }
    }
}

#[test]
fn a_kept_ship_follows_its_class_file_and_outlives_it() {
    let home = home_with(&[("classes/mine.toml", "base = 'vigilant'\nspeed = 9")]);
    let (library, path) = (Library::load(&home), home.classes().join("mine.toml"));
    let mut skirmish = Skirmish::from_setup(&library.scenario("duel").unwrap().setup);
    let id = skirmish.add(Side::Orange, &library.class("mine").unwrap().class).unwrap();
    builder_with(skirmish).write(&home, &library).unwrap();
    let speed = || {
        let draft = BuilderDraft::read(&home, &Library::load(&home)).unwrap().unwrap();
        draft.skirmishes[0].skirmish.setup().unit(id).class.speed
    };
    home.write(&path, "base = 'vigilant'\nspeed = 11").unwrap();
    assert_eq!(speed(), 11);
    home.remove(&path).unwrap();
    assert_eq!(speed(), 9);
}

#[test]
fn a_draft_that_cannot_be_read_is_set_aside_once() {
    let newer = "version = 2\nnovelty = true\n";
    let home = home_with(&[("drafts/classes/vigilant.toml", newer)]);
    let problem = ClassDraft::read_all(&home).remove(0).unwrap_err().to_string();
    assert!(problem.contains("vigilant.toml:1") && problem.contains("newer"), "{problem}");
    assert_eq!(home.read(&home.drafts().join("vigilant-unreadable.toml"), 1).unwrap(), newer);
    assert_eq!(ClassDraft::read_all(&home), []);
}

#[test]
fn saving_a_class_leaves_those_based_on_it_as_they_were() {
    let built_in = Library::builtin();
    for replacement in built_in.classes() {
        let home = home_with(&[
            ("classes/child.toml", "# Ours\nbase = 'vigilant'\nfailures.factor = 33\n"),
            ("classes/dry.toml", "base = 'vigilant'\nleaks = false\n"),
            ("classes/grandchild.toml", "base = 'child'\nspeed = 9\n"),
        ]);
        let derived = |library: &Library| -> [Arc<Class>; 3] {
            ["child", "dry", "grandchild"].map(|id| library.class(id).unwrap().class.clone())
        };
        let before = Library::load(&home);
        home.save_class(&before, "vigilant", &replacement.class, Some("vigilant")).unwrap();
        let after = Library::load(&home);
        assert_eq!(after.class("vigilant").unwrap().class, replacement.class);
        assert_eq!(derived(&after), derived(&before), "{}", replacement.id);
        assert!(after.class("child").unwrap().text.starts_with("# Ours\n"));
    }
}

#[test]
fn unsent_text_of_version_1_opens_and_is_written_the_same() {
    let text = include_str!("fixtures/typed-v1.toml");
    let home = home_with(&[("drafts/typed.toml", text)]);
    let unsent = UnsentText::read(&home).unwrap();
    assert_eq!(unsent.0["referee"], "val 45 rak");
    unsent.write(&home).unwrap();
    assert_eq!(home.read(&home.drafts().join("typed.toml"), 1).unwrap(), text);
}
