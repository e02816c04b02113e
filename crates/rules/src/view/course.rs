//! Checks a course at sea against what its side can see.

use super::{
    helm::Helm,
    knowledge::View,
    refusal::{Refusal, require},
};
use crate::{
    basics::Hex,
    defs::Terrain,
    state::{Course, Finish, MapObject, Ship},
    terms::{Kind, Layer, Pose, SpecialOrder, Status},
};

impl View {
    pub fn helm(&self, ship: &Ship, special: Option<SpecialOrder>) -> Helm<'_> {
        Helm::new(
            self.map(),
            self.wind(),
            self.class(ship.id),
            &ship.condition,
            ship.position.layer,
            special,
        )
    }

    /// Every pose along a course, from where the ship is now, as far as it is possible.
    pub fn trace(&self, ship: &Ship, course: &Course) -> Vec<Pose> {
        let mut path = vec![ship.position.pose()];
        let is_occupied = |hex| self.is_in_the_way(ship, hex);
        self.helm(ship, course.special)
            .follow(path[0], &course.steps, is_occupied, |pose| path.push(pose));
        path
    }

    fn is_in_the_way(&self, ship: &Ship, hex: Hex) -> bool {
        self.occupant(hex, ship.position.layer).is_some_and(|other| other.id != ship.id)
    }

    pub(crate) fn check_move(&self, ship: &Ship, course: &Course) -> Result<(), Refusal> {
        require(!self.map().is_orbit(), Refusal::WrongMap)?;
        require(ship.position.layer != Layer::Submerged, Refusal::MustPlot)?;
        require(!ship.activity.moved, Refusal::AlreadyMoved)?;
        require(ship.awaits_move(), Refusal::CannotMove)?;
        self.check_course(ship, course)
    }

    pub(crate) fn check_plot(&self, ship: &Ship, course: &Course) -> Result<(), Refusal> {
        let submerged = ship.position.layer == Layer::Submerged;
        require(submerged || self.can_settle(ship), Refusal::CannotPlot)?;
        self.check_course(ship, course)
    }

    /// A disabled airship may land, unless it is only getting ready: none takes off again.
    fn can_settle(&self, ship: &Ship) -> bool {
        self.class(ship.id).kind.is_airship()
            && ship.position.layer == Layer::Air
            && ship.status() == Status::Disabled
            && !ship.fate.is_getting_ready()
    }

    /// The ship as it would be at the end of a move, for a preview of its attacks and the enemy's.
    pub fn after_course(&self, ship: &Ship, course: &Course) -> Ship {
        let (path, mut ship) = (self.trace(ship, course), ship.clone());
        let run = path.array_windows().filter(|[from, to]| from.hex != to.hex).count() as u32;
        ship.position = path.last().map_or(ship.position, |&end| ship.position.at(end));
        ship.position.layer = course.finish.layer().unwrap_or(ship.position.layer);
        ship.activity.note_move(run, course.special);
        ship
    }

    /// What it would lay, if it made smoke on this course.
    pub fn smoke_of_course(&self, ship: &Ship, course: &Course) -> MapObject {
        let path = self.trace(ship, course);
        let left = path.array_windows().filter(|[from, to]| from.hex != to.hex);
        MapObject::smoke(
            left.map(|[from, _]| from.hex),
            ship.position.hex,
            self.turn.round,
            self.rules(),
        )
    }

    /// An aircraft may stop only if the way ahead is blocked.
    pub(super) fn must_keep_moving(&self, ship: &Ship) -> bool {
        let ahead = ship.position.hex + ship.position.facing.ahead();
        self.class(ship.id).kind == Kind::Aircraft && !self.is_in_the_way(ship, ahead)
    }

    fn check_course(&self, ship: &Ship, course: &Course) -> Result<(), Refusal> {
        self.check_maneuver(ship, course.special)?;
        let towed = course.special.and_then(SpecialOrder::other).map(|id| self.ship(id).position);
        require(towed.is_none_or(|it| it.range_to(&ship.position) == 1), Refusal::NothingToTow)?;
        let (start, is_occupied) = (ship.position.pose(), |hex| self.is_in_the_way(ship, hex));
        let passage =
            self.helm(ship, course.special).follow(start, &course.steps, is_occupied, |_| ());
        passage.stopped_by.map_or(Ok(()), Err)?;
        require(passage.hexes > 0 || !self.must_keep_moving(ship), Refusal::MustKeepMoving)?;
        self.check_finish(ship, passage.end, passage.hexes, course.finish)
    }

    /// Whether a move of so many hexes that ends in `end` can finish this way.
    pub fn check_finish(
        &self,
        ship: &Ship,
        end: Pose,
        hexes: u32,
        finish: Finish,
    ) -> Result<(), Refusal> {
        let (kind, layer) = (self.class(ship.id).kind, ship.position.layer);
        require(finish == Finish::Stay || self.map().contains(end.hex), Refusal::OffTheMap)?;
        match finish {
            Finish::Stay => Ok(()),
            Finish::Dive => {
                require(kind == Kind::Submarine && layer == Layer::Surface, Refusal::CannotDive)?;
                require(ship.activity.air > 0, Refusal::NoAir)?;
                require(self.map().terrain(end.hex) == Terrain::Open, Refusal::TooShallow)?;
                require(self.occupant(end.hex, Layer::Submerged).is_none(), Refusal::Occupied)
            }
            Finish::Surface => {
                let can = layer == Layer::Submerged || self.can_settle(ship);
                require(can, Refusal::CannotSurface)?;
                require(self.occupant(end.hex, Layer::Surface).is_none(), Refusal::Occupied)
            }
            Finish::Ram(target) => {
                let target = self.find(target)?;
                require(target.side != ship.side && target.is_in_play(), Refusal::NotAnEnemy)?;
                let afloat = |ship: &Ship| {
                    self.class(ship.id).kind.floats() && ship.position.layer == Layer::Surface
                };
                let facing_it = end.hex + end.facing.ahead() == target.position.hex;
                require(
                    afloat(ship) && afloat(target) && facing_it && hexes > 0,
                    Refusal::CannotRam,
                )
            }
            Finish::Recover(carrier) => {
                let carrier = self.find(carrier)?;
                let under = carrier.side == ship.side && carrier.position.hex == end.hex;
                let hangar = self.class(carrier.id).hangar as usize;
                require(kind == Kind::Aircraft && under && hangar > 0, Refusal::NoDeckThere)?;
                require(!ship.condition.immobilized, Refusal::CannotMove)?;
                self.check_deck(carrier)?;
                require(self.hangar(carrier.id).count() < hangar, Refusal::HangarFull)
            }
        }
    }
}
