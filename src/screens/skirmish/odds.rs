//! Is it a fair fight? The AI plays it again and again in the background.

use std::sync::Arc;

use bevy_egui::egui::{Label, Rect, RichText, Sense, Stroke, Ui, vec2};
use ironwake_rules::{Player, Setup, Side};
use ironwake_sim::{BatchPlan, Interval, Runner, analysis::USUAL_LEVEL};

use super::draft::Draft;
use crate::{
    platform::LatestAnswer,
    ui::theme::{self, palette},
};

const BATTLES: u64 = 400;
/// With more ships than this the captains are slow to give an answer, so ensigns give a first one.
const CROWD: usize = 24;
/// That answer is from so many battles, and stands until the captains have fought as many.
const FIRST_BATTLES: u64 = 10;
/// A share this far from a half, beyond doubt, is called uneven.
const TOLERANCE: f64 = 0.05;

#[derive(Default)]
pub(super) struct OddsPanel {
    results: Option<Results>,
    battles: LatestAnswer<Arc<Setup>, Results>,
}

#[derive(Clone)]
struct Results {
    setup: Arc<Setup>,
    level: Player,
    battles: u64,
    wins: [u64; 2],
}

impl Results {
    fn new(setup: Arc<Setup>, level: Player) -> Self {
        Self { setup, level, battles: 0, wins: [0; 2] }
    }

    fn so_far(setup: Arc<Setup>) -> impl Iterator<Item = Self> {
        let rough_battles = if setup.units.len() > CROWD { FIRST_BATTLES } else { 0 };
        let rough = Self::after_each_step(&setup, Player::Ensign, rough_battles);
        let all = rough.chain(Self::after_each_step(&setup, USUAL_LEVEL, BATTLES));
        all.scan(Self::new(setup, USUAL_LEVEL), move |shown, latest| {
            if latest.level != USUAL_LEVEL || latest.battles >= rough_battles {
                *shown = latest;
            }
            Some(shown.clone())
        })
    }

    /// Steps are short, so that a large battle holds up no other job.
    fn after_each_step(
        setup: &Arc<Setup>,
        level: Player,
        battles: u64,
    ) -> impl Iterator<Item = Self> + use<> {
        let mut so_far = Self::new(Arc::clone(setup), level);
        let steps =
            Runner::default().in_steps(Arc::clone(setup), BatchPlan::new(battles, 1, [level; 2]));
        steps.map(move |verdict| {
            if let Some(verdict) = verdict {
                verdict.winner.into_iter().for_each(|side| so_far.wins[side as usize] += 1);
                so_far.battles += 1;
            }
            so_far.clone()
        })
    }

    fn blues_share(&self) -> Interval {
        Interval::wilson(self.wins[0], self.wins.iter().sum())
    }

    fn verdict(&self) -> String {
        let Interval { low, high, .. } = self.blues_share();
        let favored = |side: Side| format!("It favors {}", self.setup.sides[side].name);
        match self.battles {
            _ if self.level != USUAL_LEVEL => "Trying it out…".into(),
            _ if low > 0.5 + TOLERANCE => favored(Side::Blue),
            _ if high < 0.5 - TOLERANCE => favored(Side::Orange),
            ..BATTLES => "Trying it out…".into(),
            _ if 2 * self.wins.iter().sum::<u64>() < BATTLES => "Most often a draw".into(),
            _ => "A fair fight".into(),
        }
    }
}

impl OddsPanel {
    pub(super) fn keep_playing(&mut self, draft: &Draft) {
        if draft.flaw().is_some() {
            return self.rest();
        }
        let setup = Arc::clone(draft.setup());
        let latest = self.battles.ask(Arc::clone(&setup), Results::so_far);
        self.results = latest
            .filter(|it| it.setup == setup)
            .cloned()
            .or(Some(Results::new(setup, USUAL_LEVEL)));
    }

    pub(super) fn rest(&mut self) {
        self.battles.rest();
    }

    pub(super) fn show(&self, ui: &mut Ui, draft: &Draft) {
        if let Some(flaw) = draft.flaw() {
            theme::heading(ui, "Not ready");
            ui.label(RichText::new(format!("⚠ {flaw}")).color(palette::BAD));
            return;
        }
        let Some(results) = &self.results else { return };
        let (share, decided) = (results.blues_share(), results.wins.iter().sum::<u64>());
        let percents =
            format!("{:.0}% to {:.0}%", 100.0 * share.share, 100.0 - 100.0 * share.share);
        theme::row(ui, theme::bold(results.verdict()), theme::bold(if decided > 0 { percents } else { String::new() })).on_hover_text(format!(
            "The {} commands both sides. Blue won {share} of the battles that were decided, with a 95% interval, and {} were drawn.",
            results.level,
            results.battles - decided
        ));
        balance(ui, share);
        let footnote = match draft.warning() {
            Some(warning) => theme::small(format!("⚠ {warning}")).color(palette::BRASS),
            None => theme::small(format!(
                "{} battles between {}s · ± {:.0} at 95%",
                results.battles,
                results.level,
                50.0 * (share.high - share.low)
            )),
        };
        ui.add(Label::new(footnote).truncate());
    }
}

/// Blue's share against Orange's, with the interval between them.
fn balance(ui: &mut Ui, Interval { share, low, high }: Interval) {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
    let (bar, painter) = (row.shrink2(vec2(16.0, 7.0)), ui.painter());
    let x = |share: f64| bar.left() + bar.width() * share as f32;
    for (side, mark, span) in [
        (Side::Blue, row.left() + 5.0, 0.0..=share),
        (Side::Orange, row.right() - 5.0, share..=1.0),
    ] {
        theme::paint_side_mark(painter, [mark, row.center().y].into(), 4.0, side);
        painter.rect_filled(
            Rect::from_x_y_ranges(x(*span.start())..=x(*span.end()), bar.y_range()),
            3,
            palette::side(side),
        );
    }
    painter.hline(x(low)..=x(high), bar.center().y, Stroke::new(1.5, palette::TEXT));
    for end in [low, high] {
        painter.vline(x(end), bar.expand(4.0).y_range(), Stroke::new(1.5, palette::TEXT));
    }
}
