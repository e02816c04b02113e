//! How text is set, and how it is broken into lines.

use ironwake_content::one_line;
use unicode_segmentation::UnicodeSegmentation;

use super::{font::Face, shaping};

/// From 0, black, to 255, white. But for the ships' pictures, a page has no color to lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gray(pub(crate) u8);

impl Gray {
    pub(crate) const BLACK: Self = Self(0);
    pub(crate) const DARK: Self = Self(70);
    pub(crate) const MIDDLE: Self = Self(140);
    pub(crate) const LIGHT: Self = Self(190);
    pub(crate) const PALE: Self = Self(228);
    pub(crate) const WHITE: Self = Self(255);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub(super) face: Face,
    pub(crate) size: f32,
    pub(super) ink: Gray,
    pub(super) align: Align,
}

impl Style {
    pub(crate) const BODY: Self =
        Self { face: Face::Sans, size: 12.0, ink: Gray::BLACK, align: Align::Left };
    pub(crate) const BOLD: Self = Self { face: Face::Bold, ..Self::BODY };
    pub(crate) const TITLE: Self = Self { face: Face::Serif, size: 36.0, ..Self::BODY };
    pub(crate) const FAINT: Self = Self::BODY.sized(11.0).inked(Gray::DARK);

    pub(crate) const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub(crate) const fn inked(self, ink: Gray) -> Self {
        Self { ink, ..self }
    }

    pub(crate) const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// From one line to the next.
    pub(crate) fn leading(self) -> f32 {
        self.size * if self.face == Face::Serif { 1.1 } else { 1.3 }
    }

    /// From the top of a line to its baseline.
    pub(super) fn ascent(self) -> f32 {
        self.leading() / 2.0 + 0.35 * self.size
    }

    pub(crate) fn width(self, text: &str) -> f32 {
        self.size * shaping::width(self.face, &writable(text))
    }

    /// The least room in which none of its words is broken.
    pub(crate) fn widest_word(self, text: &str) -> f32 {
        writable(text).split(' ').map(|word| self.width(word)).fold(0.0, f32::max)
    }

    /// How far left of its place a line starts.
    pub(super) fn overhang(self, text: &str) -> f32 {
        match self.align {
            Align::Left => 0.0,
            Align::Center => self.width(text) / 2.0,
            Align::Right => self.width(text),
        }
    }

    /// Breaks at spaces, and within a word only if it is wider than `room`. No text has no line.
    pub(crate) fn wrap(self, text: &str, room: f32) -> Vec<String> {
        let text = writable(text);
        // A column that was sized to its text may have lost a hair to rounding.
        let room = room + 0.01;
        if self.width(&text) <= room {
            return Vec::from_iter((!text.is_empty()).then_some(text));
        }
        let (mut lines, mut used, space) = (Vec::<String>::new(), 0.0, self.width(" "));
        for word in text.split(' ').filter(|word| !word.is_empty()) {
            let width = self.width(word);
            match lines.last_mut() {
                Some(line) if used + space + width <= room => {
                    *line += &format!(" {word}");
                    used += space + width;
                }
                _ if width <= room => {
                    lines.push(word.into());
                    used = width;
                }
                _ => {
                    lines.extend(self.break_word(word, room));
                    used = lines.last().map_or(0.0, |line| self.width(line));
                }
            }
        }
        lines
    }

    fn break_word(self, word: &str, room: f32) -> Vec<String> {
        // An emoji of many parts is one letter, whose stand-ins can be wider than a line.
        let pieces = word.graphemes(true).flat_map(|letter| match self.width(letter) <= room {
            true => vec![letter.to_owned()],
            false => letter.chars().map(String::from).collect(),
        });
        let mut lines = Vec::<String>::new();
        for piece in pieces {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line}{piece}")) <= room => *line += &piece,
                _ => lines.push(piece),
            }
        }
        lines
    }
}

/// XML has no way to write control characters, nor these two.
pub(super) fn writable(text: &str) -> String {
    one_line(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
