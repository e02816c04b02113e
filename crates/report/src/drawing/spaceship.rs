//! Two schools of spaceship: one smooth hull behind shields, or armored modules along a spine.

use ironwake_rules::{Class, ShipSystem};

use super::{
    Paint, Part,
    guns::Mounts,
    hull::{Lines, Taper},
    paint::*,
    pen::{BOTH_SIDES, Pen},
    polygon::Polygon,
    spread,
};

pub(super) fn sleek(pen: &mut Pen, class: &Class) -> Polygon {
    let beam = 0.2 + 0.016 * class.size.rank() as f32 + if class.hangar > 0 { 0.1 } else { 0.0 };
    let bluntness = if class.hangar > 0 { 1.8 } else { 1.0 };
    let hull =
        Lines { beam, bow: Taper::new(0.68, bluntness, 0.0), stern: Taper::new(0.3, 1.3, 0.45) };
    let hull = hull.plan().stretched(0.94, 1.0).at(0.03, 0.0);
    let out = beam / 2.0 + 0.105;
    let wings = Polygon::symmetric([(0.12, 0.05), (-0.2, out), (-0.36, out), (-0.33, 0.05)]);
    pen.block(&wings, 0.0, HAZE.toned(82));
    pen.fill(&wings.inset(0.022), SIDE);
    for side in BOTH_SIDES {
        let pod =
            Lines { beam: 0.075, bow: Taper::new(0.6, 1.1, 0.0), stern: Taper::new(0.2, 1.5, 0.7) };
        nozzle(pen, -0.46, side * out, 0.05, PLASMA);
        pen.barrel(&pod.plan().stretched(0.44, 1.0).at(-0.24, side * out), WHITE.toned(90));
        light(
            pen,
            ShipSystem::Ftl,
            &Polygon::rounded(0.17, 0.016, 0.008).at(-0.28, side * out),
            VIOLET,
        );
    }
    for y in spread(-beam * 0.22, beam * 0.22, (class.speed / 3).clamp(1, 3) as usize) {
        nozzle(pen, -0.445, y, beam * 0.4 / (class.speed / 3).clamp(1, 3) as f32, PLASMA);
    }
    pen.fixed_guns(class, &hull, (-0.05, 0.25), 1);
    pen.shadow(&hull.section(-0.33, 0.0), 0.02);
    pen.edged(&hull, HAZE.toned(86));
    let skin = hull.inset(0.003);
    pen.fill(&skin.stretched(0.99, 0.86).at(0.0, 0.012), WHITE.toned(90));
    pen.fill(&skin.stretched(0.96, 0.55).at(0.0, 0.016), WHITE);
    pen.fill(&skin.section(0.3, 0.38), SIDE);
    pen.ribs(&skin, 8, 0.002, SHADE);
    let spine = hull.stretched(0.56, 0.36).at(-0.13, 0.0);
    pen.block(&spine, 0.014, STEEL);
    for side in BOTH_SIDES {
        let edge = |x: f32, share: f32| (x, side * hull.half_beam(x) * share);
        light(
            pen,
            ShipSystem::Shields,
            &Polygon::line(edge(0.04, 0.84), edge(0.26, 0.76), 0.009),
            PLASMA,
        );
        let bays = class.hangar.clamp(1, 4).div_ceil(2) as usize;
        for x in spread(-0.32, -0.02, bays) {
            let (x, y) = edge(x, 0.68);
            let door = if class.hangar > 0 {
                Polygon::rounded(0.11, 0.06, 0.012)
            } else {
                Polygon::rounded(0.08, 0.022, 0.008)
            };
            light(pen, ShipSystem::Bays, &door.at(x, y), EMBER);
        }
    }
    light(pen, ShipSystem::Sensors, &Polygon::oval(0.04, 0.018).at(0.42, 0.0), PLASMA);
    light(pen, ShipSystem::Weapons, &Polygon::rounded(0.05, 0.016, 0.008).at(-0.13, 0.0), SIGNAL);
    pen.barrel(&Polygon::oval(0.1, 0.045).at(-0.02, 0.0), GLASS.toned(170));
    arm(pen, class, beam * 0.4, WHITE.toned(90));
    Polygon::symmetric([
        (0.5, 0.01),
        (0.2, hull.half_beam(0.2)),
        (-0.15, out + 0.03),
        (-0.46, out + 0.03),
    ])
}

