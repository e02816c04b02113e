//! Each part that published systems are made of, with scripted dice.

use crate::{holds, ship_under};

/// A round is its hits' damage, its `rolls` and its `expect`.
#[track_caller]
fn plays(system: &str, rounds: &[(&[u32], &str, &str)]) {
    let mut text = ship_under(system);
    for (hits, rolls, expect) in rounds {
        let hits: String = hits.iter().map(|it| format!("{{ damage = {it} }},")).collect();
        text += &format!(
            "[[round]]\nhits = [{hits}]\nrolls = {{ {rolls} }}\nexpect = {{ {expect} }}\n"
        );
    }
    holds(&text);
}

#[test]
fn each_band_of_damage_gives_its_published_hits() {
    let bands: [&[u32]; 11] = [
        &[1],
        &[1, 1],
        &[2],
        &[1, 1, 1],
        &[1, 1, 2],
        &[2, 2],
        &[3],
        &[3, 1],
        &[3, 2],
        &[3, 2, 1],
        &[3, 3],
    ];
    for damage in 1..=44 {
        let hits = bands[(damage - 1) / 4];
        // The first roll is Hull, the second the drive and the third the sensors.
        let dice = &[1, 1, 2, 2, 1, 2][..2 * hits.len()];
        let [hull, drive, sensors] = [0, 1, 2].map(|it| hits.get(it).unwrap_or(&0));
        holds(&format!(
            "ship.base = 'picket'\n[[round]]\nhits = [{{ damage = {} }}]\nrolls.table = {dice:?}\n\
             expect = {{ pools.hull = {}, tracks = {{ drive = {drive}, sensors = {sensors} }} }}",
            damage + 8,
            6 - hull
        ));
    }
}

#[test]
fn each_roll_finds_its_published_location() {
    let outside = "hull sensors drive turret hull armor hull fuel drive sensors hull";
    let inside = "structure power jump bay structure crew structure hold jump power bridge";
    for (hull, places) in [(6, outside), (0, inside)] {
        for (total, place) in (2..).zip(places.split(' ')) {
            let (weapon, expect) = match place {
                "hull" | "structure" => ("", format!("pools.{place} = 5")),
                "armor" => ("", "pools.armor = 7".into()),
                "turret" => ("3", "tracks.turret = [0, 0, 1]".into()),
                _ => ("", format!("tracks.{place} = 1")),
            };
            holds(&format!(
                "ship = {{ base = 'picket', banded-hits.hull = {hull} }}\n[[round]]\nhits = [{{ damage = 9 }}]\n\
                 rolls = {{ table = [{}, {}], weapon = [{weapon}] }}\nexpect.{expect}",
                total / 2,
                total - total / 2
            ));
        }
    }
}

#[test]
fn a_threshold_is_all_or_nothing_and_a_pool_overflows() {
    let system = "each_hit = [{ threshold = 10 }, 'damage hull']
[pools.hull]\npoints = 15\noverflow = 'frame'
[pools.frame]\npoints = 6\nempty = { destroyed = true }";
    plays(
        system,
        &[
            (&[9], "", "pools.hull = 15"),
            (&[10, 10], "", "status = 'active', pools = { hull = 0, frame = 1 }"),
            (&[10], "", "status = 'destroyed'"),
        ],
    );
}

#[test]
fn each_multiple_of_a_total_counts_when_it_is_met_or_passed() {
    let system = "each_hit = 'damage total'
[stats]\nfactor = 20\ndcn = 8
[pools.total]\nevery.factor = 'hull'
[tracks.hull]\n1-2 = {}\n3 = { mnv_hindrance = 2, save = 'd12' }\n4 = { save = 'd20' }";
    plays(
        system,
        &[
            (&[19], "", "tracks.hull = 0"),
            (&[1], "", "tracks.hull = 1, pools.total = 20"),
            (&[59], "save = [8]", "status = 'active', tracks.hull = 3, mnv_hindrance = 2"),
            (&[1], "save = [9]", "status = 'destroyed'"),
        ],
    );
}

#[test]
fn a_table_takes_a_modifier_and_its_end_rows_take_the_rest() {
    let system = "each_hit = 'harm'
[pools.strain]
[tables.harm]\nroll = 'd6 + strain - damage / 4'\n1-3 = 'strain'\n4-6 = 'worse'\n7 = { destroyed = true }
[tables.worse]\nroll = 'd4'\n1-3 = '2 strain'\n4 = { turn_cost = 2 }";
    plays(
        system,
        &[
            (&[23], "table = [1]", "pools.strain = 1"),
            (&[3], "table = [3, 1]", "pools.strain = 3"),
            (&[4], "table = [4, 4]", "turn_cost = 3, status = 'active'"),
            (&[0], "table = [6]", "status = 'destroyed'"),
        ],
    );
}

