//! Whether a ship is still in the fight and, if not, why.

use bevy_ecs::prelude::Component;
use serde::{Deserialize, Serialize};

use crate::basics::Round;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fate {
    pub status: Status,
    /// What stopped it.
    pub cause: Option<Cause>,
    /// When its status last changed.
    pub since: Round,
    /// No longer on the map.
    pub gone: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, strum::VariantArray)]
#[derive(strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    #[default]
    Active,
    Disabled,
    Swamped,
    Destroyed,
    Sunk,
    Crashed,
    Wrecked,
    DeadInWater,
    /// In a carrier's hangar. This and the rest happen in play, never in a drill.
    Stowed,
    /// It has struck its colors.
    Struck,
    /// Boarded and captured.
    Taken,
    Withdrawn,
    Jumped,
    /// It reached the zone that its side had to get it to.
    Arrived,
}

impl Status {
    /// An out ship takes no hits, rolls nothing and takes on no water.
    pub fn is_out(self) -> bool {
        self.is_lost() || self.has_left()
    }

    pub fn is_lost(self) -> bool {
        use Status::*;
        matches!(self, Destroyed | Sunk | Crashed | Wrecked | DeadInWater | Struck | Taken)
    }

    /// It left the battle under its own power.
    pub fn has_left(self) -> bool {
        matches!(self, Self::Withdrawn | Self::Jumped | Self::Arrived)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, enum_map::Enum)]
#[derive(Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    HullGaveWay,
    EngineRoomBlew,
    MagazineBlew,
    EnginesDead,
    /// Only a house rule makes a Mobility failure do this.
    PropulsionLost,
    ControlsShot,
    OccupantsDown,
    Flooding,
    Deterioration,
    SpeedHalved,
    MnvHalved,
    OffenseHalved,
    CrashLanding,
    HitPlanet,
    /// It could neither move nor fire.
    Helpless,
    CarrierLost,
    /// Caught under repair.
    Repairing,
    /// Disabled under a system whose rules give no other cause.
    KnockedOut,
}

impl Fate {
    pub fn is_in_play(&self) -> bool {
        !self.gone && !self.status.is_out()
    }

    /// With no new cause it keeps the one that it had.
    pub(crate) fn change(&mut self, status: Status, cause: Option<Cause>, round: Round) {
        let vanishes = matches!(status, Status::Sunk | Status::Crashed | Status::Stowed);
        let gone = vanishes || status.has_left() || (self.gone && status != Status::Active);
        *self = Self { status, cause: cause.or(self.cause), since: round, gone };
    }

    /// It was caught under repair, and will rejoin the fight.
    pub fn is_getting_ready(&self) -> bool {
        self.status == Status::Disabled && self.cause == Some(Cause::Repairing)
    }

    /// Destroyed, or abandoned to the water.
    pub fn is_going_down(&self) -> bool {
        self.status == Status::Destroyed
            || (self.status, self.cause) == (Status::Struck, Some(Cause::Flooding))
    }

    /// It is on the map, and is neither a wreck nor a prize already.
    pub fn can_be_boarded(&self) -> bool {
        use Status::*;
        matches!(self.status, Active | Disabled | DeadInWater | Struck)
            && !self.gone
            && !self.is_going_down()
    }

    /// It goes down at the end of the second round after.
    pub(crate) fn is_due_to_go_down(&self, round: Round) -> bool {
        self.is_going_down() && round >= self.since.after(2)
    }
}
