//! The fewest moves for every amount at once, from one search of the number line.

use super::equation::Equation;
use super::number_line::NumberLine;
use crate::puzzle::{Goal, Puzzle};

/// The cost of a sum that cannot be formed. Adding the cost of a term to it does not overflow.
const UNREACHABLE: u32 = u32::MAX / 2;
/// The limit on the search of the number line, whose length is then at most 131,072.
const MAX_SLICE_COUNT: usize = 64;

/// Returns each measurable amount, in ascending order, with its fewest moves.
///
/// Returns `None` unless the goal is an amount in one jug, every multiple of the divisor can be
/// measured, there are at most `max_amount_count` of them, and the number line is short.
pub fn list_fewest_moves(puzzle: &Puzzle, max_amount_count: usize) -> Option<Vec<(u64, u32)>> {
    let divisor = u64::from(puzzle.get_divisor());
    let max_amount = puzzle.get_max_amount() / divisor;
    let is_one_jug_goal = matches!(puzzle.goal(), Goal::Any(_) | Goal::Jug(..));
    if !is_one_jug_goal
        || !puzzle.measures_every_multiple()
        || max_amount >= max_amount_count as u64
    {
        return None;
    }
    let reduced = puzzle
        .with_goal(puzzle.goal().with_target(0))
        .to_lowest_terms()
        .ok()?;
    let equation = Equation::new(&reduced, max_amount, Vec::new());
    let mut line = NumberLine::new(&equation, MAX_SLICE_COUNT)?;
    while !line.search_slice() {}

    let mut fewest_moves = vec![UNREACHABLE; max_amount as usize + 1];
    for holder in reduced.jugs() {
        if reduced.goal().get_required_amount(holder).is_some() {
            let costs = compute_costs(&equation, &line, holder.into());
            for (fewest, cost) in fewest_moves.iter_mut().zip(costs) {
                *fewest = cost.min(*fewest);
            }
        }
    }
    Some(
        (0..)
            .map(|amount| amount * divisor)
            .zip(fewest_moves)
            .collect(),
    )
}

/// Returns the fewest moves that put each amount in `holder`, from 0 to its capacity.
fn compute_costs(equation: &Equation, line: &NumberLine, holder: usize) -> Vec<u32> {
    // `costs` covers the sums from `-margin` to the holder's capacity plus `margin`. A base term
    // changes a sum by at most its jug's capacity, so each jug narrows the margin by that much.
    let margin: i64 = equation.jugs().map(|jug| equation.capacity(jug)).sum();
    let get_cost = |sum| {
        line.get_step_count(sum)
            .map_or(UNREACHABLE, |count| 2 * count)
    };
    let mut costs = Vec::from_iter((-margin..=equation.capacity(holder) + margin).map(get_cost));
    for jug in equation.jugs() {
        let capacity = equation.capacity(jug);
        let mut next_costs = vec![UNREACHABLE; costs.len() - 2 * capacity as usize];
        for term in equation.iter_base_terms(jug, jug == holder) {
            let term_cost = equation.cost(jug, term, jug == holder) as u32;
            let offset = (capacity - equation.litres(jug, term)) as usize;
            for (next_cost, cost) in next_costs.iter_mut().zip(&costs[offset..]) {
                *next_cost = (cost + term_cost).min(*next_cost);
            }
        }
        costs = next_costs;
    }
    costs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{explore, find_fewest_moves};
    use crate::testing::{check_property, puzzle};
    use proptest::collection::vec;
    use std::collections::BTreeMap;

    #[test]
    fn every_amount_has_the_depth_that_a_search_gives() {
        let jugs = vec((0..=13u32, 0..=26u32), 1..=4);
        check_property(
            2_000,
            (jugs, 0..=6usize, 1..=2u32),
            |(jugs, goal_jug, scale)| {
                let join = |get_litres: fn(&(u32, u32)) -> u32| {
                    Vec::from_iter(jugs.iter().map(|jug| (get_litres(jug) * scale).to_string()))
                        .join(",")
                };
                let capacities = join(|&(capacity, _)| capacity);
                let start = join(|&(capacity, litres)| if litres > capacity { 0 } else { litres });
                let mut query = format!("jugs={capacities}&start={start}&target=0");
                if goal_jug < jugs.len() {
                    query += &format!("&jug={}", goal_jug + 1);
                }
                let puzzle = puzzle(&query);
                let mut depths = BTreeMap::new();
                explore(&puzzle, usize::MAX, &mut |amounts, depth| {
                    for amount in puzzle.goal().list_measured_amounts(amounts) {
                        depths.entry(amount).or_insert(depth);
                    }
                });
                let expected = puzzle
                    .measures_every_multiple()
                    .then(|| Vec::from_iter(depths));
                assert_eq!(list_fewest_moves(&puzzle, 100), expected, "{query}");
            },
        );
    }

    #[test]
    fn eight_large_jugs_have_the_moves_that_the_solver_gives() {
        let puzzle = puzzle(
            "jugs=9992,9993,9994,9995,9996,9997,9998,9999&start=17,0,4000,9995,1,2,3,8000&target=0",
        );
        let amounts = list_fewest_moves(&puzzle, 10_000).unwrap();
        assert_eq!(amounts.len(), 10_000);
        for &(amount, moves) in amounts.iter().step_by(1_111) {
            let expected = find_fewest_moves(&puzzle.with_goal(Goal::Any(amount)));
            assert_eq!(Some(moves), expected, "amount {amount}");
        }
        assert_eq!(list_fewest_moves(&puzzle, 9_999), None);
    }
}
