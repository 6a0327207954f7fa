//! The form's notes and suggestions.

use crate::puzzle::{Field, Fields, GoalKind, InputError, Interpretation, Puzzle, Quantity, Unit};
use crate::text::input::error;
use crate::text::puzzle::jug_name;
use crate::text::{capitalised, list, paragraph};
use std::iter::once;

pub const SUGGESTION_NOTE: &str =
    "A suggestion can miss a rule of the riddle, so check it against your text.";
pub const ADD_TAP_AND_DRAIN: &str = "Start empty, with a tap and a drain";
pub const COUNT_TOTAL: &str = "Count all the jugs together";

pub fn describe_full_start(puzzle: &Puzzle) -> String {
    let name = jug_name(puzzle, puzzle.get_largest_jug());
    let tap_change = if puzzle.has_tap() { ", and no tap" } else { "" };
    format!("Start with the {name} full{tap_change}")
}

pub fn ask_about_water(puzzle: &Puzzle) -> String {
    format!(
        "There is no tap, and every jug is empty. Should the {} start full?",
        jug_name(puzzle, puzzle.get_largest_jug())
    )
}

/// `Jugs 3 and 5, target 4?`
pub fn describe_interpretation(interpretation: &Interpretation) -> String {
    let to_strings =
        |quantities: &[Quantity]| Vec::from_iter(quantities.iter().map(Quantity::to_string));
    let format_state = |quantities| format!("({})", to_strings(quantities).join(", "));
    // The unit is named once, unless it is the default.
    let mut unit = interpretation.unit.filter(|&unit| unit != Unit::Litres);
    let mut append_unit = |amounts: String| match unit.take() {
        Some(unit) => unit.append_to(&amounts),
        None => amounts,
    };
    let mut clauses = Vec::new();
    match &to_strings(&interpretation.jugs)[..] {
        [] => {}
        [size] => clauses.push(format!("one jug of {}", append_unit(size.clone()))),
        sizes => clauses.push(format!("jugs {}", append_unit(list(sizes)))),
    }
    if !interpretation.start.is_empty() {
        clauses.push(format!("start {}", format_state(&interpretation.start)));
    }
    if interpretation.removes_tap {
        clauses.push("no tap".into());
    }
    let location = match interpretation.goal_jug {
        Some((_, size)) => {
            let unit = interpretation.unit.unwrap_or_default();
            format!(" in the {size}-{} jug", unit.singular())
        }
        None if interpretation.is_total => " in total".into(),
        None => String::new(),
    };
    match &interpretation.target[..] {
        [] => {}
        [amount] => clauses.push(format!(
            "target {}{location}",
            append_unit(amount.to_string())
        )),
        amounts => clauses.push(format!("target exactly {}", format_state(amounts))),
    }
    capitalised(clauses.join(", ")) + "?"
}

/// The error, and the label of each button that follows it.
pub fn announce_error(input_error: &InputError, interpretations: &[Interpretation]) -> String {
    let suggestions = interpretations
        .iter()
        .map(|interpretation| format!("Suggestion: {}", describe_interpretation(interpretation)));
    paragraph(once(error(input_error)).chain(suggestions))
}

pub const JUGS_NOTE: &str = "Jug sizes, for example 3,\u{a0}5";
pub const START_NOTE: &str = "The amount in each jug, for example 8, 0, 0. Blank means empty jugs.";
pub const JUG_NOTE: &str = "The jug's number, for example 1 for the first jug";
pub const TARGET_NOTE: &str = "One amount, or one for each jug";
pub const EXACT_NOTE: &str = "One amount for each jug, with * for any amount";
pub const IMPLIED_NOTE: &str =
    "The goal is exact amounts, because the target has one for each jug.";

pub fn goal(kind: GoalKind) -> &'static str {
    match kind {
        GoalKind::Any => "Any jug",
        GoalKind::Total => "The total",
        GoalKind::AnyOrTotal => "Any jug or the total",
        GoalKind::Jug => "One jug",
        GoalKind::Exact => "Exact amounts",
    }
}

pub fn start_in_use(fields: &Fields) -> String {
    format!("Start: {}", fields[Field::Start].trim())
}

pub fn goal_in_use(kind: GoalKind, fields: &Fields) -> String {
    match kind {
        GoalKind::Jug => format!("Goal: jug {}", fields[Field::Jug].trim()),
        _ => format!("Goal: {}", goal(kind).to_ascii_lowercase()),
    }
}

/// What the button that shows an option in use does.
pub fn removal(option: &str) -> String {
    format!("{option}. Remove")
}
