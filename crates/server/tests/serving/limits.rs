//! Each limit, and clients that are bad, slow or silent.

use std::{io::Write, time::Duration};

use ironwake_host::Request;
use ironwake_remote::{
    Client, LinkState, NotInvited, SeatLink, native,
    protocol::{SCENARIO_KIBIBYTES, Wish},
};
use ironwake_rules::{Burn, Course, Facing, Finish, Hex, Order, Pose, Round, Setup, ShipId, Step};

use crate::{
    bot::{Bot, invite, scenario, until},
    playing::play_until_both_aim,
    rig::{Rig, bye, play_to_the_end, play_until, rest_of},
};

#[track_caller]
fn refusal(rig: &Rig, setup: &Setup) -> String {
    match invite(&rig.address(), setup) {
        Err(NotInvited::Refused(why)) => why,
        other => panic!("{other:?}"),
    }
}

/// Why it is told to try again.
fn delay(link: &SeatLink) -> String {
    let mut client = Client::new(link.clone(), None, native::dial);
    until(|| {
        client.keep_up(Duration::ZERO);
        if let LinkState::Joining(why) = client.line() { why.clone() } else { panic!("it got in") }
    })
}

fn join(link: &SeatLink) -> String {
    Wish::Join { secret: link.secret, bout: None, heard: usize::MAX }.hello()
}

#[test]
fn new_battles_are_limited_for_an_address_and_in_all() {
    let hourly = Rig::limited(|it| it.new_battles_an_hour = 1);
    let full = Rig::limited(|it| it.battles = 1);
    for (rig, why) in [(hourly, "1 new battles an hour"), (full, "is full")] {
        let mut players = rig.players(&rig.invite("duel"));
        assert!(refusal(&rig, &scenario("duel")).contains(why));
        play_to_the_end(&mut players);
        players[0].client.ask_for_rematch();
        players[0].until(|it| it.refusals.last().is_some_and(|it| it.contains(why)));
    }
}

#[test]
fn a_scenario_is_checked_and_limited() {
    let rig = Rig::limited(|it| it.ship_rounds = 1000);
    let long = Setup { round_limit: Round(501), ..scenario("duel") };
    assert!(refusal(&rig, &long).contains("Lower the round limit"));
    let few_shots = Rig::limited(|it| it.shots_a_round = 3);
    assert!(refusal(&few_shots, &scenario("duel")).contains("3 shots a round"));
    let no_room = Rig::limited(|it| it.class_mebibytes = 0);
    assert!(refusal(&no_room, &scenario("duel")).contains("classes come to over"));
    for (scenario, why) in
        [("#".repeat((SCENARIO_KIBIBYTES << 10) + 1), "512 KiB"), ("[".into(), "cannot play")]
    {
        assert!(bye(rig.say(&Wish::Invite { scenario }.hello())).reason.contains(why));
    }
}

#[test]
fn a_bad_or_long_message_ends_only_its_own_connection() {
    let rig = Rig::limited(|it| it.message_kibibytes = 16);
    let links = rig.invite("duel");
    let mut players = rig.players(&links);
    let deep = "[".repeat(10_000);
    for text in ["", "{}", "null", r#"{"ask":{"serial":-1}}"#, &deep] {
        assert!(bye(rig.say(text)).reason.contains("cannot read"));
        let mut seated = rig.say(&join(&links.sides[0]));
        seated.send(text.into());
        assert!(bye(seated).reason.contains("cannot read"));
    }
    // Only the head of a frame, which says that 64 kB follow.
    let (mut stream, _) = rig.upgrade("");
    stream.write_all(&[0x81, 0xfe, 0xff, 0xff, 0, 0, 0, 0]).unwrap();
    let told = rest_of(stream);
    assert!(told.contains("too long"), "{told}");
    play_to_the_end(&mut players);
    assert_eq!(players[0].replay.as_ref().unwrap().verify(), Ok(()));
}

#[test]
fn orders_with_wild_numbers_are_refused() {
    let rig = Rig::new();
    for id in ["duel", "high-orbit"] {
        let mut players = rig.players(&rig.invite(id));
        let has_turn = |bot: &Bot| bot.client.company().is_awaited[0];
        play_until(&mut players, |it| has_turn(&it[0]));
        let (ship, nobody, facing) = (ShipId(0), ShipId(u16::MAX), Facing::ALL[0]);
        let mut orders = vec![
            Order::Aim { ship, weapon: usize::MAX, target: Some(nobody) },
            Order::Bail { ship, bailers: u32::MAX },
            Order::Move {
                ship,
                course: Course { steps: vec![Step::Ahead; 9999].into(), ..Course::default() },
            },
        ];
        for finish in [Finish::Ram(nobody), Finish::Recover(nobody)] {
            orders.push(Order::Move { ship, course: Course { finish, ..Course::default() } });
        }
        for hex in
            [Hex::new(i32::MIN, i32::MIN), Hex::new(i32::MAX, i32::MAX), Hex::new(i32::MIN, 0)]
        {
            orders.push(Order::Burn { ship, burn: Burn { thrust: hex, ..Burn::coast(facing) } });
            orders.push(Order::Deploy { ship, pose: Pose { hex, facing } });
        }
        for (index, order) in orders.into_iter().enumerate() {
            players[0].client.ask(Request::Give(vec![order.clone()]));
            players[0].until(|it| it.is_answered() || *it.client.line() != LinkState::Open);
            assert_eq!(players[0].refusals.len(), index + 1, "{id}: {order:?}");
        }
    }
}

