//! The first page: what each side came to do, and where its ships start.

use std::sync::Arc;

use ironwake_rules::{
    Battle, Facing, Hex, Layer, Setup, ShipId, Side, View,
    wording::{count, joined},
};

use super::{
    chart::hex_number,
    counters::{number, side_name},
    map::tiles_in_words,
    overlay::{Overlay, ZoneRole, overlays},
};
use crate::{
    narration::goal_words,
    paper::{Flow, Style, TableRow},
};

pub(super) fn briefing(flow: &mut Flow, setup: &Arc<Setup>) {
    flow.begin(&setup.name);
    flow.title(flow.width(), &setup.name);
    prose(flow, &setup.briefing);
    flow.note(&conditions(setup));
    let (battle, overlays) = (Battle::new(setup, 0), overlays(setup));
    for side in Side::BOTH {
        force(flow, battle.view(side), side, &overlays);
    }
    flow.section("The map");
    flow.note(&format!(
        "A hex's number is its column and then its row. The center, which a scenario file calls [0, 0], is {}. A ship that starts in a hex with others has a plus after its number.",
        hex_number(&setup.map, Hex::ZERO)
    ));
    tiles_in_words(&setup.map, flow.paper).iter().for_each(|words| flow.note(words));
    if !overlays.is_empty() {
        let rows: Vec<_> =
            overlays.iter().map(|it| TableRow::of([&it.letter, &it.meaning])).collect();
        flow.table(&["Letter", "Marks"], &rows);
    }
}

/// A blank line parts its paragraphs.
fn prose(flow: &mut Flow, text: &str) {
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    for paragraph in lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()) {
        flow.paragraph(Style::BODY, &paragraph.join(" "));
        flow.down(5.0);
    }
}

fn conditions(setup: &Setup) -> String {
    let rounds = count(setup.round_limit, "round", "rounds");
    let wind = match (setup.map.first_wind(), setup.weather.veer) {
        (None, _) => String::new(),
        (Some(wind), 0) => format!(" The wind is steady, from {wind}."),
        (Some(wind), veer) => {
            format!(
                " The wind is from {wind}, with a {veer}% chance in each round of veering in the next."
            )
        }
    };
    let rules = match setup.rules.is_standard() {
        true => String::new(),
        false => format!(" It is played under {}: see the reference.", setup.rules.title()),
    };
    format!("The battle lasts {rounds} at most.{wind}{rules}")
}

fn force(flow: &mut Flow, view: &View, side: Side, overlays: &[Overlay]) {
    let (setup, command) = (view.setup(), &view.setup().sides[side]);
    flow.section(&side_name(setup, side));
    prose(flow, &command.objective);
    for (index, goal) in command.goals.iter().enumerate() {
        let words = goal_words(view, side, goal);
        let zone = overlays.iter().find(|it| it.purpose == ZoneRole::Goal(side, index));
        let zone =
            zone.map_or(String::new(), |it| format!(" The zone is {} on the map.", it.letter));
        flow.note(&format!("{}. {}{zone}", words.brief, words.rule));
    }
    let fleet = setup.ids().filter(|&id| setup.unit(id).side == side);
    let rows: Vec<_> = fleet.map(|id| roster_row(setup, id)).collect();
    flow.down(3.0);
    flow.table(&["Counter", "Ship", "Class", "Points", "Starts"], &rows);
}

fn roster_row(setup: &Setup, id: ShipId) -> TableRow {
    let unit = setup.unit(id);
    let position = unit.position;
    let mut start = vec![match unit.aboard {
        Some(carrier) => format!("aboard {}", setup.unit(carrier).name),
        None => format!("{}, facing {}", hex_number(&setup.map, position.hex), position.facing),
    }];
    start.extend((position.layer == Layer::Submerged).then(|| "submerged".into()));
    start.extend(steps(position.velocity).map(|steps| format!("velocity {steps}")));
    let unready = count(unit.unready_rounds, "round", "rounds");
    start.extend((unit.unready_rounds > 0).then(|| format!("disabled for {unready}")));
    let (name, class) = (unit.name.clone(), unit.class.name.clone());
    TableRow::of([number(id), name, class, unit.points.to_string(), start.join(", ")])
}

/// So many hexes one way and so many the next way round, as "2 S + 1 SW".
pub(super) fn steps(offset: Hex) -> Option<String> {
    let length = offset.length();
    let ways = Facing::ALL.into_iter().flat_map(|way| (1..=length).map(move |count| (way, count)));
    let mut legs = ways.map(|(way, count)| [(count, way), (length - count, way.turned(1))]);
    let legs = legs
        .find(|legs| legs.iter().map(|&(count, way)| way.ahead() * count).sum::<Hex>() == offset)?;
    let legs = legs.into_iter().filter(|&(count, _)| count > 0);
    Some(joined(legs.map(|(count, way)| format!("{count} {way}")), " + "))
}
