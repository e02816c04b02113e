//! Failure tracks, which ships and vehicles share: their rows, saves, words and gauges.

use enum_map::EnumMap;
use strum::VariantArray;

use crate::{
    basics::{Damage, Odds, Purpose, wording::joined},
    damage::{
        AimPoint, Fact, Gauge, Reading, Scars, SheetRow, ShipInfo, Sign, Victim, gain_of_aiming,
    },
    terms::{
        Cause, Condition, HarmEvent, Hit, Impact, Kind, Rigs, SpecialOrder, Status, Test, Track,
    },
};

pub type Degrees = EnumMap<Track, u32>;

/// What is in force at one degree of a track.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Row {
    pub(super) mnv: i32,
    pub(super) offense: i32,
    /// In percent.
    pub(super) speed: u32,
    pub(super) is_silenced: bool,
    pub(super) is_disabled: bool,
    pub(super) save: Option<DestructionSave>,
}

/// What reaching a degree of failure does to a unit's chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DestructionSave {
    /// Destroyed unless it rolls a die of this many sides on DCN.
    Die(u32),
    Hopeless,
}

impl Row {
    pub(super) const NONE: Self =
        Self { mnv: 0, offense: 0, speed: 100, is_silenced: false, is_disabled: false, save: None };
    pub(super) const DISABLED: Self = Self { speed: 0, is_disabled: true, ..Self::NONE };
    pub(super) const SILENCED: Self = Self { is_silenced: true, ..Self::hindered(0, 3) };

    pub(super) const fn hindered(mnv: i32, offense: i32) -> Self {
        Self { mnv, offense, ..Self::NONE }
    }

    pub(super) const fn at_speed(speed: u32) -> Self {
        Self { speed, ..Self::NONE }
    }

    pub(super) const fn saving_on(self, sides: u32) -> Self {
        Self { save: Some(DestructionSave::Die(sides)), ..self }
    }

    pub(super) const fn fatal(self) -> Self {
        Self { save: Some(DestructionSave::Hopeless), ..self }
    }

    /// For a box on a sheet, or the end of a gauge.
    fn in_brief(&self) -> String {
        match *self {
            Self { is_disabled: true, .. } => "disabled".into(),
            Self { is_silenced: true, .. } => "cannot fire".into(),
            Self { speed: 0, .. } => "stopped".into(),
            Self { speed: speed @ ..100, .. } => format!("speed {speed}%"),
            Self { mnv: 0, offense: 0, .. } => "no effect".into(),
            Self { mnv, offense: 0, .. } => format!("MNV −{mnv}"),
            Self { mnv: 0, offense, .. } => format!("attacks −{offense}"),
            Self { mnv, .. } => format!("all rolls −{mnv}"),
        }
    }

    fn in_full(&self, kind: Kind, track: Track) -> String {
        let effect = match *self {
            Self { is_disabled: true, .. } => "it is disabled".into(),
            Self { is_silenced: true, .. } => "it cannot fire".into(),
            Self { speed: 0, .. } => "its propulsion is gone".into(),
            Self { speed: speed @ ..100, .. } => {
                let other =
                    if track == Track::Mobility { Track::Engineering } else { Track::Mobility };
                let stopped = if kind.is_vehicle() { "it is immobilized" } else { "0" };
                format!("speed is {speed}%, or {stopped} with any {} failure", other.name(kind))
            }
            Self { mnv: 0, offense: 0, .. } => "its frame is weakened".into(),
            Self { mnv, offense: 0, .. } => format!("MNV is hindered by {mnv}"),
            Self { mnv: 0, offense, .. } => format!("attacks are hindered by {offense}"),
            Self { mnv, .. } => format!("attacks and MNV are hindered by {mnv}"),
        };
        match self.save {
            None => effect,
            Some(DestructionSave::Die(_)) => format!("{effect}, and it must save or be destroyed"),
            Some(DestructionSave::Hopeless) => "it cannot survive the round".into(),
        }
    }
}

