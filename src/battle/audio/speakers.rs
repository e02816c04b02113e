//! Plays the mixer through Bevy's audio, as one source that never ends.

use std::time::Duration;

use bevy::{
    audio::{AddAudioSource, ChannelCount, SampleRate, Source},
    prelude::*,
};

use super::{SharedMixer, synth};

/// Frames mixed each time that the lock is taken: about 6 ms.
const BLOCK: usize = 256;

pub(crate) const HAS_SOUND: bool = true;

pub(super) fn plugin(app: &mut App) {
    let mix = Mix(app.world().resource::<SharedMixer>().clone());
    let mix: Handle<Mix> = app.add_audio_source::<Mix>().world_mut().add_asset(mix);
    app.world_mut().spawn(AudioPlayer(mix));
}

#[derive(Asset, TypePath)]
struct Mix(SharedMixer);

struct Stream {
    mixer: SharedMixer,
    block: [[f32; 2]; BLOCK],
    position: usize,
}

impl Decodable for Mix {
    type Decoder = Stream;

    fn decoder(&self) -> Stream {
        Stream { mixer: self.0.clone(), block: [[0.0; 2]; BLOCK], position: 0 }
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.position == 0 {
            self.mixer.lock().fill(&mut self.block);
        }
        let sample = self.block.as_flattened()[self.position];
        self.position = (self.position + 1) % (2 * BLOCK);
        Some(sample)
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(synth::RATE as u32).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
