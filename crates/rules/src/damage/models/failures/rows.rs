//! What each degree does to a ship.

use crate::{
    damage::{
        Department, ShipInfo,
        models::tracks::{Row, Tracks},
    },
    terms::{Kind, Track},
};

const HULL: [Row; 7] = [
    Row::hindered(1, 0),
    Row::hindered(1, 0),
    Row::hindered(2, 0),
    Row::hindered(3, 0),
    Row::hindered(4, 0).saving_on(12),
    Row::hindered(4, 0).saving_on(20),
    Row::hindered(4, 0).fatal(),
];
/// A submarine's, or a liftgas airship's.
const FRAGILE_HULL: [Row; 7] =
    [HULL[0], HULL[1], HULL[2].saving_on(12), HULL[3].saving_on(20), HULL[6], HULL[6], HULL[6]];
const MOBILITY: [Row; 3] = [Row::at_speed(75), Row::at_speed(50), Row::at_speed(0)];
const ENGINEERING: [Row; 3] = [Row::at_speed(75), Row::at_speed(50), Row::DISABLED.saving_on(12)];
/// In flight.
const GRAVNET_ENGINEERING: [Row; 3] =
    [ENGINEERING[0].saving_on(20), ENGINEERING[1].saving_on(20), ENGINEERING[2].fatal()];
const WEAPONRY: [Row; 4] =
    [Row::hindered(0, 1), Row::hindered(0, 2), Row::hindered(0, 3), Row::SILENCED.saving_on(6)];

const COMMON: Tracks =
    Tracks { rows: [&HULL, &MOBILITY, &ENGINEERING, &WEAPONRY, &[]], faces: &[5, 9, 14, 20] };
const FRAGILE: Tracks =
    Tracks { rows: [&FRAGILE_HULL, &MOBILITY, &ENGINEERING, &WEAPONRY, &[]], ..COMMON };
const GRAVNET: Tracks =
    Tracks { rows: [&HULL, &MOBILITY, &GRAVNET_ENGINEERING, &WEAPONRY, &[]], ..COMMON };

pub(super) fn tracks_of(ship: &ShipInfo) -> &'static Tracks {
    match ship.kind {
        Kind::Submarine | Kind::Liftgas => &FRAGILE,
        Kind::Gravnet if ship.in_flight => &GRAVNET,
        _ => &COMMON,
    }
}

/// About how many degrees stop it.
pub(super) fn degrees_to_stop(ship: &ShipInfo) -> u32 {
    match ship.kind {
        Kind::Submarine | Kind::Liftgas => 9,
        Kind::Gravnet if ship.in_flight => 6,
        _ => 11,
    }
}

/// Whom a degree on a track hits, and the die for the percentage.
pub(super) const CREW_HIT: [(Track, Department, u32); 3] = [
    (Track::Mobility, Department::Engine, 8),
    (Track::Engineering, Department::Engine, 12),
    (Track::Weaponry, Department::Weapons, 10),
];
