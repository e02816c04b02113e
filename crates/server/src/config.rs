//! What a server is told when it starts.

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
    time::Duration,
};

use ironwake_content::Home;
use ironwake_remote::protocol::PATIENCE;

pub const DEFAULT_PORT: u16 = 7474;

#[derive(Clone, Debug)]
pub struct Config {
    pub listen: SocketAddr,
    pub database: PathBuf,
    /// The browser game's files.
    pub web: Option<PathBuf>,
    /// A client's address is then the last in `X-Forwarded-For`.
    pub is_behind_proxy: bool,
    pub limits: Limits,
    /// For tests: every battle has this seed.
    pub seed: Option<u64>,
}

impl Config {
    pub fn new(home: &Home) -> Self {
        Self {
            listen: (Ipv4Addr::LOCALHOST, DEFAULT_PORT).into(),
            database: home.root().join("server").join("battles.sqlite"),
            web: None,
            is_behind_proxy: false,
            limits: Limits::default(),
            seed: None,
        }
    }

    /// A build of the browser game that is beside the program, or where `scripts/web` puts it.
    pub fn usual_web_folder() -> Option<PathBuf> {
        let beside = std::env::current_exe().ok().map(|program| program.with_file_name("web"));
        let mut folders = beside.into_iter().chain(["dist/web".into()]);
        folders.find(|folder| folder.join("service-worker.js").is_file())
    }
}

/// `docs/remote-play.md` lists them.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub message_kibibytes: usize,
    /// On one connection. Any more wait their turn.
    pub messages_a_second: u32,
    pub connections: usize,
    pub connections_an_address: usize,
    pub joins_a_minute: u32,
    pub new_battles_an_hour: u32,
    pub battles: u32,
    /// A scenario's ships times its round limit.
    pub ship_rounds: usize,
    pub shots_a_round: usize,
    /// Of its classes, each counted for every ship.
    pub class_mebibytes: usize,
    pub orders_a_side: usize,
    pub events_a_battle: usize,
    pub windows_a_seat: usize,
    pub watchers: usize,
    /// For a request's headers, and for a socket's first message.
    pub greeting: Duration,
    /// Without a word, or without taking a message.
    pub silence: Duration,
    /// For a connection that fetches files.
    pub download: Duration,
    /// For a battle that nobody opens.
    pub idle: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            message_kibibytes: 1024,
            messages_a_second: 100,
            connections: 4000,
            connections_an_address: 100,
            joins_a_minute: 300,
            new_battles_an_hour: 60,
            battles: 10_000,
            ship_rounds: 40_000,
            shots_a_round: 4_000,
            class_mebibytes: 16,
            orders_a_side: 100_000,
            events_a_battle: 500_000,
            windows_a_seat: 4,
            watchers: 50,
            greeting: Duration::from_secs(10),
            silence: PATIENCE,
            download: Duration::from_mins(15),
            idle: Duration::from_hours(30 * 24),
        }
    }
}
