//! Pages as a PDF. The same pages always give the same bytes.

use std::collections::BTreeSet;

use hexx::Vec2;
use pdf_writer::{
    Content, Filter, Finish, Name, Pdf, Rect, Ref, TextStr,
    types::{LineCapStyle, LineJoinStyle},
};

use super::{
    page::{Ink, LIVERY, Page, Stroke},
    pdf_text::{Typesetter, deflated},
    style::{Gray, writable},
};
use crate::drawing::Drawing;

const POINTS_A_PIXEL: f32 = 0.75;
const CREATOR: &str = "Ironwake record sheets";
/// Pictures are drawn so much larger, for their points to be whole numbers.
const PICTURE_UNITS: f32 = 10_000.0;

/// Whether `write_pdf` made a file, and nothing has changed it since. A reader that adds notes to
/// a PDF keeps its start, and appends a second index.
pub fn is_printout(file: &[u8]) -> bool {
    let start = format!("1 0 obj\n<<\n  /Creator ({CREATOR})\n");
    let body = file.strip_prefix(b"%PDF-1.7\n%\x80\x80\x80\x80\n\n");
    let indexes =
        file.split(|byte| b"\r\n".contains(byte)).filter(|it| it.starts_with(b"startxref"));
    body.is_some_and(|body| body.starts_with(start.as_bytes())) && indexes.count() == 1
}

/// The file, and the characters that no font had.
pub(crate) fn write_pdf(title: &str, pages: &[Page]) -> (Vec<u8>, BTreeSet<char>) {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [info, catalog, tree, resources, outline] = [(); 5].map(|()| next.bump());
    pdf.document_info(info).creator(TextStr(CREATOR)).title(TextStr(&writable(title)));

    let mut root = pdf.catalog(catalog);
    root.pages(tree).outlines(outline);
    // The counters fit the map only at full size.
    root.viewer_preferences().pair(Name(b"PrintScaling"), Name(b"None"));
    root.finish();

    let ids: Vec<_> = pages.iter().map(|_| next.bump()).collect();
    pdf.pages(tree).kids(ids.iter().copied()).count(ids.len() as i32);
    let mut painter = Painter::default();
    for (page, &id) in pages.iter().zip(&ids) {
        let (contents, size) = (next.bump(), page.size * POINTS_A_PIXEL);
        (pdf.page(id).parent(tree).media_box(Rect::new(0.0, 0.0, size.x, size.y)))
            .contents(contents)
            .pair(Name(b"Resources"), resources);
        pdf.stream(contents, &deflated(&painter.paint(page))).filter(Filter::FlateDecode);
    }
    let marked =
        pages.iter().zip(&ids).filter_map(|(page, &id)| Some((page.bookmark.as_ref()?, id)));
    write_bookmarks(&mut pdf, outline, &mut next, &marked.collect::<Vec<_>>());

    let fonts = painter.text.embed(&mut pdf, &mut next);
    let pictures: Vec<_> = (painter.pictures.iter().enumerate())
        .map(|(index, it)| (picture_name(index), write_picture(&mut pdf, next.bump(), it)))
        .collect();
    let mut resources = pdf.indirect(resources).dict();
    for (kind, named) in [("Font", fonts), ("XObject", pictures)] {
        let named = named.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
        resources.insert(Name(kind.as_bytes())).dict().pairs(named);
    }
    resources.finish();
    (pdf.finish(), painter.text.missing)
}

fn write_bookmarks(pdf: &mut Pdf, outline: Ref, next: &mut Ref, marks: &[(&String, Ref)]) {
    let ids: Vec<_> = marks.iter().map(|_| next.bump()).collect();
    let mut root = pdf.outline(outline);
    if let (Some(&first), Some(&last)) = (ids.first(), ids.last()) {
        root.first(first).last(last).count(ids.len() as i32);
    }
    root.finish();
    for (index, &(name, page)) in marks.iter().enumerate() {
        let mut item = pdf.outline_item(ids[index]);
        item.title(TextStr(&writable(name))).parent(outline).dest().page(page).fit();
        if let Some(before) = index.checked_sub(1) {
            item.prev(ids[before]);
        }
        if let Some(&after) = ids.get(index + 1) {
            item.next(after);
        }
    }
}

