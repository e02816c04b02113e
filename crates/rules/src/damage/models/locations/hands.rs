//! A spaceship's named hands: their posts, their injuries, and their recovery.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    basics::{Odds, Purpose, ShipId},
    damage::{Note, SickBay},
};

/// A prime number of them, so that no two of a ship's first 124 hands share a post and a name.
const SURNAMES: [&str; 31] = [
    "Abara",
    "Brandt",
    "Castell",
    "Dacosta",
    "Eklund",
    "Farrow",
    "Gallo",
    "Haddad",
    "Ibarra",
    "Joshi",
    "Kovac",
    "Lindqvist",
    "Mbeki",
    "Novak",
    "Okafor",
    "Petrov",
    "Quill",
    "Rahimi",
    "Sato",
    "Tennant",
    "Ueda",
    "Varga",
    "Whitlock",
    "Xu",
    "Yilmaz",
    "Zeller",
    "Amari",
    "Bellamy",
    "Corvin",
    "Duarte",
    "Moreau",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Injury {
    Stunned,
    LaidUp,
    Serious,
}

/// A hand's job, worth +1 in play while anyone fit holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::Display)]
pub enum Post {
    /// To attacks.
    Gunner,
    /// To MNV.
    Pilot,
    /// To speed, for the length of a burn.
    Engineer,
    /// To security.
    Marine,
}

impl Post {
    /// The posts are filled in turn, so a fifth hand is a second gunner.
    pub fn of(hand: u32) -> Self {
        Self::VARIANTS[hand as usize % Self::VARIANTS.len()]
    }

    pub(super) fn bonus(self) -> &'static str {
        match self {
            Self::Gunner => "+1 to hit",
            Self::Pilot => "+1 MNV",
            Self::Engineer => "+1 speed",
            Self::Marine => "+1 security",
        }
    }
}

impl Injury {
    pub fn name(self) -> &'static str {
        match self {
            Self::Stunned => "Stunned",
            Self::LaidUp => "Laid up",
            Self::Serious => "Seriously injured",
        }
    }
}

/// "Gunner Okafor". The same ship's name always gives the same hands.
pub fn hand_name(ship: &str, hand: u32) -> String {
    let pick = ship.bytes().fold(0, |pick, byte| (pick * 7 + usize::from(byte)) % SURNAMES.len());
    let surname = SURNAMES[(pick + hand as usize % SURNAMES.len() * 11) % SURNAMES.len()];
    format!("{} {surname}", Post::of(hand))
}

/// Whether the hand is fit for the next battle.
pub(super) fn recovers(bay: &mut SickBay, hand: u32, injury: Injury, is_old: bool) -> bool {
    let who = hand_name(bay.ship, hand);
    let mut note = Note::new("");
    let settled = match injury {
        _ if is_old => None,
        Injury::Stunned => Some((true, "was only stunned, and is back at work")),
        Injury::LaidUp => Some((false, "is laid up, and misses the next battle")),
        Injury::Serious => {
            let face = bay.dice.roll(ShipId(0), Purpose::Injury, 6);
            note = note.showing(format!("d6: {face}, for a serious injury"));
            bay.gone.extend((face <= 2).then_some(hand));
            *bay.dead = bay.dead.saturating_add((face == 1).into());
            match face {
                1 => Some((false, "died of a serious injury")),
                2 => Some((false, "is invalided out")),
                _ => None,
            }
        }
    };
    let (is_fit, words) = settled.unwrap_or_else(|| {
        let odds = Odds::unhindered(6, bay.toughness).never_certain();
        let roll = bay.dice.roll_on(ShipId(0), Purpose::Toughness, odds);
        note = note.clone().rolling(&[roll], "toughness");
        (roll.passed(), if roll.passed() { "is fit again" } else { "is still too hurt to serve" })
    });
    bay.notes.push(Note { text: format!("{who} {words}"), ..note }.grave_if(!is_fit));
    is_fit
}
