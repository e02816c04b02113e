//! Plays a seat's events in order. Panels read this view, so they never spoil a roll.

use std::{mem::take, sync::OnceLock};

use bevy::prelude::*;
use ironwake_host::{Feed, News, SeatStatus};
use ironwake_report::narration::{self, Line, Paragraph};
use ironwake_rules::{Audience, Entry, Event, Roll, Round, Setup, ShipEvent, ShipId, Test, View};

use super::pacing::{self, MOMENT_SECONDS, Motion};

/// An event that is being played now, for effects and sound.
#[derive(Message, Clone)]
pub(crate) struct Cue {
    pub(crate) ship: ShipId,
    pub(crate) event: ShipEvent,
}

/// A roll that decides a ship's fate.
#[derive(Clone, Copy)]
pub(crate) struct FateRoll {
    pub(crate) ship: ShipId,
    pub(crate) test: Test,
    pub(crate) roll: Roll,
    /// The die has stopped.
    pub(crate) revealed: bool,
}

#[derive(Resource)]
pub(crate) struct Playback {
    feed: Feed,
    view: View,
    /// The next entry to play.
    cursor: usize,
    wait: f32,
    motion: Option<(Motion, f32)>,
    moment: Option<FateRoll>,
    log: Vec<LoggedRound>,
    /// Counts the times that it jumped, which cancels animations.
    jumps: u32,
    pub(crate) paused: bool,
}

/// One round of the log.
#[derive(Default)]
struct LoggedRound {
    events: Vec<(ShipId, ShipEvent)>,
    /// Written when first read, from this many of the events.
    summary: OnceLock<(usize, Vec<Paragraph>)>,
}

impl LoggedRound {
    fn paragraphs(&self, setup: &Setup) -> &[Paragraph] {
        let write = || (self.events.len(), narration::summarize(setup, &self.events));
        &self.summary.get_or_init(write).1
    }

    fn catch_up(&mut self, setup: &Setup) {
        if let Some((told, paragraphs)) = self.summary.get_mut()
            && *told < self.events.len()
        {
            *paragraphs = narration::retell(setup, &self.events, *told, take(paragraphs));
            *told = self.events.len();
        }
    }
}

impl Playback {
    pub(super) fn new(feed: Feed) -> Self {
        Self {
            view: feed.deployment.clone(),
            feed,
            cursor: 0,
            wait: 0.0,
            motion: None,
            moment: None,
            log: vec![LoggedRound::default()],
            jumps: 0,
            paused: false,
        }
    }

    /// Played or not.
    pub(crate) fn entries(&self) -> &[Entry] {
        &self.feed.entries
    }

    /// As it will be once playback has caught up.
    pub(crate) fn standing(&self) -> &SeatStatus {
        &self.feed.standing
    }

    pub(crate) fn view(&self) -> &View {
        &self.view
    }

    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    pub(crate) fn jumps(&self) -> u32 {
        self.jumps
    }

    pub(crate) fn moment(&self) -> Option<FateRoll> {
        self.moment
    }

    /// Ships may still be moving: the player need not wait for that.
    pub(crate) fn is_caught_up(&self) -> bool {
        self.cursor >= self.feed.entries.len() && self.moment.is_none()
    }

    /// What the viewer has been told of a round so far.
    pub(crate) fn log(&self, round: Round) -> &[Paragraph] {
        self.logged(round).map_or(&[], |it| it.paragraphs(self.view.setup()))
    }

    /// What a ship's paragraph opens to.
    pub(crate) fn details(&self, round: Round, ship: ShipId) -> Vec<Line> {
        let events = self.logged(round).map_or(&[][..], |it| &it.events);
        narration::details(self.view.setup(), events, ship)
    }

    fn logged(&self, round: Round) -> Option<&LoggedRound> {
        self.log.get(round.0.saturating_sub(1) as usize)
    }

    fn write_up_log(&mut self) {
        self.log.iter_mut().for_each(|logged| logged.catch_up(self.view.setup()));
    }

