//! What a coach would say: hints during a round, and remarks on its moves afterwards.

use super::Round;
use crate::puzzle::{Jug, Litres, Move, Position, Step};
use crate::search::{MoveList, Sum};

/// How far along a shortest route advice looks for its reason.
const HORIZON: usize = 12;

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The last move of a shortest path, and the amounts that it needs.
    LastMove,
    /// The sum, or the position to aim for.
    Aim,
    Move,
}

impl Hint {
    pub fn next(self) -> Self {
        match self {
            Self::LastMove => Self::Aim,
            Self::Aim | Self::Move => Self::Move,
        }
    }
}

/// The best thing to do next, and what it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// A move on a shortest route.
    pub mv: Move,
    /// The next new amount on that route and its jug; `None` if the goal itself comes first.
    pub makes: Option<(Litres, Jug)>,
    /// The position in which it is made, or the goal.
    pub aim: Position,
    /// How many moves away that is, this one included.
    pub moves: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remark {
    /// Moves wasted: one plus the change in the shortest route.
    pub cost: u32,
    pub better: Option<Advice>,
    pub reason: Option<Reason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The jugs were like this after so many moves.
    WentBack(usize),
    /// The shortest route used this amount, and the move lost it.
    Lost(Litres),
}

impl Round {
    /// `None` at the goal, and where it can no longer be reached.
    pub fn advice_after(&self, made: usize) -> Option<Advice> {
        let shortest = self.get_distance_after(made)?;
        let steps = self.get_shortest_path_after(made, HORIZON);
        let mv = steps.first()?.mv;
        let now = self.get_position_after(made);
        for (moves, step) in (1..shortest).zip(&steps) {
            let mut measured = self.measured(step.position);
            if let Some(makes) = measured.find(|(litres, _)| !now.contains(litres)) {
                return Some(Advice {
                    mv,
                    makes: Some(makes),
                    aim: step.position,
                    moves,
                });
            }
        }
        Some(Advice {
            mv,
            makes: None,
            aim: steps.last()?.position,
            moves: shortest,
        })
    }

    /// The amounts that took pouring to make, each with its jug: those neither empty nor full.
    fn measured(&self, position: Position) -> impl Iterator<Item = (Litres, Jug)> {
        let full = self.puzzle().full();
        self.puzzle()
            .jugs()
            .map(move |jug| (position.of(jug), jug))
            .filter(move |&(litres, jug)| litres != 0 && litres != full.of(jug))
    }

    /// How many moves must be taken back before the goal can be reached again.
    pub fn moves_into_dead_end(&self) -> usize {
        (0..=self.steps().len())
            .rev()
            .take_while(|&made| self.get_distance_after(made).is_none())
            .count()
    }

    /// The move that led into the dead end, if there is one.
    pub fn wrong_turn(&self) -> Option<Move> {
        let made = self.steps().len().checked_sub(self.moves_into_dead_end())?;
        Some(self.steps().get(made)?.mv)
    }

    /// The sum behind the moves that won, if they come to one.
    pub fn winning_sum(&self) -> Option<Sum> {
        Sum::from_path(self.puzzle(), &MoveList::from(self.steps())).pop()
    }

    /// The moves that a move wasted, counting the first move as 0.
    pub fn cost(&self, index: usize) -> u32 {
        match (
            self.get_distance_after(index),
            self.get_distance_after(index + 1),
        ) {
            (Some(before), Some(after)) => 1 + after - before,
            _ => 0,
        }
    }

    pub fn remark(&self, index: usize) -> Remark {
        let cost = self.cost(index);
        if cost == 0 {
            return Remark {
                cost,
                better: None,
                reason: None,
            };
        }
        Remark {
            cost,
            better: self.advice_after(index),
            reason: self.amount_lost(index).or(self.went_back(index)),
        }
    }

    fn amount_lost(&self, index: usize) -> Option<Reason> {
        let steps = self.get_shortest_path_after(index, HORIZON);
        let after = self.get_position_after(index + 1);
        self.measured(self.get_position_after(index))
            .find(|&(litres, jug)| !after.contains(&litres) && is_poured_first(&steps, jug))
            .map(|(litres, _)| Reason::Lost(litres))
    }

    fn went_back(&self, index: usize) -> Option<Reason> {
        let after = self.get_position_after(index + 1);
        (0..index)
            .find(|&made| self.get_position_after(made) == after)
            .map(Reason::WentBack)
    }
}

/// Whether a route uses what a jug holds: the first move to touch the jug is a pour.
fn is_poured_first(steps: &[Step], jug: Jug) -> bool {
    steps
        .iter()
        .find(|step| step.mv.touches(jug))
        .is_some_and(|step| matches!(step.mv, Move::Pour(..)))
}
