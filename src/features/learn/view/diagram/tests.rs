use super::elements::MIN_SCALE;
use super::ring::{build_patch, route_labelled_arrows};
use super::state_graph::{PAIR_OFFSET, build_arrow};
use super::{
    Diagram, GraphLayout, Overlay, Patch, Size, build_labelled_graph, build_ring_layout, build_tree,
};
use crate::components::stage::Pixels;
use crate::features::learn::view::lesson::build_lesson_layout;
use crate::search::stepwise::{Algorithm, Problem, Run, SearchConfig, Space, StateId};
use crate::testing::{check_property, generate_tiny_puzzle, puzzle};
use proptest::prelude::*;
use std::cell::Cell;
use std::rc::Rc;

const VIEWPORTS: [Size; 3] = [
    Size::new(230, 180),
    Size::new(520, 300),
    Size::new(640, 500),
];

fn list_boxes(diagram: &Diagram) -> Vec<Patch> {
    let nodes = diagram.nodes.iter();
    nodes
        .map(|node| {
            build_patch(
                Pixels {
                    x: node.centre.0 as f32,
                    y: node.centre.1 as f32,
                },
                node.half_size,
            )
        })
        .collect()
}

fn assert_nodes_are_apart_and_inside(diagram: &Diagram) {
    assert!(diagram.scale >= MIN_SCALE);
    for (index, node) in diagram.nodes.iter().enumerate() {
        let (x, y) = node.centre;
        let Size { width, height } = node.half_size;
        assert!((width..=diagram.size.width - width).contains(&x));
        assert!((height..=diagram.size.height - height).contains(&y));
        for other in &diagram.nodes[..index] {
            assert!(
                (x - other.centre.0).abs() > 2 * width || (y - other.centre.1).abs() > 2 * height
            );
        }
    }
}

#[test]
fn a_tree_has_every_node_and_none_overlap() {
    check_property(40, generate_tiny_puzzle(), |puzzle| {
        let space = Rc::new(Space::from_example(puzzle));
        for algorithm in Algorithm::ALL {
            let end = Run::new(space.clone(), SearchConfig::new(algorithm)).end;
            for viewport in VIEWPORTS {
                let diagram = build_tree(&end, viewport);
                assert_eq!(diagram.nodes.len(), end.tree.node_count());
                assert_nodes_are_apart_and_inside(&diagram);
            }
        }
    });
}

#[test]
fn the_usual_tree_fills_a_desktop_panel_at_every_step() {
    let space = Rc::new(Space::from_example(puzzle("jugs=3,5&target=4")));
    for machine in Run::new(space, SearchConfig::new(Algorithm::BreadthFirst)).iter_stops() {
        let diagram = build_tree(&machine, Size::new(640, 500));
        let height = diagram.size.height as f32 * diagram.scale;
        assert!(diagram.scale > 1.2 && (475.0..501.0).contains(&height));
    }
}

#[test]
fn no_arrow_of_the_lesson_crosses_a_node() {
    let GraphLayout { space, nodes, .. } = &build_lesson_layout();
    assert_eq!(nodes.len(), 16);
    for (source, successor) in space.iter_edges() {
        let arrow = build_arrow(space, nodes, (source, successor.state), PAIR_OFFSET, 0.0);
        let is_clear = |point| !nodes.iter().any(|node| node.is_near(point));
        assert!(arrow.points().all(is_clear), "{source:?} {successor:?}");
        assert!(arrow.length() > 10.0, "{source:?} {successor:?}");
    }
}

#[test]
fn a_ring_separates_its_nodes_in_any_viewport() {
    for query in [
        "jugs=3,5&target=4",
        "jugs=3&target=1",
        "jugs=8,5,3&start=8,0,0&tap=no&target=4",
        "jugs=2,3,4&target=1",
    ] {
        let space = Rc::new(Space::from_example(puzzle(query)));
        let overlay = Overlay::from_trail(&space, &[StateId::START]);
        for viewport in VIEWPORTS.into_iter().chain([Size::new(0, 0)]) {
            assert_nodes_are_apart_and_inside(
                &build_ring_layout(space.clone(), viewport).build_diagram(&overlay),
            );
        }
    }
}

#[test]
fn a_labelled_graph_names_every_move_and_no_arrow_crosses_a_node() {
    let drawn_count = Cell::new(0);
    let check_graph = |problem: Problem| {
        let space = Space::new(problem.clone(), &[]).unwrap();
        if space.state_count() > GraphLayout::MAX_STATE_COUNT {
            return;
        }
        let diagram = build_labelled_graph(&space);
        assert_eq!(diagram.labels.len(), space.iter_edges().count());
        let nodes = list_boxes(&diagram);
        for point in route_labelled_arrows(&space, &nodes)
            .iter()
            .flat_map(|(arrow, _)| arrow.points())
        {
            assert!(!nodes.iter().any(|node| node.is_near(point)), "{problem:?}");
            assert!(
                (0.0..diagram.size.width as f32).contains(&point.x),
                "{problem:?}"
            );
            assert!(
                (0.0..diagram.size.height as f32).contains(&point.y),
                "{problem:?}"
            );
        }
        drawn_count.update(|count| count + 1);
    };
    check_graph(Problem::Maze);
    check_property(
        60,
        generate_tiny_puzzle().prop_map(Problem::Jugs),
        check_graph,
    );
    assert!(drawn_count.get() > 30);
}
