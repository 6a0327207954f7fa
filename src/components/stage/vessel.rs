use super::geometry::BRIM;
use super::glass::Glass;
use super::motion::{self, MovingParts};
use super::places::Places;
use super::scene::Scene;
use super::stream::Stream;
use crate::game::MoveTiming;
use crate::platform::screen;
use crate::puzzle::Jug;
use gloo::timers::callback::Timeout;
use std::cell::RefCell;
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    pub jug: Jug,
    pub places: Places,
    /// The amount that the goal asks of it, which is drawn on it as a line.
    #[prop_or_default]
    pub wanted: Option<u64>,
    #[prop_or_default]
    pub is_lifted: bool,
    /// For the part that can be carried about, by giving it a `translate` style.
    #[prop_or_default]
    pub hand: NodeRef,
}

/// A jug that stands, is lifted and pours. Whatever holds it gives the largest jug's size, as
/// `--wide` and `--tall`, and may colour it with `--rim`.
#[styled_component]
pub fn Vessel(props: &Props) -> Html {
    let class = css!(
        r#"
        --w: calc(var(--wide) * var(--across) / 1000);
        --h: calc(var(--tall) * var(--up) / 1000);
        --wall: clamp(1.5px, var(--wide) / 42, 3px);
        position: relative;
        display: block;
        width: var(--w);
        height: var(--h);
        margin-inline: auto;
        forced-color-adjust: none;
        /* The shadow on the counter. */
        &::before {
            position: absolute;
            inset: auto -6% calc(var(--w) * -0.08);
            height: calc(var(--w) * 0.14);
            border-radius: 50%;
            background: var(--shadow);
            content: "";
        }
        .hand {
            position: absolute;
            z-index: 2;
            inset: 0;
            transition: translate 0.22s ease-out, rotate 0.22s ease-out;
        }
        /* It passes in front of the other jugs. */
        .hand.tipped {
            z-index: 4;
        }
        .hand.lifted {
            translate: 0 -12px;
            rotate: -3deg;
        }
        .hand[style] {
            z-index: 5;
            transition: none;
        }
        "#
    );
    let &Props { scene, jug, .. } = props;
    let parts = use_motion(scene, jug, &props.places);
    let size = scene.proportions(jug);
    let style = format!(
        "--across:{};--up:{}",
        thousandths(size.width),
        thousandths(size.height)
    );
    let share = thousandths(scene.share(scene.position, jug));
    let hand = classes!(
        "hand",
        scene.tips(jug).then_some("tipped"),
        props.is_lifted.then_some("lifted"),
    );
    html! {
        <span ref={&props.places.vessels[usize::from(jug)]} {class} {style}>
            <Stream parts={parts.stream.clone()} />
            <span ref={&props.hand} class={hand}>
                <Glass parts={parts.clone()} {share}>
                    if let Some(wanted) = props.wanted {
                        <WantedLine fullness={wanted as f32 / scene.full.of(jug).max(1) as f32} />
                    }
                </Glass>
            </span>
        </span>
    }
}

fn thousandths(share: f32) -> u32 {
    (1000.0 * share).ceil() as u32
}

/// Each move ends the last one's animation. Picking a jug up does not.
#[hook]
fn use_motion(scene: Scene, jug: Jug, places: &Places) -> MovingParts {
    let parts = use_memo((), |()| MovingParts::default());

    use_effect_with((scene.position, scene.full), {
        let places = places.clone();
        let parts = parts.clone();
        move |_| {
            let running = Rc::new(RefCell::new(Vec::new()));
            let mut settle_timeout = None;
            if let Some(mv) = scene.mv
                && mv.touches(jug)
                && screen::wants_motion()
            {
                running.replace(motion::play(&scene, mv, jug, &places, &parts).unwrap_or_default());
                if scene.position.of(jug) > 0 {
                    let running = running.clone();
                    let settle =
                        move || running.borrow_mut().extend(motion::settle_surface(&parts));
                    settle_timeout =
                        Some(Timeout::new(MoveTiming::for_move(mv).flow_stops, settle));
                }
            }
            move || drop((settle_timeout, running))
        }
    });
    (*parts).clone()
}

#[derive(PartialEq, Properties)]
struct WantedLineProps {
    /// How full that would make the jug, 1 being to the brim.
    fullness: f32,
}

#[styled_component]
fn WantedLine(WantedLineProps { fullness }: &WantedLineProps) -> Html {
    let class = css!(
        r#"
        position: absolute;
        inset: auto 0 calc(var(--height) * 1% - 2px);
        height: 5px;
        border-block: 1px solid var(--gold-ink);
        background: var(--gold);
        "#
    );
    let height = (100.0 * BRIM * fullness.min(1.0)) as u32;
    html! { <i {class} style={format!("--height:{height}")} /> }
}
