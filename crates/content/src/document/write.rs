//! Pieces of the TOML that the game writes.

/// A value as it is written after a key: a struct becomes an inline table.
pub(crate) fn to_toml(value: &impl serde::Serialize) -> toml_edit::Value {
    let serializer = toml_edit::ser::ValueSerializer::new();
    value.serialize(serializer).expect("the game writes only what TOML can hold")
}

/// A list with each entry on a line of its own.
pub(crate) fn column(
    entries: impl Iterator<Item = impl Into<toml_edit::Value>>,
) -> toml_edit::Item {
    let mut list = toml_edit::Array::new();
    entries.for_each(|entry| list.push_formatted(entry.into().decorated("\n  ", "")));
    list.set_trailing_comma(true);
    list.set_trailing(if list.is_empty() { "" } else { "\n" });
    list.into()
}
