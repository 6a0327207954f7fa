use super::enumeration::Enumeration;
use super::equation::{Equation, Plan};
use super::lattice::estimate;
use super::number_line::NumberLine;

/// Looks for an equation's cheapest plan, in slices. After the first it always has some plan. Two
/// methods then take turns to prove the cheapest, since either may be far the quicker.
pub struct Planner {
    equation: Equation,
    enumeration: Enumeration,
    line: Option<NumberLine>,
    slices_left: usize,
    pub best: Option<Plan>,
    /// No plan takes fewer moves.
    pub floor: i64,
}

impl Planner {
    /// The goal must not be met at the start.
    pub fn new(equation: Equation, slices: usize) -> Self {
        Self {
            enumeration: Enumeration::new(&equation),
            equation,
            line: None,
            slices_left: slices,
            best: None,
            floor: 0,
        }
    }

    pub fn is_proven(&self) -> bool {
        self.best.is_some_and(|plan| plan.moves == self.floor)
    }

    pub fn is_over(&self) -> bool {
        self.is_proven() || self.slices_left == 0
    }

    /// Runs one slice, and gives any better plan that it found.
    pub fn advance(&mut self) -> Option<Plan> {
        let before = self.best.map(|plan| plan.moves);
        self.slices_left -= 1;
        self.enumeration
            .advance(&self.equation, &mut self.best, &mut self.floor);
        if !self.is_proven() {
            if before.is_none() {
                self.offer(estimate(&self.equation));
                self.line = NumberLine::new(&self.equation, self.slices_left);
            } else if let Some(line) = &mut self.line
                && let Some(cheapest) = line.advance(&self.equation)
            {
                self.offer(Some(cheapest));
                self.floor = cheapest.moves;
            }
        }
        if self.is_over() {
            self.line = None;
        }
        self.best.filter(|plan| Some(plan.moves) != before)
    }

    fn offer(&mut self, plan: Option<Plan>) {
        let plans = self.best.into_iter().chain(plan);
        self.best = plans.min_by_key(|plan| plan.moves);
    }
}
