//! Routes that are valid but may not be shortest, for goals beside a tap and a drain that no one
//! sum meets. One jug at a time is measured, with the jugs not yet settled, and is then left alone.

use super::MoveList;
use super::sums::RouteBuilder;
use crate::puzzle::{Goal, Jug, Litres, Move, Position, Puzzle, get_common_divisor};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

/// A draft is for reading, and must be quick to make.
const LONGEST_STAGE: usize = 200_000;
const PLANNING_SLICES: usize = 8;

/// What each jug must come to hold, if anything.
type WantedAmounts = Vec<Option<Litres>>;

/// One attempt, whose choices are made by the seed.
pub(super) fn draft(puzzle: &Puzzle, seed: u64) -> Option<MoveList> {
    let mut draft = Draft {
        puzzle,
        rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        position: puzzle.start(),
        moves: Vec::new(),
    };
    let mut wanted = draft.wanted()?;
    // Where no order of the jugs will do, a last pour may make one possible.
    let mut ending = Vec::new();
    let order = loop {
        match draft.order(&wanted) {
            Some(order) => break order,
            None if ending.len() > 3 => return None,
            None => {
                let (before, mv) = draft.before_a_pour(&wanted)?;
                ending.push((std::mem::replace(&mut wanted, before), mv));
            }
        }
    };
    for stage in 0..order.len() {
        draft.measure(&wanted, &order[..stage], &order[stage..])?;
    }
    draft.top_up(&wanted);
    for (wanted, mv) in ending.iter().rev() {
        draft.play(*mv);
        draft.top_up(wanted);
    }
    if !puzzle.goal().is_met(&draft.position) {
        return None;
    }
    Some(draft.moves.into_iter().collect())
}

struct Draft<'a> {
    puzzle: &'a Puzzle,
    rng: Xoshiro256PlusPlus,
    position: Position,
    moves: Vec<Move>,
}

impl Draft<'_> {
    fn capacity(&self, jug: Jug) -> Litres {
        self.puzzle.full().of(jug)
    }

    fn shuffled_jugs(&mut self) -> Vec<Jug> {
        let mut jugs: Vec<Jug> = self.puzzle.jugs().collect();
        jugs.shuffle(&mut self.rng);
        jugs
    }

    /// A total is some jugs full, and the rest of it in one more.
    fn wanted(&mut self) -> Option<WantedAmounts> {
        let goal = self.puzzle.goal();
        if let Goal::Exact(amounts) = goal {
            let narrow = |amount: &Option<u64>| amount.map(|litres| litres as Litres);
            return Some(amounts.iter().map(narrow).collect());
        }
        let mut rest = goal.total()?;
        let mut wanted = vec![None; self.position.len()];
        for jug in self.shuffled_jugs() {
            let share = rest.min(self.capacity(jug).into());
            wanted[usize::from(jug)] = Some(share as Litres);
            rest -= share;
        }
        Some(wanted)
    }

    /// The amount that a jug must have measured into it, unless the tap or the drain will do.
    fn to_measure(&self, wanted: &WantedAmounts, jug: Jug) -> Option<Litres> {
        wanted[usize::from(jug)].filter(|&litres| litres != 0 && litres != self.capacity(jug))
    }

    /// An order in which each amount can be made with the jugs still free, found from the last
    /// back.
    fn order(&mut self, wanted: &WantedAmounts) -> Option<Vec<Jug>> {
        let (mut left, free): (Vec<Jug>, Vec<Jug>) = self
            .shuffled_jugs()
            .into_iter()
            .partition(|&jug| self.to_measure(wanted, jug).is_some());
        let least = get_common_divisor(self.puzzle.capacities());
        let free: Vec<Litres> = free.iter().map(|&jug| self.capacity(jug)).collect();
        let mut divisor = get_common_divisor(&free);
        let mut order = Vec::new();
        while !left.is_empty() {
            let with = |jug| get_common_divisor(&[divisor, self.capacity(jug)]);
            let suits = |&jug: &Jug| {
                with(jug) == least
                    || self
                        .to_measure(wanted, jug)
                        .is_some_and(|litres| litres % with(jug) == 0)
            };
            let jug = left.swap_remove(left.iter().position(suits)?);
            divisor = with(jug);
            order.insert(0, jug);
        }
        Some(order)
    }

    /// A position from which one pour leaves a measured jug as it is wanted, and frees that jug
    /// instead.
    fn before_a_pour(&mut self, wanted: &WantedAmounts) -> Option<(WantedAmounts, Move)> {
        let jugs = self.shuffled_jugs();
        let free = *jugs
            .iter()
            .find(|&&jug| self.to_measure(wanted, jug).is_none())?;
        let (jug, litres) = jugs
            .iter()
            .find_map(|&jug| Some((jug, self.to_measure(wanted, jug)?)))?;
        let full = self.capacity(jug);
        let room = self.capacity(free);
        let mut ways = Vec::new();
        if litres <= room {
            ways.push((0, litres, Move::Pour(free, jug)));
        }
        if let Some(rest) = (room + litres).checked_sub(full) {
            ways.push((full, rest, Move::Pour(jug, free)));
        }
        let &(in_jug, in_free, mv) = ways.choose(&mut self.rng)?;
        let mut before = wanted.clone();
        before[usize::from(jug)] = Some(in_jug);
        before[usize::from(free)] = Some(in_free);
        Some((before, mv))
    }

    /// Measures the first of the jugs that are left, and touches none that is settled.
    fn measure(&mut self, wanted: &WantedAmounts, settled: &[Jug], left: &[Jug]) -> Option<()> {
        let jug = left[0];
        let divisor = get_common_divisor(self.puzzle.capacities()).max(1);
        // Water that is no multiple of the divisor cannot be made again, so some is set aside for
        // later.
        let mut to_spare = left[1..]
            .iter()
            .filter(|&&later| {
                self.to_measure(wanted, later)
                    .is_some_and(|litres| litres % divisor != 0)
            })
            .count();
        let mut helpers = vec![jug];
        for other in self.shuffled_jugs() {
            if other == jug || settled.contains(&other) {
                continue;
            }
            if to_spare > 0
                && !self.position.of(other).is_multiple_of(divisor)
                && self.rng.random_bool(0.9)
            {
                to_spare -= 1;
            } else {
                helpers.push(other);
            }
        }
        let part = self
            .puzzle
            .with_start(self.position)
            .select_jugs(&helpers, Goal::Jug(0, self.to_measure(wanted, jug)?.into()));
        let part = part.to_lowest_terms().ok()?;
        if part.goal().is_met(&part.start()) {
            return Some(());
        }
        let route = RouteBuilder::new(&part, PLANNING_SLICES, LONGEST_STAGE).finish(&part)?;
        for mv in route.among(&helpers).moves_from(0) {
            self.play(mv);
        }
        Some(())
    }

    /// Fills and empties the jugs that are wanted full or empty.
    fn top_up(&mut self, wanted: &WantedAmounts) {
        for (jug, &litres) in self.puzzle.jugs().zip(wanted) {
            if litres == Some(0) {
                self.play(Move::Empty(jug));
            } else if litres == Some(self.capacity(jug)) {
                self.play(Move::Fill(jug));
            }
        }
    }

    /// A move that would move no water is left out.
    fn play(&mut self, mv: Move) {
        if let Ok(next) = self.puzzle.apply_move(self.position, mv) {
            self.position = next;
            self.moves.push(mv);
        }
    }
}
