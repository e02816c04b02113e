//! Wald's sequential test, which plays only as many battles as it takes to be sure.

use std::iter;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// It stops when the results are this many times likelier on one share than on the other.
const ODDS: f64 = 200.0;
/// A claim that is still open after so many battles, as when they are all drawn, fails.
const MOST_BATTLES: usize = 3_000;

/// That a side wins enough of its decided battles. At a true share of `poor` or less it passes at
/// most one time in 200, and at `good` or more it fails at most one time in 200.
#[derive(Clone, Copy)]
pub(crate) struct Claim {
    pub(crate) poor: f64,
    pub(crate) good: f64,
}

impl Claim {
    /// Each battle is whether the side won, or `None` for a draw. The error has the score.
    pub(crate) fn test(self, battles: impl Iterator<Item = Option<bool>>) -> Result<(), String> {
        decide(battles, |won, lost| self.evidence(won, lost))
    }

    /// The same claim for both sides at once.
    pub(crate) fn test_both(
        self,
        battles: impl Iterator<Item = Option<bool>>,
    ) -> Result<(), String> {
        decide(battles, |won, lost| self.evidence(won, lost).min(self.evidence(lost, won)))
    }

    /// The logarithm of the odds on `good` against `poor`.
    fn evidence(self, won: u32, lost: u32) -> f64 {
        f64::from(won) * (self.good / self.poor).ln()
            + f64::from(lost) * ((1.0 - self.good) / (1.0 - self.poor)).ln()
    }
}

fn decide(
    battles: impl Iterator<Item = Option<bool>>,
    evidence: impl Fn(u32, u32) -> f64,
) -> Result<(), String> {
    let (mut won, mut lost) = (0, 0);
    for is_won in battles.take(MOST_BATTLES).flatten() {
        *(if is_won { &mut won } else { &mut lost }) += 1;
        match evidence(won, lost) {
            sure if sure >= ODDS.ln() => return Ok(()),
            sure if sure <= -ODDS.ln() => break,
            _ => {}
        }
    }
    Err(format!("won {won} and lost {lost}"))
}

#[test]
fn a_false_claim_seldom_passes_and_a_true_one_seldom_fails() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut passes_of_1000 = |share, both| {
        let passes = |_: &u32| {
            let coins = iter::repeat_with(|| Some(dice.random_bool(share)));
            let [edge, fair] = [(0.5, 0.7), (0.3, 0.4)].map(|(poor, good)| Claim { poor, good });
            if both { fair.test_both(coins) } else { edge.test(coins) }.is_ok()
        };
        (0..1_000).filter(passes).count()
    };
    for (share, both) in [(0.5, false), (0.3, true), (0.7, true)] {
        assert!(passes_of_1000(share, both) <= 12, "{share}");
    }
    for (share, both) in [(0.7, false), (0.4, true), (0.5, true), (0.6, true)] {
        assert!(passes_of_1000(share, both) >= 988, "{share}");
    }
    assert!(Claim { poor: 0.3, good: 0.4 }.test_both(iter::repeat(None)).is_err());
}
