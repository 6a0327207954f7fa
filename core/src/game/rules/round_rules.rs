use super::Mode;
use crate::game::journey::{self, Chapter, Level, Scenery, Withheld};
use crate::game::{Day, Family};
use crate::puzzle::Puzzle;

/// The largest [`Rules::spare_move_count`] of any mode. It sizes the histogram in Statistics.
pub const MAX_SPARE_MOVES: u32 = 6;

/// What a round allows, hides and counts towards. [`Rules::new`] derives it from the mode when the
/// round begins, and other code reads these fields in place of the mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The move limit is the fewest moves plus this. `None` means that there is no limit. A stored
    /// round is replayed against the current value.
    pub spare_move_count: Option<u32>,
    /// Also allows redo and restart.
    pub allows_undo: bool,
    pub allows_hints: bool,
    /// If `false`, even a win can be undone.
    pub is_ending_final: bool,
    /// Whether the round is played for stars. The distance counter would reveal a shortest path, so
    /// showing it costs a hint.
    pub has_par: bool,
    /// Whether the par is hidden until the round is over.
    pub hides_par: bool,
    /// Whether the player must determine if the puzzle is solvable, with no ruler and no counter.
    pub hides_answer: bool,
    /// Whether the result counts in the statistics. Only such a round can be given up.
    pub is_counted: bool,
    /// Whether it is a board that New board generates.
    pub is_random: bool,
    /// The date, for a daily board.
    pub day: Option<Day>,
    /// The chapter, for a level or an extra.
    pub chapter: Option<&'static Chapter>,
    pub level: Option<&'static Level>,
    /// The family, for an extra.
    pub family: Option<Family>,
}

impl Rules {
    const PRACTICE: Self = Self {
        spare_move_count: None,
        allows_undo: true,
        allows_hints: true,
        is_ending_final: false,
        has_par: false,
        hides_par: false,
        hides_answer: false,
        is_counted: false,
        is_random: false,
        day: None,
        chapter: None,
        level: None,
        family: None,
    };

    const COUNTED: Self = Self {
        spare_move_count: Some(MAX_SPARE_MOVES),
        allows_undo: false,
        allows_hints: false,
        is_ending_final: true,
        is_counted: true,
        ..Self::PRACTICE
    };

    pub fn new(mode: Mode, puzzle: &Puzzle) -> Self {
        match mode {
            Mode::Practice => Self::PRACTICE,
            Mode::Standard => Self {
                is_random: true,
                ..Self::COUNTED
            },
            Mode::Daily(day) => Self {
                day: Some(day),
                ..Self::COUNTED
            },
            Mode::Journey => match journey::find(puzzle) {
                Some(level) => Self {
                    level: Some(level),
                    ..Self::of_chapter(level.chapter())
                },
                None => Self::PRACTICE,
            },
            Mode::Extra(family) => Self {
                family: Some(family),
                ..Self::of_chapter(Chapter::of(family))
            },
        }
    }

    pub fn get_scenery(self) -> Scenery {
        self.chapter
            .map(|chapter| chapter.scenery)
            .unwrap_or_default()
    }

    fn of_chapter(chapter: &'static Chapter) -> Self {
        Self {
            is_ending_final: true,
            has_par: true,
            hides_par: chapter.withholds != Withheld::Nothing,
            hides_answer: chapter.withholds == Withheld::Answer,
            chapter: Some(chapter),
            ..Self::PRACTICE
        }
    }
}
