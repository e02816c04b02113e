//! Scored moves, and keeping the best of them.

use ironwake_rules::Order;
use smallvec::SmallVec;

/// A score that nothing else makes up for.
pub(super) const RUIN: i32 = 100_000_000;

#[derive(Clone)]
pub(crate) struct Choice {
    pub(crate) order: Order,
    /// All of a ship's guns bearing at short range are worth about 1,000.
    pub(crate) score: i32,
}

/// The best few of many, the earlier first on a tie.
pub(super) struct Shortlist<T> {
    pub(super) best: SmallVec<[(i32, T); 1]>,
    count: usize,
    /// The score to beat.
    pub(super) bar: i32,
}

impl<T> Shortlist<T> {
    pub(super) fn new(count: usize) -> Self {
        Self { best: SmallVec::new(), count, bar: i32::MIN }
    }

    pub(super) fn offer(&mut self, score: i32, item: T) {
        if score <= self.bar {
            return;
        }
        self.best.truncate(self.count - 1);
        self.best.insert(self.best.partition_point(|&(other, _)| other >= score), (score, item));
        self.bar = self.best.get(self.count - 1).map_or(i32::MIN, |&(score, _)| score);
    }
}
