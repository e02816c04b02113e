//! Picking a move: one click for the hex, and a second, or a drag, for the facing.

use std::f32::consts::FRAC_PI_3;

use bevy::math::Vec2;
use bevy_egui::egui::{Color32, Mesh, Stroke};
use ironwake_rules::{Facing, Finish, Hex, Hit, PointOfSail, Pose, Ship, View, Weapon};

use super::{pointer::Pointer, tracks};
use crate::{
    battle::{
        hud::{
            choices::{Choice, Choices, Way},
            intent::Intent,
            prospect::{self, Prospect},
            scene::Scene,
            selection::Selection,
        },
        world::Pen,
    },
    settings::Action,
    ui::{
        grid,
        theme::{self, Veil, palette},
    },
};

/// Nearer to a hex's center than this, the mouse points no way in particular.
const DEAD_ZONE: f32 = 0.25;

pub(super) fn steer(
    pen: &Pen,
    scene: &Scene,
    ship: &Ship,
    selection: &mut Selection,
    pointer: &mut Pointer,
    intents: &mut Vec<Intent>,
) {
    let (view, manner, special) = (scene.view, selection.manner, selection.special);
    let choices = Choices::new(view, ship, manner, special, &mut selection.reach);
    let is_choice = |hex: &Hex| choices.at(*hex).next().is_some();
    selection.picked = selection.picked.or(pointer.drag_from).filter(is_choice);
    let Some(hex) = selection.picked.or(pointer.hex.filter(is_choice)) else {
        paint_reach(pen, view, &choices, None);
        if view.map().is_orbit() {
            let coasting = view.flight(ship, Hex::ZERO);
            tracks::paint_track(pen, view.map(), ship.position.hex, coasting);
            let (words, color) = tracks::verdict(view.map(), coasting);
            // Above the ship and the lit hexes both, so that it hides none of their signs.
            let hull = grid::center(ship.position.hex);
            let top =
                choices.all.iter().map(|it| grid::center(it.pose.hex).y).fold(hull.y, f32::max);
            pen.tag(hull.with_y(top + 0.55), format!("Coasting: {}", words.to_lowercase()), color);
        }
        if let (true, Some(hex), None) = (pointer.clicked, pointer.hex, pointer.ship) {
            intents.push(Intent::Refused(choices.refusal(hex, manner, special)));
        }
        return;
    };

    let facings: Vec<Facing> = Facing::ALL
        .into_iter()
        .filter(|&it| choices.at(hex).any(|choice| choice.pose.facing == it))
        .collect();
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
    let Some(choice) = choices.best_at(hex, selection.facing) else { return };
    for (action, way) in [(Action::Left, -1), (Action::Right, 1)] {
        if selection.picked.is_some() && scene.pressed(pen.painter.ctx(), action) {
            selection.facing = (1..=6)
                .map(|turns| choice.pose.facing.turned(way * turns))
                .find(|it| facings.contains(it));
        }
    }

    paint_reach(pen, view, &choices, selection.picked);
    let prospect = selection.prospects.after(view, ship, choices.order(choice));
    paint_choice(pen, view, &choices, choice, prospect);
    for &facing in facings.iter().filter(|_| facings.len() > 1) {
        let heading = grid::center(facing.ahead());
        let (size, color) = match (selection.picked.is_some(), facing == choice.pose.facing) {
            (true, true) => (0.2, palette::BRASS),
            (true, false) => (0.15, palette::TEXT),
            (false, _) => (0.08, palette::TEXT.veiled(0.7)),
        };
        pen.arrowhead(grid::center(hex) + (0.5 + 1.3 * size) * heading, heading, size, color);
    }

    let clicked = std::mem::take(&mut pointer.clicked);
    if (clicked && facings.len() == 1)
        || (selection.picked.is_some() && (clicked || pointer.dropped))
    {
        intents.push(Intent::Give(vec![choices.order(choice)]));
        selection.picked = None;
        if selection.plotting {
            selection.pass();
        }
    } else if clicked {
        selection.picked = Some(hex);
    }
}

fn paint_reach(pen: &Pen, view: &View, choices: &Choices, picked: Option<Hex>) {
    let mut painted = Vec::new();
    for choice in
        choices.all.iter().filter(|choice| picked.is_none_or(|hex| hex == choice.pose.hex))
    {
        let hex = choice.pose.hex;
        if painted.contains(&hex) {
            continue;
        }
        painted.push(hex);
        let (color, sign) = match choice.way {
            Way::Burn(burn) => {
                tracks::mark(tracks::fate(view.map(), view.flight(choices.ship, burn.thrust)).0)
            }
            Way::Sail(..) if !view.map().contains(hex) => (palette::BAD, "→"),
            Way::Sail(..)
                if choices
                    .at(hex)
                    .all(|it| matches!(it.way, Way::Sail(to, _) if to.shoals > 0)) =>
            {
                (palette::BRASS, "!")
            }
            Way::Sail(..) => (palette::BLUE, ""),
        };
        if hex != choices.ship.position.hex || view.map().is_orbit() {
            pen.tile(hex, color);
            pen.sign(hex, sign, color);
        }
    }
}

