//! When text starts a riddle, and which of its steps remain.

use super::FormState;
use crate::puzzle::{
    Field, Fields, GoalKind, InputError, ParseError, Puzzle, Source, find_amounts,
    has_enough_amounts, is_sentence,
};

/// The fields that the user must set for a riddle, in order. `Tap` stands for the water source.
const RIDDLE_STEPS: [Field; 3] = [Field::Jugs, Field::Target, Field::Tap];

impl FormState {
    pub(super) fn from_riddle(riddle: String, default_goal: GoalKind) -> Self {
        let mut fields = Fields::default();
        fields[Field::Riddle] = riddle;
        let mut form = Self::new(fields, Source::Typed, default_goal);
        form.reset_goal();
        form
    }

    pub fn has_riddle(&self) -> bool {
        !self.fields[Field::Riddle].trim().is_empty()
    }

    /// Returns `parsed`, unless it is a puzzle and the user has not finished the riddle's steps.
    pub fn require_riddle_steps(
        &self,
        parsed: Result<Puzzle, InputError>,
    ) -> Result<Puzzle, InputError> {
        let puzzle = parsed?;
        let is_blank = |&field: &Field| self.fields[field].trim().is_empty();
        match RIDDLE_STEPS.into_iter().find(is_blank) {
            Some(field) if self.has_riddle() => Err(InputError {
                field,
                cause: ParseError::Missing,
            }),
            _ => Ok(puzzle),
        }
    }

    /// Whether `error` is only the riddle's next step, and so is not shown as an error.
    pub fn is_pending_step(&self, error: &InputError) -> bool {
        self.has_riddle() && error.cause == ParseError::Missing
    }

    /// Whether setting `field` to `text` must clear the form, with `text` as its riddle.
    pub(super) fn is_new_riddle(&self, field: Field, text: &str) -> bool {
        let previous = &self.fields[field];
        let is_pasted = text.chars().count().abs_diff(previous.chars().count()) > 1;
        let has_jugs = !self.fields[Field::Jugs].trim().is_empty();
        match field {
            // Removing an unfinished riddle must not leave the default water source in use.
            Field::Riddle if text.trim().is_empty() => self.get_water_source().is_none(),
            Field::Riddle => {
                !self.has_riddle() || is_pasted || find_amounts(text) != find_amounts(previous)
            }
            // A phrase that describes one field must not erase the others.
            Field::Jugs | Field::Target
                if self.has_riddle() || field == Field::Target && has_jugs =>
            {
                is_pasted && is_sentence(text) && has_enough_amounts(text)
            }
            Field::Jugs | Field::Target => is_sentence(text),
            _ => false,
        }
    }

    /// Whether the text that caused `error` may be a riddle, although it did not start one.
    pub(super) fn may_be_riddle(&self, error: &InputError) -> bool {
        let text = &self.fields[error.field];
        let has_extra_words = matches!(
            error.cause,
            ParseError::NotANumber(_) | ParseError::MissingContainer(_)
        );
        matches!(error.field, Field::Jugs | Field::Target)
            && !self.has_riddle()
            && (is_sentence(text) || has_extra_words && has_enough_amounts(text))
    }
}
