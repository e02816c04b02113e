//! Writes to one file, in the background.

use std::sync::Arc;

use ironwake_content::Problem;

use super::background_job::{BackgroundJob, HAS_THREADS};

type Write = Arc<dyn Fn() -> Result<(), Problem> + Send + Sync>;

/// One write at a time, so that an older save never lands on a newer. Dropping it finishes them.
#[derive(Default)]
pub(crate) struct SaveQueue {
    writing: Option<BackgroundJob<Result<(), Problem>>>,
    waiting: Option<Write>,
    /// The last to be pushed, for trying again.
    newest: Option<Write>,
    is_failing: bool,
}

impl SaveQueue {
    /// It takes the place of any write that has not begun.
    pub(crate) fn push(&mut self, write: impl Fn() -> Result<(), Problem> + Send + Sync + 'static) {
        let write: Write = Arc::new(write);
        self.newest = Some(Arc::clone(&write));
        self.waiting = Some(if HAS_THREADS {
            write
        } else {
            // A tab that is hidden may never have another frame.
            let outcome = write();
            Arc::new(move || outcome.clone())
        });
        self.start();
    }

    fn start(&mut self) {
        if self.writing.is_none() {
            self.writing = self.waiting.take().map(|write| BackgroundJob::once(move || write()));
        }
    }

    /// Call it in every frame. Of a run of failures it gives only the first.
    pub(crate) fn poll(&mut self) -> Option<Problem> {
        let outcome = self.writing.as_mut()?.poll()?;
        self.writing = None;
        self.start();
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        outcome.err().filter(|_| !was_failing)
    }

    /// Waits for the last write. If that fails it is tried again, since there may be room by now.
    pub(crate) fn finish(&mut self) -> Option<Problem> {
        let earlier = self.writing.take().and_then(BackgroundJob::finish);
        let outcome = self.waiting.take().map(|write| write()).or(earlier);
        let has_failed = outcome.map_or(self.is_failing, |it| it.is_err());
        let failure = self.newest.as_ref().filter(|_| has_failed).and_then(|write| write().err());
        self.is_failing = failure.is_some();
        failure
    }
}

impl Drop for SaveQueue {
    fn drop(&mut self) {
        self.finish();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    #[test]
    fn the_newest_write_lands_last_even_if_the_queue_is_dropped() {
        let ((file, writes), mut queue) = (channel(), SaveQueue::default());
        for version in 1..=3 {
            let file = file.clone();
            queue.push(move || {
                file.send(version).unwrap();
                Ok(())
            });
        }
        drop(queue);
        assert_eq!(writes.try_iter().collect::<Vec<_>>(), [1, 3]);
    }
}
