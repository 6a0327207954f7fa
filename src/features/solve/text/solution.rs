//! The solver's answers.

use crate::puzzle::Puzzle;
use crate::search::{
    AnnotatedSolution, Limits, List, ListItem, ListKind, Lister, Objective, Report, SolveError,
    Verdict,
};
use crate::text::impossibility::explain_infeasibility;
use crate::text::puzzle::{describe, goal_location, setting};
use crate::text::verdict::headline;
use crate::text::{amount, count, moves, number, volume};
use std::fmt::Write;

pub const LEDE: &str = "Any jug puzzle: the best solution, or the reason there is none.";
pub const SEARCHING: &str = "Searching.";
pub const CANCELLED: &str = "Search cancelled.";
pub const NEAREST: &str = "The nearest that can be made:";

pub const BLANK_FORM: &str = "Type the jug sizes and a target, or choose a classic below. Leave \
    the target blank to list every amount that the jugs can measure.";

pub fn progress(positions: usize) -> String {
    // Arithmetic comes first, and looks at no position but the start.
    if positions <= 1 {
        return "Searching…".into();
    }
    format!("Searching… {} so far.", count(positions as u64, "state"))
}

fn limit() -> String {
    let Limits {
        max_state_count,
        max_bytes,
        ..
    } = Limits::STANDARD;
    format!(
        "The search stops at {} million states or {} MB",
        max_state_count / 1_000_000,
        max_bytes / 1_000_000
    )
}

/// What a route's figure is called.
pub fn figure_name(of: Objective) -> &'static str {
    match of {
        Objective::MoveCount => "Moves",
        Objective::WaterMoved => "Water moved",
        Objective::WaterDrawn => "Drawn from the tap",
    }
}

pub(super) fn figure(puzzle: &Puzzle, of: Objective, figure: u64) -> String {
    if of == Objective::MoveCount {
        moves(figure)
    } else {
        volume(puzzle.measure(), figure)
    }
}

/// Whether a route is proven best, and if not, the bounds.
pub(super) fn standing(
    puzzle: &Puzzle,
    objective: Objective,
    solved: &AnnotatedSolution,
) -> String {
    let has = figure(puzzle, objective, solved.walk.get_cost(objective));
    match (solved.lower_bound, objective) {
        _ if solved.walk.moves() == 0 => "The jugs start at the goal.".into(),
        (None, Objective::MoveCount) => "No solution is shorter.".into(),
        (None, Objective::WaterMoved) => format!("It moves {has}, and no solution moves less."),
        (None, Objective::WaterDrawn) => {
            format!("It draws {has} from the tap, and no solution draws less.")
        }
        (Some(bound), Objective::MoveCount) => {
            format!(
                "Not proven shortest: this takes {has}; at least {} are needed.",
                number(bound)
            )
        }
        (Some(bound), _) => format!(
            "Not proven best: this takes {has}; at least {} are needed.",
            amount(puzzle.measure(), bound)
        ),
    }
}

/// The reason for the verdict of `report`.
pub fn reason(puzzle: &Puzzle, objective: Objective, report: &Report) -> String {
    match &report.result {
        Ok(solved) => standing(puzzle, objective, solved),
        Err(SolveError::Infeasible(why)) => explain_infeasibility(puzzle, *why),
        Err(SolveError::Exhausted { state_count: 1 }) => {
            "No move is possible from the start.".into()
        }
        Err(SolveError::Exhausted { state_count }) => format!(
            "The search checked all {} reachable states, and none meets the goal.",
            number(*state_count as u64)
        ),
        Err(SolveError::PathTooLong { move_count }) => format!(
            "It takes about {} million moves, and solutions are listed only up to {} million.",
            number(move_count.div_ceil(1_000_000)),
            Limits::STANDARD.max_move_count / 1_000_000
        ),
        Err(SolveError::LimitReached { is_solvable: true }) => format!(
            "With a water tap, any multiple of the jug sizes' greatest common divisor that fits can be \
             measured. But the solution is too long to find. {}.",
            limit()
        ),
        Err(SolveError::LimitReached { is_solvable: false }) => format!(
            "{}, and this puzzle needs more. It may or may not be solvable.",
            limit()
        ),
    }
}

