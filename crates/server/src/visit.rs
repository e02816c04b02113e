//! One WebSocket, from its greeting to its close.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::{Duration, Instant},
};

use axum::{
    Error,
    extract::ws::{Message, WebSocket},
};
use ironwake_remote::protocol::{Bye, FromServer, Hello, ToServer, Version, Wish, text_of};
use serde::de::DeserializeOwned;
use tokio::{
    sync::mpsc::{Receiver, channel},
    time::{MissedTickBehavior, interval_at, sleep, timeout},
};

use crate::{
    config::Limits,
    gate::{Address, Allowance},
    lobby::{Door, Lobby},
    room::{Arrival, GuestId},
};

/// Messages that may wait for a slow client, before it is dropped to rejoin.
const OUTBOX: usize = 256;
/// To close on unread messages would reset the connection, and lose the last words.
const LINGER: Duration = Duration::from_secs(2);

static GUESTS: AtomicU64 = AtomicU64::new(0);

struct Visit {
    socket: WebSocket,
    from: Address,
    limits: Limits,
    allowance: Allowance,
    last_heard: Instant,
}

pub(crate) async fn attend(socket: WebSocket, from: Address, lobby: Arc<Lobby>) {
    let limits = lobby.config.limits;
    let allowance = Allowance::new(limits.messages_a_second, Duration::from_secs(1));
    let mut visit = Visit { socket, from, limits, allowance, last_heard: Instant::now() };
    let last_word = visit.serve(lobby).await.unwrap_or_else(FromServer::Bye);
    _ = timeout(LINGER, async {
        for message in [Message::text(text_of(&last_word)), Message::Close(None)] {
            _ = visit.socket.send(message).await;
        }
        while let Some(Ok(_)) = visit.socket.recv().await {}
    })
    .await;
}

impl Visit {
    async fn serve(&mut self, lobby: Arc<Lobby>) -> Result<FromServer, Bye> {
        let hello = timeout(self.limits.greeting, self.greeting()).await;
        let (secret, bout, heard) = match hello.map_err(|_| silent())?? {
            Wish::Invite { scenario } => {
                return lobby.invite(self.from, scenario).await.map(FromServer::Invited);
            }
            Wish::Join { secret, bout, heard } => (secret, bout, heard),
        };
        let (door, viewer) = lobby.find(self.from, secret, bout).await?;
        let (id, (outbox, to_send)) =
            (GuestId(GUESTS.fetch_add(1, Ordering::Relaxed)), channel(OUTBOX));
        let arrival = Arrival { id, viewer, heard, outbox };
        // To be turned away is no fault of the room's.
        door.within(|room, _| Ok(room.enter(arrival))).await??;
        let outcome = self.converse(&door, id, to_send).await;
        _ = door.within(move |room, lobby| Ok(room.leave(id, &lobby.store)?)).await;
        outcome
    }

    async fn greeting(&mut self) -> Result<Wish, Bye> {
        loop {
            let message = self.socket.recv().await;
            let Some(message) = self.take(message).await? else { continue };
            parse::<Version>(&message)?.advice().map_or(Ok(()), |it| Err(Bye::for_good(it)))?;
            return parse(&message).map(|hello: Hello| hello.wish);
        }
    }

    async fn converse(
        &mut self,
        door: &Door,
        id: GuestId,
        mut to_send: Receiver<String>,
    ) -> Result<FromServer, Bye> {
        let (period, from) = (self.limits.silence / 3, self.from);
        let mut beats = interval_at((Instant::now() + period).into(), period);
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                biased;
                text = to_send.recv() => self.send(Message::text(text.ok_or_else(lost)?)).await?,
                message = self.socket.recv() => {
                    let Some(message) = self.take(message).await? else { continue };
                    let message = parse(&message)?;
                    door.within(move |room, lobby| match message {
                        ToServer::Ask { serial, request } => room.ask(id, serial, request, &lobby.store),
                        ToServer::Rematch => {
                            room.rematch(id, |of, setup| lobby.begin_rematch(from, of, setup));
                            Ok(())
                        }
                    })
                    .await?;
                    self.last_heard = Instant::now();
                }
                _ = beats.tick() => {
                    if self.last_heard.elapsed() > self.limits.silence {
                        return Err(silent());
                    }
                    self.send(Message::Ping(Default::default())).await?;
                    self.send(Message::text(text_of(&FromServer::Beat))).await?;
                }
            }
        }
    }

    /// Counts a frame, waits if they come too fast, and gives it if it is more than a ping or a pong.
    async fn take(
        &mut self,
        frame: Option<Result<Message, Error>>,
    ) -> Result<Option<Message>, Bye> {
        let unreadable = |error| Bye::for_now(format!("The connection failed: {error}."));
        let message = frame.ok_or_else(lost)?.map_err(unreadable)?;
        while let Err(wait) = self.allowance.take(Instant::now()) {
            sleep(wait).await;
        }
        self.last_heard = Instant::now();
        match message {
            Message::Close(_) => Err(lost()),
            Message::Ping(_) | Message::Pong(_) => Ok(None),
            Message::Text(_) | Message::Binary(_) => Ok(Some(message)),
        }
    }

    async fn send(&mut self, message: Message) -> Result<(), Bye> {
        let sent = timeout(self.limits.silence, self.socket.send(message)).await;
        sent.map_err(|_| silent())?.map_err(|_| lost())
    }
}

fn parse<T: DeserializeOwned>(message: &Message) -> Result<T, Bye> {
    let parsed = message.to_text().ok().and_then(|text| serde_json::from_str(text).ok());
    parsed.ok_or_else(|| Bye::for_good("The server cannot read that message."))
}

fn lost() -> Bye {
    Bye::for_now("The connection was lost.")
}

fn silent() -> Bye {
    Bye::for_now("The connection was silent for too long.")
}
