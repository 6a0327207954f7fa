//! The contents of the puzzle menu, before they are applied.

use crate::components::puzzle_form::FormState;
use crate::puzzle::{Field, Goal, InputError, Puzzle};
use crate::search::stepwise::{Problem, Space};

#[derive(Clone, PartialEq, Eq)]
pub struct Draft {
    pub form: FormState,
    pub puzzle: Result<Puzzle, Refusal>,
    /// Whether `puzzle` has the default goal, because the applied goal does not fit its jugs.
    pub is_goal_reset: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Refusal {
    Input(InputError),
    TooLarge(Puzzle),
}

impl Draft {
    pub fn new(form: FormState, applied_form: &FormState) -> Self {
        let parse = |form: &FormState| form.require_riddle_steps(form.fields.parse(form.source));
        let mut puzzle = parse(&form);
        let is_goal_reset = has_unfit_goal(&form, applied_form, &puzzle);
        if is_goal_reset {
            let mut with_default_goal = form.clone();
            with_default_goal.reset_goal();
            puzzle = parse(&with_default_goal);
        }
        let check_size = |puzzle: Puzzle| match Space::new(Problem::Jugs(puzzle.clone()), &[]) {
            Some(_) => Ok(puzzle),
            None => Err(Refusal::TooLarge(puzzle)),
        };
        Self {
            form,
            puzzle: puzzle.map_err(Refusal::Input).and_then(check_size),
            is_goal_reset,
        }
    }
}

/// Whether `form` has new jugs and the applied goal, whose jug is now missing or too small.
fn has_unfit_goal(
    form: &FormState,
    applied_form: &FormState,
    parsed: &Result<Puzzle, InputError>,
) -> bool {
    let is_unchanged = |field| form.fields[field] == applied_form.fields[field];
    let (_, location) = form.fields.split_field(Field::Target);
    let is_inherited = is_unchanged(Field::Goal) && is_unchanged(Field::Jug) && location.is_none();
    let is_unfit = match parsed {
        Ok(puzzle) => {
            matches!(*puzzle.goal(), Goal::Jug(_, target) if target > puzzle.get_max_amount())
        }
        Err(error) => error.field == Field::Jug,
    };
    is_inherited && !is_unchanged(Field::Jugs) && is_unfit
}
