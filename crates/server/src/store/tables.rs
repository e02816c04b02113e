//! Every query. `schema.sql` has the tables. What is not a number is kept as JSON.

use std::time::Duration;

use ironwake_host::RemoteState;
use ironwake_remote::{
    Secret,
    protocol::{Bout, Serial, text_of},
};
use ironwake_rules::{Order, Side, Viewer};
use ring::digest::{Digest, SHA256, digest};
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use super::error::StoreError;

type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BattleId(i64);

/// Where a secret leads.
#[derive(Clone, Copy)]
pub(crate) struct FoundSeat {
    pub(crate) battle: BattleId,
    pub(crate) viewer: Viewer,
}

/// All that changes in a battle, but for its orders.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct BattleState {
    /// Each side's last request.
    pub(crate) serials: [Serial; 2],
    pub(crate) remote_state: RemoteState,
}

/// It is left for the caller to read, since every battle waits on the database's thread.
pub(crate) struct StoredBattle {
    pub(crate) bout: Bout,
    pub(crate) state: String,
    pub(crate) save: Vec<u8>,
    /// Since the save. Each is a list of sides and their orders.
    pub(crate) orders: Vec<String>,
    pub(crate) has_rematch: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Tables<'a>(pub(super) &'a Connection);

fn hash(secret: Secret) -> Digest {
    digest(&SHA256, &secret.0)
}

impl Tables<'_> {
    pub(crate) fn battle_count(self) -> Result<u32> {
        Ok(self.0.query_row("SELECT count(*) FROM battles", [], |row| row.get(0))?)
    }

    pub(crate) fn begin_series(self, seats: [(Secret, Viewer); 3], save: &[u8]) -> Result<()> {
        self.0.execute("INSERT INTO series DEFAULT VALUES", [])?;
        let series = self.0.last_insert_rowid();
        for (secret, viewer) in seats {
            let hash = hash(secret);
            let row = params![hash.as_ref(), series, text_of(&viewer)];
            self.0.execute("INSERT INTO seats VALUES (?, ?, ?)", row)?;
        }
        self.begin_battle(series, Bout::default(), save)
    }

    pub(crate) fn begin_rematch(self, of: BattleId, save: &[u8]) -> Result<()> {
        let query = "SELECT series, bout FROM battles WHERE id = ?";
        let (series, bout) = self.0.query_row(query, [of.0], |row| row.try_into())?;
        self.begin_battle(series, Bout(bout).next(), save)
    }

    fn begin_battle(self, series: i64, bout: Bout, save: &[u8]) -> Result<()> {
        let row = params![series, bout.0, text_of(&BattleState::default())];
        self.0.execute("INSERT INTO battles VALUES (NULL, ?, ?, ?, unixepoch())", row)?;
        self.save(BattleId(self.0.last_insert_rowid()), save)
    }

    /// The save takes the place of the orders that led to it.
    pub(crate) fn save(self, BattleId(id): BattleId, save: &[u8]) -> Result<()> {
        self.0.execute("REPLACE INTO saves VALUES (?, ?)", params![id, save])?;
        self.0.execute("DELETE FROM orders WHERE battle = ?", [id])?;
        Ok(())
    }

    /// With no bout it finds the latest. It counts as a use of the battle.
    pub(crate) fn find(self, secret: Secret, bout: Option<Bout>) -> Result<Option<FoundSeat>> {
        let query = "SELECT battles.id, viewer FROM seats JOIN battles USING (series)
            WHERE hash = ?1 AND (?2 IS NULL OR bout = ?2) ORDER BY bout DESC";
        let hash = hash(secret);
        let key = params![hash.as_ref(), bout.map(|it| it.0)];
        let found = self.0.query_row(query, key, |row| <(i64, String)>::try_from(row));
        let Some((id, viewer)) = found.optional()? else { return Ok(None) };
        self.0.execute("UPDATE battles SET touched = unixepoch() WHERE id = ?", [id])?;
        Ok(Some(FoundSeat { battle: BattleId(id), viewer: serde_json::from_str(&viewer)? }))
    }

    pub(crate) fn load(self, BattleId(id): BattleId) -> Result<StoredBattle> {
        let mut orders =
            self.0.prepare("SELECT given FROM orders WHERE battle = ? ORDER BY rowid")?;
        let orders = orders.query_map([id], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
        let query = "SELECT bout, state, file,
                EXISTS (SELECT 1 FROM battles WHERE series = this.series AND bout = this.bout + 1)
            FROM battles this JOIN saves ON battle = this.id WHERE this.id = ?";
        let (bout, state, save, has_rematch) =
            self.0.query_row(query, [id], |row| row.try_into())?;
        Ok(StoredBattle { bout: Bout(bout), state, save, orders, has_rematch })
    }

    pub(crate) fn append(
        self,
        BattleId(id): BattleId,
        orders: &[(Side, Order)],
        state: &BattleState,
    ) -> Result<()> {
        if !orders.is_empty() {
            self.0.execute("INSERT INTO orders VALUES (?, ?)", params![id, text_of(&orders)])?;
        }
        let change = "UPDATE battles SET state = ?, touched = unixepoch() WHERE id = ?";
        match self.0.execute(change, params![text_of(state), id])? {
            0 => Err(StoreError("the battle has expired".into())),
            _ => Ok(()),
        }
    }

    pub(crate) fn expire(self, idle: Duration) -> Result<()> {
        let seconds = i64::try_from(idle.as_secs()).unwrap_or(i64::MAX);
        self.0.execute("DELETE FROM battles WHERE unixepoch() - touched >= ?", [seconds])?;
        self.0.execute("DELETE FROM series WHERE id NOT IN (SELECT series FROM battles)", [])?;
        Ok(())
    }
}
