//! Can it be measured, and in how few moves?

use crate::features::learn::model::{Guess, riddle};
use crate::features::learn::text::exercises;
use crate::puzzle::Puzzle;
use crate::search::find_fewest_moves;
use crate::store::{Effect, Reducer, Task, TaskContext};

/// A prime, which takes the next riddle far from the last.
const STRIDE: u32 = 7_919;

/// An easy riddle: 1 litre from jugs of 4 and 7.
const FIRST_NUMBER: u32 = 11;

/// Stores the riddle's number, so that the riddle is the same after the reader tries it in Play.
const STORAGE_KEY: &str = "riddle";

#[derive(Clone, Default)]
pub struct Riddle {
    /// `None` until it has been read.
    number: Option<u32>,
    pub guess: Option<Guess>,
    pub feedback: Option<String>,
}

#[derive(Clone)]
pub enum Action {
    Arrive,
    Guess(Guess),
    Another,
    Read(u32),
}

pub enum RiddleTask {
    Read,
    Write(u32),
}

impl Riddle {
    pub fn puzzle(&self) -> Option<Puzzle> {
        self.number.map(riddle)
    }

    pub fn is_guess_right(&self) -> bool {
        let answer = self.guess.zip(self.puzzle());
        answer.is_some_and(|(guess, puzzle)| guess.is_right(find_fewest_moves(&puzzle)))
    }

    fn show(&mut self, number: u32) {
        *self = Self {
            number: Some(number),
            ..Self::default()
        };
    }
}

impl Reducer for Riddle {
    type Action = Action;
    type Task = RiddleTask;

    fn reduce(&mut self, action: Action) -> Vec<Effect<Self>> {
        match (action, self.number) {
            (Action::Arrive, _) => vec![Effect::RunTask(RiddleTask::Read)],
            (Action::Read(number), _) => {
                self.show(number);
                Vec::new()
            }
            (Action::Guess(guess), Some(number)) => {
                let puzzle = riddle(number);
                let feedback =
                    exercises::format_riddle_feedback(&puzzle, find_fewest_moves(&puzzle), guess);
                self.guess = Some(guess);
                self.feedback = Some(feedback.clone());
                vec![Effect::Announce(feedback)]
            }
            (Action::Another, Some(number)) => {
                let next = number.wrapping_add(STRIDE);
                self.show(next);
                vec![
                    Effect::RunTask(RiddleTask::Write(next)),
                    Effect::Announce(exercises::format_riddle(&riddle(next))),
                ]
            }
            (Action::Guess(_) | Action::Another, None) => Vec::new(),
        }
    }
}

impl Task<Action> for RiddleTask {
    fn run(self, context: TaskContext) -> Option<Action> {
        let storage = context.repository.storage();
        match self {
            Self::Read => {
                let number = storage.get(STORAGE_KEY).and_then(|text| text.parse().ok());
                Some(Action::Read(number.unwrap_or(FIRST_NUMBER)))
            }
            Self::Write(number) => {
                storage.set(STORAGE_KEY, &number.to_string());
                None
            }
        }
    }
}
