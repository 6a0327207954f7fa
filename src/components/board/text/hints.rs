//! Help in a round: hints, and the news of a dead end.

use crate::game::{Advice, Hint, Round};
use crate::puzzle::{InfeasibilityReason, Jug, Puzzle};
use crate::search::{MoveList, Sum};
use crate::text::impossibility::explain_infeasibility;
use crate::text::puzzle::{self, action, instruction, jug_name};
use crate::text::{amount, list, moves, volume};

const CHECKLIST: &str = "Check the jug sizes, their common divisor, the total water, and whether \
    a jug ends empty or full.";
const UNREACHABLE: &str = "No sequence of moves reaches the goal.";
const UNREACHABLE_FROM_HERE: &str = "No sequence of moves reaches the goal from here.";

pub fn hint(round: &Round, hint: Hint) -> String {
    let puzzle = round.puzzle();
    match (hint, round.advice_after(round.steps().len())) {
        (Hint::LastMove, _) if round.hides_answer() => CHECKLIST.into(),
        (_, None) if round.is_at_dead_end() => dead_end(round),
        (Hint::Aim, None) => "This puzzle is impossible, so no move helps.".into(),
        (_, None) => obstacle_or(puzzle, UNREACHABLE),

        (Hint::LastMove, Some(_)) => describe_last_move(round),
        (Hint::Aim, Some(advice)) => {
            format!("{} Press Hint again for the next move.", aim(round, advice))
        }
        (Hint::Move, Some(advice)) => {
            let instruction = instruction(puzzle, advice.mv);
            format!("{instruction} That {}.", purpose(puzzle, advice))
        }
    }
}

/// The last move of a shortest path, and the amounts that it needs.
fn describe_last_move(round: &Round) -> String {
    let puzzle = round.puzzle();
    let steps = round.get_shortest_path_after(round.steps().len(), usize::MAX);
    let [.., previous, last] = &steps[..] else {
        return "You can win in one move.".into();
    };
    let before = previous.position;
    let is_needed = |&jug: &Jug| last.mv.touches(jug) && before.of(jug) > 0;
    let amounts: Vec<String> = puzzle
        .jugs()
        .filter(is_needed)
        .map(|jug| {
            format!(
                "{} in the {}",
                amount(puzzle.measure(), before.of(jug)),
                jug_name(puzzle, jug)
            )
        })
        .collect();
    let last_move = action(puzzle, last.mv);
    if amounts.is_empty() {
        format!("The last move is to {last_move}.")
    } else {
        format!("Get {}. Then {last_move}.", list(&amounts))
    }
}

/// The sum behind the rest of the route, or else the next position worth reaching.
fn aim(round: &Round, advice: Advice) -> String {
    let puzzle = round.puzzle();
    let steps = round.get_shortest_path_after(round.steps().len(), usize::MAX);
    let from_here = puzzle.with_start(round.position());
    match &Sum::from_path(&from_here, &MoveList::from(&steps[..]))[..] {
        [sum] => format!("Use this calculation: {}.", puzzle::sum(puzzle, sum)),
        _ => format!(
            "Aim for the amounts {}.",
            puzzle::amounts(puzzle, &advice.aim)
        ),
    }
}

/// `leads to 2 litres in the 5-litre jug in 3 moves`.
pub fn purpose(puzzle: &Puzzle, advice: Advice) -> String {
    let aim = match advice.makes {
        Some((amount, jug)) => {
            let amount = volume(puzzle.measure(), amount);
            format!("{amount} in the {}", jug_name(puzzle, jug))
        }
        None => "the target".into(),
    };
    if advice.moves == 1 {
        format!("makes {aim}")
    } else {
        format!("leads to {aim} in {}", moves(advice.moves))
    }
}

pub fn dead_end(round: &Round) -> String {
    let from_here = round.puzzle().with_start(round.position());
    let why = match from_here.find_infeasibility_reason() {
        Some(InfeasibilityReason::NotAMultiple { target, divisor }) => {
            let target = amount(from_here.measure(), target);
            let divisor = amount(from_here.measure(), divisor);
            format!("{target} is not a multiple of {divisor}, but every amount from here will be.")
        }
        Some(InfeasibilityReason::Remainders { divisor }) => format!(
            "These jugs add and remove only multiples of {}, and the remaining water can no \
             longer make the target.",
            amount(from_here.measure(), divisor)
        ),
        _ => obstacle_or(&from_here, UNREACHABLE_FROM_HERE),
    };
    let back = moves(round.moves_into_dead_end() as u64);
    format!("Dead end. {why} Undo {back} or restart.")
}

/// What a hint says at a dead end.
pub fn way_back(round: &Round) -> String {
    let mut text = "Dead end.".to_owned();
    if let Some(mv) = round.wrong_turn() {
        text += &format!(" The mistake was to {}.", action(round.puzzle(), mv));
    }
    let back = moves(round.moves_into_dead_end() as u64);
    text += &format!(" Undo {back} and try a different one.");
    if round.rules().has_par {
        text += " This hint is free.";
    }
    text
}

fn obstacle_or(puzzle: &Puzzle, otherwise: &str) -> String {
    match puzzle.find_infeasibility_reason() {
        Some(reason) => explain_infeasibility(puzzle, reason),
        None => otherwise.into(),
    }
}
