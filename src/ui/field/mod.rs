//! Everything that is typed. A field takes a whole valid value when it is left, or else keeps the
//! old one and says why.

mod new_name;
mod number;
mod text;
mod typing;
pub(crate) mod unsent;

pub(crate) use new_name::NewName;
pub(crate) use number::NumberField;
pub(crate) use text::Field;
pub(crate) use typing::shortcut;
