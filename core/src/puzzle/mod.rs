//! Jugs, moves and goals, the GCD argument, and their text notation. A `Position` is a state: the
//! amount in each jug. Amounts are integers, which `Measure` formats with decimals and a unit.

mod arithmetic;
mod fields;
mod goal;
mod input;
mod measure;
mod moves;
mod notation;
mod position;
mod query;

pub use arithmetic::{InfeasibilityReason, get_common_divisor};
pub use fields::{Field, Fields};
pub use goal::{Goal, GoalKind};
pub use input::{
    Decimal, InputError, Interpretation, MAX_DIGITS, MAX_FIELD_LENGTH, ParseError, Quantity,
    RiddleAmount, Source, fill_largest_jug, find_amounts, has_enough_amounts, is_sentence,
};
pub use measure::{Measure, Unit};
pub use moves::{Move, MoveError, Step};
pub(crate) use position::JUG_ORDINALS;
pub use position::{Jug, Litres, MAX_CAPACITY, MAX_JUGS, Position};
pub use query::Query;

use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Jugs, what they start with, and what they must come to hold.
///
/// ```
/// use water_jugs_core::puzzle::{Goal, Move, Puzzle};
///
/// let puzzle = Puzzle::from_empty(&[3, 5], Goal::Any(2));
/// let filled = puzzle.apply_move(puzzle.start(), Move::Fill(1)).unwrap();
/// let poured = puzzle.apply_move(filled, Move::Pour(1, 0)).unwrap();
/// assert_eq!(*poured, [3, 2]);
/// assert!(puzzle.goal().is_met(&poured));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Puzzle {
    full: Position,
    start: Position,
    tap: bool,
    drain: bool,
    goal: Goal,
    measure: Measure,
}

impl Puzzle {
    /// Empty jugs with a tap and a drain. Any other puzzle is parsed from text.
    pub fn from_empty(capacities: &[Litres], goal: Goal) -> Self {
        let full = Position::new(capacities);
        Self {
            full,
            start: full.map(|_| 0),
            tap: true,
            drain: true,
            goal,
            measure: Measure::default(),
        }
    }

    pub fn capacities(&self) -> &[Litres] {
        &self.full
    }

    /// Returns the indices of the jugs.
    pub fn jugs(&self) -> Range<Jug> {
        0..self.full.len() as Jug
    }

    /// The position with every jug full.
    pub fn full(&self) -> Position {
        self.full
    }

    pub fn get_largest_capacity(&self) -> Litres {
        self.full.iter().copied().max().unwrap_or(0)
    }

    /// Returns the first jug with the largest capacity.
    pub fn get_largest_jug(&self) -> Jug {
        let mut jugs = self.jugs();
        jugs.find(|&jug| self.full.of(jug) == self.get_largest_capacity())
            .unwrap_or(0)
    }

    /// Whether there is no tap and every jug starts empty, although one could hold water.
    pub fn has_no_water(&self) -> bool {
        !self.tap && self.start.total() == 0 && self.get_largest_capacity() > 0
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn has_tap(&self) -> bool {
        self.tap
    }

    pub fn has_drain(&self) -> bool {
        self.drain
    }

    pub fn has_tap_and_drain(&self) -> bool {
        self.tap && self.drain
    }

    pub fn measure(&self) -> Measure {
        self.measure
    }

    /// Formats `amounts` as `(3, 0)`, in the puzzle's measure.
    pub fn format_state(&self, amounts: &[Litres]) -> String {
        self.measure.position(amounts)
    }

    pub fn with_start(&self, start: Position) -> Self {
        Self {
            start,
            ..self.clone()
        }
    }

    /// `full` and `start` must each have one amount for every jug.
    pub(crate) fn with_amounts(&self, full: Position, start: Position) -> Self {
        Self {
            full,
            start,
            ..self.clone()
        }
    }

    /// Returns the puzzle that has only `jugs`, in that order, and `goal`.
    pub(crate) fn select_jugs(&self, jugs: &[Jug], goal: Goal) -> Self {
        let pick = |from: Position| {
            let amounts: Vec<Litres> = jugs.iter().map(|&jug| from.of(jug)).collect();
            Position::new(&amounts)
        };
        Self {
            full: pick(self.full),
            start: pick(self.start),
            goal,
            ..*self
        }
    }

    /// Returns the largest amount that the goal's jugs can hold.
    pub fn get_max_amount(&self) -> u64 {
        self.goal
            .list_measured_amounts(&self.full)
            .max()
            .unwrap_or(0)
    }

    /// `goal` must refer only to existing jugs.
    pub fn with_goal(&self, goal: Goal) -> Self {
        Self {
            goal,
            ..self.clone()
        }
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// Whether the jugs start empty, beside a tap and a drain.
    pub fn is_from_empty(&self) -> bool {
        self.has_tap_and_drain() && self.start.total() == 0
    }

    /// Returns every allowed move: the fills, then the empties, then the pours.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        Move::all().filter(|&mv| self.allows(mv))
    }

    fn allows(&self, mv: Move) -> bool {
        let exists = |jug| usize::from(jug) < self.full.len();
        match mv {
            Move::Fill(jug) => self.tap && exists(jug),
            Move::Empty(jug) => self.drain && exists(jug),
            Move::Pour(from, to) => from != to && exists(from) && exists(to),
        }
    }

    /// Returns the position after `mv`.
    ///
    /// # Errors
    /// If `mv` is not allowed, or would move no water.
    pub fn apply_move(&self, mut position: Position, mv: Move) -> Result<Position, MoveError> {
        if !self.allows(mv) {
            return Err(MoveError::NoSuchMove);
        }
        mv.apply(&self.full, &mut position)?;
        Ok(position)
    }

    /// Returns a step for each move that changes `from`.
    pub fn successors(&self, from: Position) -> impl Iterator<Item = Step> + '_ {
        self.moves().filter_map(move |mv| {
            let position = self.apply_move(from, mv).ok()?;
            Some(Step { mv, position })
        })
    }
}
