//! The cheapest sum, by trying every one within a limit that grows. Its time is exponential in the
//! number of jugs, but does not depend on their size.

use super::equation::{Equation, Plan, Term, Terms};
use num_integer::Integer;

pub struct Enumeration {
    pair: Pair,
    largest: i64,
    /// The terms still to be tried in this pass, the next one last.
    attempts: Vec<Attempt>,
    /// Those chosen on the way to the present attempt.
    terms: Terms,
    /// The most moves of interest in this pass.
    most_moves: i64,
}

/// The first two jugs, whose share of a sum follows from the divisor equation.
#[derive(Clone, Copy)]
struct Pair {
    small: usize,
    large: usize,
    divisor: i64,
    /// Adding the small jug this often leaves `divisor`, give or take large jugs.
    inverse: i64,
    /// Adding it this much more often changes nothing, give or take large jugs.
    period: i64,
}

impl Pair {
    fn new(equation: &Equation) -> Self {
        let small = usize::from(equation.capacity(1) < equation.capacity(0));
        let large = 1 - small;
        let euclid = equation
            .capacity(small)
            .extended_gcd(&equation.capacity(large));
        Self {
            small,
            large,
            divisor: euclid.gcd,
            inverse: euclid.x,
            period: equation.capacity(large) / euclid.gcd,
        }
    }
}

/// A term to try for a jug, when the jugs after it have left `rest` and taken `spent` moves.
#[derive(Clone, Copy)]
struct Attempt {
    jug: usize,
    term: Term,
    rest: i64,
    spent: i64,
}

impl Enumeration {
    /// How many terms a slice tries.
    const SLICE: usize = 8_192;

    pub fn new(equation: &Equation) -> Self {
        let capacities = equation.jugs().map(|jug| equation.capacity(jug));
        Self {
            pair: Pair::new(equation),
            largest: capacities.max().unwrap_or(0),
            attempts: Vec::new(),
            terms: Terms::default(),
            most_moves: 0,
        }
    }

    /// Runs one slice, which may find a better plan, and may raise `floor`: the moves that every
    /// plan takes.
    pub fn advance(&mut self, equation: &Equation, best: &mut Option<Plan>, floor: &mut i64) {
        let to_beat = |best: &Option<Plan>| best.as_ref().map_or(i64::MAX / 4, |plan| plan.moves);
        self.most_moves = self.most_moves.min(to_beat(best) - 1);
        for _ in 0..Self::SLICE {
            if let Some(attempt) = self.attempts.pop() {
                self.follow(equation, attempt, best);
                continue;
            }
            *floor = self.most_moves + 1;
            if *floor == to_beat(best) {
                return;
            }
            self.most_moves = self.next_limit(equation).min(to_beat(best) - 1);
            // A holder may spare a move, so the rest may cost one more.
            let spent = -i64::from(!equation.is_total());
            let last = equation.jugs().end - 1;
            self.take_up(equation, last, equation.target, spent, best);
        }
    }

    /// Each pass has about twice the sums of the last.
    fn next_limit(&self, equation: &Equation) -> i64 {
        match equation.jugs().len() - 2 {
            0 => i64::MAX,
            others => self.most_moves + 1 + self.most_moves / others as i64,
        }
    }

    #[inline(always)]
    fn follow(&mut self, equation: &Equation, attempt: Attempt, best: &mut Option<Plan>) {
        let Attempt { jug, term, .. } = attempt;
        if attempt.spent + 2 * term.times.abs() - 1 > self.most_moves {
            return;
        }
        // In the order 0, 1, -1, 2, -2.
        let times = i64::from(term.times <= 0) - term.times;
        self.attempts.push(Attempt {
            term: Term { times, ..term },
            ..attempt
        });
        let spent = attempt.spent + equation.cost(jug, term, equation.is_total());
        if spent <= self.most_moves {
            self.terms[jug] = term;
            let rest = attempt.rest - equation.litres(jug, term);
            self.take_up(equation, jug - 1, rest, spent, best);
        }
    }

    /// Takes up the ways to make `rest` from this jug and those before it.
    fn take_up(
        &mut self,
        equation: &Equation,
        jug: usize,
        rest: i64,
        spent: i64,
        best: &mut Option<Plan>,
    ) {
        // Each jug may give one use, and its starting water, for less than two moves.
        let most_uses = (self.most_moves - spent) / 2 + 2 * (jug as i64 + 1);
        if rest.abs() > most_uses.saturating_mul(self.largest) {
            return;
        }
        if jug > 1 {
            for &term in equation.openings(jug).iter().rev() {
                self.attempts.push(Attempt {
                    jug,
                    term,
                    rest,
                    spent,
                });
            }
            return;
        }
        for &first in equation.openings(0) {
            for &second in equation.openings(1) {
                self.terms[0] = first;
                self.terms[1] = second;
                let rest = rest - equation.litres(0, first) - equation.litres(1, second);
                self.finish(equation, rest, spent, best);
            }
        }
    }

    #[inline(always)]
    fn finish(&mut self, equation: &Equation, rest: i64, spent: i64, best: &mut Option<Plan>) {
        let Pair {
            small,
            large,
            divisor,
            inverse,
            period,
        } = self.pair;
        if rest % divisor != 0 {
            return;
        }
        // The cheapest solutions use the small jug least, so they lie within two periods of zero.
        let least = (rest / divisor % period * inverse).rem_euclid(period);
        for &smalls in &[least, least - period, least + period, least - 2 * period] {
            self.terms[small].times = smalls;
            let spent = spent + equation.cost(small, self.terms[small], equation.is_total());
            if spent > self.most_moves {
                continue;
            }
            let left = rest - smalls * equation.capacity(small);
            self.terms[large].times = left / equation.capacity(large);
            let spent = spent + equation.cost(large, self.terms[large], equation.is_total());
            if spent <= self.most_moves {
                self.offer(equation.plan(self.terms), best);
            }
        }
    }

    fn offer(&mut self, plan: Plan, best: &mut Option<Plan>) {
        if plan.moves <= self.most_moves {
            self.most_moves = plan.moves - 1;
            *best = Some(plan);
        }
    }
}
