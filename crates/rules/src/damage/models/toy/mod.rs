//! The smallest damage model, to copy for a new one. Only the tests build it: they show that this
//! folder and its line in the list are all that a model needs.

use bevy_ecs::prelude::Component;
use serde::{Deserialize, Serialize};

use crate::{
    basics::{Damage, Share},
    damage::{
        Crew, DamageModel, Fact, Facts, Gauge, MILLION, ModelSpec, Reading, RepairId, RepairJob,
        Scars, SheetRow, ShipInfo, Sign, Victim, damage_table,
    },
    terms::{Cause, Condition, HarmEvent, Hit, Impact, Kind, Outlook, Status},
};

damage_table! {
    ToyTable, "toy";
    planks: u32 = 5, required "Planks" 1..=100, 1..=7, "With all of them broken it is destroyed.";
    thickness: u32 = 10, optional "Thickness" 0..=MILLION, 0..=30, "A hit above this breaks a plank.";
}

#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Planks {
    table: ToyTable,
    broken: u32,
}

impl DamageModel for Planks {
    type Table = ToyTable;

    fn spec() -> &'static ModelSpec {
        &ModelSpec { title: "Toy planks", suits: |kind| kind == Kind::Ship, ..ModelSpec::PLAIN }
    }

    fn fresh(table: ToyTable, _: &ShipInfo) -> Self {
        Self { table, broken: 0 }
    }

    fn fits(&self, table: ToyTable) -> bool {
        self.table == table && self.broken <= table.planks
    }

    fn take_hit(&mut self, _: &Hit, damage: Damage, ship: &mut Victim) {
        if damage.0 > self.table.thickness.into() && self.broken < self.table.planks {
            self.broken += 1;
            ship.report(|_| {
                HarmEvent::new(Impact::Degraded, "lost a plank").level("Planks", self.broken)
            });
        }
    }

    fn end_round(&mut self, ship: &mut Victim) {
        if self.broken == self.table.planks {
            ship.declare(Status::Destroyed, Cause::HullGaveWay);
        }
    }

    fn assess(&self, _: &ShipInfo, condition: &mut Condition, outlook: &mut Outlook) {
        condition.shields = Some(self.table.thickness);
        outlook.wear = 100 * self.broken / self.table.planks;
        outlook.on_the_brink = self.broken + 1 == self.table.planks;
    }

    fn gauges(&self, _: &ShipInfo, _: Damage, _: &Condition) -> Vec<Gauge> {
        let (filled, of) = (self.broken, self.table.planks);
        vec![Gauge::new(
            "Planks",
            Reading::Boxes { filled, of, signs: vec![(of, Sign::Destruction)] },
        )]
    }

    fn scars(&self, _: &ShipInfo) -> Scars {
        Scars { hull: self.broken, ..Scars::default() }
    }

    fn marks(&self) -> u64 {
        self.broken.into()
    }

    fn sheet(&self, _: &ShipInfo, _: Damage, _: &Crew) -> Vec<SheetRow> {
        vec![
            SheetRow::labeled("Planks broken", SheetRow::NARROW, 1..=self.table.planks)
                .ticked(|index| index < self.broken as usize)
                .or_ledger(self.table.planks, self.table.planks.saturating_sub(self.broken)),
        ]
    }

    fn facts(&self, _: &ShipInfo, _: Damage, _: &Condition, facts: &mut Facts) {
        facts.push(("broken", Fact::number(self.broken)));
    }

    fn toll(&self, hit: &Hit, _: &ShipInfo) -> Share {
        Share::of(
            hit.damage.percent_above(self.table.thickness),
            100 * u64::from(self.table.planks),
        )
    }

    fn staying_power(&self, _: &ShipInfo) -> f64 {
        (self.table.planks * (10 + self.table.thickness)).into()
    }

    fn carry_over(&mut self, _: &ShipInfo, total: &mut Damage) -> Option<&'static str> {
        *total = Damage(0);
        None
    }

    fn jobs(&self, _: &ShipInfo) -> Vec<RepairJob> {
        let (id, name) = (RepairId(0), "Planks".into());
        let job = RepairJob { id, name, units: self.broken, damage_each: 12, days_each: 1 };
        Vec::from_iter((self.broken > 0).then_some(job))
    }

    fn mend(&mut self, _: &ShipInfo, _: RepairId, units: u32, _: &mut Damage) {
        self.broken -= units;
    }
}
