use crate::components::controls::{Card, Text};
use crate::features::learn::text::figures;
use crate::puzzle::Puzzle;
use stylist::yew::styled_component;
use yew::prelude::*;

/// The content that the layout makes room for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrangement {
    /// Jugs that are large enough to pour.
    Board,
    Stack,
    Queue,
    /// A queue that needs several rows.
    LongQueue,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Puzzle,
    /// The state graph or the depth chart.
    pub drawing: Html,
    pub jugs: Html,
    /// What goes with the jugs.
    pub aside: Html,
    pub arrangement: Arrangement,
    /// What goes under all that.
    #[prop_or_default]
    pub children: Html,
}

/// A figure of the lesson: its puzzle, its drawing, and the jugs beside that. On a phone it all
/// fits one screen.
#[styled_component]
pub fn FigureFrame(props: &Props) -> Html {
    let frame = css!(
        r#"
        --card-padding: clamp(6px, 1.2vw, 1rem);
        /* As a grid it would be measured at two widths, and all in it restyled, on every step. */
        display: block;
        container-type: inline-size;
        "#
    );
    let style = css!(
        r#"
        --jug-height: 2.1rem;
        --entry-text: var(--text-xs);
        --other-rows: 14rem;
        display: grid;
        grid-template:
            "task task" auto
            "drawing drawing" auto
            "jugs aside" 6rem
            / auto minmax(0, 1fr);
        gap: var(--space-1);
        & > * {
            grid-column: 1 / -1;
        }
        & > .task {
            grid-area: task;
            font-size: var(--text-xs);
            text-align: center;
        }
        & > .drawn {
            grid-area: drawing;
            align-self: center;
            justify-self: center;
            --to-fit-screen: calc((var(--screen-height) - var(--other-rows)) * 1.38);
            /* On the smallest phones it needs the card's padding too, to be legible. */
            width: min(max(100%, 276px), max(18rem, var(--to-fit-screen)));
        }
        & > .jugs,
        & > .aside {
            display: grid;
            grid-template: minmax(0, 1fr) / minmax(0, 1fr);
        }
        & > .jugs {
            grid-area: jugs;
            width: calc(var(--jugs) * 3.05rem);
            max-width: 54cqi;
        }
        & > .aside {
            grid-area: aside;
        }
        &.playable {
            grid-template-rows: auto auto minmax(14rem, auto);
        }
        &.playable > .jugs {
            width: 55cqi;
            max-width: none;
        }
        @container (min-width: 33rem) {
            --jug-height: min(11cqi, 6rem);
            --other-rows: 17rem;
            --entry-text: 1rem;
            grid-template:
                "task task" auto
                "drawing jugs" auto
                "drawing aside" minmax(6rem, 1fr)
                / minmax(0, 1fr) max(11.5rem, 27cqi);
            gap: var(--space-2) var(--space-3);
            & > .task {
                font-size: var(--text-md);
            }
            & > .jugs,
            &.playable > .jugs {
                width: auto;
                max-width: none;
            }
            &.playable {
                grid-template-rows: auto minmax(15rem, 1fr) auto;
            }
            &.queue {
                --other-rows: 21.5rem;
                grid-template:
                    "task task" auto
                    "drawing jugs" auto
                    "aside aside" var(--queue-height, 4.5rem)
                    / minmax(0, 1fr) max(11.5rem, 27cqi);
            }
            &.queue > .jugs {
                align-self: center;
            }
            &.long {
                --queue-height: 7.75rem;
                --entry-text: var(--text-xs);
            }
        }
        "#
    );
    let arrangement = match props.arrangement {
        Arrangement::Board => "playable",
        Arrangement::Stack => "stack",
        Arrangement::Queue => "queue",
        Arrangement::LongQueue => "queue long",
    };
    let class = classes!(style, arrangement);
    let jugs = props.puzzle.capacities().len();
    html! {
        <Card class={classes!("figure-frame", frame)}>
            <div {class} style={format!("--jugs:{jugs}")}>
                <Text class="task caption" text={figures::format_caption(&props.puzzle)} />
                <div class="drawn">{ props.drawing.clone() }</div>
                <div class="jugs">{ props.jugs.clone() }</div>
                <div class="aside">{ props.aside.clone() }</div>
                { props.children.clone() }
            </div>
        </Card>
    }
}
