//! One battle and whoever is at it. Nobody is told of a change until it is stored.
//!
//! All of this blocks. After an error the room is ahead of the database, and must be dropped.

mod guest;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use guest::Guest;
pub(crate) use guest::{Arrival, GuestId};
use ironwake_host::{Game, Host, Request};
use ironwake_remote::protocol::{Bout, Bye, Company, FromServer, Serial};
use ironwake_rules::{Order, Setup, Side, Viewer};

use crate::{
    config::Limits,
    store::{BattleId, BattleState, Database, StoreError, StoredBattle},
};

/// Each order is stored at once, which is cheap. The whole battle is saved after a pause this long.
pub(crate) const QUIET: Duration = Duration::from_secs(5);

pub(crate) struct Room {
    id: BattleId,
    bout: Bout,
    limits: Limits,
    host: Host,
    serials: [Serial; 2],
    /// By side.
    orders_stored: [usize; 2],
    /// When the last order was stored, unless the save has it too.
    unsaved_since: Option<Instant>,
    has_rematch: bool,
    guests: Vec<Guest>,
    replay: Option<FromServer>,
}

impl Room {
    /// Opens its save, and gives the orders that came after it again.
    pub(crate) fn open(id: BattleId, store: &Database, limits: Limits) -> Result<Self, Bye> {
        let stored = store.run(move |tables| tables.load(id))?;
        let damaged = || Bye::for_good("The server's record of this battle is damaged.");
        let (game, BattleState { serials, remote_state }) =
            played_again(&stored).ok_or_else(damaged)?;
        let StoredBattle { bout, has_rematch, .. } = stored;
        let unsaved_since = (!stored.orders.is_empty()).then(Instant::now);
        let orders = &game.record().orders;
        let orders_stored =
            Side::BOTH.map(|side| orders.iter().filter(|it| it.side == side).count());
        let (host, guests) = (Host::apart(game, remote_state), Vec::new());
        let mut room = Self {
            id,
            bout,
            limits,
            host,
            serials,
            orders_stored,
            unsaved_since,
            has_rematch,
            guests,
            replay: None,
        };
        // Before any order can be stored behind one that was refused.
        room.save(store)?;
        // A new battle may open with a phase in which a side has nothing to decide.
        if room.give_automatic_orders() {
            room.store(store)?;
        }
        Ok(room)
    }

    pub(crate) fn enter(&mut self, arrival: Arrival) -> Result<(), Bye> {
        let mut alike =
            (0..self.guests.len()).filter(|&it| self.guests[it].viewer == arrival.viewer);
        if arrival.viewer == Viewer::Table {
            if alike.count() >= self.limits.watchers {
                return Err(Bye::for_now("This battle has as many watchers as it can take."));
            }
        } else if let Some(oldest) = alike.nth_back(self.limits.windows_a_seat.saturating_sub(1)) {
            // Most likely it is a connection that has died unnoticed.
            let bye = Bye::for_good("This seat has been opened in too many other windows.");
            self.guests.remove(oldest).send(&FromServer::Bye(bye));
        }
        self.guests.extend(Guest::welcome(arrival, &self.host, self.bout));
        self.update_guests();
        Ok(())
    }

    pub(crate) fn leave(&mut self, id: GuestId, store: &Database) -> Result<(), StoreError> {
        self.guests.retain(|guest| guest.id != id);
        self.update_guests();
        if self.guests.is_empty() { self.save(store) } else { Ok(()) }
    }

    pub(crate) fn is_quiet(&self) -> bool {
        self.unsaved_since.is_some_and(|it| it.elapsed() >= QUIET)
    }

    pub(crate) fn save(&mut self, store: &Database) -> Result<(), StoreError> {
        if self.unsaved_since.is_some() {
            let (id, save) = (self.id, self.host.game().to_bytes());
            store.run(move |tables| tables.save(id, &save))?;
            self.unsaved_since = None;
        }
        Ok(())
    }

