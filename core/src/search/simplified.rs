use crate::puzzle::{Goal, Jug, Puzzle};

/// The same puzzle without its jugs of 0 litres, and with an exact goal of one amount asked as that
/// jug's. It comes with the places of the jugs that are left. The goal must have no obstacle, and
/// not be met at the start.
pub(super) fn simplified(puzzle: &Puzzle) -> (Puzzle, Vec<Jug>) {
    let jugs: Vec<Jug> = puzzle
        .jugs()
        .filter(|&jug| puzzle.full().of(jug) > 0)
        .collect();
    let marks: Vec<Option<u64>> = jugs
        .iter()
        .map(|&jug| puzzle.goal().get_marked_amount(jug))
        .collect();
    let mut marked = (0..)
        .zip(&marks)
        .filter_map(|(jug, &litres)| Some((jug, litres?)));
    let goal = match (marked.next(), marked.next()) {
        (None, _) => puzzle.goal().clone(),
        (Some((jug, litres)), None) => Goal::Jug(jug, litres),
        (Some(_), Some(_)) => Goal::Exact(marks),
    };
    (puzzle.select_jugs(&jugs, goal), jugs)
}
