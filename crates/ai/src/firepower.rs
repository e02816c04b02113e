//! One ship's guns against one target, boiled down so that many poses can be tried quickly.

use ironwake_rules::{
    Facing, FiringArc, Hex, Hindrance, Layer, Map, Modifier, Pose, Position, Ship, View, Weapon,
    geometry, wind_hindrance,
};
use smallvec::SmallVec;

use crate::evaluation::{harm_of_hit, harm_of_salvo};

#[derive(Default)]
pub(crate) struct Firepower {
    /// The most that raking adds to any harm, in percent.
    pub(crate) raking: i32,
    guns: SmallVec<[Gun; 6]>,
    /// The longest range of any gun.
    pub(crate) range: u32,
    /// Where the wind blows from, if that tells on its aim.
    wind: Option<Facing>,
}

/// A number for each way that a ship could face in one hex.
pub(crate) type ByFacing = [i32; 6];

/// The line from one hex to another, worked out once for every gun and facing.
#[derive(Clone, Copy)]
pub(crate) struct Sightline {
    offset: Hex,
    range: u32,
    /// A bit for each facing that points most nearly along it, and the same again above them, so
    /// that a shift is a turn.
    compass: u32,
    /// A bit for each facing whose keel lies along it.
    keels: u32,
    is_clear: bool,
}

impl Sightline {
    /// `None` if it is longer than `longest`, or clouded.
    #[inline]
    pub(crate) fn between(view: &View, from: Hex, to: Hex, longest: u32) -> Option<Self> {
        (geometry::distance(from, to) <= longest && !view.map_state().hides(from, to))
            .then(|| Self::of(view.map(), from, to))
    }

    #[inline]
    fn of(map: &Map, from: Hex, to: Hex) -> Self {
        let (offset, range) = (to - from, geometry::distance(from, to));

        let nearest = u32::from(geometry::nearest_facings(offset));
        let compass = nearest | nearest << 6;
        let is_on_an_axis = range > 0 && offset.x * offset.y * offset.z() == 0;
        let keels = if is_on_an_axis { compass | compass >> 3 } else { 0 };
        Self { offset, range, compass, keels, is_clear: map.is_clear_between(from, to) }
    }

    pub(crate) fn reversed(self) -> Self {
        let nearest = self.compass >> 3 & 0b11_1111;
        Self { offset: -self.offset, compass: nearest | nearest << 6, ..self }
    }

    /// Whether fire along it rakes a ship with this facing.
    pub(crate) fn rakes(self, facing: Facing) -> bool {
        self.keels >> facing as u32 & 1 == 1
    }
}

#[derive(Default)]
struct Gun {
    sectors: u32,
    short_range: u32,
    range: u32,
    /// Mean harm in the next hex, at short range and at long range, with any wind in its favor.
    alongside: i32,
    near: i32,
    far: i32,
    /// What each point of Hindrance takes off that.
    a_point: i32,
    /// What raking adds to its harm, in percent.
    raking: i32,
    needs_clear_line: bool,
}

impl Gun {
    /// Its mean harm along a line, supposing that it bears.
    fn harm(&self, line: Sightline, wind: i32, raking: bool) -> i32 {
        if line.range > self.range || (self.needs_clear_line && !line.is_clear) {
            return 0;
        }
        let harm = match line.range {
            1 => self.alongside,
            range if range <= self.short_range => self.near,
            _ => self.far,
        };
        let harm = (harm - wind * self.a_point).max(0);
        if raking { harm + harm * self.raking / 100 } else { harm }
    }

    fn bears(&self, line: Sightline, facing: Facing) -> bool {
        line.compass & self.sectors << facing as u32 != 0
    }
}

/// Whether a weapon has anything left to fire that could tell on a target on this layer.
pub(crate) fn can_hurt(
    view: &View,
    ship: &Ship,
    weapon: usize,
    target: &Ship,
    layer: Layer,
) -> bool {
    let stats = &view.class(ship.id).weapons[weapon];

    ship.condition.can_fire
        && !ship.activity.mounts[weapon].is_spent()
        && ship.condition.can_use(weapon, stats)
        && stats.can_hurt(view.map(), target.position.hex, layer, &target.condition)
}

