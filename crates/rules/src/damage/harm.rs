//! All that a ship has suffered: its model's state, and the parts that every model shares.

use bevy_ecs::{prelude::*, query::QueryData};
use serde::{Deserialize, Serialize};

use super::{
    crew::Crew,
    leaks::Leaks,
    models::{ModelState, ModelsReadOnly},
    repairs::{CrewRepairs, DockBill, RepairJob},
    ship_info::ShipInfo,
};
use crate::{
    basics::{Damage, Dice, Purpose, Roll, ShipId},
    terms::Track,
};

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DamageTotal(pub Damage);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Harm {
    pub total: DamageTotal,
    pub crew: Crew,
    pub leaks: Option<Leaks>,
    pub model: ModelState,
}

impl Harm {
    pub fn crew_repairs(&self, info: &ShipInfo) -> Option<CrewRepairs> {
        self.model.crew_repairs(info, self.total.0)
    }

    /// One four-hour watch, if its crew can repair at all.
    pub fn stand_a_watch(
        &mut self,
        info: &ShipInfo,
        party: u32,
        first: Option<Track>,
        dice: &mut Dice,
        ship: ShipId,
    ) -> Option<Roll> {
        let roll = dice.roll_on(ship, Purpose::Dcn, self.crew_repairs(info)?.odds);
        if roll.passed() {
            let amount = Damage(u64::from(info.rules.after.repair_per_hand) * u64::from(party));
            self.model.repair_by_crew(info, &mut self.total.0, amount, first);
        }
        Some(roll)
    }

    /// The work that a dock does free: all that the crew could have done.
    pub fn do_free_dock_work(&mut self, info: &ShipInfo) {
        self.model.repair_by_crew(info, &mut self.total.0, Damage(u64::MAX), None);
    }

    /// For some of its jobs. The free work takes a day if a degree comes off with it.
    pub fn dock_bill(&self, info: &ShipInfo, jobs: &[RepairJob], rushed: bool) -> DockBill {
        let bill = DockBill::of(jobs, rushed, info.rules);
        let free_day = self.crew_repairs(info).is_some_and(|free| !free.tracks.is_empty());
        DockBill { days: bill.days.saturating_add(free_day.into()), ..bill }
    }

    pub(crate) fn spawn(self, world: &mut World, rest: impl Bundle) -> Entity {
        let rest = (rest, self.total, self.crew);
        match self.leaks {
            Some(leaks) => self.model.spawn(world, (rest, leaks)),
            None => self.model.spawn(world, rest),
        }
    }
}

#[derive(QueryData)]
pub(crate) struct HarmParts {
    total: &'static DamageTotal,
    pub(crate) crew: &'static Crew,
    pub(crate) leaks: Option<&'static Leaks>,
    pub(crate) models: ModelsReadOnly,
}

impl HarmPartsItem<'_, '_> {
    pub(crate) fn copy(&self) -> Harm {
        let (total, crew, leaks) = (*self.total, *self.crew, self.leaks.copied());
        Harm { total, crew, leaks, model: self.models.copy() }
    }

    pub(crate) fn equals(&self, harm: &Harm) -> bool {
        (self.total, self.crew, self.leaks) == (&harm.total, &harm.crew, harm.leaks.as_ref())
            && self.models.equals(&harm.model)
    }
}
