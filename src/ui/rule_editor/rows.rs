//! Numbered rows as a line of boxes, as on a record sheet. A click on one opens its effects.

use bevy_egui::egui::{
    Align, Align2, Layout, Popup, PopupCloseBehavior, Response, Sense, Stroke, StrokeKind, Ui,
    WidgetInfo, WidgetType, text::LayoutJob, vec2,
};
use ironwake_rules::{Effect, EffectKind, Effects, Numbered, wording::signed};

use super::{read_dice, reset_button, table_name};
use crate::ui::{
    class_editor::field,
    field::{Field, NumberField},
    theme::{self, palette::*},
};

const NAME_WIDTH: f32 = 76.0;
const BOX_HEIGHT: f32 = 40.0;
/// The narrowest box, and the widest.
const BOX_WIDTH: (f32, f32) = (50.0, 104.0);
const SPACE: f32 = 3.0;

/// Rows with no gap, which can be lengthened as far as the number `most`.
pub(super) fn run<Row: Effects>(
    ui: &mut Ui,
    about: (&str, &str),
    rows: &mut Numbered<Row>,
    standard: &Numbered<Row>,
    most: i32,
) {
    let before = rows.clone();
    let Some((end, last)) = before.rows().last().cloned() else { return };
    let (mut is_longer, mut is_shorter) = (false, false);
    let buttons = |ui: &mut Ui| {
        let mut press = |sign, verb, is_possible| {
            let button = |ui: &mut Ui| theme::icon_button(ui, sign, &format!("{verb} {}", about.0));
            ui.add_enabled_ui(is_possible, button).inner.clicked()
        };
        is_shorter = press("−", "Shorten", before.rows().len() > 1);
        is_longer = press("+", "Lengthen", end < most);
    };
    let is_reset =
        line(ui, about, before != *standard, buttons, before.rows().len(), |ui, width| {
            for (number, mut row) in before.rows().iter().cloned() {
                let base = standard.get(number);
                let tile = tile(ui, (about.0, number), &row, width, base != Some(&row), true);
                open(&tile, |ui| effects(ui, &mut row, base));
                rows.set(number, Some(row));
            }
        });
    // A track's end is its worst, so the end moves, and the row before it is doubled or dropped.
    if is_longer {
        rows.set(end, before.get(end - 1).or(Some(&last)).cloned());
        rows.set(end + 1, Some(last));
    } else if is_shorter {
        rows.set(end, None);
        rows.set(end - 1, Some(last));
    } else if is_reset {
        rows.clone_from(standard);
    }
}

/// A kind's own rows, among the common ones, which are dim.
pub(super) fn own<Row: Effects>(
    ui: &mut Ui,
    about: (&str, &str),
    own: &mut Numbered<Row>,
    common: &Numbered<Row>,
    standard: &Numbered<Row>,
) {
    let is_reset = line(
        ui,
        about,
        own != standard,
        |_| {},
        common.rows().len(),
        |ui, width| {
            for (number, shared) in common.rows() {
                let (was, base) = (own.get(*number).cloned(), standard.get(*number));
                let mut row = was.clone().unwrap_or_else(|| shared.clone());
                let tile =
                    tile(ui, (about.0, *number), &row, width, was.as_ref() != base, was.is_some());
                open(&tile, |ui| {
                    effects(ui, &mut row, Some(base.unwrap_or(shared)));
                    if ui
                        .add_enabled(was.is_some(), theme::toggle("Use the common row", false))
                        .clicked()
                    {
                        row.clone_from(shared);
                    }
                    if row != *was.as_ref().unwrap_or(shared) {
                        own.set(*number, (row != *shared).then_some(row));
                    }
                });
            }
        },
    );
    if is_reset {
        let fitting = standard.rows().iter().filter(|(number, _)| common.get(*number).is_some());
        *own = fitting.cloned().collect::<std::collections::BTreeMap<_, _>>().into();
    }
}

