//! The journey's chapters and levels, read from `journey.txt`.

use super::Scenery;
use crate::game::Family;
use crate::puzzle::{Position, Puzzle};
use std::ops::Range;
use std::sync::LazyLock;

/// So many moves over the fewest still earn two stars.
const NEAR_ENOUGH: usize = 2;

static JOURNEY: LazyLock<Journey> = LazyLock::new(|| Journey::read(include_str!("journey.txt")));

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Chapter {
    /// Its place in the journey, from 0.
    pub index: usize,
    pub name: &'static str,
    /// Told as it opens.
    pub idea: &'static str,
    /// Told as it closes.
    pub learnt: &'static str,
    /// `None` if no fresh boards can be made like its levels.
    pub family: Option<Family>,
    pub withholds: Withheld,
    pub scenery: Scenery,
    levels: Range<usize>,
}

/// What a chapter keeps from the player until a round is over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Withheld {
    #[default]
    Nothing,
    Par,
    /// Whether it can be done at all, and so the par too. If not, the player wins by saying why.
    Answer,
}

impl Chapter {
    pub fn of(family: Family) -> &'static Self {
        chapters()
            .iter()
            .find(|chapter| chapter.family == Some(family))
            .expect("every family has a chapter")
    }

    /// There is at least one.
    pub fn levels(&self) -> &'static [Level] {
        &levels()[self.levels.clone()]
    }

    pub fn next(&self) -> Option<&'static Self> {
        chapters().get(self.index + 1)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Level {
    /// Its place in the journey, from 0.
    pub index: usize,
    pub name: &'static str,
    pub puzzle: Puzzle,
    /// Whether the recipe that wins the levels before it hides a shorter way here.
    pub is_trap: bool,
    chapter: usize,
    line: &'static str,
    /// Positions as they are written, each with the line to show there.
    lines_at: Vec<(&'static str, &'static str)>,
}

impl Level {
    pub fn chapter(&self) -> &'static Chapter {
        &chapters()[self.chapter]
    }

    /// Its place in its chapter, from 0.
    pub fn place(&self) -> usize {
        self.index - self.chapter().levels.start
    }

    pub fn is_first_of_chapter(&self) -> bool {
        self.place() == 0
    }

    pub fn is_last_of_chapter(&self) -> bool {
        self.index + 1 == self.chapter().levels.end
    }

    pub fn next(&self) -> Option<&'static Self> {
        levels().get(self.index + 1)
    }

    /// What is new in it, if anything is.
    pub fn line(&self) -> Option<&'static str> {
        Some(self.line).filter(|line| !line.is_empty())
    }

    /// What it has to teach in one position.
    pub fn line_at(&self, position: Position) -> Option<&'static str> {
        let written = self.puzzle.format_state(&position);
        let &(_, line) = self.lines_at.iter().find(|(at, _)| *at == written)?;
        Some(line)
    }
}

#[derive(Default)]
struct Journey {
    chapters: Vec<Chapter>,
    levels: Vec<Level>,
}

impl Journey {
    fn read(text: &'static str) -> Self {
        let mut journey = Self::default();
        for section in text.split("\n# ").skip(1) {
            journey.read_chapter(section);
        }
        journey
    }

    fn read_chapter(&mut self, section: &'static str) {
        let mut rows = section.lines();
        let first = self.levels.len();
        let mut chapter = Chapter {
            index: self.chapters.len(),
            name: rows.next().unwrap_or_default(),
            ..Chapter::default()
        };
        for row in rows {
            if row.contains('|') {
                self.read_level(row);
            } else if let Some((key, value)) = row.split_once(": ") {
                match (key, value) {
                    ("idea", _) => chapter.idea = value,
                    ("learnt", _) => chapter.learnt = value,
                    ("scenery", _) => {
                        chapter.scenery =
                            Scenery::parse(value).expect("scenery has four hues and a path");
                    }
                    ("family", _) => chapter.family = value.parse().ok(),
                    ("withholds", "par") => chapter.withholds = Withheld::Par,
                    ("withholds", "answer") => chapter.withholds = Withheld::Answer,
                    _ => self.read_line_at(key, value),
                }
            }
        }
        chapter.levels = first..self.levels.len();
        self.chapters.push(chapter);
    }

    fn read_level(&mut self, row: &'static str) {
        let mut cells = row.split('|').map(str::trim);
        let mut cell = || cells.next().unwrap_or_default();
        let name = cell();
        let puzzle = cell().parse::<Puzzle>().expect("every level is a puzzle");
        let line = cell();
        let is_trap = cell() == "trap";
        self.levels.push(Level {
            index: self.levels.len(),
            name,
            puzzle,
            is_trap,
            chapter: self.chapters.len(),
            line,
            lines_at: Vec::new(),
        });
    }

    fn read_line_at(&mut self, key: &'static str, line: &'static str) {
        let position = key.strip_prefix("at ").expect("every row is known");
        let level = self.levels.last_mut().expect("it stands under a level");
        level.lines_at.push((position, line));
    }
}

pub fn chapters() -> &'static [Chapter] {
    &JOURNEY.chapters
}

pub fn levels() -> &'static [Level] {
    &JOURNEY.levels
}

pub fn find(puzzle: &Puzzle) -> Option<&'static Level> {
    levels().iter().find(|level| level.puzzle == *puzzle)
}

/// The stars for a win in so many moves. An impossible level has no fewest, and trying it costs
/// nothing.
pub fn stars(moves: usize, fewest: Option<u32>, was_helped: bool) -> u8 {
    let wasted = fewest.map_or(0, |fewest| moves.saturating_sub(fewest as usize));
    match wasted {
        0 if !was_helped => 3,
        0..=NEAR_ENOUGH => 2,
        _ => 1,
    }
}
