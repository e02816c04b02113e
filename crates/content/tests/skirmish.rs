//! The skirmish builder makes only battles that can be played, saved and opened again.

use std::{path::Path, sync::Arc};

use ironwake_content::{
    Library, Skirmish, document::Source, random_map, scenario_text, setup_flaws,
};
use ironwake_rules::*;

fn builtin(id: &str) -> Arc<Class> {
    Library::builtin().class(id).unwrap().class.clone()
}

#[test]
fn filled_fleets_are_legal_on_every_map() {
    let library = Library::builtin();
    let classes: Vec<_> = library.classes().iter().map(|entry| entry.class.clone()).collect();
    let random =
        (0..12).map(|seed| random_map(seed % 2 == 0, 19 + 2 * seed, seed / 2, seed.into()));
    for (map, seed) in
        random.chain(library.scenarios().iter().map(|it| it.setup.map.clone())).zip(0..)
    {
        let mut skirmish = Skirmish::new(map);
        for side in Side::BOTH {
            skirmish.fill(side, Points(900), &classes, seed);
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
        skirmish.enlist(Side::Blue, &class).unwrap();
    }
    skirmish.enlist(Side::Orange, &custom).unwrap();
    assert!(skirmish.enlist(Side::Orange, &builtin("anvil")).is_err());
    let source = Source::new(Path::new("sent.toml"), &scenario_text(&skirmish.setup()));
    let opened = Library::builtin().read_scenario(&source).content.unwrap().setup;
    assert_eq!(opened.units[0].aboard, Some(ShipId(1)));
    assert_eq!(opened.units[2].position.layer, Layer::Submerged);
    assert_eq!(opened.units[3].class, custom);
}

#[test]
fn a_ship_is_not_placed_on_land_or_on_another() {
    let mut skirmish = Skirmish::new(random_map(false, 25, 2, 1));
    Side::BOTH.into_iter().for_each(|side| skirmish.enlist(side, &builtin("vigilant")).unwrap());
    let land = skirmish.map().hexes().find(|&hex| skirmish.map().terrain(hex) == Terrain::Land);
    for hex in [land.unwrap(), skirmish.setup().units[1].position.hex, Hex::new(99, 0)] {
        assert!(skirmish.place(ShipId(0), hex).is_err());
    }
    skirmish.place(ShipId(0), Hex::ZERO).unwrap();
    assert_eq!(skirmish.setup().units[0].position.hex, Hex::ZERO);
}
