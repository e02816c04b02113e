//! The whole game, played through its panels with no window and no renderer.

mod battles;
mod crowds;
mod effects;
mod hot_seat;
mod idle;
mod monkey;
mod screens;
mod table;
