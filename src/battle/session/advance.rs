//! A battle's frame: automatic orders, then who has the screen, then playback.

use bevy::prelude::*;
use ironwake_report::narration;
use ironwake_rules::{Audience, Event as BattleEvent, Phase, Side};

use super::{
    origin::Origin,
    playback::{Cue, Playback},
    seat::Session,
};
use crate::{
    settings::{Pace, Settings},
    state::{BattleSystems, Dialog, Screen},
    ui::notices::Notices,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (think, change_seats, play)
            .chain()
            .in_set(BattleSystems::Advance)
            .run_if(resource_exists::<Session>.and_then(is_running)),
    )
    .add_systems(OnExit(Screen::Battle), leave_seat)
    .add_observer(|_: On<SeatLeft>, mut notices: ResMut<Notices>| notices.clear())
    .add_observer(tell_what_was_missed);
}

/// A hot-seat player is about to have the screen to themselves.
#[derive(Event)]
pub(crate) struct SeatTaken(Side);

/// They have given it up. Whatever holds state that is drawn must forget all since [`SeatTaken`].
#[derive(Event)]
pub(crate) struct SeatLeft;

fn is_running(
    session: Res<Session>,
    screen: Res<State<Screen>>,
    dialog: Res<State<Dialog>>,
) -> bool {
    match session.origin() {
        Origin::Backdrop => screen.has_backdrop(),
        _ => *screen == Screen::Battle && *dialog == Dialog::None,
    }
}

fn think(mut session: ResMut<Session>, playback: Res<Playback>, mut notices: ResMut<Notices>) {
    if let Some(Err(refusal)) = session.local_mut().map(|seat| seat.think(&playback)) {
        notices.warn(format!("The AI gave an order that was refused: {refusal}"));
    }
}

fn change_seats(
    mut session: ResMut<Session>,
    mut playback: ResMut<Playback>,
    mut commands: Commands,
    settings: Res<Settings>,
) {
    let Some(session) = session.local_mut() else { return };
    if session.has_aimed() && session.leave_seat(&mut playback, settings.hand_over) {
        commands.trigger(SeatLeft);
    }
    session.pass_on_news(&mut playback);
    if let Some(side) = session.call_next(&mut playback, settings.hand_over) {
        commands.trigger(SeatTaken(side));
    }
}

fn leave_seat(
    mut session: ResMut<Session>,
    mut playback: ResMut<Playback>,
    mut commands: Commands,
) {
    if session.local_mut().is_some_and(|seat| seat.leave_seat(&mut playback, false)) {
        commands.trigger(SeatLeft);
    }
}

/// What the shared view left out since this player last had the screen.
fn tell_what_was_missed(
    taken: On<SeatTaken>,
    playback: Res<Playback>,
    mut notices: ResMut<Notices>,
) {
    let (view, entries) = (playback.view(), playback.entries());
    let last_seated = entries.iter().rposition(|entry| {
        matches!(entry.event, BattleEvent::Turn(turn) if turn.phase == Phase::Fire && turn.round < view.turn().round)
    });
    let since = entries[last_seated.unwrap_or(0)..].iter();
    for entry in since.filter(|entry| entry.audience == Audience::Owner(taken.0)) {
        if let BattleEvent::Happened(ship, event) = &entry.event {
            notices.inform(narration::describe(view.setup(), *ship, event).text);
        }
    }
}

fn play(
    mut playback: ResMut<Playback>,
    mut time: ResMut<Time<Virtual>>,
    mut cues: MessageWriter<Cue>,
    session: Res<Session>,
    settings: Res<Settings>,
) {
    time.set_relative_speed(settings.pace.rate());
    if playback.paused || session.curtain().is_some() {
        return;
    }
    let is_hurried =
        session.is_finishing() || (settings.pace == Pace::Instant && !session.is_only_watched());
    if !is_hurried {
        playback.advance(time.delta_secs(), |cue| _ = cues.write(cue));
    } else if !playback.is_caught_up() {
        playback.skip();
    }
}
