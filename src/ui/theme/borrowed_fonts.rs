//! A name can be in any script. A character that our fonts lack borrows one of the machine's.

use std::collections::HashSet;

use bevy_egui::egui::{
    Context, FontData, FontDefinitions, FullOutput, Plugin, Shape,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};
use fontdb::{Database, Style, Weight};
use skrifa::{FontRef, MetadataProvider};

use crate::platform::BackgroundJob;

/// Watches all the text that is drawn, so that no screen has to ask.
pub(super) struct BorrowedFonts {
    seen: HashSet<char>,
    /// Those that the lender has yet to be asked about.
    new: Vec<char>,
    /// Gives the lender back once it is free.
    lending: BackgroundJob<Lender>,
}

struct Lender {
    held: FontDefinitions,
    find_fonts: fn(&mut Database),
    machine: Option<Database>,
}

impl BorrowedFonts {
    /// `find_fonts` is slow, so it runs in the background, and only once a character is missing.
    pub(super) fn beside(ours: &FontDefinitions, find_fonts: fn(&mut Database)) -> Self {
        let lender = Lender { held: ours.clone(), find_fonts, machine: None };
        Self { seen: HashSet::new(), new: Vec::new(), lending: BackgroundJob::once(|| lender) }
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
                    self.new.push(character);
                }
            }
        }
        if !self.new.is_empty()
            && let Some(mut lender) = self.lending.poll()
        {
            let (ctx, new) = (ctx.clone(), std::mem::take(&mut self.new));
            self.lending = BackgroundJob::once(move || {
                new.into_iter().for_each(|character| lender.lend(&ctx, character));
                lender
            });
        }
    }
}

impl Lender {
    fn lend(&mut self, ctx: &Context, character: char) {
        let Self { held, find_fonts, machine } = self;
        if held.font_data.values().any(|font| draws(&font.font, font.index, character)) {
            return;
        }
        let machine = machine.get_or_insert_with(|| {
            let mut machine = Database::new();
            find_fonts(&mut machine);
            machine
        });
        let Some((name, font)) = plainest_font_with(machine, character) else { return };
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
        let (ctx, ours) = (Context::default(), FontDefinitions::default());
        let find_fonts = |machine: &mut Database| {
            machine
                .load_font_data(include_bytes!("../../../assets/fonts/Inter-SemiBold.otf").into());
            machine
                .load_font_data(include_bytes!("../../../assets/fonts/Inter-Regular.otf").into());
        };
        ctx.add_plugin(BorrowedFonts::beside(&ours, find_fonts));
        let frame =
            || ctx.run_ui(Default::default(), |ui| _ = ui.label(text)).textures_delta.clear();
        let is_idle = |it: &mut BorrowedFonts| it.new.is_empty() && it.lending.is_finished();
        frame();
        while ctx.with_plugin(is_idle) == Some(false) {
            frame();
        }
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
