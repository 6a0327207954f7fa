//! A cheap sum, found at once for jugs of any size, but not proven cheapest.
//!
//! Euclid's algorithm gives some sum for the target. The sums that come to nothing form a lattice,
//! and any of them can be taken from it. So the lattice is reduced to short vectors (Lenstra,
//! Lenstra and Lovász), and the nearest of its points is taken away (Babai). Floating point only
//! chooses what to take away: the sums themselves are whole numbers, and always exact.

use super::equation::{Equation, Plan, Terms};
use crate::puzzle::MAX_JUGS;
use num_integer::Integer;
use std::array;

/// How often each jug is added.
type Counts = [i128; MAX_JUGS];

type Direction = [f64; MAX_JUGS];

/// Enough for the weights to settle.
const REWEIGHINGS: usize = 24;

pub fn estimate(equation: &Equation) -> Option<Plan> {
    let mut lattice = Lattice::new(equation);
    let mut best = ways_to_start(equation)
        .into_iter()
        .filter_map(|terms| lattice.plan(equation, terms))
        .min_by_key(|plan| plan.moves)?;
    // The nearest point has the least sum of squares, but moves follow the sum of sizes. Dividing
    // each square by its last size turns the one into the other.
    let mut last = best;
    for _ in 0..REWEIGHINGS {
        lattice.weights = last.terms.map(|term| 1.0 / (term.times.abs() + 1) as f64);
        lattice.reduce();
        last = lattice.plan(equation, last.terms)?;
        if last.moves < best.moves {
            best = last;
        }
    }
    Some(best)
}

/// Every choice of whose starting water to use.
fn ways_to_start(equation: &Equation) -> Vec<Terms> {
    let mut ways = vec![Terms::default()];
    for jug in equation.jugs() {
        for mut terms in std::mem::take(&mut ways) {
            for &term in equation.openings(jug) {
                terms[jug] = term;
                ways.push(terms);
            }
        }
    }
    ways
}

struct Lattice {
    /// The capacities' greatest common divisor.
    divisor: i64,
    /// A sum that comes to the divisor.
    unit: Counts,
    /// Sums that come to nothing, from which all others can be made.
    basis: Vec<Counts>,
    /// The part of each that is at right angles to those before it.
    directions: Vec<Direction>,
    /// What the square of each jug's count weighs in a length.
    weights: [f64; MAX_JUGS],
}

impl Lattice {
    /// Takes in one jug at a time, and reduces as it goes, so that no count grows too large.
    fn new(equation: &Equation) -> Self {
        let mut lattice = Self {
            divisor: equation.capacity(0),
            unit: array::from_fn(|jug| (jug == 0).into()),
            basis: Vec::new(),
            directions: Vec::new(),
            weights: [1.0; MAX_JUGS],
        };
        for jug in equation.jugs().skip(1) {
            let capacity = equation.capacity(jug);
            let euclid = lattice.divisor.extended_gcd(&capacity);
            let mut nothing = scaled(lattice.unit, capacity / euclid.gcd);
            nothing[jug] = (-lattice.divisor / euclid.gcd).into();
            let mut unit = scaled(lattice.unit, euclid.x);
            unit[jug] = euclid.y.into();
            lattice.basis.push(nothing);
            lattice.reduce();
            lattice.unit = lattice.shortened(unit);
            lattice.divisor = euclid.gcd;
        }
        lattice
    }

    /// A short sum that uses the same starting water as these terms, if the rest can be made.
    fn plan(&self, equation: &Equation, mut terms: Terms) -> Option<Plan> {
        for term in &mut terms {
            term.times = 0;
        }
        let rest = equation.rest(&terms);
        if rest % self.divisor != 0 {
            return None;
        }
        let counts = self.shortened(scaled(self.unit, rest / self.divisor));
        for (term, times) in terms.iter_mut().zip(counts) {
            term.times = times as i64;
        }
        Some(equation.plan(terms))
    }

    /// Works along the basis, stepping back whenever a vector is much shorter than the one before.
    fn reduce(&mut self) {
        self.directions.clear();
        while let Some(&vector) = self.basis.get(self.directions.len()) {
            let place = self.directions.len();
            self.basis[place] = self.shortened(vector);
            let direction = self.direction(self.basis[place]);
            match self.directions.last() {
                Some(last) if self.dot(&direction, &direction) < 0.7 * self.dot(last, last) => {
                    self.basis.swap(place - 1, place);
                    self.directions.pop();
                }
                _ => self.directions.push(direction),
            }
        }
    }

    /// The vector less the nearest point of the lattice, as far as it has directions.
    fn shortened(&self, mut vector: Counts) -> Counts {
        // A count may have 64 bits, and a pass gets only the first 50 or so right.
        for _ in 0..2 {
            for (step, direction) in self.basis.iter().zip(&self.directions).rev() {
                let steps = self.along(&real(vector), direction).round() as i128;
                vector = array::from_fn(|jug| vector[jug] - steps * step[jug]);
            }
        }
        vector
    }

    fn direction(&self, vector: Counts) -> Direction {
        self.directions.iter().fold(real(vector), |rest, earlier| {
            let share = self.along(&rest, earlier);
            array::from_fn(|jug| rest[jug] - share * earlier[jug])
        })
    }

    /// How many times a direction goes into a vector.
    fn along(&self, vector: &Direction, direction: &Direction) -> f64 {
        self.dot(vector, direction) / self.dot(direction, direction)
    }

    fn dot(&self, a: &Direction, b: &Direction) -> f64 {
        (0..MAX_JUGS)
            .map(|jug| self.weights[jug] * a[jug] * b[jug])
            .sum()
    }
}

fn scaled(vector: Counts, factor: i64) -> Counts {
    vector.map(|count| count * i128::from(factor))
}

fn real(vector: Counts) -> Direction {
    vector.map(|count| count as f64)
}
