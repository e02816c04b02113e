//! Many copies of one ship in one world, each taking the same hits with its own dice.

use std::{ops::Range, sync::Arc};

use bevy_ecs::prelude::*;

use crate::{
    basics::{Dice, Purpose, Round, Script, ShipId},
    damage::{Crew, Harm},
    defs::Class,
    round::{Engine, RoundStep, Scope},
    rule_set::RuleSet,
    state::{Event, Ship, Turn},
    systems::{IncomingHits, Journal, Roster, RulesInForce},
    terms::{Condition, Fate, Hit, ShipEvent, Status},
    view::Attack,
};

/// Drills, the shipyard's charts and the chance of destroying a target all run on this.
pub struct Trials {
    engine: Engine,
    crews: QueryState<&'static mut Crew>,
    states: QueryState<(&'static Fate, &'static Condition)>,
}

/// What befalls every ship in a round.
#[derive(Clone, Copy, Default)]
pub struct TrialRound<'a> {
    pub hits: &'a [Hit],
    /// Rolled to hit, after `hits`.
    pub attacks: &'a [Attack],
    /// In run order, whether each ship is still under that fire. By default all are.
    pub targets: Option<&'a [bool]>,
    /// Stands until changed.
    pub bail: Option<u32>,
    pub stabilize: bool,
    pub script: Option<&'a Arc<Script>>,
}

impl Default for Trials {
    fn default() -> Self {
        Self::new(Scope::Drill)
    }
}

impl Trials {
    pub(super) fn new(scope: Scope) -> Self {
        let mut engine = Engine::new(scope);
        Self { crews: engine.world.query(), states: engine.world.query(), engine }
    }

    /// The most trials that one `start` takes. A thousand or so is the quickest.
    pub const MAX_BATCH: u64 = 1 << 16;

    /// An undamaged ship for each of `runs`, the first being `ShipId(0)`.
    pub fn start(&mut self, class: &Arc<Class>, rules: &Arc<RuleSet>, seed: u64, runs: Range<u64>) {
        self.start_from(&Ship::fresh(ShipId(0), class), Round(0), class, rules, seed, runs);
    }

    /// As `start`, with the harm that a scenario can give a ship.
    pub fn start_harmed(
        &mut self,
        harm: Option<&Harm>,
        class: &Arc<Class>,
        rules: &Arc<RuleSet>,
        seed: u64,
        runs: Range<u64>,
    ) {
        let mut ship = Ship::fresh(ShipId(0), class);
        harm.inspect(|&harm| ship.harm.clone_from(harm));
        if let Some(cause) = harm.and_then(|harm| harm.model.disabled_by(&class.info(rules))) {
            ship.fate.change(Status::Disabled, Some(cause), Round(0));
        }
        self.start_from(&ship, Round(0), class, rules, seed, runs);
    }

    /// As `start`, with copies of a ship as it stands once round `after` is over.
    pub fn start_from(
        &mut self,
        ship: &Ship,
        after: Round,
        class: &Arc<Class>,
        rules: &Arc<RuleSet>,
        seed: u64,
        runs: Range<u64>,
    ) {
        let mut ship = ship.clone();
        ship.assess(class, rules);
        let dice = Dice::seeded(seed, runs.take(Self::MAX_BATCH as usize));
        let count = dice.stream_count();
        self.engine.populate(ShipId::all(count).map(|id| (Ship { id, ..ship.clone() }, class, ())));
        let world = &mut self.engine.world;
        world.resource_mut::<Journal>().reset(std::iter::repeat_n(None, count));
        world.insert_resource(dice);
        world.insert_resource(RulesInForce(Arc::clone(rules)));
        self.engine.put_turn(Turn { round: after, ..Turn::default() });
    }

    /// Plays a whole round.
    pub fn round(&mut self, round: TrialRound) {
        self.dice().follow(round.script);
        self.begin_round();
        self.finish_round(round);
    }

    /// Plays the next round up to its hits.
    pub fn begin_round(&mut self) {
        self.engine.put_turn(Turn { round: self.engine.turn().round.after(1), ..Turn::default() });
        self.engine.run(RoundStep::Start);
    }

    /// Lands one hit of the present round on every ship.
    pub fn land(&mut self, hit: Hit) {
        let ships = ShipId::all(self.dice().stream_count());
        self.engine.world.resource_mut::<IncomingHits>().waiting.extend(ships.map(|id| (id, hit)));
        self.engine.run(RoundStep::Fire);
    }

    /// Plays the present round from its hits onward. `round.script` is not read.
    pub fn finish_round(&mut self, round: TrialRound) {
        let world = &mut self.engine.world;
        // That is quicker than marking a thousand ships one by one.
        world.resource_mut::<Journal>().mark_all();
        for mut crew in self.crews.iter_mut(world) {
            let bailers = round.bail.unwrap_or(crew.bailers);
            *crew = crew.with_orders(bailers, round.stabilize);
        }
        world.resource_scope(|world, mut dice: Mut<Dice>| {
            let hits = &mut world.resource_mut::<IncomingHits>().waiting;
            let is_a_target = |id: &ShipId| round.targets.is_none_or(|targets| targets[id.index()]);
            for id in ShipId::all(dice.stream_count()).filter(is_a_target) {
                hits.extend(round.hits.iter().map(|&hit| (id, hit)));
                let evasion = round.attacks.first().and_then(|attack| attack.evasion);
                let evaded =
                    evasion.is_some_and(|odds| dice.roll_on(id, Purpose::Mnv, odds).passed());
                for attack in round.attacks {
                    let odds = attack.odds(evaded);
                    let shots = attack.roll(odds, &mut dice, id, id);
                    hits.extend(attack.hits(odds, &shots).map(|hit| (id, hit)));
                }
            }
        });
        self.engine.run(RoundStep::Fire);
        self.engine.run(RoundStep::Resolve);
    }

    /// A copy of every ship, in run order.
    pub fn ships(&self) -> impl Iterator<Item = Ship> {
        self.engine.ships()
    }

    /// In run order, and far cheaper than `ships`.
    pub fn states(&mut self) -> impl Iterator<Item = (&Fate, &Condition)> {
        let world = &self.engine.world;
        self.states.iter_many(world, &world.resource::<Roster>().0)
    }

    /// For a script's faults, and for the rolls after the battle.
    pub fn dice(&mut self) -> &mut Dice {
        self.engine.world.resource_mut::<Dice>().into_inner()
    }

    pub fn set_narrating(&mut self, on: bool) {
        self.engine.world.resource_mut::<Journal>().set_narrating(on);
    }

    /// What has happened since the last call, if the trials are narrating.
    pub fn take_events(&mut self) -> impl Iterator<Item = (ShipId, ShipEvent)> + use<> {
        let entries = self.engine.world.resource_mut::<Journal>().take();
        entries.into_iter().filter_map(|entry| match entry.event {
            Event::Happened(ship, event) => Some((ship, event)),
            _ => None,
        })
    }
}
