//! Rows of text in columns, each as wide as its text needs.

use hexx::Vec2;

use super::{
    flow::Flow,
    page::{Stroke, rectangle},
    style::{Gray, Style},
};

const GUTTER: f32 = 12.0;
/// Above a row's text, and below it.
const PADDING: f32 = 2.0;
/// A table does not run on before so many rows.
const KEPT_ROWS: usize = 2;
const REMARK: Style = Style::FAINT.sized(9.0);

pub(crate) struct TableRow {
    cells: Vec<String>,
    style: Style,
    /// Finer print, under all of its cells.
    remark: String,
    is_shaded: bool,
    /// Its one cell runs across every column.
    is_title: bool,
}

impl TableRow {
    pub(crate) fn of(cells: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let cells = cells.into_iter().map(Into::into).collect();
        Self {
            cells,
            style: Style::BODY.sized(11.0),
            remark: String::new(),
            is_shaded: false,
            is_title: false,
        }
    }

    pub(crate) fn remark(self, remark: String) -> Self {
        Self { remark, ..self }
    }

    /// Bold, and on gray.
    pub(crate) fn stressed(self) -> Self {
        Self { style: Style::BOLD.sized(self.style.size), is_shaded: true, ..self }
    }

    /// Each line of it as it is set: a style, and the text in each column.
    fn lines(&self, widths: &[f32], whole: f32) -> Vec<(Style, Vec<String>)> {
        let widths = if self.is_title { &[whole] } else { widths };
        let cells = self.cells.iter().zip(widths);
        let cells: Vec<_> = cells.map(|(cell, &width)| self.style.wrap(cell, width)).collect();
        let depth = cells.iter().map(Vec::len).max().unwrap_or(0);
        let line =
            |line| cells.iter().map(|cell| cell.get(line).cloned().unwrap_or_default()).collect();
        let remark = REMARK.wrap(&self.remark, whole).into_iter().map(|line| (REMARK, vec![line]));
        (0..depth).map(|index: usize| (self.style, line(index))).chain(remark).collect()
    }
}

impl Flow {
    /// Its `headings`, if it has any, are repeated wherever it runs on. One alone is a title.
    pub(crate) fn table(&mut self, headings: &[&str], rows: &[TableRow]) {
        let headings = TableRow {
            style: Style::BOLD.sized(10.0),
            is_title: headings.len() == 1,
            ..TableRow::of(headings.iter().copied())
        };
        let widths = column_widths(rows.iter().chain([&headings]), self.width());
        let opening = rows.iter().take(KEPT_ROWS).chain([&headings]);
        self.keep(opening.map(|row| height(&row.lines(&widths, self.width()))).sum());
        self.row(&widths, &headings, None);
        for row in rows {
            self.row(&widths, row, Some(&headings));
            self.rule(Stroke::new(0.4, Gray::LIGHT));
        }
    }

    /// Short entries, so many to a line.
    pub(crate) fn columns(&mut self, across: usize, entries: &[String]) {
        let widths = vec![(self.width() + GUTTER) / across as f32 - GUTTER; across];
        entries.chunks(across).for_each(|line| self.row(&widths, &TableRow::of(line), None));
    }

    fn row(&mut self, widths: &[f32], row: &TableRow, headings: Option<&TableRow>) {
        let lines = row.lines(widths, self.width());

        if self.keep(height(&lines))
            && let Some(headings) = headings
        {
            self.row(widths, headings, None);
        }
        for (index, (style, cells)) in lines.iter().enumerate() {
            let [above, below] =
                [0, lines.len() - 1].map(|end| if index == end { PADDING } else { 0.0 });
            let size = Vec2::new(self.width() + 2.0 * PADDING, above + style.leading() + below);
            let (top, mut x) = (self.take(size.y), self.left());
            if row.is_shaded {
                let strip = rectangle(Vec2::new(x - PADDING, top), size);
                self.page().path(vec![strip], Some(Gray::PALE), None);
            }
            for (index, cell) in cells.iter().enumerate() {
                self.page().text(x, top + above, *style, cell);
                x += widths.get(index).unwrap_or(&0.0) + GUTTER;
            }
        }
    }
}

fn height(lines: &[(Style, Vec<String>)]) -> f32 {
    lines.iter().map(|(style, _)| style.leading()).sum::<f32>() + 2.0 * PADDING
}

/// Narrow columns get what they need, and the wide ones share the rest.
fn column_widths<'a>(rows: impl Iterator<Item = &'a TableRow>, room: f32) -> Vec<f32> {
    let mut widths = Vec::<f32>::new();
    for row in rows.filter(|row| !row.is_title) {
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
