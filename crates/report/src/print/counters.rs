//! A counter for each ship. One side's are white and the other's black, so that no color is needed.

use hexx::Vec2;
use ironwake_rules::{Setup, ShipId, Side};

use crate::{
    drawing::draw,
    paper::{Align, Flow, Gray, MARGIN, Page, Stroke, Style, rectangle},
};

/// Five eighths of an inch.
const SIDE: f32 = 60.0;
/// Across its top, with its number.
const BAND: f32 = 16.0;
const NAME: Style = Style::BODY.sized(7.0).aligned(Align::Center);
const NAME_LINES: usize = 2;

/// On its counter, its sheet and the map.
pub(super) fn number(ship: ShipId) -> String {
    (ship.index() + 1).to_string()
}

/// The ground of a side's counters, and the ink on it.
pub(super) fn shades(side: Side) -> [Gray; 2] {
    match side {
        Side::Blue => [Gray::WHITE, Gray::BLACK],
        Side::Orange => [Gray::BLACK, Gray::WHITE],
    }
}

/// With the color of its counters.
pub(super) fn side_name(setup: &Setup, side: Side) -> String {
    let shade = if shades(side)[0] == Gray::WHITE { "white" } else { "black" };
    match setup.sides[side].name.as_str() {
        "" => format!("{side} ({shade})"),
        name => format!("{name} ({shade})"),
    }
}

pub(super) fn counters(flow: &mut Flow, setup: &Setup) {
    flow.begin("Counters");
    flow.title(flow.width(), "Counters");
    flow.note("Cut along the lines. The arrow points ahead: turn it to the side of the hex that the ship faces.");
    let across = (flow.width() / SIDE) as usize;
    for side in Side::BOTH {
        flow.section(&side_name(setup, side));
        flow.down(6.0);
        let fleet: Vec<_> = setup.ids().filter(|&id| setup.unit(id).side == side).collect();
        for row in fleet.chunks(across) {
            let top = flow.take(SIDE);
            for (index, &id) in row.iter().enumerate() {
                counter(flow.page(), Vec2::new(MARGIN + SIDE * index as f32, top), setup, id);
            }
        }
    }
}

fn counter(page: &mut Page, corner: Vec2, setup: &Setup, id: ShipId) {
    let unit = setup.unit(id);
    let [ground, ink] = shades(unit.side);
    let edge = Some(Stroke::new(0.6, Gray::MIDDLE));
    page.path(vec![rectangle(corner, Vec2::new(SIDE, BAND))], Some(ground), None);
    page.path(vec![rectangle(corner, Vec2::splat(SIDE))], None, edge);
    page.text(corner.x + 4.0, corner.y, Style::BOLD.inked(ink), &number(id));
    let arrow = [(-14.0, 3.0), (-3.0, BAND / 2.0), (-14.0, BAND - 3.0)];
    page.path(vec![arrow.map(|(x, y)| corner + Vec2::new(SIDE + x, y)).into()], Some(ink), None);

    // A name that does not fit is left off whole. The number is enough to find its sheet.
    let mut name = NAME.wrap(&unit.name, SIDE - 5.0);
    if name.len() > NAME_LINES {
        name.clear();
    }
    let foot = SIDE - 2.0 - NAME.leading() * name.len() as f32;
    page.lines(corner.x + SIDE / 2.0, corner.y + foot, NAME, &name);
    let room = Vec2::new(SIDE - 6.0, foot - BAND - 4.0);
    page.picture(draw(&unit.class), corner + Vec2::new(3.0, BAND + 2.0), room);
}
