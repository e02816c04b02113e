//! Every level finds its way to a zone, whatever land, shoal or wind lies between.

use std::{collections::HashSet, sync::Arc};

use ironwake_rules::{
    Chart, Class, Ending, Facing, Goal, Hex, Map, Player, Round, Setup, Side, Terrain,
};
use ironwake_sim::Runner;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::fixture;

const LEVELS: [Player; 3] = [Player::Ensign, Player::Captain, Player::Admiral];

/// The round in which Blue's runner arrives.
fn arrival(setup: &Arc<Setup>, level: Player) -> Option<Round> {
    let mut runner = Runner::default();
    let verdict = runner.play(setup, [level, Player::Ensign], 1, 0);
    let has_arrived = (verdict.ending, verdict.winner) == (Ending::Objective, Some(Side::Blue));
    has_arrived.then(|| runner.battle().unwrap().turn().round)
}

fn assert_arrives_from_any_heading(name: &str, rounds: u32) {
    for (level, facing) in LEVELS.into_iter().flat_map(|it| Facing::ALL.map(|way| (it, way))) {
        let mut setup = fixture(name);
        Arc::make_mut(&mut setup).units[0].position.facing = facing;
        let round = arrival(&setup, level);
        assert!(round.is_some_and(|it| it.0 <= rounds), "the {level}, facing {facing}: {round:?}");
    }
}

#[test]
fn a_frigate_beats_dead_upwind() {
    assert_arrives_from_any_heading("sail-upwind", 10);
}

#[test]
fn a_steamer_turns_about_and_leaves_an_inlet() {
    assert_arrives_from_any_heading("steam-inlet", 14);
}

fn is_joined_by_water(map: &Map, from: Hex, to: Hex) -> bool {
    let (mut seen, mut edge) = (HashSet::from([from]), vec![from]);
    while let Some(hex) = edge.pop() {
        let is_water = |&it: &Hex| map.contains(it) && map.terrain(it) != Terrain::Land;
        edge.extend(hex.all_neighbors().into_iter().filter(|it| is_water(it) && seen.insert(*it)));
    }
    seen.contains(&to)
}

#[test]
fn a_steamer_finds_any_way_that_there_is_through_a_maze_of_land_and_shoals() {
    let (mut dice, mut mazes) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    let inlet = fixture("steam-inlet");
    // No grounding stops a ship with the post's failure factor.
    let stout =
        Class { table: inlet.units[1].class.table.clone(), ..Class::clone(&inlet.units[0].class) };
    while mazes < 100 {
        let mut setup = Setup::clone(&inlet);
        let Goal::Reach { zone, .. } = setup.sides[Side::Blue].goals[0] else { panic!("a zone") };
        let (start, post) = (Hex::new(-10, 5), setup.units[1].position.hex);
        let (land, mut terrain) = (dice.random_range(5..45), Vec::new());
        for hex in setup.map.hexes().filter(|hex| ![start, post, zone.center].contains(hex)) {
            match dice.random_range(0..100) {
                roll if roll < land => terrain.push((hex, Terrain::Land)),
                roll if roll < land + 10 && post.distance_to(hex) > 1 => {
                    terrain.push((hex, Terrain::Shoal))
                }
                _ => {}
            }
            terrain.extend((post.distance_to(hex) == 1).then_some((hex, Terrain::Land)));
        }
        setup.map = Map::new(Chart { terrain, ..setup.map.chart().clone() }).unwrap();
        if !is_joined_by_water(&setup.map, start, zone.center) {
            continue;
        }
        let runner = &mut setup.units[0];
        (runner.position.hex, runner.position.facing) =
            (start, *Facing::ALL.choose(&mut dice).unwrap());
        let (speed, turn_cost) = (dice.random_range(2..=8), dice.random_range(0..=3));
        runner.class = Arc::new(Class { speed, turn_cost, ..stout.clone() });
        setup.round_limit = Round(150);
        let level = LEVELS[mazes % 2];
        assert!(arrival(&Arc::new(setup), level).is_some(), "the {level} in maze {mazes}");
        mazes += 1;
    }
}
