//! Reading a drill file.

use std::sync::Arc;

use ironwake_rules::{
    Class, Condition, DamageTable, DiceExpr, Harm, Hit, ModelState, Nature, Purpose, Script,
    Status, Track,
};
use strum::VariantArray;

use super::{
    After, Aftermath, Dock, Drill, DrillRound, Fact, Repair, VERSION, state::TRACKS, state_of,
};
use crate::{
    ClassScope, Library,
    document::{Checked, Source, Table, Value},
    limits, read_rules,
    scenario::rolls_for,
};

/// The dice that a drill can call for, each with the most sides that it ever has.
const DICE: [(Purpose, u32); 15] = [
    (Purpose::Damage, DiceExpr::MAX_SIDES),
    (Purpose::FailureType, 20),
    (Purpose::CrewHit, 12),
    (Purpose::Dcn, 20),
    (Purpose::Mnv, 12),
    (Purpose::Con, 12),
    (Purpose::Occupant, 100),
    (Purpose::Vital, 10),
    (Purpose::Deterioration, 6),
    (Purpose::Stabilize, 10),
    (Purpose::Wound, 6),
    (Purpose::Location, 6),
    (Purpose::LocationDetail, 6),
    (Purpose::Hand, 1000),
    (Purpose::Reliability, 6),
];

impl Library {
    pub fn read_drill(&self, source: &Source) -> Checked<Drill> {
        source.read(|table| read_drill(table, &self.scope(source)))
    }
}

/// With no check that it is light enough to run.
pub(crate) fn read_unweighed(table: &Table, scope: &ClassScope) -> Option<Drill> {
    table.check_version(VERSION)?;
    let rules = read_rules(table);
    let ship = table.require("ship").and_then(|ship| scope.read(ship));
    let state = ship
        .as_deref()
        .map(|class| state_of(class, Status::Active, &Condition::default(), &Harm::fresh(class)));
    let rounds = table.list("round", limits::DRILL_ROUNDS).into_iter();
    let rounds =
        rounds.filter_map(|it| it.read_table(|round| Some(read_round(round, state.as_ref()))));
    let rounds = rounds.collect();
    let after = table.optional("after", |it| it.read_table(|it| read_after(it, ship.as_deref())));
    Some(Drill { rules, ship: ship?, rounds, after: after.unwrap_or_default() })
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
        let rolls = rolls_for(hits().map(|hit| u64::from(hit.damage.max())).sum(), &self.ship);
        let times = match self.ship.table {
            DamageTable::Wounds(_) => self.rounds.len().div_ceil(20) as u64,
            _ => 1,
        };
        rolls.saturating_mul(times).saturating_add(damage_dice)
    }
}

fn read_round(table: &Table, state: Option<&Fact>) -> DrillRound {
    let hits = table.list("hits", limits::DRILL_HITS).into_iter();
    DrillRound {
        hits: hits.filter_map(|hit| hit.read_table(|hit| Some(read_hit(hit)))).collect(),
        bail: table.optional("bail", |bail| bail.number(0..=limits::DRILL_NUMBER)),
        stabilize: table.optional("stabilize", Value::flag).unwrap_or(false),
        rolls: table.optional("rolls", read_rolls),
        expect: table.optional("expect", |expect| state?.read_part(expect)),
    }
}

fn read_hit(table: &Table) -> Hit {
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
    let mut names: Vec<_> = TRACKS.iter().flat_map(|&(_, ship, vehicle)| [ship, vehicle]).collect();
    names.dedup();
    let name = value.choice(&names)?;
    TRACKS.iter().find(|(_, ship, vehicle)| [ship, vehicle].contains(&&name)).map(|it| it.0)
}

fn read_rolls(value: Value) -> Option<Arc<Script>> {
    value.read_table(|table| {
        let mut script = Script::default();
        for (purpose, sides) in DICE {
            let faces = table.list(&purpose.to_string(), usize::MAX).into_iter();
            script[purpose] = faces.filter_map(|face| face.number(1..=sides)).collect();
        }
        Some(Arc::new(script))
    })
}

fn read_after(table: &Table, ship: Option<&Class>) -> Option<After> {
    let mut after = After {
        casualties: table.optional("casualties", Value::flag).unwrap_or(false),
        repair: table.optional("repair", |repair| repair.read_table(read_repair)),
        dock: table.optional("dock", |dock| dock.choice(Dock::VARIANTS)),
        rolls: table.optional("rolls", read_rolls),
        expect: None,
    };
    let expect = table.get("expect");
    let Harm { total, model, .. } = Harm::fresh(ship?);
    let ModelState::Failures(failures) = model else {
        let asks = after != After::default() || expect.is_some();
        return asks.then(|| table.value.refuse("[after] is only for a ship with [failures]"))?;
    };
    let shape = Aftermath {
        casualties: Some(Default::default()),
        repair: Some(Some((total, failures))),
        dock: Some(Some(Default::default())),
    };
    after.expect = expect.and_then(|expect| shape.to_fact().read_part(expect));
    for (key, _) in after.expect.iter().flat_map(Fact::entries) {
        if table.get(key).is_none_or(|asked| asked.as_flag() == Some(false)) {
            expect?.fault(format!("`expect` lists `{key}`, which [after] does not ask for"));
        }
    }
    Some(after)
}

fn read_repair(table: &Table) -> Option<Repair> {
    let watches = table.optional("watches", |it| it.number(0..=limits::DRILL_WATCHES));
    let crew = table.require("crew")?.number(0..=limits::DRILL_NUMBER)?;
    Some(Repair { watches: watches.unwrap_or(1), crew })
}
