//! What designs are worth in battle, the weights that price them so, and the search for bargains.

pub(crate) mod bargains;
pub(crate) mod costs;
mod design;
mod extremes;
pub(crate) mod fit;
mod ledger;
mod odds;
mod stock;
pub(crate) mod survey;
mod values;

pub(crate) use ledger::result;
