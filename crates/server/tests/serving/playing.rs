//! Whole battles, and what each player sees of the other.

use ironwake_content::{Library, document::Source};
use ironwake_host::Request;
use ironwake_remote::{Client, native};
use ironwake_rules::{Ending, Order, Phase, Player, ShipId, Side, Viewer};

use crate::{
    bot::{Bot, invite, scenario},
    rig::{Rig, play_to_the_end, play_until},
};

pub(crate) fn play_until_both_aim(players: &mut [Bot; 2]) {
    play_until(players, |it| it.iter().all(|bot| bot.client.company().is_awaited == [true; 2]));
}

#[test]
fn a_battle_is_played_and_watched_to_a_replay_that_verifies() {
    let rig = Rig::new();
    for id in ["wolf-pack", "air-strike", "high-orbit", "strange-company"] {
        let links = rig.invite(id);
        let (mut players, mut watcher) =
            (rig.players(&links), Bot::join(&links.watchers, native::dial));
        play_to_the_end(&mut players);
        watcher.until(|it| it.replay.is_some());
        let [blue, orange] = Side::BOTH.map(Viewer::Side);
        for (bot, viewer) in [(&players[0], blue), (&players[1], orange), (&watcher, Viewer::Table)]
        {
            let (game, (feed, _)) = (bot.replay.as_ref().unwrap(), bot.seat.as_ref().unwrap());
            let setup = &game.record().setup;
            assert_eq!(game.verify(), Ok(()), "{id}");
            assert!(feed.deployment == game.record().deployment.view(setup, viewer), "{id}");
            assert!(*bot.view() == game.battle().snapshot().view(setup, viewer), "{id}");
            assert!(feed.entries.iter().all(|entry| viewer.hears(entry.audience)), "{id}");
        }
    }
}

#[test]
fn every_built_in_scenario_arrives_as_it_was_sent() {
    let rig = Rig::new();
    for entry in Library::builtin().scenarios() {
        let blue = Bot::join(&rig.invite(&entry.id).sides[0], native::dial);
        assert!(*blue.view().setup() == entry.setup, "{}", entry.id);
    }
}

#[test]
fn a_scenario_brings_its_own_classes_rules_and_names() {
    let text = include_str!("../../../../tests/fixtures/names-as-text.toml");
    let read = Library::builtin().read_scenario(&Source::new("names.toml", text));
    let mut setup = read.into_result().unwrap().setup;
    setup.name = "'); DROP TABLE battles; -- <b>".into();
    setup.rules = Library::builtin().rule_set("short-and-brutal").unwrap().rules.clone();
    std::sync::Arc::make_mut(&mut setup.units[0].class).speed += 1;
    let rig = Rig::new();
    let [blue, _] = rig.players(&invite(&rig.address(), &setup).unwrap());
    let arrived = blue.view().setup();
    assert_eq!((&arrived.name, &arrived.rules), (&setup.name, &setup.rules));
    assert_eq!(arrived.units[0].class.speed, setup.units[0].class.speed);
    assert_eq!(arrived.units[0].name, setup.units[0].name);
}

#[test]
fn both_aim_at_once_and_nothing_is_rolled_until_both_are_done() {
    let rig = Rig::new();
    for first_done in [0, 1] {
        let mut players = rig.players(&rig.invite("line-of-battle"));
        play_until_both_aim(&mut players);
        let turn = *players[0].view().turn();
        let orders = players.each_ref().map(|bot| bot.decision(Player::Ensign).unwrap());
        let [done, slow] = players.get_disjoint_mut([first_done, 1 - first_done]).unwrap();
        done.give(orders[first_done].clone());
        done.give(orders[first_done].clone());
        assert_eq!(done.refusals, ["It is not your turn"], "its orders are locked");
        slow.catch_up();
        assert_eq!(slow.client.company().is_awaited, [first_done == 1, first_done == 0]);
        assert_eq!((slow.view().turn().round, slow.view().turn().phase), (turn.round, Phase::Fire));
        slow.give(orders[1 - first_done].clone());
        assert!(slow.refusals.is_empty());
        assert_ne!((slow.view().turn().round, slow.view().turn().phase), (turn.round, Phase::Fire));
    }
}

#[test]
fn a_concession_while_the_other_side_aims_waits_for_its_turn() {
    let rig = Rig::new();
    let mut players = rig.players(&rig.invite("duel"));
    play_until_both_aim(&mut players);
    let first = players[0].view().turn().initiative;
    players[first.enemy() as usize].give(vec![Order::Concede]);
    players[first as usize].give(vec![Order::Commit]);
    let verdict = players[first as usize].view().turn().verdict.unwrap();
    assert_eq!((verdict.winner, verdict.ending), (Some(first), Ending::Conceded));
}

#[test]
fn each_sees_the_other_come_and_go() {
    let rig = Rig::new();
    let links = rig.invite("duel");
    let mut blue = Bot::join(&links.sides[0], native::dial);
    assert_eq!(blue.client.company().is_here, [true, false]);
    let orange = Bot::join(&links.sides[1], native::dial);
    blue.until(|it| it.client.company().is_here == [true, true]);
    drop(orange);
    blue.until(|it| it.client.company().is_here == [true, false]);
}

#[test]
fn a_seat_orders_only_its_own_ships_and_a_watcher_none() {
    let rig = Rig::new();
    let links = rig.invite("duel");
    let (mut players, mut watcher) =
        (rig.players(&links), Bot::join(&links.watchers, native::dial));
    play_until_both_aim(&mut players);
    let blue = &mut players[0];
    for ship in [ShipId(1), ShipId(999)] {
        blue.give(vec![Order::Aim { ship, weapon: 0, target: None }]);
        blue.ask(Request::Delegate { ships: vec![ship], on: true });
    }
    blue.ask(Request::Undo);
    assert_eq!(blue.refusals.len(), 5, "{:?}", blue.refusals);
    watcher.client.ask(Request::Give(vec![Order::Concede]));
    watcher.until(|it| it.refusals == ["A watcher gives no orders."]);
}

#[test]
fn the_server_plays_delegated_ships() {
    let rig = Rig::new();
    let mut players = rig.players(&rig.invite("duel"));
    for (bot, ship) in players.iter_mut().zip(scenario("duel").ids()) {
        bot.ask(Request::Delegate { ships: vec![ship], on: true });
    }
    players[0].until(|it| it.replay.is_some());
    assert_eq!(players[0].replay.as_ref().unwrap().verify(), Ok(()));
}

#[test]
fn a_rematch_has_the_same_links_and_new_dice_and_leaves_the_replay() {
    let rig = Rig::with(|config| config.seed = None);
    let links = rig.invite("duel");
    let mut players = rig.players(&links);
    play_to_the_end(&mut players);
    players[0].client.ask_for_rematch();
    players[1].until(|it| it.client.company().has_rematch);
    assert_eq!(players[1].client.take_rematch(), None, "it has not agreed");
    players[1].client.ask_for_rematch();
    players[0].until(|it| it.client.company().has_rematch);
    let next = players.each_mut().map(|bot| bot.client.take_rematch());

    let mut again = rig.players(&links);
    assert_eq!(again.each_ref().map(|it| it.client.bout()), next);
    play_to_the_end(&mut again);
    let mut late =
        Bot::of(Client::new(links.sides[1].clone(), players[1].client.bout(), native::dial));
    late.until(|it| it.replay.is_some());
    let seed = |bot: &Bot| bot.replay.as_ref().unwrap().record().seed;
    assert_eq!(seed(&late), seed(&players[0]));
    assert_ne!(seed(&again[0]), seed(&players[0]));
}
