//! Real battles that version 1 wrote, between them with every damage model and with secrets.

use std::fs;

use ironwake_ai::AiPlayer;
use ironwake_host::Game;
use ironwake_rules::{Player, Ship, Snapshot};
use serde_json::{Value, json};

fn released() -> Vec<(String, Game, Value)> {
    let files = fs::read_dir("tests/fixtures").unwrap().map(|it| it.unwrap().path());
    let files = files.filter(|path| path.to_string_lossy().ends_with("-v1.ironwake"));
    let open = |path| {
        let (name, text) = (format!("{path:?}"), fs::read_to_string(path).unwrap());
        let game = Game::from_bytes(text.as_bytes()).expect(&name);
        (name, game, serde_json::from_str(text.lines().nth(2).unwrap()).unwrap())
    };
    let games: Vec<_> = files.map(open).collect();
    assert!(games.len() >= 7);
    games
}

/// Every key that version 1 stored is there, with its value.
fn keeps(stored: &Value, now: &Value) -> bool {
    match stored.as_object() {
        Some(keys) => keys.iter().all(|(key, value)| keeps(value, &now[key])),
        None if stored.is_array() => {
            let [stored, now] = [stored, now].map(|it| it.as_array().cloned().unwrap_or_default());
            stored.len() == now.len() && stored.iter().zip(&now).all(|(a, b)| keeps(a, b))
        }
        None => stored == now,
    }
}

fn assert_whole(name: &str, stored: &Value, now: &Snapshot) {
    let parts = json!({ "turn": now.turn,  "hits": now.hits, "dice": now.dice });
    for (stored, held) in stored["orders"].as_array().unwrap().iter().zip(&now.orders) {
        let plot = held.plot.as_ref().map(
            |it| json!({ "steps": it.steps, "evade": it.special.is_some(), "finish": it.finish }),
        );
        let board = held.special.and_then(|it| it.other());
        let held = json!({ "aims": held.aims, "called": held.called, "plot": plot, "launch": held.launch, "board": board });
        assert_eq!(*stored, held, "{name}");
    }
    for key in ["turn", "hits", "dice"] {
        assert!(keeps(&stored[key], &parts[key]), "{name}: {key}");
    }
    let is_kept = |stored: &Value, ship: &Ship| {
        let it = &ship.activity;
        let activity = json!({
        "moved": it.moved, "evasion": it.evasion, "jumping": it.jumping, "deck_used": it.deck_used, "aboard": it.aboard,
        "mounts": it.mounts[..], "air": it.air, "exposed_until": it.exposed_until, "hidden_since": it.hidden_since,
        });
        let parts = json!({ "position": ship.position, "fate": ship.fate, "activity": activity, "harm": ship.harm });
        ["position", "fate", "activity", "harm"].iter().all(|key| keeps(&stored[key], &parts[key]))
            && stored["outlook"]["wear"] == ship.outlook.wear
    };
    for (index, (ship, ghost)) in now.ships.iter().zip(&now.last_seen).enumerate() {
        assert!(is_kept(&stored["ships"][index], ship), "{name}: {ship:?}");
        let last_seen = &stored["last_seen"][index];
        assert!(ghost.as_ref().map_or(last_seen.is_null(), |it| is_kept(last_seen, it)), "{name}");
    }
}

#[test]
fn every_snapshot_event_and_order_is_kept() {
    for (name, game, stored) in released() {
        let (record, old) = (game.record(), &stored["record"]);
        assert_whole(&name, &stored["present"], &game.battle().snapshot());
        for (index, round) in record.rounds.iter().enumerate() {
            assert_whole(&name, &old["rounds"][index]["snapshot"], &round.snapshot);
        }
        let lengths = ["entries", "orders", "rounds"].map(|key| old[key].as_array().unwrap().len());
        assert_eq!([record.entries.len(), record.orders.len(), record.rounds.len()], lengths);
    }
}

#[test]
fn each_plays_on_to_an_end_and_is_saved_again_whole() {
    for (name, game, _) in released() {
        let mut game = game.branch(game.record().rounds.last().unwrap().orders_before);
        while let Some(side) = game.battle().turn().to_act {
            for order in AiPlayer::new(Player::Ensign, 1).decide(game.battle().view(side)) {
                game.submit(side, order).expect(&name);
            }
        }
        let again = Game::from_bytes(&game.to_bytes()).expect(&name);
        assert!(again.record() == game.record(), "{name}");
        assert_eq!(again.battle().snapshot(), game.battle().snapshot(), "{name}");
    }
}
