use super::board::{AmountDepths, LARGEST, SMALLEST, divisor};
use super::{Board, DEPTHS};
use crate::search::needs_every_jug;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// How hard a random board is. The page and the storage call it the level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    #[default]
    Mixed,
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Mixed, Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Mixed => "mixed",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn depths(self) -> RangeInclusive<u8> {
        match self {
            Self::Mixed => DEPTHS,
            Self::Easy => 4..=5,
            Self::Medium => 6..=7,
            Self::Hard => 8..=9,
        }
    }
}

/// The last boards dealt, newest first, as stored: four letters each, `a` standing for 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecentBoards(pub String);

impl RecentBoards {
    /// Fewer than the 132 boards of the rarest depth, so a deal always finds one.
    const KEPT: usize = 100;

    fn letters(board: Board) -> [u8; 4] {
        [board.jugs[0], board.jugs[1], board.jugs[2], board.target].map(|number| b'a' + number)
    }

    fn contains(&self, board: Board) -> bool {
        self.0
            .as_bytes()
            .chunks(4)
            .take(Self::KEPT)
            .any(|letters| letters == Self::letters(board))
    }

    pub fn remember(&mut self, board: Board) {
        let letters = Self::letters(board).into_iter().map(char::from);
        self.0 = letters.chain(self.0.chars()).take(4 * Self::KEPT).collect();
    }
}

/// Draws a board that is not among the recent ones.
///
/// Half of mixed deals have jugs that share a factor. Every other deal picks its depth first:
/// left to chance, half of all boards would take four moves. Easy and shared factors aside, every
/// jug must matter.
pub fn generate_board(seed: u64, difficulty: Difficulty, recent: &RecentBoards) -> Board {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let is_mixed = difficulty == Difficulty::Mixed;
    let shares_factor = is_mixed && rng.random::<bool>();
    let depth = rng.random_range(difficulty.depths());
    let depths = if shares_factor { DEPTHS } else { depth..=depth };
    let is_rich = |board: Board| {
        difficulty == Difficulty::Easy || shares_factor || needs_every_jug(&board.puzzle())
    };
    loop {
        let jugs = [(); 3].map(|()| rng.random_range(SMALLEST..=LARGEST));
        if jugs[0] >= jugs[1] || jugs[1] >= jugs[2] {
            continue;
        }
        if is_mixed && shares_factor != (divisor(jugs) > 1) {
            continue;
        }
        let amount_depths = AmountDepths::new(jugs);
        let boards: Vec<Board> = amount_depths
            .boards(depths.clone())
            .filter(|&board| !recent.contains(board) && is_rich(board))
            .collect();
        if amount_depths.agrees_with_ruler() && !boards.is_empty() {
            let last = boards.len() as u8 - 1;
            return boards[usize::from(rng.random_range(0..=last))];
        }
    }
}
