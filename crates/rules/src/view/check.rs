//! The one judge of orders. It sees only a view, so its answers give nothing hidden away.

use super::{
    knowledge::View,
    refusal::{Refusal, require},
};
use crate::{
    basics::{Hex, ShipId, Side},
    state::{Order, Phase, Ship},
    terms::{Layer, Status, Timing},
};

impl View {
    pub fn check(&self, side: Side, order: &Order) -> Result<(), Refusal> {
        require(self.turn.to_act == Some(side), Refusal::NotYourTurn)?;
        let in_phase = |phase| require(self.turn.phase == phase, Refusal::WrongPhase);
        let Some(id) = order.ship() else {
            let commits =
                matches!(self.turn.phase, Phase::Deploy | Phase::Fire | Phase::DamageControl);
            return require(commits || *order == Order::Concede, Refusal::WrongPhase);
        };
        let ship = self.find(id)?;
        require(ship.side == side, Refusal::NotYourShip)?;
        require(ship.is_in_play(), Refusal::OutOfPlay)?;
        let class = self.class(id);
        match *order {
            Order::Deploy { pose, .. } => {
                in_phase(Phase::Deploy)?;
                self.check_deployment(ship, pose.hex)
            }
            Order::Move { ref course, .. } => {
                in_phase(Phase::Move)?;
                self.check_move(ship, course)
            }
            Order::Burn { burn, .. } => {
                in_phase(Phase::Move)?;
                self.check_burn(ship, burn)
            }
            Order::Aim { weapon, target, .. } => {
                in_phase(Phase::Fire)?;
                require(weapon < class.weapons.len(), Refusal::NoSuchThing)?;
                let Some(target) = target else { return Ok(()) };
                self.check_ready(ship, weapon)?;
                self.check_bears(ship, &ship.position, weapon, self.find(target)?)
            }
            Order::Call { .. } => in_phase(Phase::Fire),
            Order::Plot { ref course, .. } => {
                in_phase(Phase::Fire)?;
                course.as_ref().map_or(Ok(()), |course| self.check_plot(ship, course))
            }
            Order::Launch { craft, .. } => {
                in_phase(Phase::Fire)?;
                craft.map_or(Ok(()), |craft| self.check_launch(ship, self.find(craft)?))
            }
            Order::Special { order: None, .. } => in_phase(Phase::Fire),
            Order::Special { order: Some(order), .. } => {
                require(order.timing() != Timing::WithMove, Refusal::WrongPhase)?;
                self.check_special(ship, order)
            }
            Order::Bail { bailers, .. } => {
                require(class.can_leak(), Refusal::CannotLeak)?;
                let fit = ship.harm.crew.all_fit();
                require(bailers <= fit, Refusal::TooFewHands(fit))
            }
            Order::Patch { .. } => require(class.can_leak(), Refusal::CannotLeak),
            Order::Stabilize { .. } => {
                require(class.table.spec().stabilizes, Refusal::CannotStabilize)
            }
            Order::Commit | Order::Concede => Ok(()),
        }
    }

    pub(crate) fn find(&self, id: ShipId) -> Result<&Ship, Refusal> {
        self.ships.get(id.index()).ok_or(Refusal::NoSuchThing)
    }

    pub(crate) fn check_launch(&self, carrier: &Ship, craft: &Ship) -> Result<(), Refusal> {
        let stowed = craft.status() == Status::Stowed && craft.activity.aboard == Some(carrier.id);
        require(stowed, Refusal::NotAboard)?;
        self.check_deck(carrier)?;
        let (hex, layer) = (carrier.position.hex, self.class(craft.id).kind.layer());
        require(self.map().is_orbit() || self.occupant(hex, layer).is_none(), Refusal::Occupied)
    }

    pub(crate) fn check_deck(&self, carrier: &Ship) -> Result<(), Refusal> {
        let awash = carrier.position.layer == Layer::Submerged;
        let ready = carrier.condition.can_launch && !carrier.activity.deck_used && !awash;
        require(ready, Refusal::DeckBusy)
    }

    pub fn check_deployment(&self, ship: &Ship, hex: Hex) -> Result<(), Refusal> {
        // One that starts outside the zone, such as a fort, stays where it is.
        let zone = self.setup.sides[ship.side].deploy.filter(|it| it.contains(ship.position.hex));
        require(
            self.map().contains(hex) && zone.is_some_and(|it| it.contains(hex)),
            Refusal::OutsideTheZone,
        )?;
        self.helm(ship, None).may_enter(hex)?;
        let other = self.occupant(hex, ship.position.layer).filter(|it| it.id != ship.id);
        require(self.map().is_orbit() || other.is_none(), Refusal::Occupied)
    }
}
