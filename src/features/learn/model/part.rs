use crate::router::LESSON_PART_COUNT;

/// A part of the guided lesson. Its prose and its figure are both found by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Puzzle,
    Graph,
    Loop,
    SeenSet,
    Queue,
    Shortest,
    Code,
    Complexity,
    GcdTest,
    Pattern,
}

impl Part {
    /// In the order in which they are read, and numbered in addresses.
    pub const ALL: [Self; LESSON_PART_COUNT] = [
        Self::Puzzle,
        Self::Graph,
        Self::Loop,
        Self::SeenSet,
        Self::Queue,
        Self::Shortest,
        Self::Code,
        Self::Complexity,
        Self::GcdTest,
        Self::Pattern,
    ];

    /// From 1.
    pub fn number(self) -> usize {
        1 + Self::ALL.iter().take_while(|&&part| part != self).count()
    }

    pub fn numbered(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    pub fn previous(self) -> Option<Self> {
        Self::numbered(self.number() - 1)
    }

    pub fn next(self) -> Option<Self> {
        Self::numbered(self.number() + 1)
    }
}
