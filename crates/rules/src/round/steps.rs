//! Every system, in the order of a round. `phases.rs` says when each step is run.

use bevy_ecs::{
    prelude::*,
    schedule::{ScheduleConfigs, ScheduleLabel, SingleThreadedExecutor},
    system::ScheduleSystem,
};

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
    /// For each order that takes no turn.
    HoldOrder,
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

/// How much of the round is played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    /// The damage rules alone: the systems that are marked `always`.
    Drill,
    /// Those, and the `crewed` ones, for what a ship in a battle does about its damage.
    Forecast,
    Battle,
}

type Systems = ScheduleConfigs<ScheduleSystem>;

impl RoundStep {
    pub(super) fn schedule(self, scope: Scope) -> Schedule {
        let in_battle = |systems: Systems| (scope == Scope::Battle).then_some(systems);
        let crewed = |systems: Systems| (scope != Scope::Drill).then_some(systems);
        let always = Some::<Systems>;
        let groups = match self {
            Self::LookOut => vec![in_battle(update_contacts.into_configs())],
            Self::Start => vec![
                always(deteriorate.into_configs()),
                in_battle((blow_wind, begin_movement, make_ready, assess).chain()),
                in_battle((drift_and_run_plots, sail, coast, fly, depart, update_contacts).chain()),
            ],
            Self::Sail => vec![in_battle((sail, depart, update_contacts).chain())],
            Self::Fly => vec![in_battle((fly, depart).chain())],
            Self::HoldOrder => vec![in_battle(apply_order.into_configs())],
            Self::Jump => vec![in_battle(jump_out.into_configs())],
            Self::Reveal => {
                vec![in_battle(
                    (reveal_orders, roll_evasions, expose_submarines, update_contacts).chain(),
                )]
            }
            Self::Fire => vec![
                in_battle((run_torpedoes, fire_weapons, launch_craft, end_exposure).chain()),
                always(apply_hits.into_configs()),
                in_battle(board_prizes.into_configs()),
            ],
            Self::LandHits => vec![in_battle(apply_hits.into_configs())],

            Self::Resolve => vec![
                crewed(patch_leaks.into_configs()),
                always((stabilize, end_of_round_failures).chain()),
                always((bail_water, sink, crash_airships, assess).chain()),
                crewed(strike_colors.into_configs()),
                in_battle((lose_hangars, use_air, force_to_surface).chain()),
                in_battle(update_contacts.into_configs()),
            ],
            Self::Finish => {
                vec![in_battle((play_out_wrecks, lose_hangars, update_contacts).chain())]
            }
        };
        let groups = groups.into_iter().chain([in_battle((assess, publish).chain())]).flatten();

        let mut schedule = Schedule::new(self);
        schedule.set_executor(SingleThreadedExecutor::new());
        // No rule uses `Commands`.
        schedule.set_apply_final_deferred(false);
        if let Some(systems) = groups.reduce(|before, after| (before, after).chain()) {
            schedule.add_systems(systems);
        }
        schedule
    }

    /// In the other steps, each system marks the ships that it changes.
    pub(super) fn may_change_any_ship(self) -> bool {
        matches!(self, Self::Start | Self::Reveal | Self::Fire | Self::Resolve)
    }
}
