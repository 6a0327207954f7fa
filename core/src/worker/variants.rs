//! Finds the variants of a worksheet's puzzle.

use super::{Request, SliceContext};
use crate::puzzle::Puzzle;
use crate::search::stepwise::{SearchConfig, VariantFinder};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct VariantsRequest {
    pub puzzle: Puzzle,
    pub move_order: Vec<usize>,
    pub search: SearchConfig,
}

#[derive(Serialize, Deserialize)]
pub enum VariantsResponse {
    Progress,
    /// The request's puzzle is first. The list is empty if that puzzle has too many states.
    Done(Vec<Puzzle>),
}

impl Request for VariantsRequest {
    type Response = VariantsResponse;

    fn into_handler(self) -> impl FnMut(&SliceContext) -> VariantsResponse {
        let mut finder = VariantFinder::new(self.puzzle, self.move_order, self.search);
        move |context| {
            let Some(finder) = &mut finder else {
                return VariantsResponse::Done(Vec::new());
            };
            while context.has_time_left() {
                if let Some(puzzles) = finder.advance() {
                    return VariantsResponse::Done(puzzles);
                }
            }
            VariantsResponse::Progress
        }
    }
}
