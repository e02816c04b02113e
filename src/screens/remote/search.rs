//! Asking one server after another for a battle.

use std::sync::Arc;

use ironwake_remote::{Invitation, Links, NotInvited, SeatLink, ServerAddress, Ticket};
use ironwake_rules::{Setup, Side};

use crate::platform::{machine, uptime};

#[derive(Clone, PartialEq)]
pub(super) enum AddressSource {
    /// The page came from it, but it may be only a host of files.
    Page,
    Given,
    /// With the address at which others reach this computer.
    Here(ServerAddress),
}

pub(super) struct ServerSearch {
    setup: Arc<Setup>,
    invitation: Invitation,
    source: AddressSource,
    /// To try if the page's own address has no server.
    fallback: Option<ServerAddress>,
}

pub(super) struct Found {
    pub(super) links: Links,
    pub(super) source: AddressSource,
}

impl ServerSearch {
    pub(super) fn at(setup: &Arc<Setup>, server: ServerAddress, source: AddressSource) -> Self {
        let invitation = Invitation::new(server, setup, machine::dial);
        Self { setup: Arc::clone(setup), invitation, source, fallback: None }
    }

    /// The server that the page came from, or else the one that is remembered.
    pub(super) fn usual(setup: &Arc<Setup>, remembered: &str) -> Option<Self> {
        let fallback = remembered.parse().ok();
        match machine::own_address().and_then(|address| address.parse().ok()) {
            Some(page) => Some(Self { fallback, ..Self::at(setup, page, AddressSource::Page) }),
            None => fallback.map(|server| Self::at(setup, server, AddressSource::Given)),
        }
    }

    pub(super) fn server(&self) -> &ServerAddress {
        self.invitation.server()
    }

    /// The error has what to tell the player, unless there is just no server to ask.
    pub(super) fn outcome(&mut self) -> Option<Result<Found, Option<String>>> {
        Some(match self.invitation.answer(uptime())? {
            Ok(links) => Ok(Found { links, source: self.source.clone() }),
            Err(NotInvited::NoServer(_)) if self.source == AddressSource::Page => {
                let Some(server) = self.fallback.take() else { return Some(Err(None)) };
                *self = Self::at(&self.setup, server, AddressSource::Given);
                return None;
            }
            Err(NotInvited::NoServer(why) | NotInvited::Refused(why)) => {
                Err(Some(format!("{}: {why}", self.server())))
            }
        })
    }
}

impl Found {
    pub(super) fn ticket(&self, side: Side) -> Ticket {
        let for_others = |link: &SeatLink| match &self.source {
            AddressSource::Here(public) => SeatLink { server: public.clone(), secret: link.secret },
            _ => link.clone(),
        };
        Ticket {
            link: self.links.sides[side as usize].clone(),
            bout: Some(Default::default()),
            friend: Some(for_others(&self.links.sides[side.enemy() as usize])),
            watchers: Some(for_others(&self.links.watchers)),
            is_hosted_here: matches!(self.source, AddressSource::Here(_)),
        }
    }
}
