//! The database, the protocol's version, and the files that keep a seat.

use std::{fs, time::Duration};

use ironwake_content::Home;
use ironwake_host::{Game, RULES_VERSION, Request};
use ironwake_remote::{
    SeatLink, SeatSummary, Ticket, native,
    protocol::{Serial, ToServer, Wish, text_of},
};
use ironwake_rules::{Order, Player, Round, ShipId, Side, Track};
use ironwake_server::Server;

use crate::{
    bot::Bot,
    playing::play_until_both_aim,
    rig::{Rig, bye, play_to_the_end, play_until},
};

#[test]
fn a_restart_keeps_orders_that_are_locked_and_ships_that_are_delegated() {
    let mut rig = Rig::new();
    let links = rig.invite("line-of-battle");
    let mut players = rig.players(&links);
    play_until_both_aim(&mut players);
    let second = players[0].view().turn().initiative.enemy();
    let early = &mut players[second as usize];
    let ship = early.view().fleet(second).next().unwrap().id;
    early.ask(Request::Delegate { ships: vec![ship], on: true });
    early.give(early.decision(Player::Ensign).unwrap());
    players.iter_mut().for_each(Bot::catch_up);
    // The first gives the orders again and saves, and the second opens that save.
    rig.restart();
    rig.players(&links);
    rig.restart();
    let mut again = rig.players(&links);
    for (before, after) in players.iter().zip(&again) {
        assert!(before.seat == after.seat);
        assert_eq!(before.client.company().is_awaited, after.client.company().is_awaited);
    }
    play_to_the_end(&mut again);
    assert_eq!(again[0].replay.as_ref().unwrap().verify(), Ok(()));
}

#[test]
fn a_server_that_is_stopped_leaves_no_order_to_be_given_again() {
    let mut rig = Rig::new();
    let links = rig.invite("line-of-battle");
    let mut players = rig.players(&links);
    play_until_both_aim(&mut players);
    players.iter_mut().for_each(Bot::catch_up);
    rig.server.take().unwrap().stop();
    let database = rusqlite::Connection::open(&rig.config.database).unwrap();
    assert_eq!(database.query_row("SELECT count(*) FROM orders", [], |row| row.get(0)), Ok(0));
    drop(database);
    rig.restart();
    assert!(players[0].seat == rig.players(&links)[0].seat);
}

#[test]
fn an_order_that_is_sent_twice_counts_once() {
    let rig = Rig::new();
    let links = rig.invite("duel");
    let mut players = rig.players(&links);
    play_until_both_aim(&mut players);
    let call = |track| Order::Call { ship: ShipId(0), track };
    let ask = |serial, track| {
        text_of(&ToServer::Ask {
            serial: Serial(serial),
            request: Request::Give(vec![call(track)]),
        })
    };
    let hello = Wish::Join { secret: links.sides[0].secret, bout: None, heard: 0 }.hello();
    let mut window = rig.say(&hello);
    [ask(100, Track::Hull), ask(100, Track::Hull), ask(101, Track::Mobility)]
        .into_iter()
        .for_each(|text| window.send(text));
    players[0].until(|it| it.view().orders(ShipId(0)).called == Track::Mobility);
    play_to_the_end(&mut players);
    let given = &players[0].replay.as_ref().unwrap().record().orders;
    let calls = given.iter().map(|it| &it.order).skip_while(|it| **it != call(Track::Hull));
    assert!(calls.take(2).eq(&[call(Track::Hull), call(Track::Mobility)]));
}

#[test]
fn an_idle_battle_expires_and_makes_room() {
    let mut rig = Rig::limited(|it| it.battles = 1);
    let links = rig.invite("duel");
    rig.restart();
    assert!(rig.players(&links)[0].seat.is_some());
    rig.config.limits.idle = Duration::ZERO;
    rig.restart();
    assert!(rig.players(&links)[0].why_closed().contains("expired"));
    assert_ne!(rig.invite("duel").watchers.secret, links.watchers.secret);
}

