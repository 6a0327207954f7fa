//! The form's notes and suggestions.

use super::state::{FormState, WaterSource};
use crate::puzzle::{
    Field, Fields, GoalKind, InputError, Interpretation, Puzzle, Quantity, RiddleAmount, Unit,
    find_amounts,
};
use crate::text::puzzle::{describe_tap_and_drain, jug_name};
use crate::text::{capitalised, input, list, paragraph};
use std::iter::once;

/// More buttons would be hard to scan, and slow to render.
const MAX_AMOUNT_COUNT: usize = 30;

pub const ADD_TAP_AND_DRAIN: &str = "Start empty, with a tap and a drain";
pub const USE_AS_RIDDLE: &str = "Use this text as a riddle";
pub const COUNT_TOTAL: &str = "Count all the jugs together";

pub fn describe_full_start(puzzle: &Puzzle) -> String {
    format!(
        "Start with the {} full",
        jug_name(puzzle, puzzle.get_largest_jug())
    )
}

pub fn ask_about_water(puzzle: &Puzzle) -> String {
    format!(
        "There is no water tap, and every jug is empty. Should the {} start full?",
        jug_name(puzzle, puzzle.get_largest_jug())
    )
}

/// Returns `Jugs 3 and 5?`.
pub fn ask_about_interpretation(interpretation: &Interpretation) -> String {
    capitalised(describe_interpretation(interpretation)) + "?"
}

/// Returns `One full jug, target exactly (5, 5, 0)?`.
pub fn ask_about_shares(split: &Interpretation) -> String {
    format!("One full jug, {}?", describe_interpretation(split))
}

fn describe_interpretation(interpretation: &Interpretation) -> String {
    let amounts = Vec::from_iter(interpretation.quantities.iter().map(Quantity::to_string));
    let append_unit = |text: &str| match interpretation.unit {
        None | Some(Unit::Litres) => text.into(),
        Some(unit) => unit.append_to(text),
    };
    match (interpretation.field, &amounts[..]) {
        (Field::Jugs, [size]) => format!("one jug of {}", append_unit(size)),
        (Field::Jugs, sizes) => format!("jugs {}", append_unit(&list(sizes))),
        (Field::Start, _) => format!("start ({})", amounts.join(", ")),
        (_, [amount]) => format!("target {}", append_unit(amount)),
        _ => format!("target exactly ({})", amounts.join(", ")),
    }
}

/// Returns the error and its suggestions, or else the riddle's progress and its next step.
pub fn announce_error(form: &FormState, error: &InputError) -> String {
    if form.is_pending_step(error) {
        let describe_field = |field: Field| {
            let text = form.fields[field].trim();
            (!text.is_empty()).then(|| format!("{}: {text}.", input::label(field)))
        };
        let progress = [Field::Jugs, Field::Target]
            .into_iter()
            .filter_map(describe_field);
        return paragraph(progress.chain([describe_next_step(form, error)]));
    }
    let suggestions = form.list_suggestions(error).into_iter();
    let labels = suggestions.map(|suggestion| format!("Suggestion: {}", suggestion.to_label()));
    paragraph(once(input::error(error)).chain(labels))
}

/// Returns what the user must do about `error`.
pub fn describe_next_step(form: &FormState, error: &InputError) -> String {
    let step = match error.field {
        _ if !form.is_pending_step(error) => return "Fix the highlighted field.".into(),
        Field::Jugs => "the jugs of your riddle",
        Field::Target => "the amount to measure",
        _ => "where the water comes from",
    };
    format!("Next, choose {step}.")
}

/// Returns the captions of a riddle's first two steps.
pub fn list_step_captions(has_amounts: bool) -> [String; 2] {
    let verb = if has_amounts { "Press" } else { "Type" };
    [
        format!("1. {verb} the size of each jug"),
        format!("2. {verb} the amount to measure"),
    ]
}

/// A button for an amount in a riddle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AmountChoice {
    pub label: String,
    /// The text that it enters in a field.
    pub text: String,
}

