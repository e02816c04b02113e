//! The game in a web page. `web/src` has the page.

mod backup;
mod keyboard;
mod page;
mod socket;
mod storage;

use std::path::{Path, PathBuf};

use bevy::{
    app::PluginGroupBuilder,
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
};
use bevy_egui::egui::Context;
use ironwake_content::{Home, Problem, save_envelope::MAX_MEBIBYTES};
pub(crate) use page::{hold_seat, set_tab_title};
pub(crate) use socket::dial;
pub(crate) use storage::{home, now};

use super::{
    exchange::{Incoming, StartServer, Transfers},
    library::FileProblem,
};

pub(crate) const CAN_QUIT: bool = false;
pub(crate) const HOST: Option<StartServer> = None;
pub(crate) const TRANSFERS: Option<Transfers> =
    Some(Transfers { download, download_all, pick: page::pick_files });

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileProblem>()
        .add_plugins(keyboard::plugin)
        .add_systems(First, go_on_or_stop)
        .add_systems(PreUpdate, take_incoming);
}

/// Adds Bevy's plugins. The page has seen to WebGL2, and it sizes the canvas.
pub(crate) fn open(app: &mut App, plugins: PluginGroupBuilder) {
    let window = Window {
        title: "Ironwake".into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // Or there would be no pasting. The page holds back what the browser should not get.
        prevent_default_event_handling: false,
        ..default()
    };
    app.add_plugins(plugins.set(WindowPlugin { primary_window: Some(window), ..default() }));
    // Bevy's own would quit, and leave its last picture standing with no word.
    app.insert_resource(RenderErrorHandler(|_, _, _| {
        page::lose_graphics();
        RenderErrorPolicy::StopRendering
    }));
}

/// Where this very game is on the web.
pub(crate) fn own_address() -> Option<String> {
    Some(page::address())
}

/// Returns whether the player has yet to be told that it is on the clipboard.
pub(crate) fn give_link(_: &Context, link: String, about: &str) -> bool {
    page::show_link(&link, about);
    false
}

fn download(home: &Home, path: &Path) -> Result<(), Problem> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    home.read_bytes(path, MAX_MEBIBYTES).map(|bytes| page::download(&name, bytes))
}

pub(crate) fn download_all(home: &Home) -> Result<(), Problem> {
    backup::pack(home).map(|bytes| page::download(backup::NAME, bytes))
}

/// Another tab may have taken over, or the graphics may be gone.
fn go_on_or_stop(mut exit: MessageWriter<AppExit>) {
    if !page::begin_frame() {
        exit.write(AppExit::Success);
    }
}

fn take_incoming(mut incoming: MessageWriter<Incoming>) {
    incoming.write_batch(page::take_link().map(Incoming::Link));
    let opened = page::take_opened_files().into_iter();
    let files: Vec<_> = opened.map(|file| (PathBuf::from(file.path()), file.bytes())).collect();
    if !files.is_empty() {
        incoming.write(Incoming::Files(files));
    }
}
