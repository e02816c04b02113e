//! The referee's log: each entry, its dice, and what came of it.

use std::collections::BTreeMap;

use bevy_egui::egui::{
    Align, Align2, Button, Color32, Frame, Label, Rect, Response, RichText, ScrollArea, Sense,
    Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, style::ScrollAnimation, vec2,
};
use ironwake_content::{RoundPart, Spot};
use ironwake_sim::referee::{LogCursor, Passage, PassageState, Referee, UsedDie, step_name};

use super::theme::{self, palette::*};

const DIE_SIZE: f32 = 20.0;
const NUMBER_WIDTH: f32 = 24.0;
/// For a passage that has never been in sight.
const USUAL_HEIGHT: f32 = 60.0;
/// Scrolling brings passages into sight, which changes their heights, so it takes a few frames.
const FRAMES_TO_FOLLOW: u32 = 4;

#[derive(Default)]
pub(crate) struct FightLog {
    /// Passages that are out of sight are not laid out.
    heights: BTreeMap<Spot, f32>,
    following: u32,
}

impl FightLog {
    /// Brings into sight what is marked, or else what is asked for, or else the last passage.
    pub(crate) fn follow(&mut self) {
        self.following = FRAMES_TO_FOLLOW;
    }

    /// Shows the first passages of the referee's log, and returns what was clicked in them.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        referee: &Referee,
        passages: &[Passage],
        mark: Option<LogCursor>,
    ) -> Option<LogCursor> {
        let asking = passages.iter().find(|it| matches!(it.progress, PassageState::Asking(_)));
        let goal = mark.map(|mark| mark.spot).or(asking.or(passages.last()).map(|it| it.spot));
        let goal = goal.filter(|_| self.following > 0);
        self.following = self.following.saturating_sub(1);
        let mut clicked = None;
        ScrollArea::vertical().id_salt("log").auto_shrink(false).animated(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (index, passage) in passages.iter().enumerate() {
                let Passage { spot, .. } = *passage;
                if index == 0 || passages[index - 1].spot.step != spot.step {
                    ui.add_space(if index == 0 { 0.0 } else { 8.0 });
                    theme::heading(ui, &step_name(spot.step));
                }
                let height = self.heights.get(&spot).copied().unwrap_or(USUAL_HEIGHT);
                let room = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height));
                if !ui.is_rect_visible(room) && goal != Some(spot) {
                    ui.allocate_space(room.size());
                    continue;
                }
                let is_asked = asking.is_some_and(|it| it.spot == spot);
                let view = PassageView { referee, passage, number: index + 1, mark, is_asked };
                let shown = ui.push_id(index, |ui| view.show(ui));
                clicked = clicked.or(shown.inner);
                self.heights.insert(spot, shown.response.rect.height());
                if goal == Some(spot) {
                    let (rect, align) = (shown.response.rect, Some(Align::Center));
                    ui.scroll_to_rect_animation(rect, align, ScrollAnimation::none());
                    ui.ctx().request_repaint();
                }
            }
        });
        clicked
    }
}

/// What the two looks of a die mean.
pub(crate) fn legend(ui: &mut Ui) {
    for (is_typed, words) in [(false, "rolled by the game"), (true, "typed")] {
        ui.label(theme::small(words).size(11.5));
        let (rect, _) = ui.allocate_exact_size(vec2(11.0, 11.0), Sense::hover());
        let (fill, edge, _) = die_colors(is_typed);
        ui.painter().rect(rect, 3, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    }
}

/// Its fill, its edge and its ink. A typed die is solid, and a rolled one hollow.
fn die_colors(is_typed: bool) -> (Color32, Color32, Color32) {
    if is_typed { (TEXT, TEXT, BACKGROUND) } else { (Color32::TRANSPARENT, MUTED, TEXT) }
}

struct PassageView<'a> {
    referee: &'a Referee,
    passage: &'a Passage,
    number: usize,
    mark: Option<LogCursor>,
    is_asked: bool,
}

