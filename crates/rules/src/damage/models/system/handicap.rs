//! The effects that stay in force: those of a rule set's tracks, and a few more.

use serde::{Deserialize, Serialize};

use crate::{
    basics::{Hindrance, wording::joined},
    terms::{Condition, Effect, Effects, Row, Track, effect_keys, slowed},
};

/// Its row has no `save` and is not `destroyed`, since those happen once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handicap {
    pub row: Row,
    pub losses: Losses,
}

/// Its fields are named as the keys of a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Losses {
    pub speed_loss: u32,
    pub turn_cost: u32,
    pub range_loss: u32,
    pub defense_loss: u32,
}

impl Effects for Losses {
    const KEYS: &'static [Effect<Self>] = effect_keys! {
        speed_loss "Speed lost" Number 0..=200;
        turn_cost "Extra turn cost" Number 0..=20;
        range_loss "Range lost" Number 0..=300;
        defense_loss "Defenses lost" Number 0..=20;
    };

    fn words(&self) -> String {
        let parts = [
            ("speed −", self.speed_loss),
            ("turn cost +", self.turn_cost),
            ("range −", self.range_loss),
            ("defenses −", self.defense_loss),
        ];
        joined(parts.iter().filter(|it| it.1 > 0).map(|(what, by)| format!("{what}{by}")), ", ")
    }
}

impl Handicap {
    /// More of one handicap than this makes no difference.
    pub(super) const MOST: u32 = 200;

    pub fn is_none(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn add(&mut self, other: &Self, count: u32) {
        let (row, losses) = (&other.row, &other.losses);
        if count == 0 {
            return;
        }
        self.row.add(&Row {
            mnv_hindrance: row.mnv_hindrance * count,
            offense_hindrance: row.offense_hindrance * count,
            ..*row
        });
        self.row.disabled |= row.disabled;
        self.losses.speed_loss += losses.speed_loss * count;
        self.losses.turn_cost += losses.turn_cost * count;
        self.losses.range_loss += losses.range_loss * count;
        self.losses.defense_loss += losses.defense_loss * count;
    }

    pub(super) fn apply(&self, condition: &mut Condition) {
        let Self { row, losses } = self;
        condition.speed = slowed(condition.speed.saturating_sub(losses.speed_loss), row.speed);
        condition.turn_cost += losses.turn_cost.min(Self::MOST);
        condition.range_loss = losses.range_loss;
        condition.mnv_hindrance = Hindrance(row.mnv_hindrance.cast_signed());
        condition.offense_hindrance = Hindrance(row.offense_hindrance.cast_signed());
        condition.can_fire &= row.can_fire;
        condition.defense_penalty.values_mut().for_each(|it| *it = losses.defense_loss);
    }

    /// The part of a ship that such harm would be in, for aiming, jury rigs and the drawing.
    pub(super) fn part(&self) -> Option<Track> {
        let Self { row, losses } = self;
        let parts = [
            (Track::Engineering, row.disabled),
            (Track::Mobility, row.speed_left() < 100 || losses.speed_loss > 0),
            (Track::Weaponry, !row.can_fire || row.offense_hindrance + losses.range_loss > 0),
            (Track::Control, row.mnv_hindrance + losses.turn_cost > 0),
        ];
        parts.into_iter().find_map(|(part, is_harmed)| is_harmed.then_some(part))
    }

    /// Empty if it does nothing.
    pub(super) fn words(&self) -> String {
        let row = (self.row != Row::NONE).then(|| self.row.handicap());
        joined(row.into_iter().chain(Some(self.losses.words()).filter(|it| !it.is_empty())), ", ")
    }
}
