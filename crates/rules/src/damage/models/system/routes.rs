//! Where a system's hits can go, whatever the dice: for its checks, and for aiming.

use super::{
    definition::System,
    outcome::{Consequence, Outcome, Place},
};
use crate::terms::{Rigs, Track};

impl System {
    /// The places from which a hit could be passed on for ever.
    pub fn endless(&self) -> Vec<Place> {
        let mut endless: Vec<_> = self.places().collect();
        while let Some(at) = endless.iter().position(|&it| self.comes_to_rest(it, &endless)) {
            endless.remove(at);
        }
        // Those that only lead into a circle are not at fault.
        endless.iter().copied().filter(|&it| self.reach(self.next(it)).contains(&it)).collect()
    }

    /// Supposing that every place but the `endless` does.
    fn comes_to_rest(&self, place: Place, endless: &[Place]) -> bool {
        let rests = |outcome: &Outcome| {
            let leads_on = |deed: &&Consequence| matches!(deed, Consequence::Hit(_, to) if endless.contains(to));
            !outcome.certain_deeds().iter().any(leads_on)
        };
        match place {
            Place::Table(index) => {
                let table = &self.tables[index];
                table.afterward.is_none_or(|(_, next)| !endless.contains(&Place::Table(next)))
                    && table.rows.bands().iter().any(|(_, row)| rests(row))
            }
            _ => self.fittings(place).overflow.is_none_or(|next| !endless.contains(&next)),
        }
    }

    /// The tracks and tables that nothing ever hits or rolls on.
    pub fn unreached(&self) -> Vec<Place> {
        let reached = self.reached();
        self.places().filter(|it| !reached.contains(it) && !matches!(it, Place::Pool(_))).collect()
    }

    /// Whether anything that can happen destroys a ship, disables it, floods it or leaves it
    /// with neither speed nor guns.
    pub fn can_stop_a_ship(&self) -> bool {
        let reached = self.reached();
        let within = reached.iter().flat_map(|&place| self.outcomes_in(place));
        let outcomes = [&self.each_hit, &self.each_round].into_iter().chain(within);
        let mut handicaps: Vec<_> =
            reached.iter().flat_map(|&it| self.steps(it)).map(|step| step.handicap).collect();
        let mut loses_weapons = false;
        for deed in outcomes.flat_map(Outcome::all_deeds) {
            match deed {
                Consequence::Destroy | Consequence::Save { .. } | Consequence::Leaks(_) => {
                    return true;
                }
                Consequence::Afflict { ailment, .. } => {
                    handicaps.push(self.ailments[*ailment].handicap);
                    loses_weapons |= self.ailments[*ailment].takes_weapons();
                }
                _ => {}
            }
        }
        let halts = handicaps.iter().any(|it| it.row.speed_left() == 0 || it.losses.speed_loss > 0);
        handicaps.iter().any(|it| it.row.disabled || (halts && (loses_weapons || !it.row.can_fire)))
    }

    fn reached(&self) -> Vec<Place> {
        self.reach([&self.each_hit, &self.each_round].into_iter().flat_map(targets).collect())
    }

    /// These places, and all that they lead to.
    fn reach(&self, mut waiting: Vec<Place>) -> Vec<Place> {
        let mut reached = Vec::new();
        while let Some(place) = waiting.pop() {
            if !reached.contains(&place) {
                reached.push(place);
                waiting.extend(self.next(place));
            }
        }
        reached
    }

    fn next(&self, place: Place) -> Vec<Place> {
        let passed_on = match place {
            Place::Table(index) => self.tables[index].afterward.map(|it| Place::Table(it.1)),
            _ => self.fittings(place).overflow,
        };
        self.outcomes_in(place).into_iter().flat_map(targets).chain(passed_on).collect()
    }

    /// The part of a ship that a pool or a track stands for: as its author says, or by what it does.
    pub(super) fn part(&self, place: Place) -> Option<Track> {
        let (steps, fittings) = (self.steps(place), self.fittings(place));
        let by_effect = steps.iter().find_map(|step| step.handicap.part());
        let is_fatal = steps.iter().any(|step| step.destroys());
        fittings.part.or(match place {
            Place::Track(index) if self.tracks[index].is_per_weapon => Some(Track::Weaponry),
            Place::Pool(_) if is_fatal && by_effect.is_none_or(|it| it == Track::Engineering) => {
                Some(Track::Hull)
            }
            _ => by_effect.or(is_fatal.then_some(Track::Hull)),
        })
    }

    /// The parts that a row harms directly.
    pub(super) fn parts_in(&self, row: &Outcome, part_of: impl Fn(Place) -> Option<Track>) -> Rigs {
        let parts = row.all_deeds().into_iter().filter_map(|deed| match deed {
            Consequence::Hit(_, place) => part_of(*place),
            Consequence::Afflict { ailment, .. } => self.ailments[*ailment].part(),
            _ => None,
        });
        parts.fold(Rigs::default(), Rigs::with)
    }
}

/// The places that it can hit.
pub(super) fn targets(outcome: &Outcome) -> Vec<Place> {
    let target = |deed: &Consequence| match *deed {
        Consequence::Hit(_, place) => Some(place),
        Consequence::Absorb(pool) => Some(Place::Pool(pool)),
        _ => None,
    };
    outcome.all_deeds().into_iter().filter_map(target).collect()
}
