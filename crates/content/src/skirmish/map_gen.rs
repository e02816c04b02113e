//! Random maps. Each is the same when turned half a circle, so neither side is favored.

use std::ops::RangeInclusive;

use ironwake_rules::{Body, Chart, Facing, Hex, Map, Setting, Terrain};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapRecipe {
    pub in_orbit: bool,
    pub width: u32,
    /// Pairs of islands, or of debris fields.
    pub features: u32,
    pub seed: u64,
}

impl MapRecipe {
    pub const WIDTHS: RangeInclusive<u32> = 19..=61;
    pub const FEATURES: RangeInclusive<u32> = 0..=12;

    pub fn map(self) -> Map {
        let width = self.width.clamp(*Self::WIDTHS.start(), *Self::WIDTHS.end()) | 1;
        let height = if self.in_orbit { (width * 2 / 3).max(17) } else { width * 3 / 5 } | 1;
        self.map_of_size(width, height)
    }

    /// In place of the size that goes with its own width.
    pub fn map_of_size(self, width: u32, height: u32) -> Map {
        let Self { in_orbit, features, seed, .. } = self;
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let [width, height] = [width, height].map(|it| it.clamp(Map::MIN_EXTENT, Map::MAX_EXTENT));
        let setting = if in_orbit {
            Setting::Orbit {
                bodies: vec![Body {
                    name: "Planet".into(),
                    center: Hex::ZERO,
                    radius: 1,
                    gravity: 8,
                }],
            }
        } else {
            // Only these blow alike on a fleet in the west and one in the east.
            Setting::Sea { wind: if dice.random() { Facing::N } else { Facing::S } }
        };
        let mut chart = Chart { width, height, setting, terrain: Vec::new() };
        let open = Map::new(chart.clone()).expect("the extent is within the limits");
        // The middle and the starting lanes stay clear, as do the usual orbits.
        let is_free = |hex: &Hex| {
            let in_lane = (2 * hex.y + hex.x).abs() < 5;
            open.contains(*hex)
                && if in_orbit { hex.ulength() > 7 } else { hex.ulength() > 2 && !in_lane }
        };
        let sites: Vec<Hex> = open.hexes().filter(is_free).collect();
        let mut solid = Vec::new();
        for _ in (0..features).filter(|_| !sites.is_empty()) {
            let mut hex = sites[dice.random_range(0..sites.len())];
            for _ in 0..dice.random_range(2..5) {
                let around = hex.range(1).filter(is_free);
                if in_orbit {
                    solid.extend(
                        around
                            .filter(|_| dice.random_ratio(1, 3))
                            .map(|hex| (hex, Terrain::Debris)),
                    );
                } else {
                    solid.extend(
                        around.filter(|_| dice.random_ratio(4, 5)).map(|hex| (hex, Terrain::Land)),
                    );
                    let shoals = hex.ring(2).filter(is_free).filter(|_| dice.random_ratio(1, 5));
                    chart.terrain.extend(
                        shoals.flat_map(|hex| [(hex, Terrain::Shoal), (-hex, Terrain::Shoal)]),
                    );
                }
                hex += Facing::ALL[dice.random_range(0..6)].ahead();
            }
        }
        chart
            .terrain
            .extend(solid.into_iter().flat_map(|(hex, terrain)| [(hex, terrain), (-hex, terrain)]));
        let rough = Map::new(chart.clone()).expect("every feature is on the map");
        let listed = rough.hexes().filter(|&hex| rough.terrain(hex) != open.terrain(hex));
        chart.terrain = listed.map(|hex| (hex, rough.terrain(hex))).collect();
        Map::new(chart).expect("every feature is on the map")
    }
}
