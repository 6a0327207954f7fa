use super::rim::Rim;
use crate::puzzle::{Litres, MAX_JUGS, Position, Puzzle};
use rustc_hash::{FxBuildHasher, FxHashSet};

/// The positions met so far.
pub(super) enum Seen<const N: usize> {
    Numbered(Rim<N>, Numbers),
    /// For jugs too large to number.
    Whole(FxHashSet<[Litres; MAX_JUGS]>),
}

impl<const N: usize> Seen<N> {
    pub fn new(puzzle: &Puzzle) -> Self {
        let total_varies = puzzle.has_tap() || puzzle.has_drain();
        match Rim::new(&puzzle.full().padded(), total_varies) {
            Some(rim) => {
                let numbers = Numbers::below(rim.size());
                Self::Numbered(rim, numbers)
            }
            None => Self::Whole(FxHashSet::default()),
        }
    }

    /// Whether the position is new.
    #[inline(always)]
    pub fn insert(&mut self, amounts: &[Litres; N]) -> bool {
        match self {
            Self::Numbered(rim, numbers) => numbers.insert(rim.number(amounts)),
            Self::Whole(set) => insert_whole(set, &{ *amounts }),
        }
    }

    #[inline(always)]
    pub fn contains(&self, amounts: &[Litres; N]) -> bool {
        match self {
            Self::Numbered(rim, numbers) => numbers.contains(rim.number(amounts)),
            Self::Whole(set) => contains_whole(set, &{ *amounts }),
        }
    }

    /// The most memory in use at any moment, if `more` positions are added.
    pub fn peak_bytes(&self, more: usize) -> u64 {
        match self {
            Self::Numbered(_, numbers) => {
                numbers.bits.len() as u64 * 8 + peak_bytes(&numbers.few, more)
            }
            Self::Whole(set) => peak_bytes(set, more),
        }
    }
}

// These are lent a copy, so that the search's own position can stay in registers.

#[inline(never)]
fn contains_whole(set: &FxHashSet<[Litres; MAX_JUGS]>, amounts: &[Litres]) -> bool {
    set.contains(&Position::new(amounts).padded())
}

#[inline(never)]
fn insert_whole(set: &mut FxHashSet<[Litres; MAX_JUGS]>, amounts: &[Litres]) -> bool {
    set.insert(Position::new(amounts).padded())
}

fn peak_bytes<T>(set: &FxHashSet<T>, more: usize) -> u64 {
    // A hash set keeps one slot in eight free, and a control byte for each.
    super::memory::peak_bytes(set.len() + more, set.capacity(), size_of::<T>() + 1) * 8 / 7
}

/// A set of numbers: hashed while they are few, then one bit each, so that time and memory follow
/// the positions visited and not the size of the jugs.
pub(super) struct Numbers {
    few: FxHashSet<u64>,
    bits: Vec<u64>,
    words: u64,
}

impl Numbers {
    /// Clearing this many words costs less than starting a hash set.
    const FREE_WORDS: u64 = 512;
    /// Bits take over once they cost no more than so many words for each number held, up to so many
    /// in all. To 8 MB only the time to clear them matters, and to 128 MB their memory does.
    const WORTH: [(u64, u64); 2] = [(1_024, 1_000_000), (8, 16_000_000)];

    fn below(size: u64) -> Self {
        let words = size.div_ceil(64);
        if words <= Self::FREE_WORDS {
            Self {
                few: FxHashSet::default(),
                bits: vec![0; words as usize],
                words,
            }
        } else {
            Self {
                few: FxHashSet::with_capacity_and_hasher(112, FxBuildHasher),
                bits: Vec::new(),
                words,
            }
        }
    }

    #[inline(always)]
    fn insert(&mut self, number: u64) -> bool {
        match self.bits.get_mut((number / 64) as usize) {
            Some(word) => {
                let bit = 1 << (number % 64);
                let new = *word & bit == 0;
                *word |= bit;
                new
            }
            None => self.insert_hashed(number),
        }
    }

    #[inline(always)]
    fn contains(&self, number: u64) -> bool {
        match self.bits.get((number / 64) as usize) {
            Some(word) => word >> (number % 64) & 1 == 1,
            None => self.contains_hashed(number),
        }
    }

    #[inline(never)]
    fn contains_hashed(&self, number: u64) -> bool {
        self.few.contains(&number)
    }

    #[inline(never)]
    fn insert_hashed(&mut self, number: u64) -> bool {
        let new = self.few.insert(number);
        if self.few.len() == self.few.capacity() {
            self.grow();
        }
        new
    }

    #[cold]
    fn grow(&mut self) {
        let held = self.few.len() as u64;
        let is_worth = |&(each, most): &(u64, u64)| self.words <= most.min(held * each);
        if Self::WORTH.iter().any(is_worth) {
            self.bits = vec![0; self.words as usize];
            for number in std::mem::take(&mut self.few) {
                self.insert(number);
            }
        } else if self.few.len() < 10_000 {
            // Small sets grow fourfold: rehashing is most of their cost.
            self.few.reserve(3 * self.few.len());
        }
    }
}
