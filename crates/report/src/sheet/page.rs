//! A sheet of paper, filled from the top down. Lengths are CSS pixels.

use ironwake_rules::Class;
use svg::{
    Document, Node,
    node::element::{Group, Line, Polygon, Rectangle, Text, Title},
};

use ironwake_content::one_line;

use crate::drawing::draw;

/// A4, which also fits on US Letter when scaled to the page.
pub(super) const WIDTH: f32 = 794.0;
const HEIGHT: f32 = 1123.0;
pub(super) const MARGIN: f32 = 44.0;
/// Where a track's boxes begin, after its name.
const TRACK: f32 = MARGIN + 100.0;

const BLACK: &str = "#16212b";
const GRAY: &str = "#55636f";
const BRASS: &str = "#94701f";
const SIDE: [u8; 3] = [86, 160, 213];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ink {
    Title,
    Section,
    Body,
    Faint,
    /// Bold, and set against its right edge.
    Figure,
    /// Small and centered.
    Caption,
}

pub(super) struct Page {
    marks: Group,
    /// The baseline of the present line.
    y: f32,
}

impl Page {
    pub(super) fn new() -> Self {
        Self {
            marks: Group::new().set("font-family", "Inter, Helvetica, Arial, sans-serif"),
            y: MARGIN,
        }
    }

    pub(super) fn down(&mut self, by: f32) {
        self.y += by;
    }

    /// Text that would overrun `room` is set smaller, and past a point cut short.
    pub(super) fn text(&mut self, x: f32, ink: Ink, room: f32, text: &str) {
        let (size, color, weight, anchor): (f32, _, _, _) = match ink {
            Ink::Title => (36.0, BLACK, 400, "start"),
            Ink::Section => (11.0, BRASS, 700, "start"),
            Ink::Body => (12.0, BLACK, 400, "start"),
            Ink::Faint => (11.0, GRAY, 400, "start"),
            Ink::Figure => (13.0, BLACK, 700, "end"),
            Ink::Caption => (9.5, GRAY, 400, "middle"),
        };
        let mut text = writable(text);
        let fitting = |size: f32| room / (0.52 * size);
        if let Some((end, _)) = text.char_indices().nth(fitting(0.6 * size) as usize) {
            text.replace_range(end.., "…");
        }
        let size = size * (fitting(size) / text.chars().count().max(1) as f32).min(1.0);
        let mut text = Text::new(text).set("x", x).set("y", self.y).set("font-size", size);
        if ink == Ink::Title {
            text.assign("font-family", "'EB Garamond', Georgia, serif");
        }
        self.marks
            .append(text.set("fill", color).set("font-weight", weight).set("text-anchor", anchor));
    }

    pub(super) fn rule(&mut self, from: f32, to: f32) {
        let line = Line::new()
            .set("x1", from)
            .set("x2", to)
            .set("y1", self.y + 4.0)
            .set("y2", self.y + 4.0);
        self.marks.append(line.set("stroke", GRAY).set("stroke-width", 0.5));
    }

    pub(super) fn section(&mut self, name: &str) {
        self.down(28.0);
        self.text(MARGIN, Ink::Section, 400.0, &name.to_uppercase());
        self.rule(MARGIN, WIDTH - MARGIN);
        self.down(3.0);
    }

    pub(super) fn note(&mut self, text: &str) {
        self.down(16.0);
        self.text(MARGIN, Ink::Faint, WIDTH - 2.0 * MARGIN, text);
    }

    /// `edges` has one more entry than there are cells.
    pub(super) fn row(&mut self, ink: Ink, edges: &[f32], cells: impl IntoIterator<Item = String>) {
        self.down(17.0);
        for ([left, right], cell) in edges.array_windows().zip(cells) {
            self.text(MARGIN + left, ink, right - left - 6.0, &cell);
        }
    }

    /// A named row of boxes to tick or write in, each with up to two lines under the pencil.
    pub(super) fn track(
        &mut self,
        name: &str,
        across: usize,
        boxes: impl IntoIterator<Item = [String; 2]>,
    ) {
        const TALL: f32 = 34.0;
        let top = self.y + 8.0;
        self.y = top + 21.0;
        self.text(MARGIN, Ink::Body, TRACK - MARGIN - 6.0, name);
        let width = (WIDTH - MARGIN - TRACK) / across as f32;
        for (index, lines) in boxes.into_iter().enumerate() {
            let x = TRACK + width * index as f32;
            let frame = Rectangle::new()
                .set("x", x)
                .set("y", top)
                .set("width", width - 4.0)
                .set("height", TALL);
            self.marks.append(
                frame
                    .set("rx", 4)
                    .set("fill", "none")
                    .set("stroke", BLACK)
                    .set("stroke-width", 0.8),
            );
            for (line, drop) in lines.iter().zip([14.0, 27.0]).filter(|(line, _)| !line.is_empty())
            {
                self.y = top + drop;
                self.text(x + width / 2.0 - 2.0, Ink::Caption, width - 9.0, line);
            }
        }
        self.y = top + TALL - 3.0;
    }

    /// Hangs from the present line.
    pub(super) fn portrait(&mut self, class: &Class, left: f32, width: f32, height: f32) {
        let drawing = draw(class);
        let scale = (width / drawing.length).min(height / drawing.beam);
        let (x, y) = (left + width / 2.0, self.y + height / 2.0);
        for shape in drawing.shapes {
            let points = shape
                .points
                .iter()
                .map(|[ahead, port]| format!("{:.2},{:.2}", x + ahead * scale, y - port * scale));
            let [red, green, blue, alpha] = shape.paint.rgba(SIDE);
            let polygon = Polygon::new().set("points", points.collect::<Vec<_>>().join(" "));
            let polygon = polygon.set("fill", format!("#{red:02x}{green:02x}{blue:02x}"));
            self.marks
                .append(polygon.set("fill-opacity", format!("{:.2}", f32::from(alpha) / 255.0)));
        }
    }

    /// A sheet that has outgrown the page is shrunk to fit it.
    pub(super) fn finish(self, name: &str) -> String {
        let paper =
            Rectangle::new().set("width", "100%").set("height", "100%").set("fill", "white");
        let title = Title::new(writable(name));
        let document = Document::new().set("width", "210mm").set("height", "297mm");
        let document = document.set("viewBox", (0.0, 0.0, WIDTH, HEIGHT.max(self.y + MARGIN)));
        document.add(title).add(paper).add(self.marks).to_string() + "\n"
    }
}

/// Whether a file starts as `Page::finish` starts one, as no drawing of somebody's own would.
pub fn is_record_sheet(text: &str) -> bool {
    text.starts_with(&format!(r#"<svg height="297mm" viewBox="0 0 {WIDTH} "#))
}

/// XML has no way to write control characters, nor these two.
fn writable(text: &str) -> String {
    one_line(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
