//! Bearings and straight lines between hex centers, in exact integers.

use std::cmp::Ordering;

use crate::{Facing, Hex};

/// A bit for each facing that points most nearly along `offset`: two on a tie, all six at zero.
pub fn nearest_facings(offset: Hex) -> u8 {
    let along = Facing::ALL.map(|facing| dot(facing.ahead(), offset));
    let best = along.into_iter().fold(0, i32::max);
    (0..6).fold(0, |bits, facing| bits | u8::from(along[facing] == best) << facing)
}

/// The sectors in which `offset` lies, clockwise from the bow of a ship with this facing.
pub fn bearing(facing: Facing, offset: Hex) -> u8 {
    let compass = u16::from(nearest_facings(offset));
    ((compass | compass << 6) >> facing as u16 & 0b11_1111) as u8
}

/// Whether `offset` is dead ahead or dead astern.
pub fn is_on_keel_line(facing: Facing, offset: Hex) -> bool {
    offset != Hex::ZERO && cross(facing.ahead(), offset) == 0
}

/// How a line meets a hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Crosses,
    GrazesLeft,
    GrazesRight,
}

/// Every hex that the line between two centers meets, both ends included, in no set order.
pub fn touched(from: Hex, to: Hex) -> impl Iterator<Item = (Hex, Touch)> {
    let line = to - from;
    // A hex's corners lie a third of this to either side of its center, as `cross` measures.
    let width = (line.x + 2 * line.y).abs().max((line.x - line.y).abs());
    let width = width.max((2 * line.x + line.y).abs());
    let span = |end: i32| end.min(0)..=end.max(0);
    span(line.x).flat_map(move |x| {
        let (ys, zs) = (span(line.y), span(line.z()));
        let ys = *ys.start().max(&(-x - zs.end()))..=*ys.end().min(&(-x - zs.start()));
        ys.filter_map(move |y| {
            let aside = 3 * cross(line, Hex::new(x, y));
            let touch = match aside.abs().cmp(&width) {
                Ordering::Greater => return None,
                Ordering::Equal if aside < 0 => Touch::GrazesLeft,
                Ordering::Equal if aside > 0 => Touch::GrazesRight,
                _ => Touch::Crosses,
            };
            Some((from + Hex::new(x, y), touch))
        })
    })
}

/// Twice the dot product of two offsets, a step between neighbors being 1 long.
pub fn dot(a: Hex, b: Hex) -> i32 {
    a.x * b.x + a.y * b.y + a.z() * b.z()
}

fn cross(a: Hex, b: Hex) -> i32 {
    a.x * b.y - a.y * b.x
}
