//! A name can be in any script. A character that our fonts lack borrows one of the machine's.

use std::{
    collections::HashMap,
    sync::{LazyLock, Mutex},
};

use fontdb::{Database, ID, Style, Weight};
use skrifa::{FontRef, MetadataProvider, Tag, raw::TableProvider};
use subsetter::GlyphRemapper;

use super::font::Font;

/// Reading the machine's fonts is slow, so it waits until a character is missing.
pub(super) fn borrow(character: char) -> Option<&'static Font> {
    static LENDER: LazyLock<Mutex<Lender>> = LazyLock::new(|| {
        let mut machine = Database::new();
        machine.load_system_fonts();
        Mutex::new(Lender::of(machine))
    });
    LENDER.lock().ok()?.lend(character)
}

struct Lender {
    machine: Database,
    /// The plainest font that has each character.
    owners: HashMap<char, ID>,
    /// Each is read once, and kept until the program ends.
    lent: Vec<(ID, &'static Font)>,
    answers: HashMap<char, Option<&'static Font>>,
}

impl Lender {
    fn of(machine: Database) -> Self {
        // A font of last resort claims every character, and draws none of them.
        let mut faces: Vec<_> = (machine.faces())
            .filter(|it| it.style == Style::Normal && !it.post_script_name.contains("LastResort"))
            .collect();
        faces.sort_by_key(|face| {
            (face.weight.0.abs_diff(Weight::NORMAL.0), face.monospaced, &face.post_script_name)
        });
        let mut owners = HashMap::new();
        for face in faces {
            machine.with_face_data(face.id, |bytes, index| {
                let Some(font) = FontRef::from_index(bytes, index).ok().filter(can_embed) else {
                    return;
                };
                for character in font.charmap().mappings().filter_map(|it| char::from_u32(it.0)) {
                    owners.entry(character).or_insert(face.id);
                }
            });
        }
        Self { machine, owners, lent: Vec::new(), answers: HashMap::new() }
    }

    fn lend(&mut self, character: char) -> Option<&'static Font> {
        if let Some(&answer) = self.answers.get(&character) {
            return answer;
        }
        let answer = self.owner(character).filter(|font| {
            font.glyph(character).is_some_and(|glyph| {
                let glyphs = GlyphRemapper::new_from_glyphs(&[glyph]);
                subsetter::subset(font.bytes, font.index, &glyphs).is_ok()
            })
        });
        self.answers.insert(character, answer);
        answer
    }

    fn owner(&mut self, character: char) -> Option<&'static Font> {
        let id = *self.owners.get(&character)?;
        if let Some(&(_, font)) = self.lent.iter().find(|(lent, _)| *lent == id) {
            return Some(font);
        }
        let name = &self.machine.face(id)?.post_script_name;
        let read = |bytes: &[u8], index| Font::new(name, bytes.to_vec().leak(), index);
        let font = &*Box::leak(Box::new(self.machine.with_face_data(id, read)??));
        self.lent.push((id, font));
        Some(font)
    }
}

/// Whether it is drawn in plain outlines, and its license lets a part of it go into a document.
fn can_embed(font: &FontRef) -> bool {
    const RESTRICTED: u16 = 0x2;
    const WHOLE_OR_BITMAP_ONLY: u16 = 0x300;
    let has = |tag| font.table_data(Tag::new(tag)).is_some();
    let rights = font.os2().map_or(0, |table| table.fs_type());
    (has(b"glyf") || has(b"CFF "))
        && ![b"COLR", b"sbix", b"CBDT"].into_iter().any(has)
        && rights & 0xf != RESTRICTED
        && rights & WHOLE_OR_BITMAP_ONLY == 0
}

#[cfg(test)]
mod tests {
    use super::{super::font::Face, *};

    #[test]
    fn the_plainest_font_that_has_a_character_is_lent() {
        let mut machine = Database::new();
        for face in [Face::Bold, Face::Sans] {
            machine.load_font_data(face.font().bytes.to_vec());
        }
        let mut lender = Lender::of(machine);
        assert_eq!(lender.lend('ẵ').map(|font| &*font.name), Some("Inter-Regular"));
        assert!(lender.lend('大').is_none());
    }
}