#[test]
fn connections_are_limited_for_an_address_and_in_all() {
    for rig in
        [Rig::limited(|it| it.connections_an_address = 2), Rig::limited(|it| it.connections = 2)]
    {
        let held = [rig.upgrade(""), rig.upgrade("")];
        assert_eq!(rig.get("/health"), "");
        drop(held);
        until(|| rig.get("/health").contains("200 OK").then_some(()));
    }
}

#[test]
fn behind_a_proxy_an_address_is_the_last_that_is_forwarded() {
    let rig = Rig::with(|it| (it.is_behind_proxy, it.limits.connections_an_address) = (true, 1));
    let sockets = ["192.0.2.1", "192.0.2.1, 192.0.2.2", "192.0.2.3, 192.0.2.1"]
        .map(|addresses| rig.upgrade(&format!("X-Forwarded-For: {addresses}\r\n")));
    assert_eq!(sockets.map(|(_, status)| status), [101, 101, 429]);
}

#[test]
fn joins_watchers_and_windows_are_limited() {
    let rig = Rig::limited(|it| (it.watchers, it.windows_a_seat) = (1, 2));
    let links = rig.invite("duel");
    let _watcher = Bot::join(&links.watchers, native::dial);
    assert!(delay(&links.watchers).contains("as many watchers"));
    let mut windows = [(); 3].map(|()| Bot::join(&links.sides[0], native::dial));
    assert!(windows[0].why_closed().contains("other windows"));
    windows[1].catch_up();

    let rig = Rig::limited(|it| it.joins_a_minute = 1);
    let links = rig.invite("duel");
    let _blue = Bot::join(&links.sides[0], native::dial);
    assert!(delay(&links.sides[1]).contains("too often"));
}

#[test]
fn a_side_that_has_given_too_many_orders_can_still_concede() {
    let rig = Rig::limited(|it| it.orders_a_side = 50);
    let mut players = rig.players(&rig.invite("duel"));
    play_until_both_aim(&mut players);
    players[0].give(vec![Order::Aim { ship: ShipId(0), weapon: 0, target: None }; 51]);
    assert!(players[0].refusals[0].contains("limit"));

    let rig = Rig::limited(|it| it.events_a_battle = 0);
    let mut players = rig.players(&rig.invite("duel"));
    let first = players.iter_mut().find(|it| it.decision(ironwake_rules::Player::Ensign).is_some());
    let first = first.unwrap();
    first.give(first.decision(ironwake_rules::Player::Ensign).unwrap());
    first.give(vec![Order::Concede]);
    assert_eq!((first.refusals.len(), first.view().turn().verdict.is_some()), (1, true));
}

#[test]
fn a_flood_is_slowed_and_loses_nothing() {
    let rig = Rig::limited(|it| it.messages_a_second = 20);
    let [mut blue, _] = rig.players(&rig.invite("duel"));
    (0..30).for_each(|_| blue.client.ask(Request::Undo));
    blue.until(Bot::is_answered);
    assert_eq!(blue.refusals.len(), 30);
}

#[test]
fn a_silent_client_is_dropped() {
    let moment = Duration::from_millis(200);
    let rig = Rig::limited(|it| it.greeting = moment);
    let mut unfinished = rig.connect();
    unfinished.write_all(b"GET /health HTTP/1.1\r\n").unwrap();
    assert!(!rest_of(unfinished).contains("200 OK"));
    assert!(rest_of(rig.upgrade("").0).contains("silent"));

    let rig = Rig::limited(|it| it.silence = moment);
    let hello =
        Wish::Join { secret: rig.invite("duel").sides[0].secret, bout: None, heard: 0 }.hello();
    let (mut seated, _) = rig.upgrade("");
    assert!(hello.len() < 126);
    seated
        .write_all(&[&[0x81, 0x80 | hello.len() as u8, 0, 0, 0, 0], hello.as_bytes()].concat())
        .unwrap();
    let told = rest_of(seated);
    assert!(told.contains("welcome") && told.contains("silent"));
}