pub fn announcement(puzzle: &Puzzle, objective: Objective, report: &Report) -> String {
    let reason = reason(puzzle, objective, report);
    match report.get_verdict(objective) {
        Verdict::Found { moves: length, .. } => {
            format!("Solvable in {}. {reason}", moves(length as u64))
        }
        verdict => format!("{}. {reason}", headline(verdict)),
    }
}

/// The button for a file, with its size if that is large.
pub fn download(bytes: u64) -> String {
    match bytes / 1_000_000 {
        0 => "Download".into(),
        megabytes => format!("Download, about {} MB", number(megabytes)),
    }
}

/// What is being asked, above its answer.
pub fn question(puzzle: &Puzzle, topic: Option<ListKind>) -> String {
    if topic == Some(ListKind::Amounts) {
        setting(puzzle)
    } else {
        describe(puzzle)
    }
}

pub fn list_summary(puzzle: &Puzzle, list: &List) -> String {
    let entries = list.entries.len() as u64;
    let amounts = count(entries, "amount");
    let positions = count(entries, "reachable state");
    let location = goal_location(puzzle);
    let Some(within) = list.complete_depth else {
        return match list.topic {
            ListKind::Amounts => format!("{amounts} can be measured {location}."),
            ListKind::Matches => format!("The goal is met in {positions}."),
        };
    };
    let within = moves(within);
    let why = if list.entries.len() == Lister::MAX_ENTRIES {
        format!("A list stops at {} entries", number(entries))
    } else {
        limit()
    };
    let found = match list.topic {
        ListKind::Amounts if puzzle.measures_every_multiple() => format!(
            "Every multiple of {} up to {} can be measured {location}.",
            amount(puzzle.measure(), puzzle.get_divisor()),
            volume(puzzle.measure(), puzzle.get_max_amount())
        ),
        ListKind::Amounts => format!("At least {amounts} can be measured {location}."),
        ListKind::Matches if entries > 0 => format!("The goal is met in at least {positions}."),
        ListKind::Matches => {
            let further = if puzzle.is_provably_solvable() {
                "Arithmetic shows that a longer solution exists."
            } else {
                "A longer solution may or may not exist."
            };
            return format!(
                "The states cannot be listed. {why}, and there is no solution of up to \
                 {within}. {further}"
            );
        }
    };
    format!("{found} {why}, and this list has all that take up to {within}.")
}

pub fn shortened(shown: usize, all: usize) -> String {
    format!(
        "The first {} of {} are shown. The download has them all.",
        number(shown as u64),
        number(all as u64)
    )
}

pub fn format_list_item(puzzle: &Puzzle, item: ListItem) -> String {
    match item {
        ListItem::Amount(amount) => puzzle.measure().write(amount),
        ListItem::State(state) => puzzle.format_state(&state),
    }
}

pub fn list_text(puzzle: &Puzzle, list: &List) -> String {
    let question = question(puzzle, Some(list.topic));
    let mut text = format!("{question}\n{}\n\n", list_summary(puzzle, list));
    for entry in &list.entries {
        let name = format_list_item(puzzle, entry.item);
        let _ = writeln!(text, "{name}: {}", moves(entry.moves));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{build_list, puzzle};

    #[test]
    fn a_list_stops_at_its_stated_size() {
        let puzzle = puzzle("jugs=999983,1000000&target=0");
        let list = build_list(&puzzle, ListKind::Amounts);
        assert!(list.entries.len() == Lister::MAX_ENTRIES && list.complete_depth.is_some());
        let summary = list_summary(&puzzle, &list);
        assert!(
            summary.starts_with("Every multiple of 1 up to 1,000,000 litres"),
            "{summary}"
        );
    }

    #[test]
    fn a_list_that_was_cut_short_claims_no_more_than_it_searched() {
        let list = List {
            topic: ListKind::Matches,
            entries: Vec::new(),
            complete_depth: Some(22),
        };
        for (query, further) in [
            ("jugs=996,997,998&target=500", "a longer solution exists"),
            (
                "jugs=996,997,998&start=996,3,0&tap=no&target=500",
                "may not",
            ),
        ] {
            let summary = list_summary(&puzzle(query), &list);
            assert!(
                summary.contains("no solution of up to 22 moves"),
                "{summary}"
            );
            assert!(summary.contains(further), "{summary}");
        }
    }
}
