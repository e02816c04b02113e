//! A ship's hit locations, for its card and its sheet.

use strum::VariantArray;

use super::{
    HitLocations,
    hands::{Injury, Post, hand_name},
    parts::Stat,
};
use crate::{
    basics::wording::joined,
    damage::{Gauge, Reading, SheetRow, ShipInfo},
    rule_set::LocationRules,
};

impl HitLocations {
    pub(super) fn card_rows(&self, ship: &ShipInfo) -> Vec<Gauge> {
        let mut gauges: Vec<_> =
            Stat::VARIANTS.iter().map(|&stat| self.stat_gauge(ship, stat)).collect();
        let struck = self.hits.iter().filter(|(_, hits)| **hits > 0);
        let struck =
            joined(struck.map(|(location, hits)| format!("{} {hits}", location.name())), ", ");
        gauges.extend((!struck.is_empty()).then(|| {
            Gauge::new(format!("Hits: {struck}"), Reading::Note)
                .rule("The second hit on a location takes 2 off a stat, the third 3, and so on.")
        }));
        gauges.extend((self.hands > 0).then(|| Gauge::new("Hands", Reading::Heading)));
        gauges.extend((0..self.hands).map(|hand| {
            let (post, injury) = (Post::of(hand), self.injury(hand));
            Gauge::new(hand_name(ship.name, hand), Reading::Line)
                .value(injury.map_or(post.bonus(), Injury::name))
                .bad_if(injury.is_some())
                .rule(format!(
                    "{} while any {} is fit.",
                    post.bonus(),
                    post.to_string().to_lowercase()
                ))
        }));
        gauges
    }

    fn stat_gauge(&self, ship: &ShipInfo, stat: Stat) -> Gauge {
        let (left, of) = (self.stats[stat], self.original[stat]);
        match self.fatal_level(ship, stat) {
            Some(fatal) => Gauge {
                reading: Reading::Bar { left, of, fatal: Some(fatal) },
                ..Gauge::bar(stat.name(), left, of)
                    .bad_if(left < of && self.is_near_fatal(ship, stat))
                    .rule(format!("{} At {fatal} or less it is dead in the water.", stat.rule()))
            },
            None => Gauge::new(stat.name(), Reading::Figure)
                .value(if left < of { format!("{left} of {of}") } else { left.to_string() })
                .bad_if(left < of)
                .rule(stat.rule()),
        }
    }

    pub(super) fn sheet_rows(&self, ship: &ShipInfo) -> Vec<SheetRow> {
        let LocationRules { ref table, wound_on, critical_loss, out_at, out_at_once } =
            ship.rules.locations;
        let places = table.bands().iter().map(|(faces, it)| format!("{faces}: {}", it.name()));
        let hits = |band: usize| Some(self.hits[table.bands()[band].1]).filter(|&hits| hits > 0);
        let mut sheet = vec![
            SheetRow::Section("Hit locations"),
            SheetRow::note(format!(
                "A hit wounds on a d6 of at least {wound_on} + armor − strength (from 2 to 6). A 6 that wounds on a second roll is critical."
            )),
            SheetRow::labeled("Hits taken", table.bands().len(), places).written(hits),
            SheetRow::note(format!(
                "Its stat loses the location's hit count unless saved on Reliability. Armor loses 1, with no save. A critical hit takes {critical_loss} more."
            )),
        ];
        sheet.extend(self.original.iter().map(|(stat, &full)| {
            let is_out = |left| self.fatal_level(ship, stat).is_some_and(|fatal| left <= fatal);
            let boxes = (0..=full)
                .rev()
                .map(|left| [left.to_string(), if is_out(left) { "out" } else { "" }.into()]);
            let lost = full.saturating_sub(self.stats[stat]) as usize;
            let row = SheetRow::boxes(stat.name(), SheetRow::NARROW, boxes);
            row.ticked(|index| index < lost).or_ledger(full, self.stats[stat])
        }));
        let when = if out_at_once { "after any hit" } else { "as a round ends" };
        sheet.push(SheetRow::note(format!("With speed, maneuverability or offense at {out_at}% or less {when}, it is dead in the water.")));
        if self.hands > 0 {
            let names = (0..self.hands).map(|hand| hand_name(ship.name, hand));
            let injury = |hand: usize| self.injury(hand as u32).map(Injury::name);
            let row = SheetRow::labeled("Hands", SheetRow::WIDE, names)
                .written(injury)
                .ticked(|hand| injury(hand).is_some());
            sheet.push(row.or_ledger(self.hands, self.fit_hands().count() as u32));
        }
        sheet
    }
}
