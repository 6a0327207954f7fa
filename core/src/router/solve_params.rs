use crate::puzzle::{Field, Fields, GoalKind, InputError, Puzzle, Source};
use crate::search::{ListKind, Objective};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SolveParams {
    /// The fields are not validated, because the form also shows invalid text.
    pub fields: Fields,
    /// Invalid typed text is kept in the URL, and must get the same error after a reload.
    pub source: Source,
    pub objective: Objective,
    /// Whether to list every state that meets the goal.
    pub shows_all: bool,
}

impl SolveParams {
    fn has_target(&self) -> bool {
        !self.fields[Field::Target].trim().is_empty() || self.fields.goal() == Some(GoalKind::Exact)
    }

    /// Returns `None` if the parameters ask for a solution rather than a list.
    pub fn get_list_kind(&self) -> Option<ListKind> {
        if !self.has_target() {
            Some(ListKind::Amounts)
        } else if self.shows_all {
            Some(ListKind::Matches)
        } else {
            None
        }
    }

    /// A blank target is parsed as 0.
    ///
    /// # Errors
    /// The first invalid field, with its cause.
    pub fn parse_puzzle(&self) -> Result<Puzzle, InputError> {
        let mut fields = self.fields.clone();
        if !self.has_target() {
            fields[Field::Target] = "0".into();
        }
        fields.parse(self.source)
    }

    /// Replaces `fields` and `source`. A blank target stays blank.
    pub fn with_fields(&self, mut fields: Fields, source: Source) -> Self {
        if !self.has_target() {
            fields[Field::Target].clear();
        }
        Self {
            fields,
            source,
            ..*self
        }
    }
}
