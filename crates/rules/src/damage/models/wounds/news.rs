//! What befalls a ship with vital wounds, in words.

use crate::{
    basics::{Throw, wording::signed},
    damage::ShipInfo,
    terms::{Effects, HarmEvent, Impact},
};

pub fn wound_news(ship: &ShipInfo, throw: &Throw, modified: i32) -> HarmEvent {
    let (_, row) = ship.rules.wounds.effects.nearest(modified);
    let dice = match i64::from(throw.total) - i64::from(modified) {
        0 => throw.to_string(),
        penalty => format!("{throw}, less {penalty} for earlier wounds, is {}", signed(modified)),
    };
    let news = HarmEvent::new(Impact::Wounded, format!("took a vital wound: {}", row.words()));
    // A leak has a callout of its own.
    let callout = (row.leaks == 0).then(|| row.words());
    HarmEvent { callout, ..news.dice(dice) }
}

/// What is left of damage resistance and hit points.
pub fn absorbed_news(dr: u32, hp: i64) -> HarmEvent {
    HarmEvent::new(
        Impact::Detail,
        match dr {
            0 => format!("was down to {} hp", signed(hp)),
            _ => format!("had {dr} damage resistance left"),
        },
    )
}
