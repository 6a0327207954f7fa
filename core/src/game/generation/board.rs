//! The boards that the game deals.

use crate::puzzle::{Goal, Litres, Measure, Puzzle, get_common_divisor};
use crate::search::explore;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

pub(crate) const SMALLEST: u8 = 2;
pub(crate) const LARGEST: u8 = 18;
const AMOUNTS: usize = LARGEST as usize + 1;

/// How many moves a board may take.
pub const DEPTHS: RangeInclusive<u8> = 4..=9;

/// Three distinct capacities in ascending order, and a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub jugs: [u8; 3],
    pub target: u8,
}

impl Board {
    /// Everyone's first board. Four moves win it, and show all that a pour does.
    pub const FIRST: Self = Self {
        jugs: [3, 5, 8],
        target: 6,
    };

    /// The board that a puzzle is, with its jugs in any order. Its depth is not checked.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let Goal::Any(target) = *puzzle.goal() else {
            return None;
        };
        let mut jugs: [Litres; 3] = puzzle.capacities().try_into().ok()?;
        jugs.sort_unstable();
        let [small, middle, large] = jugs;
        let fits = small >= SMALLEST.into() && large <= LARGEST.into() && target <= large.into();
        let are_distinct = small < middle && middle < large;
        let is_plain = puzzle.is_from_empty() && puzzle.measure() == Measure::default();
        if !(fits && are_distinct && is_plain) {
            return None;
        }
        Some(Self {
            jugs: jugs.map(|capacity| capacity as u8),
            target: target as u8,
        })
    }

    pub fn puzzle(self) -> Puzzle {
        Puzzle::from_empty(&self.jugs.map(Litres::from), Goal::Any(self.target.into()))
    }
}

pub(crate) fn divisor(jugs: [u8; 3]) -> u8 {
    get_common_divisor(&jugs.map(Litres::from)) as u8
}

/// All 680 sets of jugs, ordered by their largest jug, then their middle one.
pub(crate) fn iter_jug_sets() -> impl Iterator<Item = [u8; 3]> {
    iter_larger_jug_pairs().flat_map(iter_jug_sets_with)
}

/// Each possible `[middle, largest]` capacity, in the order of [`iter_jug_sets`].
pub(super) fn iter_larger_jug_pairs() -> impl Iterator<Item = [u8; 2]> {
    (SMALLEST..=LARGEST)
        .flat_map(|largest| (SMALLEST + 1..largest).map(move |middle| [middle, largest]))
}

pub(super) fn iter_jug_sets_with([middle, largest]: [u8; 2]) -> impl Iterator<Item = [u8; 3]> {
    (SMALLEST..middle).map(move |small| [small, middle, largest])
}

const NEVER: u8 = u8::MAX;

/// The fewest moves that put each amount in one jug.
#[derive(Clone, Copy)]
pub struct AmountDepths {
    jugs: [u8; 3],
    fewest: [u8; AMOUNTS],
}

impl AmountDepths {
    /// Searches every position that the jugs can reach.
    pub fn new(jugs: [u8; 3]) -> Self {
        let mut fewest = [NEVER; AMOUNTS];
        explore(
            &Board { jugs, target: 0 }.puzzle(),
            usize::MAX,
            &mut |amounts, depth| {
                for &litres in amounts {
                    fewest[litres as usize] = fewest[litres as usize].min(depth as u8);
                }
            },
        );
        Self { jugs, fewest }
    }

    /// Whether the search reached every multiple of the common divisor, and nothing else.
    pub fn agrees_with_ruler(&self) -> bool {
        let divisor = divisor(self.jugs);
        (0..=self.jugs[2])
            .all(|litres| (self.fewest[usize::from(litres)] != NEVER) == (litres % divisor == 0))
    }

    /// The boards on these jugs that take so many moves. A capacity takes one, so it is never a
    /// target.
    pub fn boards(self, depths: RangeInclusive<u8>) -> impl Iterator<Item = Board> {
        let targets =
            (0..=LARGEST).filter(move |&target| depths.contains(&self.fewest[usize::from(target)]));
        targets.map(move |target| Board {
            jugs: self.jugs,
            target,
        })
    }
}

/// The fewest moves for every board, so that thousands of saved rounds need no search each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Catalogue(#[serde(with = "serde_bytes")] Vec<u8>);

impl Catalogue {
    pub fn compile() -> Self {
        Self(
            iter_jug_sets()
                .flat_map(|jugs| AmountDepths::new(jugs).fewest)
                .collect(),
        )
    }

    /// Returns the result of [`AmountDepths::new`] without a search.
    pub fn get_amount_depths(&self, jugs: [u8; 3]) -> AmountDepths {
        // The set's index in `iter_jug_sets`, by the combinatorial number system.
        let [a, b, c] = jugs.map(|capacity| usize::from(capacity - SMALLEST));
        let index = c * (c - 1) * (c - 2) / 6 + b * (b - 1) / 2 + a;
        let fewest = self.0.as_chunks().0[index];
        AmountDepths { jugs, fewest }
    }

    /// `None` for a board that is never dealt.
    pub fn fewest(&self, board: Board) -> Option<u8> {
        Some(self.get_amount_depths(board.jugs).fewest[usize::from(board.target)])
            .filter(|moves| DEPTHS.contains(moves))
    }

    /// Every board that takes `depth` moves, which must be one of [`DEPTHS`].
    #[cfg(test)]
    pub fn boards(&self, depth: u8) -> Vec<Board> {
        iter_jug_sets()
            .flat_map(|jugs| self.get_amount_depths(jugs).boards(depth..=depth))
            .collect()
    }
}
