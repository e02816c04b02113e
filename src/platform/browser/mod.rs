//! The game in a web page. `web/src` has the page.

mod archive;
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
    exchange::{Host, Incoming, Transfers},
    library::FileProblem,
};

pub(crate) const CAN_QUIT: bool = false;
pub(crate) const HOST: Option<Host> = None;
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
pub(crate) fn give_link(_: &Context, link: String) -> bool {
    page::show_link(&link);
    false
}

fn download(home: &Home, path: &Path) -> Result<(), Problem> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    home.read_bytes(path, MAX_MEBIBYTES).map(|bytes| page::download(&name, bytes))
}

pub(crate) fn download_all(home: &Home) -> Result<(), Problem> {
    archive::pack(home).map(|bytes| page::download(archive::NAME, bytes))
}

/// Another tab may have taken over, or the graphics may be gone.
fn go_on_or_stop(mut exit: MessageWriter<AppExit>) {
    if !page::begin_frame() {
        exit.write(AppExit::Success);
    }
}

fn take_incoming(mut incoming: MessageWriter<Incoming>, mut problems: MessageWriter<FileProblem>) {
    incoming.write_batch(page::take_link().map(Incoming::Link));
    let opened = page::take_opened_files().into_iter();
    let (archives, files): (Vec<_>, Vec<_>) = opened
        .map(|file| (PathBuf::from(file.path()), file.bytes()))
        .partition(|(name, _)| name.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")));
    for (name, bytes) in archives {
        match archive::unpack(&name, &bytes) {
            Ok(files) => _ = incoming.write(Incoming::Folder(files)),
            Err(problem) => _ = problems.write(FileProblem(problem)),
        }
    }
    if !files.is_empty() {
        incoming.write(Incoming::Files(files));
    }
}
