//! Every die in the game goes through [`Dice`], with a purpose.

use std::sync::Arc;

use bevy_ecs::prelude::Resource;
use enum_map::{Enum, EnumMap};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use super::{
    quantities::ShipId,
    roll::{Odds, Roll},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Enum)]
#[derive(Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Purpose {
    Initiative,
    Attack,
    Damage,
    FailureType,
    CrewHit,
    Dcn,
    Mnv,
    Con,
    Officer,
    Occupant,
    Vital,
    Patch,
    Colors,
    Deterioration,
    Stabilize,
    Wound,
    Location,
    LocationDetail,
    Hand,
    Reliability,
    Security,
    Toughness,
    Injury,
    Ambush,
    Strain,
    JuryRig,
    Boarding,
    Weather,
    Table,
    Amount,
    Save,
    Weapon,
    Facing,
}

/// Faces rolled at a real table, by purpose, in the order that the rules call for them.
pub type Script = EnumMap<Purpose, Vec<u32>>;

/// A scripted face that its die does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the `{purpose}` roll here is a d{sides}, which has no {face}")]
pub struct Misroll {
    pub purpose: Purpose,
    /// Its place in the purpose's list.
    pub index: usize,
    pub sides: u32,
    pub face: u32,
}

/// Each ship rolls from a stream of its own, so that what befalls one changes no other's dice,
/// and a trial comes out the same in a batch of any size.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dice {
    streams: Vec<Xoshiro256PlusPlus>,
    #[serde(skip)]
    scripted: Option<Scripted>,
}

#[derive(Clone, Debug, PartialEq)]
struct Scripted {
    script: Arc<Script>,
    /// How far each stream has read.
    read: Vec<EnumMap<Purpose, usize>>,
    misroll: Option<Misroll>,
    /// Kept only when there is one stream.
    rolled: Script,
}

/// The seed of one run among many. Neighboring seeds and runs give unrelated results.
pub fn seed_of_run(seed: u64, run: u64) -> u64 {
    let base: u64 = Xoshiro256PlusPlus::seed_from_u64(seed).random();
    Xoshiro256PlusPlus::seed_from_u64(base.wrapping_add(run)).random()
}

impl Dice {
    /// A stream for each of `runs`, the first for `ShipId(0)`.
    pub fn seeded(seed: u64, runs: impl IntoIterator<Item = u64>) -> Self {
        let stream = |run| Xoshiro256PlusPlus::seed_from_u64(seed_of_run(seed, run));
        Self { streams: runs.into_iter().map(stream).collect(), scripted: None }
    }

    pub(crate) fn stream_count(&self) -> usize {
        self.streams.len()
    }

    /// Every stream takes these faces before its own, until the script is replaced.
    pub fn follow(&mut self, script: Option<&Arc<Script>>) {
        self.scripted = script.map(|script| Scripted {
            script: Arc::clone(script),
            read: vec![EnumMap::default(); self.streams.len()],
            misroll: None,
            rolled: Script::default(),
        });
    }

    /// The script's first face that its die lacked. A seeded one was rolled in its place.
    pub fn misroll(&self) -> Option<Misroll> {
        self.scripted.as_ref()?.misroll
    }

    /// Each purpose with scripted faces that `ship` did not use, and the first one's index.
    pub fn unused(&self, ship: ShipId) -> impl Iterator<Item = (Purpose, usize)> {
        self.scripted.iter().flat_map(move |Scripted { script, read, .. }| {
            let read = read[ship.index()].into_iter();
            read.filter(|&(purpose, next)| next < script[purpose].len())
        })
    }

    /// Every face since `follow`, scripted or not, if there is a script and a single stream.
    pub fn rolled(&self) -> Option<&Script> {
        self.scripted.as_ref().map(|scripted| &scripted.rolled)
    }

    pub fn roll(&mut self, ship: ShipId, purpose: Purpose, sides: u32) -> u32 {
        let face = self.next_face(ship, purpose, sides);
        if let (Some(scripted), 1) = (&mut self.scripted, self.streams.len()) {
            scripted.rolled[purpose].push(face);
        }
        face
    }

    fn next_face(&mut self, ship: ShipId, purpose: Purpose, sides: u32) -> u32 {
        if let Some(Scripted { script, read, misroll, .. }) = &mut self.scripted {
            let index = read[ship.index()][purpose];
            if let Some(&face) = script[purpose].get(index) {
                read[ship.index()][purpose] += 1;
                if (1..=sides).contains(&face) {
                    return face;
                }
                misroll.get_or_insert(Misroll { purpose, index, sides, face });
            }
        }
        self.streams[ship.index()].random_range(1..=sides)
    }

    /// "Roll dN on a stat".
    pub fn roll_on(&mut self, ship: ShipId, purpose: Purpose, odds: Odds) -> Roll {
        Roll { odds, face: self.roll(ship, purpose, odds.sides) }
    }
}
