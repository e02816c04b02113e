//! A figure on screen that is worked out again whenever what it depends on changes.

use std::iter;

use super::BackgroundJob;

/// The best answer so far to a question `Q`, kept until a new question has one.
pub(crate) struct LatestAnswer<Q, A> {
    question: Option<Q>,
    job: Option<BackgroundJob<A>>,
    answer: Option<A>,
    /// The answer is to an earlier question.
    is_stale: bool,
}

impl<Q, A> Default for LatestAnswer<Q, A> {
    fn default() -> Self {
        Self { question: None, job: None, answer: None, is_stale: false }
    }
}

impl<Q: Clone + PartialEq + Send + 'static, A: Send + 'static> LatestAnswer<Q, A> {
    /// Ask every frame: only a new question starts a job. `work` gives ever better answers, and
    /// may give `None` for a slice that has nothing new.
    pub(crate) fn ask<Answers>(&mut self, question: Q, work: fn(Q) -> Answers) -> Option<&A>
    where
        Answers: IntoIterator<Item: Into<Option<A>>, IntoIter: Send> + 'static,
    {
        self.collect();
        // A job gets to answer once before it is dropped, or a dragged slider would starve it.
        let is_starting = self.is_stale && self.job.is_some();
        if self.question.as_ref() != Some(&question) && !is_starting {
            (self.question, self.is_stale) = (Some(question.clone()), true);
            let slices = iter::once(question).flat_map(work).map(Into::<Option<A>>::into);
            self.job = Some(BackgroundJob::in_steps(slices));
        }
        self.answer.as_ref()
    }

    fn collect(&mut self) {
        let Some(job) = &mut self.job else { return };
        let is_finished = job.is_finished();
        if let Some(answer) = job.poll() {
            (self.answer, self.is_stale) = (Some(answer), false);
        }
        self.job.take_if(|_| is_finished);
    }

    pub(crate) fn is_working(&self) -> bool {
        self.job.is_some()
    }

    /// Unfinished work starts over when it is next asked for.
    pub(crate) fn rest(&mut self) {
        if self.job.take().is_some() {
            self.question = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_old_answer_stands_until_a_new_question_has_one() {
        let mut latest = LatestAnswer::<u8, u8>::default();
        while latest.ask(1, iter::repeat).is_none() {}
        assert_eq!(latest.ask(2, iter::repeat), Some(&1));
        while latest.ask(2, iter::repeat) != Some(&2) {}
        assert!(latest.is_working());
    }

    #[test]
    fn a_question_that_changes_in_every_frame_is_still_answered() {
        let mut latest = LatestAnswer::<u64, u64>::default();
        let answer = (0u64..).find_map(|question| latest.ask(question, Some).copied());
        assert_eq!(answer, Some(0));
    }
}
