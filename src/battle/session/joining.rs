//! Joining a remote battle, and keeping up with it whatever is on screen.

use bevy::prelude::*;
use ironwake_remote::{Heard, SeatLink, Ticket};

use super::{
    connection::Connection, playback::Playback, remote::RemoteSeat, seat::Session,
    start::StartBattle,
};
use crate::{
    platform::{UserFolder, machine},
    state::Dialog,
    ui::notices::Notices,
};

pub(super) fn plugin(app: &mut App) {
    // Just before the states change, so that no other battle can be started in between.
    app.add_systems(PreUpdate, (take_seat.run_if(resource_exists::<Joining>), listen).chain())
        .add_systems(OnExit(Dialog::Joining), |mut commands: Commands| {
            commands.remove_resource::<Joining>();
        })
        .add_systems(Last, tell_the_window);
}

/// Queue this to open a remote battle, once its server has answered.
pub(crate) enum JoinBattle {
    Link(SeatLink),
    Ticket(Box<Ticket>),
}

/// It is there for as long as [`Dialog::Joining`] is.
#[derive(Resource)]
pub(crate) struct Joining {
    pub(crate) ticket: Ticket,
    pub(crate) connection: Connection,
}

impl Command for JoinBattle {
    type Out = ();

    fn apply(self, world: &mut World) {
        let home = world.resource::<UserFolder>().0.clone();
        let ticket = match self {
            Self::Link(link) => Ticket::for_link(&home, link),
            Self::Ticket(ticket) => *ticket,
        };
        // If it fails, another window may be hosting it already.
        if let Some(Err(why)) = machine::HOST.filter(|_| ticket.is_hosted_here).map(|it| it(&home))
        {
            world.resource_mut::<Notices>().warn(why);
        }
        world.insert_resource(Joining { connection: Connection::to(&ticket), ticket });
        NextState::set_if_neq(&mut world.resource_mut(), Dialog::Joining);
    }
}

fn take_seat(joining: Res<Joining>, mut commands: Commands) {
    joining.connection.keep_up();
    let heard = joining.connection.client().take_heard();
    if let Some(Heard::Seated(feed)) = heard {
        let seat = RemoteSeat::new(joining.ticket.clone(), joining.connection.clone());
        commands.queue(StartBattle::remote(seat, *feed));
        commands.remove_resource::<Joining>();
    }
}

fn listen(
    mut session: If<ResMut<Session>>,
    mut playback: If<ResMut<Playback>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
    home: Res<UserFolder>,
) {
    let Session::Remote(seat) = &mut **session else { return };
    seat.listen(&mut playback, &mut notices, &home);
    if let Some(ticket) = seat.take_rematch() {
        commands.queue(JoinBattle::Ticket(ticket.into()));
    }
}

fn tell_the_window(
    session: Option<Res<Session>>,
    joining: Option<Res<Joining>>,
    mut window: Single<&mut Window>,
    mut held: Local<Option<SeatLink>>,
) {
    let seat = session.as_deref().and_then(Session::remote);
    let title = seat.map_or_else(|| "Ironwake".into(), |seat| seat.connection.title());
    if window.title != title {
        machine::set_tab_title(&title);
        window.title = title;
    }
    let link = joining.as_ref().map(|it| &it.ticket.link).or(seat.map(|it| &it.ticket.link));
    if held.as_ref() != link {
        *held = link.cloned();
        machine::hold_seat(link.map(SeatLink::to_string));
    }
}
