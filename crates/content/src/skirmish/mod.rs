//! A battle that a player is putting together: a map, two fleets and what each came to do.

mod chart;
mod editing;
mod goals;
mod map_gen;
mod objectives;
mod placement;
mod roster;
mod ships;

pub use chart::MapDisc;
pub use editing::Skirmish;
pub use map_gen::MapRecipe;
pub use objectives::GoalKind;
pub use ships::Start;
