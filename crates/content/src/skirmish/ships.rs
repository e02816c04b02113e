//! One ship's class, and the state that it starts in.

use std::sync::Arc;

use ironwake_rules::{
    Class, Harm, Hex, Kind, Layer, Leaks, Position, RuleSet, Setup, ShipId, Track, Unit,
};
use strum::VariantArray;

use super::{Skirmish, roster};
use crate::{cost::points, limits, start::harm_for};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Failures(Track, u32),
    Leaks(u32),
    /// For so many rounds.
    Unready(u32),
    Submerged(bool),
    Velocity(Hex),
    /// In a carrier's hangar, or else on the map.
    Aboard(Option<ShipId>),
}

impl Skirmish {
    /// It stays where it is, even if it now cannot start there.
    pub fn set_class(&mut self, id: ShipId, class: &Arc<Class>) {
        let Some(unit) = self.setup.units.get_mut(id.index()) else { return };
        if class.kind != unit.class.kind {
            unit.position.layer = class.kind.layer();
        }
        unit.harm = unit.harm.as_ref().and_then(|harm| harm_for(class, &self.setup.rules, harm));
        (unit.class, unit.points) = (Arc::clone(class), points(class, &self.setup.rules));
    }

    /// The highest degree of a failure that a ship can start with.
    pub fn most_failures(&self, id: ShipId, track: Track) -> u32 {
        let can_have = |&degree: &u32| {
            let degrees = |it| if it == track { degree } else { 0 };
            harm_with(&self.setup, self.setup.unit(id), degrees, 0).is_ok()
        };
        (1..=RuleSet::MAX_DEGREE).rfind(can_have).unwrap_or(0)
    }

    /// The ships in whose hangars it could start.
    pub fn carriers_for(&self, id: ShipId) -> Vec<ShipId> {
        let (setup, craft) = (&self.setup, self.setup.unit(id));
        let fits = matches!(craft.class.kind, Kind::Aircraft | Kind::Spaceship)
            && roster::stowed_in(setup, id).next().is_none();
        let has_room = |&carrier: &ShipId| {
            let others = roster::stowed_in(setup, carrier).filter(|&it| it != id).count();
            let unit = setup.unit(carrier);
            carrier != id && unit.aboard.is_none() && others < unit.class.hangar as usize
        };
        self.fleet(craft.side).filter(|_| fits).filter(has_room).collect()
    }

    pub fn set_start(&mut self, id: ShipId, start: Start) -> Result<(), &'static str> {
        let setup = &self.setup;
        let mut unit = setup.units.get(id.index()).ok_or("There is no such ship.")?.clone();
        let degree = |track| unit.harm.as_ref().map_or(0, |harm| harm.model.degree(track));
        match start {
            Start::Failures(track, new) => {
                let degrees = |it| if it == track { new } else { degree(it) };
                unit.harm = harm_with(setup, &unit, degrees, unit.leaks())?;
            }
            Start::Leaks(open) => unit.harm = harm_with(setup, &unit, degree, open)?,
            Start::Unready(rounds) => unit.unready_rounds = rounds.min(limits::ROUNDS),
            Start::Submerged(true) if unit.class.kind != Kind::Submarine => {
                return Err("Only a submarine can start submerged.");
            }
            Start::Submerged(is_under) => {
                unit.position.layer =
                    if is_under { Layer::Submerged } else { unit.class.kind.layer() };
            }
            Start::Velocity(_) if !setup.map.is_orbit() => {
                return Err("Only a ship in orbit has a velocity.");
            }
            Start::Velocity(velocity) => {
                let most = limits::VELOCITY.cast_signed();
                let [x, y] = velocity.to_array().map(|it| it.clamp(-most, most));
                unit.position = Position { velocity: Hex::new(x, y), ..unit.position };
            }
            Start::Aboard(Some(carrier)) if !self.carriers_for(id).contains(&carrier) => {
                return Err("That hangar cannot take it.");
            }
            Start::Aboard(None) if unit.aboard.is_some() => {
                unit.position = roster::free_position(setup, unit.side, &unit.class)?;
                unit.aboard = None;
            }
            Start::Aboard(carrier) => unit.aboard = carrier,
        }
        self.setup.units[id.index()] = unit;
        Ok(())
    }
}

/// `None` for a ship that is unharmed.
fn harm_with(
    setup: &Setup,
    unit: &Unit,
    degree: impl Fn(Track) -> u32,
    leaks: u32,
) -> Result<Option<Harm>, &'static str> {
    let (fresh, info) = (Harm::fresh(&unit.class), unit.class.info(&setup.rules));
    let mut harm = fresh.clone();
    if leaks > 0 {
        *harm.leaks.as_mut().ok_or("Its class cannot leak.")? = Leaks::of(leaks.min(limits::LEAKS));
    }
    for &track in Track::VARIANTS.iter().filter(|&&track| degree(track) > 0) {
        (harm.model.start_with(track, degree(track), &info, &mut harm.total.0))
            .map_err(|_| "It cannot start with that failure.")?;
    }
    Ok((harm != fresh).then_some(harm))
}
