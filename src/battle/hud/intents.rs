//! What the player asked for this frame, and the one system that does it.

use bevy::prelude::*;
use ironwake_ai::aim_all;
use ironwake_host::Game;
use ironwake_host::SavedGames;
use ironwake_report::markdown;
use ironwake_rules::{Order, Player, Ship, ShipId, Side, View, Viewer};

use super::Selection;
use crate::{
    battle::{
        session::{Origin, Playback, Session, StartBattle},
        world::MapCamera,
    },
    platform::{UserFolder, fresh_seed},
    settings::Settings,
    state::{Dialog, Screen},
    ui::notices::Notices,
};

#[derive(Resource, Default)]
pub(super) struct Intents(pub(super) Vec<Intent>);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Intent {
    Give(Vec<Order>),
    /// Why a click did nothing.
    Refused(String),
    Select(ShipId),
    AimAll,
    Undo,
    Hint,
    Delegate(ShipId),
    DelegateAllBut(ShipId),
    TakeAllBack,
    /// The ships near this one fall in astern, or break off if they already have.
    Lead(ShipId),
    Skip,
    RaiseCurtain,
    Open(Dialog),
    Save,
    AutoFinish,
    Leave,
    Rematch,
    WatchReplay,
    ExportReport,
    Seek(usize),
    Pause(bool),
    WatchAs(Viewer),
    TakeCommand(Side),
}

/// How far off a ship can be and still fall in behind a leader.
const SQUADRON_RANGE: u32 = 6;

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
    settings: Res<Settings>,
    home: Res<UserFolder>,
) {
    for intent in intents.0.drain(..) {
        let (commander, record) = (session.commander(&playback), session.game().record());
        match (intent, commander) {
            (Intent::Give(orders), Some(side)) => {
                session.command(side, orders).unwrap_or_else(|refusal| notices.warn(refusal));
                session.vacate_seat(&mut playback, &settings, &mut notices);
            }
            (Intent::AimAll, Some(side)) => {
                let orders = aim_all(playback.view());
                if orders.is_empty() {
                    notices.inform("Every gun that has a target is aimed");
                }
                session.command(side, orders).unwrap_or_else(|refusal| notices.warn(refusal));
            }
            (Intent::Hint, Some(side)) => {
                let adviser = ironwake_ai::AiPlayer::new(Player::Admiral, record.seed);
                // In hot-seat both players are looking, so it may know only what the screen does.
                let view = playback.view().lent_to(side);
                selection.ask_for_hint(adviser, view);
            }
            (Intent::Give(_) | Intent::AimAll | Intent::Hint, None) => {}
            (Intent::Refused(reason), _) => notices.warn(reason),
            (Intent::Select(ship), _) => {
                selection.choose(ship, commander == Some(playback.view().ship(ship).side));
                camera.reveal(playback.view().ship(ship).position.hex);
            }
            (Intent::Undo, _) if !session.can_undo() => {
                notices.warn("Undo goes back only as far as the last die or revealed fact")
            }
            (Intent::Undo, _) => session.undo(&mut playback),
            (Intent::Delegate(ship), _) => session.staff.toggle_delegation(ship),
            (Intent::DelegateAllBut(kept), _) => {
                let fleet = playback.view().fleet(playback.view().ship(kept).side);
                for ship in fleet.map(|ship| ship.id).filter(|&ship| ship != kept) {
                    if !session.staff.delegated.contains(&ship) {
                        session.staff.toggle_delegation(ship);
                    }
                }
            }
            (Intent::TakeAllBack, _) => session.staff.delegated.clear(),
            (Intent::Lead(leader), _) => {
                form_squadron(&mut session.staff.squadrons, playback.view(), leader)
            }
            (Intent::Skip, _) => playback.skip(record),
            (Intent::RaiseCurtain, _) => session.raise_curtain(&mut playback, &mut notices),
            (Intent::Open(next), _) => dialog.set(next),
            (Intent::Save, _) => {
                let name = format!("{} round {}", record.setup.name, playback.view().turn().round);
                match SavedGames(&home).save_game(&name, session.game()) {
                    Ok(path) => notices.inform(format!("Saved as {}", path.display())),
                    Err(problem) => notices.warn(problem),
                }
            }
            (Intent::AutoFinish, _) => session.auto_finish(),
            (Intent::Leave, _) => screen.set(session.origin().screen()),
            (Intent::Rematch, _) => {
                let game = Game::new(record.setup.clone(), fresh_seed(), record.players);
                commands.queue(StartBattle::new(game, session.origin()));
            }
            (Intent::WatchReplay, _) => {
                commands.queue(StartBattle::new(session.game().clone(), Origin::Replay))
            }
            (Intent::ExportReport, _) => {
                match home.write_new(&home.exports(), &record.setup.name, "md", markdown(record)) {
                    Ok(path) => notices.inform(format!("The report is in {}", path.display())),
                    Err(problem) => notices.warn(problem),
                }
            }
            (Intent::Seek(cursor), _) => playback.seek(record, cursor),
            (Intent::Pause(paused), _) => playback.paused = paused,
            (Intent::WatchAs(viewer), _) => playback.watch_as(record, viewer),
            (Intent::TakeCommand(side), _) => {
                let kept =
                    record.orders.partition_point(|given| given.entries_before < playback.cursor());
                let mut game = session.game().branch(kept);
                let opponent =
                    Some(record.players[side.enemy() as usize]).filter(|&it| it != Player::Human);
                game.set_players(Side::BOTH.map(|it| {
                    if it == side { Player::Human } else { opponent.unwrap_or(Player::Captain) }
                }));
                commands.queue(StartBattle::new(game, Origin::Skirmish));
            }
        }
    }
    selection.take_hint(playback.view());
}

/// The ships that could fall in behind `leader`, nearest first.
pub(super) fn consorts<'a>(view: &'a View, leader: &Ship) -> Vec<&'a Ship> {
    let (layer, ashore) = (leader.position.layer, view.class(leader.id).kind.is_ashore());
    let alike = |ship: &&Ship| {
        ship.position.layer == layer && view.class(ship.id).kind.is_ashore() == ashore
    };
    let near = |ship: &&Ship| {
        ship.id != leader.id && ship.position.range_to(&leader.position) <= SQUADRON_RANGE
    };
    let mut ships: Vec<_> = view
        .fleet(leader.side)
        .filter(|ship| ship.awaits_move())
        .filter(alike)
        .filter(near)
        .collect();
    ships.sort_by_key(|ship| ship.position.range_to(&leader.position));
    ships
}

fn form_squadron(squadrons: &mut Vec<(ShipId, ShipId)>, view: &View, leader: ShipId) {
    let mut ahead = leader;
    while let Some(index) = squadrons.iter().position(|&(_, followed)| followed == ahead) {
        ahead = squadrons.remove(index).0;
    }
    if ahead != leader {
        return;
    }
    squadrons.retain(|&(follower, _)| follower != leader);
    for ship in consorts(view, view.ship(leader)) {
        if squadrons.iter().all(|&(follower, followed)| ship.id != follower && ship.id != followed)
        {
            squadrons.push((ship.id, ahead));
            ahead = ship.id;
        }
    }
}
