//! Text in a PDF: the glyphs on a page, and the part of each font that they need.

use std::{
    collections::{BTreeMap, BTreeSet},
    hash::{DefaultHasher, Hash, Hasher},
    io::Write,
};

use flate2::{Compression, write::ZlibEncoder};
use hexx::Vec2;
use pdf_writer::{
    Chunk, Content, Filter, Finish, Name, Rect, Ref, Str, TextStr,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use skrifa::{FontRef, Tag};
use subsetter::GlyphRemapper;

use super::{
    font::Font,
    shaping::{Run, runs},
    style::Style,
};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// A PDF measures glyphs in thousandths of their size.
const EM: f32 = 1000.0;

#[derive(Default)]
pub(super) struct Typesetter {
    subsets: Vec<Subset>,
    pub(super) missing: BTreeSet<char>,
}

/// As much of a font as has been used. Its glyphs are numbered afresh, and those are their codes.
struct Subset {
    font: &'static Font,
    glyphs: GlyphRemapper,
    /// What each code is copied out as.
    meanings: BTreeMap<u16, String>,
}

impl Typesetter {
    /// One line, on a page whose y grows downward.
    pub(super) fn set(&mut self, content: &mut Content, at: Vec2, style: Style, text: &str) {
        content.begin_text();
        content.set_text_matrix([1.0, 0.0, 0.0, -1.0, at.x - style.overhang(text), at.y]);
        for run in runs(style.face, text) {
            self.missing.extend(run.missing);
            let known = self.subsets.iter().position(|it| std::ptr::eq(it.font, run.font));
            let index = known.unwrap_or_else(|| {
                let (glyphs, meanings) = (GlyphRemapper::new(), BTreeMap::new());
                self.subsets.push(Subset { font: run.font, glyphs, meanings });
                self.subsets.len() - 1
            });
            content.set_font(Name(font_name(index).as_bytes()), style.size);
            self.subsets[index].show(content, &run, style.size);
        }
        content.end_text();
    }

    /// Writes each font, and gives the name by which pages call on it.
    pub(super) fn embed(&mut self, pdf: &mut Chunk, next: &mut Ref) -> Vec<(String, Ref)> {
        let fonts = self.subsets.iter().enumerate().map(|(index, subset)| {
            let file = subsetter::subset(subset.font.bytes, subset.font.index, &subset.glyphs);
            // Only a damaged font of the machine's can fail.
            if file.is_err() {
                self.missing.extend(subset.meanings.values().flat_map(|text| text.chars()));
            }
            (font_name(index), subset.embed(&file.unwrap_or_default(), pdf, next))
        });
        fonts.collect()
    }
}

fn font_name(index: usize) -> String {
    format!("F{index}")
}

impl Subset {
    fn show(&mut self, content: &mut Content, run: &Run, size: f32) {
        let glyphs = run.glyphs();
        let mut copied = String::new();
        for glyph in &glyphs {
            let meaning = self.meanings.entry(self.glyphs.remap(glyph.id));
            copied += meaning.or_insert_with(|| run.text[glyph.source.clone()].into());
        }
        // Accents and stand-ins do not read back glyph by glyph, so their text is spelled out.
        let meant = run.missing.map_or_else(|| run.text.clone(), String::from);
        if copied != meant {
            let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
            span.properties().actual_text(TextStr(&meant));
        }
        for level in glyphs.chunk_by(|a, b| a.offset[1] == b.offset[1]) {
            let rise = level[0].offset[1] * size;
            if rise != 0.0 {
                content.set_rise(rise);
            }
            let mut operation = content.show_positioned();
            let (mut items, mut codes) = (operation.items(), Vec::new());
            let mut nudge = |codes: &mut Vec<u8>, ems: f32, is_last: bool| {
                if ems != 0.0 || is_last {
                    items.show(Str(&std::mem::take(codes)));
                }
                if ems != 0.0 {
                    items.adjust(-ems * EM);
                }
            };
            for (index, glyph) in level.iter().enumerate() {
                nudge(&mut codes, glyph.offset[0], false);
                codes.extend(self.glyphs.remap(glyph.id).to_be_bytes());
                let kerning = glyph.advance - self.font.advance(glyph.id) - glyph.offset[0];
                nudge(&mut codes, kerning, index + 1 == level.len());
            }
            items.finish();
            operation.finish();
            if rise != 0.0 {
                content.set_rise(0.0);
            }
        }
        if copied != meant {
            content.end_marked_content();
        }
    }

    fn embed(&self, file: &[u8], pdf: &mut Chunk, next: &mut Ref) -> Ref {
        let [id, glyphs_id, descriptor_id, meanings_id, file_id] = [(); 5].map(|()| next.bump());
        let Self { font, glyphs, meanings } = self;
        let name = format!("{}+{}", tag_of(file), font.name);
        let name = Name(name.as_bytes());
        let is_true_type = font.tables.table_data(Tag::new(b"glyf")).is_some();

        (pdf.type0_font(id).base_font(name).encoding_predefined(Name(b"Identity-H")))
            .descendant_font(glyphs_id)
            .to_unicode(meanings_id);

        let mut described = pdf.cid_font(glyphs_id);
        described.subtype(if is_true_type { CidFontType::Type2 } else { CidFontType::Type0 });
        described.base_font(name).system_info(IDENTITY).font_descriptor(descriptor_id);
        described.widths().consecutive(0, glyphs.remapped_gids().map(|it| font.advance(it) * EM));
        if is_true_type {
            described.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        described.finish();

        let (metrics, scaled) = (&font.metrics, |units| font.ems(units) * EM);
        let bounds = metrics.bounds.unwrap_or_default();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
        let mut descriptor = pdf.font_descriptor(descriptor_id);
        descriptor.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top));
        descriptor
            .italic_angle(0.0)
            .ascent(scaled(metrics.ascent))
            .descent(scaled(metrics.descent));
        descriptor.cap_height(scaled(metrics.cap_height.unwrap_or(metrics.ascent))).stem_v(80.0);
        match is_true_type {
            true => descriptor.font_file2(file_id),
            false => descriptor.font_file3(file_id),
        };
        descriptor.finish();

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        meanings.iter().for_each(|(&code, text)| map.pair_with_multiple(code, text.chars()));
        pdf.stream(meanings_id, &deflated(&map.finish())).filter(Filter::FlateDecode);

        // Of a PostScript font, a PDF takes the outlines alone.
        let outlines = FontRef::new(file).ok().and_then(|it| it.table_data(Tag::new(b"CFF ")));
        let packed = deflated(outlines.map_or(file, |it| it.as_bytes()));
        let mut stream = pdf.stream(file_id, &packed);
        stream.filter(Filter::FlateDecode);
        match is_true_type {
            true => stream.pair(Name(b"Length1"), file.len() as i32),
            false => stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
        };
        id
    }
}

/// Six capitals that tell this part of a font from any other, when documents are merged.
fn tag_of(file: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    file.hash(&mut hasher);
    Hasher::finish(&hasher).to_le_bytes()[..6]
        .iter()
        .map(|byte| char::from(b'A' + byte % 26))
        .collect()
}

pub(super) fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory takes any write")
}
