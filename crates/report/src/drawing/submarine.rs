//! Submarines.

use ironwake_rules::Class;

use super::{
    guns::{Mounts, fixed_weapons},
    hull::{Lines, Taper},
    paint::*,
    pen::Pen,
    polygon::Polygon,
};

pub(super) fn draw(pen: &mut Pen, class: &Class) -> Polygon {
    let beam = 0.15 + 0.012 * class.size.rank() as f32;
    let hull =
        Lines { beam, bow: Taper::new(0.3, 1.7, 0.0), stern: Taper::new(0.55, 1.0, 0.08) }.plan();
    for (x, span) in [(0.32, beam * 0.72), (-0.43, beam * 0.6)] {
        let planes = [(x + 0.04, 0.0), (x + 0.012, span), (x - 0.026, span), (x - 0.034, 0.0)];
        pen.edged(&Polygon::symmetric(planes), SIDE.toned(88));
    }
    pen.pair(&Polygon::oval(0.012, 0.04).at(-0.485, 0.022), BRASS);
    pen.fixed_guns(class, &hull, (-0.2, 0.2), 1);
    let tanks = Polygon::oval(0.6, beam * 1.24).at(-0.01, 0.0);
    pen.barrel(&tanks, SIDE);
    pen.ribs(&tanks.inset(0.003), 7, 0.003, SHADOW);
    pen.barrel(&hull, IRON.toned(150));
    pen.ribs(&hull.inset(0.003), 11, 0.002, SHADE);
    if fixed_weapons(class).any(|weapon| weapon.torpedo) {
        pen.pair(&Polygon::line((0.4, 0.04), (0.465, 0.022), 0.012), INK);
        pen.pair(&Polygon::disc(0.005).at(0.458, 0.024), RUST);
    }
    let casing = hull.stretched(0.86, 0.36);
    pen.block(&casing, 0.008, STEEL);
    pen.planks(&casing.inset(0.005), 4);
    for x in [0.34, -0.2, -0.32] {
        pen.edged(&Polygon::disc(0.012).at(x, 0.0), HAZE);
    }
    let tower = hull.stretched(0.2, 0.46).at(0.02, 0.0);
    pen.block(&tower, 0.03, HAZE);
    pen.fill(&tower.inset(0.004).section(-0.035, -0.005), SIDE);
    pen.fill(&Polygon::oval(0.046, beam * 0.24).at(0.07, 0.0), IRON);
    for x in [0.012, 0.032] {
        pen.line((x, 0.0), (x - 0.018, -0.026), 0.005, SHADOW);
        pen.dot(x, 0.0, 0.006, INK);
    }
    pen.mark_engine_room(-0.22);
    let mounts = Mounts {
        fore: (0.3, 0.13),
        aft: (-0.32, -0.1),
        wing: beam * 0.42,
        radius: beam * 0.27,
        paint: HAZE,
        double_ended: true,
    };
    pen.turrets(class, &mounts);
    hull
}
