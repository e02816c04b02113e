//! The desktop's side of all that `browser` does otherwise.

use std::time::SystemTime;

use bevy::prelude::*;
use bevy_egui::egui::Context;
use ironwake_content::save_envelope::MAX_MEBIBYTES;
pub(crate) use ironwake_remote::native::dial;

pub(crate) use super::display::open;
use super::{
    exchange::{Incoming, StartServer, Transfers},
    hosting,
    library::{FileProblem, UserFolder},
    watch,
};
use crate::state::BeforeExit;

pub(crate) const CAN_QUIT: bool = true;
pub(crate) const TRANSFERS: Option<Transfers> = None;
pub(crate) const HOST: Option<StartServer> = Some(hosting::host);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(watch::plugin)
        .add_systems(PreUpdate, take_dropped_files)
        .add_systems(Last, hosting::stop.in_set(BeforeExit));
}

pub(crate) fn now() -> SystemTime {
    SystemTime::now()
}

/// Where this very game is on the web.
pub(crate) fn own_address() -> Option<String> {
    None
}

/// Returns whether the player has yet to be told that it is on the clipboard.
pub(crate) fn give_link(ctx: &Context, link: String, _about: &str) -> bool {
    ctx.copy_text(link);
    true
}

/// A window has only its own title.
pub(crate) fn set_tab_title(_: &str) {}

/// The link to open again if the page is reloaded.
pub(crate) fn hold_seat(_: Option<String>) {}

fn take_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut incoming: MessageWriter<Incoming>,
    mut problems: MessageWriter<FileProblem>,
    home: Res<UserFolder>,
) {
    let mut files = Vec::new();
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop else { continue };
        match home.read_bytes(path, MAX_MEBIBYTES) {
            Ok(bytes) => files.push((path.file_name().unwrap_or_default().into(), bytes)),
            Err(problem) => _ = problems.write(FileProblem(problem)),
        }
    }
    if !files.is_empty() {
        incoming.write(Incoming::Files(files));
    }
}
