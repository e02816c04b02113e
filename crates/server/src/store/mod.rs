//! The database. One thread has it, and commits all that is waiting with one write to the disk.

mod error;
mod tables;

use std::{
    fs,
    path::Path,
    sync::mpsc::{Receiver, Sender, channel},
    thread::{self, JoinHandle},
    time::Duration,
};

pub(crate) use error::StoreError;
use rusqlite::{Connection, Transaction};
pub(crate) use tables::{BattleId, BattleState, FoundSeat, StoredBattle, Tables};

const VERSION: u32 = 1;
/// "IrWk", which tells the file from another program's.
const APPLICATION_ID: u32 = 0x4972_576b;

/// Does its work, and gives what to call with the outcome of the commit.
type DatabaseJob = Box<dyn FnOnce(&mut Transaction) -> Reply + Send>;
type Reply = Box<dyn FnOnce(Result<(), StoreError>)>;

pub(crate) struct Database {
    jobs: Sender<DatabaseJob>,
}

impl Database {
    /// The thread ends, and lets go of the file, once the store is dropped.
    pub(crate) fn open(path: &Path) -> Result<(Self, JoinHandle<()>), StoreError> {
        let (connection, (jobs, waiting)) = (connect(path)?, channel());
        let thread = thread::Builder::new().name("database".into());
        Ok((Self { jobs }, thread.spawn(move || commit_batches(connection, &waiting))?))
    }

    /// Blocks until all of the work is on disk, or none of it is.
    pub(crate) fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(Tables) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (reply, answer) = channel();
        _ = self.jobs.send(Box::new(move |batch| {
            let outcome = all_or_none(batch, work);
            Box::new(move |committed| _ = reply.send(committed.and(outcome)))
        }));
        answer.recv().unwrap_or_else(|_| Err(StoreError("no transaction could begin".into())))
    }
}

fn all_or_none<T>(
    batch: &mut Transaction,
    work: impl FnOnce(Tables) -> Result<T, StoreError>,
) -> Result<T, StoreError> {
    // A full disk rolls back the whole batch, and what came after would then commit by itself.
    if batch.is_autocommit() {
        return Err(StoreError("an earlier write failed".into()));
    }
    let savepoint = batch.savepoint()?;
    let outcome = work(Tables(&savepoint))?;
    savepoint.commit()?;
    Ok(outcome)
}

fn commit_batches(mut connection: Connection, waiting: &Receiver<DatabaseJob>) {
    while let Ok(first) = waiting.recv() {
        let jobs: Vec<_> = [first].into_iter().chain(waiting.try_iter()).collect();
        let Ok(mut batch) = connection.transaction() else { continue };
        let replies: Vec<_> = jobs.into_iter().map(|job| job(&mut batch)).collect();
        let committed = batch.commit().map_err(StoreError::from);
        replies.into_iter().for_each(|reply| reply(committed.clone()));
    }
}

fn connect(path: &Path) -> Result<Connection, StoreError> {
    let mut folder = fs::DirBuilder::new();
    // It has the seeds of battles in progress.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
    path.parent().map_or(Ok(()), |parent| folder.recursive(true).create(parent))?;

    let mut connection = Connection::open(path)?;
    connection.busy_timeout(Duration::ZERO)?;
    connection.pragma_update(None, "locking_mode", "exclusive")?;
    let number = |query| connection.query_row(query, [], |row| row.get::<_, i64>(0));
    let is_new = number("SELECT count(*) FROM sqlite_schema")? == 0;
    let version = number("PRAGMA user_version")?;
    if !is_new && number("PRAGMA application_id")? != i64::from(APPLICATION_ID) {
        return Err(StoreError("it is not an Ironwake database".into()));
    }
    if version > i64::from(VERSION) {
        return Err(StoreError(format!(
            "it is version {version}, from a newer Ironwake; this one reads up to {VERSION}"
        )));
    }
    for (name, value) in [("journal_mode", "wal"), ("synchronous", "full"), ("foreign_keys", "on")]
    {
        connection.pragma_update(None, name, value)?;
    }
    // The write takes the lock, which is then kept.
    let transaction = connection.transaction()?;
    if is_new {
        transaction.execute_batch(include_str!("schema.sql"))?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", VERSION)?;
    transaction.commit()?;
    Ok(connection)
}