    pub(super) fn take_news(&mut self, news: News) {
        let is_undone = news.kept < self.feed.entries.len();
        self.feed.take_in(news);
        if is_undone {
            self.start_over();
            self.skip();
        }
    }

    /// Goes on from the same point in another seat's feed. Both have every public entry.
    pub(super) fn switch_to(&mut self, feed: Feed) {
        let is_public = |entry: &Entry| entry.audience == Audience::Everyone;
        let played = self.feed.entries[..self.cursor].iter().filter(|it| is_public(it)).count();
        let next = feed.entries.iter().enumerate().filter(|(_, it)| is_public(it)).nth(played);
        let cursor = next.map_or(feed.entries.len(), |(index, _)| index);
        self.feed = feed;
        self.start_over();
        self.seek(cursor);
    }

    fn start_over(&mut self) {
        (self.view, self.cursor, self.log) = (self.feed.deployment.clone(), 0, vec![default()]);
    }

    pub(crate) fn skip(&mut self) {
        self.seek(self.feed.entries.len());
    }

    /// Jumps to just before an entry, with no cues.
    pub(crate) fn seek(&mut self, cursor: usize) {
        if cursor < self.cursor {
            self.start_over();
        }
        (self.cursor..cursor.min(self.feed.entries.len())).for_each(|_| self.step());
        (self.wait, self.motion, self.moment) = (0.0, None, None);
        self.jumps += 1;
        self.write_up_log();
    }

    fn step(&mut self) {
        let event = &self.feed.entries[self.cursor].event;
        self.cursor += 1;
        self.view.apply(event);
        self.log.resize_with(self.view.turn().round.0.max(1) as usize, default);
        if let (Event::Happened(ship, event), Some(logged)) = (event, self.log.last_mut()) {
            logged.events.push((*ship, event.clone()));
        }
    }

    pub(super) fn advance(&mut self, seconds: f32, cue: impl FnMut(Cue)) {
        self.play_for(seconds, cue);
        self.write_up_log();
    }

    fn play_for(&mut self, seconds: f32, mut cue: impl FnMut(Cue)) {
        self.motion = self
            .motion
            .map(|(motion, left)| (motion, left - seconds))
            .filter(|(_, left)| *left > 0.0);
        self.wait = (self.wait - seconds * pacing::tempo(self.view.ships().len())).max(-0.5);
        while self.wait <= 0.0 {
            self.moment.take_if(|moment| moment.revealed);
            let Some(entry) = self.feed.entries.get(self.cursor) else {
                self.wait = 0.0;
                return;
            };
            let Event::Happened(ship, event) = &entry.event else {
                self.step();
                continue;
            };
            let beat = pacing::beat(event);
            if self
                .motion
                .is_some_and(|(going, _)| beat.motion.is_none_or(|(motion, _)| motion != going))
            {
                self.wait = 0.0;
                return;
            }
            if let ShipEvent::Tested { test, roll } = *event
                && pacing::is_fateful(test)
            {
                let revealed = self.moment.is_some();
                self.moment = Some(FateRoll { ship: *ship, test, roll, revealed });
                self.wait = MOMENT_SECONDS;
                if !revealed {
                    return;
                }
            }
            self.wait += beat.pause;
            self.motion = beat.motion.or(self.motion);
            let played = Cue { ship: *ship, event: event.clone() };
            self.step();
            self.catch_up_on(played.ship);
            cue(played);
        }
    }

    /// Shows a ship's new state as soon as all that explains it has been played.
    fn catch_up_on(&mut self, ship: ShipId) {
        let next = self.feed.entries[self.cursor..].iter().find(|entry| match &entry.event {
            Event::Turn(_) => true,
            Event::Incoming(_) | Event::Map(_) => false,
            Event::Changed(changed) => changed.id == ship,
            Event::Happened(id, _) | Event::Ordered(id, _) => *id == ship,
        });
        if let Some(Entry { event: changed @ Event::Changed(_), .. }) = next {
            self.view.apply(changed);
        }
    }
}
