//! What befalls a Deteriorating ship, in words.

use crate::{
    basics::{Throw, wording::joined},
    damage::ShipInfo,
    terms::{HarmEvent, Impact, ShipSystem},
};

pub fn shields_news(shields: u32) -> HarmEvent {
    HarmEvent::new(Impact::Shielded, format!("stopped the hit with shields of {shields}"))
        .callout("Shields hold")
}

pub fn battle_damage_news(total: u32) -> HarmEvent {
    HarmEvent::new(Impact::Degraded, format!("went to Battle Damage {total}"))
        .level("Battle Damage", total)
}

pub fn crippled_news(_: &ShipInfo) -> HarmEvent {
    HarmEvent::new(Impact::Loss, "is Crippled: from now on a hit makes it Deteriorate")
        .callout("Crippled")
}

pub fn deteriorating_news(ship: &ShipInfo) -> HarmEvent {
    let text = match ship.rules.wreck_after_rounds {
        0 => "began Deteriorating".into(),
        1 => "began Deteriorating, and cannot survive the round".into(),
        rounds => format!("began Deteriorating, and has {rounds} rounds left, counting this"),
    };
    HarmEvent::new(Impact::Doom, text).callout("Deteriorating")
}

/// The last of `faces` counted. There are none when time ran out.
pub fn system_news(faces: &[u32], system: ShipSystem) -> HarmEvent {
    let text = match system {
        ShipSystem::Ftl => "lost its FTL drive".into(),
        _ => format!("lost its {}", system.name().to_lowercase()),
    };
    let news = match faces.split_last() {
        None => HarmEvent::new(Impact::Loss, format!("{text} as time ran out")),
        Some((&last, rerolled)) => {
            let rerolls =
                if rerolled.is_empty() { "" } else { "; a 6 is rerolled while FTL is safe" };
            let passed_on =
                if last == system as u32 + 1 { "" } else { "; passed on from a lost system" };
            HarmEvent::new(Impact::Loss, text)
                .dice(format!("d6: {}{rerolls}{passed_on}", joined(faces, ", ")))
        }
    };
    news.callout(format!("{} lost", system.name()))
}

pub fn stabilize_news(throw: &Throw, bonus: i32, dc: i32, passed: bool) -> HarmEvent {
    let news = match passed {
        true => HarmEvent::new(Impact::Mended, "stabilized").callout("Stabilized"),
        false => HarmEvent::new(Impact::Aside, "failed to stabilize"),
    };
    news.dice(format!("{throw}, engineer {bonus:+}, against DC {dc}"))
}
