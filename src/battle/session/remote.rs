//! A seat at a server's battle, and what is kept of it in the user folder.

use ironwake_content::{GAME_EXTENSION, Home, Problem, file_stem_for};
use ironwake_host::{Game, Rejection, Request};
use ironwake_remote::{Heard, LinkState, SeatSummary, Ticket};
use ironwake_rules::{Order, Timing};

use super::{connection::Connection, playback::Playback};
use crate::ui::notices::Notices;

pub(crate) struct RemoteSeat {
    pub(crate) ticket: Ticket,
    pub(crate) connection: Connection,
    replay: Option<Box<Game>>,
    /// As its ticket's file has it.
    progress: Option<SeatSummary>,
}

impl RemoteSeat {
    pub(super) fn new(ticket: Ticket, connection: Connection) -> Self {
        let ticket = Ticket { bout: connection.client().bout(), ..ticket };
        Self { ticket, connection, replay: None, progress: None }
    }

    pub(super) fn replay(&self) -> Option<&Game> {
        self.replay.as_deref()
    }

    /// Aims can follow one another unanswered. After anything else the screen is out of date.
    pub(super) fn takes_orders(&self) -> bool {
        let moves_on = |order: &Order| {
            matches!(
                order,
                Order::Move { .. } | Order::Burn { .. } | Order::Commit | Order::Concede
            ) || order.special().is_some_and(|it| it.timing() == Timing::AtOnce)
        };
        let client = self.connection.client();
        let is_minor =
            |request: &Request| matches!(request, Request::Give(it) if !it.iter().any(moves_on));
        *client.line() == LinkState::Open && client.unanswered().all(is_minor)
    }

    pub(super) fn is_answered(&self) -> bool {
        self.connection.client().unanswered().next().is_none()
    }

    pub(super) fn request(&mut self, request: Request) -> Result<(), Rejection> {
        if request == Request::Undo {
            return Err(Rejection::Final);
        }
        self.connection.client().ask(request);
        Ok(())
    }

    /// The ticket of the next battle, once the player wants it and it has begun.
    pub(super) fn take_rematch(&self) -> Option<Ticket> {
        let bout = self.connection.client().take_rematch()?;
        Some(Ticket { bout: Some(bout), ..self.ticket.clone() })
    }

    pub(super) fn listen(&mut self, playback: &mut Playback, notices: &mut Notices, home: &Home) {
        self.connection.keep_up();
        let mut kept = Ok(());
        let heard: Vec<_> = std::iter::from_fn(|| self.connection.client().take_heard()).collect();
        for heard in heard {
            match heard {
                Heard::Seated(_) => {}
                Heard::News(news) => playback.take_news(news),
                Heard::Refused(why) => notices.warn(why),
                Heard::Replay(game) => {
                    kept = keep_replay(&game, home);
                    self.replay = Some(game);
                }
            }
        }
        if let Err(problem) = kept.and_then(|()| self.keep_ticket(home)) {
            notices.warn(format!("It could not be listed under Saves and replays. {problem}"));
        }
    }

    fn keep_ticket(&mut self, home: &Home) -> Result<(), Problem> {
        let client = self.connection.client();
        let now =
            client.seat().map(|(setup, viewer, turn)| SeatSummary::of(setup, viewer, Some(turn)));
        match now.filter(|now| self.progress.as_ref() != Some(now)) {
            Some(now) => self.ticket.save(home, self.progress.insert(now)),
            None => Ok(()),
        }
    }
}

/// To open a finished battle's link again makes no second copy.
fn keep_replay(game: &Game, home: &Home) -> Result<(), Problem> {
    let name = format!("{}.{GAME_EXTENSION}", file_stem_for(&game.record().setup.name));
    home.add(&home.replays().join(name), &game.to_bytes()).map(drop)
}
