//! A class's weapons, wherever its kind has room for them.

use std::f32::consts::{FRAC_PI_2, PI};

use hexx::Vec2;
use ironwake_rules::{Class, FiringArc, Layer, Nature, Weapon};

use super::{
    Paint, Turret,
    paint::*,
    pen::{BOTH_SIDES, Pen},
    polygon::Polygon,
    spread,
};

/// With more turrets than this, each is drawn plainly.
const CROWDED: usize = 6;
const MOST_GUNS_A_SIDE: usize = 9;

/// The room that a hull has for turrets.
pub(super) struct Mounts {
    /// Stretches of the keel line, each from its outer end to its inner.
    pub(super) fore: (f32, f32),
    pub(super) aft: (f32, f32),
    /// How far out the turrets on each beam stand.
    pub(super) wing: f32,
    /// That of the largest turret.
    pub(super) radius: f32,
    pub(super) paint: Paint,
    /// Whether a lone all-round battery is shared between the two ends.
    pub(super) double_ended: bool,
}

/// From 0.6 for a machine gun to 1 for a battleship's rifle.
fn caliber(weapon: &Weapon) -> f32 {
    (0.5 + weapon.damage.twice_mean() as f32 / 96.0).clamp(0.6, 1.0)
}

fn muzzle_paint(weapon: &Weapon) -> Paint {
    if weapon.nature == Nature::Energy { PLASMA } else { INK }
}

/// Dropped over the stern, or out of a bay.
pub(super) fn is_dropped(weapon: &Weapon) -> bool {
    weapon.area && !weapon.torpedo && weapon.reaches.contains(&Layer::Submerged)
}

pub(super) fn fixed_weapons(class: &Class) -> impl Iterator<Item = &Weapon> {
    class.weapons.iter().filter(|weapon| !weapon.turret)
}

impl Pen {
    pub(super) fn turrets(&mut self, class: &Class, mounts: &Mounts) {
        let [mut fore, mut aft, mut port, mut starboard]: [Vec<usize>; 4] = Default::default();
        for (index, weapon) in class.weapons.iter().enumerate().filter(|(_, it)| it.turret) {
            let first = fore.is_empty() && aft.is_empty();
            let places = match weapon.arc {
                FiringArc::All if first && mounts.double_ended && weapon.shots > 1 => {
                    vec![&mut fore, &mut aft]
                }
                FiringArc::All if fore.len() > aft.len() => vec![&mut aft],
                FiringArc::All | FiringArc::Fore | FiringArc::Forward | FiringArc::Bow => {
                    vec![&mut fore]
                }
                FiringArc::Aft | FiringArc::Stern => vec![&mut aft],
                FiringArc::Port => vec![&mut port],
                FiringArc::Starboard => vec![&mut starboard],
                FiringArc::Broadside => vec![&mut port, &mut starboard],
            };
            places.into_iter().for_each(|place| place.push(index));
        }
        let plain = fore.len() + aft.len() + port.len() + starboard.len() > CROWDED;
        let waist = (0.17, -0.17);
        for (weapons, (from, to), y, rest, room) in [
            (port, waist, mounts.wing, FRAC_PI_2, 0.65),
            (starboard, waist, -mounts.wing, -FRAC_PI_2, 0.65),
            (fore, mounts.fore, 0.0, 0.0, 1.0),
            (aft, mounts.aft, 0.0, PI, 1.0),
        ] {
            let berth = ((to - from).abs() / weapons.len() as f32 * 0.52).max(0.018);
            for (x, &index) in spread(from, to, weapons.len()).zip(&weapons) {
                let weapon = &class.weapons[index];
                let radius = (mounts.radius * room * caliber(weapon)).min(berth);
                let turret = Turret { weapon: index, pivot: [x, y], rest, barrel: 2.5 * radius };
                if !plain {
                    self.shadow(&Polygon::disc(1.05 * radius).at(x, y), 0.3 * radius);
                    self.dot(x, y, 1.08 * radius, IRON);
                }
                self.turret(turret, |pen| {
                    pen.gunhouse(weapon, turret, radius, mounts.paint, plain)
                });
            }
        }
    }

    fn gunhouse(
        &mut self,
        weapon: &Weapon,
        turret: Turret,
        radius: f32,
        paint: Paint,
        plain: bool,
    ) {
        let [x, y] = turret.pivot;
        let place = |shape: Polygon| shape.stretched(radius, radius).turned(turret.rest).at(x, y);
        let plan = [(-1.15, 0.45), (-0.95, 0.8), (-0.4, 0.95), (0.35, 0.92), (0.95, 0.6)];
        let house = place(Polygon::symmetric(plan));
        let barrels = if plain { 1 } else { weapon.shots.clamp(1, 3) as usize };
        let bore = [0.42, 0.3, 0.24][barrels - 1];
        for offset in spread(-0.7, 0.7, barrels) {
            let along = |from, to, width| place(Polygon::line((from, offset), (to, offset), width));
            self.fill(&along(0.5, 2.5, bore), INK);
            if !plain {
                self.fill(&along(0.5, 2.42, bore * 0.5), STEEL);
                self.fill(&along(0.5, 1.3, bore * 1.25), IRON);
                self.fill(&along(2.25, 2.5, bore), muzzle_paint(weapon));
            }
        }
        if plain {
            return self.fill(&house, paint);
        }
        self.edged(&house, paint.toned(76));
        let roof = Polygon::symmetric(plan).stretched(0.74, 0.72).at(-0.1, 0.0);
        self.fill(&place(roof.clone()), paint.toned(108));
        self.fill(&place(roof.section(-0.62, -0.28)), SIDE);
        self.fill(&place(Polygon::rounded(0.3, 0.3, 0.15).at(0.15, 0.28)), paint.toned(62));
    }

