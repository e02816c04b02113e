//! Who gives a side's orders. The rules do not care, but saves and the command line name it.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(Serialize, Deserialize, Display, EnumString, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Player {
    Human,
    /// Any legal order.
    Random,
    Ensign,
    Captain,
    Admiral,
}
