//! Writing a map's terrain as lists of discs.

use ironwake_rules::{Hex, Map, Terrain};
use toml_edit::{Array, Item, TableLike, Value};

use crate::document::List;

/// Each terrain's key, and whether it is found in orbit. A later one covers an earlier one.
pub(crate) const TERRAINS: [(Terrain, &str, bool); 3] = [
    (Terrain::Shoal, "shoals", false),
    (Terrain::Land, "land", false),
    (Terrain::Debris, "debris", true),
];
/// The radius of the largest disc that is looked for.
const WIDEST: u32 = 3;
const DISCS_A_LINE: usize = 8;

/// Makes a `[map]` table hold a map's terrain. The discs in it that are still true stay.
pub(crate) fn write_discs(table: &mut dyn TableLike, map: &Map) {
    // The map's own terrain has the planets on top.
    let mut painted = vec![Terrain::Open; map.capacity()];
    for &(hex, terrain) in &map.chart().terrain {
        map.index(hex).into_iter().for_each(|index| painted[index] = terrain);
    }
    let cells = |center: Hex, radius| center.range(radius).filter_map(|hex| map.index(hex));
    for (terrain, key, _) in TERRAINS {
        let is_true = |center, radius| {
            let hides = |found| (terrain, found) == (Terrain::Shoal, Terrain::Land);
            map.contains(center)
                && cells(center, radius).all(|at| painted[at] == terrain || hides(painted[at]))
        };
        let written = table.get(key).and_then(Item::as_array).cloned().unwrap_or_default();
        let kept: Vec<_> =
            written.iter().map(|it| disc_of(it).filter(|it| is_true(it.0, it.1))).collect();
        let mut is_missing: Vec<_> = painted.iter().map(|&it| it == terrain).collect();
        for &(center, radius) in kept.iter().flatten() {
            cells(center, radius).for_each(|at| is_missing[at] = false);
        }
        if kept.iter().all(Option::is_some) && !is_missing.contains(&true) {
            continue;
        }
        let (mut list, mut added) = (List::of(&written), 0);
        list.retain(|index| kept[index].is_some());
        for (radius, center) in
            (0..=WIDEST).rev().flat_map(|it| map.hexes().map(move |hex| (it, hex)))
        {
            let missing = || cells(center, radius).filter(|&at| is_missing[at]).count();
            let is_wanted = map.index(center).is_some_and(|at| is_missing[at]);
            if is_wanted && is_true(center, radius) && missing() > 3 * radius as usize {
                cells(center, radius).for_each(|at| is_missing[at] = false);
                let numbers = [center.x, center.y].map(i64::from).into_iter();
                let disc: Array = numbers.chain((radius > 0).then_some(radius.into())).collect();
                list.push(disc.into(), added % DISCS_A_LINE == 0);
                added += 1;
            }
        }
        if let Some(array) = table.entry(key).or_insert(Array::new().into()).as_array_mut() {
            list.write(array);
        }
    }
}

fn disc_of(value: &Value) -> Option<(Hex, u32)> {
    let number = |index| value.as_array()?.get(index)?.as_integer();
    let center = Hex::new(number(0)?.try_into().ok()?, number(1)?.try_into().ok()?);
    Some((center, number(2).unwrap_or(0).try_into().ok()?))
}
