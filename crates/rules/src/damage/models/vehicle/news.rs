//! What befalls a vehicle, in words.

use crate::{
    basics::Damage,
    damage::ShipInfo,
    terms::{HarmEvent, Impact, Kind},
};

pub fn occupant_news(
    ship: &ShipInfo,
    seat: usize,
    face: u32,
    damage: Damage,
    down: bool,
) -> HarmEvent {
    let (occupant, chance) = (seat.saturating_add(1), ship.rules.vehicle.occupant_chance);
    let (impact, text) = match face {
        _ if down => {
            (Impact::Casualty, format!("had occupant {occupant} put down by {damage} damage"))
        }
        _ if face <= chance => {
            (Impact::Detail, format!("had occupant {occupant} hit for {damage}"))
        }
        _ => (Impact::Detail, format!("kept occupant {occupant} safe")),
    };
    HarmEvent::new(impact, text).dice(format!("d100: {face}, a hit on {chance} or less"))
}

pub fn immobilized_news(ship: &ShipInfo) -> HarmEvent {
    let text = if ship.kind == Kind::Aircraft { "went into a glide" } else { "was immobilized" };
    HarmEvent::new(Impact::Loss, text).callout("Immobilized")
}

pub fn glide_news(energy: u32) -> HarmEvent {
    HarmEvent::new(
        Impact::Aside,
        match energy {
            0 => "ran out of glide".into(),
            _ => format!("glided on, with {energy} energy left"),
        },
    )
}
