//! What each seat is told, and what it may ask.

use ironwake_ai::AiPlayer;
use ironwake_host::{Host, Rejection, Request};
use ironwake_rules::{
    Course, Finish, Order, Phase,
    Player::{self, Ensign, Human},
    Refusal, ShipId, Side, Viewer,
};

use crate::table::{Client, game, played, settle};

const BLUE: Viewer = Viewer::Side(Side::Blue);
const ORANGE: Viewer = Viewer::Side(Side::Orange);

#[test]
fn two_clients_play_a_whole_battle_from_their_feeds_alone() {
    for scenario in ["wolf-pack", "air-strike", "high-orbit"] {
        let mut host = Host::new(game(scenario, 2, [Human; 2]));
        let mut clients = [BLUE, ORANGE].map(|viewer| Client::join(&mut host, viewer));
        while let Some(side) = host.awaited() {
            let client = &mut clients[side as usize];
            client.listen(&host);
            assert!(client.view() == *host.game().battle().view(side), "{scenario}");
            assert_eq!(client.feed.standing.commander, Some(side));
            client.give(&mut host, client.decision());
        }
        for client in &clients {
            let viewer = client.feed.viewer();
            assert!(client.feed.entries.iter().all(|entry| viewer.hears(entry.audience)));
        }
        assert_eq!(host.open_game().unwrap().verify(), Ok(()));
    }
}

#[test]
fn thinking_in_slices_gives_the_battle_that_the_ai_plays_alone() {
    let start = || game("line-of-battle", 3, [Ensign; 2]);
    let mut host = Host::new(start());
    assert!(host.thinking().unwrap().count() > 6, "each ship's move is a slice");
    settle(&mut host);
    assert!(host.game().record() == played(start(), usize::MAX).record());
}

#[test]
fn thinking_that_an_undo_has_overtaken_is_dropped() {
    let mut host = Host::new(game("line-of-battle", 1, [Human, Ensign]));
    let client = Client::join(&mut host, BLUE);
    let before = host.game().record().clone();
    host.request(&client.seat, Request::Give(client.decision())).unwrap();
    let reply = host.thinking().unwrap().last().flatten().unwrap();
    host.request(&client.seat, Request::Undo).unwrap();
    host.accept(reply).unwrap();
    assert!(*host.game().record() == before);
}

#[test]
fn no_seat_sees_more_than_a_player_until_the_battle_is_over() {
    let mut host = Host::new(game("wolf-pack", 1, [Human, Ensign]));
    let blue = Client::join(&mut host, BLUE);
    let is_open = |host: &Host| {
        let [orange, referee] = [ORANGE, Viewer::Referee].map(|it| host.join(it).is_some());
        [
            orange,
            referee,
            host.open_game().is_some(),
            host.branch(&blue.seat, 9, Side::Orange).is_some(),
        ]
    };
    assert_eq!(is_open(&host), [false; 4]);
    host.auto_finish();
    settle(&mut host);
    assert_eq!(is_open(&host), [true; 4]);
}

#[test]
fn a_seat_cannot_act_for_another() {
    let mut host = Host::new(game("wolf-pack", 1, [Human; 2]));
    let [mut blue, mut orange, mut table] =
        [BLUE, ORANGE, Viewer::Table].map(|viewer| Client::join(&mut host, viewer));
    let refused = |refusal| Err(Rejection::Refused(refusal));
    assert_eq!(
        orange.ask(&mut host, Request::Give(blue.decision())),
        refused(Refusal::NotYourTurn)
    );
    for (ship, refusal) in [(0, Refusal::NotYourShip), (99, Refusal::NoSuchThing)] {
        let delegate = Request::Delegate { ships: vec![ShipId(ship)], on: true };
        assert_eq!(orange.ask(&mut host, delegate), refused(refusal));
        assert_eq!(orange.ask(&mut host, Request::Lead(ShipId(ship))), refused(refusal));
    }
    blue.give(&mut host, blue.decision());
    assert_eq!(orange.ask(&mut host, Request::Undo), Err(Rejection::NothingToUndo));
    while host.turn().phase == Phase::Move {
        blue.give(&mut host, blue.decision());
    }
    let commit = Request::Give(vec![Order::Commit]);
    assert_eq!(table.ask(&mut host, commit), refused(Refusal::NotYourTurn));
}

/// Twin battles differ in all that Orange does in private, for as long as its boats stay hidden.
/// Blue and the table get the same news at the same moments, undo's state included.
#[test]
fn nothing_done_in_private_is_news_to_another_seat() {
    let mut differing = 0;
    for seed in 0..20 {
        let mut twins = [(); 2].map(|()| {
            let mut host = Host::new(game("wolf-pack", seed, [Human; 2]));
            let clients = [BLUE, Viewer::Table, ORANGE].map(|it| Client::join(&mut host, it));
            (host, clients)
        });
        let boats = |host: &Host| {
            host.game().battle().view(Side::Orange).fleet(Side::Orange).cloned().collect::<Vec<_>>()
        };
        let is_hidden =
            |host: &Host| boats(host).iter().all(|it| it.activity.hidden_since.is_some());
        while twins.iter().all(|(host, _)| is_hidden(host)) {
            let news = twins.each_mut().map(|(host, [blue, table, _])| {
                [blue, table].map(|it| {
                    let news = host.news(&mut it.seat);
                    news.iter().for_each(|news| it.feed.take_in(news.clone()));
                    news
                })
            });
            assert_eq!(news[0], news[1], "seed {seed}");
            differing += u32::from(boats(&twins[0].0) != boats(&twins[1].0));
            for ((host, [blue, table, orange]), level) in
                twins.iter_mut().zip([Ensign, Player::Random])
            {
                if host.awaited() == Some(Side::Blue) {
                    // Blue lies still, so that it is long in finding them.
                    let mut orders = blue.decision();
                    if let [Order::Move { course, .. }] = &mut orders[..] {
                        *course = Course::default();
                    }
                    host.request(&blue.seat, Request::Give(orders)).unwrap();
                    settle(host);
                    continue;
                }
                orange.listen(host);
                let mut plots = AiPlayer::new(level, seed).decide(&orange.view());
                plots.retain_mut(|order| {
                    let Order::Plot { course: Some(course), .. } = order else { return false };
                    course.finish = Finish::Stay;
                    true
                });
                if level == Player::Random {
                    orange.give(host, plots.clone());
                    _ = orange.ask(host, Request::Undo);
                    orange
                        .ask(host, Request::Delegate { ships: vec![boats(host)[3].id], on: true })
                        .unwrap();
                }
                orange.give(host, plots);
                assert_eq!([blue, table].map(|it| host.news(&mut it.seat)), [None, None]);
                orange.give(host, vec![Order::Commit]);
            }
        }
    }
    assert!(differing > 50, "the boats were apart for only {differing} decisions");
}
