//! The state of the puzzle form.

mod riddle;
mod water_source;

pub use water_source::WaterSource;

use super::suggestion::Suggestion;
use crate::puzzle::{Decimal, Field, Fields, GoalKind, InputError, ParseError, Source};
use water_source::WATER_FIELDS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormEdit {
    SetText(Field, String),
    SetWaterSource(WaterSource),
    /// Appends this size to the jugs.
    AddJug(String),
    /// Sets the target to equal shares.
    Split,
    Accept(Suggestion),
}

/// A form's text, and which of its options are pinned. An option that came from a link or a classic
/// is reset when the jugs change, unless it is pinned. Editing an option pins it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormState {
    pub fields: Fields,
    /// Text from a URL is parsed as a URL until the first edit.
    pub source: Source,
    pub default_goal: GoalKind,
    is_water_pinned: bool,
    is_goal_pinned: bool,
    /// Whether new jugs reset an option, and the user has not set one since.
    pub(super) were_options_reset: bool,
    /// The last valid contents of the jugs field.
    pub(super) jug_sizes: Vec<Decimal>,
}

impl FormState {
    pub fn new(fields: Fields, source: Source, default_goal: GoalKind) -> Self {
        let has_riddle = !fields[Field::Riddle].is_empty();
        let form = Self {
            jug_sizes: fields
                .parse_numbers(Field::Jugs, source)
                .unwrap_or_default(),
            fields,
            source,
            default_goal,
            is_water_pinned: has_riddle,
            is_goal_pinned: has_riddle,
            were_options_reset: false,
        };
        let mut main_fields = [Field::Jugs, Field::Target].into_iter();
        match main_fields.find(|&field| form.is_new_riddle(field, &form.fields[field])) {
            Some(field) => Self::from_riddle(form.fields[field].clone(), default_goal),
            None => form,
        }
    }

    pub fn with_pinned_options(self) -> Self {
        Self {
            is_water_pinned: true,
            is_goal_pinned: true,
            ..self
        }
    }

    /// Returns a suggestion for each interpretation of the text that caused `error`.
    pub fn list_suggestions(&self, error: &InputError) -> Vec<Suggestion> {
        let needs_full_jug = error.cause == ParseError::EqualShares
            && self.get_water_source() == Some(WaterSource::Unlimited);
        let to_suggestion = if needs_full_jug {
            Suggestion::ShareFullJug
        } else {
            Suggestion::Reinterpret
        };
        let interpretations = self.fields.find_interpretations(error, self.source);
        if interpretations.is_empty() && self.may_be_riddle(error) {
            return vec![Suggestion::UseAsRiddle(self.fields[error.field].clone())];
        }
        interpretations.into_iter().map(to_suggestion).collect()
    }

    pub fn apply(&mut self, edit: FormEdit) {
        self.source = Source::Typed;
        match edit {
            FormEdit::SetText(field, text) => self.set_text(field, text),
            FormEdit::SetWaterSource(water_source) => self.set_water_source(water_source),
            FormEdit::AddJug(size) => {
                let text = match self.fields[Field::Jugs].trim_end_matches([',', ' ']) {
                    "" => size,
                    sizes => format!("{sizes}, {size}"),
                };
                self.fields.edit(Field::Jugs, text);
            }
            FormEdit::Split => self.split_target(),
            FormEdit::Accept(suggestion) => self.accept_suggestion(suggestion),
        }
        self.update_jug_sizes();
    }

    pub fn reset_goal(&mut self) {
        self.fields[Field::Jug].clear();
        self.fields[Field::Goal] = match self.default_goal {
            GoalKind::Any => String::new(),
            kind => kind.name().into(),
        };
    }

    fn set_text(&mut self, field: Field, text: String) {
        if self.is_new_riddle(field, &text) {
            *self = Self::from_riddle(text, self.default_goal);
            return;
        }
        self.is_water_pinned |= WATER_FIELDS.contains(&field);
        self.is_goal_pinned |= matches!(field, Field::Goal | Field::Jug);
        self.were_options_reset &= matches!(field, Field::Jugs | Field::Target);
        self.fields.edit(field, text);
    }

    /// If several splits are possible, the target stays a phrase and each is offered.
    fn split_target(&mut self) {
        self.fields[Field::Target] = "split equally".into();
        let error = InputError {
            field: Field::Target,
            cause: ParseError::EqualShares,
        };
        if let [split] = &self.fields.find_interpretations(&error, self.source)[..] {
            split.apply_to(&mut self.fields);
        }
    }

    fn accept_suggestion(&mut self, suggestion: Suggestion) {
        match suggestion {
            Suggestion::FillLargestJug(_) => {
                self.set_tap(false);
                self.fill_largest_jug();
            }
            Suggestion::AddTapAndDrain => self.set_water_source(WaterSource::Unlimited),
            Suggestion::CountTotal => {
                self.fields[Field::Target] = self.fields.split_field(Field::Target).0;
                self.fields[Field::Goal] = GoalKind::Total.name().into();
                self.is_goal_pinned = false;
            }
            Suggestion::Reinterpret(interpretation) => interpretation.apply_to(&mut self.fields),
            Suggestion::UseAsRiddle(text) => *self = Self::from_riddle(text, self.default_goal),
            Suggestion::ShareFullJug(split) => {
                split.apply_to(&mut self.fields);
                self.set_water_source(WaterSource::OneFullJug);
            }
        }
    }

    /// If the jugs changed, updates the options that depend on them.
    fn update_jug_sizes(&mut self) {
        let sizes = self.fields.parse_numbers(Field::Jugs, self.source);
        let Some(sizes) = sizes.filter(|sizes| !sizes.is_empty() && *sizes != self.jug_sizes)
        else {
            return;
        };
        let had_only_full_jug = self.has_only_full_jug();
        self.jug_sizes = sizes;
        if !self.is_water_pinned {
            self.were_options_reset |= self.get_water_source() != Some(WaterSource::Unlimited);
            self.reset_water();
        } else if had_only_full_jug {
            self.fill_largest_jug();
        }
        if !self.is_goal_pinned {
            self.were_options_reset |= self.fields.goal() != Some(self.default_goal);
            self.reset_goal();
        }
    }
}
