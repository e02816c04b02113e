//! Effects that last for good or for some rounds, and the loss of weapons.

use super::working::Working;
use crate::{
    basics::{
        Purpose,
        wording::{count, listed},
    },
    damage::models::system::{
        amount::Amount,
        handicap::Handicap,
        state::{Affliction, MOST_AFFLICTIONS, MOST_ROUNDS},
    },
    terms::{HarmEvent, Impact, MAX_WEAPONS},
};

fn each_of(weapons: u16) -> impl Iterator<Item = usize> {
    (0..MAX_WEAPONS).filter(move |index| weapons >> index & 1 == 1)
}

impl Working<'_, '_> {
    /// A bit for each.
    pub(super) fn working_weapons(&self) -> u16 {
        self.state().working_weapons(&self.ship.info)
    }

    pub(super) fn afflict(&mut self, index: usize, rounds: Option<&Amount>, force: u32) {
        let ailment = &self.table.system().ailments[index];
        let rounds =
            rounds.map(|it| self.roll(Purpose::Amount, it).clamp(0, MOST_ROUNDS.into()) as u32);
        if rounds == Some(0) {
            return;
        }
        let weapons = if ailment.takes_weapons() { self.pick_weapons(index, force) } else { 0 };
        if weapons == 0 && ailment.handicap.is_none() {
            return self.tell(|_| HarmEvent::new(Impact::Detail, "had no weapon left to lose"));
        }
        // The round in which it strikes does not count.
        let new = Affliction {
            ailment: index,
            count: force.min(Handicap::MOST),
            weapons,
            rounds: rounds.map(|it| it + 1),
        };
        let afflictions = &mut self.hurts.afflictions;
        if let Some(old) =
            afflictions.iter_mut().find(|it| (it.ailment, it.rounds) == (index, new.rounds))
        {
            (old.count, old.weapons) =
                ((old.count + new.count).min(Handicap::MOST), old.weapons | weapons);
        } else if afflictions.len() < MOST_AFFLICTIONS {
            afflictions.push(new);
        }
        ailment.part().into_iter().for_each(|part| self.ship.crew.rigs.remove(part));
        self.tell(|it| {
            let names: Vec<_> =
                each_of(weapons).map(|index| &it.ship.info.weapons[index].name).collect();
            let parts = [
                (!ailment.handicap.is_none())
                    .then(|| format!("was hampered: {}", ailment.handicap.words())),
                (weapons != 0).then(|| format!("lost its {}", listed(&names))),
            ];
            let mut text = listed(&Vec::from_iter(parts.into_iter().rev().flatten()));
            text.extend(rounds.map(|it| format!(" for {}", count(it, "round", "rounds"))));
            text.extend(ailment.name.as_ref().map(|name| format!(" ({name})")));
            HarmEvent::new(Impact::Loss, text).callout(ailment.title())
        });
    }

    fn pick_weapons(&mut self, index: usize, force: u32) -> u16 {
        let (ailment, weapons) = (&self.table.system().ailments[index], self.ship.info.weapons);
        let before = self.working_weapons();
        let mut working = before;
        for (number, by_arc) in [(ailment.weapons, false), (ailment.arcs, true)] {
            for _ in 0..number.saturating_mul(force).min(MAX_WEAPONS as u32) {
                let picked = each_of(working).nth(self.pick(Purpose::Weapon, working.count_ones()));
                let Some(picked) = picked else { break };
                let goes = |&it: &usize| {
                    it == picked || (by_arc && weapons[it].arc == weapons[picked].arc)
                };
                each_of(working).filter(goes).for_each(|it| working &= !(1 << it));
            }
        }
        before & !working
    }

    /// Timed effects lose a round.
    pub(super) fn count_down(&mut self) {
        let mut index = 0;
        while let Some(affliction) = self.hurts.afflictions.get_mut(index) {
            affliction.rounds = affliction.rounds.map(|rounds| rounds - 1);
            if affliction.rounds != Some(0) {
                index += 1;
                continue;
            }
            let ailment =
                &self.table.system().ailments[self.hurts.afflictions.remove(index).ailment];
            if self.ship.fate.is_in_play() {
                self.tell(|_| {
                    HarmEvent::new(Impact::Mended, format!("recovered ({})", ailment.title()))
                });
            }
        }
    }
}
