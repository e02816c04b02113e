//! The special orders that a commander may give.

use ironwake_rules::SpecialOrder;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Repertoire {
    #[default]
    Full,
    /// None but evading, to measure what the others are worth.
    Plain,
}

impl Repertoire {
    pub(crate) fn has(self, order: SpecialOrder) -> bool {
        self == Self::Full || order == SpecialOrder::Evade
    }
}
