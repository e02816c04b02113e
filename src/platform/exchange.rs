//! What passes between the game and the world outside, on any platform.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use ironwake_content::{Home, Problem};
use ironwake_remote::ServerAddress;

/// Something that the player has brought to the game.
#[derive(Message)]
pub(crate) enum Incoming {
    /// Or a bare code.
    Link(String),
    /// Dropped or picked together, each with its name.
    Files(Vec<(PathBuf, Vec<u8>)>),
}

/// How files come and go where the player has no folder to open.
#[derive(Clone, Copy)]
pub(crate) struct Transfers {
    pub(crate) download: fn(&Home, &Path) -> Result<(), Problem>,
    pub(crate) download_all: fn(&Home) -> Result<(), Problem>,
    /// The files that are picked come as [`Incoming`].
    pub(crate) pick: fn(),
}

/// Makes this computer a server for the local network, or says why it cannot be.
pub(crate) type StartServer = fn(&Home) -> Result<Hosted, String>;

pub(crate) struct Hosted {
    pub(crate) own: ServerAddress,
    /// Where others reach it.
    pub(crate) public: ServerAddress,
}
