//! Work that is too long for a frame.

use std::{
    iter,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    platform::time::Instant,
    tasks::{AsyncComputeTaskPool, TaskPool, futures_lite::future::yield_now},
};

pub(super) const HAS_THREADS: bool = !cfg!(target_family = "wasm");
/// With no thread to work on, each poll takes about this long out of its frame.
const SHARE_OF_A_FRAME: Duration = Duration::from_millis(5);

/// Work in slices, each of which may give a result. Dropping it stops it after the present slice.
///
/// Jobs take turns on Bevy's task pool. Where there are no threads, [`Self::poll`] runs the slices.
/// So keep a slice short, and poll in every frame.
pub(crate) struct BackgroundJob<T> {
    work: Arc<JobState<T>>,
    is_on_the_pool: bool,
}

struct JobState<T> {
    /// Locked for as long as a slice runs.
    slices: Mutex<Box<dyn Iterator<Item = Option<T>> + Send>>,
    latest: Mutex<Option<T>>,
    is_done: AtomicBool,
}

impl<T: Send + 'static> BackgroundJob<T> {
    /// A job of one slice.
    pub(crate) fn once(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::in_slices(iter::once_with(work))
    }

    /// Each item is a slice's result, and replaces the one before.
    pub(crate) fn in_slices(slices: impl Iterator<Item = T> + Send + 'static) -> Self {
        Self::in_steps(slices.map(Some))
    }

    /// As `in_slices`, where a slice that gives `None` leaves the result as it is.
    pub(crate) fn in_steps(slices: impl Iterator<Item = Option<T>> + Send + 'static) -> Self {
        Self::start(slices, HAS_THREADS)
    }

    fn start(
        slices: impl Iterator<Item = Option<T>> + Send + 'static,
        is_on_the_pool: bool,
    ) -> Self {
        let work = Arc::new(JobState {
            slices: Mutex::new(Box::new(slices.fuse())),
            latest: Mutex::new(None),
            is_done: AtomicBool::new(false),
        });
        if is_on_the_pool {
            let work = Arc::downgrade(&work);
            let take_turns = async move {
                while work.upgrade().is_some_and(|work| work.advance()) {
                    yield_now().await;
                }
            };
            AsyncComputeTaskPool::get_or_init(TaskPool::new).spawn(take_turns).detach();
        }
        Self { work, is_on_the_pool }
    }

    /// The newest result, if there has been one since the last poll.
    pub(crate) fn poll(&mut self) -> Option<T> {
        if !self.is_on_the_pool {
            let start = Instant::now();
            while self.work.advance() && start.elapsed() < SHARE_OF_A_FRAME {}
        }
        self.work.take_latest()
    }

    /// No slice is left, though the last result may still await a poll. A slice that panics ends
    /// its job and not the game, so that the player can still save.
    pub(crate) fn is_finished(&self) -> bool {
        self.work.is_done.load(Ordering::Acquire) || self.work.slices.is_poisoned()
    }

    /// Does what is left here and now, and gives the last result unless a poll took it.
    pub(crate) fn finish(self) -> Option<T> {
        while self.work.advance() {}
        self.work.take_latest()
    }
}

impl<T> JobState<T> {
    /// Runs a slice, and returns whether there may be more.
    fn advance(&self) -> bool {
        let Ok(mut slices) = self.slices.lock() else { return false };
        let (Some(result), Ok(mut latest)) = (slices.next(), self.latest.lock()) else {
            self.is_done.store(true, Ordering::Release);
            return false;
        };
        *latest = result.or(latest.take());
        true
    }

    fn take_latest(&self) -> Option<T> {
        self.latest.lock().ok()?.take()
    }
}

#[cfg(test)]
mod tests {
    use std::{sync::mpsc::channel, thread};

    use super::*;

    fn first_result<T: Send + 'static>(job: &mut BackgroundJob<T>) -> T {
        iter::repeat_with(|| job.poll()).flatten().next().unwrap()
    }

    #[test]
    fn with_no_thread_a_poll_does_some_of_the_work_and_returns() {
        let slices = (0..).map(|n| Some((n, thread::current().id())));
        let mut endless = BackgroundJob::start(slices, false);
        let ((first, worker), (second, _)) = (endless.poll().unwrap(), endless.poll().unwrap());
        assert!(second > first && !endless.is_finished());
        assert_eq!(worker, thread::current().id());
    }

    #[test]
    fn more_endless_jobs_than_threads_all_get_their_turns() {
        let threads = AsyncComputeTaskPool::get_or_init(TaskPool::new).thread_num();
        let endless = |job| BackgroundJob::in_slices(iter::repeat(job));
        let mut jobs: Vec<_> = (0..=threads).map(endless).collect();
        assert!(jobs.iter_mut().map(first_result).eq(0..=threads));
    }

    #[test]
    fn dropping_a_job_stops_it() {
        let (sender, hang_up) = channel::<()>();
        let mut job = BackgroundJob::in_slices(iter::repeat(sender));
        first_result(&mut job);
        drop(job);
        assert!(hang_up.recv().is_err());
    }

    #[test]
    fn finishing_gives_the_last_result() {
        for is_on_the_pool in [true, false] {
            let slices = (1..=1000).map(Some).chain([None]);
            assert_eq!(BackgroundJob::start(slices, is_on_the_pool).finish(), Some(1000));
        }
    }

    #[test]
    fn a_panic_ends_only_its_job() {
        let broken = BackgroundJob::<u8>::once(|| panic!("on purpose"));
        while !broken.is_finished() {
            thread::yield_now();
        }
        assert_eq!(broken.finish(), None);
        assert_eq!(first_result(&mut BackgroundJob::once(|| 7)), 7);
    }
}
