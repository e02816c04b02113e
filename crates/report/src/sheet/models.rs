//! The boxes that each damage model needs ticked.

use std::iter::repeat_n;

use ironwake_rules::{
    Class, DeteriorationTable, Harm, HitLocations, HouseRules, Kind, Location, ModelState, Peril,
    Post, ShipSystem, Stat, Track, VehicleTable, WoundEffect, WoundsTable,
};
use strum::VariantArray;

use super::page::{Ink, Page};
use crate::narration::{location_name, stat_name, system_name, track_name, wound_name};

const WIDE: f32 = 86.0;
const NARROW: f32 = 43.0;

fn labeled(text: impl ToString) -> [String; 2] {
    [text.to_string(), String::new()]
}

fn blanks(count: usize) -> impl Iterator<Item = [String; 2]> {
    repeat_n(labeled(""), count)
}

pub(super) fn damage(page: &mut Page, class: &Class, rules: HouseRules) {
    match Harm::fresh(class).model {
        ModelState::Failures(ship) => {
            failures(page, class, ship.table.factor, &Track::VARIANTS[..4]);
            page.note("Each degree rolls a d20: 1–5 Hull, 6–9 Mobility, 10–14 Engineering, 15–20 Weaponry.");
            page.note("Mobility and Engineering together leave it with speed 0.");
            let crews =
                ["Engine: d8 for Mobility, d12 for Engineering", "Weapons: d10 for Weaponry"];
            page.track("Crew hit, %", 3.5 * WIDE, crews.map(labeled));
        }
        ModelState::Vehicle(ship) => vehicle(page, class, ship.table),
        ModelState::Wounds(ship) => wounds(page, ship.table),
        ModelState::Deterioration(ship) => deterioration(page, ship.table, rules),
        ModelState::Locations(ship) => locations(page, &ship),
    }
}

fn failures(page: &mut Page, class: &Class, factor: u32, tracks: &[Track]) {
    page.section("Failures");
    page.note("Each total reached is one degree of failure. A full track passes degrees to the first. Saves are on DCN, as the round ends.");
    page.track("Damage", NARROW, (1..).map(|degree| labeled(degree * u64::from(factor))));
    for &track in tracks {
        let boxes = (1..=track.max_degree()).map(|degree| {
            let peril = match Peril::of(class.kind, true, track, degree) {
                Some(Peril::Save(sides)) => format!("save d{sides}"),
                Some(Peril::Destruction) => "destroyed".into(),
                None => String::new(),
            };
            [format!("{degree}: {}", effect(class.kind, track, degree)), peril]
        });
        page.track(track_name(class.kind, track), WIDE, boxes);
    }
}

fn effect(kind: Kind, track: Track, degree: u32) -> &'static str {
    let effects: &[&str] = match track {
        Track::Hull if kind.is_vehicle() => &["no effect"],
        Track::Hull => &["MNV −1", "MNV −1", "MNV −2", "MNV −3", "MNV −4"],
        Track::Mobility => &["speed 75%", "speed 50%", "stopped"],
        Track::Engineering => &["speed 75%", "speed 50%", "disabled"],
        Track::Weaponry => &["attacks −1", "attacks −2", "attacks −3", "cannot fire"],
        Track::Control => &["all rolls −1", "all rolls −2", "disabled"],
    };
    effects[(degree as usize).min(effects.len()) - 1]
}

fn vehicle(page: &mut Page, class: &Class, table: VehicleTable) {
    failures(page, class, table.factor, Track::VARIANTS);
    page.note("Each hit has one type, on a d20: 1–5 Structural, 6–9 Mobility, 10–13 Engine, 14–16 Weaponry, 17–20 Control.");
    page.note("Mobility and Engine together immobilize it. Control hinders attacks and MNV.");
    if table.occupants > 0 {
        page.track(
            "Occupants",
            WIDE,
            repeat_n(labeled(format!("{} hp", table.occupant_hp)), table.occupants as usize),
        );
        page.note("On a Control failure from ranged fire, each takes a quarter of the damage on a d100 of 50 or less.");
    }
    if class.kind == Kind::Aircraft {
        page.track("Glide energy", NARROW, (0..=table.energy).rev().step_by(5).map(labeled));
    }
}