impl PassageView<'_> {
    fn show(&self, ui: &mut Ui) -> Option<LogCursor> {
        let is_lit = self.mark.map_or(self.is_asked, |mark| mark.spot == self.passage.spot);
        let frame = Frame::new().inner_margin(4).corner_radius(6);
        let shown = frame.fill(if is_lit { RAISED } else { Color32::TRANSPARENT }).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                let (rect, _) = ui.allocate_exact_size(vec2(NUMBER_WIDTH, 18.0), Sense::hover());
                let (at, font) = (rect.left_center(), theme::sans(11.5));
                ui.painter().text(at, Align2::LEFT_CENTER, self.number, font, MUTED);
                ui.vertical(|ui| {
                    let (title, dice) = (self.title(ui), self.dice(ui));
                    self.lines(ui);
                    title.or(dice)
                })
            })
        });
        shown.inner.inner.inner
    }

    fn title(&self, ui: &mut Ui) -> Option<LogCursor> {
        let (&Passage { spot, ship, .. }, fight) = (self.passage, self.referee.fight());
        let entry =
            matches!(spot.moment, RoundPart::Entry(_)).then_some(LogCursor { spot, die: None });
        let words = format!("{}: {}", fight.ships[ship].name, self.referee.title(self.passage));
        let color = if entry.is_some() && entry == self.mark { BRASS } else { TEXT };
        let row = ui.horizontal(|ui| {
            theme::side_mark(ui, fight.ships[ship].side);
            let title = theme::bold(words).size(13.0).color(color);
            match entry {
                Some(_) => ui.add(Button::new(title).frame(false).truncate()),
                None => ui.add(Label::new(title).truncate()),
            }
        });
        entry.filter(|_| row.inner.clicked())
    }

    fn dice(&self, ui: &mut Ui) -> Option<LogCursor> {
        let Passage { spot, ref dice, progress, .. } = *self.passage;
        let mut clicked = None;
        for run in dice.chunk_by(|a, b| a.named == b.named) {
            ui.horizontal_wrapped(|ui| {
                ui.set_row_height(DIE_SIZE);
                ui.label(theme::small(run[0].named.to_string()));
                for &used in run {
                    let mark = LogCursor { spot, die: Some(used.place) };
                    let face = die(ui, used, self.mark == Some(mark));
                    clicked = clicked.or(face.clicked().then_some(mark));
                }
            });
        }
        match progress {
            PassageState::Played => {}
            PassageState::Asking(named) => {
                ui.label(theme::small(format!("{named} is still to be rolled")).color(BRASS));
            }
            PassageState::Waiting => {
                _ = ui.label(theme::small("Waits for an earlier die").italics())
            }
        }
        clicked
    }

    fn lines(&self, ui: &mut Ui) {
        for line in &self.passage.lines {
            let label =
                ui.label(RichText::new(&line.text).size(12.5).color(TEXT.gamma_multiply(0.85)));
            line.dice.iter().fold(label, Response::on_hover_text);
        }
    }
}

fn die(ui: &mut Ui, UsedDie { named, face, is_typed, .. }: UsedDie, is_marked: bool) -> Response {
    let (fill, edge, ink) = die_colors(is_typed);
    let text = ui.painter().layout_no_wrap(face.to_string(), theme::semibold(12.0), ink);
    let size = vec2(DIE_SIZE.max(text.size().x + 8.0), DIE_SIZE);
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
    let name = || format!("{named}, {face}, {}", if is_typed { "typed" } else { "rolled" });
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_marked, name()));
    ui.painter().rect(rect.shrink(1.0), 4, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    if is_marked || response.hovered() {
        ui.painter().rect_stroke(rect, 5, Stroke::new(2.0, BRASS), StrokeKind::Outside);
    }
    ui.painter().galley(rect.center() - text.size() / 2.0, text, ink);
    response
}