/// The path, a ghost of the ship with its arcs, and what it could fire on from there.
fn paint_choice(pen: &Pen, view: &View, choices: &Choices, choice: Choice, prospect: &Prospect) {
    let (ship, at) = (choices.ship, grid::center(choice.pose.hex));
    let class = view.class(ship.id);
    paint_arcs(pen, prospect.ready.iter().map(|&it| &class.weapons[it]), choice.pose);
    let note = match choice.way {
        Way::Burn(burn) => {
            let flight = view.flight(ship, burn.thrust);
            tracks::paint_track(pen, view.map(), ship.position.hex, flight);
            Some(tracks::verdict(view.map(), flight))
        }
        Way::Sail(to, finish) => {
            let mut path: Vec<Vec2> = view
                .trace(ship, &choices.course(to, finish))
                .iter()
                .map(|pose| grid::center(pose.hex))
                .collect();
            path.dedup();
            pen.dashes(path, Stroke::new(2.0, palette::BRASS));
            let in_irons = view.wind().is_some_and(|wind| {
                PointOfSail::of(choice.pose.facing, wind) == PointOfSail::InIrons
            });
            match finish {
                _ if !view.map().contains(choice.pose.hex) => {
                    Some(("Withdraws: it counts as half lost".to_owned(), palette::BAD))
                }
                Finish::Ram(target) => {
                    let (dealt, taken) = Hit::ram_damage(class, view.class(target), to.hexes);
                    Some((format!("Rams for {dealt} and takes {taken}"), palette::BAD))
                }
                _ if to.shoals > 0 => {
                    let risk = 100 - ship.condition.mnv_odds().percent();
                    Some((
                        format!(
                            "{} of shoal: {risk}% to ground on each",
                            if to.shoals == 1 {
                                "A hex".to_owned()
                            } else {
                                format!("{} hexes", to.shoals)
                            }
                        ),
                        palette::BRASS,
                    ))
                }
                _ if in_irons && class.is_under_sail() => {
                    Some(("Head to wind: its next move can only turn".to_owned(), palette::BRASS))
                }
                _ => None,
            }
        }
    };
    let (center, angle) = (pen.camera.project(at), -grid::heading(choice.pose.facing));
    theme::paint_ship(
        pen.painter,
        class,
        ship.side,
        center,
        pen.camera.zoom(),
        angle,
        Color32::WHITE.veiled(0.75),
    );

    for (enemy, attacks) in &prospect.salvos {
        let hex = view.ship(*enemy).position.hex;
        pen.outline(hex, Stroke::new(1.5, palette::BAD));
        pen.tag(grid::center(hex) + 0.45 * Vec2::Y, prospect::tag(attacks), palette::TEXT);
    }
    note.into_iter().for_each(|(words, color)| pen.tag(at + 0.85 * Vec2::Y, words, color));
}

/// A fan for each sector, brighter where more weapons bear.
fn paint_arcs<'a>(pen: &Pen, weapons: impl ExactSizeIterator<Item = &'a Weapon>, pose: Pose) {
    const STEPS: u32 = 8;
    let (center, mut mesh) = (grid::center(pose.hex), Mesh::default());
    let tint = palette::BLUE.veiled(0.12 / (weapons.len() as f32).max(2.0));
    for weapon in weapons {
        for sector in (0..6).filter(|sector| weapon.arc.sectors() >> sector & 1 == 1) {
            let angle = |step: u32| {
                grid::heading(pose.facing.turned(sector))
                    + FRAC_PI_3 * (step as f32 / STEPS as f32 - 0.5)
            };
            let rim = (0..=STEPS)
                .map(|step| center + Vec2::from_angle(angle(step)) * (weapon.range() as f32 + 0.1));
            let first = mesh.vertices.len() as u32;
            [center]
                .into_iter()
                .chain(rim.clone())
                .for_each(|point| mesh.colored_vertex(pen.camera.project(point), tint));
            (1..=STEPS).for_each(|step| mesh.add_triangle(first, first + step, first + step + 1));
            pen.line(rim, Stroke::new(1.0, palette::BRASS.veiled(0.45)));
        }
    }
    pen.painter.add(mesh);
}
