//! Powered ships: warships, merchants and carriers.

use ironwake_rules::{Class, Size};

use super::{
    guns::{Mounts, fixed_weapons},
    hull::{Lines, Taper},
    paint::*,
    pen::{BOTH_SIDES, Pen},
    polygon::Polygon,
    spread,
};

pub(super) fn draw(pen: &mut Pen, class: &Class) -> Polygon {
    // A fast ship is lean, with a long bow.
    let pace = (class.speed.clamp(3, 8) - 3) as f32 / 5.0;
    let beam = 0.335 - 0.115 * pace;
    let bow = Taper::new(0.36 + 0.2 * pace, 1.25 - 0.25 * pace, 0.0);
    let transom = if class.speed > 6 { 0.5 } else { 0.0 };
    let hull = Lines { beam, bow, stern: Taper::new(0.3, 2.0, transom) }.plan();
    let ports = pen.fixed_guns(class, &hull, (-0.2, 0.18), 1);
    let steel_deck = class.size <= Size::Large && class.speed > 4;
    let deck = pen.decked_hull(&hull, IRON, if steel_deck { STEEL.toned(88) } else { TEAK });
    for port in ports {
        pen.edged(&Polygon::oval(0.05, 0.036).at(port.x, port.y * 0.95), STEEL);
    }
    pen.mark_engine_room(-0.08);
    if class.hangar > 0 {
        flight_deck(pen, class, beam);
    } else {
        ground_tackle(pen, &deck);
        if class.is_armed() { warship(pen, class, beam) } else { merchant(pen, beam) }
    }
    hull
}

fn ground_tackle(pen: &mut Pen, deck: &Polygon) {
    let hawse = deck.bounds().1.x - 0.045;
    pen.pair(&Polygon::line((hawse - 0.055, 0.02), (hawse, 0.012), 0.005), IRON);
    pen.pair(&Polygon::disc(0.008).at(hawse - 0.058, 0.02), INK);
    pen.pair(&Polygon::rect(0.014, 0.006).at(-0.42, 0.6 * deck.half_beam(-0.42)), IRON);
}

fn warship(pen: &mut Pen, class: &Class, beam: f32) {
    let tubes = fixed_weapons(class).any(|weapon| weapon.torpedo);
    let mortars = fixed_weapons(class).any(|weapon| weapon.indirect);
    let crowded = class.weapons.iter().filter(|weapon| weapon.turret).count() > 2;
    let (aft, fore) = (if tubes || mortars { -0.1 } else { -0.19 }, 0.17);
    let (aft, fore) = if crowded { (aft * 0.75, fore * 0.75) } else { (aft, fore) };
    let width = beam * 0.27;
    let citadel =
        [(aft, width * 0.6), (aft + 0.04, width), (fore - 0.06, width), (fore, width * 0.5)];
    pen.block(&Polygon::symmetric(citadel), 0.016, HAZE.toned(90));
    pen.deck_weapons(class, aft - 0.068, aft - 0.06, -0.44);
    if class.size >= Size::Huge {
        for (x, side) in
            spread(aft + 0.02, fore - 0.1, 2).flat_map(|x| BOTH_SIDES.map(|side| (x, side)))
        {
            pen.boat(x, side * (width - 0.002), 0.07);
        }
    }
    let stacks = (class.speed / 2).clamp(1, 4).min(((fore - aft) / 0.1) as u32).max(1);
    for x in spread(aft + 0.035, fore - 0.115, stacks as usize) {
        funnel(pen, x, 0.0, (beam * 0.125).min(0.033));
    }
    bridge(pen, fore - 0.055, beam * 0.6);
    mast(pen, fore - 0.085, beam * 0.36);
    mast(pen, aft + 0.02, beam * 0.24);
    let stern_room = if tubes || mortars { aft - 0.125 } else { aft - 0.005 };
    let mounts = Mounts {
        fore: (0.335 + 0.03 * f32::from(crowded), fore + 0.005),
        aft: (-0.38, stern_room),
        wing: beam * 0.36,
        radius: beam * 0.235,
        paint: HAZE,
        double_ended: true,
    };
    pen.turrets(class, &mounts);
}

