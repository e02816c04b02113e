//! Questions that are answered off the frame, more exactly with each report.

use std::{
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
};

use bevy_egui::egui::Color32;

use crate::ui::theme::palette;

/// Takes a better answer, and returns whether another is still wanted.
pub(super) type Report<'a, A> = &'a dyn Fn(A) -> bool;

/// Each question gets a plain thread: duels run for seconds, and in Bevy's task pool, which is one
/// thread wide on a small machine, they would hold up the charts.
pub(super) struct Study<Q, A> {
    question: Option<Q>,
    /// Dropping the mailbox is what stops the thread.
    work: Option<(Arc<Mutex<Option<A>>>, JoinHandle<()>)>,
    answer: Option<A>,
    /// The answer is to an earlier question.
    is_stale: bool,
}

impl<Q, A> Default for Study<Q, A> {
    fn default() -> Self {
        Self { question: None, work: None, answer: None, is_stale: false }
    }
}

impl<Q: Clone + PartialEq + Send + 'static, A: Send + 'static> Study<Q, A> {
    /// The latest answer. Ask every frame: only a new question starts new work.
    pub(super) fn ask(&mut self, question: Q, work: fn(Q, Report<A>)) -> Option<&A> {
        self.collect();
        // Work gets to report once before it is dropped, or a dragged slider would starve it.
        let is_starting = self.is_stale && self.work.is_some();
        if self.question.as_ref() != Some(&question) && !is_starting {
            (self.question, self.is_stale) = (Some(question.clone()), true);
            let mailbox = Arc::new(Mutex::new(None));
            let address = Arc::downgrade(&mailbox);
            let post = move |answer| {
                address
                    .upgrade()
                    .is_some_and(|it| it.lock().map(|mut it| *it = Some(answer)).is_ok())
            };
            self.work = thread::Builder::new()
                .spawn(move || work(question, &post))
                .ok()
                .map(|it| (mailbox, it));
        }
        self.answer.as_ref()
    }

    fn collect(&mut self) {
        let Some((mailbox, thread)) = &self.work else { return };
        let is_finished = thread.is_finished();
        if let Some(answer) = mailbox.lock().ok().and_then(|mut it| it.take()) {
            (self.answer, self.is_stale) = (Some(answer), false);
        }
        self.work.take_if(|_| is_finished);
    }

    pub(super) fn is_working(&self) -> bool {
        self.work.is_some()
    }

    /// Unfinished work starts over when it is next asked for.
    pub(super) fn rest(&mut self) {
        if self.work.take().is_some() {
            self.question = None;
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Series {
    Base,
    Design,
}

impl Series {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Base => "Base",
            Self::Design => "House rule",
        }
    }

    pub(super) fn color(self) -> Color32 {
        match self {
            Self::Base => palette::BLUE,
            Self::Design => palette::BRASS,
        }
    }
}

/// One question, asked of the base and of the design. The base's answer outlasts the edits.
pub(super) struct Comparison<Q, A> {
    base: Study<Q, A>,
    design: Study<Q, A>,
}

impl<Q, A> Default for Comparison<Q, A> {
    fn default() -> Self {
        Self { base: Study::default(), design: Study::default() }
    }
}

impl<Q: Clone + PartialEq + Send + 'static, A: Send + 'static> Comparison<Q, A> {
    /// The answers so far, the base's first. If the questions are the same there is only that.
    pub(super) fn ask(
        &mut self,
        [base, design]: [Q; 2],
        work: fn(Q, Report<A>),
    ) -> Vec<(Series, &A)> {
        let design = if design == base {
            self.design = Study::default();
            None
        } else {
            self.design.ask(design, work)
        };
        let answers = [(Series::Base, self.base.ask(base, work)), (Series::Design, design)];
        answers.into_iter().filter_map(|(series, answer)| Some((series, answer?))).collect()
    }

    pub(super) fn rest(&mut self) {
        self.base.rest();
        self.design.rest();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

    use super::*;

    #[test]
    fn a_new_question_stops_the_old_work() {
        static STOPPED: AtomicBool = AtomicBool::new(false);
        let endless = |question: u32, report: Report<u32>| {
            while report(question) {
                thread::yield_now();
            }
            STOPPED.store(true, SeqCst);
        };
        let mut study = Study::default();
        for question in [1, 2] {
            assert!(!STOPPED.load(SeqCst));
            while study.ask(question, endless) != Some(&question) {
                thread::yield_now();
            }
        }
        while !STOPPED.load(SeqCst) {
            thread::yield_now();
        }
        assert!(study.is_working());
    }
}