/// If `riddle` mixes units, every unit is shown and entered, so that a mixed puzzle is refused.
///
/// # Errors
/// The note to show if `riddle` has no amounts, or more than `MAX_AMOUNT_COUNT`.
pub fn list_amount_choices(riddle: &str) -> Result<Vec<AmountChoice>, String> {
    let amounts = find_amounts(riddle);
    if amounts.is_empty() {
        return Err("The text has no amounts in the digits 0 to 9, so type them below.".into());
    }
    if amounts.len() > MAX_AMOUNT_COUNT {
        return Err(format!(
            "The text has more than {MAX_AMOUNT_COUNT} amounts. Shorten it, or type them below."
        ));
    }
    let units = Vec::from_iter(amounts.iter().filter_map(|amount| amount.unit));
    let is_mixed = units.windows(2).any(|pair| pair[0] != pair[1]);
    let to_choice = |RiddleAmount { value, unit }| {
        let number = value.to_string();
        let text = match unit {
            Some(unit) if is_mixed || unit != Unit::Litres => unit.append_to(&number),
            _ => number.clone(),
        };
        let label = if is_mixed { text.clone() } else { number };
        AmountChoice { label, text }
    };
    Ok(amounts.into_iter().map(to_choice).collect())
}

/// Returns the title and the description of a choice of water source.
pub fn describe_water_source(form: &FormState, source: WaterSource) -> (&'static str, String) {
    let fields = &form.fields;
    match source {
        WaterSource::Unlimited => ("Unlimited", "Fill and empty any jug".into()),
        WaterSource::OneFullJug => {
            let water = match form.jug_sizes.iter().max() {
                Some(size) => fields.get_unit().append_to(&size.to_string()),
                None => "largest jug".into(),
            };
            ("One full jug", format!("Share out the {water}"))
        }
        WaterSource::Custom => {
            let start = match fields[Field::Start].trim() {
                "" => "Empty jugs".into(),
                start => format!("Starts at {start}"),
            };
            let [has_tap, has_drain] =
                [Field::Tap, Field::Drain].map(|field| fields.has(field).unwrap_or(true));
            (
                "Custom",
                format!(
                    "{start}, with {}",
                    describe_tap_and_drain(has_tap, has_drain)
                ),
            )
        }
    }
}

pub const WATER_QUESTION: &str = "Where does the water come from?";
pub const OPTIONS_RESET: &str = "The jugs changed, so the previous puzzle's options were reset.";
pub const RIDDLE_JUGS_NOTE: &str = "Press a size twice for two equal jugs.";
pub const RIDDLE_TARGET_NOTE: &str = "You can also type “2 in the 4-litre jug”, “7 in total”, or one \
    amount for each jug, with * for any.";
pub const RIDDLE_WATER_NOTE: &str = "If the jugs start in any other way, use More options.";
pub const SINGLE_TARGET_NOTE: &str = "One amount, for example 4";
pub const JUGS_NOTE: &str = "Jug sizes, for example 3,\u{a0}5";
pub const START_NOTE: &str = "The amount in each jug, for example 8, 0, 0. Blank means empty jugs.";
pub const JUG_NOTE: &str = "The jug's number, for example 1 for the first jug";
pub const TARGET_NOTE: &str = "One amount, or one for each jug";
pub const EXACT_NOTE: &str = "One amount for each jug, with * for any amount";
pub const IMPLIED_NOTE: &str = "The target sets this goal. To change it, edit the target.";

pub fn goal(kind: GoalKind) -> &'static str {
    match kind {
        GoalKind::Any => "Any jug",
        GoalKind::Total => "The total",
        GoalKind::AnyOrTotal => "Any jug or the total",
        GoalKind::Jug => "One jug",
        GoalKind::Exact => "Exact amounts",
    }
}

pub fn describe_goal_in_use(kind: GoalKind, fields: &Fields) -> String {
    match kind {
        GoalKind::Jug => format!("Goal: jug {}", fields[Field::Jug].trim()),
        _ => format!("Goal: {}", goal(kind).to_ascii_lowercase()),
    }
}

/// Returns the accessible name of the button that resets `option`.
pub fn format_remove_label(option: &str) -> String {
    format!("{option}. Remove")
}
