//! Rule sets in files: on their own, or as the `[rules]` of another file.

mod effects;

pub use effects::{effects_table, read_effects};
