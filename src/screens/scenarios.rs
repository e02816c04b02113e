//! Choosing a scenario and who plays it.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align, Color32, Layout, RichText, ScrollArea, Sense, Ui, vec2},
};
use ironwake_content::{Library, ScenarioEntry};
use ironwake_host::Game;
use ironwake_rules::{Player, Points, Setup, Side};

use crate::{
    battle::session::{Origin, StartBattle},
    platform::Content,
    platform::fresh_seed,
    state::Screen,
    ui::theme::{self, GAP, palette},
};

const DETAIL_WIDTH: f32 = 430.0;
const CARD_WIDTH: f32 = 185.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Scenarios)));
}

struct Selection {
    id: Option<String>,
    players: [Player; 2],
}

impl Default for Selection {
    fn default() -> Self {
        Self { id: None, players: [Player::Human, Player::Ensign] }
    }
}

enum Intent {
    Go(Screen),
    Start(Box<Game>),
}

fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut screen: ResMut<NextState<Screen>>,
    mut selection: Local<Selection>,
    content: Res<Content>,
) -> Result {
    match scenarios(&mut theme::root(contexts.ctx_mut()?), &content, &mut selection) {
        Some(Intent::Go(next)) => screen.set(next),
        Some(Intent::Start(game)) => commands.queue(StartBattle::new(*game, Origin::Skirmish)),
        None => {}
    }
    Ok(())
}

fn scenarios(ui: &mut Ui, library: &Library, selection: &mut Selection) -> Option<Intent> {
    let mut intent = None;
    let room = theme::bar(ui, "Choose a battle", |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.add(theme::button("Back")).clicked()
                || ui.input(|input| input.key_pressed(egui::Key::Escape))
            {
                intent = Some(Intent::Go(Screen::Title));
            }
            if ui.add(theme::button("Build your own")).clicked() {
                intent = Some(Intent::Go(Screen::Skirmish));
            }
        });
    });
    let all = library.scenarios();
    let chosen = selection
        .id
        .as_deref()
        .and_then(|id| library.scenario(id))
        .or(all.iter().find(|entry| !entry.tutorial))?;
    let (list, detail) = room.split_left_right_at_x(room.right() - DETAIL_WIDTH);
    theme::card(ui, "scenarios", list.with_max_x(list.right() - GAP), |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let shelf = |entry: &ScenarioEntry| match (
                entry.path.is_some(),
                entry.tutorial,
                entry.setup.map.is_orbit(),
            ) {
                (true, ..) => "Your own",
                (_, true, _) => "Tutorials",
                (.., true) => "In orbit",
                _ => "At sea",
            };
            for name in ["Your own", "At sea", "In orbit", "Tutorials"] {
                let entries: Vec<_> = all.iter().filter(|entry| shelf(entry) == name).collect();
                if let Some(id) = cards(ui, name, &entries, &chosen.id) {
                    selection.id = Some(id);
                }
            }
            for problem in library.problems() {
                ui.label(
                    RichText::new(format!("⚠ Skipped: {problem}")).monospace().color(palette::BAD),
                );
            }
        });
    });
    let (about, foot) = detail.split_top_bottom_at_y(detail.bottom() - 58.0);
    theme::card(ui, "briefing", about.with_max_y(about.bottom() - GAP), |ui| {
        ScrollArea::vertical().show(ui, |ui| briefing(ui, &chosen.setup, &mut selection.players));
    });
    theme::card(ui, "start", foot, |ui| {
        let label = if selection.players.contains(&Player::Human) {
            "Start the battle"
        } else {
            "Watch the battle"
        };
        if ui.add_sized(ui.available_size(), theme::primary(label)).clicked() {
            intent = Some(Intent::Start(
                Game::new(chosen.setup.clone(), fresh_seed(), selection.players).into(),
            ));
        }
    });
    intent
}

/// A heading and its scenarios. Returns the id of one that is clicked.
fn cards(ui: &mut Ui, name: &str, entries: &[&ScenarioEntry], chosen: &str) -> Option<String> {
    let (across, mut clicked) = (((ui.available_width() / CARD_WIDTH) as usize).max(1), None);
    if !entries.is_empty() {
        theme::heading(ui, name);
    }
    for row in entries.chunks(across) {
        ui.columns(across, |columns| {
            for (ui, entry) in columns.iter_mut().zip(row) {
                let card = theme::tile(ui, &entry.setup.name, 142.0, entry.id == chosen, |ui| {
                    ui.add_space(3.0);
                    let (rect, _) =
                        ui.allocate_exact_size(vec2(ui.available_width(), 90.0), Sense::hover());
                    theme::map_preview(ui.painter(), rect, &entry.setup);
                    ui.add_space(3.0);
                    ui.label(theme::bold(&entry.setup.name));
                    let [blue, orange] = Side::BOTH.map(|side| {
                        entry.setup.units.iter().filter(|unit| unit.side == side).count()
                    });
                    ui.label(theme::small(format!(
                        "{blue} against {orange} · {} rounds",
                        entry.setup.round_limit
                    )));
                });
                if card.clicked() {
                    clicked = Some(entry.id.clone());
                }
            }
        });
        ui.add_space(3.0);
    }
    clicked
}

fn briefing(ui: &mut Ui, setup: &Setup, players: &mut [Player; 2]) {
    ui.label(theme::title(&setup.name, 30.0));
    ui.label(&setup.briefing);
    for side in Side::BOTH {
        let fleet: Vec<_> = setup.units.iter().filter(|unit| unit.side == side).collect();
        ui.add_space(6.0);
        ui.separator();
        ui.horizontal(|ui| {
            theme::side_mark(ui, side);
            let points: Points = fleet.iter().map(|unit| unit.points).sum();
            theme::row(
                ui,
                theme::bold(&setup.sides[side].name),
                theme::small(format!("{points} points")),
            );
        });
        ui.label(RichText::new(&setup.sides[side].objective).color(palette::BRASS));
        ui.horizontal_wrapped(|ui| {
            for (index, unit) in fleet.iter().enumerate() {
                let is_alike = |other: &&&ironwake_rules::Unit| other.class == unit.class;
                if fleet[..index].iter().any(|other| is_alike(&other)) {
                    continue;
                }
                let (rect, hover) = ui.allocate_exact_size(vec2(94.0, 50.0), Sense::hover());
                theme::portrait(
                    ui.painter(),
                    rect.with_max_y(rect.bottom() - 16.0).shrink2(vec2(6.0, 1.0)),
                    &unit.class,
                    side,
                    Color32::WHITE,
                );
                let count = fleet.iter().filter(is_alike).count();
                let label = if count > 1 {
                    format!("{count} × {}", unit.class.name)
                } else {
                    unit.class.name.clone()
                };
                ui.painter_at(rect).text(
                    rect.center_bottom(),
                    egui::Align2::CENTER_BOTTOM,
                    label,
                    theme::sans(11.5),
                    palette::MUTED,
                );
                hover.on_hover_text(format!("{}. {}", unit.class.role, unit.class.description));
            }
        });
        ui.push_id(side as u8, |ui| theme::player_choice(ui, &mut players[side as usize]));
    }
    if *players == [Player::Human; 2] {
        ui.label(theme::small("Hot-seat: you take turns at this screen."));
    }
}
