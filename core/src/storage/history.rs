//! Derives the journey's progress and the daily results from stored rounds.

use super::{RoundHandle, RoundRecord, RoundRepository, StorageKey, remove_superseded};
use crate::game::journey::{JourneyStatus, LevelWin, Progress, ResumePoint};
use crate::game::{DailyResults, DayResult, Rules};
use rustc_hash::FxHashMap;

impl RoundRepository<'_> {
    pub fn load_progress(self) -> Progress {
        let records = self.load_records(StorageKey::is_level);
        compute_progress(&remove_superseded(records, |record| record))
    }

    pub fn load_daily_results(self) -> DailyResults {
        compute_daily_results(&self.load_records(StorageKey::is_daily))
    }

    /// Loads only what a round with `rules` needs. `handle` is that round's.
    pub fn load_journey_status(self, rules: Rules, handle: &RoundHandle) -> JourneyStatus {
        let mut status = JourneyStatus::default();
        if rules.has_par {
            status.progress = self.load_progress();
        }
        if rules.is_counted {
            status.resume_point = self.find_resume_point();
        }
        if rules.is_counted && rules.day.is_none() {
            status.is_newcomer = !self
                .list_keys()
                .any(|key| key != handle.storage_key && self.is_journey_round_or_random_win(&key));
        }
        status
    }

    /// Parses only the records whose keys match `predicate`.
    fn load_records(self, predicate: fn(&StorageKey) -> bool) -> Vec<RoundRecord> {
        self.list_keys()
            .filter(predicate)
            .filter_map(|key| self.find_record(&key))
            .collect()
    }

    fn find_resume_point(self) -> Option<ResumePoint> {
        let last = self.find_last_played()?;
        let rules = last.rules();
        if !rules.has_par || !last.is_won() {
            return None;
        }
        let level = self
            .load_progress()
            .find_next_level()
            .map(ResumePoint::Level);
        level.or(rules.family.map(ResumePoint::Extra))
    }

    fn is_journey_round_or_random_win(self, key: &StorageKey) -> bool {
        self.find_record(key).is_some_and(|record| {
            let rules = record.rules();
            rules.has_par || (rules.is_random && record.is_won())
        })
    }
}

/// `records` must be the output of [`remove_superseded`]. Rounds that are not levels are ignored.
pub fn compute_progress<'a>(records: impl IntoIterator<Item = &'a RoundRecord>) -> Progress {
    let mut wins = Vec::new();
    let mut unfinished = Vec::new();
    for record in records {
        let Some(level) = record.rules().level else {
            continue;
        };
        if record.is_won() {
            wins.push(LevelWin {
                index: level.index,
                moves: record.moves.len(),
                was_helped: record.was_helped,
            });
        } else if record.is_in_progress() {
            unfinished.push(level.index);
        }
    }
    Progress::new(wins, unfinished)
}

/// A date's result is that of its earliest finished round. If that round has two endings, from two
/// devices, a win takes precedence.
pub fn compute_daily_results<'a>(
    records: impl IntoIterator<Item = &'a RoundRecord>,
) -> DailyResults {
    let mut earliest = FxHashMap::default();
    for record in records {
        if let Some(day) = record.rules().day
            && let Some(is_won) = record.get_result()
        {
            let candidate = (record.began, !is_won);
            let best = earliest.entry(day).or_insert(candidate);
            *best = candidate.min(*best);
        }
    }
    earliest
        .into_iter()
        .map(|(day, (began, is_lost))| {
            (
                day,
                DayResult {
                    start_day: began.day,
                    is_lost,
                },
            )
        })
        .collect()
}
