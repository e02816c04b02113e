//! Shells, smoke and wreckage. They act out what the dice decided, and nothing feeds back.

mod bursts;
mod emitter;
mod particles;
mod physics;
mod recipes;
mod shells;
mod torpedoes;
mod trails;
mod wrecks;

use bevy::prelude::*;

use crate::{battle::session::Playback, state::BattleSystems};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Noise>()
        .add_plugins((emitter::plugin, particles::plugin, physics::plugin))
        .add_observer(wrecks::strew_debris_fields)
        .add_systems(
            Update,
            (
                shells::fire,
                shells::land,
                bursts::act_out,
                wrecks::break_up,
                wrecks::fall_and_fade,
                torpedoes::run,
                trails::emit,
                trails::blow,
            )
                .chain()
                .in_set(BattleSystems::Decorate)
                .run_if(resource_exists::<Playback>),
        );
}

/// Something that can be heard.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub(crate) enum Noise {
    Gun,
    Beam,
    Hit,
    Splash,
    Blast,
    Alarm,
    Dice,
    Bell,
    /// Torpedoes leaving their tubes, or smoke its generator.
    Rush,
    Gust,
    /// A hawser or a grapnel's chain.
    Chain,
    Hammers,
    /// The boatswain's call.
    Pipe,
    /// The engine-room telegraph.
    Telegraph,
}
