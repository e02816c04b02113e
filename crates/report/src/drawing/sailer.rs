//! Ships under sail.

use ironwake_rules::{Class, Size};

use super::{
    Paint, Part,
    guns::Mounts,
    hull::{Lines, Taper},
    paint::*,
    pen::Pen,
    polygon::Polygon,
    spread,
};

/// How far the yards are braced round, in radians.
const BRACE: f32 = 0.22;

pub(super) fn draw(pen: &mut Pen, class: &Class) -> Polygon {
    let beam = 0.27 + 0.012 * class.size.rank() as f32;
    let lines = Lines { beam, bow: Taper::new(0.4, 1.45, 0.0), stern: Taper::new(0.42, 1.0, 0.6) };
    // The bowsprit takes the rest of the length.
    let hull = lines.plan().stretched(0.9, 1.0).at(-0.05, 0.0);
    let ports = pen.fixed_guns(class, &hull, (-0.36, 0.22), 2);
    let deck = pen.decked_hull(&hull, TAR, OAK.toned(112));
    for port in ports {
        pen.fill(&Polygon::rect(0.022, 0.012).at(port.x, port.y * 0.97), TAR);
    }
    if class.size >= Size::Large {
        castle(pen, &deck.section(-0.5, -0.24));
        pen.grating(&Polygon::rect(0.06, 0.06).at(0.06, 0.0), 4, TEAK);
    }
    if class.size >= Size::Colossal {
        castle(pen, &deck.section(0.25, 0.5));
        castle(pen, &deck.section(-0.5, -0.38));
        pen.pair(&Polygon::disc(0.011).at(-0.492, beam * 0.22), EMBER);
    }
    pen.boat(-0.14, 0.0, 0.1);
    pen.deck_weapons(class, -0.16, 0.08, -0.43);
    pen.mark_engine_room(-0.1);
    let mounts = Mounts {
        fore: (0.33, 0.2),
        aft: (-0.45, -0.3),
        wing: beam * 0.3,
        radius: 0.055,
        paint: STEEL,
        double_ended: true,
    };
    pen.turrets(class, &mounts);
    pen.edged(&Polygon::symmetric([(0.3, 0.01), (0.53, 0.005)]), OAK);
    rig(pen, class.size, beam);
    hull
}

fn castle(pen: &mut Pen, deck: &Polygon) {
    pen.fill(&deck.at(0.008, 0.0).section(-0.46, 0.34), SHADE);
    pen.edged(deck, TEAK);
    pen.planks(&deck.inset(0.004), 6);
}

fn rig(pen: &mut Pen, size: Size, beam: f32) {
    let masts = match size {
        Size::Medium => 1,
        Size::Large => 2,
        Size::Huge | Size::Gargantuan | Size::Colossal => 3,
        Size::Galleon | Size::Titan => 4,
    };
    let belly = 0.075 + 0.11 / masts as f32;
    pen.as_part(Part::Sail, |pen| {
        let jib = Polygon::around([
            (0.51, 0.0),
            (0.42, -0.048),
            (0.33, -0.072),
            (0.24, -0.07),
            (0.27, -0.02),
        ]);
        pen.fill(&jib, SIDE.toned(62));
        pen.fill(&jib.inset(0.003), SIDE);
    });
    for x in spread(-0.42, 0.27, masts) {
        // The tallest mast, with the widest yards, is amidships.
        let span = beam * (1.62 - 1.3 * (x + 0.05).abs());
        pen.as_part(Part::Sail, |pen| {
            // Seen from above a ship is mostly sail, so that is what tells the sides apart.
            sail(pen, x, span, belly, SIDE);
            sail(pen, x - 0.028, span * 0.68, belly * 0.62, CANVAS);
        });
        pen.edged(&Polygon::disc(0.016).at(x - 0.03, 0.0), OAK);
        let pennant = Polygon::around([(0.0, 0.009), (0.0, -0.009), (-0.085, -0.02)]);
        pen.fill(&pennant.at(x - 0.035, 0.0), SIDE);
    }
}

fn sail(pen: &mut Pen, x: f32, span: f32, belly: f32, dye: Paint) {
    let place = |shape: &Polygon| shape.turned(BRACE).at(x, 0.0);
    let cloth = Polygon::oval(2.0 * belly, span * 1.03).section(0.0, 1.0);
    pen.shadow(&place(&cloth), 0.018);
    pen.fill(&place(&cloth), dye.toned(62));
    pen.fill(&place(&cloth.inset(0.002)), dye.toned(104));
    for hollow in [0.68, 0.36] {
        pen.fill(&place(&cloth.stretched(hollow, 0.98)), TAR.faded(34));
    }
    pen.fill(&place(&Polygon::rounded(0.01, span * 1.08, 0.005)), TAR);
}
