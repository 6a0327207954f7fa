//! The jugs, the counters and the result of the last gesture.

use super::{claims, hints};
use crate::game::{Event, Round, Session};
use crate::puzzle::{Goal, Jug, Move, MoveError};
use crate::text::impossibility::explain_infeasibility;
use crate::text::puzzle::{self, action, jug_name};
use crate::text::{amount, capitalised};
use std::cmp::Ordering;

/// What a screen reader calls a jug's button.
pub fn jug(round: &Round, jug: Jug) -> String {
    let puzzle = round.puzzle();
    let name = capitalised(jug_name(puzzle, jug));
    let holds = amount(puzzle.measure(), round.position().of(jug));
    let goal = match puzzle.goal().get_marked_amount(jug) {
        _ if round.holds_target(jug) => ", the target".into(),
        Some(wanted) => format!(", needs {}", amount(puzzle.measure(), wanted)),
        None => String::new(),
    };
    format!("{name}, holding {holds}{goal}")
}

/// `trend` compares the distance to the goal with the distance before the last move.
pub fn describe_trend(trend: Ordering) -> &'static str {
    match trend {
        Ordering::Less => "That move helped",
        Ordering::Equal => "That move did not help",
        Ordering::Greater => "That move set you back",
    }
}

/// The parts that follow "Measure" in the goal: `8`, `litres`, `in total`.
#[derive(Debug, PartialEq, Eq)]
pub struct GoalSentence {
    pub amount: String,
    pub unit: &'static str,
    /// `None` if the board shows it, or if it is any one jug of a solvable puzzle.
    pub location: Option<String>,
}

impl GoalSentence {
    pub fn new(round: &Round) -> Self {
        let puzzle = round.puzzle();
        let amount = puzzle::target(puzzle);
        let unit = puzzle.measure().unit;
        let may_be_impossible =
            round.rules().hides_answer || round.analyzed_puzzle().get_fewest_moves().is_none();
        let is_location_implied = match puzzle.goal() {
            Goal::Any(_) => !may_be_impossible,
            // Each of several different amounts is shown under its jug.
            Goal::Exact(_) => puzzle::has_different_marks(puzzle),
            _ => false,
        };
        Self {
            unit: if amount == "1" {
                unit.singular()
            } else {
                unit.name()
            },
            amount,
            location: (!is_location_implied).then(|| puzzle::goal_location(puzzle)),
        }
    }
}

/// What happened.
pub fn event(session: &Session) -> String {
    let round = &session.round;
    let puzzle = round.puzzle();
    match session.event {
        Event::Began | Event::Read => match puzzle.find_infeasibility_reason() {
            Some(reason) if !round.rules().has_par => explain_infeasibility(puzzle, reason),
            _ => task(round),
        },
        Event::PickedUp(jug) => {
            format!(
                "Picked up the {}. Choose a jug to pour into.",
                jug_name(puzzle, jug)
            )
        }
        Event::PutBack(jug) => format!("Put the {} back.", jug_name(puzzle, jug)),
        Event::NothingHeld => "No jug is picked up.".into(),
        Event::Moved(mv) => moved(round, mv),
        Event::Still(MoveError::JugFull(jug)) => {
            format!(
                "The {} is already full. No move was used.",
                jug_name(puzzle, jug)
            )
        }
        Event::Still(MoveError::JugEmpty(jug)) => {
            format!("The {} is empty. No move was used.", jug_name(puzzle, jug))
        }
        Event::Still(MoveError::NoSuchMove) => {
            format!("This puzzle has {}.", puzzle::fittings(puzzle))
        }
        Event::AlreadyOver => "The round is over.".into(),
        Event::GaveUp => String::new(),
        Event::NotAllowed => {
            "Undo and hints are available only in the journey and in practice.".into()
        }
        Event::Undid(mv) => format!("Undone: {}.", action(puzzle, mv)),
        Event::NothingToUndo => "There is nothing to undo.".into(),
        Event::NothingToRedo => "There is nothing to redo.".into(),
        Event::Restarted if session.can_undo_restart() => {
            "Restarted. Press Undo to restore your last attempt.".into()
        }
        Event::Restarted => "Restarted.".into(),
        Event::UndidRestart => "Restored your last attempt.".into(),
        Event::ShowedWayBack => hints::way_back(round),
        Event::Hinted(hint) => hints::hint(round, hint),
        Event::Declared(_, is_true) => claims::declared(round, is_true),
    }
}

fn task(round: &Round) -> String {
    let goal = puzzle::goal(round.puzzle());
    if round.hides_answer() {
        format!("Measure {goal}, or explain why it is impossible.")
    } else {
        format!("Measure {goal}.")
    }
}

fn moved(round: &Round, mv: Move) -> String {
    let puzzle = round.puzzle();
    let now = round.position();
    match mv {
        Move::Fill(jug) => format!("Filled the {}.", jug_name(puzzle, jug)),
        Move::Empty(jug) => format!("Emptied the {}.", jug_name(puzzle, jug)),
        Move::Pour(from, to) => format!(
            "Poured. The {1} now holds {0}, and the {3} holds {2}.",
            amount(puzzle.measure(), now.of(to)),
            jug_name(puzzle, to),
            amount(puzzle.measure(), now.of(from)),
            jug_name(puzzle, from)
        ),
    }
}
