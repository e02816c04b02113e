//! A running server, on threads of its own.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::{Path, PathBuf, absolute},
    sync::Arc,
    thread::JoinHandle,
    time::Duration,
};

use ironwake_remote::protocol::Bye;
use tokio::{net::TcpListener, runtime::Runtime, signal, task::spawn_blocking, time::sleep};

use crate::{
    config::Config,
    listening::listen,
    lobby::Lobby,
    room::QUIET,
    store::{Database, StoreError},
};

const TIDY_EVERY: Duration = Duration::from_mins(10);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("cannot use {0}: {1}")]
    File(PathBuf, String),
    #[error("cannot start the server: {0}")]
    Threads(#[from] io::Error),
}

/// Dropping it is as a kill: every order is stored, but not every battle saved.
pub struct Server {
    address: SocketAddr,
    running: Option<Running>,
}

struct Running {
    runtime: Runtime,
    lobby: Arc<Lobby>,
    database: JoinHandle<()>,
}

impl Server {
    pub fn start(config: Config) -> Result<Self, StartError> {
        // The usual limit is 1,024 files or fewer. If it cannot be raised, fewer connect.
        _ = rlimit::increase_nofile_limit(2 * config.limits.connections as u64 + 100);
        let (runtime, path) = (Runtime::new()?, config.database.clone());
        let listener = runtime.block_on(TcpListener::bind(config.listen));
        let listener = listener.map_err(|error| StartError::Listen(config.listen, error))?;
        if let Some(web) = &config.web {
            check_web_folder(web, &path).map_err(|cause| StartError::File(web.clone(), cause))?;
        }
        let unusable = |error: &dyn ToString| StartError::File(path.clone(), error.to_string());
        let (store, database) = Database::open(&path).map_err(|error| unusable(&error))?;
        let (address, lobby) = (listener.local_addr()?, Lobby::new(config, store));
        lobby.tidy().map_err(|error| unusable(&error))?;
        runtime.spawn(repeat(TIDY_EVERY, Arc::clone(&lobby), Lobby::tidy));
        runtime.spawn(repeat(QUIET, Arc::clone(&lobby), Lobby::save_quiet_rooms));
        runtime.spawn(listen(listener, Arc::clone(&lobby)));
        Ok(Self { address, running: Some(Running { runtime, lobby, database }) })
    }

    /// Returns on Ctrl+C or SIGTERM.
    pub fn wait_for_a_signal(&self) -> io::Result<()> {
        self.running.as_ref().map_or(Ok(()), |it| it.runtime.block_on(stop_signal()))
    }

    /// Saves every open battle, so that no order is left for another release's rules to play.
    pub fn stop(mut self) {
        let rooms = self.running.as_ref().map(|it| it.lobby.open_rooms()).unwrap_or_default();
        // The conversion logs it, and the orders are stored in any case.
        self.halt(|lobby| _ = lobby.save_rooms(&rooms, |_| true).map_err(Bye::from));
    }

    /// `last_chore` runs once no connection is left.
    fn halt(&mut self, last_chore: impl FnOnce(&Lobby)) {
        if let Some(Running { runtime, lobby, database }) = self.running.take() {
            drop(runtime);
            last_chore(&lobby);
            drop(lobby);
            _ = database.join();
        }
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where others reach it. If it listens everywhere, that is on the local network.
    pub fn public_address(&self) -> SocketAddr {
        if !self.address.ip().is_unspecified() {
            return self.address;
        }
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let own = interfaces.filter_map(|interface| match interface.ip() {
            IpAddr::V4(it) if !it.is_loopback() && !it.is_link_local() => Some(it),
            _ => None,
        });
        // Containers and VPNs take the other private ranges more often than a home's router does.
        let best = own.min_by_key(|it| (!it.is_private(), it.octets()[0] != 192, it.octets()[0]));
        (best.unwrap_or(Ipv4Addr::LOCALHOST), self.address.port()).into()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.halt(|_| {});
    }
}

#[cfg(unix)]
async fn stop_signal() -> io::Result<()> {
    let mut terminate = signal::unix::signal(signal::unix::SignalKind::terminate())?;
    tokio::select! {
        _ = terminate.recv() => Ok(()),
        interrupt = signal::ctrl_c() => interrupt,
    }
}

#[cfg(not(unix))]
async fn stop_signal() -> io::Result<()> {
    signal::ctrl_c().await
}

fn check_web_folder(web: &Path, database: &Path) -> Result<(), String> {
    if !web.join("index.html").is_file() {
        return Err("it has no index.html; scripts/web builds the browser game".into());
    }
    let real = |path: &Path| absolute(path).ok()?.ancestors().find_map(|it| it.canonicalize().ok());
    match real(web).zip(real(database)) {
        Some((web, database)) if !database.starts_with(&web) => Ok(()),
        _ => Err("the database is inside it, and would be served to anyone".into()),
    }
}

async fn repeat(period: Duration, lobby: Arc<Lobby>, chore: fn(&Lobby) -> Result<(), StoreError>) {
    loop {
        sleep(period).await;
        let lobby = Arc::clone(&lobby);
        // The conversion logs it.
        _ = spawn_blocking(move || chore(&lobby).map_err(Bye::from)).await;
    }
}
