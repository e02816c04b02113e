//! Plays a battle's events in order. Panels read this view, so they never spoil a roll.

use std::{mem::take, sync::OnceLock};

use bevy::prelude::*;
use ironwake_host::Record;
use ironwake_report::narration::{self, Line, Paragraph};
use ironwake_rules::{Entry, Event, Roll, Round, Setup, ShipEvent, ShipId, Test, View, Viewer};

use super::{
    Session,
    pacing::{self, MOMENT_SECONDS, Motion},
};
use crate::settings::{Pace, Settings};

/// A happening that is being played now, for effects and sound.
#[derive(Message, Clone)]
pub(crate) struct Cue {
    pub(crate) ship: ShipId,
    pub(crate) happening: ShipEvent,
}

/// A roll that decides a ship's fate.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    pub(crate) ship: ShipId,
    pub(crate) test: Test,
    pub(crate) roll: Roll,
    /// The die has stopped.
    pub(crate) revealed: bool,
}

#[derive(Resource)]
pub(crate) struct Playback {
    view: View,
    /// The next entry to play.
    cursor: usize,
    wait: f32,
    motion: Option<(Motion, f32)>,
    moment: Option<Moment>,
    log: Vec<Chapter>,
    /// Counts the times that it jumped, which cancels animations.
    jumps: u32,
    pub(crate) paused: bool,
}

/// One round of the log.
#[derive(Default)]
struct Chapter {
    happenings: Vec<(ShipId, ShipEvent)>,
    /// Written when first read, from this many of the happenings.
    summary: OnceLock<(usize, Vec<Paragraph>)>,
}

impl Chapter {
    fn paragraphs(&self, setup: &Setup) -> &[Paragraph] {
        let write = || (self.happenings.len(), narration::summarize(setup, &self.happenings));
        &self.summary.get_or_init(write).1
    }

    fn catch_up(&mut self, setup: &Setup) {
        if let Some((told, paragraphs)) = self.summary.get_mut()
            && *told < self.happenings.len()
        {
            *paragraphs = narration::retell(setup, &self.happenings, *told, take(paragraphs));
            *told = self.happenings.len();
        }
    }
}