impl Firepower {
    /// The guns that will be loaded so many rounds from now, fired from a layer.
    pub(crate) fn of(
        view: &View,
        ship: &Ship,
        layer: Layer,
        target: &Ship,
        rounds_on: u32,
    ) -> Self {
        let (to, round) = (&target.position, view.turn().round.after(rounds_on));
        let usable = |&(weapon, stats): &(usize, &Weapon)| {
            ship.activity.mounts[weapon].ready <= round
                && (stats.torpedo || layer != Layer::Submerged)
                && can_hurt(view, ship, weapon, target, to.layer)
        };
        let wind = view.wind_on_aim(ship);
        let mut firepower = Self {
            wind,
            raking: view.rules().gunnery.raking.cast_signed() - 100,
            ..Self::default()
        };
        for (weapon, stats) in view.class(ship.id).weapons.iter().enumerate().filter(usable) {
            let from_ahead = |range: u32| {
                let hex = to.hex + to.facing.ahead() * range.cast_signed();
                let from = Position { hex, layer, ..ship.position };
                let mut attack = view.attack_from(ship, &from, weapon, target);
                if wind.is_some() && !attack.runs {
                    attack.modifiers[Modifier::Wind] = Hindrance(-1);
                }
                attack
            };
            let [short_range, range] = ship.condition.ranges(stats);
            let (mut close, mut distant) = (from_ahead(1), from_ahead(range));
            let raking = if close.hit.raking { firepower.raking } else { 0 };
            (close.hit.raking, distant.hit.raking) = (false, false);
            let per_hit = harm_of_hit(view, &close.hit, target);
            let alongside = harm_of_salvo(&close, per_hit, target);
            close.modifiers[Modifier::TooClose] = Hindrance(0);
            let near = harm_of_salvo(&close, per_hit, target);
            let per_hit = if distant.hit == close.hit {
                per_hit
            } else {
                harm_of_hit(view, &distant.hit, target)
            };
            let far = harm_of_salvo(&distant, per_hit, target);
            firepower.range = firepower.range.max(range);
            firepower.guns.push(Gun {
                sectors: stats.arc.sectors().into(),
                short_range,
                range,
                alongside,
                near,
                far,
                a_point: near / close.odds(false).needs.cast_signed(),
                raking,
                needs_clear_line: !stats.clears_land(layer, to.layer),
            });
        }
        firepower
    }

    /// Counts boarding as a gun that reaches the next hex.
    pub(crate) fn add_boarders(&mut self, harm: i32) {
        if harm > 0 {
            let sectors = FiringArc::All.sectors().into();
            self.guns.push(Gun { sectors, range: 1, alongside: harm, ..Gun::default() });
            self.range = self.range.max(1);
        }
    }

    /// The Hindrance of the wind along a line, beyond that of a shot downwind.
    #[inline]
    fn wind_along(&self, line: Sightline) -> i32 {
        self.wind.map_or(0, |wind| 1 + wind_hindrance(wind, line.offset).0)
    }

    /// The mean harm done between two poses.
    pub(crate) fn between(&self, view: &View, from: Pose, to: Pose) -> i32 {
        Sightline::between(view, from.hex, to.hex, self.range)
            .map_or(0, |line| self.along(line, from.facing, line.rakes(to.facing)))
    }

    #[inline]
    pub(crate) fn along(&self, line: Sightline, facing: Facing, raking: bool) -> i32 {
        let bearing = self.guns.iter().filter(|gun| gun.bears(line, facing));
        let wind = self.wind_along(line);
        bearing.map(|gun| gun.harm(line, wind, raking)).sum()
    }

    /// As `along`, for all six facings at once.
    #[inline]
    pub(crate) fn by_facing(&self, line: Sightline, raking: bool) -> ByFacing {
        let (mut harms, wind) = ([0; 6], self.wind_along(line));
        for gun in &self.guns {
            let harm = gun.harm(line, wind, raking);
            for facing in Facing::ALL {
                harms[facing as usize] += harm * i32::from(gun.bears(line, facing));
            }
        }
        harms
    }

    /// The longest short range of any gun, and the most that it could do beyond that.
    pub(crate) fn at_long_range(&self) -> (u32, i32) {
        let short_range = self.guns.iter().map(|gun| gun.short_range).max().unwrap_or(0);
        let reaching = self.guns.iter().filter(|gun| gun.range > short_range);
        (short_range, reaching.map(|gun| gun.far).sum())
    }

    /// Puts its harm into other units.
    pub(crate) fn convert(&mut self, convert: impl Fn(i32) -> i32) {
        for gun in &mut self.guns {
            for harm in [&mut gun.alongside, &mut gun.near, &mut gun.far, &mut gun.a_point] {
                *harm = convert(*harm);
            }
        }
    }

    /// With every gun bearing at its best range.
    pub(crate) fn at_best(&self) -> i32 {
        self.guns.iter().map(|gun| gun.near.max(gun.far)).sum()
    }

    /// The short range of the heaviest gun.
    pub(crate) fn favorite_range(&self) -> Option<u32> {
        self.guns.iter().max_by_key(|gun| gun.near).map(|gun| gun.short_range)
    }
}

#[cfg(test)]
mod tests {
    use ironwake_rules::{Chart, Setting};
    use strum::VariantArray;

    use super::*;

    #[test]
    fn a_line_agrees_with_the_rules_on_arcs_and_raking() {
        let setting = Setting::Sea { wind: Facing::N };
        let map = Map::new(Chart { width: 21, height: 21, setting, terrain: Vec::new() }).unwrap();
        for (to, facing) in Hex::ZERO.range(7).flat_map(|to| Facing::ALL.map(|it| (to, it))) {
            let line = Sightline::of(&map, Hex::ZERO, to);
            assert_eq!(line.rakes(facing), geometry::is_on_keel_line(facing, to));
            for arc in FiringArc::VARIANTS {
                let gun = Gun { sectors: arc.sectors().into(), ..Gun::default() };
                assert_eq!(gun.bears(line, facing), arc.bears(facing, to));
                assert_eq!(gun.bears(line.reversed(), facing), arc.bears(facing, -to));
            }
        }
    }
}
