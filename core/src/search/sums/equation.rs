//! What a sum costs in moves.
//!
//! Adding a jug takes a fill and a pour that empties it; taking one away takes a pour that fills it
//! and a trip to the drain. Starting water that is used must be poured out of its jug, and any that
//! is in the way must go. Only a jug's last use can spare one of these moves.

use crate::puzzle::{Jug, MAX_JUGS, Position, Puzzle};
use std::ops::Range;

/// One jug's part in a sum.
#[derive(Clone, Copy, Default)]
pub struct Term {
    /// How often the jug is added; negative where it is taken away.
    pub times: i64,
    /// Whether its starting water is added too.
    pub uses_start: bool,
}

pub type Terms = [Term; MAX_JUGS];

/// A way to write the target as a sum, and the fewest moves it could take.
#[derive(Clone, Copy)]
pub struct Plan {
    pub terms: Terms,
    /// The jug that ends up with the target; `None` if it is the jugs' total.
    pub holder: Option<Jug>,
    pub moves: i64,
}

/// An amount to be written as a sum of these jugs.
#[derive(Clone)]
pub struct Equation {
    full: Position,
    start: Position,
    pub target: i64,
    /// The jugs that may end up with the target; none for a total.
    pub holders: Vec<Jug>,
}

impl Equation {
    /// One for each way of meeting the goal: in a jug, and in total. There are none unless it is
    /// one amount, with a tap, a drain and two jugs or more.
    pub fn all(puzzle: &Puzzle) -> Vec<Self> {
        let goal = puzzle.goal();
        let Some(target) = goal.target() else {
            return Vec::new();
        };
        if !puzzle.has_tap_and_drain() || puzzle.capacities().len() < 2 {
            return Vec::new();
        }
        let can_hold = |&jug: &Jug| {
            goal.get_required_amount(jug).is_some() && target <= puzzle.full().of(jug).into()
        };
        let holders: Vec<Jug> = puzzle.jugs().filter(can_hold).collect();
        let mut equations = Vec::new();
        if !holders.is_empty() {
            equations.push(Self::new(puzzle, target, holders));
        }
        if goal.total().is_some() {
            equations.push(Self::new(puzzle, target, Vec::new()));
        }
        equations
    }

    pub fn new(puzzle: &Puzzle, target: u64, holders: Vec<Jug>) -> Self {
        Self {
            full: puzzle.full(),
            start: puzzle.start(),
            target: target as i64,
            holders,
        }
    }

    #[inline(always)]
    pub fn jugs(&self) -> Range<usize> {
        0..self.full.len()
    }

    #[inline(always)]
    pub fn capacity(&self, jug: usize) -> i64 {
        self.full[jug].into()
    }

    #[inline(always)]
    pub fn starts_with_water(&self, jug: usize) -> bool {
        self.start[jug] > 0
    }

    /// The terms that add no whole jug: without its starting water, and with any that it has.
    #[inline(always)]
    pub fn openings(&self, jug: usize) -> &'static [Term] {
        const BOTH: [Term; 2] = [
            Term {
                times: 0,
                uses_start: false,
            },
            Term {
                times: 0,
                uses_start: true,
            },
        ];
        &BOTH[..1 + usize::from(self.starts_with_water(jug))]
    }

    /// The terms from which every further use of `jug` costs two moves: its openings, and the one
    /// use that may cost less.
    pub fn iter_base_terms(
        &self,
        jug: usize,
        last_water_counts: bool,
    ) -> impl Iterator<Item = Term> {
        let last_use = Term {
            times: if last_water_counts { 1 } else { -1 },
            uses_start: !last_water_counts && self.starts_with_water(jug),
        };
        self.openings(jug).iter().copied().chain([last_use])
    }

    #[inline(always)]
    pub fn is_total(&self) -> bool {
        self.holders.is_empty()
    }

    /// What a term adds to the sum.
    #[inline(always)]
    pub fn litres(&self, jug: usize, term: Term) -> i64 {
        term.times * self.capacity(jug) + i64::from(term.uses_start) * i64::from(self.start[jug])
    }

    /// What these terms leave of the target.
    pub fn rest(&self, terms: &Terms) -> i64 {
        let litres: i64 = self.jugs().map(|jug| self.litres(jug, terms[jug])).sum();
        self.target - litres
    }

    /// The moves that a term takes. A jug's last water counts if it is the holder, or the goal is a
    /// total.
    #[inline(always)]
    pub fn cost(&self, jug: usize, term: Term, last_water_counts: bool) -> i64 {
        let used = i64::from(term.uses_start);
        let in_the_way = i64::from(self.starts_with_water(jug) && !term.uses_start);
        match (last_water_counts, term.times) {
            (true, times @ ..=0) => -2 * times + in_the_way,
            // Its last fill stays where it is.
            (true, times) => 2 * times + used - 1,
            // A jug taken away may stay full at the end.
            (false, times @ ..0) => -2 * times - 1 + in_the_way,
            (false, times) => 2 * times + used,
        }
    }

    /// The plan for these terms, with the holder that suits them best.
    pub fn plan(&self, terms: Terms) -> Plan {
        let cost = |jug: usize, counts| self.cost(jug, terms[jug], counts);
        let holding = |jug: Jug| cost(jug.into(), true) - cost(jug.into(), false);
        let holder = self.holders.iter().copied().min_by_key(|&jug| holding(jug));
        let moves: i64 = self.jugs().map(|jug| cost(jug, self.is_total())).sum();
        Plan {
            terms,
            holder,
            moves: moves + holder.map_or(0, holding),
        }
    }
}
