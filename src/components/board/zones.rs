//! Where things are on the board, and what letting a jug go there does.

use crate::components::stage::{JugRefs, Places, use_jug_refs, use_places};
use crate::puzzle::{Jug, Move};
use web_sys::Element;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Zones {
    pub places: Places,
    pub taps: JugRefs,

    pub drains: JugRefs,
}

#[hook]
pub fn use_zones() -> Zones {
    let places = use_places();
    let taps = use_jug_refs();

    let drains = use_jug_refs();
    Zones {
        places,
        taps,
        drains,
    }
}

impl Zones {
    /// The move that letting a jug go under this pointer would make.
    pub fn aim(&self, jug: Jug, pointer: &PointerEvent) -> Option<Move> {
        let column = self
            .places
            .columns
            .iter()
            .position(|column| is_under(column, pointer))?;
        if is_under(&self.drains[column], pointer) {
            Some(Move::Empty(jug))
        } else if is_at_or_below(&self.drains[column], pointer) {
            // A drop that just misses a drain must not pour into the jug above it.
            None
        } else if column != usize::from(jug) {
            Some(Move::Pour(jug, column as Jug))
        } else if is_under(&self.taps[column], pointer) {
            Some(Move::Fill(jug))
        } else {
            None
        }
    }
}

fn is_at_or_below(node: &NodeRef, pointer: &PointerEvent) -> bool {
    node.cast::<Element>().is_some_and(|element| {
        f64::from(pointer.client_y()) >= element.get_bounding_client_rect().top()
    })
}

fn is_under(node: &NodeRef, pointer: &PointerEvent) -> bool {
    let Some(element) = node.cast::<Element>() else {
        return false;
    };
    let rect = element.get_bounding_client_rect();
    let x = f64::from(pointer.client_x());
    let y = f64::from(pointer.client_y());
    (rect.left()..rect.right()).contains(&x) && (rect.top()..rect.bottom()).contains(&y)
}
