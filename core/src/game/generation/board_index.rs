//! Finds a board by its index among those of one depth, without a search of every set of jugs.

use super::board::{AmountDepths, iter_jug_sets_with, iter_larger_jug_pairs};
use super::{Board, DEPTHS};

/// The number of boards for each of [`DEPTHS`], and within it for each of [`iter_larger_jug_pairs`].
/// The rules determine these counts, and a test checks them against a search.
const BOARD_COUNTS: [[u8; 120]; 6] = [
    [
        0, 1, 0, 1, 1, 2, 1, 3, 5, 6, 2, 3, 6, 4, 10, 2, 5, 6, 7, 12, 16, 3, 3, 12, 5, 13, 10, 22,
        4, 7, 11, 11, 14, 17, 23, 28, 5, 4, 12, 6, 14, 13, 20, 18, 32, 6, 8, 12, 18, 17, 19, 22,
        29, 34, 38, 6, 5, 13, 11, 20, 13, 23, 16, 34, 27, 44, 6, 8, 15, 14, 25, 23, 22, 33, 32, 32,
        45, 50, 6, 8, 17, 9, 27, 18, 25, 21, 31, 32, 44, 38, 54, 6, 10, 17, 17, 24, 33, 28, 32, 37,
        36, 43, 51, 56, 60, 6, 10, 16, 9, 24, 24, 22, 24, 35, 24, 42, 35, 46, 49, 66,
    ],
    [
        0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 2, 1, 2, 0, 0, 2, 1, 2, 2, 0, 1, 0, 1, 3, 2, 4, 0, 1,
        1, 2, 4, 4, 4, 6, 0, 0, 1, 0, 5, 2, 5, 4, 8, 0, 1, 1, 2, 4, 5, 6, 5, 8, 10, 1, 1, 2, 1, 0,
        3, 7, 3, 7, 6, 12, 2, 2, 3, 5, 4, 6, 6, 5, 8, 9, 12, 14, 2, 1, 3, 2, 3, 0, 7, 6, 8, 10, 11,
        10, 16, 2, 2, 3, 6, 5, 5, 6, 8, 11, 10, 10, 13, 16, 18, 2, 1, 4, 1, 5, 3, 0, 5, 10, 3, 11,
        8, 13, 12, 20,
    ],
    [
        0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 3, 2, 0, 0, 3, 4, 5, 1, 2, 0, 2,
        1, 3, 5, 7, 6, 4, 0, 1, 3, 2, 6, 3, 3, 3, 10, 0, 4, 6, 3, 6, 10, 11, 11, 14, 13, 0, 2, 6,
        2, 15, 6, 14, 9, 16, 8, 19, 0, 5, 6, 4, 7, 10, 11, 19, 17, 13, 21, 21, 1, 2, 6, 4, 12, 9,
        16, 10, 22, 9, 25, 13, 26, 2, 5, 10, 9, 14, 14, 17, 21, 22, 23, 27, 29, 29, 33, 3, 3, 9, 4,
        15, 7, 15, 13, 26, 11, 29, 17, 22, 20, 37,
    ],
    [
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0,
        0, 2, 2, 2, 1, 1, 0, 0, 0, 1, 2, 0, 1, 1, 1, 0, 0, 1, 1, 3, 3, 4, 5, 1, 3, 0, 0, 1, 1, 3,
        3, 4, 4, 5, 2, 2, 0, 1, 0, 1, 3, 3, 3, 1, 9, 6, 5, 4, 0, 0, 1, 1, 2, 2, 7, 3, 8, 2, 6, 2,
        7, 0, 1, 0, 2, 2, 4, 9, 5, 7, 10, 11, 6, 6, 6, 0, 0, 2, 1, 4, 3, 3, 4, 8, 3, 11, 6, 10, 4,
        10,
    ],
    [
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0,
        0, 1, 1, 2, 3, 3, 0, 0, 0, 0, 2, 0, 0, 2, 3, 0, 0, 0, 1, 1, 3, 4, 5, 4, 4, 0, 0, 0, 1, 7,
        3, 4, 4, 5, 4, 7, 0, 1, 0, 0, 1, 3, 1, 2, 7, 3, 9, 12, 0, 0, 0, 4, 2, 7, 5, 4, 8, 3, 12, 7,
        16, 0, 3, 0, 4, 5, 1, 4, 9, 9, 11, 13, 14, 21, 21, 0, 0, 2, 0, 6, 1, 13, 4, 13, 5, 15, 10,
        14, 12, 24,
    ],
    [
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 2, 0, 0, 0, 0, 1, 1, 2, 1, 1, 2, 0, 0, 0, 1, 0,
        0, 1, 0, 3, 1, 2, 0, 0, 0, 0, 1, 2, 0, 0, 3, 0, 2, 3, 0, 0, 0, 2, 0, 2, 1, 2, 5, 0, 2, 2,
        4, 0, 0, 0, 2, 2, 1, 2, 2, 4, 7, 5, 5, 6, 6, 0, 0, 0, 0, 2, 1, 4, 1, 2, 0, 7, 3, 4, 4, 8,
    ],
];

fn get_counts(depth: u8) -> impl Iterator<Item = usize> {
    BOARD_COUNTS[usize::from(depth - DEPTHS.start())]
        .iter()
        .map(|&count| count.into())
}

/// Returns the number of boards whose shortest solution has `depth` moves.
pub fn count_boards(depth: u8) -> usize {
    get_counts(depth).sum()
}

/// Returns the board at `index` among those of `depth`, which are ordered by largest, middle and
/// smallest jug, then by target. `find_depths` is called only for sets with that board's two
/// larger jugs.
///
/// # Panics
/// If `index` is not less than `count_boards(depth)`.
pub fn find_board(
    depth: u8,
    mut index: usize,
    find_depths: &dyn Fn([u8; 3]) -> AmountDepths,
) -> Board {
    for (pair, count) in iter_larger_jug_pairs().zip(get_counts(depth)) {
        if index < count {
            return iter_jug_sets_with(pair)
                .flat_map(|jugs| find_depths(jugs).boards(depth..=depth))
                .nth(index)
                .expect("BOARD_COUNTS has the number of boards with pair");
        }
        index -= count;
    }
    panic!("index is {index} past the last board of depth {depth}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::CATALOGUE;

    #[test]
    fn every_index_gives_the_board_that_a_search_of_every_set_gives() {
        for depth in DEPTHS {
            let actual =
                Vec::from_iter((0..count_boards(depth)).map(|index| {
                    find_board(depth, index, &|jugs| CATALOGUE.get_amount_depths(jugs))
                }));
            assert_eq!(actual, CATALOGUE.boards(depth), "depth {depth}");
        }
    }
}
