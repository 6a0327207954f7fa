use crate::puzzle::Puzzle;
use crate::search::DistanceTable;
use serde::{Deserialize, Serialize};

/// Which amounts can be made, in the way that the goal measures them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruler {
    first: u64,
    possible: Vec<bool>,
    /// The largest amount there is room for.
    pub length: u64,
}

impl Ruler {
    /// A longer ruler shows only the stretch around the target.
    const LONGEST: u64 = 200;
    const STRETCH: u64 = 10;

    pub(crate) fn new(puzzle: &Puzzle, distances: &DistanceTable) -> Self {
        let length = puzzle.get_max_amount();
        let (first, last) = if length <= Self::LONGEST {
            (0, length)
        } else {
            let centred = largest_target(puzzle).saturating_sub(Self::STRETCH / 2);
            let first = centred.min(length - Self::STRETCH);
            (first, first + Self::STRETCH)
        };
        let mut possible = vec![false; (last - first + 1) as usize];
        for position in distances.positions() {
            for litres in puzzle.goal().list_measured_amounts(position) {
                if (first..=last).contains(&litres) {
                    possible[(litres - first) as usize] = true;
                }
            }
        }
        Self {
            first,
            possible,
            length,
        }
    }

    /// One for each litre.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        (self.first..)
            .zip(&self.possible)
            .map(|(litres, &is_possible)| Mark {
                litres,
                is_possible,
            })
    }

    pub fn strikes_out_any(&self) -> bool {
        self.possible.contains(&false)
    }

    pub fn is_whole(&self) -> bool {
        self.length <= Self::LONGEST
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub litres: u64,
    pub is_possible: bool,
}

fn largest_target(puzzle: &Puzzle) -> u64 {
    let goal = puzzle.goal();
    let by_jug = puzzle
        .jugs()
        .filter_map(|jug| goal.get_required_amount(jug));
    by_jug.chain(goal.target()).max().unwrap_or(0)
}
