use super::{Jug, Litres, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Fill(Jug),
    Empty(Jug),
    /// From the first jug into the second.
    Pour(Jug, Jug),
}

/// A move that has been made, and the position that it led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub mv: Move,
    pub position: Position,
}

/// Why a move would move no water.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("the destination jug at index {0} is full")]
    JugFull(Jug),
    #[error("the source jug at index {0} is empty")]
    JugEmpty(Jug),
    #[error("the move needs a tap, a drain or a jug that the puzzle does not have")]
    NoSuchMove,
}

/// The tap or the drain.
const OUTSIDE: Jug = Jug::MAX;

impl Move {
    /// How many values [`Move::code`] can take.
    pub const CODES: u8 = 80;

    /// Updates `amounts`, and returns the amount transferred. This is the only definition of a
    /// move's effect, so the game, the lesson and the solver cannot disagree.
    ///
    /// # Errors
    /// If no water would move. `amounts` is then unchanged.
    #[inline(always)]
    pub fn apply(self, capacities: &[Litres], amounts: &mut [Litres]) -> Result<Litres, MoveError> {
        let (from, to) = match self {
            Self::Fill(jug) => (OUTSIDE, jug),
            Self::Empty(jug) => (jug, OUTSIDE),
            Self::Pour(from, to) => (from, to),
        };
        let water = if from == OUTSIDE {
            Litres::MAX
        } else {
            amounts[usize::from(from)]
        };
        let room = if to == OUTSIDE {
            Litres::MAX
        } else {
            capacities[usize::from(to)] - amounts[usize::from(to)]
        };
        let litres = water.min(room);
        if litres == 0 {
            return Err(if water == 0 {
                MoveError::JugEmpty(from)
            } else {
                MoveError::JugFull(to)
            });
        }
        if from != OUTSIDE {
            amounts[usize::from(from)] -= litres;
        }
        if to != OUTSIDE {
            amounts[usize::from(to)] += litres;
        }
        Ok(litres)
    }

    /// Returns a bit mask of the jugs that the move changes.
    pub const fn jugs(self) -> u8 {
        match self {
            Self::Fill(jug) | Self::Empty(jug) => 1 << jug,
            Self::Pour(from, to) => 1 << from | 1 << to,
        }
    }

    pub fn touches(self, jug: Jug) -> bool {
        self.jugs() >> jug & 1 == 1
    }

    /// The move as one byte. Searches try moves in the order of their codes.
    #[inline(always)]
    pub const fn code(self) -> u8 {
        match self {
            Self::Fill(jug) => jug,
            Self::Empty(jug) => 8 + jug,
            Self::Pour(from, to) => 16 + 8 * from + to,
        }
    }

    #[inline(always)]
    pub(crate) const fn from_code(code: u8) -> Self {
        match code / 8 {
            0 => Self::Fill(code % 8),
            1 => Self::Empty(code % 8),
            row => Self::Pour((row - 2) % 8, code % 8),
        }
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..Self::CODES).map(Self::from_code)
    }
}
