//! One connection's seat in a room, and all that is sent to it.

use ironwake_host::{Host, News, Packer, Seat, SeatStatus};
use ironwake_remote::protocol::{Bout, Company, FromServer, Serial, Update, text_of};
use ironwake_rules::{Side, Viewer};
use tokio::sync::mpsc::Sender;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct GuestId(pub(crate) u64);

pub(super) struct Guest {
    pub(super) id: GuestId,
    pub(super) viewer: Viewer,
    pub(super) seat: Seat,
    /// `None` once it has overflowed. The connection then closes, and the client rejoins.
    outbox: Option<Sender<String>>,
    packer: Packer,
    /// What it missed before it came, until that is sent.
    backlog: Option<News>,
    heard: usize,
    told: (SeatStatus, Company, Serial),
    pub(super) has_replay: bool,
}

/// Someone who has shown a good secret.
pub(crate) struct Arrival {
    pub(crate) id: GuestId,
    pub(crate) viewer: Viewer,
    /// How many entries they say that they have.
    pub(crate) heard: usize,
    pub(crate) outbox: Sender<String>,
}

impl Guest {
    pub(super) fn welcome(arrival: Arrival, host: &Host, bout: Bout) -> Option<Self> {
        let Arrival { id, viewer, heard, outbox } = arrival;
        let ((seat, mut feed), setup) = (host.join(viewer)?, &host.game().record().setup);
        let kept = heard.min(feed.entries.len());
        let backlog = News { kept, entries: feed.entries.split_off(kept), standing: feed.standing };
        let mut guest = Self {
            id,
            viewer,
            seat,
            outbox: Some(outbox),
            packer: Packer::new(setup),
            backlog: Some(backlog),
            heard: kept,
            told: Default::default(),
            has_replay: false,
        };
        guest.send(&FromServer::Welcome { viewer, bout, setup: setup.clone() });
        Some(guest)
    }

    pub(super) fn side(&self) -> Option<Side> {
        if let Viewer::Side(side) = self.viewer { Some(side) } else { None }
    }

    /// Sends nothing unless something has changed that this seat may know, since even an empty
    /// message would tell that the other side had done something in secret.
    pub(super) fn update(&mut self, host: &Host, company: Company, stored: Serial) {
        let News { kept, entries, standing } =
            match self.backlog.take().or_else(|| host.news(&mut self.seat)) {
                Some(news) => news,
                None if (company, stored) == (self.told.1, self.told.2) => return,
                None => {
                    News { kept: self.heard, entries: Vec::new(), standing: self.told.0.clone() }
                }
            };
        (self.heard, self.told) = (kept + entries.len(), (standing.clone(), company, stored));
        let entries = entries.iter().map(|entry| self.packer.pack(entry)).collect();
        self.send(&FromServer::Update(Update { kept, entries, standing, company, stored }));
    }

    pub(super) fn send(&mut self, message: &FromServer) {
        self.outbox.take_if(|outbox| outbox.try_send(text_of(message)).is_err());
    }
}
