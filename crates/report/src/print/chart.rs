//! Drawing a part of the map, in which no meaning rests on a color.

use std::{
    collections::BTreeMap,
    f32::consts::{FRAC_PI_3, FRAC_PI_8},
    ops::Range,
};

use hexx::Vec2;
use ironwake_rules::{Facing, Hex, Map, Setup, Terrain};

use super::{
    counters::{number, shades},
    overlay::{Overlay, ZoneRole},
};
use crate::paper::{Align, Gray, Page, Stroke, Style};

/// From a hex's center to a corner, its height being 1.
const RADIUS: f32 = 0.577_35;
/// The height of the smallest hex whose number can be read.
pub(super) const LEGIBLE: f32 = 19.0;

/// Columns and rows, from 0 at the northwest corner.
#[derive(Clone)]
pub(super) struct Area {
    pub(super) columns: Range<u32>,
    pub(super) rows: Range<u32>,
}

impl Area {
    pub(super) fn whole(map: &Map) -> Self {
        Self { columns: 0..map.chart().width | 1, rows: 0..map.chart().height | 1 }
    }

    /// In heights of a hex.
    pub(super) fn size(&self) -> Vec2 {
        Vec2::new((1.5 * self.columns.len() as f32 + 0.5) * RADIUS, self.rows.len() as f32 + 0.5)
    }

    /// The columns and the rows that fit in a size.
    pub(super) fn fitting(size: Vec2) -> [u32; 2] {
        [((size.x / RADIUS - 0.5) / 1.5) as u32, (size.y - 0.5) as u32]
    }
}

/// Its column, and how many half rows down it lies.
fn place(map: &Map, hex: Hex) -> (u32, u32) {
    let [across, down] = [map.chart().width, map.chart().height].map(|it| (it / 2).cast_signed());
    ((across + hex.x).cast_unsigned(), (2 * (down + hex.y) + hex.x).cast_unsigned())
}

/// Its column and then its row, each from 1, as wargames number hexes.
pub(super) fn hex_number(map: &Map, hex: Hex) -> String {
    let (column, half_rows) = place(map, hex);
    let digits = if map.chart().width.max(map.chart().height) | 1 > 99 { 3 } else { 2 };
    format!("{:0digits$}{:0digits$}", column + 1, half_rows / 2 + 1)
}

/// On the page, a step to the next hex being 1 long.
pub(super) fn direction(offset: Hex) -> Vec2 {
    Vec2::new(1.5 * RADIUS * offset.x as f32, offset.y as f32 + offset.x as f32 / 2.0)
}

/// Three lines, centered on `center`.
pub(super) fn arrow(center: Vec2, length: Vec2) -> [Vec<Vec2>; 3] {
    let (tip, back) = (center + length / 2.0, -0.35 * length);
    let barb = |angle| vec![tip, tip + Vec2::from_angle(angle).rotate(back)];
    [vec![tip - length, tip], barb(0.55), barb(-0.55)]
}

pub(super) struct PrintedMap<'a> {
    setup: &'a Setup,
    /// The height of a hex.
    scale: f32,
    /// Each with its center on the page.
    hexes: Vec<(Hex, Vec2)>,
}

impl<'a> PrintedMap<'a> {
    pub(super) fn new(setup: &'a Setup, area: &Area, corner: Vec2, scale: f32) -> Self {
        let hexes = setup.map.hexes().filter_map(|hex| {
            let (column, half_rows) = place(&setup.map, hex);
            (area.columns.contains(&column) && area.rows.contains(&(half_rows / 2))).then(|| {
                let x = (1.0 + 1.5 * (column - area.columns.start) as f32) * RADIUS;
                let y = (1 + half_rows - 2 * area.rows.start) as f32 / 2.0;
                (hex, corner + Vec2::new(x, y) * scale)
            })
        });
        Self { setup, scale, hexes: hexes.collect() }
    }

