//! What changes in a battle: ships, orders and the turn, and the events that tell of it.

mod activity;
mod assessment;
mod event;
mod map_state;
mod order;
mod ship;
mod turn;

pub use activity::{Activity, Evasion, FULL_AIR, Mount};
pub(crate) use assessment::Assessed;
pub use event::{Audience, Entry, Event, Viewer};
pub use map_state::{MapObject, MapState, TorpedoRun};
pub use order::{Burn, Course, Finish, Order, Orders, Step};
pub use ship::Ship;
pub(crate) use ship::{ShipClass, ShipParts, Standing, spawn_ship};
pub use turn::{Ending, Phase, Turn, Verdict};
