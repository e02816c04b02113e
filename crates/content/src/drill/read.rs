//! Reading a drill file.

use std::sync::Arc;

use ironwake_rules::{
    Class, Condition, Damage, DiceExpr, Fact, Harm, Hit, Kind, MAX_WEAPONS, Nature, Purpose,
    RuleSet, Script, Status, Track,
};
use strum::VariantArray;

use super::{
    After, Dock, Drill, DrillRound, Repair, USUAL_TOUGHNESS, VERSION, aftermath::Aftermath,
    expect::read_expect, state::state_of,
};
use crate::{
    class::ClassScope,
    document::{Checked, Source, Table, Value},
    library::Library,
    limits,
    rule_set::read_rules,
    start::read_start,
};

/// The dice that a drill can call for, each with the most sides that it ever has.
const DICE: &[(Purpose, u32)] = &[
    (Purpose::Damage, DiceExpr::MAX_SIDES),
    (Purpose::FailureType, DiceExpr::MAX_SIDES),
    (Purpose::CrewHit, DiceExpr::MAX_SIDES),
    (Purpose::Dcn, DiceExpr::MAX_SIDES),
    (Purpose::Mnv, 12),
    (Purpose::Con, 12),
    (Purpose::Occupant, 100),
    (Purpose::Vital, DiceExpr::MAX_SIDES),
    (Purpose::Deterioration, 6),
    (Purpose::Stabilize, DiceExpr::MAX_SIDES),
    (Purpose::Wound, 6),
    (Purpose::Location, DiceExpr::MAX_SIDES),
    (Purpose::LocationDetail, 6),
    (Purpose::Hand, 1000),
    (Purpose::Reliability, 6),
    (Purpose::Injury, 6),
    (Purpose::Toughness, 6),
    (Purpose::Table, DiceExpr::MAX_SIDES),
    (Purpose::Amount, DiceExpr::MAX_SIDES),
    (Purpose::Save, DiceExpr::MAX_SIDES),
    (Purpose::Weapon, MAX_WEAPONS as u32),
    (Purpose::Facing, 6),
    (Purpose::Attack, 12),
];

impl Library {
    pub fn read_drill(&self, source: &Source) -> Checked<Drill> {
        source.read(|table| read_drill(table, &self.scope(source)))
    }
}

/// With no check that it is light enough to run.
pub(crate) fn read_unweighed(table: &Table, scope: &ClassScope) -> Option<Drill> {
    table.check_version(VERSION)?;
    let rules = read_rules(table, scope.rules());
    let ship = table.require("ship").and_then(|ship| scope.read(ship));
    let start =
        table.optional("start", |it| it.read_table(|it| read_start(it, &rules, ship.as_deref())));
    let state = ship.as_deref().map(fresh_state);
    let rounds = table.list("round", limits::DRILL_ROUNDS).into_iter();
    let rounds =
        rounds.filter_map(|it| it.read_table(|round| Some(read_round(round, state.as_ref()))));
    let rounds = rounds.collect();
    let after = table.optional("after", |it| it.read_table(|it| read_after(it, ship.as_deref())));
    Some(Drill { rules, ship: ship?, start, rounds, after: after.unwrap_or_default() })
}

fn read_drill(table: &Table, scope: &ClassScope) -> Option<Drill> {
    let drill = read_unweighed(table, scope)?;
    if drill.weight() > limits::DRILL_WEIGHT {
        return table.get("round")?.refuse(format!(
            "these hits could call for more than the limit of {} dice in one run",
            limits::DRILL_WEIGHT
        ));
    }
    Some(drill)
}

impl Drill {
    /// The most dice for damage, failures and wounds that one run can roll. A state lists every
    /// wound so far, so a wound weighs again in each 20 rounds.
    pub fn weight(&self) -> u64 {
        let hits = || self.rounds.iter().flat_map(|round| &round.hits);
        let damage_dice: u64 = hits().map(|hit| u64::from(hit.damage.count())).sum();
        let damage = Damage(hits().map(|hit| u64::from(hit.damage.max())).sum());
        let rolls = self.ship.model().rolls_for(damage);
        let has_list =
            fresh_state(&self.ship).entries().iter().any(|it| matches!(it.1, Fact::List(_)));
        let times = if has_list { self.rounds.len().div_ceil(20) as u64 } else { 1 };
        rolls.saturating_mul(times).saturating_add(damage_dice)
    }
}

