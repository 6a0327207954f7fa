//! The state of the puzzle form.

use super::suggestion::Suggestion;
use crate::puzzle::{
    Decimal, Field, Fields, GoalKind, InputError, ParseError, Puzzle, Source, fill_largest_jug,
    is_sentence,
};

const WATER_FIELDS: [Field; 3] = [Field::Start, Field::Tap, Field::Drain];
/// The fields that the user must set for a riddle, in order. `Tap` stands for the water source.
const RIDDLE_STEPS: [Field; 3] = [Field::Jugs, Field::Target, Field::Tap];

/// A combination of the values of `WATER_FIELDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WaterSource {
    /// A tap, a drain and empty jugs.
    Unlimited,
    /// The largest jug starts full, with no tap or drain.
    OneFullJug,
    /// Any other combination. Setting it changes nothing.
    Custom,
}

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
    /// The last valid contents of the jugs field.
    pub(super) jug_sizes: Vec<Decimal>,
}

impl FormState {
    pub fn new(fields: Fields, source: Source, default_goal: GoalKind) -> Self {
        for field in [Field::Jugs, Field::Target] {
            if is_sentence(&fields[field]) {
                return Self::from_riddle(fields[field].clone(), default_goal);
            }
        }
        let has_riddle = !fields[Field::Riddle].is_empty();
        Self {
            jug_sizes: fields
                .parse_numbers(Field::Jugs, source)
                .unwrap_or_default(),
            fields,
            source,
            default_goal,
            is_water_pinned: has_riddle,
            is_goal_pinned: has_riddle,
        }
    }

    fn from_riddle(riddle: String, default_goal: GoalKind) -> Self {
        let mut fields = Fields::default();
        fields[Field::Riddle] = riddle;
        let mut form = Self::new(fields, Source::Typed, default_goal);
        form.reset_goal();
        form
    }

    pub fn with_pinned_options(self) -> Self {
        Self {
            is_water_pinned: true,
            is_goal_pinned: true,
            ..self
        }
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

    /// Returns `None` for a riddle whose water source the user has not chosen.
    pub fn get_water_source(&self) -> Option<WaterSource> {
        if self.has_riddle() && self.fields[Field::Tap].is_empty() {
            return None;
        }
        let start = self.fields.parse_numbers(Field::Start, self.source);
        let is_zero = |amount: &Decimal| *amount == Decimal::default();
        let starts_empty = start.is_some_and(|start| start.iter().all(is_zero));
        Some(
            match [Field::Tap, Field::Drain].map(|field| self.fields.has(field)) {
                [Some(true), Some(true)] if starts_empty => WaterSource::Unlimited,
                [_, Some(false)] if self.has_only_full_jug() => WaterSource::OneFullJug,
                _ => WaterSource::Custom,
            },
        )
    }

    /// Whether there is no tap, and the only water is that which fills the largest jug.
    fn has_only_full_jug(&self) -> bool {
        let start = self.fields.parse_numbers(Field::Start, self.source);
        self.fields.has(Field::Tap) == Some(false)
            && start == Some(fill_largest_jug(&self.jug_sizes))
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

    /// A new riddle, or any edit of one, restarts its steps. Otherwise the previous riddle's answer
    /// would be shown beside it.
    fn set_text(&mut self, field: Field, text: String) {
        let is_riddle = match field {
            Field::Riddle => !text.trim().is_empty(),
            Field::Jugs | Field::Target => is_sentence(&text),
            _ => false,
        };
        if is_riddle {
            *self = Self::from_riddle(text, self.default_goal);
        } else {
            self.is_water_pinned |= WATER_FIELDS.contains(&field);
            self.is_goal_pinned |= matches!(field, Field::Goal | Field::Jug);
            self.fields.edit(field, text);
        }
    }

    fn set_water_source(&mut self, water_source: WaterSource) {
        match water_source {
            WaterSource::Unlimited => {
                self.reset_water();
                self.fields[Field::Tap] = Fields::yes_or_no(true);
                self.is_water_pinned = true;
            }
            WaterSource::OneFullJug => {
                self.fields[Field::Drain].clear();
                self.fill_largest_jug();
            }
            WaterSource::Custom => {}
        }
    }

    fn fill_largest_jug(&mut self) {
        self.fields
            .set_amounts(Field::Start, &fill_largest_jug(&self.jug_sizes));
        self.fields[Field::Tap] = Fields::yes_or_no(false);
        self.is_water_pinned = true;
    }

    fn reset_water(&mut self) {
        for field in WATER_FIELDS {
            self.fields[field].clear();
        }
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
            Suggestion::FillLargestJug(_) => self.fill_largest_jug(),
            Suggestion::AddTapAndDrain => self.set_water_source(WaterSource::Unlimited),
            Suggestion::CountTotal => {
                self.fields[Field::Target] = self.fields.split_field(Field::Target).0;
                self.fields[Field::Goal] = GoalKind::Total.name().into();
                self.is_goal_pinned = false;
            }
            Suggestion::Reinterpret(interpretation) => interpretation.apply_to(&mut self.fields),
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
            self.reset_water();
        } else if had_only_full_jug {
            self.fill_largest_jug();
        }
        if !self.is_goal_pinned {
            self.reset_goal();
        }
    }
}
