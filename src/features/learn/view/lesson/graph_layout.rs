//! The coordinates of the lesson's 16 states.
//!
//! The layout is a ring, not a grid of amounts. The reversible moves form one cycle, so a path's
//! length is visible, and a stack and a queue look different.

use crate::components::stage::Pixels;
use crate::features::learn::model::usual_space;
use crate::features::learn::view::diagram::{Diagram, GraphLayout, Patch, Size};
use crate::puzzle::Position;
use crate::search::stepwise::{Space, StateId};

pub const SIZE: Size = Size::new(356, 258);

/// Each state with its x and y. The ring starts on the left, so a state's distance around it shows
/// its depth. The arrow keys follow this order.
const RING: [([u32; 2], f32, f32); 16] = [
    ([0, 0], 32.0, 129.0),
    ([0, 5], 34.0, 79.0),
    ([3, 2], 38.0, 29.0),
    ([0, 2], 109.0, 29.0),
    ([2, 0], 180.0, 29.0),
    ([2, 5], 250.0, 29.0),
    ([3, 4], 320.0, 42.0),
    ([0, 4], 322.0, 100.0),
    ([3, 1], 322.0, 158.0),
    ([0, 1], 320.0, 216.0),
    ([1, 0], 250.0, 229.0),
    ([1, 5], 180.0, 229.0),
    ([3, 3], 109.0, 229.0),
    ([0, 3], 38.0, 229.0),
    ([3, 0], 34.0, 179.0),
    ([3, 5], 146.0, 129.0),
];

pub fn build_lesson_layout() -> GraphLayout {
    let space = usual_space();
    let locate_state = |state: StateId| {
        let entry = RING
            .iter()
            .find(|(amounts, ..)| *space[state].position == *amounts);
        let &(_, x, y) = entry.expect("RING has every state of the lesson");
        Patch {
            middle: Pixels { x, y },
            half_width: 25.0,
            half_height: 12.0,
        }
    };
    let nodes = space.iter_states().map(locate_state).collect();
    let blank = Diagram {
        has_large_text: true,
        ..Diagram::new(SIZE, 1.0)
    };
    GraphLayout::new(space.into(), nodes, blank)
}

/// Returns the states of the lesson's `space`, in order around the ring.
pub fn list_ring_states(space: &Space) -> Vec<StateId> {
    RING.iter()
        .filter_map(|(amounts, ..)| space.find_state(Position::new(amounts)))
        .collect()
}
