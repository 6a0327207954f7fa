use super::elements::{EdgeSet, EdgeStyle, Size};
use super::node_link::render_edges;
use super::shape::render_shape;
use crate::features::learn::text::narration;
use crate::search::stepwise::NodeStatus;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Adds the entry for a state that the search has not reached.
    #[prop_or_default]
    pub has_unreached: bool,
    /// Adds the entry for a node that a better path replaced.
    #[prop_or_default]
    pub has_replaced: bool,
    /// Adds the entry for the star on a goal.
    #[prop_or_default]
    pub has_goal: bool,
    /// Whether the diagram draws its nodes as dots.
    #[prop_or_default]
    pub has_dots: bool,
    /// Adds the entry for a maze's walls.
    #[prop_or_default]
    pub has_walls: bool,
    #[prop_or_default]
    pub is_recursive: bool,
    pub class: Classes,
}

#[styled_component]
pub fn Legend(props: &Props) -> Html {
    let style = css!(
        r#"
        display: flex;
        flex-wrap: wrap;
        gap: 0 var(--space-2);
        color: var(--muted);
        font-size: var(--text-xs);
        svg {
            width: 1.4em;
            margin-right: 2px;
            vertical-align: -1px;
        }
        "#
    );
    let mut statuses = [
        NodeStatus::Current,
        NodeStatus::Frontier,
        NodeStatus::Expanded,
    ]
    .map(Some)
    .to_vec();
    statuses.extend(props.has_replaced.then_some(Some(NodeStatus::Replaced)));
    statuses.extend(props.has_unreached.then_some(None));
    let half_size = if props.has_dots {
        Size::new(5, 5)
    } else {
        Size::new(11, 4)
    };
    let get_label = |status| narration::get_legend_label(status, props.is_recursive);
    let render_edge_entry = |style, path: &str, label: &'static str| {
        let edges = EdgeSet {
            style,
            path: path.into(),
        };
        html! {
            <span>
                <svg viewBox="-14 -8 28 16">{ render_edges(&edges) }</svg>
                { label }
            </span>
        }
    };
    html! {
        <p class={classes!(style, props.class.clone())} aria-hidden="true">
            for status in statuses {
                <span key={get_label(status)}>
                    <svg viewBox="-14 -8 28 16">
                        { render_shape(status, (0, 0), half_size) }
                    </svg>
                    { get_label(status) }
                </span>
            }
            if props.has_goal {
                <span>{ "★ goal" }</span>
            }
            if props.has_walls {
                { render_edge_entry(EdgeStyle::Wall, "M-7-7h14v14h-14z", "wall") }
            }
            { render_edge_entry(EdgeStyle::Path, "M-12 0H12", "path") }
        </p>
    }
}
