//! Named rows of boxes to tick or write in.

use hexx::Vec2;

use crate::paper::{Align, Flow, Gray, MARGIN, Stroke, Style, rectangle};

/// The least height of a box that may be written in.
pub(super) const TALL: f32 = 32.0;
/// And of one that is only ticked.
pub(super) const SHORT: f32 = 22.0;
/// The column in which a track is named.
const NAME: f32 = 100.0;
const GAP: f32 = 4.0;
const PADDING: f32 = 3.0;
const CAPTION: Style = Style::FAINT.sized(9.5).aligned(Align::Center);

/// `across` fill a row, unless their words need them wider.
pub(super) fn track(flow: &mut Flow, name: &str, across: usize, least: f32, boxes: &[[String; 2]]) {
    let room = flow.width() - NAME + GAP;
    let widest = boxes.iter().flatten().map(|it| CAPTION.widest_word(it)).fold(0.0, f32::max);
    let across = across.min((room / (widest + GAP + 2.0 * PADDING)) as usize).max(1);
    let width = room / across as f32 - GAP;
    let caption = |lines: &[String; 2]| -> Vec<_> {
        lines.iter().flat_map(|line| CAPTION.wrap(line, width - 2.0 * PADDING)).collect()
    };
    let captions: Vec<_> = boxes.iter().map(caption).collect();
    let height_of = |row: &[Vec<String>]| {
        let depth = row.iter().map(Vec::len).max().unwrap_or(0);
        least.max(CAPTION.leading() * depth as f32 + 2.0 * PADDING)
    };
    flow.keep(captions.chunks(across).map(|row| height_of(row) + GAP).sum::<f32>() + 20.0);
    let mut beside = label(flow, name, least, boxes.is_empty());
    for row in captions.chunks(across) {
        let height = height_of(row);
        let top = flow.take(GAP + height) + GAP;
        let spare = height - Style::BODY.leading() * beside.len() as f32;
        flow.page().lines(MARGIN, top + spare / 2.0, Style::BODY, &std::mem::take(&mut beside));
        for (index, caption) in row.iter().enumerate() {
            let corner = Vec2::new(MARGIN + NAME + (width + GAP) * index as f32, top);
            let frame = rectangle(corner, Vec2::new(width, height));
            flow.page().path(vec![frame], None, Some(Stroke::new(0.8, Gray::BLACK)));
            flow.page().lines(corner.x + width / 2.0, top + PADDING, CAPTION, caption);
        }
    }
}

/// The lines to set beside the boxes. A name that is too long for that goes above them.
fn label(flow: &mut Flow, name: &str, height: f32, is_alone: bool) -> Vec<String> {
    let lines = Style::BODY.wrap(name, NAME - 6.0);
    let fits = Style::BODY.leading() * lines.len() as f32 <= height;
    if fits && !is_alone && Style::BODY.widest_word(name) <= NAME - 6.0 {
        return lines;
    }
    flow.down(GAP);
    flow.paragraph(Style::BODY, name);
    Vec::new()
}