impl Playback {
    pub(super) fn new(record: &Record, viewer: Viewer) -> Self {
        let view = record.deployment.view(&record.setup, viewer);
        let log = vec![Chapter::default()];
        Self {
            view,
            cursor: 0,
            wait: 0.0,
            motion: None,
            moment: None,
            log,
            jumps: 0,
            paused: false,
        }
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

    pub(crate) fn moment(&self) -> Option<Moment> {
        self.moment
    }

    /// Ships may still be moving: the player need not wait for that.
    pub(crate) fn is_caught_up(&self, record: &Record) -> bool {
        self.cursor >= record.entries.len() && self.moment.is_none()
    }

    /// What the viewer has been told of a round so far.
    pub(crate) fn log(&self, round: Round) -> &[Paragraph] {
        self.chapter(round).map_or(&[], |it| it.paragraphs(self.view.setup()))
    }

    /// What a ship's paragraph opens to.
    pub(crate) fn details(&self, round: Round, ship: ShipId) -> Vec<Line> {
        let happenings = self.chapter(round).map_or(&[][..], |it| &it.happenings);
        narration::details(self.view.setup(), happenings, ship)
    }

    fn chapter(&self, round: Round) -> Option<&Chapter> {
        self.log.get(round.0.saturating_sub(1) as usize)
    }

    fn write_up_log(&mut self) {
        self.log.iter_mut().for_each(|chapter| chapter.catch_up(self.view.setup()));
    }

    pub(crate) fn watch_as(&mut self, record: &Record, viewer: Viewer) {
        let cursor = self.cursor;
        *self = Self { jumps: self.jumps, paused: self.paused, ..Self::new(record, viewer) };
        self.seek(record, cursor);
    }

    pub(crate) fn skip(&mut self, record: &Record) {
        self.seek(record, record.entries.len());
    }

    /// Jumps to just before an entry, with no cues.
    pub(crate) fn seek(&mut self, record: &Record, cursor: usize) {
        if cursor < self.cursor {
            *self = Self {
                jumps: self.jumps,
                paused: self.paused,
                ..Self::new(record, self.view.viewer())
            };
        }
        record.entries.iter().take(cursor).skip(self.cursor).for_each(|entry| self.take_in(entry));
        (self.wait, self.motion, self.moment) = (0.0, None, None);
        self.jumps += 1;
        self.write_up_log();
    }

    fn take_in(&mut self, entry: &Entry) {
        self.cursor += 1;
        if !self.view.apply_if_visible(entry) {
            return;
        }
        self.log.resize_with(self.view.turn().round.0.max(1) as usize, default);
        if let (Event::Happened(ship, happening), Some(chapter)) =
            (&entry.event, self.log.last_mut())
        {
            chapter.happenings.push((*ship, happening.clone()));
        }
    }

    fn advance(&mut self, record: &Record, seconds: f32, mut cue: impl FnMut(Cue)) {
        self.motion = self
            .motion
            .map(|(motion, left)| (motion, left - seconds))
            .filter(|(_, left)| *left > 0.0);
        self.wait = (self.wait - seconds * pacing::tempo(record.setup.units.len())).max(-0.5);
        while self.wait <= 0.0 {
            self.moment.take_if(|moment| moment.revealed);
            let Some(entry) = record.entries.get(self.cursor) else {
                self.wait = 0.0;
                return;
            };
            let (Event::Happened(ship, happening), true) =
                (&entry.event, self.view.viewer().hears(entry.audience))
            else {
                self.take_in(entry);
                continue;
            };
            let beat = pacing::beat(happening);
            if self
                .motion
                .is_some_and(|(going, _)| beat.motion.is_none_or(|(motion, _)| motion != going))
            {
                self.wait = 0.0;
                return;
            }
            if let ShipEvent::Tested { test, roll } = *happening
                && pacing::is_fateful(test)
            {
                let revealed = self.moment.is_some();
                self.moment = Some(Moment { ship: *ship, test, roll, revealed });
                self.wait = MOMENT_SECONDS;
                if !revealed {
                    return;
                }
            }
            self.wait += beat.pause;
            self.motion = beat.motion.or(self.motion);
            self.take_in(entry);
            self.catch_up_on(*ship, record);
            cue(Cue { ship: *ship, happening: happening.clone() });
        }
    }

    /// Shows a ship's new state as soon as all that explains it has been played.
    fn catch_up_on(&mut self, ship: ShipId, record: &Record) {
        let viewer = self.view.viewer();
        let mut heard =
            record.entries[self.cursor..].iter().filter(|entry| viewer.hears(entry.audience));
        let next = heard.find(|entry| match &entry.event {
            Event::Turn(_) => true,
            Event::Changed(changed) => changed.id == ship,
            Event::Happened(id, _) | Event::Ordered(id, _) => *id == ship,
        });
        if let Some(Entry { event: changed @ Event::Changed(_), .. }) = next {
            self.view.apply(changed);
        }
    }
}

pub(super) fn play(
    mut playback: ResMut<Playback>,
    mut time: ResMut<Time<Virtual>>,
    mut cues: MessageWriter<Cue>,
    session: Res<Session>,
    settings: Res<Settings>,
) {
    time.set_relative_speed(settings.pace.rate());
    let record = session.game.record();
    if playback.paused || session.curtain.is_some() {
        return;
    }
    let hurried = session.staff.finishing
        || (settings.pace == Pace::Instant && session.shared_viewer() != Viewer::Referee);
    if !hurried {
        playback.advance(record, time.delta_secs(), |cue| _ = cues.write(cue));
        playback.write_up_log();
    } else if !playback.is_caught_up(record) {
        playback.skip(record);
    }
}