    pub(super) fn draw(&self, page: &mut Page, overlays: &[Overlay]) {
        self.terrain(page);
        for overlay in overlays {
            let stroke = Stroke::new(self.pen(0.06), Gray::BLACK);
            let stroke = match overlay.purpose {
                ZoneRole::Goal(..) => stroke,
                ZoneRole::Deployment => stroke.dashed(self.scale * RADIUS / 3.0),
                ZoneRole::Squall => Stroke::new(self.pen(0.09), Gray::MIDDLE),
                ZoneRole::Body => continue,
            };
            page.path(self.border(|hex| overlay.zone.contains(hex)), None, Some(stroke));
        }
        let taken = self.ships(page);
        let lettered = self.letters(page, overlays, &taken);
        let is_clear =
            |hex: &Hex| !self.is_overview() || !(taken.contains(hex) || lettered.contains(hex));
        if self.scale >= LEGIBLE {
            let style = Style::FAINT.sized((0.13 * self.scale).max(5.8)).aligned(Align::Center);
            for &(hex, center) in self.hexes.iter().filter(|(hex, _)| is_clear(hex)) {
                let is_land = self.setup.map.terrain(hex) == Terrain::Land;
                let style = if is_land { style.inked(Gray::BLACK) } else { style };
                let top = center.y - 0.44 * self.scale;
                page.text(center.x, top, style, &hex_number(&self.setup.map, hex));
            }
        }
    }

    /// Its hexes have no room for a number beside a ship or a letter.
    fn is_overview(&self) -> bool {
        self.scale < 3.0 * LEGIBLE
    }

    fn pen(&self, share: f32) -> f32 {
        (share * self.scale).clamp(0.3, 50.0 * share)
    }

    /// Clockwise, from the west end of the north side.
    fn corner(&self, center: Vec2, index: usize) -> Vec2 {
        center + Vec2::from_angle((index as f32 - 2.0) * FRAC_PI_3) * RADIUS * self.scale
    }

    fn centers(&self, terrain: Terrain) -> impl Iterator<Item = Vec2> {
        self.hexes
            .iter()
            .filter(move |(hex, _)| self.setup.map.terrain(*hex) == terrain)
            .map(|it| it.1)
    }

    /// The sides between the hexes that are inside and those that are not.
    fn border(&self, is_inside: impl Fn(Hex) -> bool) -> Vec<Vec<Vec2>> {
        let mut sides = Vec::new();
        for &(hex, center) in self.hexes.iter().filter(|(hex, _)| is_inside(*hex)) {
            let open = (0..6).filter(|&side| !is_inside(hex + Facing::ALL[side].ahead()));
            sides
                .extend(open.map(|side| [side, side + 1].map(|it| self.corner(center, it)).into()));
        }
        sides
    }

    fn terrain(&self, page: &mut Page) {
        let map = &self.setup.map;
        let outline = |center| (0..6).map(|index| self.corner(center, index)).collect();
        for (terrain, gray) in [
            (Terrain::Shoal, Gray::PALE),
            (Terrain::Debris, Gray::PALE),
            (Terrain::Land, Gray::LIGHT),
        ] {
            page.path(self.centers(terrain).map(outline).collect(), Some(gray), None);
        }
        let grid = self.hexes.iter().map(|&(_, center)| outline(center)).collect();
        page.path(grid, None, Some(Stroke::new(self.pen(0.014), Gray::MIDDLE)));
        let coast = self.border(|hex| map.terrain(hex) == Terrain::Land);
        page.path(coast, None, Some(Stroke::new(self.pen(0.03), Gray::DARK)));

        let dashes =
            [[(-0.3, 0.08), (-0.1, 0.08)], [(0.1, 0.08), (0.3, 0.08)], [(-0.1, 0.27), (0.1, 0.27)]];
        let crosses =
            [-0.3, 0.3].map(|x| [1.0, -1.0].map(|y| [(x - 0.06, 0.06 * y), (x + 0.06, -0.06 * y)]));
        let stroke = Some(Stroke::new(self.pen(0.025), Gray::DARK));
        for (terrain, sign) in
            [(Terrain::Shoal, &dashes[..]), (Terrain::Debris, crosses.as_flattened())]
        {
            let lines = self.centers(terrain).flat_map(|center| {
                sign.iter()
                    .map(move |line| line.map(|it| center + Vec2::from(it) * self.scale).into())
            });
            page.path(lines.collect(), None, stroke);
        }
        let pulled = self.hexes.iter().filter(|(hex, _)| map.terrain(*hex) != Terrain::Land);
        let pulled =
            pulled.filter(|(hex, _)| map.gravity(*hex) != Hex::ZERO).flat_map(|&(hex, center)| {
                let pull = direction(map.gravity(hex)).clamp_length_max(2.0);
                arrow(center + Vec2::Y * 0.14 * self.scale, pull * 0.26 * self.scale)
            });
        page.path(pulled.collect(), None, stroke);
    }

