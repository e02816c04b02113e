//! Reading TOML that people write. Unlike a derived `Deserialize`, a reader here carries on past
//! a fault, so that one pass reports its problems with their lines.
//!
//! Each reading method gives `None` for a bad value, having noted why in the [`Source`].

mod list;
mod names;
mod parse;
mod source;
mod table;
mod value;
mod write;

pub(crate) use list::List;
pub use names::{ByName, same_name, suggestion};
pub use parse::Document;
pub use source::{Checked, Source};
pub use table::Table;
pub use value::Value;
pub(crate) use write::{column, to_toml};
