//! Players for the tests.

use std::sync::Arc;

use ironwake_ai::AiPlayer;
use ironwake_content::{Library, document::Source};
use ironwake_host::{Feed, Game, Host, Rejection, Request, Seat};
use ironwake_rules::{Order, Player, View, Viewer};

pub(crate) fn game(scenario: &str, seed: u64, players: [Player; 2]) -> Game {
    Game::new(Arc::clone(&Library::builtin().scenario(scenario).unwrap().setup), seed, players)
}

/// A game of a scenario file's text.
pub(crate) fn written(text: &str, seed: u64, players: [Player; 2]) -> Game {
    let scenario = Library::builtin().read_scenario(&Source::new("test.toml", text));
    Game::new(scenario.into_result().unwrap().setup.into(), seed, players)
}

pub(crate) fn start(scenario: &str, seed: u64) -> Game {
    game(scenario, seed, [Player::Random, Player::Ensign])
}

/// Plays until it has this many orders, or is over.
pub(crate) fn played(mut game: Game, orders: usize) -> Game {
    let minds = game.record().players.map(|player| AiPlayer::new(player, game.record().seed));
    while let Some(side) = game.battle().turn().to_act {
        for order in minds[side as usize].decide(game.battle().view(side)) {
            if game.record().orders.len() >= orders {
                return game;
            }
            game.submit(side, order).unwrap();
        }
    }
    game
}

/// Gives automatic orders until a human is needed or the battle is over.
pub(crate) fn settle(host: &mut Host) {
    while let Some(thinking) = host.thinking() {
        host.accept(thinking.last().flatten().unwrap()).unwrap();
    }
}

/// Someone at a seat, who knows only their feed.
pub(crate) struct Client {
    pub(crate) seat: Seat,
    pub(crate) feed: Feed,
}

impl Client {
    pub(crate) fn join(host: &mut Host, viewer: Viewer) -> Self {
        settle(host);
        let (seat, feed) = host.join(viewer).unwrap();
        Self { seat, feed }
    }

    pub(crate) fn listen(&mut self, host: &Host) {
        host.news(&mut self.seat).into_iter().for_each(|news| self.feed.take_in(news));
    }

    pub(crate) fn view(&self) -> View {
        let mut view = self.feed.deployment.clone();
        self.feed.entries.iter().for_each(|entry| view.apply(&entry.event));
        view
    }

    pub(crate) fn ask(&mut self, host: &mut Host, request: Request) -> Result<(), Rejection> {
        let outcome = host.request(&self.seat, request);
        settle(host);
        self.listen(host);
        outcome
    }

    #[track_caller]
    pub(crate) fn give(&mut self, host: &mut Host, orders: Vec<Order>) {
        self.ask(host, Request::Give(orders)).unwrap();
    }

    /// What an ensign would do in their place.
    pub(crate) fn decision(&self) -> Vec<Order> {
        AiPlayer::new(Player::Ensign, 1).decide(&self.view())
    }
}