#[test]
fn a_client_of_another_version_is_told_what_to_do() {
    let rig = Rig::new();
    for (protocol, rules, advice) in
        [(0, RULES_VERSION, "Reload"), (1, 1, "Reload"), (99, 1, "update it")]
    {
        let hello = format!(r#"{{"protocol":{protocol},"rules":{rules},"wish":"unheard of"}}"#);
        let bye = bye(rig.say(&hello));
        assert!(bye.reason.contains(advice) && !bye.retry, "{bye:?}");
    }
}

#[test]
fn a_database_that_is_in_use_newer_or_foreign_is_refused_and_left_alone() {
    let mut rig = Rig::new();
    let config = rig.config.clone();
    let refusal = || Server::start(config.clone()).err().unwrap().to_string();
    assert!(refusal().contains("another Ironwake server"), "{}", refusal());
    rig.server = None;
    let ours = fs::read(&config.database).unwrap();
    // The last bytes of the header's `user_version` and `application_id`, and its first.
    for (place, cause) in [(63, "newer Ironwake"), (71, "not an Ironwake"), (0, "not a database")] {
        let mut changed = ours.clone();
        changed[place] += 1;
        fs::write(&config.database, &changed).unwrap();
        assert!(refusal().contains(cause), "{}", refusal());
        assert!(fs::read(&config.database).unwrap() == changed);
    }
}

#[test]
fn a_version_1_database_and_seat_play_on() {
    let mut rig = Rig::stopped();
    let home = Home::at(rig.folder.path());
    home.write(&rig.config.database, include_bytes!("../fixtures/battles-v1.sqlite")).unwrap();
    home.write(&home.saves().join("a.seat"), include_bytes!("../fixtures/wolf-pack-v1.seat"))
        .unwrap();
    // Or the fixture would expire.
    rig.config.limits.idle = Duration::MAX;
    rig.restart();
    let ticket = Ticket::load(&home, &Ticket::files(&home)[0].0).unwrap();
    let mut players = [ticket.link, ticket.friend.unwrap()]
        .map(|link| Bot::join(&SeatLink { server: rig.address(), ..link }, native::dial));
    assert_eq!(players[0].view().turn().round, Round(3));
    play_to_the_end(&mut players);
}

#[test]
fn a_battle_from_earlier_rules_plays_on_without_an_order_that_is_now_refused() {
    let mut rig = Rig::new();
    let links = rig.invite("wolf-pack");
    rig.server = None;
    let save = include_bytes!("../../../host/tests/fixtures/wolf-pack-save-v1.ironwake");
    let mut old = Game::from_bytes(save).unwrap();
    old.set_players([Player::Human; 2]);
    assert_ne!(old.record().rules_version, RULES_VERSION);
    let refused = text_of(&[(Side::Blue, Order::Bail { ship: ShipId(999), bailers: 1 })]);
    let database = rusqlite::Connection::open(&rig.config.database).unwrap();
    database.execute("UPDATE saves SET file = ?", [old.to_bytes()]).unwrap();
    database.execute("INSERT INTO orders VALUES (1, ?)", [refused]).unwrap();
    drop(database);

    rig.restart();
    let mut players = rig.players(&links);
    let round = old.battle().turn().round;
    assert_eq!(players[0].view().turn().round, round);
    play_until(&mut players, |it| it[0].view().turn().round > round);
    let reached = players[0].view().turn().round;
    rig.restart();
    assert_eq!(rig.players(&links)[0].view().turn().round, reached);
}

#[test]
fn a_seat_has_one_file_which_leads_to_any_rematch_once_its_battle_is_over() {
    let (rig, home) = (Rig::new(), Home::in_memory());
    let links = rig.invite("duel");
    let progress =
        SeatSummary { scenario: "../Duel".into(), side: None, round: Round(1), is_over: false };
    let [blue, orange] = links.sides.clone().map(|link| Ticket::for_link(&home, link));
    let first =
        Ticket { bout: Some(Default::default()), friend: Some(orange.link.clone()), ..blue };
    let second = Ticket { bout: first.bout.map(|it| it.next()), ..first.clone() };
    [&first, &orange, &second].iter().for_each(|ticket| ticket.save(&home, &progress).unwrap());

    assert_eq!(Ticket::files(&home).len(), 2);
    assert_eq!(Ticket::for_link(&home, first.link.clone()), second);
    second.save(&home, &SeatSummary { is_over: true, ..progress }).unwrap();
    assert_eq!(Ticket::for_link(&home, first.link), Ticket { bout: None, ..second });
}
