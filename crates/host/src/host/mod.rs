//! The owner of a battle in progress. It takes each seat's requests, and tells it what it may know.

mod apart;

use std::fmt;

use ironwake_rules::{Entry, Order, Phase, Player, Refusal, ShipId, Side, Turn, Viewer};

pub use self::apart::RemoteState;
use crate::{
    auto_orders::AutoOrders,
    delegation::Delegation,
    feed::{Feed, News, Request, SeatStatus},
    game::{Bookmark, Game},
    thinking::{Decided, Thinking},
    undo::{self, UndoStep},
};

pub struct Host {
    game: Game,
    auto: AutoOrders,
    undo: Vec<UndoStep>,
    /// How many entries were left after each undo.
    rewinds: Vec<usize>,
    revision: u64,
    /// The players are at different screens. `apart.rs` has what that changes.
    is_apart: bool,
    /// The `Commit` or `Concede` of a side that has aimed early, until its turn comes.
    held: Option<Order>,
}

/// The host's end of a [`Feed`]: whose it is, and how much it has been told.
pub struct Seat {
    viewer: Viewer,
    /// In the record's entries, which count the secret ones too.
    read: usize,
    rewinds: usize,
    heard: usize,
    standing: SeatStatus,
}

/// Why a request was not met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    Refused(Refusal),
    NothingToUndo,
    /// Between players who are apart.
    Final,
}

impl Host {
    pub fn new(game: Game) -> Self {
        let auto = AutoOrders::new(&game);
        let (undo, rewinds, revision, is_apart, held) = Default::default();
        Self { game, auto, undo, rewinds, revision, is_apart, held }
    }

    /// The whole truth, for storing. A seat gets [`Self::open_game`].
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game, once it has no secret that a player could use.
    pub fn open_game(&self) -> Option<&Game> {
        Some(&self.game).filter(|_| self.turn().verdict.is_some() || self.humans().count() == 0)
    }

    /// Rises whenever the game changes, and is 0 until it first does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Which every seat may know.
    pub fn turn(&self) -> &Turn {
        self.game.battle().turn()
    }

    fn humans(&self) -> impl Iterator<Item = Side> + use<> {
        let players = self.game.record().players;
        Side::BOTH.into_iter().filter(move |&side| players[side as usize] == Player::Human)
    }

    /// The view that every human in the battle may look at together.
    pub fn shared_viewer(&self) -> Viewer {
        self.humans().map(Viewer::Side).reduce(|_, _| Viewer::Table).unwrap_or(Viewer::Referee)
    }

    fn speaks_for(&self, viewer: Viewer, side: Side) -> bool {
        let is_theirs = viewer == Viewer::Side(side) || (viewer == Viewer::Table && !self.is_apart);
        is_theirs && self.humans().any(|human| human == side)
    }

    /// While a human is playing, there is no seat that shows what the AI or the referee knows.
    pub fn join(&self, viewer: Viewer) -> Option<(Seat, Feed)> {
        let is_a_players = self.humans().any(|side| self.speaks_for(viewer, side));
        let is_a_watchers = self.is_apart && viewer == Viewer::Table;
        (is_a_players || is_a_watchers || self.open_game().is_some()).then(|| self.seat(viewer))
    }

    /// The seat of [`Self::shared_viewer`].
    pub fn join_shared(&self) -> (Seat, Feed) {
        self.seat(self.shared_viewer())
    }

    fn seat(&self, viewer: Viewer) -> (Seat, Feed) {
        let (record, rewinds) = (self.game.record(), self.rewinds.len());
        let mut seat = Seat { viewer, read: 0, rewinds, heard: 0, standing: SeatStatus::default() };
        let deployment = record.deployment.view(&record.setup, viewer);
        let mut feed = Feed { deployment, entries: Vec::new(), standing: SeatStatus::default() };
        self.news(&mut seat).into_iter().for_each(|news| feed.take_in(news));
        (seat, feed)
    }

