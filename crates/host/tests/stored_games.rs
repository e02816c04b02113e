//! Real files that the game wrote. They must open in every later release.

use ironwake_host::{Game, Host, Request};

use ironwake_rules::{Ending, Hex, Order, Phase, Round, ShipId, Side, Status, Viewer};

const SAVE_1: &[u8] = include_bytes!("fixtures/save-v1.ironwake");
const REPLAY_1: &[u8] = include_bytes!("fixtures/replay-v1.ironwake");

#[test]
fn a_version_1_save_opens_where_it_was_left_and_takes_orders() {
    let mut game = Game::from_bytes(SAVE_1).unwrap();
    let (turn, now) = (*game.battle().turn(), game.battle().snapshot());
    assert_eq!((turn.round, turn.phase, turn.to_act), (Round(3), Phase::Move, Some(Side::Blue)));
    let damage: Vec<_> = now.ships().iter().map(|ship| ship.harm.total.0.0).collect();
    assert_eq!(damage, [28, 36, 0, 64, 99]);
    assert_eq!(now.ships()[0].position.hex, Hex::new(1, 2));
    assert_eq!((game.record().orders.len(), game.record().entries.len()), (24, 131));

    game.submit(Side::Blue, Order::Concede).unwrap();
    assert_eq!(game.battle().turn().verdict.unwrap().winner, Some(Side::Orange));
}

#[test]
fn a_version_1_replay_plays_to_its_end() {
    let game = Game::from_bytes(REPLAY_1).unwrap();
    let record = game.record();
    let mut view = record.deployment.view(&record.setup, Viewer::Referee);
    record.entries.iter().for_each(|entry| _ = view.apply_if_visible(entry));
    assert_eq!(view.ships(), game.battle().snapshot().ships());
    assert_eq!(view.turn().verdict.unwrap().ending, Ending::RoundLimit);
}

#[test]
fn a_version_2_save_opens_where_it_was_left_and_takes_orders() {
    let mut game =
        Game::from_bytes(include_bytes!("fixtures/weather-gage-save-v2.ironwake")).unwrap();
    let view = game.battle().view(Side::Blue);
    assert_eq!((view.turn().round, view.turn().to_act), (Round(11), Some(Side::Blue)));
    let [resolute, tempest, wren, ..] = view.ships() else { panic!("three ships a side") };
    assert_eq!(resolute.status(), Status::Struck);
    assert_eq!(
        [tempest, wren].map(|it| (it.activity.smoke_made, it.harm.model.marks())),
        [(2, 6), (1, 3)]
    );
    game.submit(Side::Blue, Order::Concede).unwrap();
    assert_eq!(game.battle().turn().verdict.unwrap().winner, Some(Side::Orange));
}

#[test]
fn a_version_2_replay_plays_to_its_end_with_its_squalls_and_torpedoes() {
    let game =
        Game::from_bytes(include_bytes!("fixtures/out-of-the-squall-replay-v2.ironwake")).unwrap();
    let record = game.record();
    let (mut view, mut torpedoes) = (record.deployment.view(&record.setup, Viewer::Referee), 0);
    for entry in &record.entries {
        view.apply_if_visible(entry);
        torpedoes = torpedoes.max(view.map_state().torpedoes().count());
    }
    assert!(torpedoes >= 3 && view.map_state().has_clouds());
    assert_eq!(view.ships(), game.battle().snapshot().ships());
    assert_eq!(view.turn().verdict.unwrap().score.into_array().map(|it| it.0), [0, 314]);
}

#[test]
fn a_replay_with_four_damage_systems_plays_to_its_end() {
    let game =
        Game::from_bytes(include_bytes!("fixtures/strange-company-replay-v2.ironwake")).unwrap();
    let record = game.record();
    let mut view = record.deployment.view(&record.setup, Viewer::Referee);
    record.entries.iter().for_each(|entry| _ = view.apply_if_visible(entry));
    assert_eq!(view.ships(), game.battle().snapshot().ships());
    let models: Vec<_> = record.setup.units.iter().map(|unit| unit.class.table.name()).collect();
    assert_eq!(
        models,
        ["deflectors", "locations", "banded-hits", "hit-points", "deterioration", "criticals"]
    );
    let statuses: Vec<_> = view.ships().iter().map(|ship| ship.status()).collect();
    let mut expected = [Status::Active; 6];
    expected[1] = Status::DeadInWater;
    assert_eq!(statuses, expected);
}

#[test]
fn a_save_keeps_which_ships_are_delegated() {
    let mut host = Host::new(Game::from_bytes(SAVE_1).unwrap());
    let (seat, _) = host.join(Viewer::Side(Side::Blue)).unwrap();
    host.request(&seat, Request::Delegate { ships: vec![ShipId(1)], on: true }).unwrap();
    assert_eq!(host.revision(), 1);
    let again = Host::new(Game::from_bytes(&host.game().to_bytes()).unwrap());
    let (_, feed) = again.join(Viewer::Side(Side::Blue)).unwrap();
    assert_eq!(feed.standing.delegation.delegated(), [ShipId(1)]);
}
