//! A clock that runs on while there are no frames.

use std::{sync::LazyLock, time::Duration};

use bevy::platform::time::Instant;

pub(crate) fn uptime() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}
