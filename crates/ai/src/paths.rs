//! The shortest way to a station from each pose near a ship: round land and hulks, through the
//! turns that it takes, and beating against the wind.
//!
//! It is an A* search from the station back to the ship. Lengths are in the helm's units.

use std::{cmp::Reverse, collections::BinaryHeap};

use ironwake_rules::{Facing, Helm, Hex, Map, Pose, Ship, View, Zone, geometry};

use crate::{
    budget::{Budget, Work},
    station::{Arrival, Station},
};

/// Taking one pose from the queue, and queueing those that lead to it.
const POSE: Work = Work(80);
/// Ways that are up to this much longer than the best are found too, for a ship under fire to pick.
const SLACK: u32 = 3 * Helm::HEX;
const UNKNOWN: u32 = u32::MAX;
const _: () = assert!(Map::MAX_EXTENT <= u8::MAX as u32, "`pack` keeps a column in a byte");

pub(crate) struct Paths<'a> {
    map: &'a Map,
    /// By map index and facing.
    lengths: Vec<[u32; 6]>,
    start: Pose,
}

struct Search<'a> {
    paths: Paths<'a>,
    helm: Helm<'a>,
    /// What a hex of shoal adds.
    shoal: u32,
    /// The guess at each hex that is left between a pose and the ship.
    guess: u32,
    /// The guess at the whole way through a pose, and then the pose, packed to sort quickly.
    queue: BinaryHeap<Reverse<u64>>,
}

impl<'a> Paths<'a> {
    /// `None` if there is no way, or none that it can afford to find.
    pub(crate) fn search(
        view: &'a View,
        ship: &Ship,
        station: &Station,
        shoal: u32,
        budget: &Budget,
    ) -> Option<Self> {
        let (map, helm, start) = (view.map(), view.helm(ship, None), ship.position.pose());
        let mut paths = Self { map, lengths: vec![[UNKNOWN; 6]; map.capacity()], start };
        let is_a_hulk =
            |it: &&Ship| it.id != ship.id && (it.condition.speed == 0 || !it.is_in_play());
        for hulk in view.obstacles(ship.position.layer).filter(is_a_hulk) {
            // Nothing improves on this, so no way is led through it.
            map.index(hulk.position.hex)
                .into_iter()
                .for_each(|index| paths.lengths[index] = [0; 6]);
        }
        let most = (budget.step() * 2).affords(POSE);
        // If it cannot afford the whole map, it presses toward the ship and may miss the best way.
        let guess = Helm::HEX * if most < 6 * map.capacity() { 3 } else { 1 };
        let mut search = Search { paths, helm, shoal, guess, queue: BinaryHeap::new() };
        for hex in arrivals(map, station, start.hex) {
            Facing::ALL.into_iter().for_each(|facing| search.arrive(Pose { hex, facing }));
        }
        let poses = search.run(most);
        budget.spend(POSE * poses + Work(1) * map.capacity());
        Some(search.paths).filter(|paths| paths.length() != UNKNOWN)
    }

    /// Of the way from where the ship is.
    pub(crate) fn length(&self) -> u32 {
        self.known(self.start)
    }

    /// A pose that the search did not come to is taken to be no gain.
    pub(crate) fn to_go(&self, pose: Pose) -> u32 {
        Some(self.known(pose)).filter(|&it| it != UNKNOWN).unwrap_or_else(|| self.length() + SLACK)
    }

    #[inline]
    fn known(&self, pose: Pose) -> u32 {
        self.map.index(pose.hex).map_or(UNKNOWN, |index| self.lengths[index][pose.facing as usize])
    }
}

/// The hexes by which a ship that is coming from `from` could get to a station.
fn arrivals(map: &Map, station: &Station, from: Hex) -> Vec<Hex> {
    let Zone { center, inner, radius } = station.zone;
    let mut hexes: Vec<_> = match station.arrival {
        Arrival::OffTheMap => {
            let around = map.hexes().flat_map(|hex| hex.all_neighbors());
            return around.filter(|&hex| !map.contains(hex)).collect();
        }
        Arrival::InSight => center.spiral_range(radius.saturating_sub(2)..=radius).collect(),
        _ if geometry::distance(from, center) < inner => center.ring(inner).collect(),
        _ => center.ring(radius).collect(),
    };
    hexes.retain(|&hex| map.contains(hex) && station.is_reached(map, hex));
    hexes
}

impl Search<'_> {
    /// Says how many poses it took.
    fn run(&mut self, most: usize) -> usize {
        let mut poses = 0;
        while let Some((whole, pose)) = self.queue.pop().map(|Reverse(packed)| unpack(packed))
            && whole <= self.paths.length().saturating_add(SLACK)
            && poses < most
        {
            // A pose is queued again whenever a shorter way from it is found.
            let length = self.paths.known(pose);
            if whole == self.whole_way(pose, length) {
                self.lead_to(pose, length);
            }
            poses += 1;
        }
        poses
    }

    fn arrive(&mut self, pose: Pose) {
        if self.paths.known(pose) == UNKNOWN {
            self.come_ahead(pose, false, 0);
        }
    }

    fn lead_to(&mut self, pose: Pose, length: u32) {
        self.come_ahead(pose, false, length);
        for sixths in [-1, 1] {
            let before = Pose { facing: pose.facing.turned(sixths), ..pose };
            self.come_ahead(before, true, length);
            if self.may_warp(before) {
                self.offer(before, length + self.helm.range().max(1) * Helm::HEX);
            }
        }
    }

    /// Offers the pose astern of `pose`, as a way to come to it and perhaps to turn there.
    #[inline]
    fn come_ahead(&mut self, pose: Pose, turns: bool, length: u32) {
        let from = Pose { hex: pose.hex - pose.facing.ahead(), ..pose };
        if self.paths.known(from) <= length + Helm::HEX {
            return;
        }
        let ahead = self.helm.ahead(from, 0);
        let spent = if turns { ahead.and_then(|it| self.helm.turn(it)) } else { ahead };
        if let Ok(spent) = spent
            && self.helm.may_enter(from.hex).is_ok()
        {
            let shoal = if self.helm.risks_grounding(pose.hex) { self.shoal } else { 0 };
            self.offer(from, length + spent + shoal);
        }
    }

    /// A ship under sail turns where it lies only if it cannot go ahead and turn.
    fn may_warp(&self, pose: Pose) -> bool {
        self.helm.wind().is_none()
            || !self.paths.map.contains(pose.hex + pose.facing.ahead())
            || self.helm.ahead(pose, 0).and_then(|spent| self.helm.turn(spent)).is_err()
    }

    #[inline]
    fn offer(&mut self, pose: Pose, length: u32) {
        let Some(index) = self.paths.map.index(pose.hex) else { return };
        let known = &mut self.paths.lengths[index][pose.facing as usize];
        if length < *known {
            *known = length;
            self.queue.push(Reverse(pack(self.whole_way(pose, length), pose)));
        }
    }

    fn whole_way(&self, pose: Pose, length: u32) -> u32 {
        length + self.guess * geometry::distance(pose.hex, self.paths.start.hex)
    }
}

fn pack(whole: u32, Pose { hex, facing }: Pose) -> u64 {
    u64::from(whole) << 32
        | u64::from(hex.y as u16) << 16
        | u64::from(hex.x as u8) << 8
        | facing as u64
}

fn unpack(packed: u64) -> (u32, Pose) {
    let hex = Hex::new(((packed >> 8) as i8).into(), ((packed >> 16) as i16).into());
    ((packed >> 32) as u32, Pose { hex, facing: Facing::ALL[usize::from(packed as u8)] })
}
