//! What a system's ships get in a battle with no work by its author.

use std::sync::Arc;

use ironwake_ai::aim_all;
use ironwake_content::{Library, document::Source, points};
use ironwake_host::Game;
use ironwake_report::markdown;
use ironwake_rules::{
    Battle, Burn, Class, DiceExpr, Event, Hindrance, Hit, Modifier, Odds, Order, Phase, Player,
    Purpose, Refusal, RuleSet, Script, Setup, ShipEvent, ShipId, Side, Track, TrialRound, Trials,
    View,
};
use ironwake_sim::{BatchPlan, record_first_run};

const GUN: ShipId = ShipId(0);

/// A Meridian at the middle, facing north, and these to the east of it.
fn setup(orange: &[&str], classes: &str) -> Arc<Setup> {
    let ship = |(row, class)| {
        format!(
            "{{ name = '{class}', class = '{class}', at = [2, {}], facing = 'N' }},",
            row as i32 - 1
        )
    };
    let orange: String = orange.iter().enumerate().map(ship).collect();
    let text = format!(
        "name = 'Range'\nmap = {{ kind = 'orbit', bodies = [] }}\nblue.ships = [{{ name = 'Gun', class = 'meridian', at = [0, 0] }}]\n\
         orange.ships = [{orange}]\n[classes]\n{classes}"
    );
    Arc::new(
        Library::builtin()
            .read_scenario(&Source::new("range.toml", &text))
            .into_result()
            .unwrap()
            .setup,
    )
}

fn class(id: &str) -> Arc<Class> {
    Arc::clone(&Library::builtin().class(id).unwrap().class)
}

/// The view of a battle in which Orange's first ship has been through a drill of one round.
fn view_after(id: &str, hits: &[u32], script: &[(Purpose, &[u32])]) -> View {
    let (mut trials, mut rolls) = (Trials::default(), Script::default());
    script.iter().for_each(|(purpose, faces)| rolls[*purpose] = faces.to_vec());
    let hit = |&damage| Hit { damage: DiceExpr::fixed(damage).unwrap(), ..Hit::HARMLESS };
    let (hits, rolls): (Vec<_>, _) = (hits.iter().map(hit).collect(), Arc::new(rolls));
    trials.start(&class(id), RuleSet::standard(), 1, 0..1);
    trials.round(TrialRound { hits: &hits, script: Some(&rolls), ..Default::default() });
    let mut setup = Setup::clone(&setup(&[id], ""));
    setup.units[1].harm = trials.ships().next().map(|ship| ship.harm);
    Battle::new(&Arc::new(setup), 1).view(Side::Orange).clone()
}

#[test]
fn a_turret_is_hindered_or_lost_alone_and_a_jury_rig_eases_it() {
    use Purpose::{Table, Weapon};
    let view =
        view_after("picket", &[9, 17, 9], &[(Table, &[1, 4, 1, 4, 1, 2]), (Weapon, &[1, 2])]);
    let (picket, target) = (view.ship(ShipId(1)), view.ship(GUN));
    let hindrance =
        |weapon| view.attack(picket, weapon, target).map(|it| it.modifiers[Modifier::Damage]);
    assert_eq!(
        [0, 1, 2].map(hindrance),
        [Ok(Hindrance(2)), Err(Refusal::WeaponLost), Ok(Hindrance(0))]
    );
    assert_eq!(picket.condition.ranges(&class("picket").weapons[2]), [2, 5]);
    let rigged = view.rigged(picket, Track::Weaponry);
    assert_eq!((rigged.weapons_lost, &rigged.weapon_hindrance[..3]), (0, &[0, 2, 0][..]));
    let scars = picket.harm.model.scars(&view.info(picket));
    assert_eq!((scars.guns, scars.propulsion), (2, 0));
}

