//! What each noise is made of. A layer is its pitch, its gain and the time that it takes to decay.

use super::synth::{Partial, hiss, render, rumble, tone};
use crate::battle::effects::Noise;

pub(super) fn synthesize(noise: Noise) -> Vec<f32> {
    match noise {
        Noise::Gun => render(&gun(), 0.9, 0.6),
        Noise::Beam => render(&beam(), 0.3, 0.3),
        Noise::Hit => render(&hit(), 0.5, 0.55),
        Noise::Splash => render(&splash(), 0.0, 0.35),
        Noise::Blast => render(&blast(), 1.2, 0.8),
        Noise::Alarm => render(&alarm(), 0.2, 0.2),
        Noise::Dice => render(&dice(), 0.0, 0.45),
        Noise::Bell => render(&bell(), 0.0, 0.35),
        Noise::Rush => render(&rush(), 0.0, 0.35),
        Noise::Gust => render(&gust(), 0.0, 0.35),
        Noise::Chain => render(&chain(), 0.2, 0.4),
        Noise::Hammers => render(&hammers(), 0.2, 0.4),
        Noise::Pipe => render(&pipe(), 0.0, 0.12),
        Noise::Telegraph => render(&telegraph(), 0.0, 0.25),
    }
}

/// A crack, the thump of the charge, and its echo rolling back over the water.
fn gun() -> Vec<Partial> {
    vec![
        hiss(2600.0, 0.7, 0.012),
        rumble(1700.0, 1.3, 0.07).gliding_to(260.0),
        tone(130.0, 1.2, 0.09).gliding_to(46.0),
        rumble(330.0, 0.4, 0.24).gliding_to(110.0).at(0.04).swelling(0.05),
        rumble(420.0, 0.13, 0.2).gliding_to(140.0).at(0.34).swelling(0.06),
    ]
}

/// Two falling tones that beat against each other, with a sizzle.
fn beam() -> Vec<Partial> {
    vec![
        tone(2300.0, 0.7, 0.1).gliding_to(280.0),
        tone(2390.0, 0.5, 0.11).gliding_to(291.0),
        tone(620.0, 0.6, 0.13).gliding_to(92.0),
        hiss(6000.0, 0.18, 0.06).gliding_to(2200.0),
    ]
}

/// A burst against a steel plate, whose modes are no multiples of one another.
fn hit() -> Vec<Partial> {
    let plate = [
        (187.0, 0.5, 0.12),
        (419.0, 0.45, 0.1),
        (703.0, 0.35, 0.08),
        (1171.0, 0.25, 0.06),
        (1893.0, 0.18, 0.04),
    ];
    let burst = [
        hiss(3400.0, 0.8, 0.016),
        rumble(1300.0, 1.1, 0.06).gliding_to(240.0),
        tone(110.0, 0.7, 0.06).gliding_to(60.0),
    ];
    let splinters =
        [0.11, 0.19, 0.24, 0.36].map(|start| hiss(4200.0 - 5000.0 * start, 0.1, 0.008).at(start));
    plate
        .map(|(pitch, gain, decay)| tone(pitch, gain, decay))
        .into_iter()
        .chain(burst)
        .chain(splinters)
        .collect()
}

/// The plunge, the column going up, and the spray coming down. A bubble's pitch rises as it nears the air.
fn splash() -> Vec<Partial> {
    let water = [
        tone(170.0, 0.7, 0.05).gliding_to(70.0),
        hiss(700.0, 0.8, 0.09).gliding_to(1900.0).swelling(0.012),
        hiss(3800.0, 0.3, 0.16).gliding_to(2300.0).at(0.1).swelling(0.2),
    ];
    let bubbles = [(0.09, 420.0), (0.2, 690.0), (0.31, 530.0), (0.39, 980.0), (0.52, 760.0)];
    let bubbles =
        bubbles.map(|(start, pitch)| tone(pitch, 0.16, 0.018).gliding_to(1.6 * pitch).at(start));
    water.into_iter().chain(bubbles).collect()
}

/// One explosion, the magazine after it, and falling wreckage.
fn blast() -> Vec<Partial> {
    let fire = [
        hiss(2200.0, 0.8, 0.03),
        rumble(2400.0, 1.4, 0.2).gliding_to(170.0),
        tone(95.0, 1.3, 0.25).gliding_to(34.0),
        rumble(1300.0, 1.0, 0.24).gliding_to(130.0).at(0.23).swelling(0.01),
        rumble(240.0, 0.5, 0.46).gliding_to(80.0).at(0.3).swelling(0.25),
    ];
    let wreckage = [0.55, 0.68, 0.93, 1.02, 1.31, 1.58]
        .map(|start| hiss(2400.0 / start, 0.06 / start, 0.014).at(start));
    fire.into_iter().chain(wreckage).collect()
}

