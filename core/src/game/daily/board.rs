//! Which board a date gets. A date's board must never change, and `tests.rs` pins a sample.

use super::Day;
use crate::game::Board;
use crate::game::generation::{AmountDepths, count_boards, find_board};

/// The length of the shortest solution, from Monday to Sunday. Each must be in `DEPTHS`.
/// Weekdays of equal length share one sequence of boards, so changing one changes the others.
const WEEK: [u8; 7] = [4, 5, 6, 6, 7, 8, 9];

/// A prime larger than any depth's list of boards, so stepping by it visits the whole list.
const STRIDE: u64 = 1_000_003;

/// The board for a date. No random generator is involved, so no library can move it.
/// `find_depths` is [`AmountDepths::new`], or a lookup for a caller that needs many dates.
pub fn get_daily_board(day: Day, find_depths: &dyn Fn([u8; 3]) -> AmountDepths) -> Board {
    let depth = day.depth();
    let uses = |days: &[u8]| days.iter().filter(|&&other| other == depth).count() as u64;
    let turn = (day.0 / 7) as u64 * uses(&WEEK) + uses(&WEEK[..day.weekday()]);
    let index = turn * STRIDE % count_boards(depth) as u64;
    find_board(depth, index as usize, find_depths)
}

impl Day {
    /// Returns the length of the shortest solution of this date's board.
    pub fn depth(self) -> u8 {
        WEEK[self.weekday()]
    }
}
