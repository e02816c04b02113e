//! The saves and replays in the user folder.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align, Layout, RichText, ScrollArea, Ui, vec2},
};
use ironwake_host::SavedGames;
use ironwake_host::{Game, StoredGame};

use crate::{
    battle::session::{Origin, StartBattle},
    platform::UserFolder,
    state::Screen,
    ui::{
        notices::Notices,
        theme::{self, GAP, palette},
    },
};

const ROW_HEIGHT: f32 = 48.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Load), |home: Res<UserFolder>, mut commands: Commands| {
        commands.insert_resource(Shelf(SavedGames(&home).stored_games()));
    })
    .add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Load)));
}

#[derive(Resource)]
struct Shelf(Vec<StoredGame>);

fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut screen: ResMut<NextState<Screen>>,
    mut notices: ResMut<Notices>,
    shelf: Res<Shelf>,
    home: Res<UserFolder>,
) -> Result {
    let ui = &mut theme::root(contexts.ctx_mut()?);
    let room = theme::bar(ui, "Saves and replays", |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.add(theme::button("Back")).clicked()
                || ui.input(|input| input.key_pressed(egui::Key::Escape))
            {
                screen.set(Screen::Title);
            }
            ui.add(
                egui::Label::new(theme::small(format!("Kept in {}", home.root().display())))
                    .truncate(),
            );
        });
    });
    let room = egui::Rect::from_center_size(room.center(), vec2(1000.0, room.height()));
    let (left, right) = room.split_left_right_at_fraction(0.5);
    let lists = [
        (left, Origin::Skirmish, "Saves", "Battles save themselves as you play."),
        (right, Origin::Replay, "Replays", "Every battle that you finish is kept here."),
    ];
    for (rect, origin, name, when_empty) in lists {
        let games: Vec<_> =
            shelf.0.iter().filter(|game| game.is_replay == (origin == Origin::Replay)).collect();
        let chosen = theme::card(ui, name, rect.shrink2(vec2(GAP / 2.0, 0.0)), |ui| {
            theme::heading(ui, name);
            if games.is_empty() {
                ui.label(theme::small(when_empty));
            }
            list(ui, &games)
        });
        match chosen.map(|game| Game::load(&home, &game.path)) {
            Some(Ok(game)) => commands.queue(StartBattle::new(game, origin)),
            Some(Err(problem)) => notices.warn(problem),
            None => {}
        }
    }
    Ok(())
}

fn list<'a>(ui: &mut Ui, games: &[&'a StoredGame]) -> Option<&'a StoredGame> {
    let mut chosen = None;
    ScrollArea::vertical().show_rows(ui, ROW_HEIGHT, games.len(), |ui, rows| {
        for &game in &games[rows] {
            let tile = theme::tile(ui, &game.name, ROW_HEIGHT, false, |ui| {
                ui.add_space(1.0);
                let name = game.summary.as_ref().map_or(&game.name, |summary| &summary.scenario);
                theme::row(ui, theme::bold(name), theme::small(age(game)));
                ui.label(match &game.summary {
                    Ok(summary) => {
                        let [blue, orange] = summary.players;
                        let stage =
                            if summary.verdict.is_some() { "over in round" } else { "round" };
                        theme::small(format!(
                            "{} · {blue} against {orange} · {stage} {}",
                            game.name, summary.round
                        ))
                    }
                    Err(_) => RichText::new("⚠ This file cannot be opened. Click to see why.")
                        .size(12.0)
                        .color(palette::BAD),
                });
            });
            chosen = chosen.or(tile.clicked().then_some(game));
        }
    });
    chosen
}

fn age(game: &StoredGame) -> String {
    match game.modified.elapsed().unwrap_or_default().as_secs() / 60 {
        0..2 => "just now".to_owned(),
        minutes @ 2..120 => format!("{minutes} minutes ago"),
        minutes @ 120..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}
