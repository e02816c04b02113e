//! Mixes any number of noises over the sea, in stereo, and never clips.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use strum::VariantArray;

use super::{recipes::synthesize, sea::Sea, synth::RATE};
use crate::battle::effects::Noise;

const MOST_VOICES: usize = 40;
/// Guns that fire at once are heard one after another, but none later than this many seconds.
const LONGEST_WAIT: f32 = 0.25;
/// The limiter turns everything down to keep peaks near this.
const CEILING: f32 = 0.9;

pub(super) struct Mixer {
    /// By `Noise`.
    clips: Vec<Vec<f32>>,
    voices: Vec<Voice>,
    sea: [Sea; 2],
    effects: Fader,
    ambience: Fader,
    /// The loudest that the mix has lately been.
    loudness: f32,
    dice: Xoshiro256PlusPlus,
}

struct Voice {
    noise: Noise,
    /// In samples of its clip. It is below 0 while it waits.
    position: f64,
    speed: f64,
    gains: [f32; 2],
}

/// A volume that slides to each new value, since a jump would click.
#[derive(Default)]
struct Fader {
    now: f32,
    wanted: f32,
}

impl Fader {
    fn next(&mut self, seconds: f32) -> f32 {
        let step = (seconds * RATE).recip();
        self.now += (self.wanted - self.now).clamp(-step, step);
        self.now
    }
}

/// Signals keep their pitch and their place, and do not talk over themselves.
pub(super) fn is_signal(noise: Noise) -> bool {
    use Noise::*;
    matches!(noise, Alarm | Dice | Bell | Gust | Hammers | Pipe | Telegraph)
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            clips: Noise::VARIANTS.iter().copied().map(synthesize).collect(),
            voices: Vec::with_capacity(MOST_VOICES),
            sea: [0, 1].map(Sea::new),
            effects: Fader::default(),
            ambience: Fader::default(),
            loudness: CEILING,
            dice: Xoshiro256PlusPlus::seed_from_u64(0),
        }
    }
}

impl Mixer {
    /// Each is from 0 to 1.
    pub(super) fn set_volumes(&mut self, effects: f32, ambience: f32) {
        (self.effects.wanted, self.ambience.wanted) = (effects, ambience);
    }

    pub(super) fn play(&mut self, noise: Noise, gain: f32) {
        let alike = self.voices.iter().filter(|voice| voice.noise == noise);
        let since_last =
            alike.clone().map(|voice| voice.position as f32 / RATE).fold(f32::INFINITY, f32::min);
        let (gap, variety) =
            if is_signal(noise) { (0.9, 0.0) } else { (self.dice.random_range(0.05..0.11), 1.0) };
        let wait = (gap - since_last).max(0.0);
        // No one noise may take every voice, or a blast would go unheard in a cannonade.
        if wait > LONGEST_WAIT
            || alike.count() >= MOST_VOICES / 3
            || self.voices.len() >= MOST_VOICES
        {
            return;
        }
        let [pitch, pan] =
            [0.12, 0.4].map(|most: f32| variety * self.dice.random_range(-most..most));
        let gains = [1.0 - pan, 1.0 + pan].map(|share| gain * share.sqrt());
        self.voices.push(Voice {
            noise,
            position: f64::from(-wait * RATE),
            speed: f64::from(1.0 + pitch),
            gains,
        });
    }

    /// The next stretch of sound, left and right.
    pub(super) fn fill(&mut self, frames: &mut [[f32; 2]]) {
        frames.fill([0.0; 2]);
        self.voices.retain_mut(|voice| voice.add_to(frames, &self.clips[voice.noise as usize]));
        for frame in frames {
            let (effects, ambience) = (self.effects.next(0.02), self.ambience.next(1.5));
            for (sample, sea) in frame.iter_mut().zip(&mut self.sea) {
                *sample =
                    effects * *sample + if ambience > 0.0 { ambience * sea.next() } else { 0.0 };
            }
            let recovered = (self.loudness * (1.0 - 3.0 / RATE)).max(CEILING);
            self.loudness =
                frame.iter().fold(recovered, |loudest, sample| sample.abs().max(loudest));
            *frame = frame.map(|sample| sample * CEILING / self.loudness);
        }
    }
}

impl Voice {
    /// Returns whether it has more to play.
    fn add_to(&mut self, frames: &mut [[f32; 2]], clip: &[f32]) -> bool {
        for frame in frames {
            if self.position >= 0.0 {
                let Some(&[from, to]) =
                    clip.get(self.position as usize..).and_then(<[f32]>::first_chunk)
                else {
                    return false;
                };
                let sample = from + (to - from) * self.position.fract() as f32;
                *frame = [0, 1].map(|ear| frame[ear] + sample * self.gains[ear]);
            }
            self.position += self.speed;
        }
        true
    }
}
