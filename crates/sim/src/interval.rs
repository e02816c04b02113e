//! How far a sampled share can be trusted.

use std::fmt;

use serde::Serialize;

/// A share from 0 to 1, and its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Interval {
    pub share: f64,
    pub low: f64,
    pub high: f64,
}

impl Interval {
    /// Wilson's score interval, which stays sound near 0 and 1. No trials at all say nothing.
    pub fn wilson(wins: u64, n: u64) -> Self {
        const Z: f64 = 1.96;
        if n == 0 {
            return Self { share: 0.5, low: 0.0, high: 1.0 };
        }
        let (n, share) = (n as f64, wins as f64 / n as f64);
        let center = share + Z * Z / (2.0 * n);
        let spread = Z * (share * (1.0 - share) / n + Z * Z / (4.0 * n * n)).sqrt();
        let scale = 1.0 + Z * Z / n;
        let [low, high] = [-spread, spread].map(|by| ((center + by) / scale).clamp(0.0, 1.0));
        Self { share, low: low.min(share), high: high.max(share) }
    }
}

impl fmt::Display for Interval {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [share, low, high] = [self.share, self.low, self.high].map(|share| 100.0 * share);
        write!(f, "{share:.1}% ({low:.1} to {high:.1})")
    }
}

#[cfg(test)]
mod tests {
    use super::Interval;

    #[test]
    fn matches_the_textbook_values() {
        assert_eq!(Interval::wilson(50, 100).to_string(), "50.0% (40.4 to 59.6)");
        assert_eq!(Interval::wilson(0, 10).to_string(), "0.0% (0.0 to 27.8)");
        assert_eq!(Interval::wilson(0, 0).to_string(), "50.0% (0.0 to 100.0)");
    }
}
