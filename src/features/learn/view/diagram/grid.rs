//! States that are pairs, as dots on a grid.

use super::elements::{Diagram, EdgeStyle, Size, format_segments};
use super::node_link::NodeLinkDiagram;
use crate::components::controls::Point;
use crate::features::learn::text::problems;
use crate::puzzle::Position;
use crate::search::stepwise::{Machine, NodeId, NodeStatus, Problem, Space};
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

/// A larger viewport magnifies the grid.
const NATURAL_SIZE: Size = Size::new(380, 380);

/// In a smaller viewport, the grid scrolls.
const MIN_SIZE: Size = Size::new(180, 170);

/// What is drawn on the grid.
#[derive(PartialEq, Eq)]
pub struct Plot {
    problem: Problem,
    dots: Vec<(Position, NodeStatus)>,
    edges: Vec<(Position, Position)>,
    path: Vec<Position>,
}

impl Plot {
    /// Above this capacity, the dots would overlap.
    const MAX_GRID_SIZE: u32 = 60;

    pub fn supports(problem: &Problem) -> bool {
        problem
            .get_grid_size()
            .is_some_and(|[x, y]| x.max(y) <= Self::MAX_GRID_SIZE)
    }

    /// Plots only the start state.
    pub fn from_problem(problem: &Problem) -> Self {
        Self {
            problem: problem.clone(),
            dots: vec![(problem.start(), NodeStatus::Current)],
            edges: Vec::new(),
            path: Vec::new(),
        }
    }

    /// Plots every reachable state.
    pub fn from_space(space: &Space) -> Self {
        let dots = space
            .iter_states()
            .map(|state| (space[state].position, NodeStatus::Expanded));
        Self {
            dots: dots.collect(),
            ..Self::from_problem(&space.problem)
        }
    }

    /// Plots the search tree.
    pub fn from_machine(machine: &Machine) -> Self {
        let tree = &machine.tree;
        let get_position = |id: NodeId| machine.space[tree[id].state].position;
        Self {
            problem: machine.space.problem.clone(),
            dots: tree
                .iter()
                .map(|(id, _)| (get_position(id), machine.get_status(id)))
                .collect(),
            edges: tree
                .iter()
                .filter_map(|(id, node)| Some((get_position(node.parent()?), get_position(id))))
                .collect(),
            path: machine.build_path().into_iter().map(get_position).collect(),
        }
    }
}

/// Converts grid coordinates to diagram coordinates.
#[derive(Clone, Copy)]
struct Axes {
    x_max: i32,
    y_max: i32,
    /// The side of one cell. Cells are square, so that pours run at 45 degrees.
    cell_size: i32,
    left: i32,
    bottom: i32,
}

impl Axes {
    fn new(problem: &Problem, size: Size) -> Self {
        let [x_max, y_max] = problem
            .get_grid_size()
            .unwrap_or_default()
            .map(|max| max as i32);
        let cell_size = ((size.width - 80) / x_max.max(1))
            .min((size.height - 90) / y_max.max(1))
            .clamp(1, 90);
        Self {
            x_max,
            y_max,
            cell_size,
            left: (size.width + 24 - cell_size * x_max) / 2,
            bottom: (size.height - 16 + cell_size * y_max) / 2,
        }
    }

    fn get_point(self, x: i32, y: i32) -> Point {
        (
            self.left + self.cell_size * x,
            self.bottom - self.cell_size * y,
        )
    }

    fn locate_state(self, position: Position) -> Point {
        self.get_point(position[0] as i32, position[1] as i32)
    }

    fn iter_grid_lines(self) -> impl Iterator<Item = (Point, Point)> {
        let vertical =
            (0..=self.x_max).map(move |x| (self.get_point(x, 0), self.get_point(x, self.y_max)));
        let horizontal =
            (0..=self.y_max).map(move |y| (self.get_point(0, y), self.get_point(self.x_max, y)));
        vertical.chain(horizontal)
    }