    /// `None` if nothing has changed that this seat may know of.
    pub fn news(&self, seat: &mut Seat) -> Option<News> {
        let (all, viewer) = (&self.game.record().entries, seat.viewer);
        let hears = |entry: &&Entry| viewer.hears(entry.audience);
        let from = self.rewinds[seat.rewinds..].iter().copied().fold(seat.read, usize::min);
        let kept =
            if from < seat.read { all[..from].iter().filter(hears).count() } else { seat.heard };
        let entries: Vec<_> =
            all[from..].iter().filter(hears).map(|entry| self.as_told(entry, viewer)).collect();
        let standing = self.standing(viewer);
        let is_news = kept < seat.heard || !entries.is_empty() || standing != seat.standing;
        (seat.read, seat.rewinds) = (all.len(), self.rewinds.len());
        seat.heard = kept + entries.len();
        seat.standing.clone_from(&standing);
        is_news.then_some(News { kept, entries, standing })
    }

    fn standing(&self, viewer: Viewer) -> SeatStatus {
        SeatStatus {
            awaited: self.awaited(),
            commander: self.commander(viewer),
            can_undo: self.can_undo(viewer),
            delegation: self.delegation(viewer),
        }
    }

    /// The human whom the battle waits for.
    pub fn awaited(&self) -> Option<Side> {
        let Game { battle, delegation, .. } = &self.game;
        self.turn().to_act.filter(|&side| !self.auto.are_due(battle.view(side), delegation))
    }

    /// Fire orders are secret, so they are not given at the table.
    fn commander(&self, viewer: Viewer) -> Option<Side> {
        let is_overlooked = viewer == Viewer::Table && self.turn().phase == Phase::Fire;
        self.all_awaited().find(|&side| self.speaks_for(viewer, side) && !is_overlooked)
    }

    fn can_undo(&self, viewer: Viewer) -> bool {
        let between_humans = self.shared_viewer() == Viewer::Table;
        self.undo.last().is_some_and(|step| step.is_open_to(viewer, self.turn(), between_humans))
    }

    fn delegation(&self, viewer: Viewer) -> Delegation {
        let all = &self.game.delegation;
        all.of(|id| {
            let side = self.game.record().setup.unit(id).side;
            let view = self.game.battle().view(side);
            let is_secret =
                view.ship(id).activity.hidden_since.is_some() && !viewer.knows_secrets_of(side);
            // A side with no ship in hand is never seated, and must be able to take them back.
            let is_absent = || view.fleet(side).all(|ship| all.is_delegated(ship.id));
            self.speaks_for(viewer, side) && (!is_secret || is_absent())
        })
    }

    pub fn request(&mut self, seat: &Seat, request: Request) -> Result<(), Rejection> {
        match request {
            Request::Give(orders) => {
                // Its automatic orders may never come, if a server has stopped giving them.
                let gives_up = |&side: &Side| {
                    self.is_apart
                        && orders == [Order::Concede]
                        && self.speaks_for(seat.viewer, side)
                };
                let side = self.commander(seat.viewer).or(self.turn().to_act.filter(gives_up));
                self.give(side.ok_or(Refusal::NotYourTurn)?, orders)?;
            }
            Request::Undo => {
                if self.is_apart {
                    return Err(Rejection::Final);
                }
                let is_open = self.can_undo(seat.viewer);
                self.take_back(is_open).ok_or(Rejection::NothingToUndo)?;
            }
            Request::Delegate { ships, on } => {
                let owners = ships.iter().map(|&ship| self.owner(seat, ship));
                for (side, ship) in owners.collect::<Result<Vec<_>, _>>()?.into_iter().zip(ships) {
                    self.game.delegation.set_delegated(ship, on);
                    self.auto.brief_again(side);
                    self.revision += 1;
                }
            }
            Request::Lead(ship) => {
                let view = self.game.battle.view(self.owner(seat, ship)?);
                self.game.delegation.toggle_squadron(view, ship);
                self.revision += 1;
            }
        }

        Ok(())
    }

