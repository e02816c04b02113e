//! A page, as the marks that are on it.

use hexx::Vec2;

use super::style::{Gray, Style, writable};
use crate::drawing::Drawing;

pub(crate) const MARGIN: f32 = 40.0;
/// The side's color on a ship's picture.
pub(super) const LIVERY: [u8; 3] = [86, 160, 213];
pub(super) const PIXELS_A_MILLIMETER: f32 = 96.0 / 25.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub(crate) fn upright(self) -> Vec2 {
        PIXELS_A_MILLIMETER
            * match self {
                Self::A4 => Vec2::new(210.0, 297.0),
                Self::Letter => Vec2::new(215.9, 279.4),
            }
    }

    pub(crate) fn sideways(self) -> Vec2 {
        let Vec2 { x, y } = self.upright();
        Vec2::new(y, x)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stroke {
    pub(super) width: f32,
    pub(super) ink: Gray,
    /// The length of a dash, and of the gap after it.
    pub(super) dash: Option<f32>,
}

impl Stroke {
    pub(crate) const fn new(width: f32, ink: Gray) -> Self {
        Self { width, ink, dash: None }
    }

    pub(crate) const fn dashed(self, dash: f32) -> Self {
        Self { dash: Some(dash), ..self }
    }
}

pub(super) enum Ink {
    /// `at` is on the baseline.
    Text {
        at: Vec2,
        style: Style,
        text: String,
    },
    /// Each of `lines` is closed if it has more than two points.
    Path {
        lines: Vec<Vec<Vec2>>,
        fill: Option<Gray>,
        stroke: Option<Stroke>,
    },
    Picture {
        drawing: Drawing,
        center: Vec2,
        scale: f32,
    },
}

pub(crate) struct Page {
    pub(crate) size: Vec2,
    /// What a PDF reader's list of contents calls the part that starts here.
    pub(super) bookmark: Option<String>,
    pub(super) marks: Vec<Ink>,
}

impl Page {
    pub(super) fn blank(size: Vec2, bookmark: Option<String>) -> Self {
        Self { size, bookmark, marks: Vec::new() }
    }

    /// One line, whose top is at `y`. Its style says whether `x` is its start, middle or end.
    pub(crate) fn text(&mut self, x: f32, y: f32, style: Style, text: &str) {
        if !text.is_empty() {
            let at = Vec2::new(x, y + style.ascent());
            self.marks.push(Ink::Text { at, style, text: writable(text) });
        }
    }

    pub(crate) fn lines(&mut self, x: f32, y: f32, style: Style, lines: &[String]) {
        for (index, line) in lines.iter().enumerate() {
            self.text(x, y + style.leading() * index as f32, style, line);
        }
    }

    pub(crate) fn path(&mut self, lines: Vec<Vec<Vec2>>, fill: Option<Gray>, edge: Option<Stroke>) {
        if !lines.is_empty() {
            self.marks.push(Ink::Path { lines, fill, stroke: edge });
        }
    }

    pub(crate) fn rule(&mut self, from: f32, to: f32, y: f32, stroke: Stroke) {
        self.path(vec![vec![Vec2::new(from, y), Vec2::new(to, y)]], None, Some(stroke));
    }

    /// As large as fits, with its bow to the right.
    pub(crate) fn picture(&mut self, drawing: Drawing, corner: Vec2, room: Vec2) {
        let scale = (room / Vec2::new(drawing.length, drawing.beam)).min_element();
        self.marks.push(Ink::Picture { drawing, center: corner + room / 2.0, scale });
    }

    /// Each line of text, with the corners of the room that its letters take.
    #[cfg(test)]
    pub(crate) fn texts(&self) -> impl Iterator<Item = (&str, [Vec2; 2])> {
        self.marks.iter().filter_map(|mark| {
            let Ink::Text { at, style, text } = mark else { return None };
            let corner = *at - Vec2::new(style.overhang(text), 0.75 * style.size);
            Some((&**text, [corner, corner + Vec2::new(style.width(text), 0.9 * style.size)]))
        })
    }
}

pub(crate) fn rectangle(corner: Vec2, size: Vec2) -> Vec<Vec2> {
    [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|it| corner + it * size).into()
}
