//! Pages that are filled from the top down. What does not fit runs on to another.

use hexx::Vec2;

use super::{
    page::{MARGIN, Page, Paper, Stroke},
    style::{Align, Gray, Style},
};

const SECTION: Style = Style::BOLD.sized(11.0);
const FOOTER: Style = Style::FAINT.sized(9.0);
/// The room that a heading wants below it, so that it is not the last thing on its page.
const FOLLOWING: f32 = 76.0;
const BETWEEN_COLUMNS: f32 = 28.0;

/// Which part of the page's width is being filled.
#[derive(Clone, Copy, PartialEq)]
enum Column {
    Whole,
    /// With the height at which both start.
    Left {
        top: f32,
    },
    Right,
}

pub(crate) struct Flow {
    pub(crate) paper: Paper,
    done: Vec<Page>,
    page: Page,
    column: Column,
    /// The top of what is free.
    y: f32,
    /// The name of what is being set, for the pages that it runs on to.
    part: String,
}

impl Flow {
    pub(crate) fn new(paper: Paper) -> Self {
        let page = Page::blank(paper.upright(), None);
        Self {
            paper,
            done: Vec::new(),
            page,
            column: Column::Whole,
            y: MARGIN,
            part: String::new(),
        }
    }

    /// Starts something on an upright page of its own.
    pub(crate) fn begin(&mut self, part: &str) {
        self.begin_on(self.paper.upright(), part);
    }

    pub(crate) fn begin_on(&mut self, size: Vec2, part: &str) {
        self.turn_to(Page::blank(size, Some(part.into())));
        self.part = part.into();
    }

    fn turn_to(&mut self, page: Page) {
        let last = std::mem::replace(&mut self.page, page);
        self.done.extend((!last.marks.is_empty()).then_some(last));
        (self.column, self.y) = (Column::Whole, MARGIN);
    }

    /// Sets the rest of this part in two columns.
    pub(crate) fn split(&mut self) {
        self.column = Column::Left { top: self.y };
    }

    pub(super) fn left(&self) -> f32 {
        MARGIN + if self.column == Column::Right { self.width() + BETWEEN_COLUMNS } else { 0.0 }
    }

    pub(crate) fn page(&mut self) -> &mut Page {
        &mut self.page
    }

    /// Of the present column.
    pub(crate) fn width(&self) -> f32 {
        let whole = self.page.size.x - 2.0 * MARGIN;
        if self.column == Column::Whole { whole } else { (whole - BETWEEN_COLUMNS) / 2.0 }
    }

    pub(crate) fn y(&self) -> f32 {
        self.y
    }

    /// The height that is left on this page.
    fn room(&self) -> f32 {
        self.page.size.y - MARGIN - FOOTER.leading() - self.y
    }

    pub(crate) fn down(&mut self, by: f32) {
        self.y += by;
    }

    /// Goes on to the next column or page unless so much fits here, and says whether it did. More
    /// than half a page is not worth keeping together.
    pub(crate) fn keep(&mut self, height: f32) -> bool {
        if height.min(self.page.size.y / 2.0) <= self.room() {
            return false;
        }
        if let Column::Left { top } = self.column {
            (self.column, self.y) = (Column::Right, top);
            return true;
        }
        let is_split = self.column == Column::Right;
        self.turn_to(Page::blank(self.page.size, None));
        self.paragraph(Style::BOLD, &format!("{}, continued", self.part));
        self.down(8.0);
        if is_split {
            self.split();
        }
        true
    }

    /// Sets aside a strip of the page, and gives its top.
    pub(crate) fn take(&mut self, height: f32) -> f32 {
        self.keep(height);
        self.y += height;
        self.y - height
    }

    pub(crate) fn paragraph(&mut self, style: Style, text: &str) {
        self.paragraph_within(self.width(), style, text);
    }

    pub(crate) fn paragraph_within(&mut self, width: f32, style: Style, text: &str) {
        for line in style.wrap(text, width) {
            let top = self.take(style.leading());
            self.page.text(self.left(), top, style, &line);
        }
    }

    /// A long one is set smaller, and plainly: an SVG's reader may swap a far wider font for Garamond.
    pub(crate) fn title(&mut self, width: f32, text: &str) {
        let fine = [36.0, 26.0].map(|size| Style::TITLE.sized(size));
        let fits = |style: &Style| style.width(text) <= 0.75 * width;
        let style = fine.into_iter().find(fits).unwrap_or(Style::BOLD.sized(17.0));
        self.paragraph_within(width, style, text);
        self.down(4.0);
    }

    pub(crate) fn section(&mut self, name: &str) {
        self.down(14.0);
        self.keep(FOLLOWING);
        self.paragraph(SECTION, name);
        self.rule(Stroke::new(0.9, Gray::BLACK));
        self.down(3.0);
    }

    pub(crate) fn note(&mut self, text: &str) {
        self.down(3.0);
        self.paragraph(Style::FAINT, text);
        self.down(1.0);
    }

    pub(crate) fn rule(&mut self, stroke: Stroke) {
        self.page.rule(self.left(), self.left() + self.width(), self.y, stroke);
    }

    /// The pages, numbered if there are several.
    pub(crate) fn finish(mut self) -> Vec<Page> {
        self.done.push(self.page);
        let count = self.done.len();
        for (number, page) in (1..).zip(&mut self.done).filter(|_| count > 1) {
            let corner = page.size - MARGIN - Vec2::Y * FOOTER.leading() / 2.0;
            let footer = format!("Page {number} of {count}");
            page.text(corner.x, corner.y, FOOTER.aligned(Align::Right), &footer);
        }
        self.done
    }
}
