//! Airships: an envelope of liftgas, or a hull slung between gravnet pylons.

use std::f32::consts::FRAC_PI_3;

use ironwake_rules::Class;

use super::{
    guns::Mounts,
    hull::{Lines, Taper},
    paint::*,
    pen::{BOTH_SIDES, Pen},
    polygon::Polygon,
    spread,
};

pub(super) fn liftgas(pen: &mut Pen, class: &Class) -> Polygon {
    let lines =
        Lines { beam: 0.34, bow: Taper::new(0.36, 1.9, 0.0), stern: Taper::new(0.6, 1.15, 0.0) };
    let envelope = lines.plan();
    let fins = Polygon::symmetric([(-0.22, 0.06), (-0.38, 0.18), (-0.47, 0.18), (-0.485, 0.02)]);
    pen.edged(&fins, SIDE);
    pen.fill(&fins.inset(0.003).section(-0.5, -0.44), SIDE.toned(72));
    pen.fixed_guns(class, &envelope, (0.08, 0.3), 1);
    let engines = if class.powered { (class.speed / 3 + 1).min(3) } else { 0 };
    for x in spread(-0.24, 0.1, engines as usize) {
        for side in BOTH_SIDES {
            let y = side * (envelope.half_beam(x) + 0.032);
            pen.line((x + 0.02, y * 0.6), (x, y), 0.012, IRON);
            pen.fill(&Polygon::oval(0.012, 0.085).at(x - 0.042, y), WHITE.faded(130));
            pen.barrel(&Polygon::oval(0.085, 0.036).at(x, y), STEEL);
        }
    }
    pen.fill(&envelope, INK);
    let skin = envelope.inset(0.004);
    // Each gore is a narrower copy of the envelope, nearer the light.
    let gores = [
        (1.0, 0.0, 56),
        (0.93, 0.008, 68),
        (0.8, 0.018, 79),
        (0.62, 0.028, 89),
        (0.4, 0.036, 97),
        (0.16, 0.042, 104),
    ];
    for (width, shift, tone) in gores {
        let gore = skin.stretched(1.0 - 2.2 * shift, width).at(shift * 0.5, shift * 0.8);
        pen.fill(&gore, CANVAS.toned(tone));
        pen.fill(&gore.section(0.17, 0.27), SIDE.toned(tone + 4));
        pen.fill(&gore.section(0.135, 0.15), SIDE.toned(tone + 4));
    }
    pen.ribs(&skin, 11, 0.003, SHADE);
    pen.barrel(&skin.section(0.465, 0.5), STEEL);
    pen.line((-0.3, 0.0), (0.44, 0.0), 0.006, TAR.faded(110));
    pen.block(&Polygon::oval(0.24, 0.022).at(-0.37, 0.0), 0.022, SIDE);
    pen.mark_engine_room(-0.12);
    let mounts = Mounts {
        fore: (0.42, 0.28),
        aft: (-0.24, -0.02),
        wing: 0.13,
        radius: 0.052,
        paint: STEEL,
        double_ended: true,
    };
    pen.turrets(class, &mounts);
    envelope
}

pub(super) fn gravnet(pen: &mut Pen, class: &Class) -> Polygon {
    let hull = Polygon::symmetric([
        (-0.48, 0.055),
        (-0.36, 0.115),
        (0.2, 0.115),
        (0.42, 0.055),
        (0.5, 0.006),
    ]);
    let pylons = [(0.2, 0.225), (-0.27, 0.235)];
    for side in BOTH_SIDES {
        let net = Polygon::around(pylons.into_iter().flat_map(|(x, y)| [(x, side * y), (x, 0.0)]));
        pen.fill(&net, VIOLET.faded(50));
        pen.ribs(&net, 7, 0.003, VIOLET.faded(150));
        pen.line((0.2, side * 0.225), (-0.27, side * 0.235), 0.005, VIOLET);
        pen.line((0.2, side * 0.17), (-0.27, side * 0.175), 0.003, VIOLET.faded(150));
        for (x, y) in pylons {
            pylon(pen, x, side * y);
        }
    }
    pen.fixed_guns(class, &hull, (-0.16, 0.1), 1);
    let deck = pen.decked_hull(&hull, INK, IRON.toned(165));
    pen.ribs(&deck, 8, 0.002, SHADOW);
    pen.block(
        &Polygon::symmetric([(-0.2, 0.05), (-0.16, 0.066), (0.08, 0.066), (0.16, 0.025)]),
        0.02,
        HAZE,
    );
    pen.block(&Polygon::disc(0.05).at(-0.09, 0.0), 0.012, BRASS);
    pen.dot(-0.09, 0.0, 0.032, VIOLET);
    pen.dot(-0.087, 0.004, 0.016, WHITE);
    let bridge = Polygon::symmetric([(0.0, 0.04), (0.07, 0.04), (0.12, 0.012)]);
    pen.block(&bridge, 0.014, GLASS.toned(150));
    pen.fill(&bridge.inset(0.004).section(0.0, 0.075), WHITE);
    pen.mark_engine_room(-0.09);
    let mounts = Mounts {
        fore: (0.34, 0.17),
        aft: (-0.38, -0.21),
        wing: 0.1,
        radius: 0.06,
        paint: HAZE,
        double_ended: true,
    };
    pen.turrets(class, &mounts);
    Polygon::symmetric([(-0.48, 0.055), (-0.3, 0.29), (0.23, 0.28), (0.5, 0.006)])
}

fn pylon(pen: &mut Pen, x: f32, y: f32) {
    pen.edged(
        &Polygon::around([(x - 0.075, 0.0), (x + 0.045, 0.0), (x - 0.02, y), (x + 0.02, y)]),
        STEEL,
    );
    pen.dot(x, y, 0.088, VIOLET.faded(44));
    pen.edged(&Polygon::disc(0.068).at(x, y), SIDE);
    pen.dot(x, y, 0.05, INK);
    pen.dot(x, y, 0.043, VIOLET.toned(70));
    for spoke in 0..3 {
        pen.fill(
            &Polygon::rect(0.09, 0.005).turned(spoke as f32 * FRAC_PI_3).at(x, y),
            VIOLET.toned(120),
        );
    }
    pen.dot(x, y, 0.014, WHITE);
}
