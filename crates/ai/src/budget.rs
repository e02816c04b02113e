//! How long the AI may think. It is counted in work, so that a slow machine plays the same battle.
//!
//! A unit is about a nanosecond of a release build. No built-in class comes near these limits.

use std::{cell::Cell, ops};

use derive_more::{Add, Sum};
use ironwake_rules::{Ship, Side, View};

/// For all of one side's moves in a round.
const MOVES: Work = Work(600_000_000);
const ONE_MOVE: Work = Work(80_000_000);
/// A move is chosen in up to this many steps, each of which may take as much.
const STEPS: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Add, Sum)]
pub(crate) struct Work(pub(crate) u64);

impl ops::Mul<usize> for Work {
    type Output = Self;

    fn mul(self, times: usize) -> Self {
        Self(self.0.saturating_mul(times as u64))
    }
}

impl Work {
    /// For one side's fire orders in a round.
    pub(crate) const FIRE: Self = Self(200_000_000);

    /// Rating one gun along one line.
    pub(crate) const GUN: Self = Self(4);

    /// Looking over every ship of the battle once.
    pub(crate) fn of_roll_call(view: &View) -> Self {
        Self(10 + 3 * view.ships().len() as u64)
    }

    /// Rating one of a ship's attacks. Comms have it ask what its whole side is aiming at.
    pub(crate) fn of_attack(view: &View, ship: &Ship) -> Self {
        Self(80) + Self::of_roll_call(view) * if ship.condition.comms > 0 { 3 } else { 0 }
    }

    /// Tracing a line of fire or a flight of up to so many hexes.
    pub(crate) fn of_line(view: &View, length: u32) -> Self {
        let (chart, bodies) = (view.map().chart(), view.map().bodies());
        let is_open = chart.terrain.is_empty() && bodies.is_empty();
        Self(20 + if is_open { 0 } else { 8 * u64::from(length.min(chart.width + chart.height)) })
    }

    /// How many times it would pay for `each`. It is never none.
    pub(crate) fn affords(self, each: Self) -> usize {
        (self.0 / each.0.max(1)).clamp(1, u32::MAX.into()) as usize
    }
}

/// What is left for choosing one move.
pub(crate) struct Budget {
    left: Cell<u64>,
    step: u64,
}

impl Budget {
    pub(crate) fn of_a_move(view: &View, side: Side) -> Self {
        let ships = view.ships().iter().filter(|ship| ship.side == side).count();
        let whole = (MOVES.0 / ships.max(1) as u64).min(ONE_MOVE.0);
        Self { left: whole.into(), step: whole / STEPS }
    }

    /// What is left of it, to be shared among many imagined moves.
    pub(crate) fn in_small_steps(&self) -> Self {
        Self { left: self.left.clone(), step: self.step / STEPS }
    }

    /// What the next step may take.
    pub(crate) fn step(&self) -> Work {
        Work(self.step.min(self.left.get()))
    }

    /// Whether any is left afterward.
    pub(crate) fn spend(&self, work: Work) -> bool {
        self.left.set(self.left.get().saturating_sub(work.0));
        self.left.get() > 0
    }
}