    /// Guns that do not train, poking out of `body` between two frames. Drawn before the body,
    /// only their barrels show. Returns where the guns on its sides are.
    pub(super) fn fixed_guns(
        &mut self,
        class: &Class,
        body: &Polygon,
        (aft, fore): (f32, f32),
        guns_a_shot: usize,
    ) -> Vec<Vec2> {
        let (stern, bow) = body.bounds();
        let guns =
            || fixed_weapons(class).filter(|it| !it.torpedo && !it.indirect && !is_dropped(it));
        let is_ahead = |it: &&Weapon| {
            it.melee || matches!(it.arc, FiringArc::Fore | FiringArc::Forward | FiringArc::Bow)
        };
        let is_astern = |it: &&Weapon| matches!(it.arc, FiringArc::Aft | FiringArc::Stern);
        let chasers = guns().filter(is_ahead).take(2).map(|it| (it, bow.x, 1.0));
        for (weapon, end, way) in
            chasers.chain(guns().find(is_astern).map(|it| (it, stern.x, -1.0)))
        {
            if weapon.melee {
                let spike = Polygon::symmetric([(end - 0.1, 0.04), (end + 0.07, 0.002)]);
                self.barrel(&spike, STEEL);
                continue;
            }
            let shots = weapon.shots.clamp(1, 3) as usize;
            for y in spread(-0.055, 0.055, shots) {
                self.gun(weapon, Vec2::new(end - way * 0.14, y), Vec2::X * way * 0.175);
            }
        }
        let mut ports = Vec::new();
        for (side, blind) in BOTH_SIDES.into_iter().zip([FiringArc::Starboard, FiringArc::Port]) {
            let battery = guns().filter(|it| !is_ahead(it) && !is_astern(it) && it.arc != blind);

            let battery: Vec<_> = battery
                .flat_map(|it| std::iter::repeat_n(it, it.shots as usize * guns_a_shot))
                .take(MOST_GUNS_A_SIDE)
                .collect();
            for (x, weapon) in spread(aft, fore, battery.len()).zip(battery) {
                let port = Vec2::new(x, side * (body.half_beam(x) - 0.012));
                self.gun(weapon, port, Vec2::new(0.1 * x, side * 0.058 * caliber(weapon)));
                ports.push(port);
            }
        }
        ports
    }

    fn gun(&mut self, weapon: &Weapon, breech: Vec2, barrel: Vec2) {
        let bore = 0.018 * caliber(weapon);
        self.fill(&Polygon::line(breech, breech + barrel, bore), INK);
        let metal = if weapon.nature == Nature::Energy { PLASMA } else { STEEL };
        self.fill(&Polygon::line(breech, breech + barrel * 0.95, bore * 0.55), metal);
    }

    /// Torpedo tubes, mortars and depth charges, in the open at these places on deck.
    pub(super) fn deck_weapons(&mut self, class: &Class, tubes: f32, mortars: f32, rack: f32) {
        if let Some(weapon) = fixed_weapons(class).find(|it| it.torpedo) {
            let angle = if weapon.arc.sectors() & 1 == 1 { 0.0 } else { 0.5 };
            self.dot(tubes, 0.0, 0.032, IRON);
            for y in spread(-0.03, 0.03, 3) {
                let tube = Polygon::rounded(0.105, 0.019, 0.008).at(0.0, y);
                self.edged(&tube.turned(angle).at(tubes, 0.0), HAZE);
                self.fill(&tube.inset(0.003).section(0.03, 1.0).turned(angle).at(tubes, 0.0), RUST);
            }
        }
        if let Some(weapon) = fixed_weapons(class).find(|it| it.indirect) {
            for y in spread(-0.09, 0.09, weapon.shots.clamp(1, 2) as usize) {
                self.block(&Polygon::disc(0.043).at(mortars, y), 0.008, STEEL);
                self.barrel(
                    &Polygon::rounded(0.065, 0.042, 0.018).at(mortars + 0.008, y),
                    IRON.toned(150),
                );
                self.fill(&Polygon::oval(0.02, 0.028).at(mortars + 0.024, y), INK);
            }
        }
        if fixed_weapons(class).any(is_dropped) {
            for side in BOTH_SIDES {
                let drums = Polygon::rect(0.05, 0.022).at(rack, side * 0.024);
                self.fill(&drums, INK);
                self.ribs(&drums.inset(0.002), 3, 0.011, STEEL);
            }
        }
    }
}
