//! The keys that record which round to resume, and which boards were generated recently.

use super::{RoundHandle, RoundRecord, RoundRepository, SavedRound, StorageKey};
use crate::game::{Board, Day, RECENT_EXTRAS, RecentBoards, Round, Rules};
use crate::puzzle::Puzzle;

/// The round with the most recent move.
const LAST_ROUND: &str = "last-round";
/// The standard board last opened.
const LAST_BOARD: &str = "last-board";
/// The round that a new board replaced. The next move removes this key.
const PREVIOUS_ROUND: &str = "left-round";
const RECENT_BOARDS: &str = "recent-boards";
/// One query string per line, newest first.
const RECENT_EXTRA_BOARDS: &str = "recent-extras";

impl RoundRepository<'_> {
    fn find_in_progress_at(self, pointer: &str) -> Option<SavedRound> {
        let storage_key = StorageKey::from(self.storage.get(pointer)?.as_str());
        self.find_saved_round(storage_key)
            .filter(|saved| saved.record.is_in_progress())
    }

    /// Returns the round with the most recent move.
    pub(super) fn find_last_played(self) -> Option<RoundRecord> {
        self.find_record(&StorageKey::from(self.storage.get(LAST_ROUND)?.as_str()))
    }

    /// Like `find_last_played`, but only if that round is unfinished.
    fn find_last_round(self) -> Option<SavedRound> {
        self.find_in_progress_at(LAST_ROUND)
    }

    /// Returns the round that a new board replaced, if it is unfinished and no move has been made
    /// since.
    pub fn find_previous_round(self) -> Option<SavedRound> {
        self.find_in_progress_at(PREVIOUS_ROUND)
    }

    /// A level or an extra is resumed if it was played last. Otherwise standard rounds and a
    /// current daily take precedence. Practice or a past daily is resumed only if there is none of
    /// those, and it was played last.
    pub fn find_round_to_resume(self, today: Day) -> Option<SavedRound> {
        let has_precedence = |rules: Rules| {
            let is_current = |day| today.days_since(day).abs() <= 1;
            rules.is_random || rules.day.is_some_and(is_current)
        };
        match self.find_last_round() {
            Some(last) if last.record.rules().has_par => Some(last),
            last => self.find_latest_in_progress(&has_precedence).or(last),
        }
    }

    pub fn find_standard_round_to_resume(self) -> Option<SavedRound> {
        self.find_latest_in_progress(&|rules| rules.is_random)
    }

    /// Returns the last played or opened of the unfinished rounds whose rules match `predicate`.
    fn find_latest_in_progress(self, predicate: &dyn Fn(Rules) -> bool) -> Option<SavedRound> {
        for pointer in [LAST_ROUND, LAST_BOARD] {
            if let Some(saved) = self.find_in_progress_at(pointer)
                && predicate(saved.record.rules())
            {
                return Some(saved);
            }
        }
        self.list_rounds()
            .into_iter()
            .filter(|saved| saved.record.is_in_progress() && predicate(saved.record.rules()))
            .max_by_key(|saved| saved.record.get_last_played_time())
    }

    /// Returns the standard board last opened, if it has no stored round.
    pub fn find_untouched_board(self) -> Option<Puzzle> {
        let storage_key = StorageKey::from(self.storage.get(LAST_BOARD)?.as_str());
        if self.find_record(&storage_key).is_some() {
            return None;
        }
        let (_, query) = storage_key.board_key.split_once('?')?;
        query.parse::<Puzzle>().ok()
    }

    /// Only an unfinished standard round becomes the board to resume.
    pub fn record_opened(self, round: &Round, handle: &RoundHandle) {
        if round.rules().is_random && !round.is_over() {
            self.storage
                .set(LAST_BOARD, &handle.storage_key.to_string());
        }
    }

    pub fn record_played(self, handle: &RoundHandle) {
        self.storage
            .set(LAST_ROUND, &handle.storage_key.to_string());
        self.storage.remove(PREVIOUS_ROUND);
    }

    /// Makes the most recently played round the last round, whichever device it was played on.
    pub(super) fn set_last_round_to_newest(self) {
        let newest = self
            .list_keys()
            .filter_map(|storage_key| {
                Some((
                    self.find_record(&storage_key)?.get_last_played_time(),
                    storage_key.to_string(),
                ))
            })
            .max();
        if let Some((_, key_text)) = newest {
            self.storage.set(LAST_ROUND, &key_text);
        }
    }

    pub fn load_recent_boards(self) -> RecentBoards {
        RecentBoards(self.storage.get(RECENT_BOARDS).unwrap_or_default())
    }

    pub fn load_recent_extras(self) -> Vec<Puzzle> {
        let text = self.storage.get(RECENT_EXTRA_BOARDS).unwrap_or_default();
        text.lines()
            .take(RECENT_EXTRAS)
            .filter_map(|line| line.parse::<Puzzle>().ok())
            .collect()
    }

    pub fn record_generated_extra(self, puzzle: &Puzzle) {
        let mut lines = vec![puzzle.to_string()];
        lines.extend(self.load_recent_extras().iter().map(Puzzle::to_string));
        lines.truncate(RECENT_EXTRAS);
        self.storage.set(RECENT_EXTRA_BOARDS, &lines.join("\n"));
    }

    /// Adds `puzzle` to the recent boards. Play then no longer resumes practice or a past daily.
    pub fn record_generated_board(self, puzzle: &Puzzle) {
        let mut recent = self.load_recent_boards();
        if let Some(board) = Board::of(puzzle) {
            recent.remember(board);
        }
        self.storage.set(RECENT_BOARDS, &recent.0);
        if let Some(last) = self.find_last_round()
            && !last.record.rules().is_random
        {
            self.storage.remove(LAST_ROUND);
        }
    }

    /// Records the round that "Resume it" opens: the one at `on_screen`, or with no board
    /// on screen the last one played. Leaving an untouched board keeps the earlier offer.
    pub fn record_previous_round(self, on_screen: Option<&RoundHandle>) {
        let key_text = match on_screen {
            Some(handle) => handle.began().map(|_| handle.storage_key.to_string()),
            None if self.find_previous_round().is_none() => self.storage.get(LAST_ROUND),
            None => None,
        };
        if let Some(key_text) = key_text {
            self.storage.set(PREVIOUS_ROUND, &key_text);
        }
    }
}
