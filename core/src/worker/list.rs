//! Lists a puzzle's measurable amounts, or the states that meet its goal.

use super::{Request, SliceContext};
use crate::puzzle::Puzzle;
use crate::search::{List, ListKind, Lister, Report};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Serialize, Deserialize)]
pub struct ListRequest {
    pub puzzle: Puzzle,
    pub kind: ListKind,
}

#[derive(Serialize, Deserialize)]
pub enum ListResponse {
    Progress {
        state_count: usize,
    },
    Done(Rc<List>),
    /// No reachable state meets the goal.
    Impossible(Rc<Report>),
}

impl Request for ListRequest {
    type Response = ListResponse;

    fn into_handler(self) -> impl FnMut(&SliceContext) -> ListResponse {
        let mut running_lister = None;
        move |context| {
            let lister =
                running_lister.get_or_insert_with(|| Lister::new(self.puzzle.clone(), self.kind));
            while context.has_time_left() {
                if let Some(list) = lister.advance() {
                    let Some(error) = lister.prove_impossible(&list) else {
                        return ListResponse::Done(list.into());
                    };
                    // The report may need this memory for a second search.
                    running_lister = None;
                    return ListResponse::Impossible(
                        Report::new(&self.puzzle, Err(error), 0).into(),
                    );
                }
            }
            ListResponse::Progress {
                state_count: lister.get_state_count(),
            }
        }
    }
}
