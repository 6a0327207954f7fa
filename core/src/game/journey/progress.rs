//! Which levels have been won, and in what order.

use super::{Chapter, Level, levels};
use crate::game::Round;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Oldest first.
    pub(super) wins: Vec<LevelWin>,
    /// The index of each level with an attempt under way.
    unfinished: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelWin {
    pub index: usize,
    pub moves: usize,
    pub was_helped: bool,
}

impl Progress {
    /// `wins` is ordered oldest first. `unfinished` has the index of each level in progress.
    pub fn new(wins: Vec<LevelWin>, unfinished: Vec<usize>) -> Self {
        Self { wins, unfinished }
    }

    /// Counts a round that has just been won, if it is on a level.
    pub fn record_win(&mut self, round: &Round) {
        if let Some(level) = round.rules().level {
            self.wins.push(LevelWin {
                index: level.index,
                moves: round.steps().len(),
                was_helped: round.was_helped(),
            });
        }
    }

    /// How many wins came before the level's first.
    fn first_win(&self, level: &Level) -> Option<usize> {
        self.wins.iter().position(|win| win.index == level.index)
    }

    pub fn has_won(&self, level: &Level) -> bool {
        self.first_win(level).is_some()
    }

    pub fn has_won_any(&self) -> bool {
        !self.wins.is_empty()
    }

    pub fn is_in_progress(&self, level: &Level) -> bool {
        self.unfinished.contains(&level.index)
    }

    /// How many of these levels have been won.
    pub fn count_won(&self, levels: &[Level]) -> usize {
        levels.iter().filter(|level| self.has_won(level)).count()
    }

    pub fn has_finished(&self, chapter: &Chapter) -> bool {
        chapter.levels().iter().all(|level| self.has_won(level))
    }

    /// The first level not yet won after the one that was won last, going round if need be.
    pub fn find_next_level(&self) -> Option<&'static Level> {
        let after = self.wins.last().map_or(0, |win| win.index + 1);
        let (earlier, later) = levels().split_at(after);
        later
            .iter()
            .chain(earlier)
            .find(|level| !self.has_won(level))
    }

    /// Whether a win on this level closes its chapter: it comes last there, or was the last to be
    /// won.
    pub fn closes_chapter(&self, level: &Level) -> bool {
        level.is_last_of_chapter() || self.was_last_won(level, level.chapter().levels())
    }

    /// The same for the whole journey.
    pub fn ends_journey(&self, level: &Level) -> bool {
        level.next().is_none() || self.was_last_won(level, levels())
    }

    fn was_last_won(&self, level: &Level, among: &[Level]) -> bool {
        let Some(last) = self.first_win(level) else {
            return false;
        };
        among
            .iter()
            .all(|other| self.first_win(other).is_some_and(|first| first <= last))
    }
}
