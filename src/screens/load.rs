//! The saves and replays in the user folder.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align, Layout, RichText, ScrollArea, Ui, vec2},
};
use ironwake_host::{Game, SavedGames, StoredGame};

use crate::{
    battle::session::{Origin, StartBattle},
    platform::{UserFolder, machine},
    state::Screen,
    ui::{
        notices::Notices,
        theme::{self, GAP, palette},
    },
};

const ROW_HEIGHT: f32 = 48.0;
const BUTTON_WIDTH: f32 = 70.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Load), |home: Res<UserFolder>, mut commands: Commands| {
        let games = SavedGames(&home).stored_games().into_iter();
        commands.insert_resource(Rows(games.map(|game| Row { game, deleted: None }).collect()));
    })
    .add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Load)));
}

#[derive(Resource)]
struct Rows(Vec<Row>);

struct Row {
    game: StoredGame,
    /// Where its file went. The row stays until the screen is left, to offer Undo.
    deleted: Option<PathBuf>,
}

#[derive(Clone, Copy)]
enum Intent {
    Open,
    DeleteOrRestore,
}

fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut screen: ResMut<NextState<Screen>>,
    mut notices: ResMut<Notices>,
    mut rows: ResMut<Rows>,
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
            let folder = home.root().display().to_string();
            let place = if machine::TRANSFERS.is_some() { "this browser" } else { &folder };
            ui.add(egui::Label::new(theme::small(format!("Kept in {place}"))).truncate());
        });
    });
    let room =
        egui::Rect::from_center_size(room.center(), vec2(room.width().min(1160.0), room.height()));
    let (left, right) = room.split_left_right_at_fraction(0.5);
    let lists = [
        (left, false, "Saves", "Battles save themselves as you play."),
        (right, true, "Replays", "Every battle that you finish is kept here."),
    ];
    for (rect, is_replay, name, when_empty) in lists {
        let mut rows: Vec<_> =
            rows.0.iter_mut().filter(|it| it.game.is_replay == is_replay).collect();
        let chosen = theme::card(ui, name, rect.shrink2(vec2(GAP / 2.0, 0.0)), |ui| {
            theme::heading(ui, name);
            if rows.is_empty() {
                ui.label(theme::small(when_empty));
            }
            list(ui, &rows)
        });
        let Some((index, intent)) = chosen else { continue };
        let (Row { game, deleted }, saved) = (&mut *rows[index], SavedGames(&home));
        let outcome = match (intent, deleted.clone()) {
            (Intent::Open, _) => Game::load(&home, &game.path).map(|loaded| {
                commands.queue(match is_replay {
                    true => StartBattle::new(loaded, Origin::Replay),
                    false => StartBattle::resume(loaded, game.path.clone()),
                })
            }),
            (Intent::DeleteOrRestore, None) => saved.delete(game).map(|path| *deleted = Some(path)),
            (Intent::DeleteOrRestore, Some(path)) => {
                saved.restore(game, &path).map(|()| *deleted = None)
            }
        };
        outcome.unwrap_or_else(|problem| notices.warn(problem));
    }
    Ok(())
}

fn list(ui: &mut Ui, rows: &[&mut Row]) -> Option<(usize, Intent)> {
    let mut chosen = None;
    ScrollArea::vertical().show_rows(ui, ROW_HEIGHT, rows.len(), |ui, shown| {
        for index in shown {
            let (size, layout) =
                (vec2(ui.available_width(), ROW_HEIGHT), Layout::right_to_left(Align::Min));
            let intent = ui.push_id(index, |ui| {
                ui.allocate_ui_with_layout(size, layout, |ui| row(ui, rows[index])).inner
            });
            chosen = chosen.or(intent.inner.map(|intent| (index, intent)));
        }
    });
    chosen
}

fn row(ui: &mut Ui, Row { game, deleted }: &Row) -> Option<Intent> {
    let button = theme::button(if deleted.is_some() { "Undo" } else { "Delete" });
    let button = ui.add_sized([BUTTON_WIDTH, ROW_HEIGHT], button);
    let name = game.summary.as_ref().map_or(&game.name, |summary| &summary.scenario);
    let about = match &game.summary {
        _ if deleted.is_some() => theme::small("Moved to the folder “deleted”"),
        Ok(summary) => {
            let [blue, orange] = summary.players;
            let stage = if summary.verdict.is_some() { "Over in round" } else { "Round" };
            theme::small(format!(
                "{stage} {} · {blue} against {orange} · {}",
                summary.round, game.name
            ))
        }
        Err(_) => RichText::new("⚠ This file cannot be opened. Click to see why.")
            .size(12.0)
            .color(palette::BAD),
    };
    let tile = ui.add_enabled_ui(deleted.is_none(), |ui| {
        theme::tile(ui, &game.name, ROW_HEIGHT, false, |ui| {
            ui.add_space(1.0);
            theme::row(ui, theme::bold(name), theme::small(age(game)));
            ui.label(about);
        })
    });
    let open = tile.inner.clicked().then_some(Intent::Open);
    open.or(button.clicked().then_some(Intent::DeleteOrRestore))
}

fn age(game: &StoredGame) -> String {
    match machine::now().duration_since(game.modified).unwrap_or_default().as_secs() / 60 {
        0..2 => "just now".to_owned(),
        minutes @ 2..120 => format!("{minutes} minutes ago"),
        minutes @ 120..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}
