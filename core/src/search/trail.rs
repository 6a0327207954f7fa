use super::memory::peak_bytes;

/// How each position taken was reached, in two bytes: the move that found it, and how many it
/// found. Positions are numbered as they are found, so those counts stand in for parent links.
pub(super) struct Trail(Vec<TrailEntry>);

#[derive(Clone, Copy)]
struct TrailEntry {
    by: u8,
    children: u8,
}

impl Trail {
    pub fn new() -> Self {
        Self(Vec::with_capacity(256))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    pub fn add(&mut self, by: u8, children: u8) {
        self.0.push(TrailEntry { by, children });
    }

    /// The move codes that lead to the next position to be added, whose own last move is `by`.
    pub fn route(&self, by: u8) -> Vec<u8> {
        let mut codes = vec![by];
        let mut wanted = self.0.len();
        let children = self.0.iter().map(|entry| usize::from(entry.children));
        let mut first_child = 1 + children.sum::<usize>();
        for (position, entry) in self.0.iter().enumerate().rev() {
            first_child -= usize::from(entry.children);
            if first_child <= wanted {
                codes.push(entry.by);
                wanted = position;
            }
        }
        // No move led to the start.
        codes.pop();
        codes.reverse();
        codes
    }

    pub fn peak_bytes(&self, more: usize) -> u64 {
        peak_bytes(
            self.0.len() + more,
            self.0.capacity(),
            size_of::<TrailEntry>(),
        )
    }
}
