//! A server in a folder of its own, and ways to talk to it.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use ironwake_content::Home;
use ironwake_host::Request;
use ironwake_remote::{
    LinkState, Links, ServerAddress, Socket, native,
    protocol::{Bye, FromServer},
};
use ironwake_rules::{Order, Player};
use ironwake_server::{Config, Limits, Server};
use tempfile::TempDir;

use crate::bot::{Bot, invite, scenario, until};

pub(crate) struct Rig {
    pub(crate) server: Option<Server>,
    pub(crate) config: Config,
    pub(crate) folder: TempDir,
}

impl Rig {
    pub(crate) fn stopped() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut config = Config::new(&Home::at(folder.path()));
        config.listen.set_port(0);
        (config.seed, config.limits.messages_a_second) = (Some(1), 100_000);
        Self { server: None, config, folder }
    }

    pub(crate) fn with(change: impl FnOnce(&mut Config)) -> Self {
        let mut rig = Self::stopped();
        change(&mut rig.config);
        rig.restart();
        rig
    }

    pub(crate) fn new() -> Self {
        Self::with(|_| {})
    }

    pub(crate) fn limited(change: impl FnOnce(&mut Limits)) -> Self {
        Self::with(|config| change(&mut config.limits))
    }

    /// On another port.
    pub(crate) fn restart(&mut self) {
        self.server = None;
        self.server = Some(Server::start(self.config.clone()).unwrap());
    }

    pub(crate) fn address(&self) -> ServerAddress {
        self.server.as_ref().unwrap().address().into()
    }

    pub(crate) fn invite(&self, id: &str) -> Links {
        invite(&self.address(), &scenario(id)).unwrap()
    }

    /// Blue and Orange, at wherever the server is now.
    pub(crate) fn players(&self, links: &Links) -> [Bot; 2] {
        links.sides.clone().map(|mut link| {
            link.server = self.address();
            Bot::join(&link, native::dial)
        })
    }

    pub(crate) fn say(&self, text: &str) -> Box<dyn Socket> {
        let mut socket = native::dial(&self.address().socket_url());
        socket.send(text.into());
        socket
    }

    pub(crate) fn connect(&self) -> TcpStream {
        TcpStream::connect(self.server.as_ref().unwrap().address()).unwrap()
    }

    /// The whole response, or nothing if the connection is refused.
    pub(crate) fn get(&self, path: &str) -> String {
        let mut stream = self.connect();
        _ = write!(stream, "GET {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n");
        rest_of(stream)
    }

    /// A WebSocket that answers no ping, and the status of its handshake.
    pub(crate) fn upgrade(&self, more_headers: &str) -> (TcpStream, u32) {
        let (mut stream, mut start) = (self.connect(), [0; 12]);
        let headers = "Host: test\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\
            Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==";
        write!(stream, "GET /play HTTP/1.1\r\n{headers}\r\n{more_headers}\r\n").unwrap();
        stream.read_exact(&mut start).unwrap();
        (stream, str::from_utf8(&start[9..]).unwrap().parse().unwrap())
    }
}

/// Returns when the server closes it.
pub(crate) fn rest_of(mut stream: TcpStream) -> String {
    let mut bytes = Vec::new();
    _ = stream.read_to_end(&mut bytes);
    String::from_utf8_lossy(&bytes).into()
}

pub(crate) fn bye(mut socket: Box<dyn Socket>) -> Bye {
    until(|| match serde_json::from_str(&socket.receive()?.unwrap()).unwrap() {
        FromServer::Bye(bye) => Some(bye),
        _ => None,
    })
}

impl Bot {
    #[track_caller]
    pub(crate) fn ask(&mut self, request: Request) {
        self.client.ask(request);
        self.until(Self::is_answered);
    }

    #[track_caller]
    pub(crate) fn give(&mut self, orders: Vec<Order>) {
        self.ask(Request::Give(orders));
    }

    /// Returns once it has had all that was sent to it, since a rematch is refused in mid-battle.
    pub(crate) fn catch_up(&mut self) {
        let before = self.refusals.len();
        self.client.ask_for_rematch();
        self.until(|bot| bot.refusals.len() > before);
        self.refusals.pop();
    }

    #[track_caller]
    pub(crate) fn why_closed(&mut self) -> String {
        until(|| {
            self.keep_up();
            if let LinkState::Closed(why) = self.client.line() { Some(why.clone()) } else { None }
        })
    }
}

/// Two ensigns play until something is so.
pub(crate) fn play_until(players: &mut [Bot; 2], is_so: impl Fn(&[Bot; 2]) -> bool) {
    until(|| {
        players.iter_mut().for_each(Bot::keep_up);
        if is_so(players) {
            return Some(());
        }
        let decide = |(index, bot): (usize, &Bot)| Some((index, bot.decision(Player::Ensign)?));
        let (index, orders) = players.iter().enumerate().find_map(decide)?;
        players[index].give(orders);
        let last = &players[index];
        if last.view().turn().verdict.is_none() {
            let round_and_phase = |bot: &Bot| (bot.view().turn().round, bot.view().turn().phase);
            let now = (round_and_phase(last), last.client.company().is_awaited);
            players[1 - index]
                .until(|it| (round_and_phase(it), it.client.company().is_awaited) == now);
        }
        None
    });
}

pub(crate) fn play_to_the_end(players: &mut [Bot; 2]) {
    play_until(players, |players| players.iter().all(|bot| bot.replay.is_some()));
}
