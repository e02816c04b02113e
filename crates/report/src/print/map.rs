//! The map's pages: all of it on one, and then in pieces that are large enough to play on.

use std::ops::Range;

use hexx::Vec2;
use ironwake_rules::{Map, Setup, Terrain};

use super::{
    chart::{Area, LEGIBLE, PrintedMap, arrow, direction},
    overlay::overlays,
};
use crate::paper::{Align, Flow, Gray, MARGIN, Paper, Stroke, Style};

/// Three quarters of an inch, which takes a counter.
const PLAYING_HEX: f32 = 72.0;
/// A map that would take more pages than this fits no table, and is printed only to be read.
const MOST_PAGES: usize = 36;
const READING_HEX: f32 = 1.5 * LEGIBLE;
/// What a page gives to its heading and its footer.
const TRIMMINGS: f32 = 50.0;

fn room_on(page: Vec2) -> Vec2 {
    page - 2.0 * MARGIN - Vec2::Y * TRIMMINGS
}

/// The way up that makes the whole map largest, and the height of a hex then.
fn best_fit(map: &Map, paper: Paper) -> (Vec2, f32) {
    let fit =
        |page| (page, (room_on(page) / Area::whole(map).size()).min_element().min(PLAYING_HEX));
    let (upright, sideways) = (fit(paper.upright()), fit(paper.sideways()));
    if sideways.1 > upright.1 { sideways } else { upright }
}

pub(super) fn overview(flow: &mut Flow, setup: &Setup) {
    let (page, scale) = best_fit(&setup.map, flow.paper);
    flow.begin_on(page, "Map");
    flow.paragraph(Style::BOLD, "Map");
    flow.paragraph(Style::FAINT.sized(10.0), &key(&setup.map));
    if let Some(wind) = setup.map.first_wind() {
        let center = Vec2::new(page.x - MARGIN - 14.0, MARGIN + 12.0);
        let lines = arrow(center, direction(wind.ahead()) * -26.0);
        flow.page().path(lines.into(), None, Some(Stroke::new(1.6, Gray::BLACK)));
        let words = format!("Wind from {wind}");
        flow.page().text(center.x - 18.0, MARGIN, Style::BOLD.aligned(Align::Right), &words);
    }
    let area = Area::whole(&setup.map);
    let corner = Vec2::new((page.x - area.size().x * scale) / 2.0, flow.y() + 6.0);
    PrintedMap::new(setup, &area, corner, scale).draw(flow.page(), &overlays(setup));
}

fn key(map: &Map) -> String {
    let land = if map.is_orbit() { "Gray is a planet or a moon." } else { "Gray is land." };
    let terrains = [
        (Terrain::Land, land),
        (Terrain::Shoal, "Dashes are shoals."),
        (Terrain::Debris, "Crosses are debris."),
    ];
    let is_here =
        |(terrain, _): &(Terrain, &str)| map.hexes().any(|hex| map.terrain(hex) == *terrain);
    let mut key = vec!["North is up."];
    key.extend(terrains.into_iter().filter(is_here).map(|(_, words)| words));
    key.extend(map.bodies().iter().any(|it| it.gravity > 0).then_some("Arrows are gravity."));
    key.push("Ships point the way that they face.");
    key.join(" ")
}

/// How a map is shared among pages.
struct Tiling {
    page: Vec2,
    scale: f32,
    columns: Vec<Range<u32>>,
    rows: Vec<Range<u32>>,
}

impl Tiling {
    /// `None` if the overview will do.
    fn of(map: &Map, paper: Paper) -> Option<Self> {
        let at = |scale| {
            let [upright, sideways] = [paper.upright(), paper.sideways()].map(|page| {
                let (whole, [columns, rows]) =
                    (Area::whole(map), Area::fitting(room_on(page) / scale));
                let (columns, rows) =
                    (spans(whole.columns.end, columns), spans(whole.rows.end, rows));
                Self { page, scale, columns, rows }
            });
            if sideways.pages() < upright.pages() { sideways } else { upright }
        };
        let playing = Some(at(PLAYING_HEX)).filter(|it| it.pages() <= MOST_PAGES);
        Some(playing.unwrap_or_else(|| at(READING_HEX))).filter(|it| it.pages() > 1)
    }

    fn pages(&self) -> usize {
        self.columns.len() * self.rows.len()
    }
}

/// Even shares of `count`, none over `most`. Each begins with the last of the one before.
fn spans(count: u32, most: u32) -> Vec<Range<u32>> {
    let shares = (count - 1).div_ceil(most - 1);
    let start = |share| share * (count - 1) / shares;
    (0..shares).map(|share| start(share)..start(share + 1) + 1).collect()
}

/// What the briefing says of the pages that `tiles` makes.
pub(super) fn tiles_in_words(map: &Map, paper: Paper) -> Option<String> {
    let tiling = Tiling::of(map, paper)?;
    let (pages, across, down) = (tiling.pages(), tiling.columns.len(), tiling.rows.len());
    let size = match tiling.scale == PLAYING_HEX {
        true => "Printed at actual size, their hexes are 19 mm and take the counters.",
        false => "The map is too large for a table, so their hexes are smaller than the counters.",
    };
    Some(format!(
        "The last {pages} pages are the map in pieces, {across} across and {down} down. {size} Neighbors share a line of hexes: trim one, and lay it over the other."
    ))
}

pub(super) fn tiles(flow: &mut Flow, setup: &Setup) {
    let Some(Tiling { page, scale, columns, rows }) = Tiling::of(&setup.map, flow.paper) else {
        return;
    };
    let overlays = overlays(setup);
    for (down, its_rows) in (1..).zip(&rows) {
        for (across, its_columns) in (1..).zip(&columns) {
            let name = format!(
                "Map, {across} of {} across and {down} of {} down",
                columns.len(),
                rows.len()
            );
            flow.begin_on(page, &name);
            flow.paragraph(Style::BOLD, &name);
            let area = Area { columns: its_columns.clone(), rows: its_rows.clone() };
            let corner = Vec2::new(MARGIN, flow.y() + 10.0);
            PrintedMap::new(setup, &area, corner, scale).draw(flow.page(), &overlays);
        }
    }
}
