//! A real server on loopback. `tests/remote.rs`, at the top, kills one.

mod bot;
mod limits;
mod pages;
mod playing;
mod rig;
mod secrecy;
mod storing;
