//! Rows of text in columns, each as wide as its text needs.

use hexx::Vec2;

use super::{
    flow::Flow,
    page::{MARGIN, Stroke, rectangle},
    style::{Gray, Style},
};

const GUTTER: f32 = 12.0;
/// Above a row's text, and below it.
const PADDING: f32 = 2.0;

pub(crate) struct Row {
    cells: Vec<String>,
    style: Style,
    is_shaded: bool,
}

impl Row {
    pub(crate) fn of(cells: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let cells = cells.into_iter().map(Into::into).collect();
        Self { cells, style: Style::BODY.sized(11.0), is_shaded: false }
    }
}

impl Flow {
    /// Its `headings`, if it has any, are repeated on each page that it runs on to.
    pub(crate) fn table(&mut self, headings: &[impl AsRef<str>], rows: &[Row]) {
        let headings = Row::of(headings.iter().map(AsRef::as_ref));
        let headings = Row { style: Style::FAINT.sized(10.0), ..headings };
        let widths = column_widths(rows.iter().chain([&headings]), self.width());
        self.row(&widths, &headings, None);
        for row in rows {
            self.row(&widths, row, Some(&headings));
            self.rule(Stroke::new(0.4, Gray::LIGHT));
        }
    }

    /// Short entries, so many to a line.
    pub(crate) fn columns(&mut self, across: usize, entries: &[String]) {
        let widths = vec![(self.width() + GUTTER) / across as f32 - GUTTER; across];
        entries.chunks(across).for_each(|line| self.row(&widths, &Row::of(line), None));
    }

    fn row(&mut self, widths: &[f32], row: &Row, headings: Option<&Row>) {
        let cells = row.cells.iter().zip(widths);
        let cells: Vec<_> = cells.map(|(cell, &width)| row.style.wrap(cell, width)).collect();
        let Some(depth) = cells.iter().map(Vec::len).max().filter(|&it| it > 0) else { return };
        let leading = row.style.leading();
        if self.keep(leading * depth as f32 + 2.0 * PADDING)
            && let Some(headings) = headings
        {
            self.row(widths, headings, None);
        }
        for line in 0..depth {
            let [above, below] = [0, depth - 1].map(|end| if line == end { PADDING } else { 0.0 });
            let size = Vec2::new(self.width() + 2.0 * PADDING, above + leading + below);
            let top = self.take(size.y);
            if row.is_shaded {
                let strip = rectangle(Vec2::new(MARGIN - PADDING, top), size);
                self.page().path(vec![strip], Some(Gray::PALE), None);
            }
            let mut x = MARGIN;
            for (cell, width) in cells.iter().zip(widths) {
                self.page().text(x, top + above, row.style, cell.get(line).map_or("", |it| it));
                x += width + GUTTER;
            }
        }
    }
}

/// Narrow columns get what they need, and the wide ones share the rest.
fn column_widths<'a>(rows: impl Iterator<Item = &'a Row>, room: f32) -> Vec<f32> {
    let mut widths = Vec::<f32>::new();
    for row in rows {
        widths.resize(widths.len().max(row.cells.len()), 0.0);
        for (width, cell) in widths.iter_mut().zip(&row.cells) {
            *width = width.max(row.style.width(cell));
        }
    }
    let count = widths.len();
    let mut left = room - GUTTER * count.saturating_sub(1) as f32;
    let mut narrowest_first: Vec<_> = widths.iter_mut().collect();
    narrowest_first.sort_by(|a, b| a.total_cmp(b));
    for (done, width) in narrowest_first.into_iter().enumerate() {
        *width = width.min(left / (count - done) as f32);
        left -= *width;
    }
    // Columns that are far apart are hard to read across.
    let slack = (left / count as f32).min(3.0 * GUTTER);
    widths.into_iter().map(|width| width + slack).collect()
}
