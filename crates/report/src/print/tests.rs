//! The layout, before it is written in any format.

use std::collections::BTreeSet;

use hexx::Vec2;
use ironwake_content::{Library, class_stats, limits::NAME_LENGTH};
use ironwake_rules::{Chart, Hex, MAX_WEAPONS, Map, Weapon};
use strum::VariantArray;

use super::{chart::hex_number, *};
use crate::paper::{MARGIN, Page};

fn scenario(id: &str) -> Setup {
    Setup::clone(&Library::builtin().scenario(id).unwrap().setup)
}

fn pages(setup: &Setup, paper: Paper) -> Vec<Page> {
    lay_out_force(&Arc::new(setup.clone()), paper).finish()
}

fn assert_legible(pages: &[Page], what: &str) {
    for (number, page) in (1..).zip(pages) {
        let texts: Vec<_> = page.texts().collect();
        for (index, (text, [low, high])) in texts.iter().enumerate() {
            let (first, last) =
                (Vec2::splat(MARGIN - 2.0), page.size - MARGIN + Vec2::new(2.0, 8.0));
            let is_inside = low.cmpge(first).all() && high.cmple(last).all();
            assert!(is_inside, "{what}, page {number}: `{text}` leaves the page");
            for (other, [other_low, other_high]) in &texts[..index] {
                let overlap = low.cmplt(*other_high).all() && high.cmpgt(*other_low).all();
                assert!(!overlap, "{what}, page {number}: `{text}` covers `{other}`");
            }
        }
    }
}

#[test]
fn no_text_of_a_built_in_scenario_leaves_its_page_or_covers_other_text() {
    for (entry, &paper) in Library::builtin().scenarios().iter().zip(Paper::VARIANTS.iter().cycle())
    {
        assert_legible(&pages(&entry.setup, paper), &entry.id);
    }
}

#[test]
fn the_longest_names_and_largest_stats_are_printed_whole() {
    for (id, &paper) in
        ["iron-and-oak", "high-orbit", "air-strike"].iter().zip(Paper::VARIANTS.iter().cycle())
    {
        let (mut setup, mut names) = (scenario(id), Vec::new());
        let mut name = || {
            let word = ["W", "Wide words "][names.len() % 2];
            let name = format!("{}{}", names.len(), word.repeat(NAME_LENGTH));
            names.push(name[..NAME_LENGTH].trim().to_owned());
            names[names.len() - 1].clone()
        };
        setup.name = name();
        setup.sides.values_mut().for_each(|side| side.name = name());
        for unit in &mut setup.units {
            let class = Arc::make_mut(&mut unit.class);
            (unit.name, class.name, class.role, unit.harm) = (name(), name(), name(), None);
            let gun =
                |name| Weapon { ammo: Some(45), ..Weapon::new(name, "3d10+2".parse().unwrap()) };
            class.weapons = (0..MAX_WEAPONS).map(|_| gun(name())).collect();
            class_stats(class).iter().for_each(|stat| stat.set(class, i64::MAX));
        }
        let pages = pages(&setup, paper);
        assert_legible(&pages, id);
        let text: String =
            pages.iter().flat_map(Page::texts).map(|it| it.0.replace(' ', "")).collect();
        for name in names {
            assert!(text.contains(&name.replace(' ', "")), "{id} lacks {name}");
        }
    }
}

#[test]
fn every_hex_is_numbered_on_a_map_of_any_size() {
    for (width, height) in [(5, 5), (12, 8), (29, 13), (5, 151), (101, 61)] {
        let mut setup = scenario("duel");
        let chart = Chart { width, height, terrain: Vec::new(), ..setup.map.chart().clone() };
        setup.map = Map::new(chart).unwrap();
        setup.sides = Default::default();
        setup
            .units
            .iter_mut()
            .zip([-1, 1])
            .for_each(|(unit, x)| unit.position.hex = Hex::new(x, 0));
        let numbers: BTreeSet<_> =
            setup.map.hexes().map(|hex| hex_number(&setup.map, hex)).collect();
        assert_eq!(numbers.len(), setup.map.hexes().count());
        let pages = pages(&setup, Paper::Letter);
        let printed: BTreeSet<_> = pages.iter().flat_map(Page::texts).map(|it| it.0).collect();
        let unprinted = numbers.iter().filter(|number| !printed.contains(number.as_str()));
        // In hexes that are too small for counters, a ship takes the number's place.
        let hidden = if width > 100 { setup.units.len() } else { 0 };
        assert_eq!(unprinted.count(), hidden, "{width} by {height}");
    }
}

#[test]
fn hexes_are_numbered_by_column_and_row() {
    let map = scenario("duel").map;
    let numbers =
        [(-14, 1), (0, 0), (0, -1), (1, 0), (14, -1)].map(|it| hex_number(&map, it.into()));
    assert_eq!(numbers, ["0101", "1507", "1506", "1607", "2913"]);
}

#[test]
fn a_velocity_is_told_as_steps() {
    let told = [(0, 0), (0, -3), (-1, 3), (2, -1)].map(|it| briefing::steps(it.into()));
    assert_eq!(
        told.each_ref().map(Option::as_deref),
        [None, Some("3 N"), Some("2 S + 1 SW"), Some("1 NE + 1 SE")]
    );
}
