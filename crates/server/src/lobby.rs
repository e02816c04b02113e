//! What every connection shares: beginning battles, and finding their rooms.
//!
//! A battle's work runs on a thread of its own for as long as it takes, so none waits for another.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

use ironwake_host::Game;
use ironwake_remote::{
    Secret,
    protocol::{Bout, Bye},
};
use ironwake_rules::{Player, Setup, Side, Viewer};
use ring::rand::{SecureRandom, SystemRandom};
use tokio::task::spawn_blocking;

use crate::{
    config::Config,
    gate::{Address, Gate},
    room::Room,
    scenario::read_scenario,
    store::{BattleId, Database, FoundSeat, StoreError, Tables},
};

/// Empty until it is first used, and after an error.
type RoomCell = tokio::sync::Mutex<Option<Room>>;

pub(crate) struct Lobby {
    pub(crate) config: Config,
    pub(crate) gate: Arc<Gate>,
    pub(crate) store: Database,
    /// A room is in memory only while someone has its door.
    rooms: Mutex<HashMap<BattleId, Weak<RoomCell>>>,
}

pub(crate) struct Door {
    lobby: Arc<Lobby>,
    battle: BattleId,
    slot: Arc<RoomCell>,
}

impl Lobby {
    pub(crate) fn new(config: Config, store: Database) -> Arc<Self> {
        Arc::new(Self { gate: Gate::new(config.limits), config, store, rooms: Mutex::default() })
    }

    pub(crate) async fn invite(
        self: Arc<Self>,
        from: Address,
        scenario: String,
    ) -> Result<[Secret; 3], Bye> {
        blocking(move || {
            // Before the reading, which is work too.
            let seed = self.seed_for(from)?;
            let save = first_save(
                read_scenario(&scenario, self.config.limits).map_err(Bye::for_good)?.into(),
                seed,
            );
            let [blue, orange, table] = [Secret(random()?), Secret(random()?), Secret(random()?)];
            let [first, second] = Side::BOTH.map(Viewer::Side);
            let seats = [(blue, first), (orange, second), (table, Viewer::Table)];
            self.begin(move |tables| tables.begin_series(seats, &save))?;
            Ok([blue, orange, table])
        })
        .await
    }

    pub(crate) fn begin_rematch(
        &self,
        from: Address,
        of: BattleId,
        setup: Arc<Setup>,
    ) -> Result<(), Bye> {
        let save = first_save(setup, self.seed_for(from)?);
        self.begin(move |tables| tables.begin_rematch(of, &save))
    }

    fn seed_for(&self, from: Address) -> Result<u64, Bye> {
        if !self.gate.may_begin_a_battle(from) {
            return Err(Bye::for_good(format!(
                "The server allows an address {} new battles an hour. Try again later.",
                self.config.limits.new_battles_an_hour
            )));
        }
        self.config.seed.map_or_else(|| random().map(u64::from_le_bytes), Ok)
    }

    fn begin(
        &self,
        insert: impl FnOnce(Tables) -> Result<(), StoreError> + Send + 'static,
    ) -> Result<(), Bye> {
        let most = self.config.limits.battles;
        let begun = self.store.run(move |tables| {
            (tables.battle_count()? < most).then(|| insert(tables)).transpose()
        })?;
        begun.ok_or_else(|| Bye::for_good(format!("The server is full: it keeps {most} battles.")))
    }

    /// A wrong secret and one that has expired get the same answer.
    pub(crate) async fn find(
        self: Arc<Self>,
        from: Address,
        secret: Secret,
        bout: Option<Bout>,
    ) -> Result<(Door, Viewer), Bye> {
        if !self.gate.may_join(from) {
            return Err(Bye::for_now("This address has joined too often in the last minute."));
        }
        blocking(move || {
            let Some(FoundSeat { battle, viewer }) =
                self.store.run(move |it| it.find(secret, bout))?
            else {
                return Err(Bye::for_good(
                    "The server has no battle for this link. It may be mistyped, or have expired.",
                ));
            };
            Ok((Door { slot: self.slot(battle), battle, lobby: self }, viewer))
        })
        .await
    }