#[test]
fn a_part_can_be_aimed_for_with_the_odds_of_its_table() {
    let view = view_after("picket", &[], &[]);
    let point = |part| view.aim_point(view.ship(ShipId(1)), part).map(|it| (it.name, it.odds));
    // The drive is on 4 and 10, and a turret on 5. Power is inside, behind the Hull.
    assert_eq!(point(Track::Mobility), Some(("Drive", Odds { needs: 6, sides: 36 })));
    assert_eq!(point(Track::Weaponry), Some(("Turret", Odds { needs: 4, sides: 36 })));
    assert_eq!(point(Track::Engineering), None);
}

#[test]
fn a_shot_falls_on_the_shield_that_faces_it_and_counts_for_more_once_that_is_down() {
    let toll = |view: &View| {
        let attack = view.attack(view.ship(GUN), 0, view.ship(ShipId(1))).unwrap();
        // Due west of a ship that faces north is the line between its two port sides.
        assert_eq!(attack.hit.sector, Some(4));
        view.ship(ShipId(1)).harm.model.toll(&attack.hit, &view.info(view.ship(ShipId(1))))
    };
    let [port, starboard] =
        [5, 2].map(|face| toll(&view_after("paladin", &[25], &[(Purpose::Facing, &[face])])));
    assert!(port > starboard, "{port} {starboard}");
}

#[test]
fn the_ai_aims_where_its_shots_tell() {
    let classes = "proof = { base = 'dirk', criticals = { hardness = 500, hp = 9999 } }\n\
        thin = { base = 'dromon', hit-points.hp = 30 }";
    let mut battle = Battle::new(&setup(&["proof", "thin"], classes), 1);
    while let Some(side) =
        battle.turn().to_act.filter(|&it| (battle.turn().phase, it) != (Phase::Fire, Side::Blue))
    {
        let view = battle.view(side);
        let waiting = view.fleet(side).find(|ship| ship.awaits_move());
        let coast = waiting
            .map(|ship| Order::Burn { ship: ship.id, burn: Burn::coast(ship.position.facing) });
        battle.submit(side, coast.unwrap_or(Order::Commit)).unwrap();
    }
    let orders = aim_all(battle.view(Side::Blue));
    assert!(
        orders.iter().any(|it| matches!(it, Order::Aim { target: Some(ShipId(2)), .. })),
        "{orders:?}"
    );
}

#[test]
fn a_tougher_ship_costs_more() {
    for (id, key) in [
        ("dromon", "hit-points.hp"),
        ("picket", "banded-hits.hull"),
        ("dirk", "criticals.hp"),
        ("paladin", "deflectors.shield"),
    ] {
        let (usual, mut tougher) = (class(id), Class::clone(&class(id)));
        tougher.table.set(key, 2 * usual.table.get(key).unwrap());
        assert!(
            points(&tougher, RuleSet::standard()) > points(&usual, RuleSet::standard()),
            "{id}"
        );
    }
}

#[test]
fn only_a_ship_that_has_criticals_is_told_the_attack_die_and_the_log_has_every_die() {
    let setup = Arc::clone(&Library::builtin().scenario("strange-company").unwrap().setup);
    let game = record_first_run(&setup, &BatchPlan::new(1, 1, [Player::Captain; 2])).unwrap();
    let mut hit_ships = Vec::new();
    for entry in &game.record().entries {
        if let Event::Happened(id, ShipEvent::Hit { hit, .. }) = entry.event {
            let is_shot = matches!(hit.source, ironwake_rules::Source::Fire { .. });
            assert_eq!(hit.die.is_some(), is_shot && setup.unit(id).name == "Dirk");
            hit_ships.push(setup.unit(id).name.as_str());
        }
    }
    assert!(hit_ships.contains(&"Dirk") && hit_ships.contains(&"Picket"), "{hit_ships:?}");
    let report = markdown(game.record());
    assert!(report.contains("on Outside") && report.contains("2d6: "), "{report}");
    let reopened = Game::from_bytes(&game.to_bytes()).unwrap();
    assert_eq!((reopened.record(), reopened.verify()), (game.record(), Ok(())));
}
