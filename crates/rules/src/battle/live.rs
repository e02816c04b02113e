//! A battle that takes orders and gives events.

use std::sync::Arc;

use enum_map::EnumMap;

use super::snapshot::Snapshot;
use crate::{
    basics::{Dice, Script, Side},
    defs::Setup,
    round::{Engine, Features, Next, RoundStep, Scope},
    state::{Entry, MapState, Order, Orders, Turn, Viewer},
    systems::{
        BattleSetup, Burns, IncomingHits, Journal, LastSeen, Roster, RulesInForce, StandingOrder,
        Underway, Views,
    },
    view::{Refusal, View},
};

pub struct Battle {
    engine: Engine,
    setup: Arc<Setup>,
}

impl Battle {
    /// A battle at its first decision. It keeps no journal, which suits the simulator.
    pub fn new(setup: &Arc<Setup>, seed: u64) -> Self {
        let mut battle = Self::empty(setup);
        battle.restart(setup, seed);
        battle
    }

    /// As `new`, but with a journal, and with the snapshot that the journal starts from.
    pub fn narrated(setup: &Arc<Setup>, seed: u64) -> (Self, Snapshot) {
        let mut battle = Self::empty(setup);
        battle.deploy(setup, seed);
        battle.set_narrating(true);
        let deployment = battle.snapshot();
        battle.engine.open();
        (battle, deployment)
    }

    pub fn restored(setup: &Arc<Setup>, snapshot: &Snapshot) -> Self {
        let mut battle = Self::empty(setup);
        battle.restore(snapshot);
        battle
    }

    fn empty(setup: &Arc<Setup>) -> Self {
        let mut engine = Engine::new(Scope::Battle(Features::of(setup)));
        engine.world.init_resource::<Burns>();
        engine.world.init_resource::<StandingOrder>();
        engine.world.init_resource::<Underway>();
        let mut battle = Self { engine, setup: Arc::clone(setup) };
        battle.set_up(setup);
        battle
    }

    fn set_up(&mut self, setup: &Arc<Setup>) {
        self.setup = Arc::clone(setup);
        self.engine.set_scope(Scope::Battle(Features::of(setup)));
        self.engine.world.insert_resource(BattleSetup(Arc::clone(setup)));
        self.engine.world.insert_resource(RulesInForce(Arc::clone(&setup.rules)));
    }

    /// Starts another battle in the same world, which is far cheaper than a new one.
    pub fn restart(&mut self, setup: &Arc<Setup>, seed: u64) {
        self.deploy(setup, seed);
        self.engine.open();
    }

    fn deploy(&mut self, setup: &Arc<Setup>, seed: u64) {
        self.set_up(setup);
        self.restore(&Snapshot::deployment(setup, seed));
        self.engine.run(RoundStep::LookOut);
        self.engine.world.resource_mut::<Journal>().take();
    }

    /// Goes back, or on, to a snapshot of a battle with this setup. Unread events are dropped.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        let setup = &self.setup;
        let ships = snapshot.ships.iter().zip(&setup.units).zip(&snapshot.orders);
        self.engine.populate(
            ships.map(|((ship, unit), orders)| (ship.clone(), &unit.class, orders.clone())),
        );
        self.engine.put_turn(snapshot.turn);
        let world = &mut self.engine.world;
        let concealed = snapshot.last_seen.iter().map(|ghost| ghost.as_ref().map(|ship| ship.side));
        world.resource_mut::<Journal>().reset(concealed);

        world.insert_resource(snapshot.dice.clone());
        world.insert_resource(IncomingHits { waiting: snapshot.hits.clone(), have_landed: false });
        world.insert_resource(snapshot.map.clone());
        world.insert_resource(LastSeen(snapshot.last_seen.clone()));
        world.insert_resource(Views(EnumMap::from_fn(|side| {
            snapshot.view(setup, Viewer::Side(side))
        })));
    }

    /// Read from the world's components, not from the views.
    pub fn snapshot(&self) -> Snapshot {
        let world = &self.engine.world;
        let roster = world.resource::<Roster>().0.iter();
        Snapshot {
            turn: *self.turn(),
            ships: self.engine.ships().collect(),
            orders: roster.filter_map(|&ship| world.get::<Orders>(ship).cloned()).collect(),
            last_seen: world.resource::<LastSeen>().0.clone(),
            hits: world.resource::<IncomingHits>().waiting.clone(),
            map: world.resource::<MapState>().clone(),
            dice: world.resource::<Dice>().clone(),
        }
    }

    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    pub fn turn(&self) -> &Turn {
        self.engine.turn()
    }

    pub fn view(&self, side: Side) -> &View {
        self.engine.world.resource::<Views>().of(side)
    }

    /// Every ship takes these faces before its own dice. A snapshot does not keep them.
    pub fn follow(&mut self, script: Script) {
        self.engine.world.resource_mut::<Dice>().follow(Some(&Arc::new(script)));
    }

    pub fn set_narrating(&mut self, on: bool) {
        self.engine.world.resource_mut::<Journal>().set_narrating(on);
    }

    /// Everything that has happened since the last call, if the battle is narrating.
    pub fn take_entries(&mut self) -> Vec<Entry> {
        self.engine.world.resource_mut::<Journal>().take()
    }

    /// Checks an order, carries it out, and runs the round on to the next decision.
    pub fn submit(&mut self, side: Side, order: Order) -> Result<(), Refusal> {
        self.view(side).check(side, &order)?;
        self.carry_out(side, order);
        Ok(())
    }

    /// As `submit`, but the side that aims second may order its ships while the first still does.
    /// Neither learns the other's aims, so this changes only how long they wait.
    pub fn submit_or_aim_early(&mut self, side: Side, order: Order) -> Result<(), Refusal> {
        if self.turn().aims_next() != Some(side) || order.ship().is_none() {
            return self.submit(side, order);
        }
        self.view(side).on_turn_of(side).check(side, &order)?;
        self.carry_out(side, order);
        Ok(())
    }

    fn carry_out(&mut self, side: Side, order: Order) {
        let engine = &mut self.engine;
        match order {
            Order::Move { ship, course } => {
                engine.world.resource_mut::<Underway>().0.push((ship, course));
                engine.run(RoundStep::Sail);
                engine.advance(Next::Move);
            }
            Order::Burn { ship, burn } => {
                engine.world.resource_mut::<Burns>().0.push((ship, burn));
                engine.run(RoundStep::Fly);
                engine.advance(Next::Move);
            }
            Order::Commit => {
                let Turn { phase, initiative, .. } = *engine.turn();
                engine.advance(Next::after(phase, side, initiative));
            }
            Order::Concede => engine.advance(Next::Concede(side)),
            standing => {
                let is_an_aim = matches!(standing, Order::Aim { .. });
                engine.world.resource_mut::<StandingOrder>().0 = Some(standing);
                engine.run(if is_an_aim { RoundStep::Aim } else { RoundStep::StandingOrder });
            }
        }
    }
}
