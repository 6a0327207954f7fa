//! Why a path works, or why there is none, worked out from the puzzle.

use crate::puzzle::{Jug, Litres, Move, Position, Puzzle, Step};
use crate::search::{AnnotatedSolution, DistanceTable, explore};
use crate::text::puzzle::{goal_location, jug_name, sum};
use crate::text::{amount, count, list, moves, number, paragraph, volume};

pub const HEADING: &str = "Why it works";

/// A sentence for each pour that makes an amount that the goal asks for, or a new one that is
/// small enough to work with.
pub fn discoveries(puzzle: &Puzzle, solved: &AnnotatedSolution) -> Vec<String> {
    let mut known: Vec<Litres> = puzzle.capacities().to_vec();
    let mut before = puzzle.start();
    let is_measure = |&jug: &Jug| puzzle.start().of(jug) == 0;
    let measures = puzzle.jugs().filter(is_measure);
    let largest_measure = measures.map(|jug| puzzle.full().of(jug)).max();
    let mut sentences = Vec::new();
    for (made, step) in (1..).zip(solved.walk.steps_after(puzzle, 0)) {
        if let Some((litres, how)) = made_by(puzzle, before, step) {
            let is_wanted = puzzle
                .jugs()
                .any(|jug| puzzle.goal().get_required_amount(jug) == Some(litres.into()));
            let is_new = !known.contains(&litres) && Some(litres) < largest_measure;
            if is_wanted || is_new {
                known.push(litres);
                sentences.push(format!("Move {made}: {how}"));
            }
        }
        before = step.position;
    }
    sentences
}

/// The amount that a pour leaves behind or adds up to, and how.
fn made_by(puzzle: &Puzzle, before: Position, step: Step) -> Option<(Litres, String)> {
    let Move::Pour(from, to) = step.mv else {
        return None;
    };
    let write = |litres: Litres| amount(puzzle.measure(), litres);
    let name = jug_name(puzzle, to);
    let left = step.position.of(from);
    let poured = write(before.of(from) - left);
    if left > 0 {
        let how = format!(
            "the {name} has room for {poured}, and {} − {poured} leaves {}.",
            write(before.of(from)),
            volume(puzzle.measure(), left)
        );
        Some((left, how))
    } else if before.of(to) > 0 && step.position.of(to) < puzzle.full().of(to) {
        let together = step.position.of(to);
        let how = format!(
            "the {name} has room for all of it, and {} + {poured} makes {}.",
            write(before.of(to)),
            volume(puzzle.measure(), together)
        );
        Some((together, how))
    } else {
        None
    }
}

/// Comes before the discoveries.
pub const PRINCIPLE: &str = "A jug has no markings, but the room left in it is an exact amount. \
    Pouring into it until it is full subtracts that amount from the other jug.";

/// The path as a sum of whole jugs, if it is one, and why none is shorter.
pub fn summing_up(puzzle: &Puzzle, solved: &AnnotatedSolution) -> String {
    let sums = solved.sums.iter().map(|whole| {
        format!(
            "The solution adds and subtracts full jugs: {}.",
            sum(puzzle, whole)
        )
    });
    paragraph(sums.chain([none_shorter(puzzle, solved.walk.moves() as u32)]))
}

fn none_shorter(puzzle: &Puzzle, fewest: u32) -> String {
    let mut positions = 0;
    let mut nearer = 0;
    let is_whole = explore(puzzle, DistanceTable::MAX_STATE_COUNT, &mut |_, depth| {
        positions += 1;
        nearer += u64::from(depth < fewest);
    });
    if !is_whole {
        return String::new();
    }
    format!(
        "A state is a list of the amounts in the jugs. This puzzle has {}, including the start. \
         None of the {} within {} of the start is a goal, so no solution is shorter.",
        count(positions, "reachable state"),
        number(nearer),
        moves(fewest.saturating_sub(1))
    )
}

/// For a goal that cannot be met.
pub fn nearest(puzzle: &Puzzle, amounts: [Option<u64>; 2]) -> String {
    let written: Vec<String> = amounts
        .into_iter()
        .flatten()
        .map(|litres| volume(puzzle.measure(), litres))
        .collect();
    format!(
        "The nearest amounts that you can measure {} are {}.",
        goal_location(puzzle),
        list(&written)
    )
}

pub const REACHED: &str = "Each dot is a state that you can reach: the amounts in the two jugs.";

pub const PICTURES: &str = "Each jug is labelled with its amount and its capacity.";
