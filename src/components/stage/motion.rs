//! Plays a move on a jug. The page already holds where it ends, so no other move waits for this.

use super::geometry::{Area, Bounds, Interval, Pixels};
use super::outline::format_clip_path;
use super::places::Places;
use super::scene::Scene;
use super::stream::{Fall, StreamParts};
use super::tipping::{Pose, Tipping};
use crate::game::MoveTiming;
use crate::platform::animation::{Running, Track};
use crate::puzzle::{Jug, Move};
use yew::NodeRef;

/// When the handle and the spout swing round, and back.
const TURNING: Interval = Interval::new(0.0, 0.2);
const TURNING_BACK: Interval = Interval::new(0.8, 1.0);
/// From a jug's rim to the tap. A lip that pours into it comes twice as close.
const CLEARANCE: f32 = 14.0;
/// How far an emptied jug's water carries.
const DRAIN_THROW: f32 = 9.0;
/// The rotation of a settling surface, sampled every `MoveTiming::FALL`.
const SETTLING_DEGREES: [i8; 11] = [0, 1, 5, 4, -3, -4, 1, 2, 0, -1, 0];

#[derive(Clone, Default, PartialEq)]
pub struct MovingParts {
    pub body: NodeRef,
    pub inside: NodeRef,
    pub backing: NodeRef,
    pub water: NodeRef,
    /// The handle and the spout, which swing round to pour to the right.
    pub trim: NodeRef,
    pub stream: StreamParts,
}

/// A jug where it stands, with the share of it that is water before and after the move.
#[derive(Clone, Copy)]
struct Changing {
    glass: Bounds,
    shares: Interval,
}

impl Changing {
    /// The height of its water on the page, before and after.
    fn surface(self) -> Interval {
        let height_at = |share| self.glass.floor - self.glass.height * share;
        Interval::new(height_at(self.shares.from), height_at(self.shares.to))
    }
}

/// Starts the animations of `mv` on `jug`, which it must touch. Returns `None` if an element is not
/// mounted.
pub fn play(
    scene: &Scene,
    mv: Move,
    jug: Jug,
    places: &Places,
    parts: &MovingParts,
) -> Option<Vec<Running>> {
    let shares = |jug| {
        let before = scene.share(scene.before, jug);
        Interval::new(before, scene.share(scene.position, jug))
    };
    let changing = |jug| {
        Some(Changing {
            glass: places.glass(jug)?,
            shares: shares(jug),
        })
    };
    let animations = match mv {
        Move::Fill(_) => fill(parts, changing(jug)?, places.get_nozzle_bottom(jug)),
        Move::Empty(_) => empty(parts, changing(jug)?, places.column_area(jug)?),
        Move::Pour(_, to) if to == jug => vec![rise(parts, shares(jug), MoveTiming::TIPPING)],
        Move::Pour(_, to) => pour(parts, changing(jug)?, changing(to)?, places.stage_area()?),
    };

    Some(animations.into_iter().flatten().collect())
}

/// Rocks the water's surface with a decaying amplitude.
pub fn settle_surface(parts: &MovingParts) -> Option<Running> {
    let step_count = SETTLING_DEGREES.len() as u8 - 1;
    let get_rotation = |time: f32| {
        let index = (time * f32::from(step_count)).round() as usize;
        format!("{}deg", SETTLING_DEGREES[index])
    };
    let track = Track {
        property: "rotate",
        ..Track::transform(step_count, &get_rotation)
    };
    track.play(&parts.water, u32::from(step_count) * MoveTiming::FALL)
}

/// With no `nozzle_bottom`, the stream starts just above the jug.
fn fill(parts: &MovingParts, jug: Changing, nozzle_bottom: Option<f32>) -> Vec<Option<Running>> {
    let fall = Fall {
        from: Pixels {
            x: jug.glass.centre,
            y: nozzle_bottom.unwrap_or(jug.glass.rim() - CLEARANCE),
        },
        throw: 0.0,
        floor: jug.glass.floor,
        surface: jug.surface(),
        pace: MoveTiming::FILLING,
    };
    let mut animations = vec![rise(parts, jug.shares, MoveTiming::FILLING)];
    animations.extend(fall.play(&parts.stream, jug.glass));
    animations
}

