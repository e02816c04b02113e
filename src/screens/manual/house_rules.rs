//! The tables in force, above a page that gives the standard ones.

use bevy_egui::egui::{Grid, RichText, Ui};
use ironwake_report::rule_tables::{RuleLine, rule_tables};
use ironwake_rules::{RuleChapter, RuleSet};

use crate::ui::{
    rule_sets,
    theme::{self, palette},
};

/// A page with no `chapters` of its own lists every difference.
pub(super) fn show(ui: &mut Ui, rules: &RuleSet, chapters: &[RuleChapter]) {
    let mut tables = rule_tables(rules);
    tables.retain(|it| {
        chapters.contains(&it.chapter) && it.lines.iter().any(|line| line.standard.is_some())
    });
    theme::frame().stroke((1.0, palette::BRASS)).show(ui, |ui| {
        ui.set_width(ui.available_width() - 10.0);
        let words = match (chapters.is_empty(), tables.is_empty()) {
            (true, _) => {
                "The pages give the standard figures, and each shows first what takes their place."
            }
            (_, true) => "It changes nothing on this page.",
            (_, false) => "These take the place of the standard figures below.",
        };
        ui.horizontal_wrapped(|ui| {
            ui.label(
                theme::bold(format!("Played under: {}.", rules.title())).color(palette::BRASS),
            );
            ui.label(words);
        });
        if chapters.is_empty() {
            ui.collapsing("Every difference", |ui| rule_sets::differences(ui, rules, usize::MAX));
        }
        for (index, table) in tables.iter().enumerate() {
            theme::heading(
                ui,
                &Some(table.title.to_owned())
                    .filter(|it| !it.is_empty())
                    .unwrap_or(table.chapter.to_string()),
            );
            Grid::new(index).striped(true).min_row_height(16.0).spacing([24.0, 2.0]).show(
                ui,
                |ui| {
                    for RuleLine { name, value, standard } in &table.lines {
                        ui.label(name);
                        ui.label(
                            RichText::new(value)
                                .color(standard.as_ref().map_or(palette::TEXT, |_| palette::BRASS)),
                        );
                        ui.label(theme::small(
                            standard.as_ref().map_or(String::new(), |it| format!("standard: {it}")),
                        ));
                        ui.end_row();
                    }
                },
            );
        }
    });
}
