//! Reads a field in every notation, and accepts it only if exactly one reading is plausible.

use super::list::{Reading, parse_list};
use super::notation::{Adjacency, Notation};
use super::token::Token::{Bracket, Comma, Container, Digits, NumberWord, Point};
use super::token::{Token, TokenList, normalize_text};
use super::{ParseError, Quantity, Source};
use crate::puzzle::{Field, GoalKind};

/// The limit on a field's length, in characters. A long riddle has about 600.
pub const MAX_FIELD_LENGTH: usize = 2_000;

pub(super) fn is_too_long(text: &str) -> bool {
    text.chars().nth(MAX_FIELD_LENGTH).is_some()
}

/// What the other fields say about the field that is being read.
#[derive(Clone, Copy)]
pub(super) struct FieldContext<'a> {
    pub field: Field,
    pub jugs: Option<&'a Reading>,
    pub goal: GoalKind,
}

impl FieldContext<'_> {
    fn is_valid_length(self, reading: &Reading) -> bool {
        let Some(jugs) = self.jugs else {
            return true;
        };
        let is_single = reading.quantities.len() == 1;
        let is_one_per_jug = reading.quantities.len() == jugs.quantities.len();
        match (self.field, self.goal) {
            (Field::Target, GoalKind::Any | GoalKind::AnyOrTotal) => is_single || is_one_per_jug,
            (Field::Target, GoalKind::Total | GoalKind::Jug) => is_single,
            _ => is_one_per_jug,
        }
    }

    /// Whether `reading` needs no confirmation when it is the only plausible one.
    fn accepts(self, reading: &Reading) -> bool {
        let notation = reading.notation;
        let is_single_target = self.field == Field::Target && reading.quantities.len() == 1;
        notation.adjacency == Adjacency::MixedNumber
            && !notation.has_decimal_comma
            && (notation.thousands_mark.is_none() || is_single_target)
    }
}

/// The reading of `text` in the standard notation, and all its distinct plausible readings.
pub(super) fn find_readings(
    text: &str,
    source: Source,
    context: FieldContext,
) -> (Result<Reading, ParseError>, Vec<Reading>) {
    if is_too_long(text) {
        return (Err(ParseError::TooLong), Vec::new());
    }
    let normalized = normalize_text(text);
    let text = TokenList::new(&normalized);
    let standard = parse_list(&text, Notation::STANDARD);
    let mut readings = Vec::from_iter(standard.clone());
    for &notation in &Notation::list_candidates(&text.tokens, source)[1..] {
        if let Ok(reading) = parse_list(&text, notation)
            && readings
                .iter()
                .all(|known| known.quantities != reading.quantities)
        {
            readings.push(reading);
        }
    }
    if readings.len() > 1 {
        let all_readings = readings.clone();
        readings.retain(|reading| !is_implausible(reading, &all_readings, &text.tokens, context));
    }
    if readings
        .iter()
        .any(|reading| context.is_valid_length(reading))
    {
        readings.retain(|reading| context.is_valid_length(reading));
    }
    (standard, readings)
}

/// # Errors
/// If `text` has no reading, several, or one that the user must confirm.
pub(super) fn parse_field(
    text: &str,
    source: Source,
    context: FieldContext,
) -> Result<Reading, ParseError> {
    let (standard, mut readings) = find_readings(text, source, context);
    match (standard, &readings[..]) {
        // `1/3` is never solved as a list.
        (Err(error @ ParseError::InexactFraction { .. }), _) | (Err(error), []) => Err(error),
        (_, [only]) if context.accepts(only) => Ok(readings.remove(0)),
        // The caller reports the wrong number of amounts.
        (Ok(standard), [_] | []) if !context.is_valid_length(&standard) => Ok(standard),
        _ => Err(describe_ambiguity(text.trim(), &readings)),
    }
}

fn describe_ambiguity(text: &str, readings: &[Reading]) -> ParseError {
    let concerns_fraction = |Reading { notation, .. }: &Reading| {
        notation.is_slash_separator || notation.adjacency != Adjacency::MixedNumber
    };
    if let Some(count) = readings.iter().find_map(|reading| reading.first_count) {
        ParseError::CountOrSize(count.to_string())
    } else if readings.iter().any(concerns_fraction) {
        ParseError::FractionOrList(text.into())
    } else {
        ParseError::AmbiguousMark(text.into())
    }
}