    /// Returns the values to label on an axis: `max`, and regular ones that do not overlap it.
    fn iter_ticks(self, max: i32) -> impl Iterator<Item = i32> {
        let interval = 24 / self.cell_size + 1;
        (0..=max).filter(move |&value| {
            value == max || value % interval == 0 && self.cell_size * (max - value) >= 22
        })
    }
}

pub fn build_grid(plot: &Plot, viewport: Size) -> Diagram {
    let scale = viewport.fit_scale(NATURAL_SIZE);
    let visible = viewport.unscale(scale);
    let size = Size::new(
        visible.width.max(MIN_SIZE.width),
        visible.height.max(MIN_SIZE.height),
    );
    let mut diagram = Diagram::new(size, scale);
    let axes = Axes::new(&plot.problem, diagram.size);
    add_background(&mut diagram, &plot.problem, axes);
    let get_segment = |source, target| (axes.locate_state(source), axes.locate_state(target));
    let edges = plot
        .edges
        .iter()
        .map(|&(source, target)| get_segment(source, target));
    let path = plot
        .path
        .array_windows()
        .map(|&[source, target]| get_segment(source, target));
    diagram.add_edges(EdgeStyle::Plain, format_segments(edges));
    diagram.add_edges(EdgeStyle::Path, format_segments(path));
    diagram.dots = plot
        .dots
        .iter()
        .map(|&(position, status)| (axes.locate_state(position), status))
        .collect();
    diagram.dot_size = (axes.cell_size / 2).clamp(4, 12);
    diagram
}

/// Adds the grid lines, the axis labels, and a maze's walls and exit.
fn add_background(diagram: &mut Diagram, problem: &Problem, axes: Axes) {
    let format_square = |(x, y): Point, side: i32| {
        format!("M{} {}h{side}v{side}h-{side}z", x - side / 2, y - side / 2)
    };
    let walls = problem
        .list_walls()
        .into_iter()
        .map(|wall| format_square(axes.locate_state(wall), axes.cell_size.min(40) - 3));
    diagram.add_edges(EdgeStyle::GridLine, format_segments(axes.iter_grid_lines()));
    diagram.add_edges(EdgeStyle::Wall, walls.collect());

    let format_amount = |amount: i32| problem.measure().write(amount as u32);
    for x in axes.iter_ticks(axes.x_max) {
        diagram.add_label((axes.get_point(x, 0).0, axes.bottom + 26), format_amount(x));
    }
    for y in axes.iter_ticks(axes.y_max) {
        diagram.add_label((axes.left - 26, axes.get_point(0, y).1), format_amount(y));
    }
    let [x_name, y_name] = problems::get_axis_names(problem);
    let middle = diagram.size.width / 2;
    let (right, top) = axes.get_point(axes.x_max, axes.y_max);
    diagram.add_label((middle, axes.bottom + 43), format!("→ {x_name}"));
    diagram.add_label((middle, top - 27), format!("↑ {y_name}"));
    // The maze's exit is its top right square.
    if *problem == Problem::Maze {
        diagram.add_edges(EdgeStyle::Path, format_square((right, top), 22));
        diagram.add_label((right + 6, top - 26), "Exit".into());
    }
}

#[derive(PartialEq, Properties)]
pub struct StaticGridProps {
    /// The accessible name.
    pub name: AttrValue,
    pub plot: Rc<Plot>,
}

/// A grid that has the same size on screen and on paper.
#[styled_component]
pub fn StaticGrid(StaticGridProps { name, plot }: &StaticGridProps) -> Html {
    let class = css!(
        r#"
        width: 264px;
        max-width: 100%;
        margin-inline: auto;
        svg {
            display: block;
        }
        "#
    );
    let diagram = Diagram {
        has_large_text: true,
        ..build_grid(plot, Size::new(264, 300))
    };
    html! {
        <div {class} translate="no">
            <NodeLinkDiagram diagram={Rc::new(diagram)} {name} />
        </div>
    }
}
