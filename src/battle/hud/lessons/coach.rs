//! What to do next in a lesson, and why. It remembers nothing, so no undo or stray order can put
//! it out of step. It names no control: the card does that, for the one deed that is advised.

use ironwake_ai::aim_all;
use ironwake_report::narration::count;
use ironwake_rules::{
    Course, FULL_AIR, Finish, FlightEnd, Goal, Hex, Layer, Order, Phase, PointOfSail, Position,
    Ship, ShipId, Side, SpecialOrder, Step, Track, View, Water, Zone,
};

use super::{lesson::Lesson, pilot};

/// The bailers can be spared while the ship would last this many rounds without them.
const ROUNDS_TO_SPARE: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Advice {
    pub(crate) ship: ShipId,
    pub(crate) why: String,
    pub(crate) deed: Suggestion,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Suggestion {
    /// A move, a burn or a plotted course.
    Steer(Order),
    Rig(Track),
    /// So many bailers.
    Bail(u32),
    Patch,
    AimAll,
    /// Ends the phase.
    Commit,
}

/// For the ship that Blue is giving orders to.
pub(crate) fn advise(lesson: Lesson, view: &View, ship: &Ship) -> Advice {
    let coach = Coach { lesson, view, ship };
    coach.pumps().unwrap_or_else(|| match view.turn().phase {
        Phase::Move if view.map().is_orbit() => coach.burn(),
        Phase::Move => coach.jury_rig().unwrap_or_else(|| coach.sail()),
        Phase::Fire => coach.fire(),
        _ if ship.harm.crew.bailers == 0 => coach.advice(
            "Nobody is bailing, so the water will rise. There is room for it this round.",
            Suggestion::Commit,
        ),
        _ => coach.advice("There is no more that the crew can do this round.", Suggestion::Commit),
    })
}

#[derive(Clone, Copy)]
struct Coach<'a> {
    lesson: Lesson,
    view: &'a View,
    ship: &'a Ship,
}

impl<'a> Coach<'a> {
    fn advice(self, why: impl Into<String>, deed: Suggestion) -> Advice {
        Advice { ship: self.ship.id, why: why.into(), deed }
    }

