//! Everywhere that a ship can get to in one move at sea, and how.

use super::knowledge::View;
use crate::{
    state::{Course, Ship, Step},
    terms::{Pose, SpecialOrder},
};

/// Keep one and search with it again: it holds tables the size of the map.
#[derive(Default)]
pub struct Reach {
    nodes: Vec<Node>,
    /// By map index and facing.
    marks: Vec<[Visit; 6]>,
    /// By map index: the search that found the hex occupied.
    occupied: Vec<u32>,
    /// Tells this search's marks from stale ones, which saves clearing the tables.
    search: u32,
    special: Option<SpecialOrder>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Destination {
    /// Off the map, for a withdrawal.
    pub pose: Pose,
    pub hexes: u32,
    /// Rolls against grounding on the way.
    pub shoals: u32,
    node: u32,
}

#[derive(Clone, Copy)]
struct Node {
    to: Destination,
    parent: u32,
    turn: Option<Step>,
    spent: u32,
    /// The best way found to this pose, and a legal place to stop.
    offered: bool,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    search: u32,
    best: u32,
    cheapest: u32,
}

/// For the start, and for warping round there.
const NO_PARENT: u32 = u32::MAX;
const TURNS: [(Step, i32); 2] = [(Step::Port, -1), (Step::Starboard, 1)];

impl Reach {
    /// For each pose it keeps the way that crosses the fewest shoals, then the shortest.
    pub fn search(&mut self, view: &View, ship: &Ship, special: Option<SpecialOrder>) -> &Self {
        self.search_within(view, ship, special, usize::MAX)
    }

    /// As `search`, but it gives up on the longest courses once it has tried about `ways` ways.
    pub fn search_within(
        &mut self,
        view: &View,
        ship: &Ship,
        special: Option<SpecialOrder>,
        ways: usize,
    ) -> &Self {
        let (map, helm, start) = (view.map(), view.helm(ship, special), ship.position.pose());
        self.begin(view, ship, special);
        let may_stop = !view.must_keep_moving(ship);
        let to = Destination { pose: start, hexes: 0, shoals: 0, node: 0 };
        let root = Node { to, parent: NO_PARENT, turn: None, spent: 0, offered: may_stop };
        self.offer(map.index(start.hex), root);
        let mut next = 0;
        while let Some(&from) = self.nodes.get(next as usize).filter(|_| self.nodes.len() <= ways) {
            next += 1;
            let Pose { hex, facing } = from.to.pose;
            let Ok(spent) = helm.ahead(from.to.pose, from.spent) else { continue };
            let pose = Pose { hex: hex + facing.ahead(), facing };
            let index = map.index(pose.hex);
            if !map.contains(hex) || index.is_some_and(|index| self.occupied[index] == self.search)
            {
                continue;
            }
            let shoals = from.to.shoals + u32::from(helm.risks_grounding(pose.hex));
            let to = Destination { pose, hexes: from.to.hexes + 1, shoals, node: 0 };
            let ahead = Node { to, parent: next - 1, turn: None, spent, offered: true };
            self.offer(index, ahead);
            if let (Some(_), Ok(spent)) = (index, helm.turn(spent)) {
                for turn in TURNS {
                    self.offer(index, Node { spent, ..ahead.turned(turn) });
                }
            }
        }
        if may_stop && helm.can_warp_round() {
            TURNS.iter().for_each(|&turn| self.offer(map.index(start.hex), root.turned(turn)));
        }
        self
    }

    /// At least as many as there are destinations.
    pub fn ways_tried(&self) -> usize {
        self.nodes.len()
    }

    /// In an order that depends only on the view.
    pub fn destinations(&self) -> impl Iterator<Item = Destination> + Clone {
        self.nodes.iter().filter(|node| node.offered).map(|node| node.to)
    }

    pub fn course(&self, to: Destination) -> Course {
        let mut course = Course { special: self.special, ..Course::default() };
        let mut at = self.nodes.get(to.node as usize);
        while let Some(node) = at {
            at = self.nodes.get(node.parent as usize);
            node.turn.into_iter().for_each(|turn| course.steps.push(turn));
            if at.is_some() {
                course.steps.push(Step::Ahead);
            }
        }
        course.steps.reverse();
        course
    }

    fn begin(&mut self, view: &View, ship: &Ship, special: Option<SpecialOrder>) {
        let map = view.map();
        if self.marks.len() < map.capacity() || self.search == u32::MAX {
            self.marks = vec![Default::default(); map.capacity()];
            self.occupied = vec![0; map.capacity()];
            self.search = 0;
        }
        self.search += 1;
        self.special = special;
        self.nodes.clear();
        let others = view.obstacles(ship.position.layer).filter(|other| other.id != ship.id);
        for index in others.filter_map(|other| map.index(other.position.hex)) {
            self.occupied[index] = self.search;
        }
    }

    /// Keeps a node that is the best way to its pose, or the cheapest to go on from.
    #[inline(always)]
    fn offer(&mut self, map_index: Option<usize>, mut node: Node) {
        node.to.node = self.nodes.len() as u32;
        if let Some(index) = map_index {
            let mark = &mut self.marks[index][node.to.pose.facing as usize];
            if mark.search == self.search {
                let best = &mut self.nodes[mark.best as usize];
                let rank = |node: &Node| (!node.offered, node.to.shoals, node.spent);
                if rank(&node) < rank(best) {
                    best.offered = false;
                    mark.best = node.to.node;
                } else if node.spent < mark.cheapest {
                    node.offered = false;
                } else {
                    return;
                }
                mark.cheapest = mark.cheapest.min(node.spent);
            } else {
                *mark = Visit { search: self.search, best: node.to.node, cheapest: node.spent };
            }
        }
        self.nodes.push(node);
    }
}

impl Node {
    fn turned(mut self, (step, sixths): (Step, i32)) -> Self {
        self.to.pose.facing = self.to.pose.facing.turned(sixths);
        self.turn = Some(step);
        self
    }
}
