//! Everything about a battle that is settled before its first round, and known to both sides.

use std::sync::Arc;

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::{class::Class, map::Map};
use crate::{
    basics::{Hex, Points, Round, ShipId, Side},
    damage::Harm,
    rule_set::RuleSet,
    terms::Position,
};

/// The rules trust it to be sound: `ironwake-content` checks it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub name: String,
    pub briefing: String,
    pub map: Map,
    #[serde(default)]
    pub weather: Weather,
    pub rules: Arc<RuleSet>,
    pub round_limit: Round,
    pub sides: EnumMap<Side, SideSetup>,
    /// By `ShipId`.
    pub units: Vec<Unit>,
}

impl Setup {
    pub fn unit(&self, id: ShipId) -> &Unit {
        &self.units[id.index()]
    }

    pub fn ids(&self) -> impl Iterator<Item = ShipId> + use<> {
        ShipId::all(self.units.len())
    }
}

/// At sea. The default is a steady wind and a clear sky.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weather {
    /// The percent chance in each round that the wind will veer in the next.
    pub veer: u32,
    /// Where each starts.
    pub squalls: Vec<Zone>,
}

/// One ship, as it comes to the battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    pub name: String,
    pub side: Side,
    pub class: Arc<Class>,
    pub points: Points,
    pub position: Position,
    /// The carrier in whose hangar it starts.
    pub aboard: Option<ShipId>,
    /// What earlier battles, or the scenario, left it with.
    pub harm: Option<Harm>,
    /// Rounds for which it is disabled, having been caught under repair.
    pub unready_rounds: u32,
}

impl Unit {
    /// Those that are open as the battle begins.
    pub fn leaks(&self) -> u32 {
        self.harm.as_ref().and_then(|harm| harm.leaks).map_or(0, |leaks| leaks.open)
    }
}

/// A side and what it came to do.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SideSetup {
    pub name: String,
    /// The goals in a sentence.
    pub objective: String,
    /// Silencing the enemy always wins, so this may be empty.
    pub goals: Vec<Goal>,
    /// Where it may place its ships before the first round.
    #[serde(default)]
    pub deploy: Option<Zone>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Escort, blockade run or escape. Each of `ships` that ends a move in the zone leaves the
    /// battle and scores. The side wins once `needed` have, and loses once they cannot.
    Reach { ships: Vec<ShipId>, zone: Zone, needed: u32, points: Points },
    /// Hunt or bombardment. Each of the enemy's `ships` that is lost scores; all of them win.
    Destroy { ships: Vec<ShipId>, points: Points },
    /// Cutting out. Each of the enemy's `ships` that is taken scores; all of them win, and the side
    /// loses once one of them cannot be boarded.
    Capture { ships: Vec<ShipId>, points: Points },
    /// Scores each round that the side has more ships able to fire in the zone than the enemy.
    /// Holding it for `rounds` rounds in all wins.
    Hold { zone: Zone, points: Points, rounds: Option<u32> },
    /// The side wins if it is still in the battle at the round limit.
    HoldOut,
}

impl Goal {
    /// The ships that it names, of either side.
    pub fn ships(&self) -> &[ShipId] {
        match self {
            Self::Reach { ships, .. }
            | Self::Destroy { ships, .. }
            | Self::Capture { ships, .. } => ships,
            Self::Hold { .. } | Self::HoldOut => &[],
        }
    }
}

/// A disc of hexes, or a ring when `inner` is above 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zone {
    pub center: Hex,
    pub inner: u32,
    pub radius: u32,
}

impl Zone {
    pub fn contains(&self, hex: Hex) -> bool {
        (self.inner..=self.radius).contains(&self.center.unsigned_distance_to(hex))
    }
}
