use super::geometry::{self, BRIM, Proportions};
use crate::puzzle::{Jug, Measure, Move, Position, Puzzle};

/// The jugs at one moment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Scene {
    pub full: Position,
    pub measure: Measure,
    pub position: Position,
    /// The move to animate, which led here from `before`.
    pub mv: Option<Move>,
    pub before: Position,
}

impl Scene {
    pub fn new(puzzle: &Puzzle, before: Position, mv: Option<Move>, position: Position) -> Self {
        Self {
            full: puzzle.full(),
            measure: puzzle.measure(),
            position,
            mv,
            before,
        }
    }

    /// The length of the longest amount that a jug can show.
    pub fn digits(&self) -> usize {
        let (whole, _) = self.measure.split(self.largest().into());
        let after_point = match self.measure.decimals {
            0 => 0,
            decimals => decimals as usize + 1,
        };
        whole.to_string().len() + after_point
    }

    fn largest(&self) -> u32 {
        self.full.iter().copied().max().unwrap_or(0)
    }

    pub fn proportions(&self, jug: Jug) -> Proportions {
        geometry::proportions(self.full.of(jug), self.largest())
    }

    /// The share of a jug's glass that is water in a position.
    pub fn share(&self, position: Position, jug: Jug) -> f32 {
        BRIM * position.of(jug) as f32 / self.full.of(jug).max(1) as f32
    }

    /// Whether the move lifts this jug and tips it.
    pub fn tips(&self, jug: Jug) -> bool {
        matches!(self.mv, Some(Move::Pour(from, _) | Move::Empty(from)) if from == jug)
    }
}