/// One kind of unit's tracks.
#[derive(Clone, Copy)]
pub(super) struct Tracks {
    /// By `Track`, from degree 1. Empty for a track that it lacks.
    pub(super) rows: [&'static [Row]; 5],
    /// The highest face of the d20 that gives each track, in `Track`'s order.
    pub(super) faces: &'static [u32],
}

/// The tracks that can destroy a unit, in the order of their saves.
const FATAL: [(Track, Cause); 3] = [
    (Track::Hull, Cause::HullGaveWay),
    (Track::Engineering, Cause::EngineRoomBlew),
    (Track::Weaponry, Cause::MagazineBlew),
];

impl Tracks {
    pub(super) fn all(&self) -> impl Iterator<Item = Track> + use<> {
        Track::VARIANTS.iter().copied().take(self.faces.len())
    }

    /// No effect at degree 0, or past the track's end.
    pub(super) fn row(&self, track: Track, degree: u32) -> &'static Row {
        self.rows[track as usize].get(degree.wrapping_sub(1) as usize).unwrap_or(&Row::NONE)
    }

    pub(super) fn track_of(&self, face: u32) -> Track {
        Track::VARIANTS[self.faces.partition_point(|&highest| highest < face)]
    }

    /// Every track's row at once. Hindrance adds up, and the lowest speed holds.
    pub(super) fn in_force(&self, degrees: &Degrees, rigs: Rigs) -> Row {
        let mut sum = Row::NONE;
        for (track, &degree) in degrees.iter().filter(|(_, degree)| **degree > 0) {
            let row = self.row(track, degree - u32::from(rigs.has(track)));
            (sum.mnv, sum.offense) = (sum.mnv + row.mnv, sum.offense + row.offense);
            sum.speed = sum.speed.min(row.speed);
            sum.is_silenced |= row.is_silenced;
        }
        if [Track::Mobility, Track::Engineering].iter().all(|&it| degrees[it] > 0 && !rigs.has(it))
        {
            sum.speed = 0;
        }
        sum
    }

    pub(super) fn roll_type(&self, hit: &Hit, ship: &mut Victim) -> u32 {
        ship.face_on_table(Purpose::FailureType, 20, hit.aimed, |face, part| {
            self.track_of(face) == part
        })
    }

    /// The tracks that it has and that are not full.
    pub(super) fn aim_points(
        &self,
        ship: &ShipInfo,
        degrees: &Degrees,
        has: impl Fn(Track) -> bool,
    ) -> Vec<AimPoint> {
        let open = self.all().filter(|&it| has(it) && degrees[it] < it.max_degree());

        open.map(|part| AimPoint {
            part,
            name: part.name(ship.kind),
            odds: Odds { needs: self.faces_of(part), sides: 20 },
        })
        .collect()
    }

    fn faces_of(&self, track: Track) -> u32 {
        let below = (track as usize).checked_sub(1).map_or(0, |index| self.faces[index]);
        self.faces[track as usize] - below
    }

    pub(super) fn gain_of_aiming(&self, degrees: &Degrees, part: Track) -> u64 {
        gain_of_aiming(self.all().map(|track| {
            let rows = self.rows[track as usize].iter().skip(degrees[track] as usize);
            let harmless = rows.take_while(|row| row.save.is_none()).count() as u32;
            // Mobility stops a ship without silencing it, and a save is more often made than not.
            let more = match track {
                Track::Engineering => 1,
                Track::Weaponry if degrees[track] < track.max_degree() => 1,
                Track::Hull => 2,
                _ => 5,
            };
            (track == part, self.faces_of(track), harmless + more)
        }))
    }

    /// Certain destruction first, then a save for the final degree of each track that rose.
    pub(super) fn roll_saves(&self, before: &Degrees, now: &Degrees, dcn: u32, ship: &mut Victim) {
        let dcn = dcn + if ship.is_braced { SpecialOrder::BRACED_SAVES } else { 0 };
        let saves = FATAL.map(|(track, cause)| {
            (track, cause, self.row(track, now[track]).save.filter(|_| now[track] > before[track]))
        });
        let certain = saves.iter().find(|(.., save)| *save == Some(DestructionSave::Hopeless));
        let fatal = certain.or_else(|| {
            saves.iter().find(|&&(track, _, save)| {
                let Some(DestructionSave::Die(sides)) = save else { return false };
                !ship.test(Test::Save { track, degree: now[track] }, Odds::unhindered(sides, dcn))
            })
        });
        if let Some(&(_, cause, _)) = fatal {
            ship.declare(Status::Destroyed, cause);
        }
    }

