//! Choosing a campaign to begin, or a voyage to go on with.

use std::sync::Arc;

use bevy::prelude::Resource;
use bevy_egui::egui::{Align, Label, Layout, RichText, Ui};
use ironwake_campaign::{
    Campaign, CampaignLibrary, SavedVoyage, Stage, StoredVoyage, VoyageSummary,
};
use ironwake_content::{Home, Library};
use ironwake_report::narration::count;
use ironwake_rules::{Player, RuleSet};

use super::{Intent, parts};
use crate::ui::{
    rule_sets,
    theme::{self, GAP, palette},
};

const LIST_WIDTH: f32 = 310.0;
const BATTLES_ACROSS: usize = 5;

#[derive(Resource)]
pub(super) struct CampaignMenu {
    offered: CampaignLibrary,
    voyages: Vec<StoredVoyage>,
    chosen: usize,
    enemy: Player,
    rules: Arc<RuleSet>,
}

impl CampaignMenu {
    pub(super) fn load(library: &Library, home: &Home) -> Self {
        Self {
            offered: CampaignLibrary::load(library, home),
            voyages: SavedVoyage::all_in(home),
            chosen: 0,
            enemy: Player::Ensign,
            rules: Arc::clone(library.rules()),
        }
    }
}

pub(super) fn show(
    ui: &mut Ui,
    choices: &mut CampaignMenu,
    library: &Library,
    home: &Home,
) -> Option<Intent> {
    let mut intent = None;
    let room = theme::bar(ui, "Campaigns", |ui| {
        intent = ui
            .with_layout(Layout::right_to_left(Align::Center), |ui| parts::bar_buttons(ui, "Back"))
            .inner;
    });
    let (left, right) = room.split_left_right_at_x(room.left() + LIST_WIDTH);
    let resumed = theme::card(ui, "campaigns", left, |ui| {
        parts::scrolling(ui, |ui| {
            campaigns(ui, choices);
            theme::labeled(ui, "Rules".into(), 26.0, |ui| {
                if let Some(rules) = rule_sets::picker(ui, library, &choices.rules, 200.0) {
                    choices.offered = CampaignLibrary::load(&library.clone().under(&rules), home);
                    choices.chosen =
                        choices.chosen.min(choices.offered.campaigns.len().saturating_sub(1));
                    choices.rules = rules;
                }
            });
            voyages(ui, &choices.voyages)
        })
    });
    let Some(entry) = choices.offered.campaigns.get(choices.chosen) else {
        return intent.or(resumed);
    };
    let campaign = &entry.campaign;
    let begun = theme::card(ui, "campaign", right.with_min_x(right.left() + GAP), |ui| {
        let mut foot = parts::foot(ui, parts::BUTTON_HEIGHT);
        parts::scrolling(ui, |ui| {
            prospectus(ui, campaign);
            rule_sets::in_force(ui, &campaign.rules);
        });
        foot.horizontal_centered(|ui| {
            ui.label("The enemy's commander");
            let levels = [
                (Player::Ensign, "Ensign"),
                (Player::Captain, "Captain"),
                (Player::Admiral, "Admiral"),
            ];
            theme::choice(ui, &mut choices.enemy, levels);
            ui.add_space((ui.available_width() - 260.0).max(0.0));
            parts::onward(ui, "Begin a new voyage").clicked()
        })
        .inner
    });
    intent.or(resumed).or(begun.then(|| Intent::Begin(campaign.clone(), choices.enemy)))
}

fn campaigns(ui: &mut Ui, CampaignMenu { offered, chosen, .. }: &mut CampaignMenu) {
    theme::heading(ui, "Begin");
    for (index, entry) in offered.campaigns.iter().enumerate() {
        let Campaign { name, chapters, days, .. } = &*entry.campaign;
        let place = if chapters[0].setup.map.is_orbit() { "in orbit" } else { "at sea" };
        let tile = theme::tile(ui, name, 56.0, index == *chosen, |ui| {
            ui.label(theme::title(name, 22.0));
            ui.label(theme::small(format!(
                "{} {place} · {}",
                count(chapters.len(), "battle", "battles"),
                parts::days(*days)
            )));
        });
        *chosen = if tile.clicked() { index } else { *chosen };
    }
    for problem in &offered.problems {
        ui.label(theme::small(format!("⚠ Skipped: {problem}")).color(palette::BAD));
    }
}

