//! A server inside the desktop game, for the local network. It runs until the game quits.

use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::{Mutex, PoisonError},
};

use ironwake_content::Home;
use ironwake_server::{Config, Server};

use super::exchange::Hosted;

static SERVER: Mutex<Option<Server>> = Mutex::new(None);

/// Starts it, unless it is running. Its port is always the same, so that its links last.
pub(super) fn host(home: &Home) -> Result<Hosted, String> {
    let mut running = SERVER.lock().unwrap_or_else(PoisonError::into_inner);
    let start = || {
        let mut config = Config { web: Config::usual_web_folder(), ..Config::new(home) };
        config.listen.set_ip(Ipv4Addr::UNSPECIFIED.into());
        Server::start(config).map_err(|error| format!("This computer cannot host: {error}."))
    };
    let server = running.take().map_or_else(start, Ok)?;
    let own = SocketAddr::from((Ipv4Addr::LOCALHOST, server.address().port()));
    Ok(Hosted { own: own.into(), public: running.insert(server).public_address().into() })
}

pub(super) fn stop() {
    SERVER.lock().unwrap_or_else(PoisonError::into_inner).take().into_iter().for_each(Server::stop);
}
