//! Printing the force, off the frame. It is finished even if the player leaves the screen.

use std::sync::Arc;

use bevy::prelude::*;
use ironwake_content::{Home, Problem};
use ironwake_report::print::{self, Paper};
use ironwake_rules::Setup;

use crate::{platform::BackgroundJob, ui::notices::Notices};

#[derive(Resource, Default)]
pub(super) struct Printing(Vec<BackgroundJob<Result<String, Problem>>>);

impl Printing {
    pub(super) fn start(&mut self, setup: Arc<Setup>, paper: Paper, home: Home) {
        self.0.push(BackgroundJob::once(move || print::force(&setup, paper).save(&home)));
    }
}

pub(super) fn report(mut printing: ResMut<Printing>, mut notices: ResMut<Notices>) {
    printing.0.retain_mut(|job| {
        let is_finished = job.is_finished();
        match job.poll() {
            Some(Ok(news)) => notices.inform(news),
            Some(Err(problem)) => notices.warn(problem),
            None => {}
        }
        !is_finished
    });
}
