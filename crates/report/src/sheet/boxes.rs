//! The rows that a damage model gives for its sheet, most of them boxes to tick or write in.

use hexx::Vec2;
use ironwake_rules::{SheetBox, SheetRow, SheetTable};

use crate::paper::{Align, Flow, Gray, MARGIN, Page, Stroke, Style, TableRow, rectangle};

const LEAST_HEIGHT: f32 = 32.0;
/// The column in which a track is named.
const NAME: f32 = 100.0;
const GAP: f32 = 4.0;
const PADDING: f32 = 3.0;
const CAPTION: Style = Style::FAINT.sized(9.5).aligned(Align::Center);
const PENCIL: Style = Style::BOLD.aligned(Align::Center);

pub(super) fn sheet_row(flow: &mut Flow, row: SheetRow) {
    match row {
        SheetRow::Section(name) => flow.section(name),
        SheetRow::Note(text) => flow.note(&text),
        SheetRow::Boxes { name, across, boxes } => track(flow, &name, across, &boxes),
        SheetRow::List(entries) => {
            flow.down(4.0);
            flow.columns(3, &entries);
        }
        SheetRow::Table(it) => table(flow, &it.title, &it),
    }
}

pub(crate) fn table(flow: &mut Flow, title: &str, table: &SheetTable) {
    flow.table(&[title], &table.rows.iter().map(TableRow::of).collect::<Vec<_>>());
    table.notes.iter().for_each(|note| flow.note(note));
    flow.down(5.0);
}

/// What is in a box, in lines that fit it.
struct Contents {
    caption: Vec<String>,
    pencil: Vec<String>,
    is_ticked: bool,
}

impl Contents {
    fn of(it: &SheetBox, width: f32) -> Self {
        let room = width - 2.0 * PADDING;
        let tick = if it.is_ticked { "✓" } else { "" };
        Self {
            caption: it.lines.iter().flat_map(|line| CAPTION.wrap(line, room)).collect(),
            pencil: PENCIL.wrap(format!("{tick} {}", it.written).trim(), room),
            is_ticked: it.is_ticked,
        }
    }

    fn height(&self) -> f32 {
        let text = CAPTION.leading() * self.caption.len() as f32 + self.pencil_height();
        LEAST_HEIGHT.max(text + 2.0 * PADDING)
    }

    fn pencil_height(&self) -> f32 {
        PENCIL.leading() * self.pencil.len() as f32
    }

    fn draw(&self, page: &mut Page, corner: Vec2, size: Vec2) {
        let edge = Stroke::new(if self.is_ticked { 1.6 } else { 0.8 }, Gray::BLACK);
        page.path(vec![rectangle(corner, size)], self.is_ticked.then_some(Gray::PALE), Some(edge));
        let (middle, foot) = (corner.x + size.x / 2.0, corner.y + size.y - PADDING);
        page.lines(middle, corner.y + PADDING, CAPTION, &self.caption);
        page.lines(middle, foot - self.pencil_height(), PENCIL, &self.pencil);
    }
}

/// `across` fill a line, unless their words need them wider.
fn track(flow: &mut Flow, name: &str, across: usize, boxes: &[SheetBox]) {
    let room = flow.width() - NAME + GAP;
    let captions = boxes.iter().flat_map(|it| &it.lines).map(|line| CAPTION.widest_word(line));
    let widest =
        captions.chain(boxes.iter().map(|it| PENCIL.widest_word(&it.written))).fold(0.0, f32::max);
    let across = across.min((room / (widest + GAP + 2.0 * PADDING)) as usize).max(1);
    let width = room / across as f32 - GAP;
    let boxes: Vec<_> = boxes.iter().map(|it| Contents::of(it, width)).collect();
    let height_of = |line: &[Contents]| line.iter().map(Contents::height).fold(0.0, f32::max);

    // A name that is too long to stand beside its boxes goes above them.
    let mut beside = Style::BODY.wrap(name, NAME - 6.0);
    let is_above =
        beside.len() > 2 || boxes.is_empty() || Style::BODY.widest_word(name) > NAME - 6.0;
    let above = if is_above { Style::BODY.wrap(name, flow.width()).len() } else { 0 };
    let lines = boxes.chunks(across).map(|line| height_of(line) + GAP);
    flow.keep(GAP + Style::BODY.leading() * above as f32 + lines.sum::<f32>());
    if is_above {
        flow.down(GAP);
        flow.paragraph(Style::BODY, name);
        beside.clear();
    }
    for line in boxes.chunks(across) {
        let height = height_of(line);
        let top = flow.take(GAP + height) + GAP;
        let spare = height - Style::BODY.leading() * beside.len() as f32;
        flow.page().lines(MARGIN, top + spare / 2.0, Style::BODY, &std::mem::take(&mut beside));
        for (index, contents) in line.iter().enumerate() {
            let corner = Vec2::new(MARGIN + NAME + (width + GAP) * index as f32, top);
            contents.draw(flow.page(), corner, Vec2::new(width, height));
        }
    }
}
