//! Reads a PDF back, with a parser that shares nothing with the writer.

use std::collections::BTreeMap;

use hayro_syntax::{
    Pdf,
    object::{Array, Dict, Object, Stream},
};

pub(crate) struct ReadPage {
    /// In points.
    pub(crate) size: [u32; 2],
    /// As its fonts say that its glyphs are to be copied.
    pub(crate) lines: Vec<String>,
    /// The text that is spelled out for glyphs that do not read as it.
    pub(crate) spelled: Vec<String>,
}

impl ReadPage {
    pub(crate) fn has(&self, line: &str) -> bool {
        self.lines.iter().any(|it| it == line)
    }

    pub(crate) fn text(&self) -> String {
        self.lines.join(" ")
    }
}

pub(crate) fn pages(bytes: &[u8]) -> Vec<ReadPage> {
    let pdf = Pdf::new(bytes.to_vec()).unwrap();
    let pages = pdf.pages().iter().map(|page| {
        let (mut lines, mut spelled, mut codes) = (Vec::new(), Vec::new(), BTreeMap::new());
        let mut operations = page.operations();
        while let Some(operation) = operations.next() {
            match (&operation.operator[..], &operation.operands().collect::<Vec<_>>()[..]) {
                (b"BT", _) => lines.push(String::new()),
                (b"Tf", [Object::Name(font), _]) => {
                    codes = meanings(&page.resources().get_font(font).unwrap());
                }
                (b"TJ", [Object::Array(items)]) => {
                    for item in items.iter::<Object>() {
                        let Object::String(shown) = item else { continue };
                        let text = pairs(shown.as_bytes()).map(|code| codes[&code].as_str());
                        lines.last_mut().unwrap().extend(text);
                    }
                }
                (b"BDC", [_, Object::Dict(span)]) => {
                    let text = span.get::<hayro_syntax::object::String>("ActualText").unwrap();
                    spelled.push(match text.as_bytes() {
                        [0xfe, 0xff, wide @ ..] => utf16(pairs(wide)),
                        plain => String::from_utf8(plain.into()).unwrap(),
                    });
                }
                _ => {}
            }
        }
        let (width, height) = page.base_dimensions();
        ReadPage { size: [width, height].map(|it| it.round() as u32), lines, spelled }
    });
    pages.collect()
}

/// Each font's name, less the tag of its subset, and the file that is embedded for it.
pub(crate) fn fonts(bytes: &[u8]) -> BTreeMap<String, Vec<u8>> {
    let pdf = Pdf::new(bytes.to_vec()).unwrap();
    let fonts = &pdf.pages()[0].resources().fonts;
    let embedded = fonts.keys().map(|key| {
        let font = fonts.get::<Dict>(&key).unwrap();
        let glyphs = font.get::<Array>("DescendantFonts").unwrap().iter::<Dict>().next().unwrap();
        let descriptor = glyphs.get::<Dict>("FontDescriptor").unwrap();
        let name = descriptor.get::<hayro_syntax::object::Name>("FontName").unwrap();
        let file = descriptor.get::<Stream>("FontFile3").unwrap().decoded().unwrap();
        (name.as_str().split_once('+').unwrap().1.to_owned(), file.into())
    });
    embedded.collect()
}

fn meanings(font: &Dict) -> BTreeMap<u16, String> {
    let map = font.get::<Stream>("ToUnicode").unwrap().decoded().unwrap();
    let number = |digits: &[u8]| u16::from_str_radix(str::from_utf8(digits).unwrap(), 16).unwrap();
    let lists = str::from_utf8(&map).unwrap().split("beginbfchar").skip(1);
    let entries = lists.flat_map(str::lines).filter_map(|line| {
        let (code, text) = line.strip_prefix('<')?.strip_suffix('>')?.split_once("> <")?;
        Some((number(code.as_bytes()), utf16(text.as_bytes().chunks(4).map(number))))
    });
    entries.collect()
}

fn pairs(bytes: &[u8]) -> impl Iterator<Item = u16> {
    bytes.chunks(2).map(|pair| u16::from_be_bytes([pair[0], pair[1]]))
}

fn utf16(units: impl Iterator<Item = u16>) -> String {
    char::decode_utf16(units).map(Result::unwrap).collect()
}
