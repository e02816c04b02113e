//! Land vehicles, automounts and aircraft.

use ironwake_rules::{Class, Size};

use super::{
    Paint,
    guns::{Mounts, fixed_weapons},
    hull::{Lines, Taper},
    paint::*,
    pen::{BOTH_SIDES, Pen},
    polygon::Polygon,
    spread,
};

fn one_big_turret(radius: f32, paint: Paint) -> Mounts {
    Mounts {
        fore: (0.24, -0.16),
        aft: (-0.4, -0.2),
        wing: 0.22,
        radius,
        paint,
        double_ended: false,
    }
}

pub(super) fn tracked(pen: &mut Pen, class: &Class) -> Polygon {
    for side in BOTH_SIDES {
        let track = Polygon::rounded(0.9, 0.16, 0.04).at(0.0, side * 0.24);
        pen.fill(&track, INK);
        pen.ribs(&track.inset(0.01), 16, 0.032, IRON.toned(140));
        pen.block(&Polygon::rounded(0.62, 0.1, 0.015).at(-0.02, side * 0.235), 0.012, SIDE);
    }
    let body = Polygon::symmetric([(-0.42, 0.16), (-0.39, 0.195), (0.3, 0.195), (0.42, 0.15)]);
    pen.fixed_guns(class, &body.stretched(1.0, 1.6), (-0.2, 0.2), 1);
    pen.block(&body, 0.02, OLIVE);
    pen.fill(&body.inset(0.008).section(0.29, 0.5), GLINT);
    pen.pair(&Polygon::disc(0.018).at(0.375, 0.11), EMBER);
    for side in BOTH_SIDES {
        pen.grating(&Polygon::rect(0.14, 0.13).at(-0.3, side * 0.085), 5, OLIVE.toned(80));
        pen.barrel(&Polygon::rounded(0.07, 0.04, 0.015).at(-0.44, side * 0.1), RUST);
    }
    if fixed_weapons(class).any(|weapon| weapon.indirect) {
        pen.block(&Polygon::rounded(0.32, 0.28, 0.04).at(-0.02, 0.0), 0.035, OLIVE.toned(122));
        pen.fill(&Polygon::rect(0.05, 0.26).at(-0.1, 0.0), SIDE);
        let gun = Polygon::symmetric([(-0.04, 0.052), (0.56, 0.034)]);
        pen.shadow(&gun, 0.04);
        pen.barrel(&gun, STEEL);
        pen.barrel(&Polygon::rect(0.06, 0.095).at(0.54, 0.0), IRON.toned(140));
    }
    pen.mark_engine_room(-0.3);
    pen.turrets(class, &one_big_turret(0.24, OLIVE.toned(122)));
    Polygon::rounded(0.9, 0.64, 0.04)
}

pub(super) fn walker(pen: &mut Pen, class: &Class) -> Polygon {
    let pairs = if class.size >= Size::Huge || class.speed >= 4 { 3 } else { 2 };
    for (x, side) in spread(-0.27, 0.21, pairs).flat_map(|x| BOTH_SIDES.map(|side| (x, side))) {
        let (knee, foot) =
            ((x * 1.45 + 0.05, side * 0.3), (x * 2.3 + 0.01, side * (0.45 - 0.3 * x.abs())));
        pen.edged(&Polygon::oval(0.09, 0.07).at(foot.0, foot.1), IRON.toned(130));
        pen.edged(&Polygon::line(knee, foot, 0.04), HAZE);
        pen.block(&Polygon::line((x, side * 0.08), knee, 0.075), 0.02, SIDE);
        pen.edged(&Polygon::disc(0.045).at(knee.0, knee.1), BRASS);
    }
    let head = Polygon::symmetric([(0.18, 0.1), (0.33, 0.105), (0.42, 0.05)]);
    pen.fixed_guns(class, &Polygon::oval(0.86, 0.36), (-0.1, 0.1), 1);
    pen.block(&head, 0.02, STEEL);
    pen.pair(&Polygon::oval(0.05, 0.034).turned(-0.5).at(0.355, 0.05), SIGNAL);
    let abdomen = Polygon::oval(0.34, 0.27).at(-0.28, 0.0);
    pen.barrel(&abdomen, BRASS.toned(88));
    pen.ribs(&abdomen.inset(0.004), 5, 0.01, SHADOW);
    pen.block(
        &Polygon::symmetric([(-0.22, 0.1), (-0.12, 0.17), (0.14, 0.17), (0.24, 0.09)]),
        0.025,
        STEEL,
    );
    pen.mark_engine_room(-0.28);
    pen.turrets(class, &one_big_turret(0.16, HAZE));
    Polygon::oval(0.9, 0.6)
}

