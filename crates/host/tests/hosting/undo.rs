//! Undo takes back slips, and nothing that has told the player anything.

use ironwake_content::{Library, document::Source};
use ironwake_host::{Game, Host, Rejection, Request};
use ironwake_rules::{
    Course, Order, Phase,
    Player::{self, Ensign, Human},
    Round, ShipId, Side, Step, Viewer,
};

use crate::table::{Client, game};

const BLUE: Viewer = Viewer::Side(Side::Blue);
const SWEEP: &str = include_str!("../fixtures/undo-sweep.toml");

fn sweep(text: &str, players: [Player; 2]) -> Game {
    let scenario = Library::builtin().read_scenario(&Source::new("sweep.toml", text));
    Game::new(scenario.into_result().unwrap().setup.into(), 1, players)
}

fn ahead(ship: u16, hexes: usize) -> Order {
    let course = Course { steps: vec![Step::Ahead; hexes].into(), ..Course::default() };
    Order::Move { ship: ShipId(ship), course }
}

#[test]
fn a_search_that_finds_nothing_is_final() {
    let mut host = Host::new(sweep(SWEEP, [Human, Ensign]));
    let mut hunter = Client::join(&mut host, BLUE);
    hunter.give(&mut host, vec![ahead(0, 0)]);
    assert_eq!(host.turn().round, Round(2));
    hunter.give(&mut host, vec![ahead(0, 1)]);
    assert!(hunter.view().is_unseen(hunter.view().ship(ShipId(1))));
    assert!(!hunter.feed.standing.can_undo);
    assert_eq!(hunter.ask(&mut host, Request::Undo), Err(Rejection::NothingToUndo));
}

#[test]
fn a_search_is_final_in_mid_phase_and_even_with_a_refused_order_behind_it() {
    let mut host = Host::new(game("wolf-pack", 1, [Human, Ensign]));
    let mut escort = Client::join(&mut host, BLUE);
    escort.give(&mut host, vec![ahead(0, 0)]);
    assert!(escort.feed.standing.can_undo, "to stay put is no search");
    let before = escort.view();
    assert!(escort.ask(&mut host, Request::Give(vec![ahead(1, 1), Order::Commit])).is_err());
    assert!(escort.view() != before && !escort.feed.standing.can_undo);
}

#[test]
fn a_search_by_a_delegated_ship_is_final() {
    let mut host = Host::new(game("wolf-pack", 1, [Human, Ensign]));
    let mut escort = Client::join(&mut host, BLUE);
    escort.give(&mut host, vec![ahead(0, 0)]);
    escort.ask(&mut host, Request::Delegate { ships: vec![ShipId(1)], on: true }).unwrap();
    assert!(!escort.feed.standing.can_undo);
}

/// In one twin the hidden boat leaks, and so rolls dice that nobody else hears of.
#[test]
fn whether_undo_is_offered_does_not_depend_on_a_hidden_boats_dice() {
    let [quiet, rolling] = [false, true].map(|patching| {
        let text = SWEEP.replace("submerged = true", "submerged = true, leaks = 1");
        let mut host = Host::new(sweep(&text, [Human; 2]));
        let [mut hunter, mut boat] = Side::BOTH.map(|it| Client::join(&mut host, Viewer::Side(it)));
        hunter.give(&mut host, vec![ahead(0, 0)]);
        let before = host.game().battle().snapshot();
        boat.give(&mut host, vec![Order::Patch { ship: ShipId(1), on: patching }, Order::Commit]);
        assert_eq!(host.game().battle().snapshot().has_same_dice(&before), !patching);
        [hunter.feed.viewer(), Viewer::Table].map(|it| Client::join(&mut host, it).feed)
    });
    assert_eq!(quiet.each_ref().map(|it| it.standing.can_undo), [false; 2]);
    assert!(quiet == rolling);
}

#[test]
fn with_nothing_hidden_a_move_and_its_reply_are_taken_back_until_a_die_is_rolled() {
    let mut host = Host::new(game("line-of-battle", 1, [Human, Ensign]));
    let mut blue = Client::join(&mut host, BLUE);
    let (record, feed) = (host.game().record().clone(), blue.feed.clone());
    while host.turn().phase == Phase::Move && host.turn().round == Round(1) {
        blue.give(&mut host, blue.decision());
    }
    while blue.ask(&mut host, Request::Undo).is_ok() {}
    assert!(*host.game().record() == record && blue.feed == feed);

    let mut salvos = 0;
    while host.awaited().is_some() {
        let before = host.game().battle().snapshot();
        blue.give(&mut host, blue.decision());
        if !host.game().battle().snapshot().has_same_dice(&before) {
            assert!(!blue.feed.standing.can_undo);
            salvos += 1;
        }
    }
    assert!(salvos > 2);
}

#[test]
fn that_the_enemy_held_its_fire_cannot_be_unlearned() {
    let mut host = Host::new(game("duel", 1, [Human; 2]));
    let mut clients = Side::BOTH.map(|side| Client::join(&mut host, Viewer::Side(side)));
    let (mut salvos, mut last_round) = (0, Round(0));
    while let Some(side) = host.awaited() {
        let (client, turn) = (&mut clients[side as usize], *host.turn());
        client.listen(&host);
        let orders =
            if turn.phase == Phase::Move { client.decision() } else { vec![Order::Commit] };
        client.give(&mut host, orders);
        if turn.phase == Phase::Fire && std::mem::replace(&mut last_round, turn.round) == turn.round
        {
            let table = Client::join(&mut host, Viewer::Table);
            assert!(!client.feed.standing.can_undo && !table.feed.standing.can_undo);
            salvos += 1;
        }
    }
    assert!(salvos > 2);
}
