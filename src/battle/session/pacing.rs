//! How long each event holds the screen, in seconds at the normal pace.

use ironwake_rules::{Impact, ShipEvent, Status, Test};

/// A shell's flight.
pub(crate) const SHELL_SECONDS: f32 = 0.8;
/// A die that decides a ship's fate tumbles for this long, and then shows for this long.
pub(super) const MOMENT_SECONDS: f32 = 1.1;

pub(crate) fn voyage_seconds(steps: usize) -> f32 {
    (0.3 + 0.09 * steps as f32).min(1.1)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Motion {
    Ships,
    Shells,
}

pub(super) struct Beat {
    /// Before the next event.
    pub(super) pause: f32,
    /// What it sets going, and for how long. Anything but more of the same waits for that.
    pub(super) motion: Option<(Motion, f32)>,
}

pub(super) fn beat(event: &ShipEvent) -> Beat {
    use ShipEvent::*;
    let moving = |pause, motion, seconds| Beat { pause, motion: Some((motion, seconds)) };
    let pause = match event {
        Moved { path, .. } => return moving(0.1, Motion::Ships, voyage_seconds(path.len())),
        Flew { .. } => return moving(0.1, Motion::Ships, voyage_seconds(5)),
        Fired { .. } | Torpedoed { .. } => {
            return moving(0.22, Motion::Shells, SHELL_SECONDS + 0.25);
        }
        Became { status: Status::Active | Status::Stowed, .. } => 0.1,
        Became { .. } => 0.9,
        Harmed(news) => match news.impact {
            Impact::Loss | Impact::Doom => 0.55,
            Impact::Degraded | Impact::Wounded | Impact::Casualty | Impact::Mended => 0.35,
            Impact::Aside => 0.2,
            Impact::Shielded | Impact::Deflected => 0.09,
            Impact::Detail => 0.0,
        },
        Rammed { .. } | Boarded { .. } | WindVeered(_) => 0.55,
        Dived | Surfaced { .. } | Sighted | Launched { .. } | Landed => 0.35,
        LaunchedTorpedoes { .. } | Ordered(_) => 0.25,
        Tested { .. } | LeakOpened { .. } | Flooding { .. } => 0.2,
        Hit { .. } => 0.09,
        _ => 0.0,
    };
    Beat { pause, motion: None }
}

/// Whether a roll can end a ship's battle, and so is shown as it is rolled.
pub(super) fn is_fateful(test: Test) -> bool {
    matches!(test, Test::Save { .. } | Test::Colors | Test::CrashLanding | Test::RepelBoarders)
}

/// A big battle's events follow one another faster.
pub(super) fn tempo(ships: usize) -> f32 {
    (ships as f32 / 6.0).powf(0.75).max(1.0)
}
