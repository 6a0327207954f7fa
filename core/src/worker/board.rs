//! Selects or generates a board for Play, and computes its distance table.

use super::{Request, SliceContext};
use crate::game::{
    AmountDepths, AnalyzedPuzzle, Day, Difficulty, Family, RecentBoards, generate_board,
    generate_extra_puzzle, get_daily_board,
};
use crate::puzzle::Puzzle;
use crate::search::DistanceTableBuilder;
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BoardRequest {
    Random {
        seed: u64,
        difficulty: Difficulty,
        recent: RecentBoards,
    },
    Extra {
        seed: u64,
        family: Family,
        recent: Vec<Puzzle>,
    },
    Daily(Day),
    Puzzle(Puzzle),
}

#[derive(Serialize, Deserialize)]
pub enum BoardResponse {
    Progress,
    Ready(Rc<AnalyzedPuzzle>),
    /// The puzzle exceeds the limits of a distance table.
    TooLarge(Puzzle),
}

impl BoardRequest {
    /// Whether the request generates a new board from a seed.
    pub fn is_generated(&self) -> bool {
        matches!(self, Self::Random { .. } | Self::Extra { .. })
    }

    fn select_puzzle(self) -> Puzzle {
        match self {
            Self::Random {
                seed,
                difficulty,
                recent,
            } => generate_board(seed, difficulty, &recent).puzzle(),
            Self::Extra {
                seed,
                family,
                recent,
            } => generate_extra_puzzle(seed, family, &recent),
            Self::Daily(day) => get_daily_board(day, &AmountDepths::new).puzzle(),
            Self::Puzzle(puzzle) => puzzle,
        }
    }
}

impl Request for BoardRequest {
    type Response = BoardResponse;

    fn into_handler(self) -> impl FnMut(&SliceContext) -> BoardResponse {
        let mut builder = DistanceTableBuilder::new(self.select_puzzle());
        move |context| {
            while context.has_time_left() {
                if let ControlFlow::Break(table) = builder.advance() {
                    let puzzle = builder.puzzle().clone();
                    let Some(table) = table else {
                        return BoardResponse::TooLarge(puzzle);
                    };
                    return BoardResponse::Ready(
                        AnalyzedPuzzle::with_distances(puzzle, table).into(),
                    );
                }
            }
            BoardResponse::Progress
        }
    }
}
