//! A running mean, and how far it can be trusted.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mean {
    count: u64,
    sum: f64,
    squares: f64,
}

impl Mean {
    pub(super) fn add(&mut self, sample: f64) {
        self.count += 1;
        self.sum += sample;
        self.squares += sample * sample;
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn value(&self) -> f64 {
        self.sum / self.count.max(1) as f64
    }

    /// Half the width of its 95% confidence interval.
    pub fn margin(&self) -> f64 {
        let scatter = (self.squares - self.sum * self.value()).max(0.0);
        let count = self.count.max(2) as f64;
        1.96 * (scatter / (count - 1.0) / count).sqrt()
    }
}
