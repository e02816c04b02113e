//! What every damage model boils down to. Movement, gunnery and the AI read only these.

use bevy_ecs::prelude::Component;
use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::basics::{Hindrance, Odds};

/// The most weapons that one class can carry.
pub const MAX_WEAPONS: usize = 16;

/// What a ship can still do.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Condition {
    pub speed: u32,
    pub turn_cost: u32,
    /// It can warp round one facing even with no speed.
    pub can_warp: bool,
    pub mnv: u32,
    pub mnv_hindrance: Hindrance,
    pub offense_hindrance: Hindrance,
    pub defense_penalty: EnumMap<Defense, u32>,
    /// It has a working weapon with ammunition, loaded or not.
    pub can_fire: bool,
    /// It cannot fire, though it could if it were rearmed.
    pub out_of_ammo: bool,

    pub immobilized: bool,
    /// A bit for each of its class's weapons that is out of action.
    pub weapons_lost: u16,
    /// On each weapon alone.
    pub weapon_hindrance: [i8; MAX_WEAPONS],
    /// The hexes that come off each weapon's ranges.
    pub range_loss: u32,

    /// From gunners who are hit, bailing or patching.
    pub short_handed: Hindrance,
    /// Whether its hangar works.
    pub can_launch: bool,
    /// Replaces its weapons' strength.
    pub strength: Option<u32>,
    /// Replaces its weapons' number of shots.
    pub shots: Option<u32>,
    /// A hit has to deal more than this to matter. `None` if its damage is beside the point.
    pub shields: Option<u32>,
    pub sensors: u32,
    pub comms: u32,
    pub security: u32,
    pub gunnery_bonus: u32,
    pub thrust_bonus: u32,
}

impl Condition {
    /// For evading, dodging, shoals and crash landings.
    pub fn mnv_odds(&self) -> Odds {
        Odds::on(12, self.mnv, self.mnv_hindrance)
    }

    pub fn security_odds(&self) -> Odds {
        Odds::unhindered(6, self.security).never_certain()
    }

    /// Half of its move has to be worth a hex.
    pub(crate) fn has_speed_to_spare(&self) -> bool {
        self.speed >= 2
    }

    /// The longest burn that it can make in orbit.
    pub fn thrust(&self) -> u32 {
        if self.speed == 0 { 0 } else { (self.speed + self.thrust_bonus).div_ceil(3) }
    }

    /// How many 60° turns it can make in a round in orbit.
    pub fn turns_in_orbit(&self) -> u32 {
        (self.mnv_odds().needs / 3).clamp(1, 3)
    }
}

/// How near a ship is to being stopped, and what it can do about it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outlook {
    /// From 0, unharmed, to 100, stopped.
    pub wear: u32,
    /// One more hit in the right place could finish it.
    pub on_the_brink: bool,
    /// It is as good as lost, and further hits are wasted.
    pub doomed: bool,
    /// It is coming apart with no further help from the enemy.
    pub fading: bool,
    /// At its present bailing. 1 is at the end of this round.
    pub swamped_in: Option<u32>,
    /// It is flooding faster than its whole crew could bail.
    pub overwhelmed: bool,
    pub can_bail: bool,
    pub can_patch: bool,
    pub can_stabilize: bool,
    pub can_jump: bool,
}

/// A percentage of a speed. Only 0% takes it below 1.
pub(crate) fn slowed(speed: u32, percent: u32) -> u32 {
    (speed * percent / 100).max(speed.min(percent).min(1))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Serialize, Deserialize, Display, VariantArray)]
#[derive(strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Defense {
    Armor,
    Fortitude,
    Reflex,
    Mental,
}
