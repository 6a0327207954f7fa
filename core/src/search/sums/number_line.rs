//! The cheapest sum, as a shortest path along the number line. Its time follows the capacities,
//! however many jugs there are.
//!
//! Each step adds or takes away one jug, for two moves. A sum's steps can be put in an order that
//! strays no further from zero than the largest jug or its own end, so a stretch of the line will
//! do. The terms that cost less than two moves are tried afterwards, in every combination.

use super::equation::{Equation, Plan, Terms};
use std::collections::VecDeque;

const UNREACHED: u32 = u32::MAX;

pub struct NumberLine {
    capacities: Vec<u32>,
    /// The fewest steps from zero to each amount, or to its negative.
    steps: Vec<u32>,
    queue: VecDeque<u32>,
}

impl NumberLine {
    /// How many amounts a slice takes.
    const SLICE: usize = 2_048;

    /// `None` if it could not be finished in so many slices.
    pub fn new(equation: &Equation, slices: usize) -> Option<Self> {
        let capacities = equation.jugs().map(|jug| equation.capacity(jug));
        let length = equation.target + capacities.clone().sum::<i64>() + 1;
        if length >= (slices * Self::SLICE) as i64 {
            return None;
        }
        let mut steps = vec![UNREACHED; length as usize];
        steps[0] = 0;
        Some(Self {
            capacities: capacities.map(|litres| litres as u32).collect(),
            steps,
            queue: VecDeque::from([0]),
        })
    }

    /// Runs one slice. The last gives the cheapest plan.
    pub fn advance(&mut self, equation: &Equation) -> Option<Plan> {
        self.search_slice().then(|| self.cheapest(equation))?
    }

    /// Returns whether the search is complete.
    pub fn search_slice(&mut self) -> bool {
        for _ in 0..Self::SLICE {
            let Some(here) = self.queue.pop_front() else {
                return true;
            };
            let steps = self.steps[here as usize] + 1;
            for &capacity in &self.capacities {
                for &there in &[here + capacity, here.abs_diff(capacity)] {
                    if let Some(known @ &mut UNREACHED) = self.steps.get_mut(there as usize) {
                        *known = steps;
                        self.queue.push_back(there);
                    }
                }
            }
        }
        false
    }

    /// Returns the fewest whole jugs, added or subtracted, whose sum is `litres`.
    pub fn get_step_count(&self, litres: i64) -> Option<u32> {
        let steps = *self.steps.get(litres.unsigned_abs() as usize)?;
        (steps != UNREACHED).then_some(steps)
    }

    fn cheapest(&self, equation: &Equation) -> Option<Plan> {
        let mut holders: Vec<_> = equation.holders.iter().map(|&jug| Some(jug)).collect();
        if equation.is_total() {
            holders.push(None);
        }
        let plans = holders.into_iter().filter_map(|holder| {
            let counts = |jug| holder.is_none_or(|holder| usize::from(holder) == jug);
            let mut terms = self.cheapest_bargains(equation, &counts)?;
            self.complete(equation, &mut terms)?;
            Some(equation.plan(terms))
        });
        plans.min_by_key(|plan| plan.moves)
    }

    /// The terms of less than two moves a step that lead to the cheapest whole. `counts` says whose
    /// last water counts.
    fn cheapest_bargains(
        &self,
        equation: &Equation,
        counts: &dyn Fn(usize) -> bool,
    ) -> Option<Terms> {
        let mut ways = vec![(Terms::default(), equation.target, 0)];
        for jug in equation.jugs() {
            for (mut terms, rest, spent) in std::mem::take(&mut ways) {
                for term in equation.iter_base_terms(jug, counts(jug)) {
                    terms[jug] = term;
                    let rest = rest - equation.litres(jug, term);
                    ways.push((terms, rest, spent + equation.cost(jug, term, counts(jug))));
                }
            }
        }
        let priced = ways.iter().filter_map(|(terms, rest, spent)| {
            Some((terms, spent + 2 * i64::from(self.get_step_count(*rest)?)))
        });
        let (terms, _) = priced.min_by_key(|&(_, moves)| moves)?;
        Some(*terms)
    }

    /// Adds the steps that make up the rest of the target.
    fn complete(&self, equation: &Equation, terms: &mut Terms) -> Option<()> {
        let mut rest = equation.rest(terms);
        for steps_left in (0..self.get_step_count(rest)?).rev() {
            let mut steps = equation.jugs().flat_map(|jug| [(jug, 1), (jug, -1)]);
            let (jug, times) = steps.find(|&(jug, times)| {
                self.get_step_count(rest - times * equation.capacity(jug)) == Some(steps_left)
            })?;
            terms[jug].times += times;
            rest -= times * equation.capacity(jug);
        }
        Some(())
    }
}
