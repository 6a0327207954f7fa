use crate::puzzle::{Goal, Puzzle};

/// Two jugs and a target that is neither's capacity, from any number.
pub fn riddle(number: u32) -> Puzzle {
    let small = 3 + number % 5;
    let large = small + 1 + number / 5 % 5;
    let mut target = 1 + number / 25 % (large - 2);
    if target >= small {
        target += 1;
    }
    Puzzle::from_empty(&[small, large], Goal::Any(target.into()))
}

/// A reader's answer to a riddle. Two jugs always take an even number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Impossible,
    Moves(u32),
    AtLeast(u32),
}

impl Guess {
    pub const ALL: [Self; 5] = [
        Self::Impossible,
        Self::Moves(2),
        Self::Moves(4),
        Self::Moves(6),
        Self::AtLeast(8),
    ];

    pub fn is_right(self, fewest: Option<u32>) -> bool {
        match self {
            Self::Impossible => fewest.is_none(),
            Self::Moves(moves) => fewest == Some(moves),
            Self::AtLeast(moves) => fewest >= Some(moves),
        }
    }
}
