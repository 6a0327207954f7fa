//! The start, the tap and the drain, as one choice.

use super::FormState;
use crate::puzzle::{Decimal, Field, Fields, fill_largest_jug};

pub const WATER_FIELDS: [Field; 3] = [Field::Start, Field::Tap, Field::Drain];

/// A combination of the values of `WATER_FIELDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WaterSource {
    /// A tap, a drain and empty jugs.
    Unlimited,
    /// The largest jug starts full, with no tap or drain.
    OneFullJug,
    /// Any other combination.
    Custom,
}

impl FormState {
    /// Returns `None` for a riddle whose water source the user has not chosen.
    pub fn get_water_source(&self) -> Option<WaterSource> {
        let is_unchosen = self.has_riddle() && self.fields[Field::Tap].is_empty();
        (!is_unchosen).then(|| self.classify_water_fields())
    }

    pub fn classify_water_fields(&self) -> WaterSource {
        let start = self.fields.parse_numbers(Field::Start, self.source);
        let is_zero = |amount: &Decimal| *amount == Decimal::default();
        let starts_empty = start.is_some_and(|start| start.iter().all(is_zero));
        match [Field::Tap, Field::Drain].map(|field| self.fields.has(field)) {
            [Some(true), Some(true)] if starts_empty => WaterSource::Unlimited,
            [_, Some(false)] if self.has_only_full_jug() => WaterSource::OneFullJug,
            _ => WaterSource::Custom,
        }
    }

    /// Whether there is no tap, and the only water is that which fills the largest jug.
    pub(super) fn has_only_full_jug(&self) -> bool {
        self.fields.has(Field::Tap) == Some(false)
            && self.fields.parse_numbers(Field::Start, self.source)
                == Some(fill_largest_jug(&self.jug_sizes))
    }

    /// `Custom` confirms the current values.
    pub(super) fn set_water_source(&mut self, water_source: WaterSource) {
        match water_source {
            WaterSource::Unlimited => {
                self.reset_water();
                self.set_tap(true);
            }
            WaterSource::OneFullJug => {
                self.fields[Field::Drain].clear();
                self.set_tap(false);
                self.fill_largest_jug();
            }
            WaterSource::Custom => self.set_tap(self.fields.has(Field::Tap) != Some(false)),
        }
    }

    pub(super) fn fill_largest_jug(&mut self) {
        self.fields
            .set_amounts(Field::Start, &fill_largest_jug(&self.jug_sizes));
    }

    pub(super) fn reset_water(&mut self) {
        for field in WATER_FIELDS {
            self.fields[field].clear();
        }
    }

    pub(super) fn set_tap(&mut self, has_tap: bool) {
        self.set_text(Field::Tap, Fields::yes_or_no(has_tap));
    }
}
