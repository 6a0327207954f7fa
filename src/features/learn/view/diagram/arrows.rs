//! Arrows between the boxes of a drawing, which go round any box in their way.

use crate::components::stage::Pixels;

/// Between an arrow and a box.
const CLEARANCE: f32 = 3.0;
/// How much further each try at a way round bends, as a share of a box's width, and how many tries
/// there are on each side.
const BEND: f32 = 0.35;
const TRIES: i16 = 12;
/// A curve is followed in steps about this long.
const STRIDE: f32 = 3.0;

/// The room that a node or a label takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub middle: Pixels,
    pub half_width: f32,
    pub half_height: f32,
}

impl Patch {
    fn grown(self, by: f32) -> Self {
        Self {
            half_width: self.half_width + by,
            half_height: self.half_height + by,
            ..self
        }
    }

    pub fn is_near(self, point: Pixels) -> bool {
        (point.x - self.middle.x).abs() < self.half_width + CLEARANCE
            && (point.y - self.middle.y).abs() < self.half_height + CLEARANCE
    }
}

/// A quadratic curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    tail: Pixels,
    control: Pixels,
    tip: Pixels,
}

impl Arrow {
    /// From one of the nodes to another, as straight as it can be while it gives the rest so wide
    /// a `berth`. Two that run opposite ways each keep so far `aside`, to their right.
    pub fn between(from: usize, to: usize, nodes: &[Patch], aside: f32, berth: f32) -> Self {
        let straight = Self::straight(nodes[from].middle, nodes[to].middle);
        let centre = Pixels {
            x: nodes.iter().map(|node| node.middle.x).sum::<f32>() / nodes.len() as f32,
            y: nodes.iter().map(|node| node.middle.y).sum::<f32>() / nodes.len() as f32,
        };
        let off_centre = |bend| distance(straight.bent(bend).control, centre);
        let inwards = if off_centre(1.0) < off_centre(-1.0) {
            BEND
        } else {
            -BEND
        };
        let join = |times: i16| {
            let bend = inwards * 2.0 * nodes[from].half_width * f32::from(times);
            let arrow = straight.shifted(aside).bent(bend);
            arrow.trimmed(nodes[from], nodes[to])
        };
        let mut obstacles: Vec<Patch> = nodes.iter().map(|node| node.grown(berth)).collect();
        obstacles[from] = nodes[from];
        obstacles[to] = nodes[to];
        let is_blocked = |point| obstacles.iter().any(|node| node.is_near(point));
        (0..=TRIES)
            .chain((-TRIES..0).rev())
            .map(join)
            .find(|arrow| !arrow.points().any(is_blocked))
            .unwrap_or_else(|| join(0))
    }

    fn straight(tail: Pixels, tip: Pixels) -> Self {
        Self {
            tail,
            control: along(tail, tip, 0.5),
            tip,
        }
    }

    /// A point so far to the arrow's right of another.
    fn beside(self, point: Pixels, by: f32) -> Pixels {
        let length = self.length();
        Pixels {
            x: point.x - by * (self.tip.y - self.tail.y) / length,
            y: point.y + by * (self.tip.x - self.tail.x) / length,
        }
    }

    fn shifted(self, by: f32) -> Self {
        Self::straight(self.beside(self.tail, by), self.beside(self.tip, by))
    }

    fn bent(self, by: f32) -> Self {
        Self {
            control: self.beside(self.control, by),
            ..self
        }
    }

    /// The part that is outside the boxes at its ends.
    fn trimmed(self, from: Patch, to: Patch) -> Self {
        let shares = || self.shares(STRIDE / 3.0);
        let start = shares().find(|&share| !from.is_near(self.at(share)));
        let end = shares().rfind(|&share| !to.is_near(self.at(share)));
        let start = start.unwrap_or(0.0) + 0.001;
        let end = end.unwrap_or(1.0) - 0.001;
        Self {
            tail: self.at(start),
            control: self.blend(start, end),
            tip: self.at(end),
        }
    }

    /// The control point of the part between two shares of the way. With both the same, that is
    /// the point itself.
    fn blend(self, start: f32, end: f32) -> Pixels {
        let early = along(self.tail, self.control, start);
        let late = along(self.control, self.tip, start);
        along(early, late, end)
    }

    /// The point at a share of the way, from 0 to 1.
    pub fn at(self, share: f32) -> Pixels {
        self.blend(share, share)
    }

    /// The way that it heads there, in radians.
    pub fn heading(self, share: f32) -> f32 {
        let early = self.blend(share, 0.0);
        let late = self.blend(share, 1.0);
        (late.y - early.y).atan2(late.x - early.x)
    }

    /// From end to end, as the crow flies.
    pub fn length(self) -> f32 {
        distance(self.tail, self.tip)
    }

    fn shares(self, stride: f32) -> impl DoubleEndedIterator<Item = f32> {
        let steps = (self.length() / stride) as u32 + 1;
        (0..=steps).map(move |step| step as f32 / steps as f32)
    }

    pub fn points(self) -> impl Iterator<Item = Pixels> {
        self.shares(STRIDE).map(move |share| self.at(share))
    }

    /// As a path's data, with an open head.
    pub fn path(self) -> String {
        let barb = |turn: f32| towards(self.tip, self.heading(1.0) + turn, -6.5);
        let [tail, control, tip, left, right] =
            [self.tail, self.control, self.tip, barb(0.5), barb(-0.5)].map(written);
        format!("M{tail}Q{control} {tip}M{left}L{tip}L{right}")
    }
}

/// So far from a point, on a heading.
pub fn towards(from: Pixels, heading: f32, by: f32) -> Pixels {
    Pixels {
        x: from.x + by * heading.cos(),
        y: from.y + by * heading.sin(),
    }
}

fn along(from: Pixels, to: Pixels, share: f32) -> Pixels {
    Pixels {
        x: from.x + share * (to.x - from.x),
        y: from.y + share * (to.y - from.y),
    }
}

fn distance(from: Pixels, to: Pixels) -> f32 {
    (to.x - from.x).hypot(to.y - from.y)
}

/// The nearest whole place.
pub fn rounded(point: Pixels) -> (i32, i32) {
    (point.x.round() as i32, point.y.round() as i32)
}

fn written(point: Pixels) -> String {
    let (x, y) = rounded(point);
    format!("{x} {y}")
}