/// Gathers what pages share, so that each font and each class's picture is written once.
#[derive(Default)]
struct Painter<'a> {
    text: Typesetter,
    pictures: Vec<&'a Drawing>,
}

impl<'a> Painter<'a> {
    fn paint(&mut self, page: &'a Page) -> Vec<u8> {
        let mut content = Content::new();
        let height = page.size.y * POINTS_A_PIXEL;
        content.transform([POINTS_A_PIXEL, 0.0, 0.0, -POINTS_A_PIXEL, 0.0, height]);
        content.set_line_join(LineJoinStyle::RoundJoin).set_line_cap(LineCapStyle::RoundCap);
        for mark in &page.marks {
            match mark {
                Ink::Text { at, style, text } => {
                    content.set_fill_gray(share(style.ink.0));
                    self.text.set(&mut content, *at, *style, text);
                }
                Ink::Path { lines, fill, stroke } => path(&mut content, lines, *fill, *stroke),
                Ink::Picture { drawing, center, scale } => {
                    let known = self.pictures.iter().position(|&other| other == drawing);
                    let name = picture_name(known.unwrap_or(self.pictures.len()));
                    self.pictures.extend(known.is_none().then_some(drawing));
                    let scale = scale / PICTURE_UNITS;
                    content.save_state().transform([scale, 0.0, 0.0, -scale, center.x, center.y]);
                    content.x_object(Name(name.as_bytes())).restore_state();
                }
            }
        }
        content.finish().into_vec()
    }
}

fn path(content: &mut Content, lines: &[Vec<Vec2>], fill: Option<Gray>, stroke: Option<Stroke>) {
    if let Some(Gray(level)) = fill {
        content.set_fill_gray(share(level));
    }
    if let Some(Stroke { width, ink, dash }) = stroke {
        content.set_line_width(width).set_stroke_gray(share(ink.0)).set_dash_pattern(dash, 0.0);
    }
    for line in lines {
        trace(content, line.iter().map(|point| (*point * 100.0).round() / 100.0));
        if line.len() > 2 {
            content.close_path();
        }
    }
    match (fill, stroke) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, Some(_)) => content.stroke(),
        (None, None) => content.end_path(),
    };
}

fn trace(content: &mut Content, points: impl Iterator<Item = Vec2>) {
    for (index, Vec2 { x, y }) in points.enumerate() {
        match index {
            0 => content.move_to(x, y),
            _ => content.line_to(x, y),
        };
    }
}

fn picture_name(index: usize) -> String {
    format!("P{index}")
}

fn write_picture(pdf: &mut Pdf, id: Ref, drawing: &Drawing) -> Ref {
    let (mut content, mut alphas) = (Content::new(), BTreeSet::new());
    let alpha_name = |alpha: u8| format!("A{alpha}");
    for shape in &drawing.shapes {
        let [red, green, blue, alpha] = shape.paint.rgba(LIVERY);
        alphas.insert(alpha);
        content.set_parameters(Name(alpha_name(alpha).as_bytes()));
        content.set_fill_rgb(share(red), share(green), share(blue));
        trace(
            &mut content,
            shape.points.iter().map(|&it| (Vec2::from(it) * PICTURE_UNITS).round()),
        );
        content.fill_nonzero();
    }
    let packed = deflated(&content.finish());
    let half = (Vec2::new(drawing.length, drawing.beam) * PICTURE_UNITS / 2.0).ceil();
    let mut form = pdf.form_xobject(id, &packed);
    form.bbox(Rect::new(-half.x, -half.y, half.x, half.y)).filter(Filter::FlateDecode);
    let mut resources = form.resources();
    let mut states = resources.ext_g_states();
    for alpha in alphas {
        states.insert(Name(alpha_name(alpha).as_bytes())).dict().pair(Name(b"ca"), share(alpha));
    }
    id
}

fn share(level: u8) -> f32 {
    (f32::from(level) / 255.0 * 1000.0).round() / 1000.0
}
