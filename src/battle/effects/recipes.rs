//! The kinds of particle: flashes, smoke and white water.

use bevy::prelude::{Component, Srgba};

use crate::battle::world::depth;

#[derive(Clone, Copy)]
pub(super) enum Look {
    Puff,
    Ring,
}

/// Where a particle is drawn among the ships.
#[derive(Component, Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub(super) enum Stratum {
    Foam,
    Wrecks,
    Smoke,
    Flame,
}

impl Stratum {
    pub(super) fn depth(self) -> f32 {
        match self {
            Self::Foam => depth::FOAM,
            Self::Wrecks => depth::WRECKS,
            Self::Smoke => depth::SMOKE,
            Self::Flame => depth::FLAME,
        }
    }
}

/// A kind of particle. Pairs run from birth to death.
#[derive(Clone, Copy)]
pub(super) struct Recipe {
    pub(super) look: Look,
    pub(super) stratum: Stratum,
    pub(super) seconds: f32,
    pub(super) size: (f32, f32),
    pub(super) color: (Srgba, Srgba),
    /// The fastest that one is thrown, in any direction.
    pub(super) scatter: f32,
}

const fn fading(
    look: Look,
    stratum: Stratum,
    seconds: f32,
    size: (f32, f32),
    from: [f32; 4],
    to: [f32; 3],
    scatter: f32,
) -> Recipe {
    let color =
        (Srgba::new(from[0], from[1], from[2], from[3]), Srgba::new(to[0], to[1], to[2], 0.0));
    Recipe { look, stratum, seconds, size, color, scatter }
}

const WHITE_WATER: [f32; 3] = [0.8, 0.92, 0.96];

pub(super) const FLASH: Recipe = fading(
    Look::Puff,
    Stratum::Flame,
    0.2,
    (0.5, 0.75),
    [1.0, 0.96, 0.75, 1.0],
    [1.0, 0.6, 0.2],
    0.0,
);
pub(super) const FIREBALL: Recipe = fading(
    Look::Puff,
    Stratum::Flame,
    0.6,
    (0.22, 0.6),
    [1.0, 0.8, 0.3, 1.0],
    [0.8, 0.15, 0.05],
    0.7,
);
pub(super) const FLAME: Recipe = fading(
    Look::Puff,
    Stratum::Flame,
    0.5,
    (0.22, 0.08),
    [1.0, 0.78, 0.28, 0.95],
    [0.95, 0.25, 0.05],
    0.14,
);
pub(super) const SPARK: Recipe = fading(
    Look::Puff,
    Stratum::Flame,
    0.55,
    (0.09, 0.04),
    [1.0, 0.92, 0.6, 1.0],
    [1.0, 0.5, 0.1],
    2.6,
);
pub(super) const TRACER: Recipe = fading(
    Look::Puff,
    Stratum::Flame,
    0.25,
    (0.11, 0.04),
    [1.0, 0.85, 0.5, 0.6],
    [1.0, 0.6, 0.3],
    0.0,
);
pub(super) const SOOT: Recipe = fading(
    Look::Puff,
    Stratum::Smoke,
    2.6,
    (0.2, 0.8),
    [0.06, 0.05, 0.05, 0.8],
    [0.2, 0.2, 0.22],
    0.1,
);
pub(super) const STEAM: Recipe = fading(
    Look::Puff,
    Stratum::Smoke,
    2.2,
    (0.09, 0.42),
    [0.75, 0.77, 0.8, 0.3],
    [0.7, 0.75, 0.8],
    0.04,
);
pub(super) const GUNSMOKE: Recipe = fading(
    Look::Puff,
    Stratum::Smoke,
    1.7,
    (0.2, 0.7),
    [0.9, 0.88, 0.82, 0.45],
    [0.7, 0.72, 0.75],
    0.2,
);
pub(super) const WAKE: Recipe = fading(
    Look::Puff,
    Stratum::Foam,
    2.2,
    (0.13, 0.3),
    [0.6, 0.9, 1.0, 0.14],
    [0.35, 0.75, 0.9],
    0.02,
);
pub(super) const SPRAY: Recipe =
    fading(Look::Puff, Stratum::Smoke, 0.75, (0.12, 0.26), [1.0, 1.0, 1.0, 0.85], WHITE_WATER, 0.6);
pub(super) const JET: Recipe = fading(
    Look::Puff,
    Stratum::Smoke,
    0.5,
    (0.05, 0.12),
    [0.85, 0.96, 1.0, 0.9],
    WHITE_WATER,
    0.06,
);
pub(super) const RIPPLE: Recipe =
    fading(Look::Ring, Stratum::Foam, 1.3, (0.15, 0.95), [0.95, 1.0, 1.0, 0.6], WHITE_WATER, 0.0);
pub(super) const SLICK: Recipe = fading(
    Look::Puff,
    Stratum::Foam,
    9.0,
    (0.7, 1.7),
    [0.01, 0.02, 0.03, 0.6],
    [0.02, 0.04, 0.06],
    0.05,
);
pub(super) const PLUME: Recipe = fading(
    Look::Puff,
    Stratum::Wrecks,
    0.42,
    (0.18, 0.05),
    [0.75, 0.92, 1.0, 0.9],
    [0.25, 0.4, 1.0],
    0.06,
);
pub(super) const SHIELD: Recipe = fading(
    Look::Ring,
    Stratum::Flame,
    0.55,
    (1.3, 1.6),
    [0.5, 0.85, 1.0, 0.8],
    [0.3, 0.5, 1.0],
    0.0,
);
pub(super) const SHOCK: Recipe = fading(
    Look::Ring,
    Stratum::Flame,
    0.7,
    (0.3, 3.2),
    [1.0, 0.93, 0.8, 0.7],
    [1.0, 0.8, 0.6],
    0.0,
);
pub(super) const BUBBLES: Recipe =
    fading(Look::Puff, Stratum::Foam, 1.4, (0.07, 0.16), [0.9, 0.97, 1.0, 0.4], WHITE_WATER, 0.02);
/// A streak of spray that the wind carries.
pub(super) const SPINDRIFT: Recipe =
    fading(Look::Puff, Stratum::Foam, 2.4, (0.0, 0.1), [0.75, 0.92, 1.0, 0.16], WHITE_WATER, 0.0);
/// Round a ship, as its crew turn to an order.
pub(super) const SIGNAL: Recipe =
    fading(Look::Ring, Stratum::Flame, 0.7, (2.0, 1.0), [0.95, 0.8, 0.45, 0.7], WHITE_WATER, 0.0);
