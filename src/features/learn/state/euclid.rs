//! Euclid's divisions for two jugs, each with the pours that leave its remainder.

use crate::features::learn::model::Division;
use crate::features::learn::text::figures;
use crate::puzzle::{Goal, Puzzle};
use crate::search::{Limits, Solution, Walk, solve};
use crate::store::{Effect, Reducer};
use crate::text::paragraph;
use std::convert::Infallible;
use std::rc::Rc;

pub const FIRST_JUGS: Division = Division::new(10, 14);

#[derive(Clone)]
pub struct Euclid {
    /// The first division, which is of the two capacities.
    pub jugs: Division,
    pub shown: Division,
    /// To measure the remainder of the division shown.
    pub puzzle: Puzzle,
    pub walk: Rc<Walk>,
}

#[derive(Clone)]
pub enum Action {
    ChooseJugs(Division),
    Show(Division),
}

impl Euclid {
    pub fn new(jugs: Division) -> Self {
        Self::showing(jugs, jugs)
    }

    fn showing(jugs: Division, shown: Division) -> Self {
        let goal = Goal::Any(shown.remainder().into());
        let puzzle = Puzzle::from_empty(&[jugs.smaller, jugs.larger], goal);
        let Ok(Solution::Optimal(route)) = solve(&puzzle, Limits::STANDARD) else {
            unreachable!("two jugs can measure each of their remainders");
        };
        Self {
            jugs,
            shown,
            walk: Rc::new(Walk::new(&puzzle, route)),
            puzzle,
        }
    }
}

impl Reducer for Euclid {
    type Action = Action;
    type Task = Infallible;

    fn reduce(&mut self, action: Action) -> Vec<Effect<Self>> {
        let sums = match action {
            Action::ChooseJugs(jugs) => {
                *self = Self::new(jugs);
                figures::describe_euclid(jugs)
            }
            Action::Show(division) => {
                *self = Self::showing(self.jugs, division);
                figures::format_division(division) + "."
            }
        };
        let pours = figures::describe_measurement(&self.puzzle, self.walk.moves());
        vec![Effect::Announce(paragraph([sums, pours]))]
    }
}
