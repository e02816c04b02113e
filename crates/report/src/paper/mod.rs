//! Laying out pages, and writing them as PDF or SVG. Lengths are CSS pixels, from the top left.

mod borrowed;
mod flow;
mod font;
mod page;
mod pdf;
mod pdf_text;
mod shaping;
mod style;
mod svg;
mod table;

pub use font::FONT_FILES;
pub use page::Paper;
pub use pdf::is_printout;
pub use svg::is_svg_sheet;

pub(crate) use flow::Flow;
pub(crate) use page::{MARGIN, Page, Stroke, rectangle};
pub(crate) use pdf::write_pdf;
pub(crate) use style::{Align, Gray, Style};
pub(crate) use svg::write_svg;
pub(crate) use table::TableRow;
