//! Which copies of a round a merge retains. [`RoundRecord::supersedes`] is a partial order and a
//! merge keeps its maximal elements, so merging is commutative, associative and idempotent.

use super::RoundRecord;
use std::cmp::{Ordering, Reverse};

impl RoundRecord {
    /// Whether `other` is a copy of this round that this record equals or makes obsolete.
    pub(super) fn supersedes(&self, other: &Self) -> bool {
        if (self.began, self.mode, &self.puzzle) != (other.began, other.mode, &other.puzzle) {
            return false;
        }
        let has_same_state = self.moves == other.moves
            && (self.was_helped, self.claim, self.over)
                == (other.was_helped, other.claim, other.over);
        if has_same_state {
            return self.modified >= other.modified;
        }
        if other.over {
            return false;
        }
        // After Undo or Restart the moves do not show which copy is newer. The timestamps do.
        if self.rules().allows_undo {
            if self.over {
                return true;
            }
            if self.modified != other.modified {
                return self.modified > other.modified;
            }
            if self.modified.is_some() {
                return self.to_string() > other.to_string();
            }
        }
        self.moves.starts_with(&other.moves) && self.was_helped >= other.was_helped
    }
}

/// Returns the `items` whose records no other item supersedes, in order of [`RoundRecord::began`].
/// Of equal records it keeps the first.
pub fn remove_superseded<T>(mut items: Vec<T>, get_record: fn(&T) -> &RoundRecord) -> Vec<T> {
    items.sort_by_key(|item| get_record(item).began);
    let mut retained: Vec<T> = Vec::with_capacity(items.len());
    for item in items {
        let record = get_record(&item);
        let first_copy = retained.partition_point(|other| get_record(other).began < record.began);
        let mut copies = retained.split_off(first_copy);
        if !copies
            .iter()
            .any(|copy| get_record(copy).supersedes(record))
        {
            copies.retain(|copy| !record.supersedes(get_record(copy)));
            copies.push(item);
        }
        retained.append(&mut copies);
    }
    retained
}

pub(super) struct MergedRound {
    pub record: RoundRecord,
    /// Whether the record differs from every local one.
    pub is_new: bool,
}

/// Merges the rounds of one board. The round that the board should open on comes first.
pub(super) fn merge_rounds(
    local: Vec<RoundRecord>,
    imported: Vec<RoundRecord>,
) -> Vec<MergedRound> {
    let tag = |is_new| move |record| MergedRound { record, is_new };
    let local = local.into_iter().map(tag(false));
    let imported = imported.into_iter().map(tag(true));
    let mut rounds = remove_superseded(local.chain(imported).collect(), |round| &round.record);
    rounds.sort_by(|a, b| compare_records(&a.record, &b.record));
    if let Some(index) = find_primary(&rounds) {
        rounds[..=index].rotate_right(1);
    }
    rounds
}

/// Orders by start time, then the furthest played first. The text breaks ties, so that every
/// device chooses the same order.
fn compare_records(a: &RoundRecord, b: &RoundRecord) -> Ordering {
    let get_key = |record: &RoundRecord| (record.began, Reverse((record.over, record.moves.len())));
    get_key(a)
        .cmp(&get_key(b))
        .then_with(|| a.to_string().cmp(&b.to_string()))
}

/// A daily board opens on its result, and any other on its most recently played unfinished round.
fn find_primary(rounds: &[MergedRound]) -> Option<usize> {
    let records = rounds.iter().map(|round| &round.record).enumerate();
    let daily_result = records
        .clone()
        .find(|(_, record)| record.over && record.rules().day.is_some());
    let primary = daily_result.or_else(|| {
        records.max_by_key(|(_, record)| (record.is_in_progress(), record.get_last_played_time()))
    });
    primary.map(|(index, _)| index)
}
