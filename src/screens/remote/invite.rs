//! Inviting a friend: finding a server, choosing a side, and the links to send.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Align, Key, Layout, TextEdit, Ui, vec2},
};
use ironwake_content::Home;
use ironwake_remote::{SeatSummary, Ticket};
use ironwake_rules::{Setup, Side, Viewer};

use super::{
    link_row::{self, FRIEND, WATCHERS},
    search::{AddressSource, Found, ServerSearch},
};
use crate::{
    battle::{lineup::ToInviteTo, session::JoinBattle},
    platform::{UserFolder, machine},
    settings::Settings,
    state::Dialog,
    ui::{
        field::unsent,
        notices::Notices,
        theme::{self, FINGER, palette},
    },
};

const HOW_TO_GET_A_SERVER: &str = "Playing by a link needs a server that you can both reach. Run \
    “ironwake serve” on such a computer, or ask someone who has, and give its address here.";
/// Of a side's name on a button.
const MOST_LETTERS: usize = 28;

#[derive(Resource)]
pub(super) struct Invite {
    setup: Arc<Setup>,
    stage: InviteState,
    typed: String,
    side: Side,
    /// A link has been copied, so the sides are settled.
    is_sent: bool,
}

enum InviteState {
    /// With what went wrong with the last.
    NoServer(Option<String>),
    Asking(ServerSearch),
    Ready(Box<Found>),
}

enum Intent {
    Close,
    Go(Box<Ticket>),
    Turn(InviteState),
}

pub(super) fn begin(mut commands: Commands, chosen: Res<ToInviteTo>, settings: Res<Settings>) {
    let (setup, typed) = (Arc::clone(&chosen.0), settings.server_address.clone());
    let stage = ServerSearch::usual(&setup, &typed)
        .map_or(InviteState::NoServer(None), InviteState::Asking);
    commands.insert_resource(Invite { setup, stage, typed, side: Side::Blue, is_sent: false });
}

pub(super) fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut invite: ResMut<Invite>,
    mut dialog: ResMut<NextState<Dialog>>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    home: Res<UserFolder>,
) -> Result {
    if let InviteState::Asking(search) = &mut invite.stage
        && let Some(outcome) = search.outcome()
    {
        if outcome.as_ref().is_ok_and(|found| found.source == AddressSource::Given) {
            settings.server_address = search.server().to_string();
        }
        invite.stage =
            outcome.map_or_else(InviteState::NoServer, |found| InviteState::Ready(found.into()));
    }
    let modal = theme::modal(contexts.ctx_mut()?, "invite", 560.0, |ui| {
        ui.label(theme::title("Invite a friend", 26.0));
        ui.label(theme::small(&invite.setup.name));
        ui.add_space(6.0);
        match &invite.stage {
            InviteState::NoServer(trouble) => {
                let trouble = trouble.clone();
                invite.ask_for_a_server(ui, trouble, &home)
            }
            InviteState::Asking(search) => {
                ui.label(format!("Asking {}", search.server()));
                foot(ui, "Cancel", |_| None)
            }
            InviteState::Ready(found) => {
                let ticket = found.ticket(invite.side);
                invite.offer_links(ui, ticket, &home, &mut notices)
            }
        }
    });
    // Not on a click beside it, which may be only the one that brings the window back.
    let is_escaped = modal.should_close() && !modal.backdrop_response.clicked();
    match modal.inner.or(is_escaped.then_some(Intent::Close)) {
        Some(Intent::Close) => dialog.set(Dialog::None),
        Some(Intent::Go(ticket)) => commands.queue(JoinBattle::Ticket(ticket)),
        Some(Intent::Turn(stage)) => invite.stage = stage,
        None => {}
    }
    Ok(())
}

impl Invite {
    fn ask_for_a_server(
        &mut self,
        ui: &mut Ui,
        trouble: Option<String>,
        home: &Home,
    ) -> Option<Intent> {
        ui.label(HOW_TO_GET_A_SERVER);
        unsent::keep(ui, "server", &mut self.typed);
        let field = TextEdit::singleline(&mut self.typed).hint_text("The server's address");
        let field =
            ui.add(field.char_limit(200).desired_width(f32::INFINITY).margin(vec2(6.0, 8.0)));
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        trouble.into_iter().for_each(|why| _ = ui.colored_label(palette::BAD, why));
        if machine::HOST.is_some() {
            ui.label(theme::small(
                "Or this computer can be the server, open to your local network until you quit.",
            ));
        }
        let turn = |search: Result<ServerSearch, String>| {
            Some(Intent::Turn(
                search.map_or_else(|why| InviteState::NoServer(Some(why)), InviteState::Asking),
            ))
        };
        foot(ui, "Cancel", |ui| {
            if ui.add(theme::primary("Use this server")).clicked() || is_entered {
                let server = self.typed.parse().map_err(|why| theme::capitalized(&why));
                return turn(
                    server
                        .map(|server| ServerSearch::at(&self.setup, server, AddressSource::Given)),
                );
            }
            let host = machine::HOST
                .filter(|_| ui.add(theme::button("Host on this computer")).clicked())?;
            turn(
                host(home).map(|it| {
                    ServerSearch::at(&self.setup, it.own, AddressSource::Here(it.public))
                }),
            )
        })
    }

    fn offer_links(
        &mut self,
        ui: &mut Ui,
        ticket: Ticket,
        home: &Home,
        notices: &mut Notices,
    ) -> Option<Intent> {
        theme::heading(ui, "You play");
        let name =
            |side| self.setup.sides[side].name.chars().take(MOST_LETTERS).collect::<String>();
        let sides = Side::BOTH.map(|side| (side, name(side)));
        ui.add_enabled_ui(!self.is_sent, |ui| theme::choice(ui, &mut self.side, sides));
        let mut is_copied = false;
        for (words, link) in [(FRIEND, &ticket.friend), (WATCHERS, &ticket.watchers)] {
            is_copied |= link.as_ref().is_some_and(|link| link_row::show(ui, words, link, notices));
        }
        if is_copied {
            self.is_sent = true;
            let summary = SeatSummary::of(&self.setup, Viewer::Side(self.side), None);
            ticket.save(home, &summary).unwrap_or_else(|problem| notices.warn(problem));
        }
        if ticket.friend.as_ref().is_some_and(|link| link.server.is_loopback()) {
            ui.colored_label(palette::BRASS, "These links work only on this computer.");
        }
        foot(ui, if self.is_sent { "Play later" } else { "Cancel" }, |ui| {
            let go = ui.add(theme::primary("Go to the battle")).clicked();
            let change = !self.is_sent && ui.add(theme::button("Use another server")).clicked();
            go.then(|| Intent::Go(ticket.into()))
                .or(change.then_some(Intent::Turn(InviteState::NoServer(None))))
        })
    }
}

/// The way out on the left, and the ways on from the right.
fn foot(ui: &mut Ui, out: &str, ways_on: impl FnOnce(&mut Ui) -> Option<Intent>) -> Option<Intent> {
    ui.add_space(10.0);
    let (size, layout) = (vec2(ui.available_width(), FINGER), Layout::right_to_left(Align::Center));
    let row = ui.allocate_ui_with_layout(size, layout, |ui| {
        ui.spacing_mut().interact_size.y = FINGER;
        let on = ways_on(ui);
        let left =
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(theme::button(out)));
        on.or(left.inner.clicked().then_some(Intent::Close))
    });
    row.inner
}
