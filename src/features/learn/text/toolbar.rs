//! The labels of the toolbar's menus, and its notices.

use crate::puzzle::{Field, Fields, Puzzle};
use crate::search::stepwise::{Algorithm, Problem, SearchConfig, Space};
use crate::text::paragraph;
use crate::text::puzzle::{describe, fittings, goal};
use crate::text::verdict::describe_objective;

/// `verb` is `was` or `will be`.
pub fn describe_order_reset(verb: &str) -> String {
    format!("The rule order {verb} reset, because this puzzle has different rules.")
}

/// `verb` is `was` or `will be`.
pub fn describe_goal_reset(puzzle: &Puzzle, verb: &str) -> String {
    format!(
        "The goal does not fit these jugs, so it {verb} reset to {}.",
        goal(puzzle)
    )
}

pub fn describe_refusal(reason: &str) -> String {
    format!("The puzzle was not changed. {reason}")
}

pub fn describe_valid_draft(puzzle: &Puzzle, resets: Option<String>) -> String {
    let instruction = "Press Done to use this puzzle.".into();
    paragraph([describe(puzzle), resets.unwrap_or_default(), instruction])
}

/// Returns `Jugs 4, 3 · 2 litres in the 4-litre jug`.
pub fn format_problem_label(problem: &Problem) -> String {
    let puzzle = match problem {
        Problem::Jugs(puzzle) => puzzle,
        Problem::Maze => return "Maze".into(),
        Problem::Lock => return "Combination lock".into(),
    };
    let fields = Fields::format_for_form(puzzle);
    let mut parts = vec![format!("Jugs {}", fields[Field::Jugs])];
    if puzzle.start().total() > 0 {
        parts.push(format!("start ({})", fields[Field::Start]));
    }
    if !puzzle.has_tap_and_drain() {
        parts.push(fittings(puzzle).into());
    }
    parts.push(match puzzle.goal().target() {
        Some(_) => goal(puzzle),
        None => format!("goal ({})", fields[Field::Target]),
    });
    parts.join(" · ")
}

/// Names the convention that is not at its default, or counts them if there are several.
pub fn format_conventions_label(space: &Space, search: SearchConfig) -> String {
    let has_other_cost = search.algorithm == Algorithm::UniformCost
        && space.problem.puzzle().is_some()
        && search.objective != SearchConfig::new(search.algorithm).objective;
    let cost = describe_objective(search.objective);
    let conventions = [
        (search.is_recursive(), "recursive"),
        (has_other_cost, &cost),
        (search.tests_on_generation(), "test on generation"),
        (!search.skips_repeats, "repeats allowed"),
        (!space.move_order.is_sorted(), "rules reordered"),
    ];
    let changed = conventions
        .into_iter()
        .filter(|&(is_changed, _)| is_changed);
    match Vec::from_iter(changed)[..] {
        [] => "Conventions".into(),
        [(_, name)] => format!("Conventions · {name}"),
        ref several => format!("Conventions · {} changed", several.len()),
    }
}
