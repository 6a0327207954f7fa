//! The state of the puzzle form, which Solve and the visualizer share.

use super::suggestion::Suggestion;
use crate::puzzle::{Field, Fields, GoalKind, InputError, Interpretation, Quantity, Source};

/// A form's text, and which of its options the user set. Any other option came from a link, a
/// classic or a suggestion, and is reset when the jugs change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormState {
    pub fields: Fields,
    /// Text from a URL is parsed as a URL until the first edit.
    pub source: Source,
    default_goal: GoalKind,
    manual_fields: Vec<Field>,
    /// The last valid contents of the jugs field.
    jug_sizes: Option<Vec<Quantity>>,
}

impl FormState {
    pub fn new(fields: Fields, source: Source, default_goal: GoalKind) -> Self {
        Self {
            jug_sizes: fields.parse_jug_sizes(source),
            fields,
            source,
            default_goal,
            manual_fields: Vec::new(),
        }
    }

    /// Applies an edit by the user, and returns whether it changed the jugs.
    pub fn edit(&mut self, field: Field, text: String) -> bool {
        self.manual_fields.retain(|&manual| manual != field);
        self.manual_fields.push(field);
        self.set_text(field, text)
    }

    /// Returns whether `suggestion` changed the jugs.
    pub fn apply_suggestion(&mut self, suggestion: &Suggestion) -> bool {
        match suggestion {
            Suggestion::FillLargestJug(puzzle) => {
                self.fields.rewrite(Field::Start, puzzle);
                self.mark_suggested(Field::Start);
                self.set_suggested(Field::Tap, Fields::yes_or_no(false));
            }
            Suggestion::AddTapAndDrain => {
                for field in [Field::Start, Field::Tap, Field::Drain] {
                    self.set_suggested(field, String::new());
                }
            }
            Suggestion::CountTotal => {
                self.set_suggested(Field::Goal, GoalKind::Total.name().into())
            }
            Suggestion::Reinterpret(interpretation) => {
                return self.apply_interpretation(interpretation);
            }
        }
        false
    }

    /// The readings of the text that caused `error`.
    pub fn find_interpretations(&self, error: &InputError) -> Vec<Interpretation> {
        self.fields.find_interpretations(error, self.source)
    }

    fn apply_interpretation(&mut self, interpretation: &Interpretation) -> bool {
        // A whole riddle is a new puzzle, even if it has the same jugs.
        if interpretation.is_whole_puzzle() {
            self.jug_sizes = None;
            self.reset_unless_manual(Field::Tap);
            self.reset_unless_manual(Field::Drain);
        }
        let mut has_new_jugs = false;
        for (field, text) in interpretation.to_edits() {
            // Unless it comes with the tap, a start is a reading of the one that the user typed.
            if field != Field::Start || interpretation.removes_tap {
                self.mark_suggested(field);
            }
            has_new_jugs |= self.set_text(field, text);
        }
        has_new_jugs
    }

    fn set_suggested(&mut self, field: Field, text: String) {
        self.mark_suggested(field);
        self.set_text(field, text);
    }

    fn mark_suggested(&mut self, field: Field) {
        self.manual_fields.retain(|&manual| manual != field);
    }

    /// Returns whether `text` changed the jugs.
    fn set_text(&mut self, field: Field, text: String) -> bool {
        self.fields.edit(field, text);
        self.source = Source::Typed;
        let jug_sizes = self.fields.parse_jug_sizes(Source::Typed);
        let has_new_jugs =
            field == Field::Jugs && jug_sizes.is_some() && jug_sizes != self.jug_sizes;
        if has_new_jugs {
            self.jug_sizes = jug_sizes;
            self.reset_unless_manual(Field::Start);
            self.reset_goal_unless_manual();
        }
        has_new_jugs
    }

    fn reset_unless_manual(&mut self, field: Field) {
        if !self.manual_fields.contains(&field) {
            self.fields[field].clear();
        }
    }

    /// The kind of goal and the number of its jug are one option.
    fn reset_goal_unless_manual(&mut self) {
        let is_goal = |field: &Field| matches!(field, Field::Goal | Field::Jug);
        if !self.manual_fields.iter().any(is_goal) {
            self.fields[Field::Jug].clear();
            self.fields[Field::Goal] = match self.default_goal {
                GoalKind::Any => String::new(),
                kind => kind.name().into(),
            };
        }
    }
}
