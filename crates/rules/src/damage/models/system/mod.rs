//! A damage system that is written as data, as `docs/damage-systems.md` describes it.
//!
//! `definition` is what a file says, `layout` what that comes to with one class's stats, and
//! `state` what one ship has lost. `resolve` works out a hit.

mod aiming;
mod amount;
mod definition;
mod dock;
mod facing;
mod handicap;
mod layout;
mod measure;
mod name;
mod outcome;
mod readouts;
mod resolve;
mod routes;
mod soundness;
mod state;
mod table;
mod words;

pub use amount::{Amount, Comparison, Operand, Operator, Quantity, Relation};
pub use definition::{
    Ailment, Fittings, Label, Level, MeterStep, OutcomeTable, Pool, Spent, Stat, StepTrack, System,
};
pub use facing::HullSide;
pub use handicap::{Handicap, Losses};
pub use name::Name;
pub use outcome::{Consequence, Outcome, Place, Trigger};
pub use table::SystemTable;

use bevy_ecs::prelude::Component;
use serde::{Deserialize, Serialize};

use self::{
    layout::{fixed, within_count},
    state::{Blow, Hurts, State},
};
use crate::{
    basics::{Damage, Odds, Share},
    damage::{
        AimPoint, Crew, DamageModel, Fact, Facts, Gauge, ModelSpec, RepairId, RepairJob, Scars,
        SheetRow, ShipInfo, Victim,
    },
    terms::{Cause, Condition, Hit, Kind, Outlook, Rigs, Track},
};

/// The wear at which the next hit may well be its last.
const BRINK: u32 = 80;

#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SystemDamage {
    #[serde(default = "SystemTable::blank", skip_serializing_if = "SystemTable::is_blank")]
    table: SystemTable,
    hurts: Hurts,
}

impl SystemDamage {
    fn state(&self) -> State<'_> {
        State { table: &self.table, hurts: &self.hurts }
    }

    /// The most damage that is sure to do nothing, as things stand.
    fn harmless(&self, ship: &ShipInfo) -> u32 {
        let layout = self.table.layout();
        let (amount, less) = match &layout.first_defense {
            Some(Consequence::Armor(amount)) => (amount, 0),
            Some(Consequence::Threshold(amount)) => (amount, 1),
            _ => return 0,
        };
        let varies = |it| {
            matches!(it, Operand::Dice(_) | Operand::Of(Quantity::Damage | Quantity::Strength))
        };
        let value = self.state().value(amount, 0, Blow::default(), ship);
        if amount.any(varies) { 0 } else { within_count(value.saturating_sub(less)) }
    }
}

impl DamageModel for SystemDamage {
    type Table = SystemTable;

    fn spec() -> &'static ModelSpec {
        &ModelSpec::PLAIN
    }

    fn spec_for(table: &SystemTable) -> ModelSpec {
        let layout = table.layout();
        ModelSpec {
            title: table.system().name.as_str(),
            always_leaks: layout.leaks,
            hits_crew: layout.hits_crew,
            reads_attack_die: layout.reads_attack_die,
            has_facings: layout.has_facings,
            is_from_a_file: true,
            ..*Self::spec()
        }
    }

    fn suits(table: &SystemTable, kind: Kind) -> bool {
        table.system().kinds.contains(&kind)
    }

    fn fresh(table: SystemTable, _: &ShipInfo) -> Self {
        Self { hurts: Hurts::none(&table), table }
    }

    fn fits(&self, table: SystemTable) -> bool {
        self.table == table && self.state().is_sound()
    }

    fn set_table(&mut self, table: Option<SystemTable>) {
        self.table = table.unwrap_or_else(SystemTable::blank);
    }

    fn take_hit(&mut self, hit: &Hit, damage: Damage, ship: &mut Victim) {
        resolve::take_hit(&self.table, &mut self.hurts, hit, damage, ship);
    }

    fn end_round(&mut self, ship: &mut Victim) {
        resolve::end_round(&self.table, &mut self.hurts, ship);
    }

    fn disabled_by(&self, _: &ShipInfo) -> Option<Cause> {
        self.state().in_force(Rigs::default()).handicap.row.disabled.then_some(Cause::KnockedOut)
    }

    fn assess(&self, ship: &ShipInfo, condition: &mut Condition, outlook: &mut Outlook) {
        let in_force = self.state().in_force(ship.rigs);
        in_force.handicap.apply(condition);
        condition.weapons_lost = in_force.weapons_lost;
        condition.weapon_hindrance = in_force.weapon_hindrance;
        condition.can_fire &= (in_force.weapons_lost.count_ones() as usize) < ship.weapons.len();
        condition.shields = Some(self.harmless(ship));
        outlook.wear = self.state().wear();
        outlook.on_the_brink = outlook.wear >= BRINK;
    }

    fn aim_points(&self, ship: &ShipInfo) -> Vec<AimPoint> {
        self.state().aim_points(ship)
    }

    fn rig_odds(&self, ship: &ShipInfo) -> Odds {
        let needs = self.table.system().jury_rig.as_ref().map(|it| fixed(it, self.table.values()));
        Odds::unhindered(12, needs.map_or(ship.rules.orders.jury_rig.plain, within_count))
    }

    fn part_name(&self, part: Track, ship: &ShipInfo) -> &'static str {
        self.state().part_name(part, ship)
    }

    fn gauges(&self, ship: &ShipInfo, _: Damage, _: &Condition) -> Vec<Gauge> {
        self.state().gauges(ship)
    }

    fn scars(&self, _: &ShipInfo) -> Scars {
        self.state().scars()
    }

    fn marks(&self) -> u64 {
        dock::lasting_harm(self.state())
    }

    fn hurdle(&self, ship: &ShipInfo, hit: &Hit) -> Option<[String; 2]> {
        self.state().hurdle(hit, ship)
    }

    fn sheet(&self, ship: &ShipInfo, _: Damage, _: &Crew) -> Vec<SheetRow> {
        self.state().sheet(ship)
    }

    fn facts(&self, ship: &ShipInfo, total: Damage, now: &Condition, facts: &mut Facts) {
        facts.push(("damage", Fact::number(total.0)));
        self.state().facts(ship, now, facts);
    }

    fn toll(&self, hit: &Hit, ship: &ShipInfo) -> Share {
        let state = self.state();
        let mut faced = state.meters().iter().filter(|it| it.slots.len() > 1 && !it.is_per_weapon);
        let is_bare = hit.sector.is_some()
            && faced.all(|meter| 2 * state.loss(meter, hit.sector) > meter.full.unwrap_or(0));
        measure::toll(&self.table, hit, is_bare, ship)
    }

    fn staying_power(&self, ship: &ShipInfo) -> f64 {
        measure::staying_power(&self.table, ship)
    }

    fn carry_over(&mut self, _: &ShipInfo, total: &mut Damage) -> Option<&'static str> {
        *total = Damage(0);
        dock::carry_over(&self.table, &mut self.hurts);
        None
    }

    fn jobs(&self, ship: &ShipInfo) -> Vec<RepairJob> {
        dock::jobs(self.state(), ship)
    }

    fn mend(&mut self, _: &ShipInfo, job: RepairId, units: u32, _: &mut Damage) {
        dock::mend(&self.table, &mut self.hurts, job, units);
    }
}
