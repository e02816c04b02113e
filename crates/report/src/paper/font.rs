//! The fonts that come with the game, and what any font can be asked.

use std::sync::LazyLock;

use harfrust::{
    Direction, Feature, GlyphBuffer, ShapeOptions, ShapePlan, ShaperData, Tag, UnicodeBuffer,
    script,
};
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
    metrics::Metrics,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Sans,
    Bold,
    Serif,
}

/// Sans, semibold and serif, as in `Face`. The screen draws with these too, so that the program
/// holds them once.
pub static FONT_FILES: [(&str, &[u8]); 3] = [
    ("Inter-Regular", include_bytes!("../../../../assets/fonts/Inter-Regular.otf")),
    ("Inter-SemiBold", include_bytes!("../../../../assets/fonts/Inter-SemiBold.otf")),
    ("EBGaramond", include_bytes!("../../../../assets/fonts/EBGaramond12-Regular.otf")),
];

static OURS: LazyLock<[Font; 3]> = LazyLock::new(|| {
    FONT_FILES.map(|(name, bytes)| Font::new(name, bytes, 0).expect("the game's fonts are sound"))
});

impl Face {
    /// Its own font, and then the game's others.
    pub(super) fn fonts(self) -> impl Iterator<Item = &'static Font> {
        std::iter::once(self.font()).chain(OURS.iter())
    }

    pub(super) fn font(self) -> &'static Font {
        &OURS[self as usize]
    }
}

pub(super) struct Font {
    pub(super) name: String,
    pub(super) bytes: &'static [u8],
    /// Its place in a file of several fonts.
    pub(super) index: u32,
    pub(super) tables: FontRef<'static>,
    pub(super) metrics: Metrics,
    shaping: ShaperData,
    /// Planning costs more than shaping a line, so the plan for most lines is kept.
    ascii_plan: ShapePlan,
}

/// These would turn a name's `->` into an arrow, and its `fi` into one letter.
fn without_ligatures() -> [Feature; 2] {
    [b"liga", b"calt"].map(|tag| Feature::new(Tag::new(tag), 0, ..))
}

impl Font {
    pub(super) fn new(name: &str, bytes: &'static [u8], index: u32) -> Option<Self> {
        let tables = FontRef::from_index(bytes, index).ok()?;
        let metrics = tables.metrics(Size::unscaled(), LocationRef::default());
        let shaping = ShaperData::new(&tables);
        let ascii_plan = ShapePlan::new(
            &shaping.shaper(&tables).build(),
            Direction::LeftToRight,
            Some(script::LATIN),
            None,
            &without_ligatures(),
        );
        let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
        (metrics.units_per_em > 0).then_some(Self {
            name,
            bytes,
            index,
            tables,
            metrics,
            shaping,
            ascii_plan,
        })
    }

    pub(super) fn glyph(&self, character: char) -> Option<u16> {
        let glyph = self.tables.charmap().map(character)?;
        u16::try_from(glyph.to_u32()).ok().filter(|&glyph| glyph != 0)
    }

    /// A length in the font's units, as a share of its size.
    pub(super) fn ems(&self, units: f32) -> f32 {
        units / f32::from(self.metrics.units_per_em)
    }

    /// In ems, before kerning.
    pub(super) fn advance(&self, glyph: u16) -> f32 {
        let metrics = self.tables.glyph_metrics(Size::unscaled(), LocationRef::default());
        self.ems(metrics.advance_width(glyph.into()).unwrap_or(0.0))
    }

    pub(super) fn shape(&self, text: &str) -> GlyphBuffer {
        let (mut buffer, features) = (UnicodeBuffer::new(), without_ligatures());
        buffer.push_str(text);
        if text.is_ascii() {
            buffer.set_script(script::LATIN);
        }
        buffer.guess_segment_properties();
        let plan = text.is_ascii().then_some(&self.ascii_plan);
        let options = ShapeOptions::new().plan(plan).features(&features);
        self.shaping.shaper(&self.tables).build().shape(buffer, options)
    }
}
