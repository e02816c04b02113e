//! A battle that a player is putting together: a map, and two fleets to place on it.

mod editing;
mod goals;
mod map_gen;
mod placement;
mod roster;

pub use editing::Skirmish;
pub use map_gen::MapRecipe;
