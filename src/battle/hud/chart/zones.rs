//! The objectives and the deployment zones.

use bevy::math::Vec2;
use bevy_egui::egui::{Color32, Stroke};
use ironwake_rules::{Goal, Hex, Phase, Ship, Side, View, Zone};

use super::tags::{Leash, Tags};
use crate::{
    battle::world::{Pen, zone_of},
    ui::{
        grid,
        theme::{Veil, palette},
    },
};

/// Each goal that is a place, with its color and its name.
fn goals(view: &View) -> impl Iterator<Item = (Zone, Color32, String)> {
    let sides = &view.setup().sides;
    let all = sides.iter().flat_map(|(side, it)| it.goals.iter().map(move |goal| (side, goal)));
    all.filter_map(move |(side, goal)| {
        let zone = zone_of(goal)?;
        let contested = sides[side.enemy()].goals.iter().any(|it| zone_of(it) == Some(zone));
        let name = match (goal, contested) {
            (_, true) if side == Side::Orange => return None,
            (Goal::Hold { .. }, true) => "Hold this to score".to_owned(),
            (Goal::Hold { .. }, false) => format!("{} must hold this", sides[side].name),
            _ => format!("{} must get here", sides[side].name),
        };
        Some((zone, if contested { palette::BRASS } else { palette::side(side) }, name))
    })
}

fn deployments(view: &View) -> impl Iterator<Item = (Side, Zone)> {
    let sides = view.setup().sides.iter().filter(|_| view.turn().phase == Phase::Deploy);
    sides.filter_map(|(side, command)| Some((side, command.deploy?)))
}

fn hexes(view: &View, zone: Zone) -> impl Iterator<Item = Hex> {
    zone.center.range(zone.radius).filter(move |&it| zone.contains(it) && view.map().contains(it))
}

/// `placing` is the ship that is being deployed. The hexes that it can take are lit.
pub(super) fn paint(pen: &Pen, view: &View, placing: Option<&Ship>) {
    goals(view).for_each(|(zone, color, _)| pen.zone(view.map(), zone, color));
    for (side, zone) in deployments(view) {
        let color = palette::side(side);
        let inside = |hex| zone.contains(hex) && view.map().contains(hex);
        pen.region(hexes(view, zone), inside, color.veiled(0.05), Stroke::new(2.0, color));
        let Some(ship) = placing.filter(|ship| ship.side == side) else { continue };
        let is_open =
            |&hex: &Hex| hex != ship.position.hex && view.check_deployment(ship, hex).is_ok();
        for hex in hexes(view, zone).filter(is_open) {
            pen.tile(hex, color.veiled(0.1), color.veiled(0.45));
        }
    }
}

pub(super) fn tag(tags: &mut Tags, view: &View) {
    let deployments = deployments(view).map(|(side, zone)| {
        (zone, palette::side(side), format!("{}: deploy here", view.setup().sides[side].name))
    });
    for (zone, color, name) in deployments.chain(goals(view)) {
        let middle = grid::center(zone.center);
        let farthest = |way: Vec2| {
            let reach =
                |at: &Vec2| (*at - middle).dot(way) - 0.1 * (*at - middle).perp_dot(way).abs();
            let hex =
                hexes(view, zone).map(grid::center).max_by(|a, b| reach(a).total_cmp(&reach(b)));
            // A tag hangs below its subject if it can.
            Some(hex? + 0.5 * way + 0.2 * Vec2::Y)
        };
        let edges = [Vec2::Y, Vec2::NEG_Y, Vec2::X, Vec2::NEG_X].into_iter().filter_map(farthest);
        tags.tag(edges.chain([middle]), Leash { least: 0.0, most: 0.7 }, name, color);
    }
}
