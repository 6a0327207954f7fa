use super::Mode;
use super::ruler::Ruler;
use crate::game::Board;
use crate::game::generation::DEPTHS;
use crate::game::journey::{self, Chapter, Withheld};
use crate::puzzle::Puzzle;
use crate::search::DistanceTable;
use serde::{Deserialize, Serialize};

/// A puzzle with its distance table and its ruler, so that a move needs only a lookup.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnalyzedPuzzle {
    pub puzzle: Puzzle,
    pub distances: DistanceTable,
    pub ruler: Ruler,
}

impl AnalyzedPuzzle {
    /// Returns `None` if `puzzle` exceeds the limits of a [`DistanceTable`].
    pub fn new(puzzle: Puzzle) -> Option<Self> {
        let distances = DistanceTable::new(&puzzle)?;
        Some(Self::with_distances(puzzle, distances))
    }

    /// `distances` must be the table of `puzzle`.
    pub fn with_distances(puzzle: Puzzle, distances: DistanceTable) -> Self {
        let ruler = Ruler::new(&puzzle, &distances);
        Self {
            puzzle,
            distances,
            ruler,
        }
    }

    pub fn get_fewest_moves(&self) -> Option<u32> {
        self.distances.get_distance(&self.puzzle.start())
    }

    /// Whether the random generator could have produced this puzzle.
    pub fn is_standard(&self) -> bool {
        let fewest = self
            .get_fewest_moves()
            .and_then(|moves| u8::try_from(moves).ok());
        Board::of(&self.puzzle).is_some() && fewest.is_some_and(|moves| DEPTHS.contains(&moves))
    }

    pub(crate) fn is_valid_for(&self, mode: Mode) -> bool {
        match mode {
            Mode::Standard | Mode::Daily(_) => self.is_standard(),
            Mode::Journey => journey::find(&self.puzzle).is_some(),
            Mode::Extra(family) => match self.get_fewest_moves() {
                Some(moves) => moves > 0,
                None => {
                    Chapter::of(family).withholds == Withheld::Answer
                        && self.puzzle.find_infeasibility_reason().is_some()
                }
            },
            Mode::Practice => true,
        }
    }
}
