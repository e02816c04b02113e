//! What befalls a ship with hit locations, in words.

use super::{
    hands::{Injury, hand_name},
    parts::Stat,
};
use crate::{
    basics::wording::{count, joined},
    damage::ShipInfo,
    terms::{HarmEvent, Impact, Location},
};

/// It wounds on `needs` or more. A 6 is rolled `again` for a critical.
pub fn wound_roll_news(needs: u32, face: u32, again: Option<u32>) -> HarmEvent {
    let news = match again {
        _ if face < needs => {
            HarmEvent::new(Impact::Deflected, "turned the hit on its armor").callout("Armor holds")
        }
        Some(again) if again >= needs => {
            HarmEvent::new(Impact::Detail, "was critically wounded").callout("Critical")
        }
        _ => HarmEvent::new(Impact::Detail, "was wounded"),
    };
    let faces = joined([face].into_iter().chain(again), " then ");
    news.dice(format!("d6: {faces}, a wound on {needs} or more"))
}

pub fn location_news(ship: &ShipInfo, face: u32, location: Location, critical: bool) -> HarmEvent {
    let (how, place) = (if critical { "critically " } else { "" }, location.name().to_lowercase());
    HarmEvent::new(Impact::Detail, format!("was hit {how}in the {place}"))
        .dice(format!("d{}: {face}", ship.rules.locations.table.faces().count()))
}

pub fn hit_count_news(location: Location, detail: Option<u32>, hits: u32) -> HarmEvent {
    let (hits, place) = (count(hits, "hit", "hits"), location.name().to_lowercase());
    HarmEvent::new(Impact::Detail, format!("has now taken {hits} in the {place}"))
        .dice(detail.map(|face| format!("d6: {face}, for which of its stats is struck")))
}

pub fn stat_news(stat: Stat, was: u32, now: u32) -> HarmEvent {
    let name = stat.name();
    let text = match was == now {
        true => format!("had no {name} left to lose"),
        false => format!("went from {name} {was} to {now}"),
    };
    HarmEvent::new(Impact::Degraded, text).level(name, now).callout(format!("{name} down to {now}"))
}

pub fn injury_news(ship: &ShipInfo, hand: u32, face: u32, injury: Injury) -> HarmEvent {
    let state = injury.name().to_lowercase();
    HarmEvent::new(Impact::Casualty, format!("had {} {state}", hand_name(ship.name, hand)))
        .dice(format!("d6: {face}"))
        .callout(format!("Hand {state}"))
}
