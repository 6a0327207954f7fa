//! The kinds of puzzle in each family, and drawing one at random.

use super::Family;
use crate::puzzle::{GoalKind, Litres, Puzzle};
use rand::{Rng, RngExt};

/// A kind of puzzle, without its numbers.
#[derive(Clone, Copy)]
pub struct Pattern {
    jugs: usize,
    largest: Litres,
    water: Water,
    /// As an address writes them.
    fittings: &'static str,
    goal: GoalKind,
}

/// What the jugs start with.
#[derive(Clone, Copy)]
enum Water {
    None,
    LargestFull,
    Anywhere,
}

const BOTH: &str = "tap=yes&drain=yes";
const NEITHER: &str = "tap=no&drain=no";
const TAP_ONLY: &str = "tap=yes&drain=no";
const DRAIN_ONLY: &str = "tap=no&drain=yes";

impl Family {
    pub(crate) fn patterns(self) -> Vec<Pattern> {
        use GoalKind::{Any, Exact, Jug, Total};
        let pattern = |jugs, largest, water, fittings, goal| Pattern {
            jugs,
            largest,
            water,
            fittings,
            goal,
        };
        match self {
            Self::TwoJugs => vec![pattern(2, 13, Water::None, BOTH, Any)],
            Self::ThreeJugs => vec![pattern(3, 18, Water::None, BOTH, Any)],
            Self::RightJug => vec![
                pattern(3, 13, Water::None, BOTH, Jug),
                pattern(3, 13, Water::None, BOTH, Total),
            ],
            Self::HeadStart => vec![pattern(3, 15, Water::Anywhere, BOTH, Any)],
            Self::InDoubt => vec![
                pattern(2, 15, Water::None, BOTH, Any),
                pattern(3, 18, Water::None, BOTH, Any),
                pattern(3, 12, Water::Anywhere, NEITHER, Any),
                pattern(2, 9, Water::None, BOTH, Exact),
            ],
            Self::FairShares => vec![
                pattern(3, 16, Water::LargestFull, NEITHER, Exact),
                pattern(3, 14, Water::Anywhere, NEITHER, Any),
            ],
            Self::OneWay => vec![
                pattern(3, 14, Water::Anywhere, DRAIN_ONLY, Exact),
                pattern(3, 13, Water::None, TAP_ONLY, Any),
            ],
            Self::TwoAtOnce => vec![pattern(3, 11, Water::None, BOTH, Exact)],
            // One amount in any jug so seldom needs all four that finding one takes too long.
            Self::FourJugs => vec![
                pattern(4, 9, Water::None, BOTH, Exact),
                pattern(4, 18, Water::LargestFull, NEITHER, Exact),
            ],
        }
    }
}

impl Pattern {
    /// How many puzzles there is time to search. A fourth jug makes each search much longer.
    pub(crate) fn draws(self) -> usize {
        if self.jugs > 3 { 120 } else { 600 }
    }
    /// A puzzle of this pattern, which may be dull or impossible. `None` if the numbers that came
    /// up make none.
    pub(crate) fn draw(self, rng: &mut impl Rng) -> Option<Puzzle> {
        let mut capacities: Vec<Litres> = (0..self.jugs)
            .map(|_| rng.random_range(2..=self.largest))
            .collect();
        capacities.sort_unstable();
        if !capacities.is_sorted_by(|smaller, larger| smaller < larger) {
            return None;
        }
        let largest = *capacities.last()?;
        let start: Vec<Litres> = capacities
            .iter()
            .map(|&capacity| match self.water {
                Water::LargestFull if capacity == largest => capacity,
                Water::Anywhere => rng.random_range(0..=capacity),
                Water::None | Water::LargestFull => 0,
            })
            .collect();
        let amount = rng.random_range(1..largest);
        let target = if self.goal != GoalKind::Exact {
            amount.to_string()
        } else if let [small, large] = capacities[..] {
            // Whether either is left empty or full is what decides such a puzzle.
            let first = rng.random_range(1..=small);
            let second = rng.random_range(1..=large);
            format!("{first},{second}")
        } else {
            equal_shares(amount, &capacities, rng)?
        };
        let query = format!(
            "jugs={capacities:?}&start={start:?}&{}&goal={}&jug={}&target={target}",
            self.fittings,
            self.goal.name(),
            rng.random_range(1..=self.jugs)
        );
        query.parse::<Puzzle>().ok()
    }
}

/// One amount in two jugs or more, which is a goal that is easy to hold in mind.
fn equal_shares(amount: Litres, capacities: &[Litres], rng: &mut impl Rng) -> Option<String> {
    let mut shares = Vec::new();
    let mut marked = 0;
    for &capacity in capacities {
        if amount < capacity && rng.random_bool(0.8) {
            shares.push(amount.to_string());
            marked += 1;
        } else {
            shares.push("*".into());
        }
    }
    if marked < 2 {
        return None;
    }
    Some(shares.join(","))
}