fn voyages(ui: &mut Ui, voyages: &[StoredVoyage]) -> Option<Intent> {
    theme::section(ui, "Continue");
    if voyages.is_empty() {
        ui.label(theme::small(
            "A voyage saves itself as you play, even in the middle of a battle.",
        ));
    }
    let mut resumed = None;
    for StoredVoyage { path, summary, .. } in voyages {
        let file = path.file_stem().unwrap_or_default().to_string_lossy();
        let tile = theme::tile(ui, &format!("Continue {file}"), 48.0, false, |ui| {
            ui.add_space(1.0);
            let name = theme::bold(summary.as_ref().map_or(&*file, |it| &it.campaign));
            let enemy = summary.as_ref().ok().and_then(|it| it.enemy);
            theme::row(
                ui,
                name,
                theme::small(enemy.as_ref().map(theme::capitalized).unwrap_or_default()),
            );
            ui.label(match summary {
                Ok(summary) => progress(summary),
                Err(_) => theme::small("⚠ This file cannot be opened. Click to see why.")
                    .color(palette::BAD),
            });
        });
        let tile = tile.on_hover_text(path.display().to_string());
        resumed = resumed.or(tile.clicked().then(|| Intent::Resume(path.clone())));
    }
    resumed
}

fn progress(summary: &VoyageSummary) -> RichText {
    let VoyageSummary { stage, battle, battles, house_rules, .. } = summary;
    let (doing, color) = match stage {
        Stage::Briefing => ("At", palette::BRASS),
        Stage::Debrief | Stage::AtSea => ("At sea after", palette::BRASS),
        Stage::Ambushed => ("Ambushed after", palette::BRASS),
        Stage::InPort => ("In port after", palette::BRASS),
        Stage::Won => ("Won in", palette::MUTED),
        Stage::Lost => ("Lost at", palette::MUTED),
    };
    let rules = house_rules.as_ref().map(|title| format!(" · {title}")).unwrap_or_default();
    theme::small(format!("{doing} battle {battle} of {battles}{rules}")).color(color)
}

fn prospectus(ui: &mut Ui, campaign: &Campaign) {
    let map_height = (0.19 * ui.available_height()).max(90.0);
    ui.label(theme::title(&campaign.name, 44.0));
    ui.label(RichText::new(&campaign.briefing).size(15.0).line_height(Some(22.0)));
    ui.add_space(10.0);
    ui.columns(4, |columns| {
        let terms = [
            (campaign.chapters.len().to_string(), "battles, the last of which must be won"),
            (campaign.defeats_allowed.to_string(), "of the others can be lost"),
            (campaign.days.to_string(), "days for repairs, in all"),
            (campaign.coins.to_string(), "coins to start with"),
        ];
        for (ui, (number, what)) in columns.iter_mut().zip(terms) {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(theme::bold(number).size(28.0).color(palette::BRASS));
            ui.label(theme::small(what));
        }
    });
    ui.add_space(6.0);
    theme::section(ui, "The way ahead");
    let numbered: Vec<_> = (1..).zip(&campaign.chapters).collect();
    for row in numbered.chunks(BATTLES_ACROSS) {
        ui.columns(BATTLES_ACROSS, |columns| {
            for (ui, &(number, chapter)) in columns.iter_mut().zip(row) {
                parts::map(ui, map_height, &chapter.setup);
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.add(
                    Label::new(theme::bold(format!("{number}. {}", chapter.setup.name))).truncate(),
                );
                let sequel = match &chapter.port {
                    _ if number == campaign.chapters.len() => "The last battle".to_owned(),
                    Some(port) => format!("Then dock at {port}"),
                    None => "No port follows".to_owned(),
                };
                ui.add(Label::new(theme::small(sequel)).truncate());
            }
        });
    }
    ui.add_space(6.0);
    theme::section(ui, "Your ships");
    let ships = campaign.ships().into_iter().map(|(first, unit)| {
        (
            unit,
            if first == 0 {
                unit.class.role.clone()
            } else {
                format!("Joins in battle {}", first + 1)
            },
        )
    });
    parts::lineup(ui, (ui.available_width() / 8.0 - 5.0).max(100.0), ships);
}
