//! Falling water, and its splash.

use super::geometry::{Bounds, Interval, Pixels};
use crate::game::MoveTiming;
use crate::platform::animation::{Running, Track};
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(Clone, Default, PartialEq)]
pub struct StreamParts {
    arc: NodeRef,
    splash: NodeRef,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub parts: StreamParts,
}

/// Unseen until it runs. It is placed from the middle of its jug's rim, and is three times
/// `--wall` thick.
#[styled_component]
pub fn Stream(Props { parts }: &Props) -> Html {
    let class = css!(
        r#"
        position: absolute;
        z-index: 3;
        top: 0;
        left: 50%;
        /* A quarter of an ellipse, which leaves the lip level and ends falling straight. */
        .arc {
            position: absolute;
            left: calc(-1.5 * var(--wall));
            width: calc(var(--throw) + 3 * var(--wall));
            height: var(--drop);
            border: solid var(--water);
            border-width: calc(3 * var(--wall)) calc(3 * var(--wall)) 0 0;
            border-top-right-radius: calc(var(--throw) * 1.3) 100%;
            transform-origin: calc(1.5 * var(--wall)) 0;
            clip-path: inset(100%);
        }
        /* Each drop is a shadow of the first. */
        .splash {
            position: absolute;
            width: 1em;
            height: 1em;
            margin: -0.5em;
            border-radius: 50%;
            background: var(--foam);
            font-size: calc(2 * var(--wall) + 2px);
            transform: scale(0);
            box-shadow:
                -0.9em 0 0 var(--foam),
                0.9em 0 0 var(--foam),
                -2em -1.1em 0 -0.2em var(--water),
                -1.1em -2.3em 0 -0.25em var(--water),
                1.3em -1.9em 0 -0.2em var(--water),
                2.2em -0.8em 0 -0.27em var(--water);
        }
        "#
    );
    html! {
        <span {class}>
            <i ref={&parts.arc} class="arc" />
            <i ref={&parts.splash} class="splash" />
        </span>
    }
}

/// The path of one stream, on the page.
pub struct Fall {
    pub from: Pixels,
    /// How far to the right it has carried by the time it reaches `floor`.
    pub throw: f32,
    pub floor: f32,
    /// The height of what it lands on, before and after.
    pub surface: Interval,
    pub pace: MoveTiming,
}

impl Fall {
    /// `home` is the jug whose stream it is.
    pub fn play(&self, parts: &StreamParts, home: Bounds) -> [Option<Running>; 2] {
        let x = (self.from.x - home.centre) as i32;
        let y = (self.from.y - home.rim()) as i32;
        let style = format!(
            "--throw:{}px;--drop:{}px;transform:translate({x}px,{y}px) scaleX({})",
            self.throw.abs() as i32,
            self.drop() as i32,
            self.throw.signum() as i32
        );
        let arc = Track {
            property: "clipPath",
            style: &style,
            steps: self.pace.beats(),
            at: &|time| self.clip(time),
        };
        let splash = |time| self.splash(time, home);
        [
            arc.play(&parts.arc, self.pace.ends),
            Track::transform(2 * self.pace.beats(), &splash).play(&parts.splash, self.pace.ends),
        ]
    }

    fn drop(&self) -> f32 {
        self.floor - self.from.y
    }

    /// How far it has to fall at a time.
    fn depth(&self, time: f32) -> f32 {
        self.surface.at(Interval::arrival(self.pace).eased(time)) - self.from.y
    }

    /// The shares of the fall that its first and its last water have made.
    fn fallen(&self, time: f32) -> (f32, f32) {
        let flow = Interval::flow(self.pace);
        let arrival = Interval::arrival(self.pace);
        let head = Interval::new(flow.from, arrival.from).eased(time);
        let tail = Interval::new(flow.to, arrival.to).eased(time);
        (head, tail)
    }

    /// Its head falls as the flow starts, and its tail as it stops.
    fn clip(&self, time: f32) -> String {
        let (head, tail) = self.fallen(time);
        let top = (self.depth(time) * tail) as i32;
        let bottom = self.drop() as i32 - (self.depth(time) * head) as i32;
        format!("inset({top}px 0 {bottom}px)")
    }

    /// It rides the surface, and throbs for as long as water is landing.
    fn splash(&self, time: f32, home: Bounds) -> String {
        const BEATS_IN_A_THROB: f32 = 1.5;
        let throbs = time * f32::from(self.pace.beats()) / BEATS_IN_A_THROB;
        let (head, tail) = self.fallen(time);
        let depth = self.depth(time);
        let to_go = 1.0 - depth / self.drop();
        let carried = self.throw * (1.0 - to_go * to_go).max(0.0).sqrt();
        let x = (self.from.x + carried - home.centre) as i32;
        let y = (self.from.y + depth - home.rim()) as i32;
        let is_landing = head > 0.9 && tail < 0.9;
        let size = if is_landing {
            Interval::new(60.0, 150.0).at((throbs + 0.1).fract()) as i32
        } else {
            0
        };
        format!("translate({x}px,{y}px) scale({size}%)")
    }
}
