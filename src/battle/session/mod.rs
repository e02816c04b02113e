//! The battle on screen. [`Session`] is the truth and takes orders; [`Playback`] trails it.

mod keeping;
mod pacing;
mod playback;
mod seats;
mod staff;

pub(crate) use keeping::Autosave;
pub(crate) use pacing::{SHELL_SECONDS, voyage_seconds};
pub(crate) use playback::{Cue, Moment, Playback};
pub(crate) use seats::Curtain;
pub(crate) use staff::{Staff, has_fire_decision};

use bevy::prelude::*;
use ironwake_host::{Game, Mark};
use ironwake_rules::{Event, Order, Player, Refusal, ShipEvent, Side, Viewer};

use crate::state::{BattleSystems, BeforeExit, Dialog, Screen};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<keeping::Keeper>()
        .add_message::<Cue>()
        .add_message::<Autosave>()
        .add_systems(
            Update,
            (staff::carry_out_duties, playback::play, seats::keep_seats, keeping::keep)
                .chain()
                .in_set(BattleSystems::Advance)
                .run_if(resource_exists::<Session>.and_then(is_running)),
        );
    app.add_systems(OnExit(Screen::Battle), keeping::keep_on_leaving);
    app.add_systems(
        Last,
        keeping::keep_on_leaving.in_set(BeforeExit).run_if(in_state(Screen::Battle)),
    );
}

fn is_running(
    session: Res<Session>,
    screen: Res<State<Screen>>,
    dialog: Res<State<Dialog>>,
) -> bool {
    match session.origin {
        Origin::Backdrop => screen.has_backdrop(),
        _ => *screen == Screen::Battle && *dialog == Dialog::None,
    }
}

/// Where a battle came from, which is where leaving it goes back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Skirmish,
    Shipyard,
    Builder,
    /// The campaign keeps its own saves: it listens for [`Autosave`].
    Campaign,
    Replay,
    /// Plays itself behind the menus.
    Backdrop,
}

impl Origin {
    pub(crate) fn screen(self) -> Screen {
        match self {
            Self::Skirmish | Self::Backdrop => Screen::Title,
            Self::Shipyard => Screen::Shipyard,
            Self::Builder => Screen::Skirmish,
            Self::Campaign => Screen::Campaign,
            Self::Replay => Screen::Load,
        }
    }
}

/// Queue this to put a battle on screen.
pub(crate) struct StartBattle {
    game: Game,
    origin: Origin,
}

impl StartBattle {
    pub(crate) fn new(game: Game, origin: Origin) -> Self {
        Self { game, origin }
    }
}

/// Triggered once `Session` and `Playback` hold a new battle.
#[derive(Event)]
pub(crate) struct BattleOpened;

impl Command for StartBattle {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Self { game, origin } = self;
        let resumed = origin != Origin::Replay && !game.record().orders.is_empty();
        let mut session = Session::new(game, origin);
        let mut playback = Playback::new(session.game.record(), session.shared_viewer());
        if resumed {
            playback.skip(session.game.record());
            session.curtain = session.curtain_on_resuming();
        }
        world.insert_resource(session);
        world.insert_resource(playback);
        if origin != Origin::Backdrop {
            world.resource_mut::<NextState<Screen>>().set(Screen::Battle);
            world.resource_mut::<NextState<Dialog>>().set(Dialog::None);
        }
        crate::state::despawn_battle(world);
        world.trigger(BattleOpened);
    }
}

/// It outlives the battle screen, so the screen that follows can read the result.
#[derive(Resource)]
pub(crate) struct Session {
    game: Game,
    origin: Origin,
    pub(crate) staff: Staff,
    thinking: Option<staff::Thinking>,
    undo: Vec<(Mark, Staff)>,
    /// The hot-seat player who has the screen to themselves.
    seated: Option<Side>,
    curtain: Option<Curtain>,
    autosave_due: bool,
}

impl Session {
    fn new(game: Game, origin: Origin) -> Self {
        let staff = Staff::new(game.record());
        Self {
            game,
            origin,
            staff,
            thinking: None,
            undo: Vec::new(),
            seated: None,
            curtain: None,
            autosave_due: false,
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn origin(&self) -> Origin {
        self.origin
    }

    pub(crate) fn is_human(&self, side: Side) -> bool {
        self.game.record().players[side as usize] == Player::Human
    }

    /// What the screen shows when nobody has it to themselves.
    fn shared_viewer(&self) -> Viewer {
        match Side::BOTH.map(|side| self.is_human(side) && self.origin != Origin::Replay) {
            [true, true] => Viewer::Table,
            [true, false] => Viewer::Side(Side::Blue),
            [false, true] => Viewer::Side(Side::Orange),
            [false, false] => Viewer::Referee,
        }
    }

    /// The side whose orders the player at the screen may give right now.
    pub(crate) fn commander(&self, playback: &Playback) -> Option<Side> {
        let side = self.game.battle().turn().to_act?;
        let waiting = playback.is_caught_up(self.game.record()) && self.curtain.is_none();
        let theirs = self.origin != Origin::Replay
            && self.staff.duty(self.game.battle().view(side)).is_none();
        (waiting && theirs && !self.needs_seat(side)).then_some(side)
    }

    /// Gives a player's orders, as one step for undo. If one is refused, none stands.
    pub(crate) fn command(&mut self, side: Side, orders: Vec<Order>) -> Result<(), Refusal> {
        if orders.is_empty() {
            return Ok(());
        }
        let mark = self.game.mark();
        self.undo.push((self.game.mark(), self.staff.clone()));
        let outcome = self.submit(orders.into_iter().map(|order| (side, order)));
        if outcome.is_err() {
            self.undo.pop();
            self.game.rewind(&mark);
        }
        outcome
    }

    fn submit(&mut self, mut orders: impl Iterator<Item = (Side, Order)>) -> Result<(), Refusal> {
        self.thinking = None;
        let (before, known) = (self.game.battle().snapshot(), self.game.record().entries.len());
        let outcome = orders.try_for_each(|(side, order)| self.game.submit(side, order));
        let revealed = self.game.record().entries[known..].iter().any(|entry| {
            matches!(
                entry.event,
                Event::Happened(_, ShipEvent::Sighted | ShipEvent::Moved { cut_short: true, .. })
            )
        });
        let after = self.game.battle().snapshot();
        if revealed || !after.has_same_dice(&before) || after.turn().verdict.is_some() {
            self.seal();
        }
        outcome
    }

    /// Nothing before this point can be undone.
    fn seal(&mut self) {
        self.undo.clear();
        self.autosave_due = true;
    }

    /// Has the AI play both sides to the end, unwatched.
    pub(crate) fn auto_finish(&mut self) {
        (self.staff.finishing, self.curtain) = (true, None);
        self.undo.clear();
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Takes back the player's last orders, and any moves that the AI made in reply.
    pub(crate) fn undo(&mut self, playback: &mut Playback) {
        if let Some((mark, staff)) = self.undo.pop() {
            self.game.rewind(&mark);
            (self.staff, self.thinking) = (staff, None);
            playback.seek(self.game.record(), self.game.record().entries.len());
        }
    }
}
