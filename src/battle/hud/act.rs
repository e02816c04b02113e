//! The one system that does what the player asked for.

use bevy::prelude::*;
use ironwake_ai::{AiPlayer, aim_all};
use ironwake_host::{Game, Request};
use ironwake_report::markdown;
use ironwake_rules::Player;

use super::{
    guns,
    intent::{Intent, Intents},
    selection::Selection,
};
use crate::{
    battle::{
        session::{Origin, Playback, SaveCopy, Session, StartBattle},
        world::MapCamera,
    },
    platform::{UserFolder, fresh_seed},
    state::{Dialog, Screen},
    ui::notices::Notices,
};

pub(super) fn carry_out(
    mut intents: ResMut<Intents>,
    mut session: ResMut<Session>,
    mut playback: ResMut<Playback>,
    mut selection: ResMut<Selection>,
    mut notices: ResMut<Notices>,
    mut camera: ResMut<MapCamera>,
    mut screen: ResMut<NextState<Screen>>,
    mut dialog: ResMut<NextState<Dialog>>,
    mut commands: Commands,
    home: Res<UserFolder>,
    // Whether there was anything to aim, until the aims have been taken.
    mut aimed_all: Local<Option<bool>>,
) {
    for intent in intents.0.drain(..) {
        let commander = session.commander(&playback);
        let mut ask = |request, playback: &mut Playback| {
            session.request(request, playback).unwrap_or_else(|rejection| notices.warn(rejection))
        };
        match (intent, commander) {
            (Intent::Give(orders), Some(_)) => {
                selection.note(&orders);
                ask(Request::Give(orders), &mut playback);
            }
            (Intent::AimAll, Some(_)) => {
                let orders = aim_all(playback.view());
                selection.note(&orders);
                *aimed_all = Some(!orders.is_empty());
                ask(Request::Give(orders), &mut playback);
                playback.skip();
            }
            (Intent::Hint, Some(side)) => {
                // In hot-seat both players are looking, so it may know only what the screen does.
                let view = playback.view().lent_to(side);
                selection.ask_for_hint(AiPlayer::new(Player::Admiral, 0), view);
            }
            (Intent::Give(_) | Intent::AimAll | Intent::Hint, None) => {}
            (Intent::Refused(reason), _) => notices.warn(reason),
            (Intent::Select(ship), _) => {
                selection.choose(ship, commander == Some(playback.view().ship(ship).side));
                camera.reveal(playback.view().ship(ship).position.hex);
            }
            (Intent::PassOver, _) => selection.pass_over(),
            (Intent::Undo, _) => {
                selection.note(&[]);
                ask(Request::Undo, &mut playback);
            }
            (Intent::Delegate(ships, on), _) => ask(Request::Delegate { ships, on }, &mut playback),
            (Intent::Lead(leader), _) => ask(Request::Lead(leader), &mut playback),
            (Intent::Skip, _) => playback.skip(),
            (Intent::Overview, _) => camera.toggle_overview(playback.view()),
            (Intent::LiftCurtain, _) => session.lift_curtain(),
            (Intent::Open(next), _) => dialog.set(next),
            (Intent::Save, _) => commands.trigger(SaveCopy),
            (Intent::AutoFinish, _) => session.auto_finish(),
            (Intent::Leave, _) => screen.set(session.origin().screen()),
            (Intent::Rematch, _) => {
                if let Some(seat) = session.remote() {
                    seat.connection.client().ask_for_rematch();
                    continue;
                }
                let Some(record) = session.open_game().map(Game::record) else { continue };
                let game = Game::new(record.setup.clone(), fresh_seed(), record.players);
                commands.queue(StartBattle::new(game, session.origin()));
            }
            (Intent::Sequel(sequel), _) => commands.queue(sequel),
            (Intent::WatchReplay, _) => {
                let Some(game) = session.open_game() else { continue };
                commands.queue(StartBattle::new(game.clone(), Origin::Replay));
            }
            (Intent::ExportReport, _) => {
                let Some(record) = session.open_game().map(Game::record) else { continue };
                match home.write_new(&home.exports(), &record.setup.name, "md", markdown(record)) {
                    Ok(path) => notices.inform(format!("The report is in {}", path.display())),
                    Err(problem) => notices.warn(problem),
                }
            }
            (Intent::Seek(cursor), _) => playback.seek(cursor),
            (Intent::Pause(paused), _) => playback.paused = paused,
            (Intent::WatchAs(viewer), _) => session.watch_as(viewer, &mut playback),
            (Intent::TakeCommand(side), _) => {
                let Some(game) = session.branch(&playback, side) else { continue };
                commands.queue(StartBattle::new(game, Origin::Skirmish));
            }
        }
    }
    let has_aimed = aimed_all.take_if(|_| session.is_answered());
    if let Some((has_aimed, side)) = has_aimed.zip(session.commander(&playback)) {
        selection.pass_fleet(playback.view(), side);
        let all_aimed = (!has_aimed).then(|| "Every gun that has a target is aimed".into());
        guns::held_back(playback.view(), side)
            .or(all_aimed)
            .into_iter()
            .for_each(|it| notices.inform(it));
    }
    selection.take_hint(playback.view());
}
