//! How likely the ledger's results are, if each design is worth so much.
//!
//! A fleet's odds are taken to be a power of the ratio of the two fleets' summed worth.

use super::ledger::{Bout, Fleet};

impl Bout<usize> {
    /// That power. Larger battles are less a matter of luck.
    pub(super) fn steepness(&self) -> f64 {
        let ships: usize = self.fleets.iter().flatten().map(|(_, ships)| ships).sum();
        3.0 * (ships.min(10) as f64).cbrt()
    }

    /// That the first fleet wins, if it is better than its worth by this logarithm.
    pub(super) fn chance(&self, worth: &[f64], edge: f64) -> f64 {
        let [ours, theirs] = self.fleets.each_ref().map(|fleet| total(fleet, worth));
        1.0 / (1.0 + (-self.steepness() * ((ours / theirs).ln() + edge)).exp())
    }

    /// For each design, how far the log-odds move with the logarithm of its worth.
    pub(super) fn says(&self, worth: &[f64]) -> impl Iterator<Item = (usize, f64)> {
        self.fleets.iter().zip([1.0, -1.0]).flat_map(move |(fleet, sign)| {
            let scale = sign * self.steepness() / total(fleet, worth);
            fleet.iter().map(move |&(design, ships)| (design, scale * ships as f64 * worth[design]))
        })
    }
}

fn total(fleet: &Fleet<usize>, worth: &[f64]) -> f64 {
    fleet.iter().map(|&(design, ships)| ships as f64 * worth[design]).sum()
}
