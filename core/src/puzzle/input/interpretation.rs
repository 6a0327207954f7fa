//! What refused input may have meant.

use super::Quantity;
use super::decimal::Decimal;
use super::list::Reading;
use crate::puzzle::{Field, Fields, GoalKind, Unit};

/// Replacements for some of a form's fields. An empty list leaves its field unchanged.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Interpretation {
    pub jugs: Vec<Quantity>,
    pub start: Vec<Quantity>,
    pub target: Vec<Quantity>,
    pub unit: Option<Unit>,
    /// The index and the size of the jug that must hold the target.
    pub goal_jug: Option<(usize, Decimal)>,
    /// Whether the target is the total of all the jugs.
    pub is_total: bool,
    pub removes_tap: bool,
}

impl Interpretation {
    pub fn is_whole_puzzle(&self) -> bool {
        !self.jugs.is_empty() && !self.target.is_empty()
    }

    /// Each field that changes, with its new text.
    pub fn to_edits(&self) -> Vec<(Field, String)> {
        let mut edits = Vec::new();
        let mut unit = self.unit;
        for (field, quantities) in [
            (Field::Jugs, &self.jugs),
            (Field::Target, &self.target),
            (Field::Start, &self.start),
        ] {
            if !quantities.is_empty() {
                let amounts: Vec<String> = quantities.iter().map(Quantity::to_string).collect();
                let text = amounts.join(", ");
                match unit.take() {
                    Some(unit) => edits.push((field, unit.append_to(&text))),
                    None => edits.push((field, text)),
                }
            }
        }
        if let Some((index, _)) = self.goal_jug {
            edits.push((Field::Goal, GoalKind::Jug.name().into()));
            edits.push((Field::Jug, (index + 1).to_string()));
        } else if self.is_total {
            edits.push((Field::Goal, GoalKind::Total.name().into()));
        } else if self.target.len() > 1 {
            edits.push((Field::Goal, String::new()));
        }
        if self.removes_tap {
            edits.push((Field::Tap, Fields::yes_or_no(false)));
        }
        edits
    }

    pub(super) fn from_reading(field: Field, reading: Reading) -> Self {
        let mut interpretation = Self {
            unit: reading.units.first().copied(),
            ..Self::default()
        };
        match field {
            Field::Jugs => interpretation.jugs = reading.quantities,
            Field::Start => interpretation.start = reading.quantities,
            _ => interpretation.target = reading.quantities,
        }
        interpretation
    }

    /// The same with no tap, and with these starting amounts.
    pub(super) fn with_start(&self, start: &[Decimal]) -> Self {
        Self {
            start: to_quantities(start),
            removes_tap: true,
            ..self.clone()
        }
    }
}

pub(super) fn to_numbers(quantities: &[Quantity]) -> Vec<Decimal> {
    quantities.iter().filter_map(Quantity::to_number).collect()
}

pub(super) fn to_quantities(numbers: &[Decimal]) -> Vec<Quantity> {
    numbers.iter().copied().map(Quantity::Number).collect()
}
