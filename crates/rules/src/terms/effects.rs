//! The keys of a table's row, described once for whatever reads, checks, edits or writes them.

use std::ops::RangeInclusive;

use crate::basics::DiceExpr;

/// A field of `Owner`.
pub struct Lens<Owner, T> {
    pub get: fn(&Owner) -> &T,
    pub get_mut: fn(&mut Owner) -> &mut T,
}

macro_rules! lens {
    ($($field:ident).+) => {
        $crate::terms::Lens { get: |it| &it.$($field).+, get_mut: |it| &mut it.$($field).+ }
    };
}

pub(crate) use lens;

/// A row whose default does nothing.
pub trait Effects: Clone + Default + PartialEq + 'static {
    const KEYS: &'static [Effect<Self>];

    /// All that it does, in a few words.
    fn words(&self) -> String;

    /// Why no file could have held it.
    fn flaw(&self) -> Option<String> {
        Self::KEYS.iter().find_map(|Effect { key, kind, .. }| match kind {
            EffectKind::Number(lens, limits) => number_flaw(key, *(lens.get)(self), limits),
            EffectKind::Flag(_) => None,
            EffectKind::Dice(lens) => dice_flaw(key, (*(lens.get)(self))?),
        })
    }
}

pub struct Effect<Row> {
    pub key: &'static str,
    pub label: &'static str,
    pub kind: EffectKind<Row>,
}

pub enum EffectKind<Row> {
    /// With its limits.
    Number(Lens<Row, u32>, RangeInclusive<u32>),
    Flag(Lens<Row, bool>),
    Dice(Lens<Row, Option<DiceExpr>>),
}

/// Lists a row's `Effects::KEYS`: each is a field, its label, its kind and any limits.
macro_rules! effect_keys {
    ($($field:ident $label:literal $kind:ident $($limits:expr)?;)*) => {
        &[$($crate::terms::Effect {
            key: stringify!($field),
            label: $label,
            kind: $crate::terms::EffectKind::$kind($crate::terms::lens!($field) $(, $limits)?),
        },)*]
    };
}

pub(crate) use effect_keys;

pub(crate) fn number_flaw(key: &str, number: u32, limits: &RangeInclusive<u32>) -> Option<String> {
    let (least, most) = (limits.start(), limits.end());
    (!limits.contains(&number))
        .then(|| format!("`{key}` must be from {least} to {most}, not {number}"))
}

/// A rule's dice are few enough for their odds to be worked out exactly.
pub fn dice_flaw(key: &str, dice: DiceExpr) -> Option<String> {
    let spread = DiceExpr::MAX_SPREAD;
    let is_tame =
        dice.ways().is_some() && dice.count() <= 32 && dice.bonus().unsigned_abs() <= spread;
    (!is_tame).then(|| format!(
        "`{key}` is over the limit for a rule's dice: as many ways to fall as 12d6 has, with a spread and a bonus of at most {spread}"
    ))
}
