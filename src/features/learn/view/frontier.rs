//! The frontier: a stack is drawn as a column, and a queue as a row.

use crate::components::controls::Text;
use crate::features::learn::text::{narration, searches};
use crate::platform::listeners::use_window_event;
use crate::platform::screen;
use crate::search::stepwise::{Algorithm, Machine, NodeId};
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

/// In a frontier of up to this length, each entry gets its own element.
const MAX_FULLY_BOXED_LENGTH: usize = 36;

/// In a longer frontier, only this many entries on each side of the next one do. The rest are plain
/// text, because rendering many elements takes longer than a frame.
const BOXED_RADIUS: usize = 12;

/// The plain text is split into blocks, each for this many consecutive node ids.
const BLOCK_SIZE: usize = 64;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub machine: Rc<Machine>,
    /// Whether to mark the entry that is removed next. It is scrolled into view either way.
    #[prop_or(true)]
    pub marks_next: bool,
    /// Draws a stack in rows too, so that a wide box shows more of it.
    #[prop_or_default]
    pub is_wrapped: bool,
    #[prop_or_default]
    pub class: Classes,
}

/// Fills the height of its container.
#[styled_component]
pub fn Frontier(props: &Props) -> Html {
    let style = css!(
        r#"
        display: grid;
        grid-template-rows: auto minmax(0, 1fr);
        h2 {
            font-size: var(--text-xs);
        }
        "#
    );
    let machine = &props.machine;
    let &Props {
        marks_next,
        is_wrapped,
        ..
    } = props;
    html! {
        <div class={classes!(style, props.class.clone())}>
            <h2 class="caption">
                <Text text={narration::format_frontier_heading(machine, marks_next, is_wrapped)} />
            </h2>
            <Entries {machine} {marks_next} {is_wrapped} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct EntriesProps {
    machine: Rc<Machine>,
    marks_next: bool,
    is_wrapped: bool,
}

/// Lists the oldest entry first, which in a stack is at the bottom.
#[styled_component]
fn Entries(props: &EntriesProps) -> Html {
    let style = css!(
        r#"
        position: relative;
        container-type: size;
        overflow: auto;
        border: 1px solid transparent;
        border-radius: var(--space-2);
        outline-offset: -2px;
        background: var(--gold-tint);
        font-size: var(--entry-text, var(--text-sm));
        font-weight: 700;
        line-height: 1.25;
        overflow-wrap: normal;
        p {
            display: flex;
            flex-wrap: wrap;
            align-content: center;
            gap: 2px;
            min-height: 100%;
            padding: 3px;
        }
        .entry {
            padding: 0 0.15em;
            border: 1px solid var(--gold-ink);
            background: var(--surface);
        }
        .next {
            background: var(--gold-ink);
            color: var(--surface);
            forced-color-adjust: none;
        }
        .next::before {
            content: "◂";
            content: "◂" / "";
        }
        &.stack .next::before {
            content: "▴";
            content: "▴" / "";
        }
        .unboxed {
            width: 100%;
            contain: layout paint;
        }
        /* With one entry in each row, a queue would look like a stack. */
        @container (max-width: 7.5rem) {
            &.fifo p {
                flex-wrap: nowrap;
                align-items: center;
                width: max-content;
            }
            &.fifo .unboxed {
                width: auto;
            }
        }
        @container (min-height: 3.6rem) {
            &.stack.column p {
                flex-flow: column-reverse;
                align-items: center;
                gap: 0;
            }
            &.stack.column .entry {
                min-width: 6em;
                margin-top: -1px;
                text-align: center;
            }
        }
        "#
    );
    let machine = &props.machine;
    let scroller = use_node_ref();
    let next_entry = use_node_ref();
    let show_next = {
        let scroller = scroller.clone();
        let next_entry = next_entry.clone();
        Callback::from(move |()| screen::put_at_top(&scroller, &next_entry))
    };
    use_window_event("resize", show_next.reform(|_| ()));
    use_effect(move || show_next.emit(()));

    let format_node = |&node: &NodeId| narration::format_entry(machine, node);
    // Each block keeps its key and its text from step to step, so the browser reuses its layout.
    let render_unboxed = |nodes: &[NodeId]| {
        let get_key = |node: &NodeId| node.index() / BLOCK_SIZE;
        html! {
            for block in nodes.chunk_by(|a, b| get_key(a) == get_key(b)) {
                <span key={get_key(&block[0])} class="unboxed">
                    { Vec::from_iter(block.iter().map(format_node)).join(" ") + " " }
                </span>
            }
        }
    };
    let next_index = machine.find_next_index().unwrap_or(0);
    let length = machine.frontier.len();
    let boxed = if length <= MAX_FULLY_BOXED_LENGTH {
        0..length
    } else {
        next_index.saturating_sub(BOXED_RADIUS)..length.min(next_index + BOXED_RADIUS + 1)
    };
    let before = &machine.frontier[..boxed.start];
    let after = &machine.frontier[boxed.end..];
    let algorithm = machine.search.algorithm;
    let shape = match algorithm {
        Algorithm::BreadthFirst => Some("fifo"),
        Algorithm::DepthFirst | Algorithm::IterativeDeepening => Some("stack"),
        Algorithm::UniformCost | Algorithm::AStar | Algorithm::Greedy => None,
    };
    let is_marked = |index| props.marks_next && index == next_index;
    let get_ref = |index| {
        if index == next_index {
            next_entry.clone()
        } else {
            NodeRef::default()
        }
    };
    html! {
        <div
            ref={scroller}
            class={classes!(style, shape, (!props.is_wrapped).then_some("column"))}
            tabindex="0"
            role="group"
            aria-label={searches::get_frontier_name(machine.search)}
            data-scrolls=""
            data-testid="queue"
            translate="no"
        >
            <p>
                { render_unboxed(before) }
                for index in boxed {
                    <span
                        ref={get_ref(index)}
                        class={classes!("entry", is_marked(index).then_some("next"))}
                        aria-current={is_marked(index).then_some("true")}
                    >
                        { format_node(&machine.frontier[index]) }
                    </span>
                    { " " }
                }
                { render_unboxed(after) }
            </p>
        </div>
    }
}
