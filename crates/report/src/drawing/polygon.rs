//! Convex polygons. Every operation gives another, so no drawing can hold anything else.

use std::f32::consts::TAU;

use hexx::Vec2;

/// Corners flatter than this, as twice the area that they add, are dropped.
const FLAT: f32 = 2e-7;

/// Counter-clockwise. It has no corners at all when it has no area.
#[derive(Clone, Debug, Default)]
pub(super) struct Polygon(Vec<Vec2>);

impl Polygon {
    /// The convex hull of some points.
    pub(super) fn around<P: Into<Vec2>>(points: impl IntoIterator<Item = P>) -> Self {
        // On a grid, so that rounding errors cannot shuffle the points of an upright edge.
        let snap = |point: P| (point.into() * 8192.0).round() / 8192.0 + Vec2::ZERO;
        let mut points: Vec<Vec2> = points.into_iter().map(snap).collect();
        points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
        let corners = [chain(points.iter()), chain(points.iter().rev())].concat();
        Self(if corners.len() < 3 { Vec::new() } else { corners })
    }

    /// Takes the port side's corners, and adds the starboard side's.
    pub(super) fn symmetric(port: impl IntoIterator<Item = (f32, f32)>) -> Self {
        Self::around(port.into_iter().flat_map(|(x, y)| [(x, y), (x, -y)]))
    }

    pub(super) fn rect(length: f32, width: f32) -> Self {
        Self::symmetric([(-length / 2.0, width / 2.0), (length / 2.0, width / 2.0)])
    }

    pub(super) fn rounded(length: f32, width: f32, radius: f32) -> Self {
        let radius = radius.min(length / 2.0).min(width / 2.0);
        let center = Vec2::new(length, width) / 2.0 - radius;
        let corner =
            (0..=4).map(|step| center + radius * Vec2::from_angle(step as f32 * TAU / 16.0));
        Self::symmetric(corner.flat_map(|point| [(point.x, point.y), (-point.x, point.y)]))
    }

    pub(super) fn oval(length: f32, width: f32) -> Self {
        let sides = if length.max(width) > 0.04 { 24 } else { 10 };
        let radii = Vec2::new(length, width) / 2.0;
        Self::around(
            (0..sides).map(|step| radii * Vec2::from_angle(step as f32 * TAU / sides as f32)),
        )
    }

    pub(super) fn disc(radius: f32) -> Self {
        Self::oval(2.0 * radius, 2.0 * radius)
    }

    pub(super) fn line(from: impl Into<Vec2>, to: impl Into<Vec2>, width: f32) -> Self {
        let (from, to) = (from.into(), to.into());
        let aside = (to - from).normalize_or_zero().perp() * width / 2.0;
        Self::around([from - aside, from + aside, to - aside, to + aside])
    }

    pub(super) fn corners(&self) -> impl Iterator<Item = Vec2> {
        self.0.iter().copied()
    }

    pub(super) fn at(&self, x: f32, y: f32) -> Self {
        Self::around(self.corners().map(|corner| corner + Vec2::new(x, y)))
    }

    pub(super) fn stretched(&self, x: f32, y: f32) -> Self {
        Self::around(self.corners().map(|corner| corner * Vec2::new(x, y)))
    }

    pub(super) fn turned(&self, angle: f32) -> Self {
        Self::around(self.corners().map(|corner| Vec2::from_angle(angle).rotate(corner)))
    }

    /// All that it passes over when it slides by `offset`.
    pub(super) fn swept(&self, offset: Vec2) -> Self {
        Self::around(self.corners().flat_map(|corner| [corner, corner + offset]))
    }

    /// The slice between two frames.
    pub(super) fn section(&self, aft: f32, fore: f32) -> Self {
        Self::around(clip(&clip(&self.0, Vec2::X, aft), Vec2::NEG_X, -fore))
    }

    /// The slice between two lines that run fore and aft.
    pub(super) fn strake(&self, starboard: f32, port: f32) -> Self {
        Self::around(clip(&clip(&self.0, Vec2::Y, starboard), Vec2::NEG_Y, -port))
    }

    pub(super) fn inset(&self, margin: f32) -> Self {
        Self::around(edges(&self.0).fold(self.0.clone(), |rest, (from, to)| {
            let inward = (to - from).normalize_or_zero().perp();
            clip(&rest, inward, inward.dot(from) + margin)
        }))
    }

    /// The lowest and highest of its coordinates.
    pub(super) fn bounds(&self) -> (Vec2, Vec2) {
        let extreme = |pick| self.corners().reduce(pick).unwrap_or_default();
        (extreme(Vec2::min as fn(Vec2, Vec2) -> Vec2), extreme(Vec2::max))
    }

    /// How far to port it reaches at `x`.
    pub(super) fn half_beam(&self, x: f32) -> f32 {
        self.section(x - 0.002, x + 0.002).bounds().1.y
    }
}

/// One side of a convex hull, without its last point.
fn chain<'a>(sorted: impl Iterator<Item = &'a Vec2>) -> Vec<Vec2> {
    let mut chain: Vec<Vec2> = Vec::new();
    for &point in sorted {
        while let [.., before, last] = chain[..]
            && (last - before).perp_dot(point - last) <= FLAT
        {
            chain.pop();
        }
        chain.push(point);
    }
    chain.pop();
    chain
}

fn edges(corners: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// Keeps what is at least `offset` along `normal`.
fn clip(corners: &[Vec2], normal: Vec2, offset: f32) -> Vec<Vec2> {
    let mut kept = Vec::new();
    for (from, to) in edges(corners) {
        let (near, far) = (normal.dot(from) - offset, normal.dot(to) - offset);
        if near >= 0.0 {
            kept.push(from);
        }
        if (near >= 0.0) != (far >= 0.0) {
            kept.push(from.lerp(to, near / (near - far)));
        }
    }
    kept
}
