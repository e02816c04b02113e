//! What the rules report. Folding a side's events into its view gives its next view.

use serde::{Deserialize, Serialize};

use super::{map_state::MapState, order::Orders, ship::Ship, turn::Turn};
use crate::{
    basics::{ShipId, Side},
    terms::{Hit, ShipEvent},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Turn(Turn),
    /// A ship's new state. It follows the ship events that explain it.
    Changed(Box<Ship>),
    Ordered(ShipId, Box<Orders>),
    /// The hits that will land with this round's fire: shoals, rams, debris and falling wrecks.
    Incoming(Vec<(ShipId, Hit)>),
    Map(Box<MapState>),
    /// For the log, the animation and the sound. It changes no view.
    Happened(ShipId, ShipEvent),
}

/// An event, and who may know of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub audience: Audience,
    pub event: Event,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    Everyone,
    /// A side's secret.
    Owner(Side),
    /// What everyone else is told in its place.
    Outsiders(Side),
}

/// Whose eyes a view has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Viewer {
    Side(Side),
    /// Sees only what both sides do: two players at one screen.
    Table,
    /// Sees everything.
    Referee,
}

impl Viewer {
    pub fn knows_secrets_of(self, side: Side) -> bool {
        self == Self::Referee || self == Self::Side(side)
    }

    pub fn hears(self, audience: Audience) -> bool {
        match audience {
            Audience::Everyone => true,
            Audience::Owner(side) => self.knows_secrets_of(side),
            Audience::Outsiders(side) => !self.knows_secrets_of(side),
        }
    }
}
