//! What befalls a vehicle, in words.

use crate::{
    basics::Damage,
    damage::ShipInfo,
    terms::{HarmEvent, Impact, Kind},
};

/// The highest d100 on which an occupant is hit.
pub(super) const OCCUPANT_CHANCE: u32 = 50;

pub fn occupant_news(seat: usize, face: u32, damage: Damage, down: bool) -> HarmEvent {
    let occupant = seat.saturating_add(1);
    let (impact, text) = match face {
        _ if down => {
            (Impact::Casualty, format!("had occupant {occupant} put down by {damage} damage"))
        }
        ..=OCCUPANT_CHANCE => (Impact::Detail, format!("had occupant {occupant} hit for {damage}")),
        _ => (Impact::Detail, format!("kept occupant {occupant} safe")),
    };
    HarmEvent::new(impact, text).dice(format!("d100: {face}, a hit on {OCCUPANT_CHANCE} or less"))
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
