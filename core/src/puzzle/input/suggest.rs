//! Finds the interpretations of a refused field. Each accounts for all of the field's text.

use super::ambiguity::find_readings;
use super::decimal::Decimal;
use super::list::Reading;
use super::split::{assign_to_largest_jugs, fill_largest_jug, parse_share_counts, split_water};
use super::{InputError, ParseError, Quantity, Source};
use crate::puzzle::{Field, Fields, GoalKind, Unit};

/// A replacement for the amounts in one field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interpretation {
    pub field: Field,
    pub quantities: Vec<Quantity>,
    /// The unit that the field names.
    pub unit: Option<Unit>,
}

impl Interpretation {
    pub fn apply_to(&self, fields: &mut Fields) {
        fields.set_amounts(self.field, &self.quantities);
        let is_exact_goal = self.field == Field::Target && self.quantities.len() > 1;
        if is_exact_goal && matches!(fields.goal(), Some(GoalKind::Total | GoalKind::Jug)) {
            fields[Field::Goal].clear();
        }
    }
}

impl Fields {
    /// The likely meanings of the text that caused `error`, most likely first.
    pub fn find_interpretations(&self, error: &InputError, source: Source) -> Vec<Interpretation> {
        let field = error.field;
        let sizes = self.parse_numbers(Field::Jugs, source).unwrap_or_default();
        let candidates = match error.cause {
            ParseError::Missing | ParseError::MixedUnits(..) => Vec::new(),
            ParseError::EqualShares => self.list_splits(&sizes, source),
            _ if Field::AMOUNTS.contains(&field) => self.list_readings(field, &sizes, source),
            _ => Vec::new(),
        };
        let unit = self.find_unit_in(field);
        let interpret = |quantities| Interpretation {
            field,
            quantities,
            unit,
        };
        let is_valid = |interpretation: &Interpretation| {
            let mut fields = self.clone();
            interpretation.apply_to(&mut fields);
            let error = fields.parse(Source::Typed).err();
            error.is_none_or(|error| error.field != field)
        };
        candidates
            .into_iter()
            .map(interpret)
            .filter(is_valid)
            .collect()
    }

    fn list_readings(&self, field: Field, sizes: &[Decimal], source: Source) -> Vec<Vec<Quantity>> {
        let jugs = self.parse_jugs_for(field, source);
        let (text, context) = self.get_text_and_context(field, jugs.as_ref());
        let (standard, readings) = find_readings(&text, Source::Typed, context);
        let has_one_unit =
            |reading: &Reading| reading.units.windows(2).all(|pair| pair[0] == pair[1]);
        // A target that has too few amounts may leave the other jugs empty.
        let padded_target = standard
            .ok()
            .filter(has_one_unit)
            .and_then(|reading| reading.to_numbers())
            .filter(|amounts| field == Field::Target && (2..sizes.len()).contains(&amounts.len()))
            .and_then(|amounts| assign_to_largest_jugs(&amounts, sizes));
        let readings = readings.into_iter().filter(has_one_unit);
        let quantities = readings.map(|reading| reading.quantities);
        quantities.chain(padded_target.map(to_quantities)).collect()
    }

    /// A split divides the starting water, or else the contents of the largest jug.
    fn list_splits(&self, sizes: &[Decimal], source: Source) -> Vec<Vec<Quantity>> {
        let water = self
            .parse_numbers(Field::Start, source)
            .filter(|start| start.iter().any(|&amount| amount > Decimal::default()))
            .unwrap_or_else(|| fill_largest_jug(sizes));
        // Three or more shares need a spare jug to measure with.
        parse_share_counts(&self[Field::Target])
            .into_iter()
            .flatten()
            .filter(|&share_count| share_count < sizes.len().max(3))
            .filter_map(|share_count| split_water(&water, sizes, share_count))
            .map(to_quantities)
            .collect()
    }
}

fn to_quantities(numbers: Vec<Decimal>) -> Vec<Quantity> {
    numbers.into_iter().map(Quantity::Number).collect()
}
