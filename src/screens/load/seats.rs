//! The remote battles in which the player has a seat.

use std::{path::PathBuf, time::SystemTime};

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};
use ironwake_content::{Home, Problem};
use ironwake_remote::{SeatSummary, Ticket};

use super::row::{self, Intent, ROW_HEIGHT, Words};
use crate::{battle::session::JoinBattle, ui::theme};

const NAME: &str = "Remote battles";
const MOST_IN_SIGHT: usize = 4;

#[derive(Resource)]
pub(super) struct Seats(Vec<StoredSeat>);

struct StoredSeat {
    path: PathBuf,
    name: String,
    modified: SystemTime,
    progress: Option<SeatSummary>,
    /// Where its file went.
    deleted: Option<PathBuf>,
}

impl Seats {
    pub(super) fn read(home: &Home) -> Self {
        let seat = |(path, modified): (PathBuf, _)| StoredSeat {
            name: path.file_stem().unwrap_or_default().to_string_lossy().into(),
            progress: Ticket::FORMAT.summary(home, &path).ok(),
            path,
            modified,
            deleted: None,
        };
        Self(Ticket::files(home).into_iter().map(seat).collect())
    }

    /// Takes what it needs from the top of `room`.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        room: &mut Rect,
        home: &Home,
        commands: &mut Commands,
    ) -> Result<(), Problem> {
        if self.0.is_empty() {
            return Ok(());
        }
        let height = 48.0 + self.0.len().min(MOST_IN_SIGHT) as f32 * (ROW_HEIGHT + 8.0);
        let place = room.with_max_y(room.top() + height);
        room.min.y = place.bottom() + theme::GAP;
        let chosen = theme::card(ui, NAME, place, |ui| {
            theme::heading(ui, NAME);
            row::list(ui, self.0.len(), |index| self.0[index].words())
        });
        let Some((index, intent)) = chosen else { return Ok(()) };
        let StoredSeat { path, name, deleted, .. } = &mut self.0[index];

        match (intent, deleted.clone()) {
            (Intent::Open, _) => {
                commands.queue(JoinBattle::Ticket(Ticket::load(home, path)?.into()))
            }
            (Intent::DeleteOrRestore, None) => *deleted = Some(home.discard(path)?),
            (Intent::DeleteOrRestore, Some(from)) => {
                *path = home.unused_path(&home.saves(), name, Ticket::EXTENSION);
                home.rename(&from, path)?;
                *deleted = None;
            }
        }
        Ok(())
    }
}

impl StoredSeat {
    fn words(&self) -> Words<'_> {
        let summary =
            self.progress.as_ref().map(|SeatSummary { scenario, side, round, is_over }| {
                let part =
                    side.as_ref().map_or("you watch".into(), |side| format!("you are {side}"));
                let state = match is_over {
                    true => "Over, and open to a rematch".into(),
                    false => format!("Round {round}, when last open"),
                };
                (scenario.as_str(), format!("{state} · {part}"))
            });
        Words {
            file: &self.name,
            summary,
            modified: self.modified,
            is_deleted: self.deleted.is_some(),
        }
    }
}
