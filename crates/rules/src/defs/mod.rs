//! What is settled before a battle: classes, the map and the setup.

mod class;
mod map;
mod player;
mod setup;

pub use class::Class;
pub use map::{Body, Chart, Map, MapError, Setting, Terrain};
pub use player::Player;
pub use setup::{Goal, Setup, SideSetup, Unit, Weather, Zone};
