//! What can be said of a puzzle without searching.

use super::{Goal, Litres, Puzzle};
use serde::{Deserialize, Serialize};

/// An arithmetic proof that no state meets the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum InfeasibilityReason {
    #[error("the target {target} exceeds the capacity {capacity}")]
    TooLarge { target: u64, capacity: u64 },
    #[error("the target {target} is not a multiple of {divisor}")]
    NotAMultiple { target: u64, divisor: Litres },
    #[error("there is no tap, and the target {target} exceeds the starting total {water}")]
    TooLittleWater { target: u64, water: u64 },
    #[error("there is no drain, and the starting total {water} exceeds the goal's {capacity}")]
    TooMuchWater { capacity: u64, water: u64 },
    /// `divisor` is the greatest common divisor of the capacities.
    #[error("the start's remainders modulo {divisor} cannot make the goal's")]
    Remainders { divisor: Litres },
    #[error("every move leaves a jug empty or full, and the goal has no such jug")]
    NoJugEmptyOrFull,
}

/// The greatest common divisor; 0 if every amount is 0.
pub fn get_common_divisor(amounts: &[Litres]) -> Litres {
    amounts
        .iter()
        .fold(0, |divisor, &litres| gcd(divisor, litres))
}

fn gcd(a: Litres, b: Litres) -> Litres {
    if a == 1 { 1 } else { num_integer::gcd(a, b) }
}

impl Puzzle {
    /// Every amount that can ever be in a jug is a multiple of this.
    pub fn get_divisor(&self) -> Litres {
        gcd(
            get_common_divisor(&self.full),
            get_common_divisor(&self.start),
        )
        .max(1)
    }

    /// Returns `None` if arithmetic alone cannot prove the goal unreachable.
    pub fn find_infeasibility_reason(&self) -> Option<InfeasibilityReason> {
        self.to_lowest_terms().err()
    }

    /// Divides every amount by the puzzle's divisor. The result has the same paths.
    ///
    /// # Errors
    /// If arithmetic proves the goal unreachable.
    pub(crate) fn to_lowest_terms(&self) -> Result<Self, InfeasibilityReason> {
        let divisor = self.get_divisor();
        self.check_amounts(divisor)?;
        if !self.has_tap_and_drain() {
            self.check_water()?;
        }
        self.check_remainders(divisor)?;
        let usable_jugs = self.full.iter().filter(|&&litres| litres > 0).count();
        if self.part_full_jugs().count() == usable_jugs && !self.goal.is_met(&self.start) {
            return Err(InfeasibilityReason::NoJugEmptyOrFull);
        }
        if divisor == 1 {
            return Ok(self.clone());
        }
        Ok(Self {
            full: self.full.map(|litres| litres / divisor),
            start: self.start.map(|litres| litres / divisor),
            goal: self.goal.divided(divisor.into()),
            ..*self
        })
    }

    /// Whether every multiple of the divisor that there is room for can be measured.
    pub fn measures_every_multiple(&self) -> bool {
        self.has_tap_and_drain() && self.get_divisor() == get_common_divisor(&self.full)
    }

    /// Whether a route must exist. With a tap, any multiple of the capacities' divisor can be made
    /// in the largest jug and poured where it is wanted; the others are then filled or emptied.
    pub fn is_provably_solvable(&self) -> bool {
        let divisor = u64::from(get_common_divisor(&self.full).max(1));
        let mut to_measure = self.part_full_jugs().chain(self.goal.target());
        self.has_tap_and_drain()
            && self.find_infeasibility_reason().is_none()
            && to_measure.next().is_none_or(|litres| litres % divisor == 0)
            && to_measure.next().is_none()
    }

    /// The amounts of an exact goal that leave their jug neither empty nor full.
    fn part_full_jugs(&self) -> impl Iterator<Item = u64> {
        let amounts = match &self.goal {
            Goal::Exact(amounts) => &amounts[..],
            _ => &[],
        };
        let jugs = amounts.iter().zip(self.capacities());
        jugs.filter_map(|(target, &full)| {
            target.filter(|&litres| litres != 0 && litres != u64::from(full))
        })
    }

    fn check_amounts(&self, divisor: Litres) -> Result<(), InfeasibilityReason> {
        let check = |target: u64, capacity: u64| {
            if target > capacity {
                Err(InfeasibilityReason::TooLarge { target, capacity })
            } else if divisor > 1 && !target.is_multiple_of(divisor.into()) {
                Err(InfeasibilityReason::NotAMultiple { target, divisor })
            } else {
                Ok(())
            }
        };
        match self.goal {
            Goal::Any(target) => check(target, self.get_largest_capacity().into()),
            Goal::Total(target) | Goal::AnyOrTotal(target) => check(target, self.full.total()),
            Goal::Jug(..) | Goal::Exact(_) => {
                for jug in self.jugs() {
                    if let Some(target) = self.goal.get_required_amount(jug) {
                        check(target, self.full.of(jug).into())?;
                    }
                }
                Ok(())
            }
        }
    }

    /// Count in multiples of the capacities' divisor, and a pour only puts two remainders together,
    /// while a fill or an empty loses one. So each remainder wanted needs its own share of the
    /// start's.
    fn check_remainders(&self, divisor_with_start: Litres) -> Result<(), InfeasibilityReason> {
        let divisor = get_common_divisor(&self.full);
        if divisor <= divisor_with_start {
            return Ok(());
        }
        let leaves = |jugs: usize| {
            self.jugs()
                .filter(|jug| jugs >> jug & 1 == 1)
                .map(|jug| u64::from(self.start.of(jug)))
                .sum::<u64>()
        };
        let sets = 0..1_usize << self.full.len();
        // For each set of jugs, whether its water can supply the remainders so far.
        let mut suffices = vec![true; sets.len()];
        for target in self.part_full_jugs().chain(self.goal.target()) {
            let shares: Vec<_> = sets
                .clone()
                .filter(|&share| leaves(share).abs_diff(target) % u64::from(divisor) == 0)
                .collect();
            suffices = sets
                .clone()
                .map(|jugs| {
                    shares
                        .iter()
                        .any(|share| share & !jugs == 0 && suffices[jugs & !share])
                })
                .collect();
        }
        if suffices[sets.end - 1] {
            Ok(())
        } else {
            Err(InfeasibilityReason::Remainders { divisor })
        }
    }

    /// Without a tap the total never rises, and without a drain it never falls.
    fn check_water(&self) -> Result<(), InfeasibilityReason> {
        let water = self.start.total();
        // The least and the most water that the jugs can hold at the goal.
        let (target, capacity) = match self.goal {
            Goal::Total(target) => (target, target),
            Goal::AnyOrTotal(target)
                if target != water && target > self.get_largest_capacity().into() =>
            {
                (target, target)
            }
            Goal::Any(target) | Goal::AnyOrTotal(target) => (target, water),
            Goal::Jug(..) | Goal::Exact(_) => {
                let least = |jug| self.goal.get_required_amount(jug).unwrap_or(0);
                let most = |jug| {
                    self.goal
                        .get_required_amount(jug)
                        .unwrap_or(self.full.of(jug).into())
                };
                (self.jugs().map(least).sum(), self.jugs().map(most).sum())
            }
        };
        if target > water && !self.tap {
            Err(InfeasibilityReason::TooLittleWater { target, water })
        } else if capacity < water && !self.drain {
            Err(InfeasibilityReason::TooMuchWater { capacity, water })
        } else {
            Ok(())
        }
    }
}
