use serde::{Deserialize, Serialize};
use std::ops::{Deref, DerefMut};

pub type Litres = u32;

/// A jug's place in the row, from 0.
pub type Jug = u8;

pub const MAX_JUGS: usize = 8;
pub(crate) const JUG_ORDINALS: [&str; MAX_JUGS] = [
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth",
];

/// Two such jugs together still fit in [`Litres`].
pub const MAX_CAPACITY: Litres = 1_000_000_000;

/// The litres in each jug.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    litres: [Litres; MAX_JUGS],
    jugs: u8,
}

impl Position {
    /// # Panics
    /// If there are more than [`MAX_JUGS`] amounts.
    pub fn new(amounts: &[Litres]) -> Self {
        let mut litres = [0; MAX_JUGS];
        litres[..amounts.len()].copy_from_slice(amounts);
        Self {
            litres,
            jugs: amounts.len() as u8,
        }
    }

    /// The amounts, followed by zeros up to `N` jugs.
    pub fn padded<const N: usize>(&self) -> [Litres; N] {
        std::array::from_fn(|jug| self.litres[jug])
    }

    pub fn of(&self, jug: Jug) -> Litres {
        self.litres[usize::from(jug)]
    }

    pub fn total(&self) -> u64 {
        total(self)
    }

    pub(super) fn map(mut self, change: impl Fn(Litres) -> Litres) -> Self {
        for litres in self.iter_mut() {
            *litres = change(*litres);
        }
        self
    }
}

pub(super) fn total(amounts: &[Litres]) -> u64 {
    amounts.iter().map(|&litres| u64::from(litres)).sum()
}

impl Deref for Position {
    type Target = [Litres];

    fn deref(&self) -> &[Litres] {
        &self.litres[..usize::from(self.jugs)]
    }
}

impl DerefMut for Position {
    fn deref_mut(&mut self) -> &mut [Litres] {
        &mut self.litres[..usize::from(self.jugs)]
    }
}
