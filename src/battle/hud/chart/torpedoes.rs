//! Where torpedoes will strike: those that are running, and those that an aim would launch.

use bevy_egui::egui::{Color32, Stroke};
use ironwake_rules::{Attack, Hex, Layer, Phase, Ship, TorpedoRun, View, wording::count};

use super::tags::{Leash, Tags};
use crate::{
    battle::{hud::scene::Scene, world::Pen},
    ui::{
        grid,
        theme::{Veil, palette},
    },
};

/// The next leg is bold, with darts. Those after it are only dotted.
fn paint_run(pen: &Pen, tags: &mut Tags, view: &View, run: &TorpedoRun, color: Color32) {
    for (index, leg) in run.legs.iter().enumerate().rev() {
        let (hexes, contains) = (leg.iter().copied(), |hex| leg.contains(&hex));
        let (opacity, dashes, width) = if index == 0 { (1.0, 2, 2.2) } else { (0.5, 5, 1.4) };
        pen.tint(
            hexes.clone().map(|hex| (hex, color.veiled(if index == 0 { 0.13 } else { 0.04 }))),
        );
        pen.broken_border(
            hexes.clone(),
            contains,
            dashes,
            Stroke::new(width, color.veiled(opacity)),
        );
        hexes.clone().filter(|_| index == 0).for_each(|hex| tags.spare(hex));
        for at in hexes.filter(|&it| view.occupant(it, Layer::Surface).is_none()).map(grid::center)
        {
            let heading = (at - grid::center(run.origin)).normalize_or_zero();
            pen.arrowhead(at, heading, 0.06 + 0.06 * opacity, color.veiled(0.85 * opacity));
        }
    }
}

pub(super) fn paint_running(pen: &Pen, tags: &mut Tags, view: &View) {
    view.map_state().torpedoes().for_each(|run| paint_run(pen, tags, view, run, palette::BAD));
}

pub(super) fn tag_running(tags: &mut Tags, scene: &Scene) {
    let view = scene.view;
    let whens = match view.turn().phase {
        // It may be either side of the moment at which they run.
        Phase::Fire if view.turn().to_act.is_none() => return,
        Phase::DamageControl | Phase::Resolve => ["next round", "The round after"],
        _ => ["this round", "Next round"],
    };
    // One tag will do for spreads that cross.
    let mut tagged: Vec<Hex> = Vec::new();
    for run in view.map_state().torpedoes() {
        let Some(first) = run.legs.first() else { continue };
        if first.iter().any(|hex| tagged.contains(hex)) {
            continue;
        }
        tagged.extend(first);
        let crossing = view.map_state().torpedoes().filter(|other| *other != run).any(|other| {
            other.legs.first().is_some_and(|leg| leg.iter().any(|hex| first.contains(hex)))
        });
        let how_many = if crossing {
            "Torpedoes".into()
        } else {
            count(run.torpedoes, "torpedo", "torpedoes")
        };
        let words = [format!("{how_many}: here {}", whens[0]), whens[1].to_owned()];
        for (index, (leg, words)) in run.legs.iter().zip(words).enumerate() {
            let mut places: Vec<_> = leg.iter().map(|&hex| grid::center(hex)).collect();
            if index > 0 {
                places.reverse();
            }
            tags.tag(places, Leash { least: 0.5, most: 1.7 }, words, palette::BAD);
        }
    }
}

/// The water that these attacks would sweep, and any friend that is in it now.
pub(super) fn paint_launch(
    pen: &Pen,
    tags: &mut Tags,
    view: &View,
    ship: &Ship,
    attacks: impl Iterator<Item = Attack>,
) {
    let runs = attacks.filter(|attack| attack.runs).map(|attack| view.torpedo_run(ship, &attack));
    let mut runs: Vec<TorpedoRun> = runs.collect();
    runs.dedup_by(|a, b| a.legs == b.legs);
    for run in runs {
        paint_run(pen, tags, view, &run, palette::BRASS);
        let Some(leg) = run.legs.first() else { continue };
        let places = leg.iter().map(|&hex| grid::center(hex));
        tags.tag(places, Leash::LONG, "Torpedoes: here next round", palette::BRASS);
        let afloat = leg.iter().filter_map(|&hex| view.occupant(hex, Layer::Surface));
        for friend in afloat.filter(|it| it.side == ship.side && view.draws_water(it)) {
            let words = format!("{} is in the way", view.name(friend.id));
            tags.tag([grid::center(friend.position.hex)], Leash::LONG, words, palette::BAD);
        }
    }
}
