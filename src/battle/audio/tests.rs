use strum::VariantArray;

use super::{mixer::Mixer, recipes::synthesize, synth::RATE};
use crate::battle::effects::Noise;

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Root mean square, in decibels below full scale.
fn level(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32)
        .log10()
}

fn steps(samples: &[f32]) -> Vec<f32> {
    samples.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

/// The left ear's next seconds.
fn listen(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    let mut frames = vec![[0.0; 2]; (seconds * RATE) as usize];
    frames.chunks_mut(256).for_each(|block| mixer.fill(block));
    frames.iter().map(|frame| frame[0]).collect()
}

fn mixer(effects: f32, ambience: f32) -> Mixer {
    let mut mixer = Mixer::default();
    mixer.set_volumes(effects, ambience);
    listen(&mut mixer, 1.5);
    mixer
}

#[test]
fn every_noise_is_short_audible_unclipped_and_has_no_click_at_either_end() {
    for &noise in Noise::VARIANTS {
        let clip = synthesize(noise);
        let seconds = clip.len() as f32 / RATE;
        assert!((0.5..4.0).contains(&seconds), "{noise:?} lasts {seconds} s");
        assert!(clip.iter().all(|sample| sample.is_finite()) && peak(&clip) <= 0.81, "{noise:?}");
        let opening = level(&clip[..(0.3 * RATE) as usize]);
        assert!((-32.0..-6.0).contains(&opening), "{noise:?} is at {opening} dB");
        assert!(peak(&clip[..2]) < 0.005 && peak(&clip[clip.len() - 50..]) < 0.001, "{noise:?}");
        assert!(
            (clip.iter().sum::<f32>() / clip.len() as f32).abs() < 0.003,
            "{noise:?} is off center"
        );
    }
}

#[test]
fn a_blast_is_the_loudest_and_guns_are_deeper_than_signals() {
    let opening = |noise| synthesize(noise)[..(0.5 * RATE) as usize].to_vec();
    let brightness = |noise| level(&steps(&opening(noise))) - level(&opening(noise));
    assert!(
        Noise::VARIANTS
            .iter()
            .all(|&noise| level(&opening(noise)) <= level(&opening(Noise::Blast)))
    );
    for signal in [Noise::Alarm, Noise::Bell, Noise::Dice] {
        assert!(brightness(Noise::Gun) < brightness(signal), "{signal:?}");
    }
}

#[test]
fn two_armadas_firing_at_once_do_not_clip_and_then_fall_silent() {
    let mut mixer = mixer(1.0, 1.0);
    for _ in 0..30 {
        Noise::VARIANTS.iter().cycle().take(480).for_each(|&noise| mixer.play(noise, 1.0));
        let heard = listen(&mut mixer, 0.05);
        assert!((0.1..0.91).contains(&peak(&heard)), "{}", peak(&heard));
    }
    mixer.set_volumes(1.0, 0.0);
    listen(&mut mixer, 5.0);
    assert_eq!(peak(&listen(&mut mixer, 0.1)), 0.0);
}

#[test]
fn a_signal_given_many_times_at_once_sounds_once() {
    let heard = |times| {
        let mut mixer = mixer(1.0, 0.0);
        (0..times).for_each(|_| mixer.play(Noise::Alarm, 1.0));
        listen(&mut mixer, 2.0)
    };
    assert!(heard(1) == heard(6) && peak(&heard(1)) > 0.1);
}

#[test]
fn the_sea_rises_and_falls_well_under_the_guns() {
    let heard = listen(&mut mixer(0.0, 1.0), 24.0);
    let levels: Vec<f32> = heard.chunks(RATE as usize).map(level).collect();
    let (least, most) = levels
        .iter()
        .fold((0.0_f32, -99.0_f32), |(least, most), &it| (least.min(it), most.max(it)));
    assert!(least > -40.0 && most < -18.0 && most - least > 5.0, "{least} to {most} dB");
    assert!(peak(&steps(&heard)) < 0.1);
}

#[test]
fn a_volume_turned_to_zero_fades_to_silence_without_a_click() {
    let mut mixer = mixer(1.0, 0.0);
    mixer.play(Noise::Bell, 1.0);
    let before = listen(&mut mixer, 0.2);
    mixer.set_volumes(0.0, 0.0);
    let fading = listen(&mut mixer, 0.03);
    assert!(peak(&fading[..100]) > 0.05 && peak(&steps(&fading)) <= peak(&steps(&before)));
    assert_eq!(peak(&listen(&mut mixer, 0.1)), 0.0);
}
