//! The elements of a stage, and where they stand on the page.

use super::geometry::{Area, Bounds};
use crate::puzzle::{Jug, MAX_JUGS};
use std::rc::Rc;
use web_sys::{DomRect, Element};
use yew::prelude::*;

/// Between a jug and the edge of its stage.
const MARGIN: f32 = 6.0;

/// An element for each jug.
pub type JugRefs = Rc<[NodeRef; MAX_JUGS]>;

#[hook]
pub fn use_jug_refs() -> JugRefs {
    use_memo((), |()| Default::default())
}

/// Shared by all the jugs, so that each can tell where another stands and how far it may swing.
#[derive(Clone, PartialEq)]
pub struct Places {
    pub stage: NodeRef,
    pub columns: JugRefs,
    pub vessels: JugRefs,
    /// Unattached where no taps are drawn.
    pub nozzles: JugRefs,
}

#[hook]
pub fn use_places() -> Places {
    let stage = use_node_ref();
    let columns = use_jug_refs();
    let vessels = use_jug_refs();
    let nozzles = use_jug_refs();
    Places {
        stage,
        columns,
        vessels,
        nozzles,
    }
}

impl Places {
    pub(super) fn glass(&self, jug: Jug) -> Option<Bounds> {
        let rect = rect(&self.vessels[usize::from(jug)])?;
        Some(Bounds {
            centre: (rect.left() + rect.width() / 2.0) as f32,
            floor: rect.bottom() as f32,
            width: rect.width() as f32,
            height: rect.height() as f32,
        })
    }

    pub(super) fn get_nozzle_bottom(&self, jug: Jug) -> Option<f32> {
        Some(rect(&self.nozzles[usize::from(jug)])?.bottom() as f32)
    }

    pub(super) fn stage_area(&self) -> Option<Area> {
        let rect = rect(&self.stage)?;
        Some(Area {
            left: rect.left() as f32 + MARGIN,
            right: rect.right() as f32 - MARGIN,
            top: rect.top() as f32 + MARGIN,
        })
    }

    /// The part of the stage that is one jug's own.
    pub(super) fn column_area(&self, jug: Jug) -> Option<Area> {
        let rect = rect(&self.columns[usize::from(jug)])?;
        Some(Area {
            left: rect.left() as f32,
            right: rect.right() as f32,
            top: self.stage_area()?.top,
        })
    }
}

fn rect(node: &NodeRef) -> Option<DomRect> {
    Some(node.cast::<Element>()?.get_bounding_client_rect())
}