    fn owner(&self, seat: &Seat, ship: ShipId) -> Result<Side, Refusal> {
        let unit = self.game.record().setup.units.get(ship.index()).ok_or(Refusal::NoSuchThing)?;
        self.speaks_for(seat.viewer, unit.side).then_some(unit.side).ok_or(Refusal::NotYourShip)
    }

    fn give(&mut self, side: Side, orders: Vec<Order>) -> Result<(), Refusal> {
        if orders.is_empty() {
            return Ok(());
        }
        if self.is_apart {
            return orders.into_iter().try_for_each(|order| self.submit_apart(side, order));
        }
        self.undo.push(UndoStep { side, mark: self.game.mark(), auto: self.auto.clone() });
        let outcome = orders.into_iter().try_for_each(|order| self.submit(side, order));
        self.take_back(outcome.is_err());
        outcome
    }

    fn submit(&mut self, side: Side, order: Order) -> Result<(), Refusal> {
        let before = (!self.undo.is_empty()).then(|| self.game.battle().snapshot());
        self.game.submit(side, order)?;
        self.revision += 1;
        let battle = self.game.battle();
        if before.is_some_and(|it| self.humans().any(|side| undo::tells(side, &it, battle))) {
            self.undo.clear();
        }
        Ok(())
    }

    /// Undoes the last step, if that is wanted and there is one.
    fn take_back(&mut self, is_wanted: bool) -> Option<()> {
        let UndoStep { mark, auto, .. } = self.undo.pop_if(|_| is_wanted)?;
        self.rewind(&mark);
        self.auto = auto;
        Some(())
    }

    fn rewind(&mut self, mark: &Bookmark) {
        let orders = self.game.record().orders.len();
        self.game.rewind(mark);
        if self.game.record().orders.len() < orders {
            self.rewinds.push(self.game.record().entries.len());
            self.revision += 1;
        }
    }

    /// The work to be done, if the battle waits for automatic orders.
    pub fn thinking(&self) -> Option<Thinking> {
        let is_due = self.turn().to_act.is_some() && self.awaited().is_none();
        is_due.then(|| Thinking::new(&self.game, self.revision, &self.auto))
    }

    /// Gives the orders that were worked out, unless the battle has changed in the meantime.
    pub fn accept(&mut self, decided: Decided) -> Result<(), Refusal> {
        let Decided { basis: (revision, auto), after, orders } = decided;
        if revision != self.revision || auto != self.auto {
            return Ok(());
        }
        self.auto = after;
        orders.into_iter().try_for_each(|(side, order)| self.submit(side, order))
    }

    /// Has the AI play both sides to the end.
    pub fn auto_finish(&mut self) {
        self.auto.finishing = true;
        self.undo.clear();
    }

    pub fn is_finishing(&self) -> bool {
        self.auto.finishing
    }

    /// A new game from the point where a seat had so many entries, with `side` against the AI.
    /// A battle that a human has yet to finish has none, or it could be scouted.
    pub fn branch(&self, seat: &Seat, entries: usize, side: Side) -> Option<Game> {
        let game = self.open_game()?;
        let record = game.record();
        let heard = record.entries.iter().zip(1..).filter(|(it, _)| seat.viewer.hears(it.audience));
        let read = heard.take(entries).last().map_or(0, |(_, read)| read);
        let mut game = game.branch(record.orders.partition_point(|it| it.entries_before < read));
        game.set_players(Side::BOTH.map(|it| match record.players[it as usize] {
            _ if it == side => Player::Human,
            Player::Human => Player::Captain,
            level => level,
        }));
        Some(game)
    }
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Refused(refusal) => refusal.fmt(f),
            Self::Final => f.write_str("A remote battle has no undo, but aims can be changed"),
            Self::NothingToUndo => {
                f.write_str("Undo goes back only as far as the last die, search or revealed fact")
            }
        }
    }
}
