//! A battle as one viewer knows it. The screen, the AI and `check` read nothing else.

use std::sync::Arc;

use super::score::{goal_progress, score};
use crate::{
    basics::{Facing, Hex, Points, ShipId, Side},
    damage::ShipInfo,
    defs::{Class, Goal, Map, Setup},
    rule_set::RuleSet,
    state::{Entry, Event, MapState, Orders, Ship, Turn, Viewer},
    terms::{Hit, Layer},
};

/// Damage control is asked for when a ship would be swamped within this many rounds.
const ALARM_ROUNDS: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) viewer: Viewer,
    pub(crate) setup: Arc<Setup>,
    pub(crate) turn: Turn,
    pub(crate) ships: Vec<Ship>,
    pub(crate) orders: Vec<Orders>,
    pub(crate) hits: Vec<(ShipId, Hit)>,
    pub(crate) map_state: MapState,
}

impl View {
    pub fn rules(&self) -> &RuleSet {
        &self.setup.rules
    }

    /// Folds in an entry, and says whether it was for this viewer.
    pub fn apply_if_visible(&mut self, entry: &Entry) -> bool {
        let heard = self.viewer.hears(entry.audience);
        if heard {
            self.apply(&entry.event);
        }
        heard
    }

    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::Turn(turn) => self.turn = *turn,
            Event::Changed(ship) => self.ships[ship.id.index()].clone_from(ship),
            Event::Ordered(id, orders) => self.orders[id.index()].clone_from(orders),
            Event::Incoming(hits) => self.hits.clone_from(hits),
            Event::Map(state) => self.map_state.clone_from(state),
            Event::Happened(..) => {}
        }
    }

    /// The same facts, for a side to think with. It learns nothing that this view lacks.
    pub fn lent_to(&self, side: Side) -> Self {
        Self { viewer: Viewer::Side(side), ..self.clone() }
    }

    /// The same facts, as if it were this side's turn.
    pub fn on_turn_of(&self, side: Side) -> Self {
        Self { turn: Turn { to_act: Some(side), ..self.turn }, ..self.clone() }
    }

    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    pub fn map(&self) -> &Map {
        &self.setup.map
    }

    pub fn map_state(&self) -> &MapState {
        &self.map_state
    }

    /// Where it blows from now.
    pub fn wind(&self) -> Option<Facing> {
        self.map_state.wind
    }

    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    /// Every ship, by `ShipId`. An unseen one is as it was last seen.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    pub fn ship(&self, id: ShipId) -> &Ship {
        &self.ships[id.index()]
    }

    pub fn class(&self, id: ShipId) -> &Class {
        &self.setup.unit(id).class
    }

    /// As its damage model sees it.
    pub fn info(&self, ship: &Ship) -> ShipInfo<'_> {
        let (unit, in_flight) = (self.setup.unit(ship.id), ship.position.layer == Layer::Air);
        ShipInfo {
            name: &unit.name,
            in_flight,
            rigs: ship.harm.crew.rigs,
            ..unit.class.info(&self.setup.rules)
        }
    }

    pub fn name(&self, id: ShipId) -> &str {
        &self.setup.unit(id).name
    }

    /// Blank for a ship whose secrets the viewer does not know.
    pub fn orders(&self, id: ShipId) -> &Orders {
        &self.orders[id.index()]
    }

    /// The hits that it has yet to take from this round's moves.
    pub fn incoming(&self, id: ShipId) -> impl Iterator<Item = Hit> {
        self.hits.iter().filter(move |(victim, _)| *victim == id).map(|&(_, hit)| hit)
    }

    /// A side's ships that are in play, seen or not.
    pub fn fleet(&self, side: Side) -> impl Iterator<Item = &Ship> + Clone {
        self.ships.iter().filter(move |ship| ship.side == side && ship.is_in_play())
    }

    /// Whether the viewer has only its last known position.
    pub fn is_unseen(&self, ship: &Ship) -> bool {
        ship.activity.hidden_since.is_some() && !self.viewer.knows_secrets_of(ship.side)
    }

    /// The ships that are known to take up room on a layer, wrecks included.
    pub fn obstacles(&self, layer: Layer) -> impl Iterator<Item = &Ship> {
        let on_layer = move |ship: &&Ship| ship.position.layer == layer && !ship.fate.gone;
        self.ships.iter().filter(on_layer).filter(|ship| !self.is_unseen(ship))
    }

    pub fn occupant(&self, hex: Hex, layer: Layer) -> Option<&Ship> {
        self.obstacles(layer).find(|ship| ship.position.hex == hex)
    }

    /// The aircraft or drones in a carrier's hangar.
    pub fn hangar(&self, carrier: ShipId) -> impl Iterator<Item = &Ship> {
        let aboard = move |ship: &&Ship| ship.activity.aboard == Some(carrier);
        self.ships.iter().filter(aboard).filter(|ship| !ship.status().is_out())
    }

    /// Whether it is about to be swamped, and its crew could do more.
    pub fn needs_damage_control(&self, ship: &Ship) -> bool {
        let (Some(leaks), crew) = (&ship.harm.leaks, &ship.harm.crew) else { return false };
        let idle_hands = crew.bailers < leaks.hands_free(crew, &self.info(ship));
        ship.outlook.can_bail
            && !ship.activity.is_rigging()
            && ship.outlook.swamped_in.is_some_and(|rounds| rounds <= ALARM_ROUNDS)
            && (idle_hands || (ship.outlook.can_patch && !crew.patching))
    }

    /// A side's points, as far as the viewer knows.
    pub fn score(&self, side: Side) -> Points {
        score(&self.setup, &self.turn, side, |id| self.ship(id).standing())
    }

    /// How much of a goal is done, and how much would win, if any amount would.
    pub fn progress(&self, side: Side, goal: &Goal) -> (u32, Option<u32>) {
        goal_progress(&self.setup, &self.turn, side, goal, &|id| self.ship(id).standing())
    }
}