/// Two rising whoops of a horn.
fn alarm() -> Vec<Partial> {
    let whoop = |start| {
        [1.0, 2.0, 3.0, 5.0].map(|harmonic: f32| {
            let note =
                tone(330.0 * harmonic, harmonic.powf(-1.3), 0.025).gliding_to(640.0 * harmonic);
            note.at(start).swelling(0.03).held(0.2)
        })
    };
    [0.0, 0.36].into_iter().flat_map(whoop).collect()
}

/// A die on a wooden table: each bounce is sooner and softer than the last.
fn dice() -> Vec<Partial> {
    let bounce = |count: i32| {
        let (start, gain) = (0.7 * (1.0 - 0.76_f32.powi(count)), 0.8_f32.powi(count));
        let corner = [1.0, 1.17, 0.92][count as usize % 3];
        let knock = [
            hiss(3100.0 * corner, gain, 0.004),
            tone(1750.0 * corner, 0.6 * gain, 0.008),
            tone(310.0, 0.5 * gain, 0.016),
        ];
        knock.map(|layer| layer.at(start).swelling(0.001))
    };
    (0..9).flat_map(bounce).collect()
}

/// A ship's bell, struck twice. The two partials near 2 beat slowly, as in any cast bell.
fn bell() -> Vec<Partial> {
    let partials = [
        (0.5, 0.25, 0.45),
        (1.0, 1.0, 0.4),
        (1.19, 0.4, 0.3),
        (2.0, 0.5, 0.26),
        (2.006, 0.3, 0.26),
        (2.74, 0.3, 0.13),
        (4.1, 0.15, 0.06),
    ];
    let stroke =
        |start| partials.map(|(ratio, gain, decay)| tone(784.0 * ratio, gain, decay).at(start));
    [0.0, 0.3].into_iter().flat_map(stroke).collect()
}

/// The thud of a valve, and the air that follows it.
fn rush() -> Vec<Partial> {
    vec![
        tone(140.0, 0.8, 0.04).gliding_to(70.0),
        hiss(3200.0, 0.7, 0.14).gliding_to(900.0).swelling(0.03).held(0.12),
        rumble(500.0, 0.3, 0.15).gliding_to(180.0).swelling(0.05),
    ]
}

/// The wind gets up, and sings in the rigging.
fn gust() -> Vec<Partial> {
    vec![
        hiss(380.0, 1.0, 0.25).gliding_to(820.0).swelling(0.3).held(0.3),
        hiss(1300.0, 0.3, 0.2).gliding_to(2100.0).at(0.2).swelling(0.4),
        tone(610.0, 0.05, 0.15).gliding_to(790.0).at(0.2).swelling(0.4),
    ]
}

/// Links run out over a rail, and bring up hard.
fn chain() -> Vec<Partial> {
    let link = |count: usize| {
        let (start, pitch) = (0.045 * count as f32, [2300.0, 2900.0, 1950.0, 2600.0][count % 4]);
        [tone(pitch, 0.4, 0.014), hiss(1.6 * pitch, 0.3, 0.008)].map(|layer| layer.at(start))
    };
    let taut = [tone(150.0, 0.9, 0.07).gliding_to(95.0), tone(830.0, 0.3, 0.05)];
    (0..9).flat_map(link).chain(taut.map(|layer| layer.at(0.44))).collect()
}

/// Three blows on a wedge.
fn hammers() -> Vec<Partial> {
    let blow = |start| {
        let ring = [tone(1240.0, 0.6, 0.04), tone(2710.0, 0.3, 0.025), tone(260.0, 0.7, 0.03)];
        ring.into_iter().chain([hiss(3600.0, 0.5, 0.006)]).map(move |layer| layer.at(start))
    };
    [0.0, 0.19, 0.38].into_iter().flat_map(blow).collect()
}

/// A low note, a high one, and a fall.
fn pipe() -> Vec<Partial> {
    vec![
        tone(1750.0, 0.8, 0.015).swelling(0.02).held(0.1),
        tone(2350.0, 1.0, 0.02).at(0.13).swelling(0.02).held(0.2),
        tone(2350.0, 0.7, 0.04).gliding_to(1600.0).at(0.36).swelling(0.02).held(0.06),
    ]
}

/// A small gong, rung as the handle passes each notch.
fn telegraph() -> Vec<Partial> {
    let partials = [(1.0, 1.0, 0.12), (2.32, 0.5, 0.08), (3.9, 0.2, 0.04)];
    let stroke =
        |start| partials.map(|(ratio, gain, decay)| tone(1320.0 * ratio, gain, decay).at(start));
    [0.0, 0.09, 0.18].into_iter().flat_map(stroke).collect()
}