    pub(super) fn is_on_the_brink(&self, degrees: &Degrees) -> bool {
        FATAL.iter().any(|&(track, _)| self.row(track, degrees[track] + 1).save.is_some())
    }

    /// `track` took the degree, after any overflow. `face` is the d20, if one was rolled.
    pub(super) fn news(&self, kind: Kind, failure: Failure) -> HarmEvent {
        let Failure { face, called_for, track, degree } = failure;
        let (name, called) = (track.name(kind), called_for.name(kind));
        let dice = match (face, called_for == track) {
            (Some(face), true) => format!("d20: {face}, {name}"),
            (Some(face), false) => format!("d20: {face}, {called}, which became {name}"),
            (None, false) => format!("{called} became {name}"),
            (None, true) => "No d20: the attacker or the hit set the type".into(),
        };
        // More degrees can fall on a full Hull track, and change nothing.
        let verb =
            if (track, degree) == (Track::Hull, track.max_degree()) { "is at" } else { "went to" };
        let effect = self.row(track, degree).in_full(kind, track);
        HarmEvent::new(Impact::Degraded, format!("{verb} {name} {degree}: {effect}"))
            .dice(dice)
            .level(name, degree)
            .callout(format!("{name} {degree}"))
    }

    /// `settled` is the degree that is in force, since a new one bites only as the round ends.
    pub(super) fn gauge(
        &self,
        ship: &ShipInfo,
        track: Track,
        [filled, settled]: [u32; 2],
        dcn: u32,
        now: &Condition,
    ) -> Gauge {
        let rows = self.rows[track as usize];
        let fatal = rows.iter().position(|row| row.save == Some(DestructionSave::Hopeless));
        let rows = (1..).zip(&rows[..fatal.map_or(rows.len(), |index| index + 1)]);
        let lines = rows.clone().map(|(degree, row)| match row.save {
            None => format!("{degree}: {}", row.in_brief()),
            Some(DestructionSave::Hopeless) => format!("{degree}: destroyed"),
            Some(DestructionSave::Die(sides)) => {
                let (effect, odds) = (row.in_brief(), Odds::unhindered(sides, dcn).percent());
                format!(
                    "{degree}: {effect}; destroyed unless a d{sides} rolls {dcn} or less ({odds}%)"
                )
            }
        });
        let about = match track {
            Track::Hull => "Failures past the end of another track come here.".into(),
            Track::Mobility | Track::Engineering => {
                format!(
                    "With both Mobility and {} failures, it stops.",
                    Track::Engineering.name(ship.kind)
                )
            }
            Track::Weaponry | Track::Control => "A failure bites as the round ends.".into(),
        };
        let leaks = ship.leaks.filter(|_| track == Track::Hull);
        let leaks =
            leaks.map(|it| format!("Each degree from {} opens a leak.", it.from_hull_degree));
        let sign = |(degree, row): (u32, &Row)| match row.save? {
            DestructionSave::Die(_) => Some((degree, Sign::Danger)),
            DestructionSave::Hopeless => Some((degree, Sign::Destruction)),
        };
        let value = match *self.row(track, settled) {
            _ if ship.rigs.has(track) => "Jury-rigged".into(),
            Row { mnv: 0, offense: 0, speed: 100, .. } => String::new(),
            Row { is_silenced: true, .. } => "Silenced".into(),
            Row { mnv: 0, offense: 0, .. } => format!("Speed {}", now.speed),
            Row { mnv: 0, offense, .. } => format!("Attacks −{offense}"),
            Row { mnv, .. } => format!("MNV −{mnv}"),
        };
        let of = rows.clone().count() as u32;
        Gauge::new(
            track.name(ship.kind),
            Reading::Boxes { filled, of, signs: rows.filter_map(sign).collect() },
        )
        .value(value)
        .rule(joined([about].into_iter().chain(lines).chain(leaks), "\n"))
    }

