//! What the rules report. Folding a side's events into its view gives its next view.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::{
    Cause, Damage, Department, Hex, Hit, Injury, Location, Odds, Orders, Pose, Purpose, Roll, Ship,
    ShipId, ShipSystem, Side, Stat, Status, Track, Turn, Water,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Turn(Turn),
    /// A ship's new state. It follows the happenings that explain it.
    Changed(Box<Ship>),
    Ordered(ShipId, Box<Orders>),
    /// For the log, the animation and the sound. It changes no view.
    Happened(ShipId, ShipEvent),
}

/// An event, and who may know of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// Something that one ship did or suffered, with every die.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumDiscriminants)]
#[serde(rename_all = "snake_case")]
#[strum_discriminants(name(ShipEventKind), derive(PartialOrd, Ord, strum::VariantArray))]
pub enum ShipEvent {
    /// The d12 that each side rolled, Blue's first. It is told of the winner's first ship.
    WonInitiative {
        faces: [u32; 2],
    },
    /// Every pose from the first to the last.
    Moved {
        path: Vec<Pose>,
        cut_short: bool,
    },
    /// A move in orbit, with or without a burn.
    Flew {
        from: Hex,
        to: Hex,
        burn: Hex,
    },
    Dived,
    Surfaced {
        out_of_air: bool,
    },
    Landed,
    Sighted,
    LostContact,
    JumpDeclared,
    Launched {
        craft: ShipId,
    },
    Recovered {
        craft: ShipId,
    },
    Rammed {
        target: ShipId,
    },
    Boarded {
        target: ShipId,
    },
    /// "Roll dN on a stat".
    Tested {
        test: Test,
        roll: Roll,
    },
    Fired {
        weapon: usize,
        target: ShipId,
        odds: Odds,
        shots: SmallVec<[Shot; 4]>,
    },
    /// `faces` is empty for a fixed amount, and for a ship that does not count damage.
    Hit {
        hit: Hit,
        faces: SmallVec<[u32; 6]>,
        damage: Damage,
    },
    /// `track` took the degree, after any overflow. `face` is the d20, if one was rolled.
    Failure {
        face: Option<u32>,
        called_for: Track,
        track: Track,
        degree: u32,
    },
    CrewHit {
        department: Department,
        sides: u32,
        face: u32,
        hit: u32,
    },
    OccupantRoll {
        seat: usize,
        face: u32,
        damage: Damage,
        down: bool,
    },
    Immobilized,
    Glided {
        energy: u32,
    },
    /// What is left of damage resistance and hit points.
    Absorbed {
        dr: u32,
        hp: i64,
    },
    VitalWound {
        face: u32,
        modified: i32,
    },
    LeakOpened {
        leaks: u32,
    },
    Flooding {
        leaks: u32,
        bailers: u32,
        was: Water,
        water: Water,
    },
    ShieldsHeld {
        shields: u32,
    },
    BattleDamage {
        total: u32,
    },
    Crippled,
    BeganDeteriorating,
    /// The last of `faces` counted. There are none when time ran out.
    SystemLost {
        faces: SmallVec<[u32; 4]>,
        system: ShipSystem,
    },
    Stabilize {
        faces: [u32; 2],
        bonus: i32,
        dc: i32,
        passed: bool,
    },
    /// It wounds on `needs` or more. A 6 is rolled `again` for a critical.
    WoundRoll {
        needs: u32,
        face: u32,
        again: Option<u32>,
    },
    LocationHit {
        face: u32,
        location: Location,
        critical: bool,
    },
    LocationDamaged {
        location: Location,
        detail: Option<u32>,
        hits: u32,
    },
    StatLost {
        stat: Stat,
        was: u32,
        now: u32,
    },
    HandInjured {
        hand: u32,
        face: u32,
        injury: Injury,
    },
    Became {
        status: Status,
        cause: Option<Cause>,
    },
}

/// Why a die was rolled on a stat. Passing is always good for the ship that rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Test {
    /// Against destruction.
    Save {
        track: Track,
        degree: u32,
    },
    Evade,
    DodgeRam,
    Shoal,
    CrashLanding,
    Patch,
    /// To keep its colors flying.
    Colors,
    Reliability,
    RepelBoarders,
}

impl Test {
    pub fn purpose(self) -> Purpose {
        match self {
            Self::Save { .. } => Purpose::Dcn,
            Self::Evade | Self::DodgeRam | Self::Shoal | Self::CrashLanding => Purpose::Mnv,
            Self::Patch => Purpose::Patch,
            Self::Colors => Purpose::Colors,
            Self::Reliability => Purpose::Reliability,
            Self::RepelBoarders => Purpose::Security,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub face: u32,
    /// The target's roll against a torpedo that ran true.
    pub dodge: Option<Roll>,
    pub hit: bool,
}
