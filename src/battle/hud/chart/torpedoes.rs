//! Where torpedoes will strike: those that are running, and those that an aim would launch.

use std::collections::BTreeMap;

use bevy::math::Vec2;
use bevy_egui::egui::{Color32, Stroke};
use ironwake_rules::{Attack, Hex, Layer, Phase, Ship, TorpedoRun, View, wording::count};

use super::tags::{Leash, Tags};
use crate::{
    battle::world::Pen,
    ui::{
        grid,
        theme::{Veil, palette},
    },
};

/// With more spreads than this, one tag stands for all.
const MOST_TAGGED: usize = 2;

/// The water that spreads will sweep. Where they cross, the soonest counts.
struct Swept(BTreeMap<[i32; 2], SweptWater>);

#[derive(Clone, Copy)]
struct SweptWater {
    is_next: bool,
    heading: Vec2,
}

impl Swept {
    fn by<'a>(runs: impl Iterator<Item = &'a TorpedoRun>) -> Self {
        let mut swept = BTreeMap::new();
        for run in runs {
            for (index, leg) in run.legs.iter().enumerate() {
                for &hex in leg {
                    let heading = grid::center(hex - run.origin).normalize_or_zero();
                    let track = SweptWater { is_next: index == 0, heading };
                    let known = swept.entry(hex.to_array()).or_insert(track);
                    *known = if known.is_next { *known } else { track };
                }
            }
        }
        Self(swept)
    }

    fn hexes(&self, is_next: bool) -> impl Iterator<Item = (Hex, Vec2)> {
        let leg = self.0.iter().filter(move |(_, track)| track.is_next == is_next);
        leg.map(|(&hex, track)| (hex.into(), track.heading))
    }

    /// The next leg is bold. Those after it are faint, and dotted.
    fn paint(&self, pen: &Pen, tags: &mut Tags, view: &View, color: Color32) {
        // Fine dots cost much and show nothing from far off.
        let dots = (pen.camera.zoom() / 14.0).clamp(1.0, 5.0) as u32;
        for (is_next, opacity, dashes, width) in
            [(false, 0.5, dots, 1.4), (true, 1.0, dots.min(2), 2.2)]
        {
            let hexes = || self.hexes(is_next).map(|(hex, _)| hex);
            let contains =
                |hex: Hex| self.0.get(&hex.to_array()).is_some_and(|it| it.is_next || !is_next);
            pen.tint(hexes().map(|hex| (hex, color.veiled(0.12 * opacity * opacity))));
            pen.broken_border(hexes(), contains, dashes, Stroke::new(width, color.veiled(opacity)));
            let is_open = |&(hex, _): &(Hex, _)| view.occupant(hex, Layer::Surface).is_none();
            for (hex, heading) in self.hexes(is_next).filter(is_open) {
                let (size, color) = (0.06 + 0.06 * opacity, color.veiled(0.85 * opacity));
                pen.arrowhead(grid::center(hex), heading, size, color);
            }
        }
        self.hexes(true).for_each(|(hex, _)| tags.spare(hex));
    }
}

pub(super) fn paint_running(pen: &Pen, tags: &mut Tags, view: &View) {
    Swept::by(view.map_state().torpedoes()).paint(pen, tags, view, palette::BAD);
}

/// A few places along a leg, for a tag to try.
fn places<'a>(hexes: impl Iterator<Item = &'a Hex>) -> impl Iterator<Item = Vec2> {
    hexes.step_by(2).take(4).map(|&hex| grid::center(hex))
}

pub(super) fn tag_running(tags: &mut Tags, view: &View) {
    let [next, later] = match view.turn().phase {
        // It may be either side of the moment at which they run.
        Phase::Fire if view.turn().to_act.is_none() => return,
        Phase::DamageControl | Phase::Resolve => ["next round", "The round after"],
        _ => ["this round", "Next round"],
    };
    let runs: Vec<_> = view.map_state().torpedoes().collect();
    let leash = Leash { least: 0.5, most: 1.7 };
    if runs.len() > MOST_TAGGED {
        let heads = runs.iter().filter_map(|run| run.next_leg().first());
        return tags.tag(places(heads), leash, format!("Torpedoes: here {next}"), palette::BAD);
    }
    for run in runs {
        let mut legs = run.legs.iter();
        let words = format!("{}: here {next}", count(run.torpedoes, "torpedo", "torpedoes"));
        tags.tag(places(legs.next().into_iter().flatten()), leash, words, palette::BAD);
        tags.tag(places(legs.flatten().rev()), Leash::SHORT, later, palette::BAD);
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
    let runs: Vec<TorpedoRun> = runs.collect();
    let swept = Swept::by(runs.iter());
    swept.paint(pen, tags, view, palette::BRASS);
    let leg = runs.iter().flat_map(|run| run.next_leg());
    tags.tag(places(leg), Leash::LONG, "Torpedoes: here next round", palette::BRASS);
    let afloat = swept.hexes(true).filter_map(|(hex, _)| view.occupant(hex, Layer::Surface));
    for friend in afloat.filter(|it| it.side == ship.side && view.draws_water(it)) {
        let words = format!("{} is in the way", view.name(friend.id));
        tags.tag([grid::center(friend.position.hex)], Leash::LONG, words, palette::BAD);
    }
}
