//! How a jug is lifted, tipped and put back. One that would swing out of its area is carried away
//! from the eye, and so drawn smaller, until it fits.

use super::geometry::{Area, Bounds, HANDLE, Interval, Pixels};
use crate::game::MoveTiming;

pub const FLOW: Interval = Interval::flow(MoveTiming::TIPPING);
const LIFTING: Interval = Interval::new(0.0, FLOW.from);
const RETURNING: Interval = Interval::new(FLOW.to, 1.0);

/// Between a lifted jug and its floor.
const LIFT: f32 = 10.0;
const SMALLEST_SCALE: f32 = 0.2;

/// One moment of a jug's movement.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Of the glass's middle, from where it rests.
    pub shift: Pixels,
    pub tilt: f32,
    pub scale: f32,
    /// As [`Bounds::surface`] gives it.
    pub surface: f32,
}

/// How far a jug's outline reaches from the lip that it pours over.
#[derive(Clone, Copy, Default)]
struct Reach {
    ahead: f32,
    behind: f32,
    above: f32,
    below: f32,
}

impl Reach {
    /// At full size, and at any of these tilts.
    fn of(glass: Bounds, tilts: impl IntoIterator<Item = f32>) -> Self {
        let Bounds { width, height, .. } = glass;
        let handle = -width * (1.0 + HANDLE);
        let outline = [
            (0.0, 0.0),
            (0.0, height),
            (-width, height),
            (-width, 0.0),
            (handle, 0.12 * height),
            (handle, 0.67 * height),
        ];
        let mut reach = Self::default();
        for tilt in tilts {
            let (sin, cos) = tilt.sin_cos();
            for (forwards, down) in outline {
                let x = forwards * cos - down * sin;
                let y = forwards * sin + down * cos;
                reach.ahead = reach.ahead.max(x);
                reach.behind = reach.behind.max(-x);
                reach.above = reach.above.max(-y);
                reach.below = reach.below.max(y);
            }
        }
        reach
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Tipping {
    pub glass: Bounds,
    /// The share of the glass that is water, before and after.
    pub shares: Interval,
    /// 1 to pour to the right, -1 to the left.
    pub direction: f32,
    /// Where the lip stays while the water runs.
    pub lip: Pixels,
    scale: f32,
    area: Area,
}

impl Tipping {
    /// The lip goes to `aim`, or as near above that as the floor allows.
    pub fn new(glass: Bounds, shares: Interval, direction: f32, aim: Pixels, area: Area) -> Self {
        let tilts = (0..=8u8).map(|step| glass.spilling_tilt(shares.at(f32::from(step) / 8.0)));
        let reach = Reach::of(glass, tilts);
        let lowest = glass.floor - LIFT;
        let room_behind = if direction > 0.0 {
            aim.x - area.left
        } else {
            area.right - aim.x
        };
        let scale = (room_behind / reach.behind)
            .min((aim.y - area.top) / reach.above)
            .min((lowest - area.top) / (reach.above + reach.below))
            .clamp(SMALLEST_SCALE, 1.0);
        let lip = Pixels {
            x: aim.x,
            y: aim.y.min(lowest - scale * reach.below),
        };
        // A jug may stay where it stands, even if that is a little outside.
        let half_width = glass.width * (0.5 + HANDLE);
        let area = Area {
            left: area.left.min(glass.centre - half_width),
            right: area.right.max(glass.centre + half_width),
            top: area.top.min(glass.rim()),
        };
        Self {
            glass,
            shares,
            direction,
            lip,
            scale,
            area,
        }
    }

    /// The pose at a time from 0 to 1.
    pub fn at(&self, time: f32) -> Pose {
        let Self {
            glass, direction, ..
        } = *self;
        let share = self.shares.at(FLOW.eased(time));
        let away = LIFTING.eased(time) - RETURNING.eased(time);
        // It rises and recedes before it swings, so as to clear its neighbours.
        let risen = away.sqrt();
        let tilt = glass.spilling_tilt(share) * away;
        let reach = Reach::of(glass, [tilt]);
        let widest = (self.area.right - self.area.left) / (reach.ahead + reach.behind);
        let scale = Interval::new(1.0, self.scale).at(risen).min(widest);
        let across = Interval::new(glass.centre + direction * glass.width / 2.0, self.lip.x);
        let down = Interval::new(glass.rim(), self.lip.y);
        let lip = Pixels {
            x: across.at(away),
            y: down.at(risen),
        };
        let lip = self.kept_inside(lip, reach, scale, LIFT * away);

        let (sin, cos) = tilt.sin_cos();
        let middle = Pixels {
            x: lip.x - direction * scale * (glass.width * cos + glass.height * sin) / 2.0,
            y: lip.y + scale * (glass.height * cos - glass.width * sin) / 2.0,
        };
        Pose {
            shift: Pixels {
                x: middle.x - glass.centre,
                y: middle.y - (glass.floor - glass.height / 2.0),
            },
            tilt: direction * tilt,
            scale,
            surface: glass.surface(share, tilt),
        }
    }

    /// The nearest place for the lip that leaves the whole jug in its area.
    fn kept_inside(&self, lip: Pixels, reach: Reach, scale: f32, lift: f32) -> Pixels {
        let (to_left, to_right) = if self.direction > 0.0 {
            (reach.behind, reach.ahead)
        } else {
            (reach.ahead, reach.behind)
        };
        let leftmost = self.area.left + scale * to_left;
        let rightmost = self.area.right - scale * to_right;
        let highest = self.area.top + scale * reach.above;
        let lowest = self.glass.floor - lift - scale * reach.below;
        Pixels {
            x: lip.x.max(leftmost).min(rightmost),
            y: lip.y.max(highest).min(lowest),
        }
    }
}
