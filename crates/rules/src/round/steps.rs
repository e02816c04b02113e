//! Every system, in the order of a round. `phases.rs` says when each step is run.

use bevy_ecs::{
    prelude::*,
    schedule::{ScheduleConfigs, ScheduleLabel, SingleThreadedExecutor},
    system::ScheduleSystem,
};

use super::scope::Scope;
use crate::systems::{
    apply_hits, apply_order, assess, bail_water, begin_movement, blow_wind, board_prizes, coast,
    crash_airships, depart, deteriorate, drift_and_run_plots, end_exposure, end_of_round_failures,
    expose_submarines, fire_weapons, fly, force_to_surface, jump_out, launch_craft, lose_hangars,
    make_ready, patch_leaks, play_out_wrecks, publish, reveal_orders, roll_evasions, run_torpedoes,
    sail, sink, stabilize, strike_colors, update_contacts, use_air,
};

/// A stretch of the round in which nobody has anything to decide.
#[derive(ScheduleLabel, enum_map::Enum, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum RoundStep {
    /// Once, before the first round.
    LookOut,
    Start,
    /// For each ship's move at sea.
    Sail,
    /// For each ship's move in orbit.
    Fly,
    /// For each weapon that is aimed.
    Aim,
    /// For each other order that takes no turn.
    StandingOrder,
    /// In orbit, once every ship has moved.
    Jump,
    /// Published before `Fire`, whose attacks are built from each side's view.
    Reveal,
    Fire,
    /// On a concession, for the hits that were to land with the fire.
    LandHits,
    Resolve,
    /// Once, when the battle is decided.
    Finish,
}

type Systems = ScheduleConfigs<ScheduleSystem>;

/// Some systems in order, if they are needed.
fn when<M>(needed: bool, systems: impl IntoScheduleConfigs<ScheduleSystem, M>) -> Option<Systems> {
    needed.then(|| systems.chain())
}

impl RoundStep {
    pub(super) fn schedule(self, scope: Scope) -> Schedule {
        let (always, crewed) = (true, scope != Scope::Drill);
        let (in_battle, has) = (matches!(scope, Scope::Battle(_)), scope.features());
        let look_out = || when(has.submarines, update_contacts);
        let groups = match self {
            Self::LookOut => vec![look_out()],
            Self::Start => vec![
                when(has.deterioration, deteriorate),
                when(in_battle, (blow_wind, begin_movement)),
                when(has.unready, make_ready),
                when(in_battle && (has.deterioration || has.unready), assess),
                when(has.sea, (drift_and_run_plots, sail)),
                when(has.orbit, (coast, fly)),
                when(in_battle, depart),
                look_out(),
            ],
            Self::Sail => vec![when(has.sea, (sail, depart)), look_out()],
            Self::Fly => vec![when(has.orbit, (fly, depart))],
            Self::Aim | Self::StandingOrder => vec![when(in_battle, apply_order)],
            Self::Jump => vec![when(has.orbit, jump_out)],
            Self::Reveal => vec![
                when(in_battle, (reveal_orders, roll_evasions)),
                when(has.submarines, expose_submarines),
                look_out(),
            ],
            Self::Fire => vec![
                when(has.torpedoes, run_torpedoes),
                when(in_battle, fire_weapons),
                when(has.hangars, launch_craft),
                when(has.submarines, end_exposure),
                when(always, apply_hits),
                when(in_battle, board_prizes),
            ],
            Self::LandHits => vec![when(in_battle, apply_hits)],
            Self::Resolve => vec![
                when(crewed, patch_leaks),
                when(has.deterioration, stabilize),
                when(always, (end_of_round_failures, bail_water, sink)),
                when(has.fliers, crash_airships),
                when(always, assess),
                when(crewed, strike_colors),
                when(has.hangars, lose_hangars),
                when(has.submarines, use_air),
                when(in_battle && (has.submarines || has.fliers), force_to_surface),
                look_out(),
            ],
            Self::Finish => {
                vec![when(in_battle, play_out_wrecks), when(has.hangars, lose_hangars), look_out()]
            }
        };
        let may_harm = !matches!(self, Self::Aim | Self::Reveal);
        let report = [when(in_battle && may_harm, assess), when(in_battle, publish)];
        let groups = groups.into_iter().chain(report).flatten();

        let mut schedule = Schedule::new(self);
        schedule.set_executor(SingleThreadedExecutor::new());
        // No rule uses `Commands`.
        schedule.set_apply_final_deferred(false);
        if let Some(systems) = groups.reduce(|before, after| (before, after).chain()) {
            schedule.add_systems(systems);
        }
        schedule
    }
}