#[test]
fn a_full_track_passes_to_the_next_row_and_round_to_the_first() {
    let system = "each_hit = 'where'
[tables.where]\nroll = 'd3'\nspent = 'next row'\n1 = 'keel'\n2 = 'mast'\n3 = 'helm'
[tracks.keel]\n1 = {}\n2 = { disabled = true }
[tracks.mast]\n1 = { speed = 75 }
[tracks.helm]\n1 = { turn_cost = 1 }";
    plays(
        system,
        &[
            (&[1, 1], "table = [2, 2]", "speed = 6, tracks = { keel = 0, mast = 1, helm = 1 }"),
            (&[1, 1], "table = [2, 3]", "status = 'disabled', tracks.keel = 2"),
            (&[1], "table = [1]", "status = 'disabled', tracks.keel = 2"),
        ],
    );
}

#[test]
fn a_full_track_can_pass_to_the_row_before_and_round_to_the_last() {
    let system = "each_hit = 'where'
[tables.where]\nroll = 'd3'\nspent = 'previous row'\n1 = 'keel'\n2 = 'mast'\n3 = 'helm'
[tracks]\nkeel.1 = {}\nmast.1 = {}\nhelm.1 = { destroyed = true }";
    plays(
        system,
        &[
            (&[1, 1], "table = [2, 2]", "tracks = { keel = 1, mast = 1, helm = 0 }"),
            (&[1], "table = [2]", "status = 'destroyed'"),
        ],
    );
}

#[test]
fn each_facing_can_have_a_shield_or_armor_of_its_own() {
    let system = "each_hit = [{ facing = 'fore', absorb = 'bow' }, { facing = ['port', 'starboard'], armor = 3 }, 'damage hull']
[pools.bow]\npoints = 12\n[pools.hull]\npoints = 50\nempty = { destroyed = true }";
    plays(
        system,
        &[
            (&[10], "facing = [1]", "pools = { bow = 2, hull = 50 }"),
            (&[10], "facing = [4]", "pools = { bow = 2, hull = 40 }"),
            (&[4, 4, 4, 4], "facing = [2, 3, 5, 6]", "pools = { bow = 2, hull = 36 }"),
        ],
    );
}

#[test]
fn each_weapon_that_is_left_can_roll_for_itself() {
    holds(
        "ship.base = 'picket'
[ship.systems.checks]\neach_hit = [{ times = 'weapons_left', if = 'd6 = 6', weapons_lost = 1 }, 'hull']
pools.hull = { points = 9, empty.destroyed = true }\n[ship.checks]
[[round]]\nhits = [{ damage = 1 }]\nrolls = { save = [1, 6, 1], weapon = [2] }\nexpect.weapons_lost = [2]
[[round]]\nhits = [{ damage = 1 }]\nrolls = { save = [6, 6], weapon = [2] }\nexpect.can_fire = false",
    );
}

#[test]
fn an_arc_takes_its_weapons_and_a_timed_effect_passes() {
    let system =
        "each_hit = { if = 'damage > 5', arcs_lost = 1, else = { disabled = true, rounds = 1 } }";
    plays(
        system,
        &[
            (&[6], "weapon = [3]", "weapons_lost = [1, 3], can_fire = true"),
            (&[5], "", "status = 'disabled', speed = 0"),
            (&[], "", "status = 'active', speed = 8"),
            (&[6], "", "weapons_lost = [1, 2, 3], can_fire = false"),
        ],
    );
}

#[test]
fn it_feeds_the_crew_and_the_leaks() {
    let system = "each_hit = [{ weapons_crew_hit = 'd20' }, { times = 'damage / 10', leaks = 1 }]";
    plays(
        system,
        &[
            (&[29], "amount = [10]", "crew = { engine = 20, weapons = 36 }, leaks = 2, water = 0"),
            (&[], "", "leaks = 2, water = 20"),
        ],
    );
}

#[test]
fn a_fire_burns_each_round_until_it_is_put_out() {
    let system = "each_hit = 'fire'
each_round = { if = 'fire > 0', then = { unless = 'd6 + hands < 7', mend = 'fire' } }
[stats]\nhands = 2
[pools.hull]\npoints = 10\nempty = { destroyed = true }
[tracks.fire]\n1 = { each_round = 'd4 hull' }";
    plays(
        system,
        &[
            (&[1], "amount = [3], save = [4]", "pools.hull = 7, tracks.fire = 1"),
            (&[], "amount = [2], save = [5]", "pools.hull = 5, tracks.fire = 0"),
            (&[], "", "pools.hull = 5"),
        ],
    );
}

#[test]
fn a_screen_stops_only_its_own_nature_and_no_internal_hit() {
    let system = "each_hit = [{ nature = 'energy', absorb = 'screen' }, 'damage hull']
[pools.screen]\npoints = 10\n[pools.hull]\npoints = 50\nempty = { destroyed = true }";
    holds(&format!(
        "{}[[round]]\nexpect.pools = {{ screen = 6, hull = 47 }}\nhits = [{{ damage = 4, nature = 'energy' }}, \
         {{ damage = 1 }}, {{ damage = 2, nature = 'energy', internal = true }}]",
        ship_under(system)
    ));
}

#[test]
fn the_work_for_one_hit_is_bounded() {
    let system = "each_hit = { times = 1000000, then = 'count' }\n[pools.count]\nat.2000 = { destroyed = true }";
    // Each time round is an outcome, its deed and a hit.
    plays(system, &[(&[1], "", "status = 'active', pools.count = 666")]);
}
