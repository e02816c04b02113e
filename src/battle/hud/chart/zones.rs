//! The objectives, on the map.

use bevy::math::Vec2;
use ironwake_rules::{Goal, Side, View, Zone};

use crate::battle::world::Pen;
use crate::ui::{grid, theme::palette};

pub(super) fn paint(pen: &Pen, view: &View) {
    let zone_of = |goal: &Goal| match *goal {
        Goal::Reach { zone, .. } | Goal::Hold { zone, .. } => Some(zone),
        Goal::Destroy { .. } | Goal::Capture { .. } | Goal::HoldOut => None,
    };
    let wants = |side: Side, zone: Zone| {
        view.setup().sides[side].goals.iter().any(|goal| zone_of(goal) == Some(zone))
    };
    for (side, command) in &view.setup().sides {
        for (goal, zone) in command.goals.iter().filter_map(|goal| Some((goal, zone_of(goal)?))) {
            let contested = wants(side.enemy(), zone);
            if contested && side == Side::Orange {
                continue;
            }
            let color = if contested { palette::BRASS } else { palette::side(side) };
            let inside = |hex| zone.contains(hex) && view.map().contains(hex);
            pen.zone(view.map(), zone, color);
            let name = match (goal, contested) {
                (Goal::Hold { .. }, true) => "Hold this to score".to_owned(),
                (Goal::Hold { .. }, false) => format!("{} must hold this", command.name),
                _ => format!("{} must get here", command.name),
            };
            let heights = || {
                zone.center
                    .range(zone.radius)
                    .filter(|&hex| inside(hex))
                    .map(|hex| grid::center(hex).y)
            };
            let (top, bottom) = (heights().reduce(f32::max), heights().reduce(f32::min));
            let edges = top.map(|y| y + 0.5).into_iter().chain(bottom.map(|y| y - 1.1));
            let middle = grid::center(zone.center);
            let spots = edges.map(|y| middle.with_y(y)).chain((zone.inner == 0).then_some(middle));
            let ships_under = |spot: &Vec2| {
                let offsets =
                    view.ships().iter().map(|ship| grid::center(ship.position.hex) - *spot);
                offsets.filter(|offset| offset.x.abs() < 2.5 && offset.y.abs() < 1.2).count()
            };
            spots.min_by_key(ships_under).into_iter().for_each(|spot| pen.tag(spot, &name, color));
        }
    }
}
