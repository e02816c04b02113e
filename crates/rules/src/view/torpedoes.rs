//! Where a spread of torpedoes runs.

use super::{
    attack::{Attack, POINT_BLANK},
    knowledge::View,
};
use crate::{
    basics::geometry,
    defs::Terrain,
    state::{Ship, TorpedoRun},
    terms::Layer,
};

/// The spread covers the target's hex and up to this many ahead of it.
const LEAD: u32 = 3;
const SECOND_LEG: u32 = 3;

impl View {
    /// A fan of straight tracks, each until it meets land. The first leg ends a hex past the target.
    pub fn torpedo_run(&self, ship: &Ship, attack: &Attack) -> TorpedoRun {
        let (origin, target) = (ship.position.hex, self.ship(attack.target));
        let marks = (0..=target.condition.speed.min(LEAD))
            .map(|lead| target.position.hex + target.position.facing.ahead() * lead.cast_signed());
        let mut legs = vec![Vec::new(), Vec::new()];
        for mark in marks.filter(|&mark| mark != origin) {
            let first_leg = origin.unsigned_distance_to(mark) + 1;
            let track = geometry::touched(
                origin,
                origin + (mark - origin) * (2 + SECOND_LEG.cast_signed()),
            );
            let track = track.map(|(hex, _)| (hex, origin.unsigned_distance_to(hex)));
            let is_open =
                |hex| self.map().contains(hex) && self.map().terrain(hex) != Terrain::Land;
            let track = track
                .filter(|&(_, range)| range >= POINT_BLANK)
                .take_while(|&(hex, range)| is_open(hex) && range <= first_leg + SECOND_LEG);
            track.for_each(|(hex, range)| legs[usize::from(range > first_leg)].push(hex));
        }
        for leg in &mut legs {
            leg.sort_by_key(|hex| (origin.unsigned_distance_to(*hex), hex.x, hex.y));
            leg.dedup();
        }
        legs.retain(|leg| !leg.is_empty());
        TorpedoRun { from: ship.id, weapon: attack.weapon, origin, torpedoes: attack.shots, legs }
    }

    /// The attack of each spread that will cross a ship's hex this round, if nothing stops it first.
    pub fn torpedoes_bound_for(&self, ship: &Ship) -> impl Iterator<Item = Attack> {
        let crosses = |run: &&TorpedoRun| {
            self.draws_water(ship) && run.next_leg().contains(&ship.position.hex)
        };
        let attack = |run: &TorpedoRun| Attack {
            shots: run.torpedoes,
            ..self.torpedo_attack(run.from, run.weapon, ship)
        };
        self.map_state.torpedoes().filter(crosses).map(attack)
    }

    /// Whether a ship could be struck by torpedoes at all.
    pub fn draws_water(&self, ship: &Ship) -> bool {
        ship.is_in_play()
            && ship.position.layer == Layer::Surface
            && self.class(ship.id).kind.floats()
    }
}
