//! Which special orders a ship can be given, and what a jury rig would do for it.

use strum::VariantArray;

use super::{
    attack::Attack,
    flight::longest_burn,
    knowledge::View,
    refusal::{Refusal, require},
};
use crate::{
    basics::Hex,
    damage::AimPoint,
    state::{Assessed, Phase, Ship},
    terms::{Condition, Layer, SpecialOrder, Status, Timing, Track},
};

impl View {
    /// The one that it has this round, as far as the viewer knows.
    pub fn special(&self, ship: &Ship) -> Option<SpecialOrder> {
        ship.activity.special.or(self.orders(ship.id).special)
    }

    /// Every one that it can be given now. Those that go with a move may still refuse a course.
    pub fn special_orders(&self, ship: &Ship) -> Vec<SpecialOrder> {
        use SpecialOrder::*;
        let parts = Track::VARIANTS.iter().flat_map(|&part| [JuryRig(part), AimFor(part)]);
        let others = self.setup.ids().flat_map(|other| [Tow(other), Board(other)]);
        let all = [Evade, FlankSpeed, MakeSmoke, Brace].into_iter().chain(parts).chain(others);
        all.filter(|&order| self.check_special(ship, order).is_ok()).collect()
    }

    pub fn check_special(&self, ship: &Ship, order: SpecialOrder) -> Result<(), Refusal> {
        let (phase, is_submerged) = (self.turn.phase, ship.position.layer == Layer::Submerged);
        let is_time = match order.timing() {
            Timing::WithMove if is_submerged => phase == Phase::Fire,
            Timing::WithMove => phase == Phase::Move && ship.awaits_move(),
            Timing::AtOnce => matches!(phase, Phase::Move | Phase::Fire),
            Timing::WithFire => phase == Phase::Fire,
        };
        require(is_time, Refusal::WrongPhase)?;
        self.check_fit_for(ship, order)
    }

    /// The special order of a course or a burn.
    pub fn check_maneuver(&self, ship: &Ship, order: Option<SpecialOrder>) -> Result<(), Refusal> {
        let Some(order) = order else { return Ok(()) };
        require(order.timing() == Timing::WithMove, Refusal::WrongPhase)?;
        self.check_fit_for(ship, order)
    }

    fn check_fit_for(&self, ship: &Ship, order: SpecialOrder) -> Result<(), Refusal> {
        use SpecialOrder::*;
        let is_submerged = ship.position.layer == Layer::Submerged;
        // A submerged boat's course is for next round, and takes that round's order.
        let is_plotted = is_submerged && order.timing() == Timing::WithMove;
        require(ship.status() == Status::Active, Refusal::NotInAction)?;
        require(is_plotted || ship.activity.special.is_none(), Refusal::HasSpecialOrder)?;
        let is_for_vehicles = matches!(order, JuryRig(_) | AimFor(_));
        require(
            is_for_vehicles || !self.class(ship.id).kind.is_vehicle(),
            Refusal::NotForVehicles,
        )?;
        require(!is_plotted || order == Evade, Refusal::NotSubmerged)?;
        match order {
            Evade => require(ship.condition.has_speed_to_spare(), Refusal::TooSlow),
            FlankSpeed => require(ship.condition.speed > 0, Refusal::TooSlow),
            MakeSmoke => require(
                ship.activity.smoke_made < self.rules().orders.smoke.charges,
                Refusal::NoSmoke,
            ),
            Tow(other) => {
                require(self.can_tow(ship, self.find(other)?), Refusal::NothingToTow)?;
                require(ship.condition.has_speed_to_spare(), Refusal::TooSlow)
            }
            JuryRig(part) => {
                let helps = self.rigged(ship, part) != ship.condition;
                require(
                    helps && ship.harm.model.rig_odds(&self.info(ship)).needs > 0,
                    Refusal::NothingToRig,
                )
            }
            AimFor(part) => require(self.can_aim_for(ship, part), Refusal::NothingToAimFor),
            Brace => Ok(()),
            Board(other) => self.boarding(ship, self.find(other)?).map(|_| ()),
        }
    }

    /// What it could do with a jury rig on this part.
    pub fn rigged(&self, ship: &Ship, part: Track) -> Condition {
        let mut crew = ship.harm.crew;
        crew.rigs = crew.rigs.with(part);
        Assessed { crew: &crew, ..ship.assessed(self.class(ship.id)) }.under(&self.setup.rules).0
    }

    fn can_aim_for(&self, ship: &Ship, part: Track) -> bool {
        let weapons = 0..self.class(ship.id).weapons.len();
        self.fleet(ship.side.enemy()).any(|target| {
            let can_aim = |attack: Attack| attack.can_be_aimed;
            weapons.clone().any(|weapon| self.attack(ship, weapon, target).is_ok_and(can_aim))
                && self.aim_point(target, part).is_some()
        })
    }

    pub fn aim_point(&self, target: &Ship, part: Track) -> Option<AimPoint> {
        target.harm.model.aim_points(&self.info(target)).into_iter().find(|it| it.part == part)
    }

    fn can_tow(&self, ship: &Ship, other: &Ship) -> bool {
        let is_adrift =
            other.side == ship.side && other.id != ship.id && other.condition.speed == 0;
        if self.map().is_orbit() {
            // It has coasted already, and the tug has yet to fly.
            let coasting = self.flight(ship, Hex::ZERO).to.unsigned_distance_to(other.position.hex);
            let is_hulk = other.status() == Status::DeadInWater && !other.fate.gone;
            return is_adrift
                && (other.is_in_play() || is_hulk)
                && other.activity.moved
                && coasting <= 1 + longest_burn(ship, Some(SpecialOrder::Tow(other.id)));
        }
        is_adrift
            && self.is_adrift(other)
            && (other.activity.run, other.activity.grappled) == (0, 0)
            && self.draws_water(ship)
            && ship.position.range_to(&other.position) == 1
    }

    /// Whether it is afloat with no way to move, so that it could be towed at sea.
    pub fn is_adrift(&self, ship: &Ship) -> bool {
        let is_sound = matches!(ship.status(), Status::Active | Status::Disabled);
        is_sound && ship.condition.speed == 0 && self.draws_water(ship)
    }

    /// Whether it could tow at sea, once it was alongside.
    pub fn could_tow(&self, ship: &Ship) -> bool {
        ship.condition.has_speed_to_spare() && self.draws_water(ship)
    }
}
