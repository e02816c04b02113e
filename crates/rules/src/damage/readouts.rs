//! A ship's damage as plain data, for the card and the drawing.

use crate::{basics::Odds, terms::Track};

/// One row of a ship's card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gauge {
    pub name: String,
    pub reading: Reading,
    /// Shown at the end of the row.
    pub value: String,
    /// It shows harm that the eye should go to.
    pub is_bad: bool,
    /// What it means. Any further lines are finer print.
    pub rule: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    /// A track. `signs` warn of what filling a box does, by its number from 1.
    Boxes {
        filled: u32,
        of: u32,
        signs: Vec<(u32, Sign)>,
    },
    /// What is left of something. At `fatal` or less the ship is out.
    Bar {
        left: u32,
        of: u32,
        fatal: Option<u32>,
    },
    /// Damage, of which each multiple of `step` counts.
    Multiples {
        total: u64,
        step: u64,
    },
    Lamp {
        is_lit: bool,
    },
    /// A name and a value, on a row of their own.
    Line,
    /// As `Line`, in half of a row.
    Figure,
    /// A number of the class, to go with its others.
    Stat(i64),
    /// A sentence, which is its `name`.
    Note,
    Heading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Danger,
    Destruction,
}

impl Gauge {
    pub fn new(name: impl Into<String>, reading: Reading) -> Self {
        let (value, rule) = Default::default();
        Self { name: name.into(), reading, value, is_bad: false, rule }
    }

    pub fn bar(name: &str, left: u32, of: u32) -> Self {
        Self::new(name, Reading::Bar { left, of, fatal: None }).value(format!("{left} / {of}"))
    }

    pub fn value(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }

    pub fn bad_if(self, is_bad: bool) -> Self {
        Self { is_bad, ..self }
    }

    pub fn rule(self, rule: impl Into<String>) -> Self {
        Self { rule: rule.into(), ..self }
    }
}

/// How badly each place on the ship's drawing is hurt. It smokes at 1, and burns from 2.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scars {
    pub hull: u32,
    pub propulsion: u32,
    pub engines: u32,
    pub guns: u32,
    /// A bit for each `ShipSystem` whose lights are out.
    pub dark: u8,
}

/// A row of a ship's table that an attacker can aim for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AimPoint {
    pub part: Track,
    pub name: &'static str,
    /// That one roll on the table shows it.
    pub odds: Odds,
}

/// As a percentage, how much more a hit tells for being aimed for one row of a table. Each row is
/// whether it is that one, its faces, and how many strikes on it stop the ship.
pub(crate) fn gain_of_aiming(rows: impl Iterator<Item = (bool, u32, u32)>) -> u64 {
    let (mut faces, mut harm) = ([0_u64; 2], [0_u64; 2]);
    for (is_named, its_faces, strikes) in rows {
        faces[usize::from(is_named)] += u64::from(its_faces);
        // A ship is stopped by whichever row fills first, so the nearest counts for far the most.
        harm[usize::from(is_named)] +=
            u64::from(its_faces) * 100_000 / u64::from(strikes.clamp(1, 20) + 1).pow(3);
    }
    let ([others, named], all) = (faces, faces[0] + faces[1]);
    100 * (harm[0] * others + harm[1] * (2 * all - named)) / (all * (harm[0] + harm[1])).max(1)
}

/// A roll that its crew can be ordered to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub label: String,
    pub odds: Odds,
    pub rule: String,
}
