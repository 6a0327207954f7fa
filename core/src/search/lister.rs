//! Lists of what a puzzle can reach.

use super::sums::list_fewest_moves;
use super::sweep::Explorer;
use super::{Limits, SolveError, explore};
use crate::puzzle::{Litres, Position, Puzzle};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ListKind {
    /// Every amount that can be measured, in the way that the goal measures its own.
    Amounts,
    /// Every position that meets the goal.
    Matches,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct List {
    pub topic: ListKind,
    /// For amounts, smallest first; for matches, nearest first.
    pub entries: Vec<ListEntry>,
    /// If it was cut short, the moves within which it is still whole.
    pub complete_depth: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListEntry {
    pub item: ListItem,
    pub moves: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ListItem {
    Amount(u64),
    State(Position),
}

/// Makes a list in slices.
pub struct Lister {
    puzzle: Puzzle,
    explorer: Explorer,
    list: List,
    seen_amounts: FxHashSet<u64>,
}

impl Lister {
    pub const MAX_ENTRIES: usize = 10_000;

    pub fn new(puzzle: Puzzle, topic: ListKind) -> Self {
        let computed_entries = match topic {
            ListKind::Amounts => list_fewest_moves(&puzzle, Self::MAX_ENTRIES),
            ListKind::Matches => None,
        };
        let to_entry = |(amount, moves)| ListEntry {
            item: ListItem::Amount(amount),
            moves,
        };
        let list = List {
            topic,
            entries: computed_entries
                .into_iter()
                .flatten()
                .map(to_entry)
                .collect(),
            complete_depth: None,
        };
        Self {
            explorer: Explorer::new(&puzzle),
            puzzle,
            list,
            seen_amounts: FxHashSet::default(),
        }
    }

    pub fn get_state_count(&self) -> usize {
        self.explorer.found()
    }

    /// Returns the proof that no state meets the goal, if `list` is complete and empty.
    pub fn prove_impossible(&self, list: &List) -> Option<SolveError> {
        if !list.entries.is_empty() || list.complete_depth.is_some() {
            return None;
        }
        Some(match self.puzzle.find_infeasibility_reason() {
            Some(reason) => SolveError::Infeasible(reason),
            None => SolveError::Exhausted {
                state_count: self.get_state_count(),
            },
        })
    }

    /// Runs one slice.
    pub fn advance(&mut self) -> Option<List> {
        const SLICE: usize = 512;
        if self.is_settled() {
            return Some(self.finish(None));
        }
        let Limits {
            max_state_count,
            max_bytes,
            ..
        } = Limits::STANDARD;
        let is_spent = self.get_state_count() > max_state_count
            || self.explorer.peak_bytes(72 * SLICE) > max_bytes;
        for _ in 0..SLICE {
            let Some((position, moves)) = self.explorer.next(&self.puzzle) else {
                return Some(self.finish(None));
            };
            self.record_state(position, moves);
            if is_spent || self.list.entries.len() > Self::MAX_ENTRIES {
                return Some(self.finish(Some(moves.saturating_sub(1))));
            }
        }
        None
    }

    /// Whether arithmetic shows that there is nothing more to find.
    fn is_settled(&self) -> bool {
        match self.list.topic {
            ListKind::Amounts => {
                self.list.entries.len() as u64
                    > self.puzzle.get_max_amount() / u64::from(self.puzzle.get_divisor())
            }
            ListKind::Matches => self.puzzle.find_infeasibility_reason().is_some(),
        }
    }

    fn record_state(&mut self, position: Position, moves: u32) {
        let goal = self.puzzle.goal();
        let mut add_entry = |item| self.list.entries.push(ListEntry { item, moves });
        match self.list.topic {
            ListKind::Amounts => {
                for amount in goal.list_measured_amounts(&position) {
                    if self.seen_amounts.insert(amount) {
                        add_entry(ListItem::Amount(amount));
                    }
                }
            }
            ListKind::Matches if goal.is_met(&position) => add_entry(ListItem::State(position)),
            ListKind::Matches => {}
        }
    }

    fn finish(&mut self, whole_within: Option<u32>) -> List {
        self.list.entries.truncate(Self::MAX_ENTRIES);
        self.list.entries.sort_by_key(|entry| match entry.item {
            ListItem::Amount(amount) => amount,
            ListItem::State(_) => entry.moves.into(),
        });
        List {
            complete_depth: whole_within,
            ..self.list.clone()
        }
    }
}

/// For a goal of one amount that cannot be made, the nearest that can: below it, and above.
/// Nothing, if that would take a search of more than so many positions.
pub(super) fn find_nearest_amounts(puzzle: &Puzzle, limit: usize) -> [Option<u64>; 2] {
    let Some(target) = puzzle.goal().target() else {
        return [None; 2];
    };
    let divisor = u64::from(puzzle.get_divisor());
    let room = puzzle.get_max_amount();
    if puzzle.measures_every_multiple() {
        let below = target / divisor * divisor;
        let above = below + divisor;
        return [Some(below.min(room)), (above <= room).then_some(above)];
    }
    let mut below = None;
    let mut above = None;
    let mut visit = |amounts: &[Litres], _| {
        for amount in puzzle.goal().list_measured_amounts(amounts) {
            if amount < target {
                below = below.max(Some(amount));
            } else {
                above = Some(above.map_or(amount, |above| amount.min(above)));
            }
        }
    };
    if explore(puzzle, limit, &mut visit) {
        [below, above]
    } else {
        [None; 2]
    }
}