fn fresh_state(class: &Class) -> Fact {
    state_of(class, RuleSet::standard(), Status::Active, &Condition::default(), &Harm::fresh(class))
}

fn read_round(table: &Table, state: Option<&Fact>) -> DrillRound {
    let hits = table.list("hits", limits::DRILL_HITS).into_iter();
    DrillRound {
        hits: hits.filter_map(|hit| hit.read_table(|hit| Some(read_hit(hit)))).collect(),
        bail: table.optional("bail", |bail| bail.number(0..=limits::DRILL_NUMBER)),
        stabilize: table.optional("stabilize", Value::flag).unwrap_or(false),
        rolls: table.optional("rolls", read_rolls),
        expect: table.optional("expect", |expect| read_expect(state?, expect)),
    }
}

pub(crate) fn read_hit(table: &Table) -> Hit {
    let mut hit = Hit { track: table.optional("type", read_track), ..Hit::HARMLESS };
    table.update("damage", &mut hit.damage, Value::dice);
    table.update("internal", &mut hit.internal, Value::flag);
    table.update("melee", &mut hit.melee, Value::flag);
    table.update("area", &mut hit.area, Value::flag);
    table.update("raking", &mut hit.raking, Value::flag);
    table.update("nature", &mut hit.nature, |nature| nature.choice(Nature::VARIANTS));
    table.update("strength", &mut hit.strength, |it| it.number(0..=limits::DRILL_NUMBER));
    hit
}

fn read_track(value: Value) -> Option<Track> {
    let keys = |track: &Track| [Kind::Ship, Kind::Land].map(|kind| track.key(kind));
    let mut names: Vec<_> = Track::VARIANTS.iter().flat_map(keys).collect();
    names.dedup();
    let name = value.choice(&names)?;
    Track::VARIANTS.iter().copied().find(|track| keys(track).contains(&name))
}

fn read_rolls(value: Value) -> Option<Arc<Script>> {
    value.read_table(|table| {
        let mut script = Script::default();
        for &(purpose, sides) in DICE {
            let faces = table.list(&purpose.to_string(), usize::MAX).into_iter();
            script[purpose] = faces.filter_map(|face| face.number(1..=sides)).collect();
        }
        Some(Arc::new(script))
    })
}

fn read_after(table: &Table, ship: Option<&Class>) -> Option<After> {
    let mut after = After {
        casualties: table.optional("casualties", Value::flag).unwrap_or(false),
        sick_bay: table.optional("sick_bay", |bay| bay.read_table(read_toughness)),
        repair: table.optional("repair", |repair| repair.read_table(read_repair)),
        dock: table.optional("dock", |dock| dock.choice(Dock::VARIANTS)),
        rolls: table.optional("rolls", read_rolls),
        expect: None,
    };
    let expect = table.get("expect");
    let ship = ship?;
    let shape = Aftermath {
        casualties: Some(Default::default()),
        sick_bay: Some(Default::default()),
        repair: Some(Some(Harm::fresh(ship))),
        dock: Some(Some(Default::default())),
    };
    after.expect =
        expect.and_then(|expect| read_expect(&shape.to_fact(ship, RuleSet::standard()), expect));
    for (key, _) in after.expect.iter().flat_map(Fact::entries) {
        if table.get(key).is_none_or(|asked| asked.as_flag() == Some(false)) {
            expect?.fault(format!("`expect` lists `{key}`, which [after] does not ask for"));
        }
    }
    Some(after)
}

fn read_toughness(table: &Table) -> Option<u32> {
    Some(table.optional("toughness", |it| it.number(0..=6)).unwrap_or(USUAL_TOUGHNESS))
}

pub(crate) fn read_repair(table: &Table) -> Option<Repair> {
    let watches = table.optional("watches", |it| it.number(0..=limits::DRILL_WATCHES));
    let crew = table.require("crew")?.number(0..=limits::DRILL_NUMBER)?;
    Some(Repair { watches: watches.unwrap_or(1), crew })
}
