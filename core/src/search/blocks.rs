use std::collections::VecDeque;
use std::mem;

const BLOCK: usize = 4_096;

/// A first-in, first-out queue in blocks. One that doubled would take up to four times the memory,
/// and the queue is most of what a search of many jugs holds.
pub(super) struct Blocks<T> {
    front: Vec<T>,
    /// How many of `front` have left.
    taken: usize,
    /// Each is full.
    middle: VecDeque<Vec<T>>,
    back: Vec<T>,
    most_blocks: usize,
}

impl<T: Copy> Blocks<T> {
    pub fn new(first: T) -> Self {
        Self {
            front: vec![first],
            taken: 0,
            middle: VecDeque::new(),
            back: Vec::new(),
            most_blocks: 0,
        }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.front.len() - self.taken + self.middle.len() * BLOCK + self.back.len()
    }

    pub fn first(&self) -> Option<&T> {
        let next_block = self.middle.front().unwrap_or(&self.back);
        self.front.get(self.taken).or(next_block.first())
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        if self.back.len() == BLOCK {
            self.start_block();
        }
        self.back.push(item);
    }

    #[cold]
    fn start_block(&mut self) {
        let full = mem::replace(&mut self.back, Vec::with_capacity(BLOCK));
        self.middle.push_back(full);
        self.most_blocks = self.most_blocks.max(self.middle.len());
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        if self.taken == self.front.len() {
            self.taken = 0;
            self.front.clear();
            match self.middle.pop_front() {
                Some(block) => self.front = block,
                None => mem::swap(&mut self.front, &mut self.back),
            }
        }
        let item = *self.front.get(self.taken)?;
        self.taken += 1;
        Some(item)
    }

    /// The most memory in use at any moment, if `more` items are added.
    pub fn peak_bytes(&self, more: usize) -> u64 {
        ((self.most_blocks + 2) * BLOCK + more) as u64 * size_of::<T>() as u64
    }
}
