//! In orbit: where each ship is going, and what will come of it.

use bevy_egui::egui::{Color32, Stroke};
use ironwake_rules::{Flight, FlightEnd, Hex, Map, ShipId};

use super::tags::{Leash, Tags};
use crate::battle::{hud::scene::Scene, world::Pen};
use crate::ui::{
    grid,
    theme::{Veil, palette},
};

const ROUNDS_DRAWN: usize = 10;
const ROUNDS_NUMBERED: usize = 5;
/// An end that is farther off than this gets no sign, since there is time to burn again.
const ROUNDS_WARNED: usize = 3;
/// A track that lasts this long is called stable.
const ROUNDS_CHECKED: usize = 24;

/// How a track ends if the ship only coasts from then on, and in which round, this one being 1.
fn fate(map: &Map, flight: Flight) -> (FlightEnd, usize) {
    let last = flight.and_onward(map).take(ROUNDS_CHECKED).zip(1..).last();
    last.map_or((flight.end, 1), |(flight, round)| (flight.end, round))
}

/// The color of a track, and the sign for the burn that starts it.
pub(super) fn mark(map: &Map, flight: Flight) -> (Color32, &'static str) {
    match fate(map, flight) {
        (FlightEnd::Aloft, _) => (palette::GOOD, "○"),
        (_, round) if round > ROUNDS_WARNED => (palette::MUTED, ""),
        (FlightEnd::Crash, _) => (palette::BAD, "×"),
        (FlightEnd::OffTheMap, _) => (palette::BRASS, "→"),
    }
}

pub(super) fn verdict(map: &Map, flight: Flight) -> (String, Color32) {
    let (end, round) = fate(map, flight);
    let when = if round == 1 {
        "this round".to_owned()
    } else {
        format!("in {round} rounds unless it burns again")
    };
    let words = match end {
        FlightEnd::Aloft => "A stable orbit".to_owned(),
        FlightEnd::Crash => format!("Crashes {when}"),
        FlightEnd::OffTheMap => format!("Leaves the battle {when}"),
    };
    (
        if flight.debris > 0 { format!("{words} · crosses debris") } else { words },
        mark(map, flight).0,
    )
}

pub(super) fn paint_track(pen: &Pen, tags: &mut Tags, map: &Map, from: Hex, flight: Flight) {
    let (color, _) = mark(map, flight);
    let flights: Vec<Flight> = flight.and_onward(map).take(ROUNDS_DRAWN).collect();
    let points = [from].into_iter().chain(flights.iter().map(|flight| flight.to)).map(grid::center);
    pen.curve(points, Stroke::new(1.5, color.veiled(0.7)));
    for (flight, round) in flights.iter().zip(1..).skip(1) {
        match flight.end {
            FlightEnd::Crash => tags.badge(flight.to, "×", palette::BAD),
            _ if round <= ROUNDS_NUMBERED => tags.badge(flight.to, &round.to_string(), color),
            _ => {}
        }
    }
}

/// The reach of each planet's gravity, and an arrow to where each ship will next coast.
pub(super) fn paint_all(pen: &Pen, tags: &mut Tags, scene: &Scene, selected: Option<ShipId>) {
    let (view, map) = (scene.view, scene.view.map());
    for body in map.bodies().iter().filter(|body| body.gravity > 0) {
        let pulled =
            |hex: Hex| hex.unsigned_distance_to(body.center) <= body.gravity && map.contains(hex);
        pen.region(
            map.hexes(),
            pulled,
            Color32::TRANSPARENT,
            Stroke::new(1.0, palette::BLUE.veiled(0.16)),
        );
    }
    let settled = map.is_orbit() && !scene.playing;
    for ship in view.ships().iter().filter(|ship| settled && !ship.fate.gone) {
        let flight = view.flight(ship, Hex::ZERO);
        let (from, to) = (grid::center(ship.position.hex), grid::center(flight.to));
        let Some(heading) = (to - from).try_normalize() else { continue };
        let color =
            palette::side(ship.side).veiled(if selected == Some(ship.id) { 0.8 } else { 0.4 });
        pen.line([from + 0.45 * heading, to - 0.1 * heading], Stroke::new(1.2, color));
        pen.arrowhead(to - 0.1 * heading, heading, 0.11, color);
        if flight.end == FlightEnd::Crash && ship.is_in_play() && selected != Some(ship.id) {
            tags.tag([from], Leash::LONG, "Falling", palette::BAD);
        }
    }
}
