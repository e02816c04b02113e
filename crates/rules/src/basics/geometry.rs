//! Bearings and straight lines between hex centers, in exact integers.

use std::cmp::Ordering;

use hexx::Hex;

use super::facing::Facing;

/// A bit for each facing that points most nearly along `offset`: two on a tie, all six at zero.
#[inline]
pub fn nearest_facings(offset: Hex) -> u8 {
    let along = Facing::ALL.map(|facing| dot(facing.ahead(), offset));
    let best = along.into_iter().fold(0, i32::max);
    (0..6).fold(0, |bits, facing| bits | u8::from(along[facing] == best) << facing)
}

/// The sectors in which `offset` lies, clockwise from the bow of a ship with this facing.
#[inline]
pub fn bearing(facing: Facing, offset: Hex) -> u8 {
    let compass = u16::from(nearest_facings(offset));
    ((compass | compass << 6) >> facing as u16 & 0b11_1111) as u8
}

/// Whether `offset` is dead ahead or dead astern.
#[inline]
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

/// Every hex that the line between two centers meets, both ends included, nearest first.
pub fn touched(from: Hex, to: Hex) -> impl Iterator<Item = (Hex, Touch)> {
    let line = to - from;
    // A hex's corners lie a third of this to either side of its center, as `cross` measures.
    let width = (line.x + 2 * line.y).abs().max((line.x - line.y).abs());
    let width = width.max((2 * line.x + line.y).abs());
    let (length, Hex { x, y }) = (line.length(), line);
    // The line is so many steps one way and the rest the next way round.
    let (onward, aside, sidesteps) = match (x >= 0, y >= 0, x + y >= 0) {
        (true, true, _) => (Facing::SE, Facing::SW, y),
        (false, true, true) => (Facing::S, Facing::NW, -x),
        (false, true, false) => (Facing::SW, Facing::N, -x - y),
        (false, false, _) => (Facing::NW, Facing::NE, -y),
        (true, false, false) => (Facing::N, Facing::SE, x),
        (true, false, true) => (Facing::NE, Facing::S, x + y),
    };
    // At each step it passes between two hexes, and can meet no other.
    let pairs = (0..=length).flat_map(move |step| {
        let near = onward.ahead() * step + aside.ahead() * (step * sidesteps / length.max(1));
        [near, near + aside.ahead()]
    });
    pairs.take(2 * length as usize + 1).filter_map(move |hex| {
        let aside = 3 * cross(line, hex);
        let touch = match aside.abs().cmp(&width) {
            Ordering::Greater => return None,
            Ordering::Equal if aside < 0 => Touch::GrazesLeft,
            Ordering::Equal if aside > 0 => Touch::GrazesRight,
            _ => Touch::Crosses,
        };
        Some((from + hex, touch))
    })
}

/// The hexes between two. It takes half the instructions of `hexx`'s, which guards against overflow.
#[inline]
pub fn distance(from: Hex, to: Hex) -> u32 {
    let Hex { x, y } = to - from;
    (x.unsigned_abs() + y.unsigned_abs() + (x + y).unsigned_abs()) / 2
}

/// Whether something between two hexes stops a line. It may graze it, but not on both sides.
pub fn is_blocked(from: Hex, to: Hex, blocks: impl Fn(Hex) -> bool) -> bool {
    let (mut left, mut right) = (false, false);
    touched(from, to).any(|(hex, touch)| {
        if hex != from && hex != to && blocks(hex) {
            left |= touch != Touch::GrazesRight;
            right |= touch != Touch::GrazesLeft;
        }
        left && right
    })
}

/// Twice the dot product of two offsets, a step between neighbors being 1 long.
#[inline]
pub fn dot(a: Hex, b: Hex) -> i32 {
    a.x * b.x + a.y * b.y + a.z() * b.z()
}

fn cross(a: Hex, b: Hex) -> i32 {
    a.x * b.y - a.y * b.x
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_touches_the_hexes_between_its_ends_that_lie_within_a_corner_of_it() {
        for line in Hex::ZERO.range(14) {
            let corners = [Hex::new(1, 1), Hex::new(2, -1), Hex::new(1, -2)];
            let width = corners.map(|corner| cross(line, corner).abs()).into_iter().max().unwrap();
            let is_between = |hex: &Hex| hex.length() + hex.distance_to(line) == line.length();
            let is_near = |&hex: &Hex| 3 * cross(line, hex).abs() <= width;
            let expected: Vec<_> = Hex::ZERO.range(14).filter(is_between).filter(is_near).collect();
            let found: Vec<_> = touched(Hex::ZERO, line).map(|(hex, _)| hex).collect();
            assert_eq!(found.len(), expected.len(), "{line:?}");
            assert!(expected.iter().all(|hex| found.contains(hex)), "{line:?}");
        }
    }
}
