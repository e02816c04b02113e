//! What can be aimed for under a system.

use strum::VariantArray;

use super::{
    outcome::Place,
    routes::targets,
    state::{Blow, State},
};
use crate::{
    basics::Odds,
    damage::{AimPoint, ShipInfo},
    terms::Track,
};

impl State<'_> {
    /// Each part that some rows of a table show, with its odds on the first such table.
    pub(super) fn aim_points(self, ship: &ShipInfo) -> Vec<AimPoint> {
        let tables = self.tables_in_use();
        let point = |&part: &Track| {
            let odds = tables.iter().find_map(|&table| self.odds_of(table, part, ship))?;
            let name = self.part_name(part, ship);
            (1..odds.sides).contains(&odds.needs).then_some(AimPoint { part, name, odds })
        };
        Track::VARIANTS.iter().filter_map(point).collect()
    }

    /// Those that a hit can come to by way of other tables, the nearest first.
    fn tables_in_use(self) -> Vec<usize> {
        let system = self.table.system();
        let (mut tables, mut places, mut next) = (Vec::new(), targets(&system.each_hit), 0);
        while let Some(&place) = places.get(next) {
            next += 1;
            if let Place::Table(first) = place
                && let table = self.table_for(first, None)
                && !tables.contains(&table)
            {
                tables.push(table);
                places
                    .extend(system.outcomes_in(Place::Table(table)).into_iter().flat_map(targets));
            }
        }
        tables
    }

    fn odds_of(self, index: usize, part: Track, ship: &ShipInfo) -> Option<Odds> {
        let (table, parts) = (&self.table.system().tables[index], &self.table.layout().rows[index]);
        let dice = table.roll.only_dice().filter(|_| parts.iter().any(|row| row.has(part)))?;
        // The odds of two such rolls have to be a `u32` too.
        dice.ways().filter(|&ways| ways <= u16::MAX.into())?;
        Some(dice.odds_of(|dice| {
            let total = self.value(&table.roll, dice, Blow::default(), ship);
            parts[table.rows.band_of(total.clamp(i32::MIN.into(), i32::MAX.into()) as i32)]
                .has(part)
        }))
    }

    /// The name of the one pool or track that stands for it, or else the usual one.
    pub(super) fn part_name(self, part: Track, ship: &ShipInfo) -> &'static str {
        let mut meters = self.meters().iter().filter(|meter| meter.part == Some(part));
        match (meters.next(), meters.next()) {
            (Some(only), None) => self.table.name_of(only.place),
            _ => part.name(ship.kind),
        }
    }
}