    fn name(self) -> &'a str {
        self.view.name(self.ship.id)
    }

    fn enemy(self) -> Option<&'a Ship> {
        let enemies = self.view.fleet(self.ship.side.enemy());
        enemies.min_by_key(|enemy| enemy.position.range_to(&self.ship.position))
    }

    fn zone(self) -> Option<Zone> {
        self.view.setup().sides[Side::Blue].goals.iter().find_map(|goal| match goal {
            Goal::Reach { zone, .. } | Goal::Hold { zone, .. } => Some(*zone),
            _ => None,
        })
    }

    fn has_a_target(self) -> bool {
        let Self { view, ship, .. } = self;
        self.enemy().is_some_and(|enemy| pilot::firepower(view, ship, &ship.position, enemy) > 0)
    }

    fn pumps(self) -> Option<Advice> {
        let Self { view, ship, .. } = self;
        let (forecast, crew) = (view.water_forecast(ship)?, &ship.harm.crew);
        let leaks = ship.harm.leaks.filter(|leaks| leaks.open > 0)?;
        let mut unbailed = ship.clone();
        unbailed.harm.crew.bailers = 0;
        unbailed.assess(view.class(ship.id), &view.setup().rules);
        let rounds = unbailed.outlook.swamped_in?;
        let (open, time) = (count(leaks.open, "leak", "leaks"), count(rounds, "round", "rounds"));
        let enough = forecast.bailers_to_hold.min(crew.all_fit());
        let can_spare = self.has_a_target() && rounds >= ROUNDS_TO_SPARE;
        if !can_spare && crew.bailers < enough.min(forecast.hands_free) {
            let why = format!(
                "{open} will swamp {} in {time}. It takes {} hands to keep the water from rising.",
                self.name(),
                forecast.bailers_to_hold
            );
            Some(self.advice(why, Suggestion::Bail(enough)))
        } else if ship.outlook.can_patch && !crew.patching {
            let why = "Bailing only buys time. A patching team may close one leak each round.";
            Some(self.advice(why, Suggestion::Patch))
        } else if can_spare && crew.bailers > 0 {
            let why = format!(
                "Hands who bail this round are off the guns in the next. With {open} you could \
                 float for {time} unbailed, so send them all back to the guns."
            );
            Some(
                self.advice(
                    why,
                    Suggestion::Bail(crew.bailers.saturating_sub(view.info(ship).team())),
                ),
            )
        } else if crew.bailers > forecast.bailers_to_hold && leaks.water == Water(0) {
            let why =
                format!("You are down to {open}, so some of the bailers can go back to the guns.");
            Some(self.advice(why, Suggestion::Bail(enough)))
        } else {
            None
        }
    }

    fn jury_rig(self) -> Option<Advice> {
        let Self { view, ship, .. } = self;
        let rigs = view.special_orders(ship).into_iter().filter_map(|order| match order {
            SpecialOrder::JuryRig(part) => Some((view.rigged(ship, part).speed, part)),
            _ => None,
        });
        let (speed, part) = rigs
            .filter(|&(speed, _)| speed > ship.condition.speed)
            .max_by_key(|&(speed, _)| speed)?;
        let why = match ship.condition.speed {
            0 => format!(
                "There is no health bar: damage breaks things. Failures of both Mobility and \
                 Engineering have stopped {}. A jury rig eases one by a step, if its roll succeeds.",
                self.name()
            ),
            now => format!(
                "A rig holds until that part is hit again, and you may try one each round. \
                 Another would raise your speed from {now} to {speed}."
            ),
        };
        Some(self.advice(why, Suggestion::Rig(part)))
    }

    fn sail(self) -> Advice {
        let Self { lesson, view, ship } = self;
        let (why, course) = match (lesson, self.enemy()) {
            _ if ship.condition.speed == 0 => {
                let why = match view.special(ship) {
                    Some(SpecialOrder::JuryRig(_)) => "The rig did not hold. Try again next round.",
                    _ => "With no speed, a ship can only swing where it lies.",
                };
                (why.into(), Course::default())
            }
            (Lesson::Raking, Some(enemy)) if enemy.condition.can_fire => self.rake(enemy),
            (Lesson::Submarines, Some(enemy)) => self.run_in(enemy),
            _ => {
                let course = self.course();
                (self.reason_for(&course), course)
            }
        };
        self.advice(why, Suggestion::Steer(Order::Move { ship: ship.id, course }))
    }

    /// For its zone if it has one, or else for a shot at the nearest enemy.
    fn course(self) -> Course {
        let Self { view, ship, .. } = self;
        match (self.zone(), self.enemy()) {
            (Some(zone), _) => {
                pilot::course_to(view, ship, zone.center, |at| zone.contains(at.hex).into())
            }
            (None, Some(enemy)) => pilot::course_to(view, ship, enemy.position.hex, |at| {
                pilot::firepower(view, ship, at, enemy)
            }),
            (None, None) => Course::default(),
        }
    }

    fn reason_for(self, course: &Course) -> String {
        let Self { lesson, view, ship } = self;
        let end = view.after_course(ship, course).position;
        if let Some(wind) = view.helm(ship, None).wind() {
            let point = |at: &Position| PointOfSail::of(at.facing, wind);
            return match (point(&ship.position), point(&end)) {
                _ if self.zone().is_some_and(|zone| zone.contains(end.hex)) => {
                    "You can fetch the anchorage from here. End this move inside it."
                }
                (PointOfSail::InIrons, _) => {
                    "Head to wind, you cannot move. Spend this round swinging on to the other \
                     tack, in the hex where you lie."
                }
                (_, PointOfSail::InIrons) => {
                    "Time to tack. Sail on until the other leg would fetch the anchorage, and end \
                     the move facing straight into the wind."
                }
                _ => {
                    "The anchorage is upwind. The nearest that you can sail to the wind is \
                     one facing off it, and slowly. Make a long leg that way."
                }
            }
            .into();
        }
        let Some(enemy) = self.enemy().filter(|_| self.zone().is_none()) else {
            let speed = ship.condition.speed;
            return format!("{} has speed {speed}. Run for the marked harbor.", self.name());
        };
        let target = view.name(enemy.id);
        match (lesson, pilot::firepower(view, ship, &end, enemy) > 0) {
            (Lesson::Arcs, true) => format!(
                "Each hex ahead costs a point of speed, and so does each 60° turn. Your guns fire only \
                 in their arcs. Find a hex and a facing from which they bear on {target}."
            ),
            (Lesson::Arcs, false) => format!(
                "You cannot bring a gun to bear on {target} this round, and land blocks fire. \
                 Work round to where you can in the next."
            ),
            (_, true) if course.steps.is_empty() => format!("{target} is in range from here."),
            (_, true) if self.has_a_target() => {
                format!("{target} is in range already, but there is a better hex to fire from.")
            }
            (_, true) => format!("End this move with {target} in range of your guns."),
            (_, false) => format!("{target} is a long way off yet. Close the range."),
        }
    }

    fn rake(self, enemy: &Ship) -> (String, Course) {
        let (Self { view, ship, .. }, target) = (self, self.view.name(enemy.id));
        let range = |at: &Position| at.range_to(&enemy.position);
        let raking = |at: &Position| {
            let is_on = !enemy.awaits_move() && pilot::rakes(view, ship, at, enemy);
            is_on.then(|| (pilot::firepower(view, ship, at, enemy), range(at)))
        };
        if let Some(course) = pilot::best_course(view, ship, raking) {
            let why = format!(
                "You move last, so {target} cannot answer. End dead ahead or dead astern of her, \
                 in range. Her guns do not bear there, and yours rake, for half as much again."
            );
            return (why, course);
        }
        let waiting = |at: &Position| {
            let is_safe = !pilot::is_under_guns(view, enemy, at);
            let chances = if is_safe { pilot::rakes_in_reach(view, ship, at, enemy) } else { 0 };
            let nearness = if is_safe { u32::MAX - range(at) } else { range(at) };
            Some((is_safe, chances, nearness))
        };
        let reach = view.class(enemy.id).weapons.iter().map(|it| it.range()).max().unwrap_or(0);
        let why = match enemy.awaits_move() {
            true => format!(
                "You move first, so wherever you stop, {target} can swing her guns on to you. End \
                 more than {reach} hexes from her. Next round the last move is yours."
            ),
            false => format!(
                "You move last, but cannot get dead ahead or astern of {target} from here. Wait \
                 more than {reach} hexes from her."
            ),
        };
        (why, pilot::best_course(view, ship, waiting).unwrap_or_default())
    }

    fn run_in(self, enemy: &Ship) -> (String, Course) {
        let (Self { view, ship, .. }, target) = (self, self.view.name(enemy.id));
        let course = self.course();
        let dive = Course { finish: Finish::Dive, ..course.clone() };
        let order = Order::Move { ship: ship.id, course: dive.clone() };
        if !pilot::is_under_guns(view, enemy, &view.after_course(ship, &course).position) {
            let why = format!(
                "Under water you have half your speed and {FULL_AIR} rounds of air. {target}'s \
                 guns cannot reach you yet, so stay on the surface and run straight at her."
            );
            (why, course)
        } else if view.check(ship.side, &order).is_ok() {
            (format!("This move ends under {target}'s guns. Go as far as you can, and dive."), dive)
        } else {
            ("You cannot dive now. Close in and fire while you can.".into(), course)
        }
    }

    fn burn(self) -> Advice {
        let Self { view, ship, .. } = self;
        let burn = pilot::best_burn(view, ship, self.zone());
        let why = match pilot::end_of_track(view, ship, Hex::ZERO) {
            _ if pilot::end_of_track(view, ship, burn.thrust) != FlightEnd::Aloft => {
                "No one burn gives you an orbit from here. Keep clear of the planet and the edge \
                 of the map, and look again next round."
            }
            _ if burn.thrust == Hex::ZERO => {
                "Your track needs no burn now. Each round that you end in the ring counts."
            }
            FlightEnd::Aloft => {
                "You are in orbit, but your track strays from the ring. A burn can make it rounder."
            }
            FlightEnd::Crash => {
                "You keep your speed from round to round, and gravity bends it: your track ends in \
                 the planet. Each lit hex is a burn. Find one whose track goes round."
            }
            FlightEnd::OffTheMap => {
                "You keep your speed from round to round, and this track leaves the map. Each lit \
                 hex is a burn. Find one whose track goes round the planet."
            }
        };
        self.advice(why, Suggestion::Steer(Order::Burn { ship: ship.id, burn }))
    }

    fn fire(self) -> Advice {
        let Self { view, ship, .. } = self;
        let is_submerged = ship.position.layer == Layer::Submerged;
        let air = count(ship.activity.air, "round", "rounds");
        if !aim_all(view).is_empty() {
            let why = match is_submerged {
                true => {
                    "This close, a torpedo strikes at once. From farther off it runs on the map first."
                }
                false => "An enemy is in range and in your arc. Aims stand from round to round.",
            };
            return self.advice(why, Suggestion::AimAll);
        }
        if is_submerged && view.orders(ship.id).plot.is_none() {
            let course = self.course();
            if course.steps.contains(&Step::Ahead) || !self.has_a_target() {
                let why = format!(
                    "Submerged, you plot next round's move now, in secret. You have air for \
                     {air}, this one included. Close until your bow tubes bear."
                );
                return self.advice(
                    why,
                    Suggestion::Steer(Order::Plot { ship: ship.id, course: Some(course) }),
                );
            }
        }
        let why = match view.attacks(ship.id).next() {
            Some(attack) if ship.condition.short_handed.0 > 0 => format!(
                "Last round's bailers are still off the guns, so each shot has a {}% chance.",
                attack.chance().percent()
            ),
            Some(attack) => format!(
                "Each shot has a {}% chance{}. Both sides aim in secret, and all fire at once.",
                attack.chance().percent(),
                if attack.hit.raking { ", and rakes" } else { "" }
            ),
            None if is_submerged => {
                "Your course is plotted, and runs as the next round starts.".into()
            }
            None => "You have nothing to fire at this round.".into(),
        };
        self.advice(why, Suggestion::Commit)
    }
}
