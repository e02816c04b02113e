//! One kind of unit's failure tracks, as a rule set gives them.

use enum_map::EnumMap;
use strum::VariantArray;

use super::{
    numbered::Numbered,
    sections::{FailureRules, KindRows, VehicleRules},
};
use crate::{
    basics::RollTable,
    terms::{Kind, Rigs, Row, Track},
};

pub type Degrees = EnumMap<Track, u32>;

static NO_ROWS: Numbered<Row> = Numbered::EMPTY;

#[derive(Clone, Copy)]
pub(crate) struct Tracks<'a> {
    pub(crate) types: &'a RollTable<Track>,
    pub(crate) stop_when_both: bool,
    /// By `Track`, from degree 1. A ship has no rows for Control.
    common: [&'a [(i32, Row)]; 5],
    own: Option<&'a KindRows>,
}

impl FailureRules {
    pub(crate) fn tracks(&self, kind: Kind, in_flight: bool) -> Tracks<'_> {
        let own = match kind {
            Kind::Submarine => Some(&self.submarine),
            Kind::Liftgas => Some(&self.liftgas),
            Kind::Gravnet => in_flight.then_some(&self.gravnet),
            Kind::Spaceship => Some(&self.spaceship),
            _ => Some(&self.ship),
        };
        let common = [&self.hull, &self.mobility, &self.engineering, &self.weaponry, &NO_ROWS];
        let common = common.map(Numbered::rows);
        Tracks { types: &self.types, stop_when_both: self.stop_when_both, common, own }
    }
}

impl VehicleRules {
    pub(crate) fn tracks(&self) -> Tracks<'_> {
        let common =
            [&self.structural, &self.mobility, &self.engine, &self.weaponry, &self.control];
        let common = common.map(Numbered::rows);
        Tracks { types: &self.types, stop_when_both: self.stop_when_both, common, own: None }
    }
}

impl KindRows {
    fn of(&self, track: Track) -> &Numbered<Row> {
        match track {
            Track::Hull => &self.hull,
            Track::Mobility => &self.mobility,
            Track::Engineering => &self.engineering,
            Track::Weaponry => &self.weaponry,
            Track::Control => &NO_ROWS,
        }
    }
}

impl<'a> Tracks<'a> {
    pub(crate) fn all(&self) -> impl Iterator<Item = Track> + use<> {
        let count = self.common.iter().filter(|rows| !rows.is_empty()).count();
        Track::VARIANTS.iter().copied().take(count)
    }

    /// Degrees past this become Hull, and Hull stops here.
    pub(crate) fn length(&self, track: Track) -> u32 {
        self.common[track as usize].len() as u32
    }

    /// No effect at degree 0. A ship from a battle with a longer track is at this one's end.
    pub(crate) fn row(&self, track: Track, degree: u32) -> &'a Row {
        let place = degree.min(self.length(track)).wrapping_sub(1) as usize;
        let Some((degree, common)) = self.common[track as usize].get(place) else {
            return &Row::NONE;
        };
        self.own.and_then(|own| own.of(track).get(*degree)).unwrap_or(common)
    }

    /// Each degree and its row, as far as one that no ship survives.
    pub(crate) fn rows(&self, track: Track) -> impl Iterator<Item = (u32, &'a Row)> + Clone {
        let fatal = (1..=self.length(track)).find(|&degree| self.row(track, degree).destroyed);
        (1..=fatal.unwrap_or(self.length(track)))
            .map(move |degree| (degree, self.row(track, degree)))
    }

    pub(crate) fn is_fatal(&self, track: Track, degree: u32) -> bool {
        (1..=degree).any(|degree| self.row(track, degree).destroyed)
    }

    /// Whether reaching a degree can destroy a unit.
    pub(crate) fn is_perilous(&self, track: Track, degree: u32) -> bool {
        let row = self.row(track, degree);
        row.destroyed || row.save.is_some()
    }

    /// Every track's row at once.
    pub(crate) fn in_force(&self, degrees: &Degrees, rigs: Rigs) -> Row {
        let mut sum = Row::NONE;
        for (track, &degree) in degrees.iter().filter(|(_, degree)| **degree > 0) {
            sum.add(self.row(track, degree - u32::from(rigs.has(track))));
        }
        let has_failed = |track: &Track| degrees[*track] > 0 && !rigs.has(*track);
        if self.stop_when_both && [Track::Mobility, Track::Engineering].iter().all(has_failed) {
            sum.speed = 0;
        }
        sum
    }

    pub(crate) fn disabling(&self, degrees: &Degrees) -> Option<Track> {
        degrees
            .iter()
            .find(|&(track, &degree)| degree > 0 && self.row(track, degree).disabled)
            .map(|it| it.0)
    }

    pub(crate) fn is_on_the_brink(&self, degrees: &Degrees) -> bool {
        degrees
            .iter()
            .any(|(it, &degree)| degree < self.length(it) && self.is_perilous(it, degree + 1))
    }

    /// Adds a degree, to Hull if its own track is full, and returns the track that took it.
    pub(crate) fn add_degree(&self, degrees: &mut Degrees, track: Track) -> Track {
        let track = if degrees[track] < self.length(track) { track } else { Track::Hull };
        degrees[track] += u32::from(degrees[track] < self.length(track));
        track
    }

    /// The sides of the die that gives a failure's type.
    pub(crate) fn sides(&self) -> u32 {
        self.types.faces().count()
    }

    pub(crate) fn faces_of(&self, track: Track) -> u32 {
        self.types.faces_of(|&it| it == track)
    }

    pub(crate) fn track_of(&self, face: u32) -> Track {
        *self.types.row(face.cast_signed())
    }
}
