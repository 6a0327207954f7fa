use super::MoveList;
use crate::puzzle::{Litres, Move, Puzzle};
use serde::{Deserialize, Serialize};

/// The cost that a search minimizes. Ties go to the path with fewer moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Objective {
    #[default]
    MoveCount,
    /// Water moved, by filling, pouring or emptying.
    WaterMoved,
    /// Water drawn from the tap.
    WaterDrawn,
}

impl Objective {
    pub const ALL: [Self; 3] = [Self::MoveCount, Self::WaterMoved, Self::WaterDrawn];

    /// Returns the cost of `mv`, which transfers `litres`.
    #[inline(always)]
    pub(super) fn get_move_cost(self, mv: Move, litres: Litres) -> u64 {
        match (self, mv) {
            (Self::MoveCount, _) => 1,
            (Self::WaterMoved, _) | (Self::WaterDrawn, Move::Fill(_)) => litres.into(),
            (Self::WaterDrawn, _) => 0,
        }
    }

    /// Returns the total cost of `path`, from the start of `puzzle`.
    pub fn get_path_cost(self, puzzle: &Puzzle, path: &MoveList) -> u64 {
        if self == Self::MoveCount {
            return path.len() as u64;
        }
        let mut position = puzzle.start();
        path.moves_from(0)
            .map(|mv| {
                self.get_move_cost(
                    mv,
                    mv.apply(puzzle.capacities(), &mut position).unwrap_or(0),
                )
            })
            .sum()
    }
}
