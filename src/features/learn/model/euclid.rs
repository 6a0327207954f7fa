use crate::puzzle::Litres;

/// One step of Euclid's algorithm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Division {
    pub larger: Litres,
    pub smaller: Litres,
}

impl Division {
    pub const fn new(smaller: Litres, larger: Litres) -> Self {
        Self { larger, smaller }
    }

    pub fn remainder(self) -> Litres {
        self.larger % self.smaller
    }

    /// This division and those that follow from it, for as long as they leave a remainder.
    pub fn onwards(mut self) -> Vec<Self> {
        let mut divisions = Vec::new();
        while self.remainder() > 0 {
            divisions.push(self);
            self = Self::new(self.remainder(), self.smaller);
        }
        divisions
    }
}
