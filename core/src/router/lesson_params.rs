use super::Language;

/// The number of parts in the guided lesson.
pub const LESSON_PART_COUNT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonParams {
    /// From 1 to [`LESSON_PART_COUNT`].
    pub part_number: usize,
    /// The step of the part's search. `None` until the reader has moved it.
    pub step: Option<usize>,
    pub language: Language,
    pub is_embedded: bool,
}

impl LessonParams {
    pub const fn new(part_number: usize) -> Self {
        Self {
            part_number,
            step: None,
            language: Language::Pseudocode,
            is_embedded: false,
        }
    }

    /// Whether the URL is a direct link to a program. Once the reader chooses a language, the URL
    /// also has a step.
    pub fn links_to_code(self) -> bool {
        self.language != Language::Pseudocode && self.step.is_none()
    }
}
