//! The skirmish builder makes only battles that can be played, saved and opened again.

use std::{path::Path, sync::Arc};

use ironwake_content::{
    Home, Library, MapRecipe, Skirmish, document::Source, scenario_text, setup_flaws,
};
use ironwake_rules::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

fn random_map(in_orbit: bool, width: u32, features: u32, seed: u64) -> Map {
    MapRecipe { in_orbit, width, features, seed }.map()
}

fn builtin(id: &str) -> Arc<Class> {
    Library::builtin().class(id).unwrap().class.clone()
}

#[test]
fn filled_fleets_are_legal_on_every_map() {
    let library = Library::builtin();
    let random =
        (0..12).map(|seed| random_map(seed % 2 == 0, 19 + 2 * seed, seed / 2, seed.into()));
    for (map, seed) in
        random.chain(library.scenarios().iter().map(|it| it.setup.map.clone())).zip(0..)
    {
        let mut skirmish = Skirmish::new(map);
        for side in Side::BOTH {
            skirmish.fill(side, Points(900), &library, seed);
            assert!((500..=900).contains(&skirmish.spent(side).0));
        }
        assert_eq!(setup_flaws(&skirmish.setup()), [], "map {seed}");
    }
}

#[test]
fn a_random_map_favors_neither_side() {
    for seed in 0..20 {
        let map = random_map(seed % 2 == 0, 25, 3, seed);
        assert!(!map.chart().terrain.is_empty());
        assert!(map.hexes().all(|hex| map.terrain(hex) == map.terrain(-hex)));
    }
}

#[test]
fn the_saved_scenario_carries_a_custom_class_and_a_full_hangar() {
    let custom =
        Arc::new(Class { name: "Rogue".into(), speed: 9, ..Class::clone(&builtin("vigilant")) });
    let mut skirmish = Skirmish::new(random_map(false, 25, 2, 1));
    for class in [builtin("gannet"), builtin("albatross"), builtin("eel")] {
        skirmish.add(Side::Blue, &class).unwrap();
    }
    skirmish.add(Side::Orange, &custom).unwrap();
    assert!(skirmish.add(Side::Orange, &builtin("anvil")).is_err());
    let source = Source::new(Path::new("sent.toml"), &scenario_text(&skirmish.setup()));
    let opened = Library::builtin().read_scenario(&source).content.unwrap().setup;
    assert_eq!(opened.units[0].aboard, Some(ShipId(1)));
    assert_eq!(opened.units[2].position.layer, Layer::Submerged);
    assert_eq!(opened.units[3].class, custom);
}

#[test]
fn a_ship_is_not_placed_on_land_or_on_another() {
    let mut skirmish = Skirmish::new(random_map(false, 25, 2, 1));
    Side::BOTH.into_iter().for_each(|side| _ = skirmish.add(side, &builtin("vigilant")).unwrap());
    let land = skirmish.map().hexes().find(|&hex| skirmish.map().terrain(hex) == Terrain::Land);
    for hex in [land.unwrap(), skirmish.setup().units[1].position.hex, Hex::new(99, 0)] {
        assert!(skirmish.place(ShipId(0), hex).is_err());
    }
    skirmish.place(ShipId(0), Hex::ZERO).unwrap();
    assert_eq!(skirmish.setup().units[0].position.hex, Hex::ZERO);
}

#[test]
fn whatever_the_edits_it_is_legal_and_reopens_as_it_was_saved() {
    let (library, mut dice) = (Library::builtin(), Xoshiro256PlusPlus::seed_from_u64(1));
    for scenario in library.scenarios() {
        let mut skirmish = Skirmish::from_setup(&scenario.setup);
        for _ in 0..60 {
            let (side, ship) =
                (*Side::BOTH.choose(&mut dice).unwrap(), ShipId(dice.random_range(0..12)));
            let hex = Hex::new(dice.random_range(-10..=10), dice.random_range(-7..=7));
            match dice.random_range(0..20) {
                0 => {
                    _ = skirmish.set_map(random_map(
                        skirmish.map().is_orbit(),
                        19,
                        6,
                        dice.random(),
                    ))
                }
                1 => _ = skirmish.mirror(side),
                2 => _ = skirmish.remove(ship),
                3 => skirmish.turn(ship, -1),
                4..12 => _ = skirmish.place(ship, hex),
                _ => _ = skirmish.add(side, &library.classes().choose(&mut dice).unwrap().class),
            }
        }
        Side::BOTH.into_iter().for_each(|side| skirmish.fill(side, Points(400), &library, 1));
        let mut setup = skirmish.setup();
        assert_eq!(setup_flaws(&setup), [], "{}", scenario.id);
        let source = Source::new(Path::new("sent.toml"), &scenario_text(&setup));
        let opened = library.read_scenario(&source).content.unwrap().setup;
        assert!(opened.map.hexes().all(|hex| opened.map.terrain(hex) == setup.map.terrain(hex)));
        setup.map = opened.map.clone();
        assert!(opened == setup, "{}", scenario.id);
    }
}

#[test]
fn a_mirrored_fleet_is_the_same_ships_across_the_map() {
    for in_orbit in [false, true] {
        let mut skirmish = Skirmish::new(random_map(in_orbit, 25, 2, 1));
        skirmish.fill(Side::Blue, Points(900), &Library::builtin(), 1);
        skirmish.mirror(Side::Orange).unwrap();
        let units = skirmish.setup().units;
        let (blue, orange) = units.split_at(units.len() / 2);
        for (blue, orange) in blue.iter().zip(orange) {
            assert_eq!((&orange.class, orange.side), (&blue.class, Side::Orange));
            assert_eq!(orange.position.hex, -blue.position.hex);
            assert_eq!(orange.position.velocity, -blue.position.velocity);
        }
    }
}