/// It goes by the jug's `--h`, since measuring the jug would lay the page out once more.
fn rise(parts: &MovingParts, shares: Interval, pace: MoveTiming) -> Option<Running> {
    let water = |time| {
        let share = shares.at(Interval::arrival(pace).eased(time));
        let below_middle = (1000.0 * (0.5 - share)) as i32;
        format!("translateY(calc(var(--h) * {below_middle} / 1000))")
    };
    Track::transform(pace.beats(), &water).play(&parts.water, pace.ends)
}

/// The lip goes over the other jug's near wall, so that the two do not overlap.
fn pour(parts: &MovingParts, jug: Changing, other: Changing, stage: Area) -> Vec<Option<Running>> {
    let direction = (other.glass.centre - jug.glass.centre).signum();
    let aim = Pixels {
        x: other.glass.centre - direction * 0.4 * other.glass.width,
        y: other.glass.rim() - CLEARANCE / 2.0,
    };
    let tipping = Tipping::new(jug.glass, jug.shares, direction, aim, stage);
    let fall = Fall {
        from: tipping.lip,
        throw: direction * 0.5 * other.glass.width,
        floor: other.glass.floor,
        surface: other.surface(),
        pace: MoveTiming::TIPPING,
    };
    tip(parts, tipping, fall)
}

/// The jug keeps to its own column, and pours over its spout.
fn empty(parts: &MovingParts, jug: Changing, column: Area) -> Vec<Option<Running>> {
    let drain = jug.glass.floor + CLEARANCE / 2.0;
    let aim = Pixels {
        x: (column.left + CLEARANCE).min(jug.glass.centre),
        y: jug.glass.floor,
    };
    let tipping = Tipping::new(jug.glass, jug.shares, -1.0, aim, column);
    let fall = Fall {
        from: tipping.lip,
        throw: -DRAIN_THROW,
        floor: drain,
        surface: Interval::new(drain, drain),
        pace: MoveTiming::TIPPING,
    };
    tip(parts, tipping, fall)
}

fn tip(parts: &MovingParts, tipping: Tipping, fall: Fall) -> Vec<Option<Running>> {
    let body = |time| {
        let Pose {
            shift, tilt, scale, ..
        } = tipping.at(time);
        let x = shift.x.round() as i32;
        let y = shift.y.round() as i32;
        let size = (100.0 * scale) as i32;
        format!(
            "translate({x}px,{y}px) rotate({}deg) scale({size}%)",
            degrees(tilt)
        )
    };
    let water = |time| {
        let pose = tipping.at(time);
        water_transform(pose.surface, pose.tilt)
    };
    let get_turn = |time| TURNING.eased(time) - TURNING_BACK.eased(time);
    let trim = |time| {
        let width = Interval::new(100.0, -100.0).at(get_turn(time));
        format!("scaleX({}%)", width as i32)
    };
    let clip_path = |time| format_clip_path(get_turn(time));
    let opacity = |time| format!("{}%", (100.0 * get_turn(time)) as u8);
    let time = MoveTiming::TIPPING.ends;
    let beats = MoveTiming::TIPPING.beats();
    let mut animations = vec![
        Track::transform(2 * beats, &body).play(&parts.body, time),
        Track::transform(2 * beats, &water).play(&parts.water, time),
        Track {
            property: "opacity",
            ..Track::transform(beats, &opacity)
        }
        .play(&parts.backing, time),
    ];
    if tipping.direction > 0.0 {
        animations.push(Track::transform(beats, &trim).play(&parts.trim, time));
        let track = Track {
            property: "clipPath",
            ..Track::transform(beats, &clip_path)
        };
        animations.push(track.play(&parts.inside, time));
    }
    animations.extend(fall.play(&parts.stream, tipping.glass));
    animations
}

fn degrees(tilt: f32) -> i32 {
    tilt.to_degrees() as i32
}

/// The water turns against its jug, and so stays level.
fn water_transform(surface: f32, tilt: f32) -> String {
    format!(
        "rotate({}deg) translateY({}px)",
        -degrees(tilt),
        surface.round() as i32
    )
}
