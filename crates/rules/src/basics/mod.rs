//! Ids, quantities, dice, hexes and small turns of English.

mod dice;
mod dice_expr;
mod facing;
pub mod geometry;
mod quantities;
mod roll;
pub mod wording;

pub use dice::{Dice, Misroll, Purpose, Script, seed_of_run};
pub use dice_expr::{DiceError, DiceExpr};
pub use facing::Facing;
pub use hexx::Hex;
pub use quantities::{Damage, Hindrance, Points, Round, Share, ShipId, Side, Water};
pub use roll::{Odds, Roll};
