//! A name can be in any script. A character that our fonts lack borrows one of the machine's.

use std::{
    cell::LazyCell,
    collections::HashSet,
    sync::mpsc::{Receiver, Sender, channel},
};

use bevy_egui::egui::{
    Context, FontData, FontDefinitions, FullOutput, Plugin, Shape,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};
use fontdb::{Database, Style, Weight};
use skrifa::{FontRef, MetadataProvider};

/// Watches all the text that is drawn, so that no screen has to ask.
pub(super) struct BorrowedFonts {
    seen: HashSet<char>,
    lender: Sender<(Context, char)>,
}

impl BorrowedFonts {
    /// `find_fonts` is slow, so it runs off the UI thread, and only once a character is missing.
    pub(super) fn beside(ours: &FontDefinitions, find_fonts: fn(&mut Database)) -> Self {
        let (ours, (lender, requests)) = (ours.clone(), channel());
        std::thread::spawn(move || lend(ours, find_fonts, requests));
        Self { seen: HashSet::new(), lender }
    }
}

impl Plugin for BorrowedFonts {
    fn debug_name(&self) -> &'static str {
        "BorrowedFonts"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        for clipped in &output.shapes {
            let Shape::Text(text) = &clipped.shape else { continue };
            for character in text.galley.text().chars() {
                if !character.is_ascii() && self.seen.insert(character) {
                    _ = self.lender.send((ctx.clone(), character));
                }
            }
        }
    }
}

fn lend(
    mut held: FontDefinitions,
    find_fonts: fn(&mut Database),
    requests: Receiver<(Context, char)>,
) {
    let machine = LazyCell::new(|| {
        let mut machine = Database::new();
        find_fonts(&mut machine);
        machine
    });
    for (ctx, character) in requests {
        if held.font_data.values().any(|font| draws(&font.font, font.index, character)) {
            continue;
        }
        let Some((name, font)) = plainest_font_with(&machine, character) else { continue };
        let families = (held.families.keys().cloned())
            .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
        ctx.add_font(FontInsert::new(&name, font.clone(), families.collect()));
        held.font_data.insert(name, font.into());
    }
}

fn plainest_font_with(machine: &Database, character: char) -> Option<(String, FontData)> {
    let mut faces: Vec<_> = machine.faces().filter(|face| face.style == Style::Normal).collect();
    faces.sort_by_key(|face| (face.weight.0.abs_diff(Weight::NORMAL.0), &face.post_script_name));
    faces.into_iter().find_map(|face| {
        let font = machine.with_face_data(face.id, |bytes, index| {
            draws(bytes, index, character)
                .then(|| FontData { index, ..FontData::from_owned(bytes.to_vec()) })
        })??;
        Some((face.post_script_name.clone(), font))
    })
}

/// egui draws only outlines, which a bitmap font lacks.
fn draws(bytes: &[u8], index: u32, character: char) -> bool {
    let Ok(font) = FontRef::from_index(bytes, index) else { return false };
    font.charmap().map(character).is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The fonts that egui's own come to borrow, on a machine that has two weights of Inter.
    fn borrowed_to_draw(text: &str) -> Vec<String> {
        let (ctx, ours, (lender, requests)) =
            (Context::default(), FontDefinitions::default(), channel());
        ctx.add_plugin(BorrowedFonts { seen: HashSet::new(), lender });
        let frame =
            || ctx.run_ui(Default::default(), |ui| _ = ui.label(text)).textures_delta.clear();
        frame();
        // Hanging up lets `lend` finish on this thread.
        ctx.with_plugin(|it: &mut BorrowedFonts| it.lender = channel().0);
        let find_fonts = |machine: &mut Database| {
            machine
                .load_font_data(include_bytes!("../../../assets/fonts/Inter-SemiBold.otf").into());
            machine
                .load_font_data(include_bytes!("../../../assets/fonts/Inter-Regular.otf").into());
        };
        lend(ours.clone(), find_fonts, requests);
        frame();
        let names: Vec<_> = ctx.fonts(|it| it.definitions().font_data.keys().cloned().collect());
        names.into_iter().filter(|name| !ours.font_data.contains_key(name)).collect()
    }

    #[test]
    fn a_missing_character_borrows_the_plainest_font_that_has_it() {
        assert_eq!(borrowed_to_draw("Hạ Long và Đà Nẵng"), ["Inter-Regular"]);
    }

    #[test]
    fn nothing_is_borrowed_for_a_character_that_we_have_or_that_nobody_has() {
        assert!(borrowed_to_draw("Île de Ré, 大和").is_empty());
    }
}