    /// Marks where each starts, and gives those hexes. Of several in one, the first is shown.
    fn ships(&self, page: &mut Page) -> Vec<Hex> {
        let setup = self.setup;
        let mut starts = BTreeMap::new();
        for id in setup.ids().filter(|&id| setup.unit(id).aboard.is_none()) {
            starts.entry(setup.unit(id).position.hex.to_array()).or_insert_with(Vec::new).push(id);
        }
        let mut taken = Vec::new();
        for &(hex, center) in &self.hexes {
            let Some([id, others @ ..]) = starts.get(&hex.to_array()).map(Vec::as_slice) else {
                continue;
            };
            let (unit, size) = (setup.unit(*id), self.scale.min(30.0));
            let ([ground, ink], ahead) =
                (shades(unit.side), direction(unit.position.facing.ahead()));
            let hull =
                [(0.68, 0.0), (0.1, 0.3), (-0.46, 0.3), (-0.32, 0.0), (-0.46, -0.3), (0.1, -0.3)];
            let hull = hull.map(|it| center + ahead.rotate(it.into()) * size);
            page.path(vec![hull.into()], Some(ground), Some(Stroke::new(size / 26.0, Gray::BLACK)));
            let label = number(*id) + if others.is_empty() { "" } else { "+" };
            let style = Style::BOLD.inked(ink).aligned(Align::Center);
            let style = style.sized(size * 0.42_f32.min(0.8 / label.len() as f32));
            page.text(center.x, center.y - style.leading() / 2.0, style, &label);
            taken.push(hex);
        }
        taken
    }

    /// Puts a planet's letter on its center and a zone's just inside its edge, and gives those hexes.
    fn letters(&self, page: &mut Page, overlays: &[Overlay], ships: &[Hex]) -> Vec<Hex> {
        let mut lettered = Vec::new();
        for Overlay { letter, zone, purpose, .. } in overlays {
            // A zone that is full has its letter just outside.
            let is_shown = self.hexes.iter().any(|(hex, _)| zone.contains(*hex));
            let free = self
                .hexes
                .iter()
                .filter(|(hex, _)| !ships.contains(hex) && !lettered.contains(hex));
            let out = if *purpose == ZoneRole::Body { 0 } else { zone.radius };
            let nearest = free.min_by_key(|(hex, _)| {
                (!zone.contains(*hex), hex.unsigned_distance_to(zone.center).abs_diff(out))
            });
            let Some(&(hex, center)) = nearest.filter(|_| is_shown) else { continue };
            let size = self.scale.min(30.0);
            let disc =
                (0..16).map(|it| center + Vec2::from_angle(it as f32 * FRAC_PI_8) * 0.4 * size);
            page.path(vec![disc.collect()], Some(Gray::WHITE), Some(Stroke::new(0.5, Gray::BLACK)));
            let style = Style::BOLD.sized(0.5 * size).aligned(Align::Center);
            page.text(center.x, center.y - style.leading() / 2.0, style, letter);
            lettered.push(hex);
        }
        lettered
    }
}
