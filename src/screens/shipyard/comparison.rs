//! The base and the design, side by side.

use bevy_egui::egui::Color32;

use crate::{platform::LatestAnswer, ui::theme::palette};

/// The command line's default, so that both give the same figures.
pub(super) const SEED: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Series {
    Base,
    /// The design itself, under the standard rules.
    Standard,
    Design,
}

impl Series {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Base => "Base",
            Self::Standard => "Standard",
            Self::Design => "House rule",
        }
    }

    /// Of a figure that the design's is set against.
    pub(super) fn in_a_sentence(self) -> &'static str {
        if self == Self::Standard { "under the standard rules" } else { "for its base" }
    }

    pub(super) fn color(self) -> Color32 {
        match self {
            Self::Base | Self::Standard => palette::BLUE,
            Self::Design => palette::BRASS,
        }
    }
}

/// One question, asked of the base and of the design. The base's answer outlasts the edits.
pub(super) struct Comparison<Q, A> {
    base: LatestAnswer<Q, A>,
    design: LatestAnswer<Q, A>,
}

impl<Q, A> Default for Comparison<Q, A> {
    fn default() -> Self {
        Self { base: LatestAnswer::default(), design: LatestAnswer::default() }
    }
}

impl<Q: Clone + PartialEq + Send + 'static, A: Send + 'static> Comparison<Q, A> {
    /// The answers so far, the base's first. If the questions are the same there is only that.
    pub(super) fn ask<Answers>(
        &mut self,
        baseline: Series,
        [base, design]: [Q; 2],
        work: fn(Q) -> Answers,
    ) -> Vec<(Series, &A)>
    where
        Answers: IntoIterator<Item: Into<Option<A>>, IntoIter: Send> + 'static,
    {
        let design = if design == base {
            self.design = LatestAnswer::default();
            None
        } else {
            self.design.ask(design, work)
        };
        let answers = [(baseline, self.base.ask(base, work)), (Series::Design, design)];
        answers.into_iter().filter_map(|(series, answer)| Some((series, answer?))).collect()
    }

    pub(super) fn rest(&mut self) {
        self.base.rest();
        self.design.rest();
    }
}
