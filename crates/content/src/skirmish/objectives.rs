//! Giving each side its goals, and saying them in words.

use ironwake_rules::{Goal, Hex, Points, Setup, ShipId, Side, Terrain, Zone};

use super::{Skirmish, chart::GONE, goals};
use crate::limits;

const SHIP_POINTS: Points = Points(100);
const ROUND_POINTS: Points = Points(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum GoalKind {
    Reach,
    Destroy,
    Capture,
    Hold,
    HoldOut,
}

impl GoalKind {
    pub fn of(goal: &Goal) -> Self {
        match goal {
            Goal::Reach { .. } => Self::Reach,
            Goal::Destroy { .. } => Self::Destroy,
            Goal::Capture { .. } => Self::Capture,
            Goal::Hold { .. } => Self::Hold,
            Goal::HoldOut => Self::HoldOut,
        }
    }

    /// The side whose ships it names, when it is a goal of `side`.
    pub fn names(self, side: Side) -> Option<Side> {
        match self {
            Self::Reach => Some(side),
            Self::Destroy | Self::Capture => Some(side.enemy()),
            Self::Hold | Self::HoldOut => None,
        }
    }
}

impl Skirmish {
    /// Gives its place among the side's goals. The first takes the place of the builder's own.
    pub fn add_goal(&mut self, side: Side, kind: GoalKind) -> Result<usize, &'static str> {
        if self.setup.sides[side].goals.len() >= limits::GOALS_A_SIDE {
            return Err("That side has as many goals as it can hold.");
        }
        let first = |side| self.fleet(side).next().ok_or("That goal needs a ship to name.");
        let ships: Vec<_> = kind.names(side).map(first).transpose()?.into_iter().collect();
        let map = self.map();
        let zone_near = |wanted: Hex| {
            let open = map.hexes().filter(|&hex| map.terrain(hex) == Terrain::Open);
            let center = open.min_by_key(|hex| hex.unsigned_distance_to(wanted));
            Zone { center: center.unwrap_or_default(), inner: 0, radius: 2 }
        };
        let goal = match kind {
            GoalKind::Reach => {
                let zone = zone_near(-self.setup.unit(ships[0]).position.hex);
                Goal::Reach { ships, zone, needed: 1, points: SHIP_POINTS }
            }
            GoalKind::Destroy => Goal::Destroy { ships, points: SHIP_POINTS },
            GoalKind::Capture => Goal::Capture { ships, points: SHIP_POINTS },
            GoalKind::Hold => {
                Goal::Hold { zone: zone_near(Hex::ZERO), points: ROUND_POINTS, rounds: None }
            }
            GoalKind::HoldOut => Goal::HoldOut,
        };
        if std::mem::take(&mut self.holds_the_middle) {
            self.setup.sides.values_mut().for_each(|command| command.goals.clear());
        }
        let goals = &mut self.setup.sides[side].goals;
        goals.push(goal);
        Ok(goals.len() - 1)
    }

    /// A convoy needs no more ships than it has, and at least one.
    pub fn set_goal(
        &mut self,
        side: Side,
        index: usize,
        mut goal: Goal,
    ) -> Result<(), &'static str> {
        if let Goal::Reach { ships, needed, .. } = &mut goal {
            *needed = (*needed).min(ships.len() as u32).max(1);
        }
        self.adopt_goals();
        *self.setup.sides[side].goals.get_mut(index).ok_or(GONE)? = goal;
        Ok(())
    }

    /// The builder's own goals become the player's, and follow the map and the fleets no more.
    pub(super) fn adopt_goals(&mut self) {
        self.setup.sides = self.setup().sides;
        self.holds_the_middle = false;
    }

    pub fn set_briefing(&mut self, briefing: String) {
        self.setup.briefing = briefing;
    }

    pub fn set_objective(&mut self, side: Side, objective: String) {
        self.setup.sides[side].objective = objective;
    }

    /// After an edit, rewords whatever the builder worded for `before`. A person's words stay.
    pub fn reword(&mut self, before: &Self) {
        for side in Side::BOTH {
            let (old, new) = (before.worded_goals(side), self.worded_goals(side));
            let (was, is) =
                (&before.setup.sides[side].objective, &self.setup.sides[side].objective);
            if *was == old && new != old && (is == was || is.is_empty()) {
                self.setup.sides[side].objective = new;
            }
        }
        if before.holds_the_middle
            && !self.holds_the_middle
            && self.setup.briefing == goals::BRIEFING
        {
            self.setup.briefing.clear();
        }
    }

    /// A side's goals in a sentence.
    pub fn worded_goals(&self, side: Side) -> String {
        if self.holds_the_middle {
            return goals::OBJECTIVE.into();
        }
        let goals = self.setup.sides[side].goals.iter();
        let clauses: Vec<_> = goals.map(|goal| clause(&self.setup, goal)).collect();
        let words =
            if clauses.is_empty() { "silence the enemy".into() } else { clauses.join(", or ") };
        let mut letters = words.chars().take(limits::PROSE_LENGTH);
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }
}

fn clause(setup: &Setup, goal: &Goal) -> String {
    let names = |ships: &[ShipId]| {
        let names: Vec<_> = ships.iter().map(|&id| setup.unit(id).name.as_str()).collect();
        match names[..] {
            [name] => name.into(),
            [ref first @ .., last] if names.len() <= 3 => {
                format!("{} and {last}", first.join(", "))
            }
            _ => format!("{} ships", names.len()),
        }
    };
    match goal {
        Goal::Reach { ships, needed, .. } if (*needed as usize) < ships.len() => {
            format!("bring {needed} of {} to the marked zone", names(ships))
        }
        Goal::Reach { ships, .. } => format!("bring {} to the marked zone", names(ships)),
        Goal::Destroy { ships, .. } => format!("stop {}", names(ships)),
        Goal::Capture { ships, .. } => format!("board and take {}", names(ships)),
        Goal::Hold { .. } => "hold the marked zone".into(),
        Goal::HoldOut => "hold out to the last round".into(),
    }
}
