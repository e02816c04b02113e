//! A player who knows only what a server sends. The benchmark and `tests/remote.rs` use it too.

use std::{
    sync::LazyLock,
    thread::sleep,
    time::{Duration, Instant},
};

use ironwake_ai::AiPlayer;
use ironwake_content::Library;
use ironwake_host::{Feed, Game};
use ironwake_remote::{
    Client, Dial, Heard, Invitation, LinkState, Links, NotInvited, SeatLink, ServerAddress, native,
};
use ironwake_rules::{Order, Player, Setup, View};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(240);

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

#[track_caller]
pub(crate) fn until<T>(mut found: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(it) = found() {
            return it;
        }
        assert!(began.elapsed() < PATIENCE, "it never happened");
        sleep(Duration::from_millis(1));
    }
}

pub(crate) fn scenario(id: &str) -> Setup {
    Setup::clone(&Library::builtin().scenario(id).unwrap().setup)
}

pub(crate) fn invite(server: &ServerAddress, setup: &Setup) -> Result<Links, NotInvited> {
    let mut invitation = Invitation::new(server.clone(), setup, native::dial);
    until(|| invitation.answer(Duration::ZERO))
}

pub(crate) struct Bot {
    pub(crate) client: Client,
    pub(crate) seat: Option<(Feed, View)>,
    pub(crate) replay: Option<Box<Game>>,
    pub(crate) refusals: Vec<String>,
    /// Its clock runs fast while it waits to rejoin.
    skipped: Duration,
}

impl Bot {
    pub(crate) fn of(client: Client) -> Self {
        Self { client, seat: None, replay: None, refusals: Vec::new(), skipped: Duration::ZERO }
    }

    /// Returns once it has its seat, or has been turned away for good.
    pub(crate) fn join(link: &SeatLink, dial: impl Dial) -> Self {
        let mut bot = Self::of(Client::new(link.clone(), None, dial));
        bot.until(|bot| !matches!(bot.client.line(), LinkState::Joining(_)));
        bot
    }

    pub(crate) fn keep_up(&mut self) {
        if matches!(self.client.line(), LinkState::Joining(Some(_))) {
            self.skipped += Duration::from_millis(5);
        }
        self.client.keep_up(START.elapsed() + self.skipped);
        while let Some(heard) = self.client.take_heard() {
            match heard {
                Heard::Seated(feed) => {
                    let mut view = feed.deployment.clone();
                    feed.entries.iter().for_each(|entry| view.apply(&entry.event));
                    self.seat = Some((*feed, view));
                }
                Heard::News(news) => {
                    let (feed, view) = self.seat.as_mut().unwrap();
                    assert_eq!(news.kept, feed.entries.len(), "the server took back what it told");
                    news.entries.iter().for_each(|entry| view.apply(&entry.event));
                    feed.take_in(news);
                }
                Heard::Refused(why) => self.refusals.push(why),
                Heard::Replay(game) => self.replay = Some(game),
            }
        }
    }

    #[track_caller]
    pub(crate) fn until(&mut self, is_so: impl Fn(&Self) -> bool) {
        until(|| {
            self.keep_up();
            is_so(self).then_some(())
        });
    }

    pub(crate) fn view(&self) -> &View {
        &self.seat.as_ref().unwrap().1
    }

    pub(crate) fn is_answered(&self) -> bool {
        self.client.unanswered().next().is_none()
    }

    /// What this level would do, if the battle waits for this seat.
    pub(crate) fn decision(&self, level: Player) -> Option<Vec<Order>> {
        let (feed, view) = self.seat.as_ref().filter(|_| self.is_answered())?;
        feed.standing.commander.map(|_| AiPlayer::new(level, 1).decide(view))
    }
}
