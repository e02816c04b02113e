//! What one ship may do with one move at sea. Checking, carrying out and `Reach` all ask it.

use super::refusal::{Refusal, require};
use crate::{
    basics::{Facing, Hex},
    defs::{Class, Map, Terrain},
    state::Step,
    terms::{Condition, Layer, Pose, SpecialOrder, slowed},
};

/// Speed is spent in quarter points, so that the wind can make a hex dearer by less than one.
const POINT: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointOfSail {
    InIrons,
    CloseHauled,
    OnTheQuarter,
    Running,
}

impl PointOfSail {
    pub fn of(facing: Facing, wind_from: Facing) -> Self {
        match facing.turns_to(wind_from) {
            0 => Self::InIrons,
            1 => Self::CloseHauled,
            2 => Self::OnTheQuarter,
            _ => Self::Running,
        }
    }
}

pub struct Helm<'a> {
    map: &'a Map,
    layer: Layer,
    ashore: bool,
    minds_shoals: bool,
    wind: Option<Facing>,
    budget: u32,
    can_warp: bool,
    turn_cost: u32,
}

/// How far a course got.
pub(crate) struct TracedCourse {
    pub(crate) end: Pose,
    pub(crate) hexes: u32,
    pub(crate) stopped_by: Option<Refusal>,
}

impl<'a> Helm<'a> {
    /// What a plain hex costs, in the units of `ahead` and `turn`.
    pub const HEX: u32 = POINT;

    pub fn new(
        map: &'a Map,
        wind: Option<Facing>,
        class: &Class,
        condition: &Condition,
        layer: Layer,
        special: Option<SpecialOrder>,
    ) -> Self {
        let speed = slowed(condition.speed, if layer == Layer::Submerged { 50 } else { 100 });
        Self {
            map,
            layer,
            ashore: class.kind.is_ashore(),
            minds_shoals: class.kind.floats() && !class.size.clears_shoals(),
            wind: wind.filter(|_| class.is_under_sail()),
            budget: POINT * SpecialOrder::pace(special, speed),
            can_warp: condition.can_warp,
            turn_cost: POINT * condition.turn_cost,
        }
    }

    /// The most hexes that it could cover.
    pub fn range(&self) -> u32 {
        self.budget / POINT
    }

    /// Where the wind blows from, if the ship is under sail.
    pub fn wind(&self) -> Option<Facing> {
        self.wind
    }

    /// Whether this hex calls for a roll against grounding.
    #[inline]
    pub fn risks_grounding(&self, hex: Hex) -> bool {
        self.minds_shoals && self.map.terrain(hex) == Terrain::Shoal
    }

    #[inline]
    pub fn may_enter(&self, hex: Hex) -> Result<(), Refusal> {
        match (self.layer, self.map.terrain(hex)) {
            (Layer::Air, _) => Ok(()),
            (_, terrain) if self.ashore => require(terrain == Terrain::Land, Refusal::Water),
            (_, Terrain::Land) => Err(Refusal::Land),
            (Layer::Submerged, Terrain::Shoal) => Err(Refusal::TooShallow),
            _ => Ok(()),
        }
    }

    /// What it has spent after going a hex ahead. Any speed at all is good for the first.
    #[inline(always)]
    pub fn ahead(&self, from: Pose, spent: u32) -> Result<u32, Refusal> {
        let cost = match self.wind.map(|wind| PointOfSail::of(from.facing, wind)) {
            None | Some(PointOfSail::OnTheQuarter) => POINT,
            Some(PointOfSail::Running) => POINT + 1,
            Some(PointOfSail::CloseHauled) => POINT + 2,
            Some(PointOfSail::InIrons) => return Err(Refusal::IntoTheWind),
        };
        require(spent + cost <= self.budget || (spent == 0 && self.budget > 0), Refusal::TooFar)?;
        self.may_enter(from.hex + from.facing.ahead())?;
        Ok(spent + cost)
    }

    /// What it has spent after a turn that follows a hex ahead.
    pub fn turn(&self, spent: u32) -> Result<u32, Refusal> {
        require(spent + self.turn_cost <= self.budget, Refusal::TooFar)?;
        Ok(spent + self.turn_cost)
    }

    /// Without this a ship that faced a coast, or the wind, would be stuck for good.
    pub(super) fn can_warp_round(&self) -> bool {
        self.can_warp || self.budget > 0
    }

    /// Follows `steps` as far as they are possible, showing each new pose to `visit`.
    pub(crate) fn follow(
        &self,
        start: Pose,
        steps: &[Step],
        is_occupied: impl Fn(Hex) -> bool,
        mut visit: impl FnMut(Pose),
    ) -> TracedCourse {
        let (mut end, mut hexes, mut spent) = (start, 0, 0);
        let outcome = steps.iter().enumerate().try_for_each(|(index, &step)| {
            require(self.map.contains(end.hex), Refusal::OffTheMap)?;
            if step == Step::Ahead {
                spent = self.ahead(end, spent)?;
                let hex = end.hex + end.facing.ahead();
                require(!is_occupied(hex), Refusal::Occupied)?;
                (end.hex, hexes) = (hex, hexes + 1);
            } else {
                if steps.len() == 1 {
                    require(self.can_warp_round(), Refusal::TooFar)?;
                } else {
                    require(
                        steps[..index].last() == Some(&Step::Ahead),
                        Refusal::TurnWithoutHeadway,
                    )?;
                    spent = self.turn(spent)?;
                }
                end.facing = end.facing.turned(if step == Step::Port { -1 } else { 1 });
            }
            visit(end);
            Ok(())
        });
        TracedCourse { end, hexes, stopped_by: outcome.err() }
    }
}
