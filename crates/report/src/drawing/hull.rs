//! The lines of a hull, and the fittings that most hulls carry.

use std::f32::consts::FRAC_PI_2;

use super::{Paint, paint::*, pen::Pen, polygon::Polygon};

/// A hull one unit long.
pub(super) struct Lines {
    pub(super) beam: f32,
    pub(super) bow: Taper,
    pub(super) stern: Taper,
}

pub(super) struct Taper {
    /// How much of the length it takes.
    pub(super) run: f32,
    /// 1 comes to a point, and 2 is round.
    pub(super) bluntness: f32,
    /// The share of the beam that is left at the very end.
    pub(super) transom: f32,
}

impl Taper {
    pub(super) const fn new(run: f32, bluntness: f32, transom: f32) -> Self {
        Self { run, bluntness, transom }
    }

    fn curve(&self, half_beam: f32) -> impl Iterator<Item = (f32, f32)> {
        (0..=12).map(move |step| {
            let along = (step as f32 / 12.0 * FRAC_PI_2).sin();
            let width = (1.0 - along * along).max(0.0).powf(self.bluntness.recip());
            (
                0.5 - self.run * (1.0 - along),
                half_beam * (self.transom + (1.0 - self.transom) * width),
            )
        })
    }
}

impl Lines {
    pub(super) fn plan(&self) -> Polygon {
        let stern = self.stern.curve(self.beam / 2.0).map(|(x, y)| (-x, y));
        Polygon::symmetric(self.bow.curve(self.beam / 2.0).chain(stern))
    }
}

impl Pen {
    /// A band of the side's color all round, and a planked deck inside it, which it returns.
    pub(super) fn decked_hull(&mut self, hull: &Polygon, rail: Paint, planking: Paint) -> Polygon {
        self.fill(hull, INK);
        self.fill(&hull.inset(0.004), SIDE.toned(78));
        self.fill(&hull.inset(0.004).stretched(0.996, 0.965).at(0.0, 0.004), SIDE);
        self.fill(&hull.inset(0.023), rail);
        let deck = hull.inset(0.029);
        self.fill(&deck, planking.toned(72));
        self.fill(&deck.stretched(0.992, 0.955).at(-0.002, -0.004), planking);
        self.planks(&deck, 11);
        deck
    }

    pub(super) fn boat(&mut self, x: f32, y: f32, length: f32) {
        let lines =
            Lines { beam: 0.36, bow: Taper::new(0.5, 1.1, 0.0), stern: Taper::new(0.4, 1.4, 0.3) };
        let boat = lines.plan().stretched(length, length).at(x, y);
        self.shadow(&boat, 0.006);
        self.fill(&boat, WHITE);
        self.fill(&boat.inset(0.004), OAK);
        self.ribs(&boat.inset(0.003), 2, 0.004, WHITE);
    }

    /// An opening with bars across it.
    pub(super) fn grating(&mut self, opening: &Polygon, bars: usize, paint: Paint) {
        self.edged(opening, paint);
        self.ribs(&opening.inset(0.006), bars, 0.005, INK.faded(170));
    }
}
