//! A hidden tab gets no frames, but its title still has to say when the player's turn has come.

use std::cell::RefCell;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::{
    battle::session::{Connection, Session},
    platform::machine,
};

thread_local! {
    static CONNECTION: RefCell<Option<Connection>> = const { RefCell::new(None) };
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, |session: Option<Res<Session>>| {
        let seat = session.as_deref().and_then(Session::remote);
        CONNECTION.set(seat.map(|seat| seat.connection.clone()));
    });
}

/// The page calls it between frames.
#[wasm_bindgen(js_name = keepUp)]
#[allow(unreachable_pub)]
pub fn keep_up() {
    if let Some(connection) = CONNECTION.with_borrow(Clone::clone) {
        connection.keep_up();
        machine::set_tab_title(&connection.title());
    }
}