#[test]
fn a_ship_follows_its_class_file_and_not_a_twin_of_it() {
    let home = Home::in_memory();
    let with_mine = |text: &str| {
        home.write(&home.classes().join("mine.toml"), text).unwrap();
        Library::load(&home)
    };
    let before = with_mine("base = 'vigilant'\nname = 'Vigilant'");
    let mut skirmish = Skirmish::new(random_map(false, 25, 2, 1));
    for id in ["mine", "vigilant"] {
        skirmish.add(Side::Blue, &before.class(id).unwrap().class).unwrap();
    }
    skirmish.follow_classes(
        &skirmish.class_ids(&before),
        &with_mine("base = 'vigilant'\nfailures.factor = 99"),
    );
    let units = skirmish.setup().units;
    assert!(units[0].points > units[1].points);
    assert_eq!(units[1].class, builtin("vigilant"));
}

fn scenario(id: &str) -> Skirmish {
    Skirmish::from_setup(&Library::builtin().scenario(id).unwrap().setup)
}

fn ship_named(skirmish: &Skirmish, name: &str) -> ShipId {
    let setup = skirmish.setup();
    setup.ids().find(|&id| setup.unit(id).name == name).unwrap()
}

/// The ships that a side's goals name.
fn named_in_goals(skirmish: &Skirmish, side: Side) -> Vec<String> {
    let setup = skirmish.setup();
    let ships = setup.sides[side].goals.iter().flat_map(|goal| match goal {
        Goal::Reach { ships, .. } | Goal::Destroy { ships, .. } | Goal::Capture { ships, .. } => {
            ships.clone()
        }
        _ => Vec::new(),
    });
    ships.map(|id| setup.unit(id).name.clone()).collect()
}

#[test]
fn every_scenario_comes_out_as_it_went_in() {
    let library = Library::builtin();
    for scenario in library.scenarios() {
        let mut skirmish = Skirmish::from_setup(&scenario.setup);
        skirmish.follow_classes(&skirmish.class_ids(&library), &library);
        assert!(skirmish.setup() == *scenario.setup, "{}", scenario.id);
    }
}

#[test]
fn goals_and_hangars_follow_their_ships() {
    let mut skirmish = scenario("air-strike");
    let both = |it: &Skirmish| Side::BOTH.map(|side| named_in_goals(it, side));
    skirmish.add(Side::Blue, &builtin("vigilant")).unwrap();
    assert_eq!(both(&skirmish), [["Regent"], ["Regent"]]);
    skirmish.rename(ship_named(&skirmish, "Regent"), "Queen".into()).unwrap();
    skirmish.remove(ship_named(&skirmish, "Gannet 1")).unwrap();
    skirmish.set_map(random_map(false, 19, 6, 1)).unwrap();
    assert_eq!(both(&skirmish), [["Queen"], ["Queen"]]);
    let carrier = |it: &Skirmish| it.setup().unit(ship_named(it, "Gannet 3")).aboard;
    assert_eq!(carrier(&skirmish), Some(ship_named(&skirmish, "Albatross")));

    skirmish.remove(ship_named(&skirmish, "Albatross")).unwrap();
    assert_eq!((carrier(&skirmish), setup_flaws(&skirmish.setup())), (None, vec![]));
    skirmish.remove(ship_named(&skirmish, "Queen")).unwrap();
    assert!(skirmish.setup().sides.values().all(|it| it.goals.is_empty()));
}

#[test]
fn a_convoy_needs_no_more_ships_than_it_has_left() {
    let mut skirmish = scenario("wolf-pack");
    let side = skirmish.setup().unit(ship_named(&skirmish, "Dray")).side;
    for name in ["Packhorse", "Tinker"] {
        skirmish.remove(ship_named(&skirmish, name)).unwrap();
    }
    assert_eq!(named_in_goals(&skirmish, side), ["Dray"]);
    assert!(matches!(skirmish.setup().sides[side].goals[..], [Goal::Reach { needed: 1, .. }]));
}

#[test]
fn leaks_outlast_a_new_map_and_are_mirrored() {
    let mut skirmish = scenario("first-leak");
    skirmish.set_map(random_map(false, 25, 2, 1)).unwrap();
    skirmish.mirror(Side::Orange).unwrap();
    let units = skirmish.setup().units;
    let leaking: Vec<_> = units.iter().filter(|it| it.leaks() == 3).map(|it| it.side).collect();
    assert_eq!(leaking, Side::BOTH);
}

#[test]
fn the_middle_is_worth_more_as_the_fleets_grow_even_once_reopened() {
    let mut skirmish = Skirmish::new(random_map(false, 25, 2, 1));
    skirmish.add(Side::Blue, &builtin("vigilant")).unwrap();
    let mut reopened = Skirmish::from_setup(&skirmish.setup());
    reopened.add(Side::Orange, &builtin("sovereign")).unwrap();
    let worth = |it: &Skirmish| match it.setup().sides[Side::Blue].goals[..] {
        [Goal::Hold { points, .. }] => points,
        _ => panic!("it has other goals"),
    };
    assert!(worth(&reopened) > worth(&skirmish));
}
