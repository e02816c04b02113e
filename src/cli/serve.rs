//! `ironwake serve`

use std::{
    io::Write,
    net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
};

use ironwake_remote::ServerAddress;
use ironwake_server::{Config, DEFAULT_PORT, Server};

use super::{
    input,
    output::{CliError, CliResult, Output, tell},
};

/// Referee remote battles, and serve the browser game
#[derive(clap::Args)]
#[command(after_help = "Example, for the local network: ironwake serve --listen 0.0.0.0:7474")]
pub(super) struct Serve {
    /// An address, a port or both. Port 0 picks a free one [default: 127.0.0.1:7474]
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    listen: Option<SocketAddr>,
    /// The browser game, as scripts/web builds it [default: web beside the program, or dist/web]
    #[arg(long, value_name = "FOLDER")]
    web: Option<PathBuf>,
    /// Take a client's address from X-Forwarded-For. Only the proxy must be able to connect
    #[arg(long)]
    behind_proxy: bool,
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let port = text.parse::<u16>().ok().map(|port| (Ipv4Addr::LOCALHOST, port).into());
    let host = text.parse::<IpAddr>().ok().map(|host| (host, DEFAULT_PORT).into());
    let both = || text.to_socket_addrs().ok()?.next();
    port.or(host).or_else(both).ok_or_else(|| "it should be like 0.0.0.0:7474".into())
}

impl Serve {
    pub(super) fn run(self, out: &mut Output) -> CliResult {
        let usual = Config::new(input::home());
        let config = Config {
            listen: self.listen.unwrap_or(usual.listen),
            web: self.web.or_else(Config::usual_web_folder),
            is_behind_proxy: self.behind_proxy,
            ..usual
        };
        let server = Server::start(config.clone());
        let server = server.map_err(|error| CliError::BadArgument(error.to_string()))?;
        writeln!(out, "{}", ServerAddress::from(server.public_address()))?;
        out.flush()?;
        tell(&format!("Battles are kept in {}", config.database.display()));
        tell(&config.web.map_or(
            "There is no browser game to serve, so only desktops can play. See --web.".into(),
            |folder| format!("The browser game is served from {}", folder.display()),
        ));
        if server.address().ip().is_loopback() && !self.behind_proxy {
            tell("Only this computer can connect. For a local network, add --listen 0.0.0.0");
        }
        server.wait_for_a_signal()?;
        server.stop();
        Ok(())
    }
}