    pub(super) fn sheet(&self, kind: Kind, factor: u32) -> Vec<SheetRow> {
        let multiples = (1..).map(|degree| degree * u64::from(factor));
        let mut sheet = vec![
            SheetRow::Section("Failures"),
            SheetRow::note(
                "Each total reached is one degree of failure. A full track passes degrees to the first. Saves are on DCN, as the round ends.",
            ),
            SheetRow::labeled("Damage", SheetRow::NARROW, multiples),
        ];
        sheet.extend(self.all().map(|track| {
            let boxes = (1..).zip(self.rows[track as usize]).map(|(degree, row)| {
                let save = row.save.map_or(String::new(), |save| match save {
                    DestructionSave::Die(sides) => format!("save d{sides}"),
                    DestructionSave::Hopeless => "destroyed".into(),
                });
                [format!("{degree}: {}", row.in_brief()), save]
            });
            SheetRow::boxes(track.name(kind), SheetRow::WIDE, boxes)
        }));
        sheet
    }

    /// "1–5 Hull, 6–9 Mobility" and so on.
    pub(super) fn faces_in_words(&self, kind: Kind) -> String {
        let lowest = [0].iter().chain(self.faces).map(|highest| highest + 1);
        let bands = self.all().zip(lowest.zip(self.faces));
        joined(bands.map(|(track, (from, to))| format!("{from}–{to} {}", track.name(kind))), ", ")
    }

    pub(super) fn facts(
        &self,
        kind: Kind,
        degrees: &Degrees,
        total: Damage,
        now: &Condition,
    ) -> [(&'static str, Fact); 4] {
        [
            ("damage", Fact::number(total.0)),
            ("failures", Fact::numbers(self.all().map(|track| (track.key(kind), degrees[track])))),
            ("mnv_hindrance", Fact::number(now.mnv_hindrance.0)),
            ("offense_hindrance", Fact::number(now.offense_hindrance.0)),
        ]
    }
}

/// One degree, as it was gained.
#[derive(Clone, Copy, serde::Deserialize)]
pub struct Failure {
    pub face: Option<u32>,
    pub called_for: Track,
    pub track: Track,
    pub degree: u32,
}

/// Adds a degree, to Hull if its own track is full, and returns the track that took it.
pub(super) fn add_degree(degrees: &mut Degrees, track: Track) -> Track {
    let track = if degrees[track] < track.max_degree() { track } else { Track::Hull };
    degrees[track] = (degrees[track] + 1).min(track.max_degree());
    track
}

/// How many multiples of the failure factor `damage` more would meet or pass.
pub(super) fn degrees_gained(total: Damage, damage: Damage, factor: u32) -> u64 {
    (total + damage).0 / u64::from(factor) - total.0 / u64::from(factor)
}

pub(super) fn are_within_tracks(degrees: &Degrees) -> bool {
    degrees.iter().all(|(track, &degree)| degree <= track.max_degree())
}

/// The damage so far, and the stat that saves are rolled on.
pub(super) fn table_gauges(total: Damage, factor: u32, dcn: u32) -> [Gauge; 2] {
    let step = u64::from(factor);
    [
        Gauge::new(format!("Damage {total}"), Reading::Multiples { total: total.0, step })
            .value(format!("{} more to the next failure", step - total.0 % step))
            .rule(format!("Each {step} damage is a degree of failure. Its effect bites at the end of the round.")),
        Gauge::new("DCN", Reading::Stat(dcn.into()))
            .rule("Damage control: a save against destruction has to roll this or less."),
    ]
}

pub(super) fn scars_of(degrees: &Degrees) -> Scars {
    let [hull, propulsion, engines, guns, _] = degrees.into_array();
    Scars { hull: hull.div_ceil(2), propulsion, engines, guns, dark: 0 }
}

pub(super) fn weakest_of(degrees: &Degrees, has_engines: bool, can_fire: bool) -> Track {
    let left = |track: Track| track.max_degree() - degrees[track];
    let open =
        [(Track::Engineering, has_engines), (Track::Weaponry, can_fire), (Track::Hull, true)];
    let open = open.into_iter().filter(|&(track, is_open)| is_open && left(track) > 0);
    open.map(|(track, _)| track).min_by_key(|&track| left(track)).unwrap_or(Track::Hull)
}

/// The damage of so many degrees, and more or less as its saves are better or worse than DCN 8.
#[expect(clippy::float_arithmetic, reason = "a price, which no battle depends on")]
pub(super) fn lasting(degrees: u32, factor: u32, dcn: u32) -> f64 {
    f64::from(degrees) * (0.8 + f64::from(dcn.min(20)) / 40.0) * f64::from(factor)
}
