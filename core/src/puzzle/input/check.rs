//! Validates a form's fields against each other, and builds the puzzle.

use super::ambiguity::{FieldContext, is_too_long, parse_field};
use super::decimal::Decimal;
use super::list::Reading;
use super::location::{parse_location, split_location};
use super::split::parse_share_counts;
use super::token::find_unit;
use super::{ParseError, Quantity, Source};
use crate::puzzle::{
    Field, Fields, Goal, GoalKind, Jug, Litres, MAX_CAPACITY, MAX_JUGS, Measure, Position, Puzzle,
    Unit,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("invalid {field:?} field: {cause}")]
pub struct InputError {
    pub field: Field,
    pub cause: ParseError,
}

impl ParseError {
    fn in_field(self, field: Field) -> InputError {
        InputError { field, cause: self }
    }
}

impl Fields {
    /// # Errors
    /// The first field that describes no puzzle, and why.
    pub fn parse(&self, source: Source) -> Result<Puzzle, InputError> {
        if is_too_long(&self[Field::Riddle]) {
            return Err(ParseError::TooLong.in_field(Field::Riddle));
        }
        let jugs = self.parse_amounts(Field::Jugs, source, None)?;
        let jug_count = jugs.quantities.len();
        if jug_count == 0 {
            return Err(ParseError::Missing.in_field(Field::Jugs));
        }
        if jug_count > MAX_JUGS {
            return Err(ParseError::TooManyJugs(jug_count).in_field(Field::Jugs));
        }
        let start = self.parse_amounts(Field::Start, source, Some(&jugs))?;
        let tap = self.parse_yes_or_no(Field::Tap)?;
        let drain = self.parse_yes_or_no(Field::Drain)?;
        if parse_share_counts(&self[Field::Target]).is_some() {
            return Err(ParseError::EqualShares.in_field(Field::Target));
        }
        let mut target = self.parse_amounts(Field::Target, source, Some(&jugs))?;
        let (_, location) = split_location(&self[Field::Target]);
        target.units.extend(location.as_deref().and_then(find_unit));

        let readings = [
            (Field::Jugs, &jugs),
            (Field::Start, &start),
            (Field::Target, &target),
        ];
        let (decimals, most_precise_field) = find_precision(readings);
        let measure = Measure {
            unit: self.resolve_unit(readings)?,
            decimals,
        };
        let full = build_capacities(&jugs, measure, most_precise_field)?;
        let start =
            build_start(&start, full, measure).map_err(|cause| cause.in_field(Field::Start))?;
        let goal = match (location, jugs.to_numbers()) {
            (Some(location), Some(sizes)) => scale_numbers(&target, 1, measure)
                .and_then(|amounts| parse_location(&location, amounts[0], &sizes))
                .map_err(|cause| cause.in_field(Field::Target))?,
            _ => self.build_goal(&target, jug_count, measure)?,
        };
        Ok(Puzzle {
            full,
            start,
            tap,
            drain,
            goal,
            measure,
        })
    }

    /// Returns `None` if `field` is refused or has a wildcard.
    pub fn parse_numbers(&self, field: Field, source: Source) -> Option<Vec<Decimal>> {
        let jugs = self.parse_jugs_for(field, source);
        self.parse_amounts(field, source, jugs.as_ref())
            .ok()?
            .to_numbers()
    }

    /// Returns the jugs that help to disambiguate `field`.
    pub(super) fn parse_jugs_for(&self, field: Field, source: Source) -> Option<Reading> {
        if field == Field::Jugs {
            return None;
        }
        let jugs = self.parse_amounts(Field::Jugs, source, None).ok();
        jugs.filter(|jugs| !jugs.quantities.is_empty())
    }