/// Whether nobody who typed `tokens` would mean `reading`, given that `readings` has others.
fn is_implausible(
    reading: &Reading,
    readings: &[Reading],
    tokens: &[Token],
    context: FieldContext,
) -> bool {
    let notation = reading.notation;
    let first = &readings[0];
    let is_single = reading.quantities.len() == 1;
    let is_integer = |quantity: &Quantity| quantity.to_number().is_some_and(|n| n.is_integer());
    let jugs_have = |predicate: fn(&Reading) -> bool| context.jugs.is_some_and(predicate);

    // `0/4` and `2/2` are lists: nobody writes an integer as a fraction.
    let is_integer_fraction = is_single
        && reading.has_fraction
        && is_integer(&reading.quantities[0])
        && readings
            .iter()
            .any(|other| other.notation.is_slash_separator);

    // `1/2,3/4` is two fractions, and so is `3/4` beside jugs that are written as fractions.
    let splits_fractions = notation.is_slash_separator
        && notation.thousands_mark.is_none()
        && first.has_fraction
        && !first.quantities.iter().any(is_integer)
        && (first.quantities.len() > 1
            || jugs_have(|jugs| jugs.has_fraction && !jugs.notation.is_slash_separator));

    let is_implausible_adjacency = match notation.adjacency {
        // `1 1/2` can be two amounts only if spaces separate all the others.
        Adjacency::Separate => {
            !reading.is_space_separated || jugs_have(|jugs| !jugs.is_space_separated)
        }
        // `3 5 gallons` is two sizes, unlike `3 5-gallon jugs` or `2 10 quart, 5, 4`.
        Adjacency::Count => {
            let has_word = |token: &Token| matches!(token, Container { .. } | NumberWord(_));
            context.field != Field::Jugs || first.is_space_separated && !tokens.iter().any(has_word)
        }
        Adjacency::MixedNumber | Adjacency::JoinedByAnd => false,
    };

    // `1.125` is a decimal, but `1.500` and `1.125,5` can have a point as the thousands mark.
    let suggests_thousands = |window: &[Token]| match window {
        [_, Point, Digits(group)] => group.ends_with('0'),
        _ => matches!(window, [Digits(_), Comma, Digits(_)]),
    };
    let misreads_point =
        notation.thousands_mark == Some(Point) && !tokens.windows(3).any(suggests_thousands);

    is_integer_fraction
        || splits_fractions
        || is_implausible_adjacency
        || misreads_point
        || is_single && is_implausible_single_number(reading, first, tokens, context)
}

/// Whether `reading` joins into one number what is more plausibly read as `first` or as thousands.
fn is_implausible_single_number(
    reading: &Reading,
    first: &Reading,
    tokens: &[Token],
    context: FieldContext,
) -> bool {
    let notation = reading.notation;
    let splits_list = first.quantities.len() > 1 && !notation.has_standard_marks();
    let has_large_jug = context.jugs.is_some_and(|jugs| {
        let mut sizes = jugs.quantities.iter().filter_map(Quantity::to_number);
        sizes.any(|size| size >= 100.into())
    });
    match tokens {
        // `(2,0)` is a list.
        [Bracket, ..] => splits_list,
        // `1,500` is not 1.5, and `1,875` can be 1.875 only beside small jugs.
        [Digits(integer), Comma, Digits(group), ..]
            if group.len() == 3
                && integer.len() <= 3
                && !integer.starts_with('0')
                && notation.has_decimal_comma =>
        {
            group.ends_with('0') || has_large_jug
        }
        // One jug is rare, so `3,5` and `701,853,997` are lists. `0,75` and `1,500` are in doubt.
        [Digits(integer), Comma, Digits(group), ..]
            if first.quantities.len() == 2 && (integer.starts_with('0') || group.len() == 3) =>
        {
            false
        }
        _ => splits_list && context.field == Field::Jugs,
    }
}