    fn slot(&self, battle: BattleId) -> Arc<RoomCell> {
        let mut rooms = self.rooms();
        let known = rooms.entry(battle).or_default();
        let slot = known.upgrade().unwrap_or_default();
        *known = Arc::downgrade(&slot);
        slot
    }

    /// Saves each battle whose players have paused. It blocks.
    pub(crate) fn save_quiet_rooms(&self) -> Result<(), StoreError> {
        self.save_rooms(&self.open_rooms(), Room::is_quiet)
    }

    /// They stay in memory for as long as they are held.
    pub(crate) fn open_rooms(&self) -> Vec<Arc<RoomCell>> {
        self.rooms().values().filter_map(Weak::upgrade).collect()
    }

    /// It passes over any that is at work. It blocks.
    pub(crate) fn save_rooms(
        &self,
        rooms: &[Arc<RoomCell>],
        is_due: fn(&Room) -> bool,
    ) -> Result<(), StoreError> {
        let idle = rooms.iter().filter_map(|slot| slot.try_lock().ok());
        let saved = idle.map(|mut slot| match slot.as_mut().filter(|room| is_due(room)) {
            Some(room) => room.save(&self.store),
            None => Ok(()),
        });
        // One that fails does not keep the rest unsaved.
        saved.reduce(Result::and).unwrap_or(Ok(()))
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<BattleId, Weak<RoomCell>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Lets go of what nobody has used for long. It blocks.
    pub(crate) fn tidy(&self) -> Result<(), StoreError> {
        self.gate.tidy();
        self.rooms().retain(|_, it| it.strong_count() > 0);
        let idle = self.config.limits.idle;
        self.store.run(move |tables| tables.expire(idle))
    }
}

impl Door {
    /// An error or a panic drops the room, which closes its connections. They rejoin, and it is
    /// opened again as the database has it.
    pub(crate) async fn within<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Room, &Lobby) -> Result<T, Bye> + Send + 'static,
    ) -> Result<T, Bye> {
        let (lobby, battle) = (Arc::clone(&self.lobby), self.battle);
        let mut slot = Arc::clone(&self.slot).lock_owned().await;
        blocking(move || {
            let open = || Room::open(battle, &lobby.store, lobby.config.limits);
            let mut room = slot.take().map_or_else(open, Ok)?;
            let outcome = work(&mut room, &lobby)?;
            *slot = Some(room);
            Ok(outcome)
        })
        .await
    }
}

fn first_save(setup: Arc<Setup>, seed: u64) -> Vec<u8> {
    Game::new(setup, seed, [Player::Human; 2]).to_bytes()
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Bye> + Send + 'static,
) -> Result<T, Bye> {
    spawn_blocking(work).await.unwrap_or_else(|error| match error.is_panic() {
        true => Err(Bye::for_good("The server has met a fault. Open the battle again.")),
        false => Err(Bye::for_now("The server is stopping.")),
    })
}

fn random<const N: usize>() -> Result<[u8; N], Bye> {
    let mut bytes = [0; N];
    let filled = SystemRandom::new().fill(&mut bytes);
    filled.map(|()| bytes).map_err(|_| Bye::for_now("The server has no source of randomness."))
}

#[cfg(test)]
mod tests {
    use std::{net::IpAddr, sync::mpsc::channel};

    use ironwake_content::{Home, Library, scenario_text};

    use super::*;

    #[tokio::test]
    async fn a_battle_that_hangs_or_panics_holds_up_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let config = Config::new(&Home::at(folder.path()));
        let (store, _) = Database::open(&config.database).unwrap();
        let (lobby, from) = (Lobby::new(config, store), IpAddr::from([127, 0, 0, 1]).into());
        let door = async || {
            let duel = scenario_text(&Library::builtin().scenario("duel").unwrap().setup);
            let [secret, ..] = lobby.clone().invite(from, duel).await.unwrap();
            lobby.clone().find(from, secret, None).await.unwrap().0
        };
        let (stuck, (release, wait)) = (door().await, channel());
        let hang = stuck.within(move |_, _| Ok(wait.recv()));
        let other = async {
            let door = door().await;
            assert!(door.within::<()>(|_, _| panic!("planted")).await.is_err());
            door.within(move |_, _| Ok(release.send(()))).await
        };
        assert_eq!(tokio::join!(hang, other), (Ok(Ok(())), Ok(Ok(()))));
    }
}