pub(super) fn aircraft(pen: &mut Pen, class: &Class) -> Polygon {
    let twin = class.size >= Size::Large;
    let span = if twin { 0.6 } else { 0.5 };
    // The faster it is, the further its wings sweep back.
    let tip = 0.15 - 0.03 * class.speed.clamp(6, 12).abs_diff(6) as f32;
    let lines =
        Lines { beam: 0.135, bow: Taper::new(0.22, 1.9, 0.0), stern: Taper::new(0.7, 1.0, 0.14) };
    let fuselage = lines.plan().stretched(0.9, 1.0).at(-0.03, 0.0);
    let tail = Polygon::symmetric([
        (-0.31, 0.0),
        (-0.38, 0.18),
        (-0.42, 0.2),
        (-0.46, 0.18),
        (-0.465, 0.0),
    ]);
    pen.edged(&tail, SIDE);
    pen.fill(&tail.inset(0.003).section(-0.5, -0.43), SHADE);
    let wing = Polygon::around([
        (0.25, 0.0),
        (tip + 0.04, span - 0.06),
        (tip + 0.01, span - 0.015),
        (tip - 0.035, span),
        (tip - 0.08, span - 0.02),
        (tip - 0.1, span - 0.07),
        (-0.05, 0.0),
    ]);
    for side in BOTH_SIDES {
        if fixed_weapons(class).any(|weapon| weapon.torpedo || weapon.area) {
            pen.barrel(&Polygon::rounded(0.4, 0.045, 0.022).at(0.14, side * 0.11), RUST);
        } else if class.is_armed() {
            pen.line((0.1, side * 0.17), (0.29, side * 0.17), 0.016, STEEL);
        }
        let wing = wing.stretched(1.0, side);
        let band = |from: f32, to: f32| {
            wing.inset(0.004).strake((side * from).min(side * to), (side * from).max(side * to))
        };
        pen.block(&wing, 0.0, HAZE);
        pen.fill(&band(span - 0.24, span - 0.07), SIDE);
        pen.fill(&band(span - 0.275, span - 0.255), WHITE);
        pen.line((0.0, side * 0.08), (tip - 0.06, side * (span - 0.07)), 0.005, SHADOW);
        if twin {
            pen.barrel(&Polygon::oval(0.32, 0.085).at(0.17, side * 0.22), STEEL);
            propeller(pen, 0.33, side * 0.22);
        }
    }
    pen.shadow(&fuselage.section(-0.04, 0.22), 0.025);
    pen.barrel(&fuselage, HAZE.toned(106));
    pen.barrel(&fuselage.section(-0.24, -0.17), SIDE);
    pen.barrel(&fuselage.section(0.33, 0.5), if twin { GLASS.toned(220) } else { SIDE });
    if !twin {
        propeller(pen, 0.425, 0.0);
    }
    let canopy = Polygon::oval(0.2, 0.075).at(0.13, 0.0);
    pen.barrel(&canopy, GLASS.toned(200));
    pen.ribs(&canopy, 2, 0.007, HAZE);
    pen.block(&Polygon::oval(0.18, 0.022).at(-0.41, 0.0), 0.02, WHITE);
    pen.mark_engine_room(0.25);
    let mounts = Mounts { fore: (0.36, 0.24), aft: (-0.15, 0.0), ..one_big_turret(0.075, STEEL) };
    pen.turrets(class, &mounts);
    Polygon::symmetric([(0.42, 0.03), (tip, span), (tip - 0.09, span), (-0.46, 0.18)])
}

fn propeller(pen: &mut Pen, x: f32, y: f32) {
    pen.fill(&Polygon::oval(0.03, 0.26).at(x, y), WHITE.faded(120));
    pen.fill(&Polygon::oval(0.06, 0.035).at(x + 0.005, y), BRASS);
}
