//! Battles played through a host, with no window.

mod autosaves;
mod orders;
mod saves;
mod seats;
mod table;
mod undo;
