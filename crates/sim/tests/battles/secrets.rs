//! What a side cannot see changes nothing in its view, its highlights or its AI's orders.

use ironwake_ai::AiPlayer;
use ironwake_rules::{
    Battle, Destination, Entry, Layer, Order, Phase, Player, Reach, Ship, Side, Timing, View,
    Viewer,
};

use crate::{ENSIGNS, cases, decision, scenarios, step};

fn highlights(view: &View, side: Side) -> Vec<Destination> {
    let mut reach = Reach::default();
    let afloat = view.fleet(side).filter(|_| !view.map().is_orbit());
    afloat
        .flat_map(|ship| reach.search(view, ship, None).destinations().collect::<Vec<_>>())
        .collect()
}

fn heard_by(side: Side, battle: &mut Battle) -> Vec<Entry> {
    battle
        .take_entries()
        .into_iter()
        .filter(|entry| Viewer::Side(side).hears(entry.audience))
        .collect()
}

fn assert_alike_to(side: Side, battles: &mut [Battle; 2], level: Player) {
    let name = battles[0].setup().name.clone();
    let [heard, other] = battles.each_mut().map(|battle| heard_by(side, battle));
    assert_eq!(heard, other, "{name}");
    let [view, other] = battles.each_ref().map(|battle| battle.view(side));
    assert!(view == other, "{name}: the views differ");
    assert_eq!(highlights(view, side), highlights(other, side), "{name}");
    assert_eq!(
        AiPlayer::new(level, 1).decide(view),
        AiPlayer::new(level, 1).decide(other),
        "{name}"
    );
}

fn twins(battle: &Battle) -> [Battle; 2] {
    [(); 2].map(|()| {
        let mut twin = Battle::restored(battle.setup(), &battle.snapshot());
        twin.set_narrating(true);
        twin
    })
}

#[test]
fn the_first_sides_fire_orders_do_not_show_to_the_second() {
    let mut differing = 0;
    for (setup, players, seed) in cases(1).filter(|&(_, players, _)| players == ENSIGNS) {
        let mut battle = Battle::new(&setup, seed);
        while step(&mut battle, players, seed) {
            let first = battle.turn().initiative;
            if (battle.turn().phase, battle.turn().to_act) != (Phase::Fire, Some(first)) {
                continue;
            }
            let (_, orders) = decision(&battle, ENSIGNS, seed).unwrap();
            if orders.contains(&Order::Concede) {
                continue;
            }
            let mut battles = twins(&battle);
            // Hands sent to the pumps or to a jury rig are there for all to see.
            let is_secret = |order: &Order| {
                !matches!(order, Order::Bail { .. } | Order::Patch { .. } | Order::Stabilize { .. })
                    && order.special().is_none_or(|it| it.timing() != Timing::AtOnce)
            };
            for (twin, level) in battles.iter_mut().zip([Player::Ensign, Player::Random]) {
                let (_, orders) = decision(twin, [level; 2], seed).unwrap();
                orders
                    .into_iter()
                    .filter(is_secret)
                    .for_each(|order| twin.submit(first, order).unwrap());
            }
            differing += u32::from(battles[0].snapshot() != battles[1].snapshot());
            assert_alike_to(first.enemy(), &mut battles, Player::Captain);
        }
    }
    assert!(differing > 50, "only {differing} pairs of orders differed");
}

fn is_hidden(ship: &&Ship) -> bool {
    ship.position.layer == Layer::Submerged && ship.activity.hidden_since.is_some()
}

/// Two battles differ only in the course that one side plots for a hidden boat. Until that boat
/// is seen, the other side cannot tell them apart.
#[test]
fn where_a_hidden_submarine_goes_does_not_show() {
    let mut compared = 0;
    let with_boats = scenarios()
        .into_iter()
        .filter(|setup| setup.units.iter().any(|unit| unit.position.layer == Layer::Submerged));
    for (setup, seed) in with_boats.flat_map(|setup| (0..60).map(move |seed| (setup.clone(), seed)))
    {
        let mut battles = twins(&Battle::new(&setup, seed));
        let start = battles[0].snapshot();
        let &Ship { id: boat, side: owner, .. } = start.ships().iter().find(is_hidden).unwrap();
        let is_seen = |battle: &Battle| !is_hidden(&battle.view(owner).ship(boat));
        'battle: while let Some((side, orders)) = decision(&battles[0], ENSIGNS, seed) {
            let (_, stray) = decision(&battles[1], [Player::Random; 2], seed).unwrap();
            for order in orders {
                let is_its_plot = |other: &&Order| {
                    matches!(other, Order::Plot { .. }) && other.ship() == order.ship()
                };
                let plots = matches!(order, Order::Plot { ship, .. } if ship == boat);
                let other =
                    stray.iter().find(is_its_plot).filter(|_| plots).unwrap_or(&order).clone();
                let fires = matches!(order, Order::Aim { ship, .. } if ship == boat);
                let given = battles[0].submit(side, order).and(battles[1].submit(side, other));
                if fires || given.is_err() || battles.iter().any(is_seen) {
                    break 'battle;
                }
            }
            let places = battles.each_ref().map(|battle| battle.view(owner).ship(boat).position);
            compared += u32::from(places[0] != places[1]);
            let level = if seed == 0 { Player::Admiral } else { Player::Captain };
            assert_alike_to(owner.enemy(), &mut battles, level);
        }
    }
    assert!(compared > 20, "the boats were apart for only {compared} decisions");
}
