//! Renders a [`Diagram`]. Its colours and sizes are attributes, so its markup needs no style sheet.

use super::elements::{
    Diagram, DiagramNode, EdgeSet, EdgeStyle, Label, LabelStyle, Size, format_segments,
    measure_label,
};
use super::palette;
use super::shape::{get_colours, render_shape};
use crate::components::controls::Point;
use crate::search::stepwise::NodeStatus;
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub diagram: Rc<Diagram>,
    /// The accessible name. Without one, the drawing is hidden from screen readers.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    /// Makes the markup a standalone SVG file.
    #[prop_or_default]
    pub is_file: bool,
    #[prop_or_default]
    pub style: Option<AttrValue>,
}

/// Its text nodes are updated in place, so it must be inside an element with `translate="no"`.
#[styled_component]
pub fn NodeLinkDiagram(props: &Props) -> Html {
    // Forced colours give every edge the same colour.
    let forced_colours = css!(
        r#"
        @media (forced-colors: active) {
            .faint {
                stroke-width: 0.25;
            }
        }
        "#
    );
    let Props { diagram, name, .. } = props;
    let is_file = props.is_file;
    let Size { width, height } = diagram.size;
    let (label_size, name_size) = if diagram.has_large_text {
        ("15.5", "15.5")
    } else {
        ("13.5", "15")
    };
    html! {
        <svg
            class={classes!("drawing", forced_colours)}
            style={props.style.clone()}
            xmlns={is_file.then_some("http://www.w3.org/2000/svg")}
            width={is_file.then(|| width.to_string())}
            height={is_file.then(|| height.to_string())}
            viewBox={format!("0 0 {width} {height}")}
            role={name.as_ref().map(|_| "img")}
            aria-label={name.clone()}
            aria-hidden={name.is_none().then_some("true")}
            font-family={is_file.then_some("sans-serif")}
            font-size={label_size}
        >
            if is_file {
                <rect width="100%" height="100%" fill={palette::BACKGROUND} />
            }
            <g fill="none" stroke-linecap="round" stroke-linejoin="round">
                { for diagram.edges.iter().map(render_edges) }
            </g>
            { render_dots(diagram) }
            <g font-size={name_size}>
                for node in &diagram.nodes {
                    <NamedNode node={node.clone()} />
                }
            </g>
            <g>
                { for diagram.labels.iter().map(render_label) }
            </g>
        </svg>
    }
}

pub fn render_edges(EdgeSet { style, path }: &EdgeSet) -> Html {
    let (stroke, stroke_width, dashes) = match style {
        EdgeStyle::GridLine => (palette::FAINT_LINE, "1", Some("2 4")),
        EdgeStyle::Wall => (palette::UNREACHED, "1", None),
        EdgeStyle::Faint => (palette::FAINT_LINE, "0.8", None),
        EdgeStyle::Plain => (palette::LINE, "1.25", None),
        EdgeStyle::Generated => (palette::CURRENT, "2", None),
        EdgeStyle::Skipped => (palette::CURRENT, "1.5", Some("3 4")),
        EdgeStyle::Parent => (palette::TEXT, "1.5", None),
        EdgeStyle::Path => (palette::PATH, "3.5", None),
    };
    html! {
        <path
            class={(*style == EdgeStyle::Faint).then_some("faint")}
            d={path.clone()}
            fill={(*style == EdgeStyle::Wall).then_some(stroke)}
            {stroke}
            stroke-width={stroke_width}
            stroke-dasharray={dashes}
        />
    }
}

/// A dot is a line of no length, which its cap makes round or square. A narrower line on top of it
/// leaves an outline, so that it matches the legend.
fn render_dots(diagram: &Diagram) -> Html {
    let find_dots = |expected: NodeStatus| {
        let dots = diagram
            .dots
            .iter()
            .filter(move |&&(_, status)| status == expected);
        dots.map(|&(centre, _)| centre)
    };
    let render_group = |status, cap: &'static str, size: i32| {
        let path = format_segments(find_dots(status).map(|centre| (centre, centre)));
        let (fill, stroke) = get_colours(Some(status));
        html! {
            <g stroke-linecap={cap}>
                <path d={path.clone()} {stroke} stroke-width={(size + 1).to_string()} />
                <path d={path} stroke={fill} stroke-width={(size - 2).to_string()} />
            </g>
        }
    };
    html! {
        if !diagram.dots.is_empty() {
            { render_group(NodeStatus::Expanded, "round", diagram.dot_size) }
            { render_group(NodeStatus::Frontier, "square", diagram.dot_size + 2) }
            for status in [NodeStatus::Current, NodeStatus::Goal] {
                for centre in find_dots(status) {
                    { render_shape(Some(status), centre, Size::new(7, 7)) }
                }
            }
        }
    }
}

fn render_text((x, y): Point, text: &str, fill: &'static str, is_bold: bool) -> Html {
    html! {
        <text
            x={x.to_string()}
            y={y.to_string()}
            dy="0.35em"
            text-anchor="middle"
            {fill}
            font-weight={is_bold.then_some("bold")}
        >
            { text }
        </text>
    }
}

fn render_label(
    Label {
        centre,
        text,
        style,
    }: &Label,
) -> Html {
    let &LabelStyle::Move(degrees) = style else {
        return render_text(*centre, text, palette::MUTED_TEXT, false);
    };
    let (x, y) = centre;
    let half_width = (measure_label(text) / 2.0) as i32;
    html! {
        <g transform={format!("translate({x} {y}) rotate({degrees})")}>
            <path d={format!("M-{half_width} 0H{half_width}")} stroke={palette::BACKGROUND} stroke-width="14" />
            { render_text((0, 0), text, palette::CURRENT, false) }
        </g>
    }
}

#[derive(PartialEq, Properties)]
struct NamedNodeProps {
    node: DiagramNode,
}

#[component]
fn NamedNode(NamedNodeProps { node }: &NamedNodeProps) -> Html {
    let (x, y) = node.centre;
    let Size { width, height } = node.half_size;
    let (fill, is_bold) = match node.status {
        Some(NodeStatus::Current) => (palette::ON_CURRENT, true),
        Some(NodeStatus::Replaced) | None => (palette::MUTED_TEXT, false),
        Some(_) => (palette::TEXT, true),
    };
    let render_badge = |badge: &str| {
        let length = badge.chars().count() as i32;
        let left = x + width - 6;
        let top = y - height - 6;
        html! {
            <>
                <path
                    d={format!("M{left} {top}h{}", 8 * length - 7)}
                    stroke={palette::TEXT}
                    stroke-width="15"
                    stroke-linecap="round"
                />
                { render_text((left + 4 * (length - 1), top), badge, palette::ON_CURRENT, true) }
            </>
        }
    };
    html! {
        <>
            if node.is_selected {
                <path
                    d={format!("M{} {}H{}V{}H{0}z", x - width - 5, y - height - 5, x + width + 5, y + height + 5)}
                    fill="none"
                    stroke={palette::CURRENT}
                    stroke-width="2.5"
                    stroke-linejoin="round"
                />
            }
            { render_shape(node.status, node.centre, node.half_size) }
            { render_text(node.centre, &node.name, fill, is_bold) }
            if node.is_goal {
                <g font-size="18">
                    { render_text((x + width + 1, y + height), "★", palette::FRONTIER, false) }
                </g>
            }
            { for node.badge.as_deref().map(render_badge) }
        </>
    }
}
