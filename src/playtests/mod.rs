//! The whole game, played through its panels with no window and no renderer.

mod battles;
mod crossing;
mod crowds;
mod effects;
mod film;
mod hot_seat;
mod idle;
mod lessons;
mod map;
mod monkey;
mod orders;
mod panels;
mod presses;
mod remote;
mod saving;
mod screens;
mod sequels;
mod sharing;
mod table;
