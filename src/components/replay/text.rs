//! A route being played back.

use crate::puzzle::{Move, Position, Puzzle};
use crate::text::number;
use crate::text::puzzle::{amounts, instruction};
use std::ops::Range;

/// The move just made, if any.
pub fn caption(puzzle: &Puzzle, last: Option<Move>, made: usize, moves: usize) -> String {
    let Some(last) = last else {
        return "The start.".into();
    };
    format!(
        "Move {} of {}. {}",
        number(made as u64),
        number(moves as u64),
        instruction(puzzle, last)
    )
}

pub fn announcement(puzzle: &Puzzle, caption: &str, position: Position) -> String {
    format!("{caption} Amounts: {}.", amounts(puzzle, &position))
}

/// The numbers of some moves of a longer route.
pub fn stretch(numbers: Range<usize>, moves: usize) -> String {
    let [first, last, all] = [numbers.start, numbers.end - 1, moves].map(|n| number(n as u64));
    if first == last {
        format!("Move {last} of {all}.")
    } else {
        format!("Moves {first} to {last} of {all}.")
    }
}
