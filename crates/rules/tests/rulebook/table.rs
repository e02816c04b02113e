//! Plays a battle a round at a time. A ship that is given no order holds its course.

use std::sync::Arc;

use crate::yard::*;

pub(crate) type Told = Vec<(ShipId, ShipEvent)>;

pub(crate) struct Table {
    pub(crate) battle: Battle,
    /// The journal of the last `round`.
    entries: Vec<Entry>,
}

impl Table {
    pub(crate) fn new(setup: Setup) -> Self {
        let (mut battle, _) = Battle::narrated(&Arc::new(setup), 1);
        battle.take_entries();
        Self { battle, entries: Vec::new() }
    }

    /// Each ship reads each list from its start.
    pub(crate) fn rolling(&mut self, faces: &[(Purpose, &[u32])]) -> &mut Self {
        let mut script = Script::default();
        faces.iter().for_each(|&(purpose, faces)| script[purpose] = faces.to_vec());
        self.battle.follow(script);
        self
    }

    /// As it truly is.
    pub(crate) fn ship(&self, id: ShipId) -> &Ship {
        self.view_of(id).ship(id)
    }

    /// The view of the side that owns `id`.
    pub(crate) fn view_of(&self, id: ShipId) -> &View {
        self.battle.view(self.battle.setup().unit(id).side)
    }

    /// The attack that its first weapon would make.
    pub(crate) fn preview(&self, ship: ShipId, target: ShipId) -> Result<Attack, Refusal> {
        let view = self.view_of(ship);
        view.attack(view.ship(ship), 0, view.ship(target))
    }

    /// What its side would be told if it gave the order in its proper phase.
    pub(crate) fn check(&self, order: Order) -> Result<(), Refusal> {
        let id = order.ship().unwrap();
        let (mut view, side) = (self.view_of(id).clone(), self.ship(id).side);
        let turn = Turn { phase: phase_of(&order), to_act: Some(side), ..*view.turn() };
        view.apply(&Event::Turn(turn));
        view.check(side, &order)
    }

    /// Plays what is left of the Move phase.
    pub(crate) fn moves(&mut self, orders: &[Order]) -> &mut Self {
        while let Turn { phase: Phase::Move, to_act: Some(side), .. } = *self.battle.turn() {
            let view = self.battle.view(side);
            let ship = view.fleet(side).find(|ship| ship.awaits_move()).unwrap();
            let is_its_move =
                |order: &&Order| order.ship() == Some(ship.id) && phase_of(order) == Phase::Move;
            let order = orders.iter().find(is_its_move).cloned().unwrap_or_else(|| {
                match view.class(ship.id).kind {
                    Kind::Spaceship => burn(ship.id, [0, 0], ship.position.facing),
                    Kind::Aircraft => steer(ship.id, "A"),
                    _ => steer(ship.id, ""),
                }
            });
            self.battle.submit(side, order).unwrap();
        }
        self
    }

    /// Plays on to the next round's first decision, and returns all that happened on the way.
    pub(crate) fn round(&mut self, orders: &[Order]) -> Told {
        let round = self.battle.turn().round;
        self.moves(orders);
        while let Turn { round: now, phase, to_act: Some(side), .. } = *self.battle.turn()
            && now == round
        {
            for order in orders.iter().filter(|order| phase_of(order) == phase) {
                if self.ship(order.ship().unwrap()).side == side {
                    self.battle.submit(side, order.clone()).unwrap();
                }
            }
            self.battle.submit(side, Order::Commit).unwrap();
        }
        self.entries = self.battle.take_entries();
        self.heard_by(Viewer::Referee)
    }

    /// What one viewer was told of the last `round`.
    pub(crate) fn heard_by(&self, viewer: Viewer) -> Told {
        let heard = self.entries.iter().filter(|entry| viewer.hears(entry.audience));
        heard
            .filter_map(|entry| match &entry.event {
                Event::Happened(ship, event) => Some((*ship, event.clone())),
                _ => None,
            })
            .collect()
    }

    pub(crate) fn outcome(&self) -> Option<(Option<Side>, Ending, [u32; 2])> {
        let Verdict { winner, ending, score } = self.battle.turn().verdict?;
        Some((winner, ending, score.into_array().map(|points| points.0)))
    }
}

fn phase_of(order: &Order) -> Phase {
    match order {
        Order::Move { .. } | Order::Burn { .. } => Phase::Move,
        Order::Deploy { .. } => Phase::Deploy,
        _ => Phase::Fire,
    }
}

/// Who was hit, by what, and for how much.
pub(crate) fn hits(told: &Told) -> Vec<(ShipId, Source, u64)> {
    let hit = |(ship, event): &(ShipId, ShipEvent)| match event {
        ShipEvent::Hit { hit, damage, .. } => Some((*ship, hit.source, damage.0)),
        _ => None,
    };
    told.iter().filter_map(hit).collect()
}

/// The events of one kind.
pub(crate) fn only(kind: ShipEventKind, told: &Told) -> Told {
    told.iter().filter(|(_, event)| ShipEventKind::from(event) == kind).cloned().collect()
}

pub(crate) fn fire_from(from: ShipId) -> Source {
    Source::Fire { from, weapon: 0 }
}

/// What the damage models reported, each with its dice.
pub(crate) fn harms(told: &Told) -> Vec<String> {
    let line = |(_, event): &(ShipId, ShipEvent)| match event {
        ShipEvent::Harmed(news) => {
            Some(format!("{} [{}]", news.text, news.dice.as_deref().unwrap_or("")))
        }
        _ => None,
    };
    told.iter().filter_map(line).collect()
}
