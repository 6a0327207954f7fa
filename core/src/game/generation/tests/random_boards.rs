use crate::game::AnalyzedPuzzle;
use crate::game::generation::board::AmountDepths;
use crate::game::generation::{Board, DEPTHS, Difficulty, RecentBoards, generate_board};
use crate::puzzle::get_common_divisor;
use crate::search::needs_every_jug;
use crate::testing::{CATALOGUE, assert_table_is_right};

fn shares_a_factor(board: &Board) -> bool {
    get_common_divisor(&board.jugs.map(u32::from)) > 1
}

#[test]
fn the_boards_number_4717_with_170_sharing_a_factor() {
    let boards: Vec<Vec<Board>> = DEPTHS.map(|depth| CATALOGUE.boards(depth)).collect();
    assert_eq!(
        boards.iter().map(Vec::len).collect::<Vec<_>>(),
        [2332, 524, 1032, 278, 419, 132]
    );
    let shared = boards
        .iter()
        .map(|boards| boards.iter().filter(|board| shares_a_factor(board)).count());
    assert_eq!(shared.collect::<Vec<_>>(), [140, 14, 13, 1, 2, 0]);
    let needy = boards.iter().map(|boards| {
        boards
            .iter()
            .filter(|board| needs_every_jug(&board.puzzle()))
            .count()
    });
    assert_eq!(needy.collect::<Vec<_>>(), [769, 524, 367, 278, 154, 132]);
}

#[test]
fn every_board_has_a_right_table_and_a_right_ruler() {
    let mut most_positions = 0;
    for depth in DEPTHS {
        for board in CATALOGUE.boards(depth) {
            let analyzed_puzzle = AnalyzedPuzzle::new(board.puzzle()).unwrap();
            assert_table_is_right(&analyzed_puzzle.puzzle, &analyzed_puzzle.distances);
            assert_eq!(analyzed_puzzle.get_fewest_moves(), Some(depth.into()));
            assert!(
                analyzed_puzzle.is_standard() && AmountDepths::new(board.jugs).agrees_with_ruler()
            );
            let divisor = u64::from(analyzed_puzzle.puzzle.get_divisor());
            assert!(
                analyzed_puzzle
                    .ruler
                    .marks()
                    .map(|mark| (mark.litres, mark.is_possible))
                    .eq((0..=board.jugs[2].into()).map(|litres| (litres, litres % divisor == 0)))
            );
            most_positions = most_positions.max(analyzed_puzzle.distances.positions().count());
        }
    }
    assert_eq!(most_positions, 1734);
}

/// Deals in a row, checking the rules that hold at every difficulty.
fn deals(difficulty: Difficulty, count: u64) -> Vec<(Board, u8)> {
    let (mut recent, mut dealt) = (RecentBoards::default(), Vec::<(Board, u8)>::new());
    for seed in 0..count {
        let board = generate_board(seed, difficulty, &recent);
        let [a, b, c] = board.jugs;
        assert!(
            2 <= a && a < b && b < c && c <= 18 && !board.jugs.contains(&board.target),
            "{board:?}"
        );
        let depth = CATALOGUE.fewest(board).unwrap();
        assert!(difficulty.depths().contains(&depth), "{board:?}");
        let may_have_idle_jug = difficulty == Difficulty::Easy
            || difficulty == Difficulty::Mixed && shares_a_factor(&board);
        assert!(
            may_have_idle_jug || needs_every_jug(&board.puzzle()),
            "{board:?}"
        );
        assert!(
            dealt
                .iter()
                .rev()
                .take(100)
                .all(|earlier| earlier.0 != board),
            "{board:?} came again"
        );
        recent.remember(board);
        dealt.push((board, depth));
    }
    dealt
}

#[test]
fn half_of_mixed_deals_share_a_factor_and_the_rest_spread_over_the_depths() {
    let (shared, others): (Vec<_>, Vec<_>) = deals(Difficulty::Mixed, 6_000)
        .into_iter()
        .partition(|dealt| shares_a_factor(&dealt.0));
    assert!((2_700..=3_300).contains(&shared.len()), "{}", shared.len());
    for depth in DEPTHS {
        let count = others.iter().filter(|dealt| dealt.1 == depth).count();
        assert!((420..=580).contains(&count), "{count} of depth {depth}");
    }
}

#[test]
fn each_level_deals_both_its_depths() {
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        let shallow = deals(difficulty, 600)
            .iter()
            .filter(|dealt| dealt.1 == *difficulty.depths().start())
            .count();
        assert!((240..=360).contains(&shallow), "{difficulty:?}: {shallow}");
    }
}

#[test]
fn a_damaged_list_of_recent_boards_still_deals() {
    let mut recent = RecentBoards("💧\0not boards".repeat(500));
    let board = generate_board(1, Difficulty::Hard, &recent);
    recent.remember(board);
    assert_ne!(generate_board(1, Difficulty::Hard, &recent), board);
}
