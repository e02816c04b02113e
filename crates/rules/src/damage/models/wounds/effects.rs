//! The table of vital wounds, and its words.

use crate::{
    basics::wording::signed,
    terms::{Defense, HarmEvent, Impact, Track},
};

/// What each earlier wound takes off the roll. A result of 1 takes as much again.
pub(super) const PENALTY: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WoundEffect {
    Leak,
    WorseRolls,
    Accuracy,
    Speed,
    TurnCost,
    Resistance,
    AllDefenses,
    Defense(Defense),
    Nothing,
}

impl WoundEffect {
    pub fn of(modified_roll: i32) -> Self {
        match modified_roll {
            ..=0 => Self::Leak,
            1 => Self::WorseRolls,
            2 => Self::Accuracy,
            3 => Self::Speed,
            4 => Self::TurnCost,
            5 => Self::Resistance,
            6 => Self::AllDefenses,
            7 => Self::Defense(Defense::Fortitude),
            8 => Self::Defense(Defense::Reflex),
            9 => Self::Defense(Defense::Mental),
            10.. => Self::Nothing,
        }
    }

    /// What an attacker aims for to inflict it.
    pub(super) fn part(self) -> Option<Track> {
        match self {
            Self::Leak => Some(Track::Hull),
            Self::Speed | Self::TurnCost => Some(Track::Mobility),
            Self::Accuracy => Some(Track::Weaponry),
            _ => None,
        }
    }

    /// Worded to follow a colon.
    pub fn words(self) -> &'static str {
        match self {
            Self::Leak => "a leak",
            Self::WorseRolls => "later wounds roll at a further −2",
            Self::Accuracy => "attacks are hindered by 1",
            Self::Speed => "speed −1",
            Self::TurnCost => "turns cost 1 more",
            Self::Resistance => "maximum damage resistance is halved",
            Self::AllDefenses => "all defenses −1",
            Self::Defense(Defense::Armor) => "Armor −2",
            Self::Defense(Defense::Fortitude) => "Fortitude −2",
            Self::Defense(Defense::Reflex) => "Reflex −2",
            Self::Defense(Defense::Mental) => "Mental −2",
            Self::Nothing => "no ill effect",
        }
    }
}

pub fn wound_news(face: u32, modified: i32) -> HarmEvent {
    let effect = WoundEffect::of(modified);
    let dice = match i64::from(face) - i64::from(modified) {
        0 => format!("d10: {face}"),
        penalty => {
            format!("d10: {face}, less {penalty} for earlier wounds, is {}", signed(modified))
        }
    };
    let news = HarmEvent::new(Impact::Wounded, format!("took a vital wound: {}", effect.words()));
    // A leak has a callout of its own.
    let callout = (effect != WoundEffect::Leak).then(|| effect.words().to_owned());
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
