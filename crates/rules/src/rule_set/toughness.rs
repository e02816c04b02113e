//! How much longer ships last under a rule set than under the standard one, for the AI, the price
//! list and the measure of a ship's wear.

use std::sync::OnceLock;

use super::{
    RuleSet,
    tracks::{Degrees, Tracks},
};
use crate::{
    basics::{Dice, Purpose, ShipId},
    terms::{Kind, Location, Rigs, Track},
};

const TRIALS: u32 = 1000;
/// A ship that nothing stops is counted as stopped after this many degrees or wounds.
const MOST_STEPS: u32 = 100;
const USUAL_DCN: i32 = 8;

/// A cache, which a copy does not keep, since a copy may be changed.
#[derive(Debug, Default)]
pub(super) struct Estimates {
    /// By `Kind`.
    tracks: [OnceLock<u32>; 8],
    wounds: OnceLock<u32>,
}

impl Clone for Estimates {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Estimates {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Estimates {}

impl RuleSet {
    /// In percent of the standard: the degrees of failure that stop a unit of this kind.
    pub(crate) fn track_toughness(&self, kind: Kind) -> u32 {
        *self.estimates.tracks[kind as usize].get_or_init(|| {
            self.against_standard(
                |it| (&it.failures, &it.vehicle) != (&self.failures, &self.vehicle),
                |rules, dice| match kind.is_vehicle() {
                    true => degrees_to_stop(&rules.vehicle.tracks(), dice),
                    false => degrees_to_stop(&rules.failures.tracks(kind, true), dice),
                },
            )
        })
    }

    /// In percent of the standard: the vital wounds that stop a ship.
    pub(crate) fn wound_toughness(&self) -> u32 {
        let differs = |it: &Self| (&it.wounds, it.leaks.teams) != (&self.wounds, self.leaks.teams);
        *self.estimates.wounds.get_or_init(|| self.against_standard(differs, wounds_to_stop))
    }

    /// In percent of the standard: how seldom a wound finds a location that can stop a ship.
    pub(crate) fn location_toughness(&self) -> u32 {
        use Location::*;
        let rarity = |rules: &Self| {
            let table = &rules.locations.table;
            let vital = table.faces_of(|it| matches!(it, Weapons | ControlSurfaces | EngineRoom));
            (1000 * table.faces().count()).checked_div(vital).unwrap_or(u32::MAX).min(20_000)
        };
        100 * rarity(self) / rarity(Self::standard())
    }

    /// Both sets are tried with the same dice.
    fn against_standard(
        &self,
        differs: impl Fn(&Self) -> bool,
        steps: impl Fn(&Self, &mut Dice) -> u32,
    ) -> u32 {
        if !differs(Self::standard()) {
            return 100;
        }
        let total = |rules| {
            (0..TRIALS).map(|run| steps(rules, &mut Dice::seeded(0, [run.into()]))).sum::<u32>()
        };
        (100 * total(self) / total(Self::standard())).max(1)
    }
}

/// Until it is destroyed, disabled or silenced.
fn degrees_to_stop(tracks: &Tracks, dice: &mut Dice) -> u32 {
    let mut degrees = Degrees::default();
    let stops = |_: &u32| {
        let before = degrees;
        let face = dice.roll(ShipId(0), Purpose::FailureType, tracks.sides());
        let track: Track = tracks.add_degree(&mut degrees, tracks.track_of(face));
        let row = tracks.row(track, degrees[track]);
        let save = row.save.filter(|_| degrees != before);
        let fails = save.is_some_and(|it| {
            it.throw(|sides| dice.roll(ShipId(0), Purpose::Dcn, sides)).total > USUAL_DCN
        });
        fails
            || row.destroyed
            || row.disabled
            || !tracks.in_force(&degrees, Rigs::default()).can_fire
    };
    (1..MOST_STEPS).find(stops).unwrap_or(MOST_STEPS)
}

/// Until it has more leaks than a minimum crew has teams, or can barely hit.
fn wounds_to_stop(rules: &RuleSet, dice: &mut Dice) -> u32 {
    let (mut penalty, mut leaks, mut hindrance) = (0, 0, 0);
    let stops = |_: &u32| {
        let throw = rules.wounds.roll.throw(|sides| dice.roll(ShipId(0), Purpose::Vital, sides));
        let (_, row) = rules.wounds.effects.nearest(throw.total - penalty);
        penalty += (rules.wounds.penalty + row.penalty).cast_signed();
        (leaks, hindrance) = (leaks + row.leaks, hindrance + row.offense_hindrance);
        leaks > rules.leaks.teams || hindrance >= 7
    };
    (1..MOST_STEPS).find(stops).unwrap_or(MOST_STEPS)
}
