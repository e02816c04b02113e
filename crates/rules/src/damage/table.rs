//! The numbers that a class gives its damage model.

use std::ops::RangeInclusive;

/// Enough to read a number from a file, check it, and put it on a slider.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableStat {
    /// With its table's name, as `failures.factor`.
    pub key: &'static str,
    pub label: &'static str,
    pub limits: RangeInclusive<i64>,
    /// The range worth putting on a slider.
    pub usual: RangeInclusive<i64>,
    /// A file has to give it.
    pub is_required: bool,
    /// What it does, in a sentence.
    pub rule: &'static str,
}

pub(crate) const MILLION: i64 = 1_000_000;

/// Declares a model's table. A row is a field and its default, whether a file may leave it out,
/// its label, limits and usual range, and its rule.
macro_rules! damage_table {
    (
        $table:ident, $name:literal;
        $($field:ident: $type:ty = $default:expr, $need:ident $label:literal $limits:expr, $usual:expr, $rule:literal;)*
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub struct $table {
            $(#[doc = $rule] pub $field: $type,)*
        }

        impl $table {
            pub(crate) const USUAL: Self = Self { $($field: $default,)* };
            const STATS: &[$crate::damage::TableStat] = &[$($crate::damage::TableStat {
                key: concat!($name, ".", stringify!($field)),
                label: $label,
                limits: $limits,
                usual: $usual,
                is_required: damage_table!($need),
                rule: $rule,
            },)*];

            pub(crate) fn name(&self) -> &'static str {
                $name
            }

            pub(crate) fn stats(&self) -> &[$crate::damage::TableStat] {
                Self::STATS
            }

            pub(crate) fn get(&self, key: &str) -> Option<i64> {
                match key {
                    $(concat!($name, ".", stringify!($field)) => Some(self.$field.into()),)*
                    _ => None,
                }
            }

            pub(crate) fn set(&mut self, key: &str, value: i64) {
                match key {
                    $(concat!($name, ".", stringify!($field)) => {
                        self.$field = value.try_into().unwrap_or(self.$field);
                    })*
                    _ => {}
                }
            }
        }
    };
    (required) => { true };
    (optional) => { false };
}

pub(crate) use damage_table;
