//! Asking a server for a new battle.

use std::time::Duration;

use ironwake_content::scenario_text;
use ironwake_rules::Setup;

use crate::{
    link::{SeatLink, ServerAddress},
    protocol::{FromServer, Wish, readable, size_flaw},
    socket::{Dial, Socket},
};

/// Someone is looking at the screen meanwhile.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Links {
    /// Blue's, then Orange's.
    pub sides: [SeatLink; 2],
    pub watchers: SeatLink,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotInvited {
    /// Nothing at the address answered as a server does.
    NoServer(String),
    Refused(String),
}

pub struct Invitation {
    server: ServerAddress,
    /// Or why there was no use in dialing.
    socket: Result<Box<dyn Socket>, String>,
    deadline: Option<Duration>,
}

impl Invitation {
    pub fn new(server: ServerAddress, setup: &Setup, dial: impl Dial) -> Self {
        let scenario = scenario_text(setup);
        let socket = size_flaw(&scenario).map_or(Ok(()), Err).map(|()| {
            let mut socket = dial(&server.socket_url());
            socket.send(Wish::Invite { scenario }.hello());
            socket
        });
        Self { server, socket, deadline: None }
    }

    pub fn server(&self) -> &ServerAddress {
        &self.server
    }

    /// `now` is by any clock that does not go back.
    pub fn answer(&mut self, now: Duration) -> Option<Result<Links, NotInvited>> {
        let is_late = now > *self.deadline.get_or_insert(now + PATIENCE);
        let message = match &mut self.socket {
            Ok(socket) => socket.receive(),
            Err(flaw) => return Some(Err(NotInvited::Refused(flaw.clone()))),
        };
        let message = message.or_else(|| is_late.then(|| Err("It does not answer.".into())))?;
        Some(match message.map(|text| serde_json::from_str(&text)) {
            Ok(Ok(FromServer::Invited(secrets))) => {
                let [blue, orange, watchers] =
                    secrets.map(|secret| SeatLink { server: self.server.clone(), secret });
                Ok(Links { sides: [blue, orange], watchers })
            }
            Ok(Ok(FromServer::Bye(bye))) => Err(NotInvited::Refused(readable(&bye.reason))),
            Ok(_) => Err(NotInvited::NoServer("It is no Ironwake server.".into())),
            Err(cause) => Err(NotInvited::NoServer(readable(&cause))),
        })
    }
}
