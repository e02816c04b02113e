//! Whether the battle is over at the end of a round, and who won.

use std::cmp::Ordering;

use bevy_ecs::prelude::*;
use enum_map::EnumMap;
use smallvec::SmallVec;

use super::context::{BattleSetup, Roster};
use crate::{
    basics::{ShipId, Side},
    defs::{Goal, Setup},
    state::{Activity, Ending, Standing, Turn, Verdict},
    terms::{Condition, Fate, Layer, Position, Status},
    view::{goal_progress, score, weapons_left},
};

/// This many rounds with no hit end a battle.
pub const QUIET_ROUNDS: u32 = 6;

pub(crate) type Standings =
    (&'static Side, &'static Position, &'static Fate, &'static Activity, &'static Condition);

/// Sees every ship as it is.
pub(crate) struct VictoryCheck<'a> {
    setup: &'a Setup,
    ships: SmallVec<[Standing<'a>; 8]>,
}

impl<'a> VictoryCheck<'a> {
    pub(crate) fn new(world: &'a World, ships: &'a QueryState<Standings>) -> Self {
        let ships = ships.iter_many_manual(world, &world.resource::<Roster>().0).zip(0..);
        let ships = ships.map(|((&side, position, fate, activity, condition), id)| Standing {
            id: ShipId(id),
            side,
            position,
            fate,
            activity,
            condition,
        });
        Self { setup: world.resource::<BattleSetup>(), ships: ships.collect() }
    }

    fn ship(&self, id: ShipId) -> Standing<'a> {
        self.ships[id.index()]
    }

    /// A side's ships that are not out, those in hangars included.
    fn left(&self, side: Side) -> impl Iterator<Item = Standing<'a>> + Clone {
        self.ships
            .iter()
            .copied()
            .filter(move |ship| ship.side == side && !ship.fate.status.is_out())
    }

    /// Whether a side has more ships able to fire in one of its zones than the enemy has.
    fn holds_zone(&self, side: Side) -> bool {
        self.setup.sides[side].goals.iter().any(|goal| {
            let Goal::Hold { zone, .. } = goal else { return false };
            let holders = |side| {
                let showing = |ship: &Standing| {
                    ship.fate.is_in_play() && ship.position.layer != Layer::Submerged
                };
                let armed = self.left(side).filter(showing).filter(|ship| ship.condition.can_fire);
                armed.filter(|ship| zone.contains(ship.position.hex)).count()
            };
            holders(side) > holders(side.enemy())
        })
    }

    /// Counts the round for whoever holds a zone, and judges the battle.
    pub(crate) fn end_round(&self, mut turn: Turn) -> (Turn, Option<Verdict>) {
        Side::BOTH.into_iter().for_each(|side| turn.held[side] += u32::from(self.holds_zone(side)));
        (turn, self.verdict(&turn))
    }

    pub(crate) fn last_word(&self, turn: &Turn, conceded: Option<Side>) -> Verdict {
        match conceded {
            Some(side) => self.declare(turn, Ending::Conceded, Some(side.enemy())),
            None => {
                self.verdict(turn).unwrap_or_else(|| self.decide(turn, Ending::Stalemate, None))
            }
        }
    }

    fn verdict(&self, turn: &Turn) -> Option<Verdict> {
        let both = |test: &dyn Fn(Side) -> bool| Side::BOTH.map(test);
        let by_points = |ending| self.decide(turn, ending, None);
        let won = both(&|side| self.has_met_goal(turn, side) || self.has_failed_goal(side.enemy()));
        let silent = both(&|side| self.is_silent(side));
        let holding_out = both(&|side| self.setup.sides[side].goals.contains(&Goal::HoldOut));
        let time_is_up = turn.round >= self.setup.round_limit;
        Some(if won != [false; 2] {
            self.decide(turn, Ending::Objective, ahead(won))
        } else if silent == [true; 2] {
            let winner = ahead(Side::BOTH.map(|side| self.left(side).count()));
            self.declare(turn, Ending::Silenced, winner)
        } else if silent != [false; 2] {
            self.declare(turn, Ending::Silenced, ahead(silent).map(Side::enemy))
        } else if time_is_up {
            self.decide(turn, Ending::RoundLimit, ahead(holding_out))
        } else if self.has_petered_out(turn)
            || both(&|side| self.can_hurt(side) || self.is_running(side)) == [false; 2]
        {
            ahead(holding_out).map_or_else(
                || by_points(Ending::Stalemate),
                |side| self.declare(turn, Ending::Stalemate, Some(side)),
            )
        } else {
            return None;
        })
    }

    fn declare(&self, turn: &Turn, ending: Ending, winner: Option<Side>) -> Verdict {
        let score = EnumMap::from_fn(|side| score(self.setup, turn, side, |id| self.ship(id)));
        Verdict { winner, ending, score }
    }

    /// Points decide if nothing else has.
    fn decide(&self, turn: &Turn, ending: Ending, winner: Option<Side>) -> Verdict {
        let verdict = self.declare(turn, ending, winner);
        Verdict { winner: winner.or(ahead(verdict.score.into_array())), ..verdict }
    }

    fn has_met_goal(&self, turn: &Turn, side: Side) -> bool {
        self.setup.sides[side].goals.iter().filter(|&goal| *goal != Goal::HoldOut).any(|goal| {
            let (done, needed) = goal_progress(self.setup, turn, side, goal, &|id| self.ship(id));
            needed.is_some_and(|needed| done >= needed)
        })
    }

    fn has_failed_goal(&self, side: Side) -> bool {
        self.setup.sides[side].goals.iter().any(|goal| {
            let mut fates = goal.ships().iter().map(|&id| self.ship(id).fate);
            match goal {
                Goal::Reach { needed, .. } => {
                    let left =
                        fates.filter(|it| it.status == Status::Arrived || !it.status.is_out());
                    (left.count() as u32) < *needed
                }
                Goal::Capture { .. } => fates.any(|it| {
                    !it.can_be_boarded() && !matches!(it.status, Status::Taken | Status::Stowed)
                }),
                _ => false,
            }
        })
    }

    /// Whether a ship that the side has to get somewhere, or one that has a prize to board, is on its way.
    fn is_running(&self, side: Side) -> bool {
        self.setup.sides[side].goals.iter().any(|goal| match goal {
            Goal::Reach { ships, .. } => ships.iter().map(|&id| self.ship(id)).any(|ship| {
                !ship.fate.status.is_out() && (self.can_move(ship) || self.can_be_towed(ship))
            }),
            Goal::Capture { .. } => self.left(side).any(|ship| ship.condition.speed > 0),
            _ => false,
        })
    }

    fn is_silent(&self, side: Side) -> bool {
        let holding_out = self.setup.sides[side].goals.contains(&Goal::HoldOut);
        let needs_no_guns =
            self.is_running(side) || (holding_out && self.left(side).next().is_some());
        !needs_no_guns
            && self
                .left(side)
                .all(|ship| weapons_left(self.setup, ship, &|id| self.ship(id)).next().is_none())
    }

    /// Blood has been drawn, but none lately, and no goal is being played for.
    fn has_petered_out(&self, turn: &Turn) -> bool {
        let is_at_work = |side| {
            self.is_running(side)
                || self.holds_zone(side)
                || self.setup.sides[side].goals.contains(&Goal::HoldOut)
        };
        turn.last_hit.is_some_and(|round| turn.round >= round.after(QUIET_ROUNDS))
            && !Side::BOTH.into_iter().any(is_at_work)
    }

    fn can_be_towed(&self, ship: Standing) -> bool {
        let floats = |it: Standing| self.setup.unit(it.id).class.kind.floats();
        floats(ship)
            && ship.fate.status != Status::Swamped
            && self.left(ship.side).any(|tug| floats(tug) && tug.condition.has_speed_to_spare())
    }

    fn can_move(&self, ship: Standing) -> bool {
        ship.condition.speed > 0 || self.setup.map.is_orbit() || ship.fate.is_getting_ready()
    }

    fn can_hurt(&self, side: Side) -> bool {
        self.left(side).any(|ship| {
            weapons_left(self.setup, ship, &|id| self.ship(id)).any(|weapon| {
                self.left(side.enemy()).any(|target| {
                    let (map, from, to) = (&self.setup.map, ship.position, target.position);
                    let hurts_on = |layer| weapon.can_hurt(map, to.hex, layer, target.condition);
                    let in_reach = || weapon.check_line(map, ship.condition, from, to).is_ok();
                    (hurts_on(to.layer) || hurts_on(self.setup.unit(target.id).class.kind.layer()))
                        && (self.can_move(ship) || self.can_move(target) || in_reach())
                })
            })
        })
    }
}

/// The side with more, Blue's amount being first.
fn ahead<T: Ord>([blue, orange]: [T; 2]) -> Option<Side> {
    match blue.cmp(&orange) {
        Ordering::Greater => Some(Side::Blue),
        Ordering::Less => Some(Side::Orange),
        Ordering::Equal => None,
    }
}
