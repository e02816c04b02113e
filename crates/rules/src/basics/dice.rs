//! Every die in the game goes through [`Dice`], with a purpose.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};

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

/// One die, as the rules call for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Die {
    pub purpose: Purpose,
    pub sides: u32,
}

/// A die that the rules called for, and the face that they got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub die: Die,
    /// The name of the table that it is rolled on, if its purpose is `Table`.
    pub table: Option<&'static str>,
    pub face: u32,
    /// Its place among the dice that were dealt, if it was one of them.
    pub dealt: Option<usize>,
}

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
    /// The faces that are left of those dealt, each with its place among them.
    dealt: BTreeMap<Die, VecDeque<(usize, u32)>>,
    /// Kept only when there is one stream.
    calls: Vec<Call>,
    table: Option<&'static str>,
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
            dealt: BTreeMap::new(),
            calls: Vec::new(),
            table: None,
        });
    }

    /// In the place of any script, for a single stream. Each face serves once, and only for the
    /// very die that it was rolled on.
    pub fn deal(&mut self, faces: impl IntoIterator<Item = (Die, u32)>) {
        self.follow(Some(&Arc::default()));
        let Some(Scripted { dealt, .. }) = &mut self.scripted else { return };
        for (place, (die, face)) in faces.into_iter().enumerate() {
            dealt.entry(die).or_default().push_back((place, face));
        }
    }

    /// Says which table the next `Purpose::Table` dice are for, so that a person can be asked.
    pub(crate) fn name_table(&mut self, name: &'static str) {
        self.scripted.iter_mut().for_each(|scripted| scripted.table = Some(name));
    }

    /// Lends a ship's stream to the rules between battles, which roll from the first.
    pub fn as_first<R>(&mut self, ship: ShipId, roll: impl FnOnce(&mut Self) -> R) -> R {
        let swap = |dice: &mut Self| {
            dice.streams.swap(0, ship.index());
            dice.scripted.iter_mut().for_each(|scripted| scripted.read.swap(0, ship.index()));
        };
        swap(self);
        let result = roll(self);
        swap(self);
        result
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

    /// Every die since it was last asked, if there is a script or a deal, and a single stream.
    pub fn take_calls(&mut self) -> Vec<Call> {
        self.scripted.as_mut().map(|it| std::mem::take(&mut it.calls)).unwrap_or_default()
    }

    pub fn roll(&mut self, ship: ShipId, purpose: Purpose, sides: u32) -> u32 {
        let (Some(scripted), 1) = (&mut self.scripted, self.streams.len()) else {
            return self.next_face(ship, purpose, sides);
        };
        let (die, table) =
            (Die { purpose, sides }, scripted.table.filter(|_| purpose == Purpose::Table));
        let dealt = scripted.dealt.get_mut(&die).and_then(VecDeque::pop_front);
        let face = dealt.map_or_else(|| self.next_face(ship, purpose, sides), |(_, face)| face);
        let call = Call { die, table, face, dealt: dealt.map(|(place, _)| place) };
        self.scripted.iter_mut().for_each(|scripted| scripted.calls.push(call));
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