pub(super) fn modular(pen: &mut Pen, class: &Class) -> Polygon {
    let armor = class.model().plating().unwrap_or_default().min(6);
    let half = 0.085 + 0.012 * armor as f32;
    let span = half + 0.15;
    for side in BOTH_SIDES {
        for x in spread(-0.3, -0.1, if class.size.rank() > 2 { 2 } else { 1 }) {
            let radiator = Polygon::around([
                (0.042, 0.0),
                (-0.042, 0.0),
                (-0.062, side * span),
                (0.005, side * span),
            ]);
            pen.edged(&radiator.at(x, 0.0), RUST);
            pen.planks(&radiator.inset(0.004).at(x, 0.0), 5);
            pen.fill(
                &radiator.at(x, 0.0).inset(0.003).strake(side * span - 0.04, side * span + 0.04),
                SIDE,
            );
        }
    }
    let engines = (class.speed / 3 + 1).clamp(1, 3) as usize;
    for y in spread(-half, half, engines) {
        let bore = (1.8 * half / engines as f32).min(0.1);
        nozzle(pen, -0.48, y, bore, EMBER);
        pen.barrel(
            &Polygon::symmetric([(-0.485, bore / 2.0), (-0.44, bore * 0.42), (-0.4, bore * 0.2)])
                .at(0.0, y),
            STEEL,
        );
    }
    let spine = Polygon::rect(0.7, 0.07);
    pen.edged(&spine, IRON);
    pen.ribs(&spine, 14, 0.007, STEEL);
    let prow =
        Polygon::symmetric([(0.02, half * 0.8), (0.06, half), (0.36, half), (0.47, half * 0.45)]);
    pen.fixed_guns(class, &prow, (0.06, 0.36), 1);
    pen.block(&Polygon::rounded(0.13, 2.0 * half, 0.02).at(-0.35, 0.0), 0.012, STEEL);
    for side in BOTH_SIDES {
        let tank = Polygon::rounded(0.26, half * 0.72, 0.04).at(-0.135, side * half * 0.62);
        pen.barrel(&tank, CANVAS.toned(84));
        pen.ribs(&tank.inset(0.003), 3, 0.008, SHADOW);
    }
    pen.block(&prow, 0.014, SIDE);
    let plate = prow.inset(0.026);
    pen.block(&plate, 0.006, STEEL.toned(92));
    pen.ribs(&plate, 4, 0.003, SHADOW);
    pen.fill(&plate.inset(0.004).section(0.38, 0.5), GLINT);
    if !class.is_armed() {
        for (index, x) in spread(0.07, 0.36, 3).enumerate() {
            for (side, paint) in
                BOTH_SIDES.into_iter().zip([RUST, OLIVE, BRASS, RUST].into_iter().skip(index))
            {
                pen.block(
                    &Polygon::rect(0.088, half * 0.7).at(x, side * half * 0.38),
                    0.008,
                    paint,
                );
            }
        }
    }
    for side in BOTH_SIDES {
        let lamp = |x, share: f32| Polygon::rounded(0.036, 0.014, 0.004).at(x, side * half * share);
        light(pen, ShipSystem::Ftl, &lamp(-0.35, 0.72), VIOLET);
        light(pen, ShipSystem::Bays, &lamp(0.1, 0.88), EMBER);
        light(pen, ShipSystem::Shields, &lamp(0.32, 0.88), PLASMA);
    }
    light(pen, ShipSystem::Weapons, &Polygon::rect(0.014, 0.05).at(0.4, 0.0), SIGNAL);
    pen.block(&Polygon::disc(0.04).at(-0.03, 0.0), 0.016, WHITE);
    light(pen, ShipSystem::Sensors, &Polygon::disc(0.011).at(-0.03, 0.0), PLASMA);
    arm(pen, class, half, HAZE);
    Polygon::symmetric([
        (0.47, half * 0.45),
        (0.36, half),
        (-0.15, span),
        (-0.32, span),
        (-0.485, half),
    ])
}

fn arm(pen: &mut Pen, class: &Class, wing: f32, paint: Paint) {
    pen.mark_engine_room(-0.35);
    let mounts = Mounts {
        fore: (0.3, 0.07),
        aft: (-0.35, -0.17),
        wing,
        radius: 0.056,
        paint,
        double_ended: true,
    };
    pen.turrets(class, &mounts);
}

/// A dark socket stays behind when the light goes out.
fn light(pen: &mut Pen, system: ShipSystem, lamp: &Polygon, paint: Paint) {
    pen.fill(lamp, INK);
    pen.as_part(Part::Light(system), |pen| pen.fill(&lamp.inset(0.002), paint));
}

fn nozzle(pen: &mut Pen, x: f32, y: f32, bore: f32, paint: Paint) {
    pen.mark_nozzle(x, y);
    pen.as_part(Part::Light(ShipSystem::Engines), |pen| {
        pen.fill(&Polygon::oval(0.1, bore * 1.1).at(x, y), paint.faded(80));
        pen.fill(&Polygon::oval(0.05, bore * 0.8).at(x, y), paint);
    });
}
