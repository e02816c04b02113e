//! The one trait behind which every damage model stands.

use super::{
    crew::Crew,
    fact::Facts,
    readouts::{AimPoint, Attempt, Gauge, Scars},
    repairs::{CrewRepairs, RepairId, RepairJob, SickBay},
    sheet::SheetRow,
    ship_info::ShipInfo,
    victim::Victim,
};
use crate::{
    basics::{Damage, Odds, Share},
    rule_set::RuleChapter,
    terms::{Cause, Condition, Hit, Kind, Outlook, Track},
};

/// What is the same for every ship of a model.
#[derive(Clone, Copy)]
pub struct ModelSpec {
    pub title: &'static str,
    /// Where a rule set has its tables.
    pub chapter: Option<RuleChapter>,
    /// How long its ships last is then found by trial.
    pub is_from_a_file: bool,
    pub(crate) suits: fn(Kind) -> bool,
    pub weighs: Weighs,
    pub named_failures: NamedFailures,
    /// It leaks with no `[leaks]` table.
    pub always_leaks: bool,
    /// Hits can put the engine and weapons crews out of action.
    pub hits_crew: bool,
    pub stabilizes: bool,
    /// Its hits have to say what the attack die showed.
    pub reads_attack_die: bool,
    /// Its hits have to say where they came from.
    pub has_facings: bool,
    /// What a salvo's forecast calls a rise in [`DamageModel::marks`].
    pub mark: &'static str,
}

/// What it is about a hit that matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weighs {
    Damage,
    /// Only whether its damage beats a threshold.
    Threshold,
    /// Its damage is not even rolled.
    Strength,
}

/// When an attacker names the type of failure instead of rolling for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamedFailures {
    Never,
    ByVehicles,
    AtShortRange,
}

impl ModelSpec {
    /// For a model that only counts damage. Others start from this.
    pub(crate) const PLAIN: Self = Self {
        title: "",
        chapter: None,
        is_from_a_file: false,
        suits: |_| true,
        weighs: Weighs::Damage,
        named_failures: NamedFailures::Never,
        always_leaks: false,
        hits_crew: false,
        stabilizes: false,
        reads_attack_die: false,
        has_facings: false,
        mark: "Harmed",
    };
}

/// Marks a model that gets [`DamageModel::deteriorate`] and [`DamageModel::stabilize`]. Its
/// component requires this one.
#[derive(bevy_ecs::component::Component, Default)]
pub(crate) struct Deteriorates;

/// One ship's damage under one system, as a component. Nothing outside a model's folder knows
/// which model a ship has: all else works from what these methods give.
pub trait DamageModel {
    /// Made by `damage_table!`.
    type Table
    where
        Self: Sized;

    fn spec() -> &'static ModelSpec
    where
        Self: Sized;

    /// With `suits`, for a model whose rules come with its table.
    fn spec_for(_: &Self::Table) -> ModelSpec
    where
        Self: Sized,
    {
        *Self::spec()
    }

    fn suits(_: &Self::Table, kind: Kind) -> bool
    where
        Self: Sized,
    {
        (Self::spec().suits)(kind)
    }

    fn fresh(table: Self::Table, ship: &ShipInfo) -> Self
    where
        Self: Sized;

    /// Whether play could have left a ship with this table so. Only a damaged file holds another.
    fn fits(&self, table: Self::Table) -> bool
    where
        Self: Sized;

    /// For a model whose table is too large to be written with each of its states. It lets go of
    /// the table, or takes its class's again.
    fn set_table(&mut self, _: Option<Self::Table>)
    where
        Self: Sized,
    {
    }

