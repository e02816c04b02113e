//! Most of these play `campaign-v1.toml`, whose classes are its own, with hits and dice to order.

mod autopilot;
mod carriers;
mod casualties;
mod course;
mod files;
mod orbit;
mod passage;
mod port;
mod prizes;
mod refits;
mod saves;
mod systems;
mod umpire;
