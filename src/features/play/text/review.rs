//! A round that is over.

use super::{boards, level};
use crate::components::board::text::hints;
use crate::game::{Reason, Round};
use crate::puzzle::{Jug, Move, Puzzle};
use crate::search::MoveList;
use crate::text::puzzle::{action, jug_name};
use crate::text::{count, list, moves, volume};

const MAX_SQUARES: usize = 30;
pub const NO_MOVES: &str = "You made no moves.";

/// What a move wasted, why, and what was better. Empty for a best move.
pub fn remark(round: &Round, index: usize) -> String {
    let remark = round.remark(index);
    let Some(better) = remark.better else {
        return String::new();
    };
    let reason = match (remark.reason, round.steps()[index].mv) {
        (Some(Reason::Lost(amount)), mv) => {
            let how = match mv {
                Move::Empty(_) => "poured away",
                Move::Fill(_) | Move::Pour(..) => "lost",
            };
            format!(
                " It {how} the {} that you needed.",
                volume(round.puzzle().measure(), amount)
            )
        }
        (Some(Reason::WentBack(0)), _) => " It returned the jugs to the start.".into(),
        (Some(Reason::WentBack(made)), _) => {
            format!(" It repeated the amounts after move {made}.")
        }
        (None, _) => String::new(),
    };
    format!(
        "This cost {}.{reason} It was better to {}, which {}.",
        count(remark.cost.into(), "extra move"),
        action(round.puzzle(), better.mv),
        hints::purpose(round.puzzle(), better)
    )
}

/// The result, to be shared. It gives away no move.
pub fn share_line(round: &Round) -> String {
    let rules = round.rules();
    if let Some(stars) = round.get_stars() {
        let title = boards::title(rules);
        return format!("Water Jugs, {title} {}", level::stars(stars));
    }
    let title = match rules.day {
        Some(day) => format!("daily {day}"),
        None if rules.is_counted => "board".into(),
        None => "practice".into(),
    };
    let verb = if round.is_won() {
        "solved in"
    } else {
        "lost after"
    };
    let made = moves(round.steps().len() as u64);
    let fewest = round.analyzed_puzzle().get_fewest_moves().unwrap_or(0);
    let squares = format_squares(round);
    format!("Water Jugs {title}: {verb} {made}, best possible {fewest}\n{squares}")
}

/// The chart of "Shortest from here", for those who cannot see it.
pub fn chart(values: &[u32]) -> String {
    format!(
        "Shortest from here went {}.",
        list(&values.iter().map(u32::to_string).collect::<Vec<_>>())
    )
}

pub fn retry_from(index: usize) -> String {
    format!("Retry from here, before move {}", index + 1)
}

/// The moves that each move wasted, limited to the last `MAX_SQUARES` moves.
pub fn list_costs(round: &Round) -> impl Iterator<Item = u32> {
    let move_count = round.steps().len();
    (move_count.saturating_sub(MAX_SQUARES)..move_count).map(|index| round.cost(index))
}

/// The text alternative of the result's squares.
pub fn describe_costs(round: &Round) -> String {
    let move_count = round.steps().len();
    let helpful_count = (0..move_count)
        .filter(|&index| round.cost(index) == 0)
        .count();
    format!("{helpful_count} of {} helped.", moves(move_count as u64))
}

/// A wasteful move also has its cost, so the squares differ by more than colour.
fn format_squares(round: &Round) -> String {
    let squares: Vec<String> = list_costs(round)
        .map(|cost| match cost {
            0 => "🟩".into(),
            1 => "🟨+1".into(),
            _ => format!("🟥+{cost}"),
        })
        .collect();
    squares.join(" ")
}

/// The moves that a term of the sum stands for.
pub fn term(puzzle: &Puzzle, route: &MoveList, jug: Jug, times: i32) -> String {
    let mut position = puzzle.start();
    let mut numbers = Vec::new();
    for (number, mv) in (1..).zip(route.moves_from(0)) {
        position = puzzle.apply_move(position, mv).unwrap_or(position);
        let counts = match mv {
            Move::Fill(filled) => times > 0 && filled == jug,
            Move::Pour(_, to) => {
                times < 0 && to == jug && position.of(jug) == puzzle.full().of(jug)
            }
            Move::Empty(_) => false,
        };
        if counts {
            numbers.push(format!("{number}"));
        }
    }
    let name = jug_name(puzzle, jug);
    let what = if times > 0 {
        format!("Fill the {name}")
    } else {
        format!("Pour until the {name} is full")
    };
    match numbers.len() {
        1 => format!("{what}: move {}.", numbers[0]),
        2..=12 => format!("{what}: moves {}.", list(&numbers)),
        _ => format!("{what}, {}.", count(times.unsigned_abs().into(), "time")),
    }
}