    /// Gives an undamaged ship a degree of failure to start a scenario with, or says why not.
    fn start_with(
        &mut self,
        _: Track,
        _degree: u32,
        _: &ShipInfo,
        _total: &mut Damage,
    ) -> Result<(), &'static str> {
        Err("only a class with `[failures]` can start with failures")
    }

    /// What `start_with` would have to give a track, for it to be as it is.
    fn degree(&self, _: Track) -> u32 {
        0
    }

    // The round, in order. None of these is called for a ship that is out.

    fn deteriorate(&mut self, _: &mut Victim) {}

    fn take_hit(&mut self, hit: &Hit, damage: Damage, ship: &mut Victim);

    fn stabilize(&mut self, _: &mut Victim) {}

    /// Called every round, whether or not it was hit.
    fn end_round(&mut self, ship: &mut Victim);

    /// Called for an aircraft, which may run out of glide.
    fn glide(&mut self, _: &mut Victim) {}

    fn has_landed(&self) -> bool {
        false
    }

    /// The most leaks that the hits that it has taken can open as this round ends.
    fn leaks_due(&self, _: &ShipInfo) -> u32 {
        0
    }

    fn disabled_by(&self, _: &ShipInfo) -> Option<Cause> {
        None
    }

    /// Adjusts the condition and outlook of an unharmed ship.
    fn assess(&self, ship: &ShipInfo, condition: &mut Condition, outlook: &mut Outlook);

    // Special orders. A model that leaves these alone offers nothing to aim for or to rig.

    /// What can be aimed for. `take_hit` then rolls with `Victim::roll_on_table`.
    fn aim_points(&self, _: &ShipInfo) -> Vec<AimPoint> {
        Vec::new()
    }

    /// The roll for a jury rig. `assess` eases each of `ShipInfo::rigs`, and harm removes it.
    fn rig_odds(&self, ship: &ShipInfo) -> Odds {
        Odds::unhindered(12, ship.rules.orders.jury_rig.plain)
    }

    /// What it calls a part that can be rigged.
    fn part_name(&self, part: Track, ship: &ShipInfo) -> &'static str {
        part.name(ship.kind)
    }

    /// The hit that flank speed risks.
    fn strain(&self) -> Hit {
        Hit::STRAIN
    }

    // For a person to read.

    fn gauges(&self, ship: &ShipInfo, total: Damage, now: &Condition) -> Vec<Gauge>;

    fn scars(&self, _: &ShipInfo) -> Scars;

    /// Plates of armor on a spaceship's drawing. With `None` it is drawn sleek.
    fn plating(&self) -> Option<u32> {
        Some(3)
    }

    /// A count that goes up with each lasting harm.
    fn marks(&self) -> u64;

    /// What a hit has still to get past, and the figure for that.
    fn hurdle(&self, _: &ShipInfo, _: &Hit) -> Option<[String; 2]> {
        None
    }

    /// The roll that stabilizing would make now.
    fn stabilizing(&self, _: &ShipInfo) -> Option<Attempt> {
        None
    }

    /// Its boxes on paper, with what it has suffered ticked or written in.
    fn sheet(&self, ship: &ShipInfo, total: Damage, crew: &Crew) -> Vec<SheetRow>;

    /// Its own keys of a drill's state.
    fn facts(&self, ship: &ShipInfo, total: Damage, now: &Condition, facts: &mut Facts);

    // For the AI, the price list and the limits on files.

    /// What one hit does on average.
    fn toll(&self, hit: &Hit, ship: &ShipInfo) -> Share;

    /// The harm beyond which more in one round is wasted, if there is such a point.
    fn saturation(&self) -> Option<Share> {
        None
    }

    /// The failure that stops it soonest, for an attacker that may choose.
    fn weakest_track(&self, _: &ShipInfo, _: &Condition) -> Track {
        Track::Engineering
    }

    /// The damage that it takes to stop an undamaged ship, if that comes as [`Hit::SHELL`]s.
    fn staying_power(&self, ship: &ShipInfo) -> f64;

    /// For a model that does not weigh damage: how a hit tells on a usual ship, a shell being 1.
    fn penetration(&self, _: &ShipInfo, _: &Hit) -> Option<f64> {
        None
    }

    /// What its other virtues add to the logarithm of a class's cost.
    fn premium(&self) -> f64 {
        0.0
    }

    /// How many rolls so much damage can call for, if that grows with the damage.
    fn rolls_for(&self, _: Damage) -> u64 {
        0
    }

    // Between battles.

    /// Clears all that does not last, and gives any news of that.
    fn carry_over(&mut self, _: &ShipInfo, total: &mut Damage) -> Option<&'static str>;

    /// The leaks that it starts its next battle with, since patches do not last.
    fn lasting_leaks(&self, _: &ShipInfo) -> u32 {
        0
    }

    fn crew_repairs(&self, _: &ShipInfo, _total: Damage) -> Option<CrewRepairs> {
        None
    }

    /// Takes off up to `amount` of what `crew_repairs` offers, and any degree from `first` first.
    fn repair_by_crew(
        &mut self,
        _: &ShipInfo,
        _total: &mut Damage,
        _amount: Damage,
        _first: Option<Track>,
    ) {
    }

    /// What is left for a dock to charge for.
    fn jobs(&self, _: &ShipInfo) -> Vec<RepairJob>;

    /// Does so many units of one of its `jobs`, and no more than that has.
    fn mend(&mut self, _: &ShipInfo, job: RepairId, units: u32, total: &mut Damage);

    /// A dock has raised its class's speed or MNV. It is for a model that keeps a copy of them.
    fn refit(&mut self, _: &ShipInfo) {}

    /// How many of its named hands are unfit.
    fn injuries(&self) -> usize {
        0
    }

    fn treat_injuries(&mut self, _: SickBay) {}
}
