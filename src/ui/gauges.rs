//! Draws the gauges that a damage model gives, for the battle, the shipyard and the campaign.

use bevy_egui::egui::{
    Align2, Color32, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, vec2,
};
use ironwake_rules::{Gauge, Reading, Sign};

use super::theme::{self, palette};

const NAME_WIDTH: f32 = 84.0;
const VALUE_WIDTH: f32 = 62.0;
const BOX_SIZE: f32 = 14.0;
/// A longer track is shown as a bar.
const MOST_BOXES: u32 = 7;
/// A damage bar shows this many multiples at a time.
const MULTIPLES: u64 = 6;

/// All of them but the stats, which a card sets apart.
pub(crate) fn show(ui: &mut Ui, gauges: &[Gauge]) {
    let is_alike = |a: &Gauge, b: &Gauge| {
        std::mem::discriminant(&a.reading) == std::mem::discriminant(&b.reading)
    };
    for run in gauges.chunk_by(is_alike) {
        match run[0].reading {
            Reading::Stat(_) => {}
            Reading::Lamp { .. } => run.chunks(3).for_each(|row| {
                ui.columns(3, |columns| {
                    columns.iter_mut().zip(row).for_each(|(ui, it)| gauge(ui, it))
                });
            }),
            Reading::Figure => run.chunks(2).for_each(|row| {
                theme::columns::<2>(ui, 22.0, |columns| {
                    columns.iter_mut().zip(row).for_each(|(ui, it)| gauge(ui, it))
                });
            }),
            _ => run.iter().for_each(|it| gauge(ui, it)),
        }
    }
}

/// As [`show`], with each one's rule printed under it.
pub(crate) fn explain(ui: &mut Ui, gauges: &[Gauge]) {
    for it in gauges.iter().filter(|it| !matches!(it.reading, Reading::Stat(_))) {
        gauge(ui, it);
        if !it.rule.is_empty() {
            ui.label(theme::small(&it.rule).size(11.5));
        }
    }
}

/// The tracks and bars, and of the rest only what shows harm.
pub(crate) fn in_brief(mut gauges: Vec<Gauge>) -> Vec<Gauge> {
    gauges.retain(|it| {
        it.is_bad || matches!(it.reading, Reading::Boxes { .. } | Reading::Bar { .. })
    });
    gauges
}

/// A name, a meter and a value.
pub(crate) fn meter(ui: &mut Ui, name: &str, value: &str, share: f32, color: Color32) -> Response {
    let response = theme::stat_line(ui, name, value, palette::MUTED);
    theme::meter(ui.painter(), middle_of(&response).shrink2(vec2(0.0, 5.5)), share, color);
    response
}

/// The room between a row's name and its value.
fn middle_of(row: &Response) -> Rect {
    let left = row.rect.left() + NAME_WIDTH;
    let widest = left + MOST_BOXES as f32 * (BOX_SIZE + 3.5);
    row.rect.with_min_x(left).with_max_x(widest.min(row.rect.right() - VALUE_WIDTH))
}

pub(crate) fn gauge(ui: &mut Ui, gauge: &Gauge) {
    let Gauge { name, value, rule, .. } = gauge;
    let color = if gauge.is_bad { palette::BAD } else { palette::MUTED };
    let response = match gauge.reading {
        Reading::Boxes { filled, of, .. } if of > MOST_BOXES => {
            meter(ui, name, value, filled as f32 / of as f32, palette::BAD)
        }
        Reading::Boxes { filled, of, ref signs } => {
            let row = theme::stat_line(ui, name, value, color);
            boxes(ui, middle_of(&row), filled, of, signs);
            row
        }
        Reading::Bar { left, of, fatal } => {
            let color = if gauge.is_bad { palette::BAD } else { palette::GOOD };
            let row = meter(ui, name, value, left as f32 / of.max(1) as f32, color);
            if let Some(fatal) = fatal {
                let at = middle_of(&row).lerp_inside(vec2(fatal as f32 / of.max(1) as f32, 0.5));
                ui.painter().vline(at.x, at.y - 7.0..=at.y + 7.0, Stroke::new(1.5, palette::TEXT));
            }
            row
        }
        Reading::Multiples { total, step } => {
            theme::row(ui, theme::bold(name), theme::small(value)) | multiples(ui, total, step)
        }
        Reading::Lamp { is_lit } => lamp(ui, name, is_lit),
        Reading::Line | Reading::Figure | Reading::Stat(_) => {
            theme::stat_line(ui, name, value, color)
        }
        Reading::Note => {
            let color = if gauge.is_bad { palette::BAD } else { palette::BRASS };
            ui.label(RichText::new(name).size(12.0).color(color))
        }
        Reading::Heading => return theme::section(ui, name),
    };
    if !rule.is_empty() {
        response.on_hover_ui(|ui| {
            let mut lines = rule.lines();
            ui.label(lines.next().unwrap_or_default());
            lines.for_each(|line| _ = ui.label(theme::small(line)));
        });
    }
}

fn boxes(ui: &Ui, room: Rect, filled: u32, of: u32, signs: &[(u32, Sign)]) {
    let pitch = room.width() / MOST_BOXES as f32;
    let size = BOX_SIZE.min(pitch - 2.0);
    for number in 1..=of {
        let center = room.left_center() + vec2(size / 2.0 + pitch * (number - 1) as f32, 0.0);
        let (fill, edge, ink) = match number <= filled {
            true => (palette::BAD, palette::BAD, palette::BACKGROUND),
            false => (Color32::TRANSPARENT, palette::MUTED.gamma_multiply(0.5), palette::BRASS),
        };
        let square = Rect::from_center_size(center, vec2(size, size));
        ui.painter().rect(square, 3, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        if let Some((_, sign)) = signs.iter().find(|(signed, _)| *signed == number) {
            let sign = if *sign == Sign::Danger { "!" } else { "×" };
            ui.painter().text(center, Align2::CENTER_CENTER, sign, theme::semibold(10.5), ink);
        }
    }
}

fn multiples(ui: &mut Ui, total: u64, step: u64) -> Response {
    let (bar, response) = ui.allocate_exact_size(vec2(ui.available_width(), 7.0), Sense::hover());
    let scrolled_off = (total / step).saturating_sub(MULTIPLES - 1) * step;
    let (shown, width) =
        ((total - scrolled_off) as f32 / step as f32, (bar.width() + 3.0) / MULTIPLES as f32);
    for mark in (0..MULTIPLES).map(|mark| mark as f32) {
        let segment =
            Rect::from_min_size(bar.min + vec2(mark * width, 0.0), vec2(width - 3.0, bar.height()));
        theme::meter(ui.painter(), segment, shown - mark, palette::BAD);
    }
    ui.add_space(3.0);
    response
}

fn lamp(ui: &mut Ui, name: &str, is_lit: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
    let (painter, bulb) = (ui.painter(), rect.left_center() + vec2(11.0, 0.0));
    let state = if is_lit { "working" } else { "lost" };
    response
        .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{name}: {state}")));
    painter.rect_filled(rect, 5, if is_lit { palette::RAISED } else { palette::BACKGROUND });
    if is_lit {
        painter.circle(
            bulb,
            3.5,
            palette::GOOD,
            Stroke::new(2.5, palette::GOOD.gamma_multiply(0.25)),
        );
    } else {
        painter.text(bulb, Align2::CENTER_CENTER, "×", theme::semibold(14.0), palette::BAD);
    }
    let color = if is_lit { palette::TEXT } else { palette::BAD };
    painter.text(bulb + vec2(10.0, 0.0), Align2::LEFT_CENTER, name, theme::sans(12.0), color);
    response
}
