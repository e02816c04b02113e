//! A sound is a sum of layers, each a tone or a band of noise that swells, glides and dies away.

use std::f32::consts::{PI, TAU};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Samples a second.
pub(super) const RATE: f32 = 44_100.0;
/// A layer is over after this many of its decay times, when it is 60 dB down.
const DECAYS: f32 = 7.0;

#[derive(Clone, Copy)]
enum Timbre {
    Tone,
    /// Noise below the pitch.
    Rumble,
    /// Noise around the pitch.
    Hiss,
}

/// Pitches are in hertz, and times in seconds.
#[derive(Clone, Copy)]
pub(super) struct Partial {
    timbre: Timbre,
    pitch: f32,
    final_pitch: f32,
    gain: f32,
    start: f32,
    attack: f32,
    hold: f32,
    decay: f32,
}

pub(super) fn tone(pitch: f32, gain: f32, decay: f32) -> Partial {
    Partial {
        timbre: Timbre::Tone,
        pitch,
        final_pitch: pitch,
        gain,
        start: 0.0,
        attack: 0.002,
        hold: 0.0,
        decay,
    }
}

pub(super) fn rumble(pitch: f32, gain: f32, decay: f32) -> Partial {
    Partial { timbre: Timbre::Rumble, ..tone(pitch, gain, decay) }
}

pub(super) fn hiss(pitch: f32, gain: f32, decay: f32) -> Partial {
    Partial { timbre: Timbre::Hiss, ..tone(pitch, gain, decay) }
}

impl Partial {
    pub(super) fn gliding_to(self, final_pitch: f32) -> Self {
        Self { final_pitch, ..self }
    }

    pub(super) fn at(self, start: f32) -> Self {
        Self { start, ..self }
    }

    pub(super) fn swelling(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub(super) fn held(self, hold: f32) -> Self {
        Self { hold, ..self }
    }

    fn seconds(&self) -> f32 {
        self.attack + self.hold + DECAYS * self.decay
    }

    /// It starts and ends at exactly 0, so that neither end clicks.
    fn envelope(&self, time: f32) -> f32 {
        let rise = 0.5 - 0.5 * (PI * (time / self.attack).min(1.0)).cos();
        let fall = (-(time - self.attack - self.hold).max(0.0) / self.decay).exp();
        self.gain * rise * (fall - (-DECAYS).exp())
    }

    fn samples(self, seed: u64) -> impl Iterator<Item = f32> {
        let (mut phase, mut noise) = (0.0, Wash::new(seed));
        (0..(self.seconds() * RATE) as usize).map(move |index| {
            let time = index as f32 / RATE;
            let still_to_glide = (-time / (self.hold + self.decay)).exp();
            let pitch = self.final_pitch + (self.pitch - self.final_pitch) * still_to_glide;
            phase = (phase + pitch / RATE).fract();
            let wave = match self.timbre {
                Timbre::Tone => (TAU * phase).sin(),
                Timbre::Rumble => noise.next(pitch).below,
                Timbre::Hiss => noise.next(pitch).around,
            };
            wave * self.envelope(time)
        })
    }
}

/// The layers together, with their loudest sample at `peak`. `drive` above 0 rounds off the
/// loudest part, which thickens a blast.
pub(super) fn render(layers: &[Partial], drive: f32, peak: f32) -> Vec<f32> {
    let mut samples = Vec::new();
    for (layer, seed) in layers.iter().zip(0..) {
        for (sample, index) in layer.samples(seed).zip((layer.start * RATE) as usize..) {
            samples.resize(samples.len().max(index + 1), 0.0);
            samples[index] += sample;
        }
    }
    samples.iter_mut().for_each(|sample| *sample /= 1.0 + drive * sample.abs());
    let loudest = samples.iter().fold(f32::EPSILON, |loudest, sample| sample.abs().max(loudest));
    samples.iter().map(|sample| sample * peak / loudest).collect()
}

/// White noise through a state-variable filter, which stays stable as its pitch moves.
pub(super) struct Wash {
    dice: Xoshiro256PlusPlus,
    state: [f32; 2],
    offset: f32,
}

/// Each is about as loud as a tone, whatever the pitch.
pub(super) struct Bands {
    pub(super) below: f32,
    pub(super) around: f32,
}

impl Wash {
    /// What lies under this is felt by the speaker and heard by nobody.
    const LOWEST_PITCH: f32 = 25.0;

    pub(super) fn new(seed: u64) -> Self {
        Self { dice: Xoshiro256PlusPlus::seed_from_u64(seed), state: [0.0; 2], offset: 0.0 }
    }

    pub(super) fn next(&mut self, pitch: f32) -> Bands {
        const DAMPING: f32 = 1.2;
        let slope = (PI * pitch / RATE).tan();
        let white = self.dice.random_range(-1.0..1.0_f32) * 0.8 / slope.sqrt();
        let [band, low] = self.state;
        let around = (band + slope * (white - low)) / (1.0 + slope * (slope + DAMPING));
        let below = low + slope * around;
        self.state = [2.0 * around - band, 2.0 * below - low];
        self.offset += (below - self.offset) * TAU * Self::LOWEST_PITCH / RATE;
        Bands { below: below - self.offset, around }
    }
}