    pub(crate) fn ask(
        &mut self,
        id: GuestId,
        serial: Serial,
        request: Request,
        store: &Database,
    ) -> Result<(), Bye> {
        let Some(guest) = self.guests.iter().find(|guest| guest.id == id) else { return Ok(()) };
        let Some(side) = guest.side() else {
            self.refuse(id, "A watcher gives no orders.".into());
            return Ok(());
        };
        if serial <= self.serials[side as usize] {
            return Ok(());
        }
        self.serials[side as usize] = serial;
        let outcome = match self.is_too_much(side, &request) {
            true => Err("This battle is over the server's limit of orders or events.".into()),
            false => self.host.request(&guest.seat, request).map_err(|why| why.to_string()),
        };
        self.give_automatic_orders();
        self.store(store)?;
        outcome.unwrap_or_else(|why| self.refuse(id, why));
        self.update_guests();
        Ok(())
    }

    /// A battle can always be given up.
    fn is_too_much(&self, side: Side, request: &Request) -> bool {
        let orders = if let Request::Give(orders) = request { &orders[..] } else { &[] };
        let is_over = self.orders_stored[side as usize] + orders.len() > self.limits.orders_a_side;
        (is_over || self.is_full()) && orders != [Order::Concede]
    }

    fn is_full(&self) -> bool {
        self.host.game().record().entries.len() > self.limits.events_a_battle
    }

    /// Returns whether there were any.
    fn give_automatic_orders(&mut self) -> bool {
        std::iter::from_fn(|| (!self.is_full() && self.host.decide_now() == Ok(true)).then_some(()))
            .count()
            > 0
    }

    fn store(&mut self, store: &Database) -> Result<(), StoreError> {
        let new = &self.host.game().record().orders[self.orders_stored.iter().sum()..];
        let orders: Vec<_> = new.iter().map(|it| (it.side, it.order.clone())).collect();
        orders.iter().for_each(|&(side, _)| self.orders_stored[side as usize] += 1);
        if !orders.is_empty() {
            self.unsaved_since = Some(Instant::now());
        }
        let (id, state) = (
            self.id,
            BattleState { serials: self.serials, remote_state: self.host.remote_state() },
        );
        store.run(move |tables| tables.append(id, &orders, &state))
    }

    /// `begin` stores the next bout, or says why not. It is called only for the first to ask.
    pub(crate) fn rematch(
        &mut self,
        id: GuestId,
        begin: impl FnOnce(BattleId, Arc<Setup>) -> Result<(), Bye>,
    ) {
        let is_a_player = self.guests.iter().any(|guest| guest.id == id && guest.side().is_some());
        let outcome = match is_a_player && self.host.open_game().is_some() {
            _ if self.has_rematch => return,
            true => begin(self.id, Arc::clone(&self.host.game().record().setup))
                .map_err(|bye| bye.reason),
            false => Err("Only a player can ask for a rematch, once the battle is over.".into()),
        };
        self.has_rematch = outcome.is_ok();
        outcome.unwrap_or_else(|why| self.refuse(id, why));
        self.update_guests();
    }

    fn refuse(&mut self, id: GuestId, why: String) {
        if let Some(guest) = self.guests.iter_mut().find(|guest| guest.id == id) {
            guest.send(&FromServer::Refused(why));
        }
    }

    fn update_guests(&mut self) {
        let company = Company {
            is_here: Side::BOTH.map(|side| self.guests.iter().any(|it| it.side() == Some(side))),
            is_awaited: Side::BOTH.map(|side| self.host.all_awaited().any(|it| it == side)),
            has_rematch: self.has_rematch,
        };
        for guest in &mut self.guests {
            let stored = guest.side().map_or(Serial::default(), |side| self.serials[side as usize]);
            guest.update(&self.host, company, stored);
            if let Some(game) = self.host.open_game().filter(|_| !guest.has_replay) {
                let file = || FromServer::Replay(String::from_utf8_lossy(&game.to_bytes()).into());
                guest.send(self.replay.get_or_insert_with(file));
                guest.has_replay = true;
            }
        }
    }
}

/// Under newer rules, the few orders since the save count up to the first that is now refused.
fn played_again(stored: &StoredBattle) -> Option<(Game, BattleState)> {
    let mut game = Game::from_bytes(&stored.save).ok()?;
    let read = |row: &String| serde_json::from_str::<Vec<(Side, Order)>>(row).ok();
    let rows: Vec<_> = stored.orders.iter().map(read).collect::<Option<_>>()?;
    let mut state: BattleState = serde_json::from_str(&stored.state).ok()?;
    if rows.into_iter().flatten().any(|(side, order)| game.submit(side, order).is_err()) {
        state.remote_state = Default::default();
    }
    Some((game, state))
}