fn wounds(page: &mut Page, table: WoundsTable) {
    page.section("Vital wounds");
    page.track("Resistance", WIDE, std::iter::once(labeled(table.dr)).chain(blanks(6)));
    page.track("Hit points", WIDE, std::iter::once(labeled(table.hp)).chain(blanks(6)));
    page.note(&format!("Below 0 at the end of a round: one wound, and another for each full {} below. Hit points then return to 0.", table.hp));
    page.track(
        "Wounds taken",
        NARROW,
        (0..).map(|earlier| {
            labeled(if earlier == 0 { "d10".into() } else { format!("d10−{}", 2 * earlier) })
        }),
    );
    page.down(4.0);
    let results: Vec<_> = (0..=10)
        .map(|roll| {
            format!(
                "{}{roll}: {}",
                if roll == 0 { "≤ " } else { "" },
                wound_name(WoundEffect::of(roll))
            )
        })
        .collect();
    for row in results.chunks(3) {
        page.row(Ink::Body, &[0.0, 235.0, 470.0, 706.0], row.iter().cloned());
    }
}

fn deterioration(page: &mut Page, table: DeteriorationTable, rules: HouseRules) {
    page.section("Deterioration");
    page.note(&format!("A hit above {} adds 1 Battle Damage. With {}, the ship is Crippled as the next round starts.", table.shields, table.capacity));
    page.track("Battle Damage", NARROW, (1..=table.capacity).map(labeled));
    page.note("The first such hit of a round on a Crippled ship deals 1 Deterioration. Each later round adds 1, unless it was stabilized.");
    let dc = |points: u32| format!("DC {}", i64::from(12 + table.capacity) - i64::from(points));
    page.track("Deterioration", WIDE, (1..=6).map(|points| [points.to_string(), dc(points)]));
    page.note(&format!(
        "Stabilize: 2d10{:+} against that DC removes 1 Deterioration, and restores nothing.",
        table.engineer
    ));
    let systems = ShipSystem::VARIANTS
        .iter()
        .zip(1..)
        .map(|(&system, face)| [face.to_string(), system_name(system).into()]);
    page.track("Systems lost", WIDE, systems);
    page.note("Each Deterioration rolls a d6. A system already lost passes the loss to the next. FTL is safe until it has had a chance to jump.");
    if rules.wreck_after_rounds > 0 {
        page.track("Rounds left", NARROW, (1..=rules.wreck_after_rounds).rev().map(labeled));
    }
}

fn locations(page: &mut Page, ship: &HitLocations) {
    page.section("Hit locations");
    page.note("A hit wounds on a d6 of at least 4 + armor − strength (from 2 to 6). A 6 that wounds on a second roll is critical.");
    let places = Location::VARIANTS
        .iter()
        .zip(1..)
        .map(|(&place, face)| labeled(format!("{face}: {}", location_name(place))));
    page.track("Hits taken", 101.0, places);
    page.note("Its stat loses the location's hit count unless saved on Reliability, and 1 more if critical. Armor loses 1, or 2, with no save.");
    for (stat, &value) in &ship.original {
        let vital = Stat::VITAL.iter().any(|&(vital, _)| vital == stat) && value > 0;
        let boxes = (0..=value).rev().map(|left| {
            [
                left.to_string(),
                if vital && 2 * left <= value { "out".into() } else { String::new() },
            ]
        });
        page.track(stat_name(stat), NARROW, boxes);
    }
    page.note("With speed, maneuverability or offense at half or less as a round ends, it is dead in the water.");
    if ship.hands > 0 {
        page.track("Hands", 75.0, (0..ship.hands).map(|hand| labeled(Post::of(hand))));
    }
}

pub(super) fn water(page: &mut Page, class: &Class, rules: HouseRules) {
    page.section("Water");
    let (limit, minutes, team) =
        (class.size.water_limit().0, rules.round_minutes, class.crew.team());
    page.note(&format!("Each leak adds {minutes} a round, and each {team} bailers take out as much. It swamps at {limit} and sinks at {}.", 2 * limit));
    page.track("Leaks", NARROW, (1..).map(labeled));
    page.track("Water", NARROW, blanks(14));
}
