//! Whole battles through `ironwake serve`, while connections are cut and the server is killed.

#[allow(dead_code)]
#[path = "../crates/server/tests/serving/bot.rs"]
mod bot;

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    sync::{Arc, Mutex},
    thread::sleep,
    time::Duration,
};

use bot::{Bot, invite, scenario, until};
use ironwake_host::Request;
use ironwake_remote::{Client, LinkState, ServerAddress, Socket, native};
use ironwake_rules::{Order, Player, Side, SpecialOrder, Viewer};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

fn ironwake(home: &Path, words: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ironwake"));
    command.args(words).current_dir(home).env("IRONWAKE_HOME", home);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// Dropping it kills it, with no warning.
struct Server(Child, ServerAddress);

impl Server {
    fn start(home: &Path) -> Self {
        let mut command = ironwake(home, &["serve", "--listen", "127.0.0.1:0"]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        assert!(first.starts_with("http://127.0.0.1:"), "{first}");
        Self(child, first.parse().unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Network {
    server: Option<Server>,
    dice: Xoshiro256PlusPlus,
    cuts: u32,
}

/// It may send a message twice, and may close before or after any.
struct BadLine(Option<Box<dyn Socket>>, Arc<Mutex<Network>>);

impl BadLine {
    fn may_cut(&mut self) {
        let mut network = self.1.lock().unwrap();
        let is_cut = self.0.take_if(|_| network.dice.random_ratio(1, 40)).is_some();
        network.cuts += u32::from(is_cut);
    }
}

impl Socket for BadLine {
    fn send(&mut self, text: String) {
        self.may_cut();
        let echoes =
            text.starts_with(r#"{"ask""#) && self.1.lock().unwrap().dice.random_ratio(1, 8);
        for _ in 0..=u32::from(echoes) {
            self.0.iter_mut().for_each(|socket| socket.send(text.clone()));
        }
        self.may_cut();
    }

    fn receive(&mut self) -> Option<Result<String, String>> {
        let Some(socket) = &mut self.0 else { return Some(Err("cut".into())) };
        let message = socket.receive()?;
        self.may_cut();
        self.0.is_some().then_some(message)
    }
}

/// Without those that the enemy's jury rig could make void on their way, so that none is refused.
fn decision(bot: &Bot) -> Option<Vec<Order>> {
    let mut orders = bot.decision(Player::Human)?;
    orders.retain(|it| {
        !matches!(it.special(), Some(SpecialOrder::Board(_) | SpecialOrder::AimFor(_)))
    });
    Some(orders)
}

#[test]
fn no_acknowledged_order_is_lost_or_doubled_and_every_replay_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let (home, dice) = (folder.path(), Xoshiro256PlusPlus::seed_from_u64(21));
    let server = Server::start(home);
    let links = ["wolf-pack", "line-of-battle", "high-orbit", "air-strike"]
        .map(|id| invite(&server.1, &scenario(id)).unwrap().sides);
    let network = Arc::new(Mutex::new(Network { server: Some(server), dice, cuts: 0 }));
    let seat = |link| {
        let network = Arc::clone(&network);
        // The server comes back on another port.
        let dial = move |_: &str| {
            let url = network.lock().unwrap().server.as_ref().unwrap().1.socket_url();
            Box::new(BadLine(Some(native::dial(&url)), Arc::clone(&network))) as _
        };
        (Bot::of(Client::new(link, None, dial)), Vec::new())
    };
    let mut seats: Vec<(Bot, Vec<Order>)> = links.into_iter().flatten().map(seat).collect();
    let mut kills = 0;
    until(|| {
        for (bot, given) in &mut seats {
            bot.keep_up();
            assert!(!matches!(bot.client.line(), LinkState::Closed(_)), "{:?}", bot.client.line());
            let Some(orders) = decision(bot) else { continue };
            given.extend(orders.iter().filter(|it| **it != Order::Commit).cloned());
            bot.client.ask(Request::Give(orders));
            let mut network = network.lock().unwrap();
            if network.dice.random_ratio(1, 25) {
                // Before it has read the order, as it stores it, or once it has answered.
                sleep(Duration::from_micros(network.dice.random_range(0..4000)));
                network.server = None;
                network.server = Some(Server::start(home));
                kills += 1;
            }
        }
        seats.iter().all(|(bot, _)| bot.replay.is_some()).then_some(())
    });
    let cuts = network.lock().unwrap().cuts;
    println!("{kills} kills, {cuts} cuts");
    assert!(kills >= 2 && cuts >= 10, "{kills} kills, {cuts} cuts");

    for ((bot, given), side) in seats.iter().zip(Side::BOTH.into_iter().cycle()) {
        let game = bot.replay.as_ref().unwrap();
        let own = game.record().orders.iter().filter(|it| it.side == side).map(|it| &it.order);
        assert!(own.filter(|it| **it != Order::Commit).eq(given), "{:?}", bot.refusals);
        let truth = game.battle().snapshot().view(&game.record().setup, Viewer::Side(side));
        assert!(*bot.view() == truth);
        std::fs::write(home.join("replay.ironwake"), game.to_bytes()).unwrap();
        let verified = ironwake(home, &["replay", "replay.ironwake", "--verify"]).output().unwrap();
        assert!(verified.status.success(), "{verified:?}");
    }
}

#[test]
fn what_cannot_be_served_or_joined_is_bad_input() {
    let (folder, other) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let server = Server::start(folder.path());
    let taken = server.1.to_string().replace("http://", "").replace('/', "");
    for (home, words, cause) in [
        (&other, &["serve", "--listen", &taken][..], "cannot listen"),
        (&other, &["serve", "--listen", "127.0.0.1:99999"], "--listen"),
        (&other, &["serve", "--listen", "0", "--web", "nowhere"], "index.html"),
        (&folder, &["serve", "--listen", "0"], "another Ironwake server"),
        (&other, &["play", "http://127.0.0.1/#seat-12"], "cut short"),
    ] {
        let output = ironwake(home.path(), words).output().unwrap();
        let told = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && told.contains(cause), "{words:?}: {told}");
    }
}
