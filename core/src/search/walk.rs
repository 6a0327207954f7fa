use super::{MoveList, Objective};
use crate::puzzle::{Position, Puzzle, Step};
use serde::{Deserialize, Serialize};

/// A route with milestones, so that any stretch of it can be read without replaying all before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walk {
    route: MoveList,
    milestones: Vec<Position>,
    moved: u64,
    drawn: u64,
}

impl Walk {
    const STRETCH: usize = 4096;

    pub fn new(puzzle: &Puzzle, route: MoveList) -> Self {
        let mut position = puzzle.start();
        let mut milestones = vec![position];
        let mut moved = 0;
        let mut drawn = 0;
        for (made, mv) in (1..).zip(route.moves_from(0)) {
            let litres = mv.apply(puzzle.capacities(), &mut position).unwrap_or(0);
            moved += Objective::WaterMoved.get_move_cost(mv, litres);
            drawn += Objective::WaterDrawn.get_move_cost(mv, litres);
            if made % Self::STRETCH == 0 {
                milestones.push(position);
            }
        }
        Self {
            route,
            milestones,
            moved,
            drawn,
        }
    }

    /// How much it has of something that a route can have least of.
    pub fn get_cost(&self, of: Objective) -> u64 {
        match of {
            Objective::MoveCount => self.moves() as u64,
            Objective::WaterMoved => self.moved,
            Objective::WaterDrawn => self.drawn,
        }
    }

    pub fn moves(&self) -> usize {
        self.route.len()
    }

    pub fn get_final_state(&self, puzzle: &Puzzle) -> Position {
        let last_step = self
            .steps_after(puzzle, self.moves().saturating_sub(1))
            .last();
        last_step.map_or(puzzle.start(), |step| step.position)
    }

    /// The steps after the first `made`.
    pub fn steps_after<'a>(
        &'a self,
        puzzle: &'a Puzzle,
        made: usize,
    ) -> impl Iterator<Item = Step> + 'a {
        let past_milestone = made % Self::STRETCH;
        let mut position = self.milestones[made / Self::STRETCH];
        let steps = self.route.moves_from(made - past_milestone).map(move |mv| {
            let _ = mv.apply(puzzle.capacities(), &mut position);
            Step { mv, position }
        });
        steps.skip(past_milestone)
    }
}
