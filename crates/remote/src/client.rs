//! A seat at a server's battle. It rejoins by itself, and sends again what was not acknowledged.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use ironwake_host::{Feed, Game, News, Packer, Request};
use ironwake_rules::{Event, Setup, Turn, Viewer};

use crate::{
    link::SeatLink,
    protocol::{
        Bout, Bye, Company, FromServer, PATIENCE, Serial, ToServer, Update, Wish, readable, text_of,
    },
    socket::{Dial, Socket},
};

const SHORTEST_WAIT: Duration = Duration::from_millis(250);
const LONGEST_WAIT: Duration = Duration::from_secs(8);

pub enum Heard {
    /// The battle so far. It comes once, and first.
    Seated(Box<Feed>),
    News(News),
    Refused(String),
    /// It comes once.
    Replay(Box<Game>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkState {
    /// With what went wrong last time.
    Joining(Option<String>),
    Open,
    /// For good, and why.
    Closed(String),
}

pub struct Client {
    link: SeatLink,
    bout: Option<Bout>,
    dial: Box<dyn Dial>,
    socket: Option<Box<dyn Socket>>,
    line: LinkState,
    /// When to give up on the socket, or with none, when to dial.
    deadline: Duration,
    wait: Duration,
    seat: Option<Joined>,
    heard: VecDeque<Heard>,
    unanswered: VecDeque<(Serial, Request)>,
    stored: Serial,
    company: Company,
    wants_rematch: bool,
    has_replay: bool,
}

struct Joined {
    setup: Arc<Setup>,
    viewer: Viewer,
    packer: Packer,
    /// Until the first update fills it.
    opening: Option<Feed>,
    entries: usize,
    turn: Turn,
}

impl Client {
    pub fn new(link: SeatLink, bout: Option<Bout>, dial: impl Dial) -> Self {
        Self {
            link,
            bout,
            dial: Box::new(dial),
            socket: None,
            line: LinkState::Joining(None),
            deadline: Duration::ZERO,
            wait: SHORTEST_WAIT,
            seat: None,
            heard: VecDeque::new(),
            unanswered: VecDeque::new(),
            stored: Serial::default(),
            company: Company::default(),
            wants_rematch: false,
            has_replay: false,
        }
    }

    pub fn line(&self) -> &LinkState {
        &self.line
    }

    pub fn company(&self) -> Company {
        self.company
    }

    pub fn bout(&self) -> Option<Bout> {
        self.bout
    }

    /// As of the latest news, once it has a seat.
    pub fn seat(&self) -> Option<(&Setup, Viewer, &Turn)> {
        self.seat.as_ref().map(|seat| (&*seat.setup, seat.viewer, &seat.turn))
    }

    /// The requests that the server has yet to acknowledge.
    pub fn unanswered(&self) -> impl Iterator<Item = &Request> {
        self.unanswered.iter().map(|(_, request)| request)
    }

    pub fn ask(&mut self, request: Request) {
        let last = self.unanswered.back().map_or(self.stored, |&(serial, _)| serial);
        let serial = Serial(last.0.saturating_add(1));
        self.unanswered.push_back((serial, request.clone()));
        self.send(&ToServer::Ask { serial, request });
    }

    /// Begins a rematch, or agrees to the one that has begun.
    pub fn ask_for_rematch(&mut self) {
        self.wants_rematch = true;
        self.send(&ToServer::Rematch);
    }

    /// The bout to join, once a rematch is both wanted and there.
    pub fn take_rematch(&mut self) -> Option<Bout> {
        let is_due = self.company.has_rematch && std::mem::take(&mut self.wants_rematch);
        self.bout.filter(|_| is_due).map(Bout::next)
    }

    pub fn take_heard(&mut self) -> Option<Heard> {
        self.heard.pop_front()
    }

    /// Does all that is due. `now` is by any clock that does not go back.
    pub fn keep_up(&mut self, now: Duration) {
        while let Some(message) = self.socket.as_mut().and_then(|socket| socket.receive()) {
            self.deadline = now + PATIENCE;
            if let Err(bye) = message.map_err(Bye::for_now).and_then(|text| self.read(&text)) {
                self.hang_up(bye, now);
            }
        }
        if now < self.deadline || matches!(self.line, LinkState::Closed(_)) {
            return;
        }
        if self.socket.is_some() {
            return self.hang_up(Bye::for_now("The server does not answer."), now);
        }
        let heard = self.seat.as_ref().map_or(0, |seat| seat.entries);
        let mut socket = (self.dial)(&self.link.server.socket_url());
        socket.send(Wish::Join { secret: self.link.secret, bout: self.bout, heard }.hello());
        (self.socket, self.deadline) = (Some(socket), now + PATIENCE);
    }

    fn send(&mut self, message: &ToServer) {
        if let (Some(socket), LinkState::Open) = (&mut self.socket, &self.line) {
            socket.send(text_of(message));
        }
    }

    fn hang_up(&mut self, bye: Bye, now: Duration) {
        let reason = readable(&bye.reason);
        self.line =
            if bye.retry { LinkState::Joining(Some(reason)) } else { LinkState::Closed(reason) };
        (self.socket, self.deadline) = (None, now + self.wait);
        self.wait = LONGEST_WAIT.min(2 * self.wait);
    }

    fn read(&mut self, text: &str) -> Result<(), Bye> {
        match serde_json::from_str(text).map_err(|_| garbled())? {
            FromServer::Welcome { viewer, bout, setup } => {
                self.bout = Some(bout);
                self.sit_down(setup, viewer).ok_or_else(garbled)?;
            }
            FromServer::Update(update) => self.take_update(update).ok_or_else(garbled)?,
            FromServer::Refused(why) => {
                self.wants_rematch = false;
                self.heard.push_back(Heard::Refused(readable(&why)));
            }
            FromServer::Replay(file) if !self.has_replay => {
                let game = Game::from_bytes(file.as_bytes()).map_err(|_| garbled())?;
                let is_ours = |seat: &Joined| seat.setup == game.record().setup;
                self.has_replay = self.seat.as_ref().is_some_and(is_ours);
                self.heard.extend(self.has_replay.then(|| Heard::Replay(game.into())));
            }
            FromServer::Replay(_) | FromServer::Beat => {}
            FromServer::Invited(_) => return Err(garbled()),
            FromServer::Bye(bye) => return Err(bye),
        }
        Ok(())
    }

    fn sit_down(&mut self, setup: Arc<Setup>, viewer: Viewer) -> Option<()> {
        if let Some(seat) = &mut self.seat {
            seat.packer = Packer::new(&seat.setup);
            return Some(());
        }
        let (opening, packer) = (Some(Feed::opening(&setup, viewer)?), Packer::new(&setup));
        self.seat =
            Some(Joined { setup, viewer, packer, opening, entries: 0, turn: Turn::default() });
        Some(())
    }

    fn take_update(&mut self, update: Update) -> Option<()> {
        let Update { kept, entries, standing, company, stored } = update;
        let fits =
            |seat: &&mut Joined| kept <= seat.entries && standing.delegation.fits(&seat.setup);
        let seat = self.seat.as_mut().filter(fits)?;
        let entries = entries.into_iter().map(|packed| seat.packer.unpack(packed));
        let entries: Vec<_> = entries.collect::<Option<_>>()?;
        seat.entries = kept + entries.len();
        for entry in &entries {
            if let Event::Turn(turn) = entry.event {
                seat.turn = Some(turn).filter(|it| it.round <= seat.setup.round_limit.after(1))?;
            }
        }
        let news = News { kept, entries, standing };
        self.heard.push_back(match seat.opening.take() {
            Some(mut feed) => {
                feed.take_in(news);
                Heard::Seated(feed.into())
            }
            None => Heard::News(news),
        });
        (self.company, self.stored) = (company, stored);
        self.unanswered.retain(|&(serial, _)| serial > stored);
        if std::mem::replace(&mut self.line, LinkState::Open) != LinkState::Open {
            self.wait = SHORTEST_WAIT;
            self.send_again();
        }
        Some(())
    }

    fn send_again(&mut self) {
        for (serial, request) in self.unanswered.clone() {
            self.send(&ToServer::Ask { serial, request });
        }
        if self.wants_rematch {
            self.send(&ToServer::Rematch);
        }
    }
}

fn garbled() -> Bye {
    Bye::for_good("The server has sent something that this Ironwake cannot read.")
}
