use super::MoveList;
use crate::puzzle::{Jug, MAX_JUGS, Move, Puzzle};
use serde::{Deserialize, Serialize};
use std::array;

/// How often each jug is added; negative where it is taken away.
type Times = [i32; MAX_JUGS];

const NO_JUGS: Times = [0; MAX_JUGS];

/// An amount written as whole jugs added and taken away, such as 4 = 2×5 − 2×3.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sum {
    pub litres: u64,
    pub times: Times,
}

impl Sum {
    /// Following the water down a longer route would hold its answer up.
    const LONGEST_ROUTE: usize = 500_000;

    /// Each jug that it uses, and how often: those added, then those taken away.
    pub fn terms(&self) -> impl Iterator<Item = (Jug, i32)> {
        let terms = (0..).zip(self.times);
        let added = terms.clone().filter(|&(_, times)| times > 0);
        let taken_away = terms.filter(|&(_, times)| times < 0);
        added.chain(taken_away)
    }

    /// The sums behind the amounts that a route from empty jugs was asked for.
    pub fn from_path(puzzle: &Puzzle, route: &MoveList) -> Vec<Self> {
        if !puzzle.is_from_empty() || route.len() > Self::LONGEST_ROUTE {
            return Vec::new();
        }
        let mut position = puzzle.start();
        // The water in each jug, as a sum.
        let mut held = [NO_JUGS; MAX_JUGS];
        for mv in route.moves_from(0) {
            let _ = mv.apply(puzzle.capacities(), &mut position);
            match mv {
                Move::Fill(jug) => held[usize::from(jug)] = whole(jug),
                Move::Empty(jug) => held[usize::from(jug)] = NO_JUGS,
                Move::Pour(from, to) => {
                    let both = plus(held[usize::from(from)], held[usize::from(to)]);
                    let poured = if position.of(from) == 0 {
                        both
                    } else {
                        whole(to)
                    };
                    held[usize::from(from)] = minus(both, poured);
                    held[usize::from(to)] = poured;
                }
            }
        }

        let mut sums = Vec::new();
        for jug in puzzle.jugs() {
            let litres = u64::from(position.of(jug));
            if litres > 0 && puzzle.goal().get_required_amount(jug) == Some(litres) {
                let times = held[usize::from(jug)];
                sums.push(Self { litres, times });
            }
        }
        if sums.is_empty() && position.total() > 0 {
            sums.push(Self {
                litres: position.total(),
                times: held.into_iter().fold(NO_JUGS, plus),
            });
        }
        sums
    }
}

fn whole(jug: Jug) -> Times {
    let mut times = NO_JUGS;
    times[usize::from(jug)] = 1;
    times
}

fn plus(a: Times, b: Times) -> Times {
    array::from_fn(|jug| a[jug] + b[jug])
}

fn minus(a: Times, b: Times) -> Times {
    array::from_fn(|jug| a[jug] - b[jug])
}

#[cfg(test)]
mod tests {
    use crate::search::AnnotatedSolution;
    use crate::testing::{check_property, generate_puzzle, puzzle, solved};
    use crate::text::puzzle;

    #[test]
    fn the_sum_behind_a_route_adds_up() {
        let classic = puzzle("jugs=3,5&target=4");
        let Ok(AnnotatedSolution { sums, .. }) = solved(&classic).result else {
            panic!()
        };
        assert_eq!(puzzle::sum(&classic, &sums[0]), "4 = 2×5 − 2×3");

        check_property(4_000, generate_puzzle(), |puzzle| {
            let Ok(AnnotatedSolution { sums, walk, .. }) = solved(&puzzle).result else {
                return;
            };
            assert!(
                !sums.is_empty() || !puzzle.is_from_empty() || walk.moves() == 0,
                "{puzzle}"
            );
            for sum in sums {
                let terms = sum
                    .times
                    .iter()
                    .zip(puzzle.capacities())
                    .map(|(&times, &litres)| i64::from(times) * i64::from(litres));
                assert_eq!(terms.sum::<i64>(), sum.litres as i64, "{puzzle}");
                assert!(
                    puzzle
                        .goal()
                        .target()
                        .is_none_or(|target| target == sum.litres),
                    "{puzzle}"
                );
            }
        });
    }
}
