//! Ids, quantities, dice, hexes and small turns of English.

mod dice;
mod dice_expr;
mod dice_notation;
mod facing;
pub mod geometry;
mod quantities;
mod roll;
mod roll_table;
pub mod wording;

pub use dice::{Call, Dice, Die, Misroll, Purpose, Script, seed_of_run};
pub use dice_expr::{DiceError, DiceExpr, Throw};
pub use facing::Facing;
pub use hexx::Hex;
pub use quantities::{Damage, Hindrance, Points, Round, Share, ShipId, Side, Water};
pub use roll::{Odds, Roll};
pub(crate) use roll_table::table_by_name;
pub use roll_table::{BandFault, Faces, FacesError, RollTable};
