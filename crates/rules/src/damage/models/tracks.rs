//! What ships and vehicles share of their failure tracks: the rolls, the words and the gauges.

use crate::{
    basics::{Damage, Odds, Purpose, wording::joined},
    damage::{
        AimPoint, Fact, Gauge, Reading, Scars, SheetRow, ShipInfo, Sign, Victim, gain_of_aiming,
    },
    rule_set::{Degrees, RuleSet, Tracks},
    terms::{Cause, Condition, HarmEvent, Hit, Impact, Kind, Row, Status, Track},
};

impl Tracks<'_> {
    pub(super) fn roll_type(&self, hit: &Hit, ship: &mut Victim) -> u32 {
        ship.face_on_table(Purpose::FailureType, self.sides(), hit.aimed, |face, part| {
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
        let open = self
            .all()
            .filter(|&it| has(it) && degrees[it] < self.length(it) && self.faces_of(it) > 0);

        open.map(|part| AimPoint {
            part,
            name: part.name(ship.kind),
            odds: Odds { needs: self.faces_of(part), sides: self.sides() },
        })
        .collect()
    }

    pub(super) fn gain_of_aiming(&self, degrees: &Degrees, part: Track) -> u64 {
        gain_of_aiming(self.all().map(|track| {
            let ahead = degrees[track] + 1..=self.length(track);
            let harmless =
                ahead.take_while(|&degree| !self.is_perilous(track, degree)).count() as u32;
            // Mobility stops a ship without silencing it, and a save is more often made than not.
            let more = match track {
                Track::Engineering => 1,
                Track::Weaponry if degrees[track] < self.length(track) => 1,
                Track::Hull => 2,
                _ => 5,
            };
            (track == part, self.faces_of(track), harmless + more)
        }))
    }

    /// Certain destruction first, then a save for the final degree of each track that rose.
    pub(super) fn roll_saves(&self, before: &Degrees, now: &Degrees, dcn: u32, ship: &mut Victim) {
        let dcn = dcn + if ship.is_braced { ship.info.rules.orders.brace.saves } else { 0 };
        let risen = || {
            now.iter()
                .map(|(track, &degree)| (track, degree))
                .filter(|&(it, degree)| degree > before[it])
        };
        let certain = risen().find(|&(track, degree)| self.is_fatal(track, degree));
        let fatal = certain.or_else(|| {
            risen().find(|&(track, degree)| {
                self.row(track, degree)
                    .save
                    .is_some_and(|dice| !ship.save(track, degree, dice, dcn))
            })
        });
        if let Some((track, _)) = fatal {
            ship.declare(Status::Destroyed, cause_of(track));
        }
    }

    pub(super) fn disabled_by(&self, degrees: &Degrees) -> Option<Cause> {
        self.disabling(degrees)
            .map(|it| if it == Track::Engineering { Cause::EnginesDead } else { cause_of(it) })
    }

    /// What a degree does, worded to follow a colon.
    fn in_full(&self, kind: Kind, track: Track, degree: u32) -> String {
        let row = self.row(track, degree);
        let Row { mnv_hindrance: mnv, offense_hindrance: offense, can_fire, .. } = *row;
        let pace = match (row.speed_left(), self.partner(track)) {
            (0, _) => Some("its propulsion is gone".into()),
            (100, _) => None,
            (speed, None) => Some(format!("speed is {speed}%")),
            (speed, Some(other)) => {
                let stopped = if kind.is_vehicle() { "it is immobilized" } else { "0" };
                Some(format!(
                    "speed is {speed}%, or {stopped} with any {} failure",
                    other.name(kind)
                ))
            }
        };
        let hindered = match (mnv, if can_fire { offense } else { 0 }) {
            (0, 0) => None,
            (_, 0) => Some(format!("MNV is hindered by {mnv}")),
            (0, _) => Some(format!("attacks are hindered by {offense}")),
            _ if mnv == offense => Some(format!("attacks and MNV are hindered by {mnv}")),
            _ => Some(format!("attacks are hindered by {offense} and MNV by {mnv}")),
        };
        let effects = [(!can_fire).then(|| "it cannot fire".into()), hindered, pace];
        let effect = match joined(effects.into_iter().flatten(), "; ") {
            _ if row.disabled => "it is disabled".into(),
            none if none.is_empty() && track == Track::Hull => "its frame is weakened".into(),
            none if none.is_empty() => "it is no worse for that".into(),
            effects => effects,
        };
        match row.save {
            _ if self.is_fatal(track, degree) => "it cannot survive the round".into(),
            Some(_) => format!("{effect}, and it must save or be destroyed"),
            None => effect,
        }
    }

    /// The track with which a failure on this one stops a unit.
    fn partner(&self, track: Track) -> Option<Track> {
        match track {
            Track::Mobility if self.stop_when_both => Some(Track::Engineering),
            Track::Engineering if self.stop_when_both => Some(Track::Mobility),
            _ => None,
        }
    }

    /// `track` took the degree, after any overflow. `face` is the die, if one was rolled.
    pub(super) fn news(&self, kind: Kind, failure: Failure) -> HarmEvent {
        let Failure { face, called_for, track, degree } = failure;
        let (name, called) = (track.name(kind), called_for.name(kind));
        let die = self.sides();
        let dice = match (face, called_for == track) {
            (Some(face), true) => format!("d{die}: {face}, {name}"),
            (Some(face), false) => format!("d{die}: {face}, {called}, which became {name}"),
            (None, false) => format!("{called} became {name}"),
            (None, true) => format!("No d{die}: the attacker or the hit set the type"),
        };
        // More degrees can fall on a full Hull track, and change nothing.
        let verb =
            if (track, degree) == (Track::Hull, self.length(track)) { "is at" } else { "went to" };
        let effect = self.in_full(kind, track, degree);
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
        let rows = self.rows(track);
        let lines = rows.clone().map(|(degree, row)| match row.save {
            _ if row.destroyed => format!("{degree}: destroyed"),
            None => format!("{degree}: {}", row.handicap()),
            Some(dice) => {
                let (effect, odds) =
                    (row.handicap(), dice.odds_at_most(dcn.cast_signed()).percent());
                format!(
                    "{degree}: {effect}; destroyed unless {dice:#} rolls {dcn} or less ({odds}%)"
                )
            }
        });
        let about = match (track, self.partner(track)) {
            (Track::Hull, _) => "Failures past the end of another track come here.".into(),
            (_, Some(_)) => {
                format!(
                    "With both Mobility and {} failures, it stops.",
                    Track::Engineering.name(ship.kind)
                )
            }
            _ => "A failure bites as the round ends.".into(),
        };
        let leaks = ship.leaks.filter(|_| track == Track::Hull);
        let leaks =
            leaks.map(|it| format!("Each degree from {} opens a leak.", it.from_hull_degree));
        let sign = |(degree, row): (u32, &Row)| {
            if row.destroyed {
                Some((degree, Sign::Destruction))
            } else {
                row.save.map(|_| (degree, Sign::Danger))
            }
        };
        let row = self.row(track, settled);
        let value = match (row.mnv_hindrance, row.offense_hindrance) {
            _ if ship.rigs.has(track) => "Jury-rigged".into(),
            _ if !row.can_fire => "Silenced".into(),
            (0, 0) if row.speed_left() == 100 => String::new(),
            (0, 0) => format!("Speed {}", now.speed),
            (0, offense) => format!("Attacks −{offense}"),
            (mnv, _) => format!("MNV −{mnv}"),
        };
        let of = rows.clone().count() as u32;
        Gauge::new(
            track.name(ship.kind),
            Reading::Boxes { filled, of, signs: rows.filter_map(sign).collect() },
        )
        .value(value)
        .rule(joined([about].into_iter().chain(lines).chain(leaks), "\n"))
    }

    pub(super) fn sheet(
        &self,
        kind: Kind,
        factor: u32,
        total: Damage,
        degrees: &Degrees,
    ) -> Vec<SheetRow> {
        let multiples = (1..).map(|degree| degree * u64::from(factor));
        let mut sheet = vec![
            SheetRow::Section("Failures"),
            SheetRow::note(
                "Each total reached is one degree of failure. A full track passes degrees to the first. Saves are on DCN, as the round ends.",
            ),
            SheetRow::tally("Damage", total.0 / u64::from(factor), multiples),
        ];
        sheet.extend(self.all().map(|track| {
            let boxes = self.rows(track).map(|(degree, row)| match row.peril() {
                Some(peril) if row.handicap() == Row::default().handicap() => {
                    [format!("{degree}: {peril}"), String::new()]
                }
                peril => [format!("{degree}: {}", row.handicap()), peril.unwrap_or_default()],
            });
            SheetRow::boxes(track.name(kind), SheetRow::WIDE, boxes)
                .ticked(|index| index < degrees[track] as usize)
        }));
        sheet
    }

    /// "d20: 1–5 Hull, 6–9 Mobility" and so on.
    pub(super) fn faces_in_words(&self, kind: Kind) -> String {
        let bands =
            self.types.bands().iter().map(|(faces, track)| format!("{faces} {}", track.name(kind)));
        format!("d{}: {}", self.sides(), joined(bands, ", "))
    }

    pub(super) fn weakest(&self, degrees: &Degrees, has_engines: bool, can_fire: bool) -> Track {
        let left = |track: Track| self.length(track).saturating_sub(degrees[track]);
        let open =
            [(Track::Engineering, has_engines), (Track::Weaponry, can_fire), (Track::Hull, true)];
        let open = open.into_iter().filter(|&(track, is_open)| is_open && left(track) > 0);
        open.map(|(track, _)| track).min_by_key(|&track| left(track)).unwrap_or(Track::Hull)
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

fn cause_of(track: Track) -> Cause {
    match track {
        Track::Hull => Cause::HullGaveWay,
        Track::Mobility => Cause::PropulsionLost,
        Track::Engineering => Cause::EngineRoomBlew,
        Track::Weaponry => Cause::MagazineBlew,
        Track::Control => Cause::ControlsShot,
    }
}

/// How many multiples of the failure factor `damage` more would meet or pass.
pub(super) fn degrees_gained(total: Damage, damage: Damage, factor: u32) -> u64 {
    (total + damage).0 / u64::from(factor) - total.0 / u64::from(factor)
}

pub(super) fn are_within_tracks(degrees: &Degrees) -> bool {
    degrees.values().all(|&degree| degree <= RuleSet::MAX_DEGREE)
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

/// So many degrees of the standard rules, in hundredths of a degree of those in force.
pub(super) fn scaled(degrees: u32, ship: &ShipInfo) -> u32 {
    degrees * ship.rules.track_toughness(ship.kind)
}

/// The damage of so many hundredths of a degree, and more or less as its saves are better or worse than DCN 8.
#[expect(clippy::float_arithmetic, reason = "a price, which no battle depends on")]
pub(super) fn lasting(hundredths: u32, factor: u32, dcn: u32) -> f64 {
    f64::from(hundredths) / 100.0 * (0.8 + f64::from(dcn.min(20)) / 40.0) * f64::from(factor)
}
