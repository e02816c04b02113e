//! The objectives, on the map.

use bevy::math::Vec2;
use bevy_egui::egui::Stroke;
use ironwake_rules::{Goal, Side, View, Zone};

use super::Pen;
use crate::{map::grid, theme::palette};

pub(super) fn paint(pen: &Pen, view: &View) {
    let zone_of = |goal: &Goal| match *goal {
        Goal::Reach { zone, .. } | Goal::Hold { zone, .. } => Some(zone),
        Goal::Destroy { .. } | Goal::HoldOut => None,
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
            let edge = Stroke::new(1.5, color.gamma_multiply(0.5));
            pen.region(view.map().hexes(), inside, color.gamma_multiply(0.045), edge);
            let name = match (goal, contested) {
                (Goal::Hold { .. }, true) => "Hold this to score".to_owned(),
                (Goal::Hold { .. }, false) => format!("{} must hold this", command.name),
                _ => format!("{} must get here", command.name),
            };
            let top = zone
                .center
                .range(zone.radius)
                .filter(|&hex| inside(hex))
                .map(grid::center)
                .max_by(|a, b| a.y.total_cmp(&b.y));
            top.into_iter().for_each(|top| pen.tag(top + 0.5 * Vec2::Y, &name, color));
        }
    }
}