/// A name over its `buttons`, and beside them `boxes`, which is given their width. Returns whether to reset them.
fn line(
    ui: &mut Ui,
    about: (&str, &str),
    is_changed: bool,
    buttons: impl FnOnce(&mut Ui),
    count: usize,
    boxes: impl FnOnce(&mut Ui, f32),
) -> bool {
    let line = ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing = vec2(SPACE, SPACE);
        let name = ui.allocate_ui_with_layout(
            vec2(NAME_WIDTH, BOX_HEIGHT),
            Layout::top_down(Align::Min),
            |ui| {
                ui.set_width(NAME_WIDTH);
                ui.spacing_mut().item_spacing.y = 0.0;
                table_name(ui, about, is_changed);
                let under = ui.horizontal(|ui| {
                    buttons(ui);
                    reset_button(ui, about.0, is_changed)
                });
                under.inner
            },
        );
        let room = ui.available_width();
        let across = match count as f32 {
            all if room / all - SPACE >= BOX_WIDTH.0 => all,
            _ => (room / BOX_WIDTH.1).floor().max(1.0),
        };
        let width = (room / across - SPACE).floor().min(BOX_WIDTH.1);
        let wrapping = Layout::left_to_right(Align::Min).with_main_wrap(true);
        ui.allocate_ui_with_layout(vec2(ui.available_width(), BOX_HEIGHT), wrapping, |ui| {
            boxes(ui, width)
        });
        name.inner
    });
    line.inner
}

fn tile<Row: Effects>(
    ui: &mut Ui,
    (table, number): (&str, i32),
    row: &Row,
    width: f32,
    is_changed: bool,
    is_lit: bool,
) -> Response {
    let (_, rect) = ui.allocate_space(vec2(width, BOX_HEIGHT));
    let response = ui.interact(rect, ui.id().with(number), Sense::click());
    let (name, words) = (format!("{table} {}", signed(number)), row.words());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
    let is_open = Popup::is_id_open(ui.ctx(), Popup::default_response_id(&response));
    let fill = if response.hovered() || response.has_focus() || is_open { HOVERED } else { RAISED };
    let edge = Stroke::new(1.0, if is_changed { BRASS } else { LINE });
    let (painter, color) = (ui.painter(), if is_lit { TEXT } else { MUTED });
    painter.rect(rect, 4, if is_lit { fill } else { PANEL }, edge, StrokeKind::Inside);
    let corner = rect.left_top() + vec2(4.0, 1.0);
    painter.text(
        corner,
        Align2::LEFT_TOP,
        signed(number),
        theme::semibold(10.5),
        if is_changed { BRASS } else { MUTED },
    );
    let mut job = LayoutJob::simple(words.clone(), theme::sans(10.0), color, width - 6.0);
    job.wrap.max_rows = 2;
    painter.galley(corner + vec2(0.0, 12.0), painter.layout_job(job), color);
    if is_open {
        response
    } else {
        response.on_hover_text(format!("{name}: {words}. Click to change it."))
    }
}

fn open(tile: &Response, contents: impl FnOnce(&mut Ui)) {
    Popup::from_toggle_button_response(tile)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .show(|ui| {
            ui.set_width(220.0);
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.spacing_mut().button_padding.y = 1.0;
            contents(ui);
        });
}

fn effects<Row: Effects>(ui: &mut Ui, row: &mut Row, base: Option<&Row>) {
    let none = Row::default();
    let base = base.unwrap_or(&none);
    for Effect { label, kind, .. } in Row::KEYS {
        let about = (*label, *label);
        match kind {
            EffectKind::Number(it, limits) => {
                field::row(ui, about, (it.get_mut)(row), Some((it.get)(base)), |ui, value| {
                    ui.add(NumberField::new(
                        value,
                        limits.clone(),
                        f64::from(*limits.end()) / 250.0,
                    ))
                })
            }
            EffectKind::Flag(it) => {
                field::flag(ui, about, (it.get_mut)(row), Some(*(it.get)(base)))
            }
            EffectKind::Dice(it) => {
                field::row(ui, about, (it.get_mut)(row), Some((it.get)(base)), |ui, dice| {
                    let written = dice.map_or(String::new(), |dice| format!("{dice:#}"));
                    let read = |text: &str| {
                        (!text.trim().is_empty()).then(|| read_dice(label, text)).transpose()
                    };
                    ui.add(Field::new(dice, written, read).hint("none").width(64.0))
                })
            }
        }
    }
}
