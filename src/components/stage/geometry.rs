//! The geometry of drawn jugs: their sizes, and where their water stands. Lengths are in pixels,
//! with `y` downwards, and angles in radians, clockwise.

use crate::game::MoveTiming;
use crate::puzzle::Litres;
use std::f32::consts::FRAC_PI_2;

/// The share of its glass that a full jug's water takes.
pub const BRIM: f32 = 0.9;

/// How far the handle extends past the body, as a fraction of the jug's width.
pub const HANDLE: f32 = 0.22;

/// A jug's size, as shares of the largest jug's.
pub struct Proportions {
    pub width: f32,
    pub height: f32,
}

/// A jug's area is its share of the litres, so water has one scale, down to the smallest jug that
/// can still be seen.
pub fn proportions(capacity: Litres, largest: Litres) -> Proportions {
    let share = capacity as f32 / largest.max(1) as f32;
    let width = share.sqrt().max(0.34);
    let height = (share / width).max(0.05);
    Proportions { width, height }
}

/// From one time, length or share to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub from: f32,
    pub to: f32,
}

impl Interval {
    pub const fn new(from: f32, to: f32) -> Self {
        Self { from, to }
    }

    /// When water runs, as shares of a move's time.
    pub const fn flow(pace: MoveTiming) -> Self {
        let time = pace.ends as f32;
        Self::new(
            pace.flow_starts as f32 / time,
            pace.flow_stops as f32 / time,
        )
    }

    /// When that water arrives below.
    pub const fn arrival(pace: MoveTiming) -> Self {
        let flow = Self::flow(pace);
        let falling = MoveTiming::FALL as f32 / pace.ends as f32;
        Self::new(flow.from + falling, flow.to + falling)
    }

    /// The value so far along it, from 0 to 1.
    pub fn at(self, along: f32) -> f32 {
        self.from + (self.to - self.from) * along
    }

    /// How far along it a time is, for something that starts and stops gently.
    pub fn eased(self, time: f32) -> f32 {
        let along = ((time - self.from) / (self.to - self.from)).clamp(0.0, 1.0);
        along * along * (3.0 - 2.0 * along)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pixels {
    pub x: f32,
    pub y: f32,
}

/// Where a jug stands at rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub centre: f32,
    pub floor: f32,
    pub width: f32,
    pub height: f32,
}

impl Bounds {
    pub fn rim(&self) -> f32 {
        self.floor - self.height
    }

    /// How far below the glass's middle the water's level surface lies, when it fills this share.
    pub fn surface(&self, share: f32, tilt: f32) -> f32 {
        let across = self.width * tilt.sin().abs();
        let along = self.height * tilt.cos().abs();
        let short = across.min(along);
        let long = across.max(along);
        // A tilted glass fills a corner, then a band, then the opposite corner.
        let below_middle = |share: f32| {
            let depth = if 2.0 * share * long < short {
                (2.0 * share * short * long).sqrt()
            } else {
                share * long + short / 2.0
            };
            (short + long) / 2.0 - depth
        };
        if share <= 0.5 {
            below_middle(share)
        } else {
            -below_middle(1.0 - share)
        }
    }

    /// The tilt at which this share of water just reaches the lip.
    pub(super) fn spilling_tilt(&self, share: f32) -> f32 {
        if share >= 0.5 {
            (2.0 * (1.0 - share) * self.height / self.width).atan()
        } else {
            FRAC_PI_2 - (2.0 * share * self.width / self.height).atan()
        }
    }
}

/// Where a jug may go, above its floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: f32,
    pub right: f32,
    pub top: f32,
}
