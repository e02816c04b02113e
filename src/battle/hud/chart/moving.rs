//! Picking a move: one click for the hex, and a second, or a drag, for the facing.

use bevy_egui::egui::Stroke;
use ironwake_rules::{Facing, Hex, Ship};

use super::{
    ghost,
    pointer::Pointer,
    tags::{Leash, Tags},
    tiles, tracks,
};
use crate::{
    battle::{
        hud::{choices::Choices, intent::Intent, scene::Scene, selection::Selection},
        world::Pen,
    },
    settings::Action,
    ui::{
        grid,
        theme::{Veil, palette},
    },
};

/// Nearer to a hex's center than this, the mouse points no way in particular.
const DEAD_ZONE: f32 = 0.25;
/// A facing's arrow is inside the next hex, so that a tap there finds it, but off any hull in it.
const ARROW_OFF: f32 = 0.78;

/// Says whether the pointer's place is taken up with this ship's move.
pub(super) fn steer(
    pen: &Pen,
    tags: &mut Tags,
    scene: &Scene,
    ship: &Ship,
    selection: &mut Selection,
    pointer: &mut Pointer,
    intents: &mut Vec<Intent>,
) -> bool {
    let (view, manner, special) = (scene.view, selection.manner, selection.special);
    let choices = Choices::new(view, ship, manner, special, &mut selection.reach);
    let is_choice = |hex: &Hex| choices.at(*hex).next().is_some();
    let facings_at = |hex: Hex| -> Vec<Facing> {
        let is_open = |&facing: &Facing| choices.at(hex).any(|it| it.pose.facing == facing);
        Facing::ALL.into_iter().filter(is_open).collect()
    };
    selection.picked = selection.picked.or(pointer.drag_from).filter(is_choice);
    // A finger has not seen what it taps, so only a tap on what is already shown gives the order.
    if let (true, Some(tapped)) = (pointer.is_finger && pointer.clicked, pointer.hex) {
        let shown = selection.picked.and_then(|hex| choices.best_at(hex, selection.facing));
        let arrow = shown.and_then(|shown| {
            facings_at(shown.pose.hex).into_iter().find(|it| shown.pose.hex + it.ahead() == tapped)
        });
        let confirms =
            shown.is_some_and(|it| it.pose.hex == tapped || arrow == Some(it.pose.facing));
        if !confirms {
            if arrow.is_none() {
                selection.picked = Some(tapped).filter(is_choice);
            }
            selection.facing = arrow;
            selection.cursor = selection.picked.or(selection.cursor);
            pointer.clicked = selection.picked.is_none() && shown.is_none();
        }
    }
    let tiles = selection.prospects.tiles(view, &choices, manner, special);
    let other = pointer.ship.filter(|&it| it != ship.id && view.ship(it).is_in_play());
    let inspected = other.and(pointer.hex).filter(|hex| !is_choice(hex));
    tiles::paint(pen, tags, view, &choices, tiles, selection.picked.or(inspected));

    let Some(hex) = selection.picked.or(pointer.hex.filter(is_choice)) else {
        if view.map().is_orbit() && other.is_none() {
            let coasting = view.flight(ship, Hex::ZERO);
            tracks::paint_track(pen, tags, view.map(), ship.position.hex, coasting);
            let (words, color) = tracks::verdict(view.map(), coasting);
            let words = format!("Coasting: {}", words.to_lowercase());
            tags.tag([grid::center(coasting.to)], Leash { least: 0.5, most: 5.0 }, words, color);
        }
        if let (true, Some(hex), None) = (pointer.clicked, pointer.hex, pointer.ship) {
            intents.push(Intent::Refused(choices.refusal(hex, manner, special)));
        }
        return pointer.ship.is_none_or(|it| it == ship.id);
    };

    let facings = facings_at(hex);
    let toward = pointer
        .point
        .map(|point| point - grid::center(hex))
        .filter(|offset| offset.length() > DEAD_ZONE);
    if selection.picked.is_none() {
        selection.facing = None;
    } else if let Some(toward) = toward {
        let alignment = |facing: &Facing| toward.dot(grid::center(facing.ahead()));
        selection.facing =
            facings.iter().copied().max_by(|a, b| alignment(a).total_cmp(&alignment(b)));
    }
    let Some(choice) = choices.best_at(hex, selection.facing) else { return false };
    for (action, way) in [(Action::Left, -1), (Action::Right, 1)] {
        if selection.picked.is_some() && scene.pressed(pen.painter.ctx(), action) {
            selection.facing = (1..=6)
                .map(|turns| choice.pose.facing.turned(way * turns))
                .find(|it| facings.contains(it));
        }
    }

    let arrows = facings.iter().filter(|_| selection.picked.is_some());
    let arrows = arrows.map(|&facing| (facing, grid::center(facing.ahead())));
    arrows
        .clone()
        .for_each(|(_, way)| tags.make_way(tags.square(grid::center(hex) + ARROW_OFF * way, 0.5)));
    let prospect = selection.prospects.after(view, ship, choices.order(choice));
    ghost::paint(pen, tags, view, &choices, choice, prospect);
    for (facing, heading) in arrows {
        let is_chosen = facing == choice.pose.facing;
        let color = if is_chosen { palette::BRASS } else { palette::TEXT };
        let (at, radius) = (grid::center(hex) + ARROW_OFF * heading, 0.23 * pen.camera.zoom());
        let edge = Stroke::new(1.0, color.veiled(if is_chosen { 1.0 } else { 0.35 }));
        pen.painter.circle(pen.camera.project(at), radius, palette::PANEL.veiled(0.85), edge);
        pen.arrowhead(at, heading, 0.14, color);
    }

    let clicked = std::mem::take(&mut pointer.clicked);
    // Even a hex with one facing takes both clicks, or the second would fall to the next ship.
    if selection.picked.is_some() && (clicked || pointer.dropped) {
        intents.push(Intent::Give(vec![choices.order(choice)]));
        selection.picked = None;
    } else if clicked {
        selection.picked = Some(hex);
    }
    true
}