    /// The text of a target excludes its location, which overrides the goal field.
    pub(super) fn get_text_and_context<'a>(
        &self,
        field: Field,
        jugs: Option<&'a Reading>,
    ) -> (String, FieldContext<'a>) {
        let (text, location) = self.split_field(field);
        let goal = match location {
            Some(_) => GoalKind::Jug,
            None => self.goal().unwrap_or(GoalKind::Any),
        };
        (text, FieldContext { field, jugs, goal })
    }

    fn parse_amounts(
        &self,
        field: Field,
        source: Source,
        jugs: Option<&Reading>,
    ) -> Result<Reading, InputError> {
        let (text, context) = self.get_text_and_context(field, jugs);
        parse_field(&text, source, context).map_err(|cause| cause.in_field(field))
    }

    fn parse_yes_or_no(&self, field: Field) -> Result<bool, InputError> {
        self.has(field)
            .ok_or_else(|| ParseError::NotOneOf(vec!["yes", "no"]).in_field(field))
    }

    fn build_goal(
        &self,
        target: &Reading,
        jug_count: usize,
        measure: Measure,
    ) -> Result<Goal, InputError> {
        let kind = self.goal().ok_or_else(|| {
            ParseError::NotOneOf(GoalKind::ALL.map(GoalKind::name).into()).in_field(Field::Goal)
        })?;
        let in_target = |cause: ParseError| cause.in_field(Field::Target);
        let actual = target.quantities.len();
        // Unless the goal says otherwise, a target for each jug asks for exact amounts.
        let kind = match kind {
            GoalKind::Any | GoalKind::AnyOrTotal if actual > 1 && jug_count > 1 => {
                if actual != jug_count {
                    return Err(in_target(ParseError::WrongTargetCount {
                        jug_count,
                        actual,
                    }));
                }
                GoalKind::Exact
            }
            kind => kind,
        };
        let scale_single = || match scale_numbers(target, 1, measure) {
            Ok(numbers) => Ok(numbers[0]),
            Err(cause) => Err(in_target(cause)),
        };
        Ok(match kind {
            GoalKind::Any => Goal::Any(scale_single()?),
            GoalKind::Total => Goal::Total(scale_single()?),
            GoalKind::AnyOrTotal => Goal::AnyOrTotal(scale_single()?),
            GoalKind::Jug => Goal::Jug(self.parse_goal_jug(jug_count)?, scale_single()?),
            GoalKind::Exact => {
                Goal::Exact(scale_pattern(target, jug_count, measure).map_err(in_target)?)
            }
        })
    }

    fn parse_goal_jug(&self, jug_count: usize) -> Result<Jug, InputError> {
        let reading = self.parse_amounts(Field::Jug, Source::Typed, None).ok();
        let quantities = reading
            .filter(|reading| reading.units.is_empty())
            .map(|reading| reading.quantities);
        let is_named =
            |jug: &Jug| quantities == Some(vec![Quantity::Number(u64::from(jug + 1).into())]);
        (0..jug_count as Jug)
            .find(is_named)
            .ok_or(ParseError::NoSuchJug { jug_count }.in_field(Field::Jug))
    }

    /// The unit that any field names. All must agree.
    fn resolve_unit(&self, readings: [(Field, &Reading); 3]) -> Result<Unit, InputError> {
        let mut unit = match self[Field::Unit].as_str() {
            "" => None,
            name => Some(Unit::from_word(name).ok_or_else(|| {
                ParseError::NotOneOf(Unit::ALL.map(Unit::name).into()).in_field(Field::Unit)
            })?),
        };
        for (field, reading) in readings {
            for &named in &reading.units {
                let first = *unit.get_or_insert(named);
                if named != first {
                    return Err(ParseError::MixedUnits(first, named).in_field(field));
                }
            }
        }
        Ok(unit.unwrap_or_default())
    }
}

/// The most decimal places of any amount, and the first field that has that many.
fn find_precision(readings: [(Field, &Reading); 3]) -> (u32, Field) {
    let mut precision = (0, Field::Jugs);
    for (field, reading) in readings {
        let numbers = reading.quantities.iter().filter_map(Quantity::to_number);
        let decimals = numbers.map(Decimal::count_decimals).fold(0, u32::max);
        if decimals > precision.0 {
            precision = (decimals, field);
        }
    }
    precision
}

fn check_length(reading: &Reading, expected: usize) -> Result<(), ParseError> {
    match reading.quantities.len() {
        0 => Err(ParseError::Missing),
        actual if actual != expected => Err(ParseError::WrongCount { expected, actual }),
        _ => Ok(()),
    }
}

/// Exactly `expected` amounts, as integers in `measure`. A wildcard is an error.
fn scale_numbers(
    reading: &Reading,
    expected: usize,
    measure: Measure,
) -> Result<Vec<u64>, ParseError> {
    check_length(reading, expected)?;
    let scale = |quantity: &Quantity| match quantity {
        Quantity::Number(number) => number.to_scaled(measure),
        Quantity::Wildcard(text) => Err(ParseError::NotANumber(text.clone())),
    };
    reading.quantities.iter().map(scale).collect()
}

/// Exactly `expected` amounts, as integers in `measure`. A wildcard is `None`.
fn scale_pattern(
    reading: &Reading,
    expected: usize,
    measure: Measure,
) -> Result<Vec<Option<u64>>, ParseError> {
    check_length(reading, expected)?;
    let numbers = reading.quantities.iter().map(Quantity::to_number);
    numbers
        .map(|number| number.map(|number| number.to_scaled(measure)).transpose())
        .collect()
}

/// A capacity that exceeds the limit only because of the decimal places is an error in
/// `most_precise_field`.
fn build_capacities(
    jugs: &Reading,
    measure: Measure,
    most_precise_field: Field,
) -> Result<Position, InputError> {
    let amounts = scale_numbers(jugs, jugs.quantities.len(), measure)
        .map_err(|cause| cause.in_field(Field::Jugs))?;
    let mut capacities = Vec::new();
    for amount in amounts {
        if amount / measure.scale() > MAX_CAPACITY.into() {
            return Err(ParseError::CapacityTooLarge.in_field(Field::Jugs));
        }
        if amount > MAX_CAPACITY.into() {
            return Err(ParseError::ScaledCapacityTooLarge(measure).in_field(most_precise_field));
        }
        capacities.push(amount as Litres);
    }
    Ok(Position::new(&capacities))
}

fn build_start(
    reading: &Reading,
    full: Position,
    measure: Measure,
) -> Result<Position, ParseError> {
    let mut start = full.map(|_| 0);
    if reading.quantities.is_empty() {
        return Ok(start);
    }
    let amounts = scale_numbers(reading, full.len(), measure)?;
    for (index, (litres, &capacity)) in amounts.into_iter().zip(full.iter()).enumerate() {
        if litres > capacity.into() {
            return Err(ParseError::AboveCapacity {
                litres,
                capacity,
                measure,
            });
        }
        start[index] = litres as Litres;
    }
    Ok(start)
}
