//! Moves that cannot find anything new.
//!
//! A breadth-first search first reaches each position by the earliest, in move order, of its
//! shortest routes. So a move can be skipped whenever it and the move before could be replaced by
//! one move, or by an earlier pair, with the same result.
//!
//! The same holds for the least water, if the replacement takes no more. Of the moves that end a
//! best route to a position, the latest in move order is never skipped from all that lead to it.

use super::unrolled::for_each_jug;
use crate::puzzle::{Litres, Move, Puzzle};

/// A set of moves.
#[derive(Clone, Copy)]
pub(super) struct MoveSet {
    /// Fills in the low byte, empties in the high.
    taps: u16,
    /// A byte for each jug poured from.
    pours: u64,
}

/// The first jug's bits in `taps`.
const FILL: u16 = 1;
const EMPTY: u16 = 1 << 8;

/// Stands for the move before the start, after which every move is worth trying.
pub(super) const NO_MOVE: u8 = Move::CODES;

static AFTER: [MoveSet; NO_MOVE as usize + 1] = {
    let mut after = [MoveSet {
        taps: !0,
        pours: !0,
    }; NO_MOVE as usize + 1];
    let mut pair = 0;
    while pair < NO_MOVE as usize * NO_MOVE as usize {
        let last = pair / NO_MOVE as usize;
        let next = pair % NO_MOVE as usize;
        let last_jugs = Move::from_code(last as u8).jugs();
        let next_jugs = Move::from_code(next as u8).jugs();
        // A move on the same jugs overrides the last; moves on different jugs can swap.
        if last_jugs == next_jugs || (last_jugs & next_jugs == 0 && next < last) {
            match next.checked_sub(16) {
                None => after[last].taps &= !(1 << next),
                Some(pour) => after[last].pours &= !(1 << pour),
            }
        }
        pair += 1;
    }
    after
};

impl MoveSet {
    /// The fills and empties that a puzzle allows.
    pub fn fittings(puzzle: &Puzzle) -> u16 {
        u16::from_le_bytes(
            [puzzle.has_tap(), puzzle.has_drain()].map(|has| if has { !0 } else { 0 }),
        )
    }

    /// The moves that would move water.
    #[inline(always)]
    pub fn possible<const N: usize>(
        capacities: &[Litres; N],
        amounts: &[Litres; N],
        fittings: u16,
    ) -> Self {
        let mut room = 0_u16;
        let mut water = 0_u16;
        let mut sources = 0_u64;
        for_each_jug!(jug < N, {
            room |= u16::from(amounts[jug] < capacities[jug]) << jug;
            water |= u16::from(amounts[jug] > 0) << jug;
            sources |= u64::from(amounts[jug] > 0) << (8 * jug);
        });
        const INTO_ITSELF: u64 = 0x8040_2010_0804_0201;
        Self {
            taps: (room | water << 8) & fittings,
            pours: (sources * u64::from(room)) & !INTO_ITSELF,
        }
    }

    /// Those worth trying from a position whose best route ends with `last`.
    #[inline(always)]
    pub fn worth_trying<const N: usize>(
        capacities: &[Litres; N],
        amounts: &[Litres; N],
        fittings: u16,
        last: u8,
        counts_water: bool,
    ) -> Self {
        let possible = Self::possible(capacities, amounts, !0);
        let after = AFTER[usize::from(last)];
        let mut taps = possible.taps & after.taps & fittings;
        if taps != 0
            && last != NO_MOVE
            && let Move::Pour(from, to) = Move::from_code(last)
        {
            // A pour is wasted if the jug with its remainder is then filled or emptied, since the
            // tap or the drain could have done the rest of its work. But a pour saves water if it
            // stands in for both.
            let either = u16::from(!counts_water && fittings == !0) * (FILL | EMPTY);
            if possible.taps & EMPTY << from == 0 {
                taps &= !((EMPTY | either) << to);
            }
            if possible.taps & FILL << to == 0 {
                taps &= !((FILL | either) << from);
            }
        }
        Self {
            taps,
            pours: possible.pours & after.pours,
        }
    }

    /// Calls `visit` on each move, in order.
    #[inline(always)]
    pub fn for_each<const N: usize>(mut self, mut visit: impl FnMut(Move)) {
        if N <= 4 {
            return self.for_each_unrolled::<N>(visit);
        }
        while self.taps != 0 {
            visit(Move::from_code(self.taps.trailing_zeros() as u8));
            self.taps &= self.taps - 1;
        }
        while self.pours != 0 {
            let pour = self.pours.trailing_zeros() as u8;
            visit(Move::Pour(pour / 8, pour % 8));
            self.pours &= self.pours - 1;
        }
    }

    /// The same for up to four jugs, spelled out so that `visit` is compiled once for each move.
    #[inline(always)]
    fn for_each_unrolled<const N: usize>(self, mut visit: impl FnMut(Move)) {
        macro_rules! attempt {
            ($set:expr, $first:literal: $($jug:literal)+) => {$(
                if $jug < N && $first / 8 < N + 2 && $set >> $jug & 1 == 1 {
                    visit(Move::from_code($first + $jug));
                }
            )+};
        }
        if self.taps != 0 {
            attempt!(self.taps, 0: 0 1 2 3);
            attempt!(self.taps >> 8, 8: 0 1 2 3);
        }
        attempt!(self.pours, 16: 1 2 3);
        attempt!(self.pours >> 8, 24: 0 2 3);
        attempt!(self.pours >> 16, 32: 0 1 3);
        attempt!(self.pours >> 24, 40: 0 1 2);
    }
}
