//! Field labels and input errors.

use super::{amount, count, number, volume};
use crate::puzzle::{
    Field, InputError, MAX_CAPACITY, MAX_DIGITS, MAX_FIELD_LENGTH, MAX_JUGS, Measure, ParseError,
};

/// Long input is cut short, so that the message stays readable.
fn quoted(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("“{}…”", &text[..end]),
        None => format!("“{text}”"),
    }
}

/// What the form calls a field, and so what a message calls it.
pub fn label(field: Field) -> &'static str {
    match field {
        Field::Jugs => "Jugs",
        Field::Start => "Starting amounts",
        Field::Tap => "Water tap",
        Field::Drain => "Drain",
        Field::Unit => "Unit",
        Field::Goal => "Goal",
        Field::Jug => "Which jug",
        Field::Target => "Target",
        Field::Riddle => "Your riddle",
    }
}

/// The field's label, what is wrong with it, and what to type instead.
pub fn error(InputError { field, cause }: &InputError) -> String {
    let advice = get_advice(*field, cause);
    format!("{}: {} {advice}", label(*field), describe_cause(cause))
}

fn describe_cause(cause: &ParseError) -> String {
    match cause {
        ParseError::Missing => "An amount is missing.".into(),
        ParseError::TooLong => format!(
            "The text is longer than the limit of {} characters.",
            number(MAX_FIELD_LENGTH as u64)
        ),
        ParseError::NotANumber(text) => format!("{} is not an amount.", quoted(text)),
        ParseError::EqualShares => "Equal shares need exact amounts.".into(),
        ParseError::UnknownLocation(text) if text.is_empty() => "The jug is missing.".into(),
        ParseError::UnknownLocation(text) => {
            format!("{} does not identify one of the jugs.", quoted(text))
        }
        ParseError::UnsupportedDigits(text) => {
            format!("The digits in {} are not supported.", quoted(text))
        }
        ParseError::Negative(text) => format!("{} is negative.", quoted(text)),
        ParseError::InexactFraction {
            text,
            denominator: 0,
        }
        | ParseError::FractionOrList(text) => {
            format!(
                "{} is ambiguous: it may be one amount or a list.",
                quoted(text)
            )
        }
        ParseError::InexactFraction { text, .. } => format!(
            "The fraction {} cannot be written exactly in {} decimal places.",
            quoted(text),
            Measure::MAX_DECIMALS
        ),
        ParseError::AmbiguousMark(text) => format!("{} is ambiguous.", quoted(text)),
        ParseError::CountOrSize(number) => {
            format!("The {number} may be a count or a label, not an amount.")
        }
        ParseError::MissingContainer(text) => format!("{} may not be a jug.", quoted(text)),
        ParseError::MixedUnits(first, second) => {
            format!("The puzzle mixes {} and {}.", first.name(), second.name())
        }
        ParseError::TooManyDigits => "A number is too long.".into(),
        ParseError::TooManyDecimals => "A number has too many decimal places.".into(),
        ParseError::TooManyJugs(jug_count) => format!("{jug_count} jugs are too many."),
        ParseError::CapacityTooLarge => "A jug is too large.".into(),
        ParseError::ScaledCapacityTooLarge(measure) => format!(
            "With {} here, no jug can hold more than {}.",
            count(measure.decimals.into(), "decimal place"),
            amount(*measure, MAX_CAPACITY)
        ),
        ParseError::WrongCount {
            expected: 1,
            actual,
        } => format!("You typed {actual} amounts."),
        ParseError::WrongCount {
            expected: jug_count,
            actual,
        }
        | ParseError::WrongTargetCount { jug_count, actual } => format!(
            "You typed {} for {jug_count} jugs.",
            count(*actual as u64, "amount")
        ),
        ParseError::AboveCapacity {
            litres,
            capacity,
            measure,
        } => format!(
            "The {}-{} jug cannot hold {}.",
            amount(*measure, *capacity),
            measure.unit.singular(),
            volume(*measure, *litres)
        ),
        ParseError::NoSuchJug { .. } => "There is no such jug.".into(),
        ParseError::NotOneOf(_) => "The link has an unknown value.".into(),
    }
}

fn get_advice(field: Field, cause: &ParseError) -> String {
    match cause {
        ParseError::UnsupportedDigits(_) => "Use the digits 0 to 9.".into(),
        ParseError::Negative(_) => "Type an amount of 0 or more.".into(),
        ParseError::InexactFraction { denominator: 0, .. } | ParseError::FractionOrList(_) => {
            "Type one amount such as 1.5, or a list such as 3, 5.".into()
        }
        ParseError::InexactFraction { denominator, .. } => {
            format!("Multiply every amount by {denominator}.")
        }
        ParseError::AmbiguousMark(_) => {
            "Type thousands as 1500, a decimal as 1.5, and a list as 1, 5.".into()
        }
        ParseError::CountOrSize(_) if field == Field::Jugs => {
            "Type the size of every jug, for example 10, 10, 5.".into()
        }
        ParseError::EqualShares => {
            "Choose a suggestion, or type one amount for each jug.".into()
        }
        ParseError::UnknownLocation(_) => {
            "Name it by its size or its number, as in “2 in the 4-litre jug” or “2 in jug 1”."
                .into()
        }
        ParseError::MixedUnits(..) => "Type every amount in the same unit.".into(),
        ParseError::TooManyDigits => {
            format!("Type at most {MAX_DIGITS} digits, counting the puzzle's decimal places.")
        }
        ParseError::TooManyDecimals => format!("Type at most {}.", Measure::MAX_DECIMALS),
        ParseError::TooManyJugs(_) => format!("Type at most {MAX_JUGS} sizes."),
        ParseError::CapacityTooLarge => {
            format!("Type a size of at most {}.", number(MAX_CAPACITY.into()))
        }
        ParseError::ScaledCapacityTooLarge(_) => "Use fewer decimal places or smaller jugs.".into(),
        ParseError::WrongCount { expected: 1, .. } => "Type only one.".into(),
        ParseError::WrongCount { .. } => "Type one amount for each jug.".into(),
        ParseError::WrongTargetCount { .. } => "Type one amount, or one for each jug.".into(),
        ParseError::AboveCapacity {
            capacity, measure, ..
        } => format!("Type {} or less.", measure.write(*capacity)),
        ParseError::NoSuchJug { jug_count: 1 } => "Type 1.".into(),
        ParseError::NoSuchJug { jug_count } => format!("Type a number from 1 to {jug_count}."),
        ParseError::NotOneOf(choices) => format!("Use one of these: {}.", choices.join(", ")),
        _ => match field {
            Field::Jugs => "Type the jug sizes, for example 3, 5.".into(),
            Field::Riddle => "Paste only the sentences that have the amounts.".into(),
            Field::Start => "Type the amount in each jug, for example 8, 0, 0.".into(),
            _ => {
                "Type one amount, such as 4 or “2 in jug 1”, or one for each jug, with * for any amount.".into()
            }
        },
    }
}
