//! Turning a line of text into glyphs, in whichever fonts have them.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::{
    borrowed::borrow,
    font::{Face, Font},
};

/// A stretch of a line that is all in one font.
pub(super) struct Run {
    pub(super) font: &'static Font,
    /// What is drawn.
    pub(super) text: String,
    /// The character that no font has, if `text` stands in for one.
    pub(super) missing: Option<char>,
}

/// Lengths are in ems.
pub(super) struct Glyph {
    pub(super) id: u16,
    /// The part of its run's text that it draws, alone or with others.
    pub(super) source: Range<usize>,
    pub(super) advance: f32,
    pub(super) offset: [f32; 2],
}

impl Run {
    /// From left to right.
    pub(super) fn glyphs(&self) -> Vec<Glyph> {
        let shaped = self.font.shape(&self.text);
        let mut starts: Vec<_> =
            shaped.glyph_infos().iter().map(|it| it.cluster as usize).collect();
        starts.sort_unstable();
        let ems = |units: i32| self.font.ems(units as f32);
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions());
        let glyphs = glyphs.map(|(glyph, place)| {
            let start = glyph.cluster as usize;
            let end = starts.get(starts.partition_point(|&other| other <= start));
            Glyph {
                id: u16::try_from(glyph.glyph_id).unwrap_or(0),
                source: start..end.copied().unwrap_or(self.text.len()),
                advance: ems(place.x_advance),
                offset: [place.x_offset, place.y_offset].map(ems),
            }
        });
        glyphs.collect()
    }
}

/// In ems.
pub(super) fn width(face: Face, text: &str) -> f32 {
    runs(face, text).iter().flat_map(Run::glyphs).map(|glyph| glyph.advance).sum()
}

pub(super) fn runs(face: Face, text: &str) -> Vec<Run> {
    if text.is_ascii() {
        return vec![Run { font: face.font(), text: text.into(), missing: None }];
    }
    let mut runs: Vec<Run> = Vec::new();
    for letter in text.graphemes(true) {
        match font_for(face, letter) {
            Some(font) => extend(&mut runs, font, letter),
            None => {
                for character in letter.chars().filter(|&it| !is_joiner(it)) {
                    let alone = character.to_string();
                    match font_for(face, &alone) {
                        Some(font) => extend(&mut runs, font, &alone),
                        None => runs.push(stand_in(face, character)),
                    }
                }
            }
        }
    }
    runs
}

fn stand_in(face: Face, character: char) -> Run {
    let text = format!("[U+{:04X}]", u32::from(character));
    Run { font: face.font(), text, missing: Some(character) }
}

fn extend(runs: &mut Vec<Run>, font: &'static Font, letter: &str) {
    let takes = |run: &Run| std::ptr::eq(run.font, font) && run.missing.is_none();
    match runs.as_mut_slice() {
        [.., last] if takes(last) => last.text += letter,
        // Words that are written from right to left stay in order only within one run.
        [.., word, space] if takes(word) && space.text == " " && font.glyph(' ').is_some() => {
            word.text += &format!(" {letter}");
            runs.pop();
        }
        _ => runs.push(Run { font, text: letter.into(), missing: None }),
    }
}

/// One that has a letter and all of its accents.
fn font_for(face: Face, letter: &str) -> Option<&'static Font> {
    let drawn = || letter.chars().filter(|&it| !is_joiner(it));
    let has_all = |font: &&Font| drawn().all(|character| font.glyph(character).is_some());
    face.fonts().find(has_all).or_else(|| drawn().filter_map(borrow).find(has_all))
}

/// It changes how its neighbors are drawn, and has no shape of its own.
fn is_joiner(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}
