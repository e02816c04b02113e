//! The game's line to a server, and how it stands, in words.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ironwake_content::one_line;
use ironwake_remote::{Client, LinkState, Ticket};
use ironwake_rules::{Side, Viewer};

use crate::platform::{machine, uptime};

/// It is shared, since a hidden tab has no frames and must keep up without them.
#[derive(Clone)]
pub(crate) struct Connection(Arc<Mutex<Client>>);

pub(crate) struct Presence {
    /// Whose turn it is, or what is wrong.
    pub(crate) headline: String,
    pub(crate) is_your_turn: bool,
    /// Who else is there, or why there is no telling.
    pub(crate) detail: String,
}

impl Connection {
    pub(super) fn to(ticket: &Ticket) -> Self {
        Self(Arc::new(Mutex::new(Client::new(ticket.link.clone(), ticket.bout, machine::dial))))
    }

    pub(crate) fn client(&self) -> MutexGuard<'_, Client> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn keep_up(&self) {
        self.client().keep_up(uptime());
    }

    pub(crate) fn presence(&self) -> Presence {
        let client = self.client();
        let trouble = |headline: &str, detail: &str| Presence {
            headline: headline.into(),
            is_your_turn: false,
            detail: detail.into(),
        };
        let (setup, viewer, turn) = match (client.line(), client.seat()) {
            (LinkState::Open, Some(seat)) => seat,
            (LinkState::Closed(why), _) => return trouble("Disconnected", why),
            (LinkState::Joining(Some(why)), _) => return trouble("Reconnecting…", why),
            _ => return trouble("Joining…", ""),
        };
        let (company, name) = (client.company(), |side: Side| one_line(&setup.sides[side].name));
        let is_own = |side: &Side| viewer == Viewer::Side(*side);
        let awaited: Vec<_> =
            Side::BOTH.into_iter().filter(|&side| company.is_awaited[side as usize]).collect();
        let is_your_turn = awaited.iter().any(is_own);
        let headline = match awaited[..] {
            _ if company.has_rematch => "A rematch is waiting".into(),
            _ if turn.verdict.is_some() => "The battle is over".into(),
            _ if is_your_turn => "Your turn".into(),
            [side] => format!("Waiting for {}", name(side)),
            _ => "Both sides are aiming".into(),
        };
        let others = Side::BOTH.into_iter().filter(|side| !is_own(side)).map(|side| {
            let place = if company.is_here[side as usize] { "here" } else { "away" };
            let is_aiming = is_your_turn && awaited.contains(&side);
            format!("{}: {place}{}", name(side), if is_aiming { ", yet to fire" } else { "" })
        });
        Presence { headline, is_your_turn, detail: others.collect::<Vec<_>>().join(" · ") }
    }

    /// For the window or the tab.
    pub(crate) fn title(&self) -> String {
        let Presence { headline, detail, .. } = self.presence();
        match self.client().line() {
            LinkState::Open => format!("{headline} · {detail} · Ironwake"),
            _ => format!("{headline} · Ironwake"),
        }
    }
}
