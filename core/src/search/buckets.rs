use super::memory::peak_bytes;

const DIGIT_BITS: u32 = 6;
const DIGITS: usize = 1 << DIGIT_BITS;
const PLACES: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;

/// A queue that gives the cheapest item first, if none is added that is cheaper than the last one
/// taken.
///
/// An item waits in the bucket for the first digit, in base 64, in which its cost differs from that
/// one's. With small jugs that is a bucket for each litre. A bucket is sorted, into those of later
/// digits, only when its turn comes.
pub(super) struct Buckets<T> {
    last: u64,
    buckets: Box<[Vec<(u64, T)>]>,
    /// A bit for each place that has a bucket in use, and for each such bucket.
    places: u32,
    digits: [u64; PLACES],
}

impl<T: Copy> Buckets<T> {
    /// A bucket that is emptied keeps room for up to so many items.
    const ROOM_KEPT: usize = 256;

    pub fn new() -> Self {
        Self {
            last: 0,
            buckets: vec![Vec::new(); PLACES * DIGITS].into(),
            places: 0,
            digits: [0; PLACES],
        }
    }

    pub fn push(&mut self, cost: u64, item: T) {
        let place = ((cost ^ self.last) | 1).ilog2() / DIGIT_BITS;
        let digit = (cost >> (place * DIGIT_BITS)) as usize % DIGITS;
        self.places |= 1 << place;
        self.digits[place as usize] |= 1 << digit;
        self.buckets[place as usize * DIGITS + digit].push((cost, item));
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        while self.places != 0 {
            let place = self.places.trailing_zeros() as usize;
            let digit = self.digits[place].trailing_zeros() as usize;
            let index = place * DIGITS + digit;
            let bucket = &mut self.buckets[index];
            // In the last place, all that share a bucket cost the same.
            if place > 0 && bucket.len() > 1 {
                self.vacate(place, digit);
                self.sort(index);
                continue;
            }
            let (cost, item) = bucket.pop()?;
            if bucket.is_empty() {
                self.vacate(place, digit);
            }
            self.last = cost;
            return Some((cost, item));
        }
        None
    }

    #[inline(always)]
    fn vacate(&mut self, place: usize, digit: usize) {
        self.digits[place] &= !(1 << digit);
        if self.digits[place] == 0 {
            self.places &= !(1 << place);
        }
    }

    /// Deals the cheapest bucket out among those of later digits.
    fn sort(&mut self, index: usize) {
        let mut bucket = std::mem::take(&mut self.buckets[index]);
        self.last = u64::MAX;
        for &(cost, _) in &bucket {
            self.last = self.last.min(cost);
        }
        for &(cost, item) in &bucket {
            self.push(cost, item);
        }
        if bucket.capacity() <= Self::ROOM_KEPT {
            bucket.clear();
            self.buckets[index] = bucket;
        }
    }

    /// Lowers every cost by `offset`, which must not exceed the cost last popped.
    pub fn subtract_from_costs(&mut self, offset: u64) {
        let previous = std::mem::replace(self, Self::new());
        for bucket in previous.buckets {
            for (cost, item) in bucket {
                self.push(cost - offset, item);
            }
        }
    }

    /// The most memory in use at any moment, if `more` items are added.
    pub fn peak_bytes(&self, more: usize) -> u64 {
        let room = self.buckets.iter().map(Vec::capacity).sum::<usize>() + more;
        peak_bytes(room, room, size_of::<(u64, T)>())
    }
}
