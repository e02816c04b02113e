//! Writes to one file, in the background.

use ironwake_content::Problem;

use super::background_job::{BackgroundJob, HAS_THREADS};

type Write = Box<dyn FnOnce() -> Result<(), Problem> + Send + Sync>;

/// One write at a time, so that an older save never lands on a newer. Dropping it finishes them.
#[derive(Default)]
pub(crate) struct SaveQueue {
    writing: Option<BackgroundJob<Result<(), Problem>>>,
    waiting: Option<Write>,
    is_failing: bool,
}

impl SaveQueue {
    /// It takes the place of any write that has not begun.
    pub(crate) fn push(
        &mut self,
        write: impl FnOnce() -> Result<(), Problem> + Send + Sync + 'static,
    ) {
        self.waiting = Some(if HAS_THREADS {
            Box::new(write)
        } else {
            // A tab that is hidden may never have another frame.
            let outcome = write();
            Box::new(move || outcome)
        });
        self.start();
    }

    fn start(&mut self) {
        if self.writing.is_none() {
            self.writing = self.waiting.take().map(BackgroundJob::once);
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

    /// Waits for the last write, and gives its failure.
    pub(crate) fn finish(&mut self) -> Option<Problem> {
        let earlier = self.writing.take().and_then(BackgroundJob::finish);
        let outcome = self.waiting.take().map(|write| write()).or(earlier)?;
        self.is_failing = outcome.is_err();
        outcome.err()
    }

    /// The last write to end did not succeed.
    pub(crate) fn is_failing(&self) -> bool {
        self.is_failing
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