fn merchant(pen: &mut Pen, beam: f32) {
    for (x, length, paint) in [(0.265, 0.1, RUST), (0.125, 0.13, OLIVE), (-0.29, 0.15, RUST)] {
        let hatch = Polygon::rounded(length, beam * 0.42, 0.006).at(x, 0.0);
        pen.block(&hatch, 0.008, paint);
        pen.ribs(&hatch.inset(0.005), 4, 0.003, SHADOW);
    }
    for (x, reach) in [(0.203, 0.09), (0.203, -0.1), (-0.2, -0.12)] {
        pen.line((x, -0.008), (x + reach, 0.02), 0.007, SHADE);
        pen.line((x, 0.0), (x + reach, 0.034), 0.007, CANVAS);
        pen.dot(x, 0.0, 0.01, TAR);
    }
    pen.block(&Polygon::rounded(0.21, beam * 0.62, 0.02).at(-0.07, 0.0), 0.018, WHITE.toned(92));
    for side in BOTH_SIDES {
        pen.boat(-0.11, side * beam * 0.24, 0.08);
    }
    funnel(pen, -0.095, 0.0, 0.036);
    bridge(pen, 0.0, beam * 0.76);
}

fn flight_deck(pen: &mut Pen, class: &Class, beam: f32) {
    let half = beam * 0.42;
    let deck =
        Polygon::symmetric([(-0.48, half * 0.7), (-0.36, half), (0.24, half), (0.46, half * 0.55)]);
    pen.block(&deck, 0.012, IRON.toned(150));
    let inside = deck.inset(0.008);
    pen.planks(&inside, 9);
    pen.fill(&inside.section(0.37, 0.42), SIDE);
    pen.ribs(&inside.section(-0.47, -0.41), 3, 0.009, WHITE);
    pen.ribs(&inside.section(-0.38, -0.24), 4, 0.002, INK);
    pen.ribs(&Polygon::rect(0.74, 0.007).at(-0.01, 0.01), 9, 0.045, WHITE);
    pen.pair(&Polygon::rect(0.6, 0.003).at(-0.06, half * 0.82), BRASS);
    pen.edged(&Polygon::rect(0.085, 0.085).at(0.26, 0.01), STEEL.toned(85));
    for x in spread(-0.26, 0.2, class.hangar.min(5) as usize) {
        let place = |part: Polygon| part.turned(-0.5).at(x, half * 0.5);
        let wings =
            Polygon::symmetric([(0.016, 0.0), (0.01, 0.038), (-0.002, 0.038), (-0.008, 0.0)]);
        pen.shadow(&place(wings.clone()), 0.007);
        pen.fill(&place(wings), HAZE);
        pen.fill(&place(Polygon::rect(0.009, 0.028).at(-0.03, 0.0)), SIDE);
        pen.fill(&place(Polygon::oval(0.068, 0.013)), WHITE);
    }
    pen.block(&Polygon::rounded(0.2, 0.062, 0.02).at(0.03, -half * 0.86), 0.02, HAZE);
    pen.block(&Polygon::rounded(0.05, 0.05, 0.012).at(0.09, -half * 0.86), 0.01, WHITE);
    funnel(pen, -0.01, -half * 0.86, 0.024);
    let mounts = Mounts {
        fore: (0.44, 0.3),
        aft: (-0.46, -0.34),
        wing: beam * 0.48,
        radius: 0.045,
        paint: HAZE,
        double_ended: true,
    };
    pen.turrets(class, &mounts);
}

fn funnel(pen: &mut Pen, x: f32, y: f32, radius: f32) {
    let rim = Polygon::oval(2.3 * radius, 2.0 * radius).at(x, y);
    pen.shadow(&rim, 0.028);
    pen.edged(&rim, SIDE);
    pen.fill(&rim.inset(0.33 * radius), IRON);
    pen.fill(&rim.inset(0.45 * radius).at(0.001, 0.001), INK.toned(50));
    pen.line((x, y - 0.6 * radius), (x, y + 0.6 * radius), 0.003, IRON);
    pen.mark_funnel(x, y);
}

fn bridge(pen: &mut Pen, x: f32, span: f32) {
    pen.block(&Polygon::rounded(0.028, span, 0.006).at(x - 0.008, 0.0), 0.014, HAZE.toned(108));
    let house =
        Polygon::symmetric([(-0.026, span * 0.27), (0.018, span * 0.27), (0.036, span * 0.13)]);
    pen.shadow(&house.at(x, 0.0), 0.012);
    pen.edged(&house.at(x, 0.0), GLASS.toned(150));
    pen.fill(&house.inset(0.003).stretched(0.84, 0.92).at(x - 0.004, 0.0), WHITE);
    pen.pair(&Polygon::disc(0.005).at(x - 0.008, span * 0.41), BRASS);
}

fn mast(pen: &mut Pen, x: f32, yard: f32) {
    pen.line((x, 0.0), (x - 0.04, -0.055), 0.007, SHADE);
    pen.line((x, -yard), (x, yard), 0.004, INK);
    pen.edged(&Polygon::disc(0.012).at(x, 0.0), HAZE);
}
