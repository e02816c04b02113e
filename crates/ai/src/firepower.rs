//! One ship's guns against one target, boiled down so that many poses can be tried quickly.

use ironwake_rules::{Layer, Map, Pose, Position, Ship, Terrain, View, Weapon, geometry};
use smallvec::SmallVec;

use crate::worth::harm_of_attack;

#[derive(Default)]
pub(crate) struct Firepower {
    guns: SmallVec<[Gun; 6]>,
    /// The longest range of any gun.
    pub(crate) range: u32,
}

struct Gun {
    sectors: u8,
    short_range: u32,
    range: u32,
    /// Mean harm at short and at long range.
    near: i32,
    far: i32,
    rakes: bool,
    needs_clear_line: bool,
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
    let high_and_dry = || view.map().terrain(target.position.hex) == Terrain::Land;
    ship.condition.can_fire
        && !ship.activity.mounts[weapon].is_spent()
        && stats.reaches(layer)
        && !(stats.torpedo && high_and_dry())
        && stats.can_harm(view.class(target.id), target.condition.shields)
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
                && (stats.turret || !ship.condition.immobilized)
                && can_hurt(view, ship, weapon, target, to.layer)
        };
        let mut firepower = Self::default();
        for (weapon, stats) in view.class(ship.id).weapons.iter().enumerate().filter(usable) {
            let from_ahead = |range: u32| {
                let hex = to.hex + to.facing.ahead() * range.cast_signed();
                let mut attack = view.attack_from(
                    ship,
                    &Position { hex, layer, ..ship.position },
                    weapon,
                    target,
                );
                let rakes = std::mem::take(&mut attack.hit.raking);
                (harm_of_attack(view, &attack, target), rakes)
            };
            let ((near, rakes), (far, _)) = (from_ahead(1), from_ahead(stats.range()));
            firepower.range = firepower.range.max(stats.range());
            firepower.guns.push(Gun {
                sectors: stats.arc.sectors(),
                short_range: stats.short_range.min(stats.range()),
                range: stats.range(),
                near,
                far,
                rakes,
                needs_clear_line: !stats.clears_land(layer, to.layer),
            });
        }
        firepower
    }

    /// The mean harm done between two poses.
    pub(crate) fn between(&self, map: &Map, from: Pose, to: Pose) -> i32 {
        self.along(from, to, || map.is_clear_between(from.hex, to.hex))
    }

    /// As `between`, for a caller that may already know whether the line of fire is clear.
    pub(crate) fn along(&self, from: Pose, to: Pose, is_clear: impl FnOnce() -> bool) -> i32 {
        let offset = to.hex - from.hex;
        let range = offset.ulength();
        if range > self.range {
            return 0;
        }
        let bearing = geometry::bearing(from.facing, offset);
        let raking = geometry::is_on_keel_line(to.facing, offset);
        let (mut direct, mut lobbed) = (0, 0);
        for gun in self.guns.iter().filter(|gun| range <= gun.range && gun.sectors & bearing != 0) {
            let harm = if range <= gun.short_range { gun.near } else { gun.far };
            let total = if gun.needs_clear_line { &mut direct } else { &mut lobbed };
            *total += if raking && gun.rakes { harm * 3 / 2 } else { harm };
        }
        lobbed + if direct > 0 && is_clear() { direct } else { 0 }
    }

    /// With every gun bearing at short range.
    pub(crate) fn at_best(&self) -> i32 {
        self.guns.iter().map(|gun| gun.near).sum()
    }

    /// The short range of the heaviest gun.
    pub(crate) fn favorite_range(&self) -> Option<u32> {
        self.guns.iter().max_by_key(|gun| gun.near).map(|gun| gun.short_range)
    }
}
