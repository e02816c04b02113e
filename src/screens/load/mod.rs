//! The saves and replays in the user folder.

mod row;
mod seats;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align, Layout, vec2},
};
use ironwake_host::{Game, SavedGames, StoredGame};
use row::{Intent, Words};
use seats::Seats;

use crate::{
    battle::session::{Origin, StartBattle},
    platform::{UserFolder, machine},
    state::{Dialog, Screen},
    ui::{
        notices::Notices,
        theme::{self, GAP},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Load), |home: Res<UserFolder>, mut commands: Commands| {
        let games = SavedGames(&home).stored_games().into_iter();
        commands.insert_resource(Rows(games.map(|game| SaveRow { game, deleted: None }).collect()));
        commands.insert_resource(Seats::read(&home));
    })
    .add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Load)));
}

#[derive(Resource)]
struct Rows(Vec<SaveRow>);

struct SaveRow {
    game: StoredGame,
    /// Where its file went. The row stays until the screen is left, to offer Undo.
    deleted: Option<PathBuf>,
}

fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut screen: ResMut<NextState<Screen>>,
    mut notices: ResMut<Notices>,
    mut rows: ResMut<Rows>,
    mut seats: ResMut<Seats>,
    dialog: Res<State<Dialog>>,
    home: Res<UserFolder>,
) -> Result {
    let ui = &mut theme::root(contexts.ctx_mut()?);
    let room = theme::bar(ui, "Saves and replays", |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.add(theme::button("Back")).clicked()
                || (*dialog == Dialog::None
                    && ui.input(|input| input.key_pressed(egui::Key::Escape)))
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
    let halves: [_; 2] = room.split_left_right_at_fraction(0.5).into();
    let [mut left, right] = halves.map(|half| half.shrink2(vec2(GAP / 2.0, 0.0)));
    seats.show(ui, &mut left, &home, &mut commands).unwrap_or_else(|problem| notices.warn(problem));
    let lists = [
        (left, false, "Saves", "Battles save themselves as you play."),
        (right, true, "Replays", "Every battle that you finish is kept here."),
    ];
    for (rect, is_replay, name, when_empty) in lists {
        let mut rows: Vec<_> =
            rows.0.iter_mut().filter(|it| it.game.is_replay == is_replay).collect();
        let chosen = theme::card(ui, name, rect, |ui| {
            theme::heading(ui, name);
            if rows.is_empty() {
                ui.label(theme::small(when_empty));
            }
            row::list(ui, rows.len(), |index| rows[index].words())
        });
        let Some((index, intent)) = chosen else { continue };
        let (SaveRow { game, deleted }, saved) = (&mut *rows[index], SavedGames(&home));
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

impl SaveRow {
    fn words(&self) -> Words<'_> {
        let StoredGame { name, modified, summary, .. } = &self.game;
        let summary = summary.as_ref().ok().map(|it| {
            let [blue, orange] = it.players;
            let stage = if it.verdict.is_some() { "Over in round" } else { "Round" };
            (
                it.scenario.as_str(),
                format!("{stage} {} · {blue} against {orange} · {name}", it.round),
            )
        });
        Words { file: name, summary, modified: *modified, is_deleted: self.deleted.is_some() }
    }
}
