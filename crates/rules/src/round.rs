//! The turn sequence. Read top to bottom, this is a round.
//!
//! A drill runs the same schedules. Its ship gets no orders and has no map, so it skips the
//! systems that are marked `in_play`.

use std::sync::{Arc, Mutex, PoisonError};

use bevy_ecs::{
    prelude::*,
    schedule::{ScheduleConfigs, SingleThreadedExecutor},
    system::ScheduleSystem,
};

use crate::{battle::*, colors::strike_colors, damage::*, gunnery::*, movement::*};

type Systems = ScheduleConfigs<ScheduleSystem>;

pub(crate) struct Sequence {
    /// Makes newly spawned ships ready to be seen.
    pub(crate) muster: Schedule,
    pub(crate) start: Schedule,
    /// Run for each ship's move at sea.
    pub(crate) sailing: Schedule,
    /// Run for each ship's move in orbit.
    pub(crate) flying: Schedule,
    /// Run for each order that a ship only takes note of.
    pub(crate) standing_order: Schedule,
    /// Run in orbit, once every ship has moved.
    pub(crate) jumps: Schedule,
    pub(crate) fire: Schedule,
    pub(crate) resolve: Schedule,
    pub(crate) curtain: Schedule,
}

impl Sequence {
    pub(crate) fn new(is_battle: bool, world: &mut World) -> Self {
        let in_play = |systems: Systems| is_battle.then_some(systems);
        let always = Some::<Systems>;
        let (assess, publish) = (shared(assess, world), shared(publish, world));
        Self {
            muster: schedule([
                // What the enemy keeps of a ship that starts unseen is what its view had.
                in_play((assess(), publish(), update_contacts).chain()),
                always(assess()),
            ]),
            start: schedule([
                always(deteriorate.into_configs()),
                in_play((make_ready, assess(), begin_movement).chain()),
                in_play((drift_and_run_plots, sail, coast, fly, arrive).chain()),
                in_play((update_contacts, assess(), publish()).chain()),
            ]),
            sailing: schedule([in_play(
                (sail, arrive, update_contacts, assess(), publish()).chain(),
            )]),
            flying: schedule([in_play((fly, arrive, assess(), publish()).chain())]),
            standing_order: schedule([in_play((take_note, assess(), publish()).chain())]),
            jumps: schedule([in_play((jump_out, assess(), publish()).chain())]),
            fire: schedule([
                in_play((roll_evasions, expose_submarines, update_contacts, publish()).chain()),
                in_play((fire_weapons, board_prizes, launch_craft).chain()),
                in_play((end_exposure, clear_one_round_orders).chain()),
                always(apply_hits.into_configs()),
                in_play((assess(), publish()).chain()),
            ]),
            resolve: schedule([
                in_play(patch_leaks.into_configs()),
                always((stabilize, end_of_round_failures, wreck_on_schedule, assess()).chain()),
                always((bail_water, sink, crash_airships, assess()).chain()),
                in_play((strike_colors, lose_hangars, breathe, force_to_surface).chain()),
                in_play((update_contacts, assess(), publish()).chain()),
            ]),
            curtain: schedule([in_play((play_out_wrecks, assess(), publish()).chain())]),
        }
    }
}

/// One system for many places in the round. Separate copies would each find every change new.
fn shared<M, S>(system: S, world: &mut World) -> impl Fn() -> Systems + use<M, S>
where
    S: IntoSystem<(), (), M>,
{
    let mut system = IntoSystem::into_system(system);
    system.initialize(world);
    let system = Arc::new(Mutex::new(system));
    move || {
        let system = Arc::clone(&system);
        let run = move |world: &mut World| {
            let mut system = system.lock().unwrap_or_else(PoisonError::into_inner);
            system.run_without_applying_deferred((), world).expect("its resources are in place");
        };
        run.into_configs()
    }
}

/// Runs each group after the one before, on one thread.
fn schedule<const N: usize>(groups: [Option<Systems>; N]) -> Schedule {
    let mut schedule = Schedule::default();
    schedule.set_executor(SingleThreadedExecutor::new());
    // No rule uses `Commands`.
    schedule.set_apply_final_deferred(false);
    let chained = groups.into_iter().flatten().reduce(|before, after| (before, after).chain());
    if let Some(systems) = chained {
        schedule.add_systems(systems);
    }
    schedule
}
