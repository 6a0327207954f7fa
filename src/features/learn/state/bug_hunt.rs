//! The exercise in which the reader finds the faulty line of a program.

use crate::features::learn::model::{Bug, CandidateLine, FaultyProgram};
use crate::features::learn::text::exercises;
use crate::store::{Effect, Reducer};
use std::convert::Infallible;

#[derive(Clone)]
pub struct BugHunt {
    pub bug: Bug,
    pub question: String,
    pub program: FaultyProgram,
    pub answer: Option<CandidateLine>,
}

#[derive(Clone)]
pub enum Action {
    Show(Bug),
    Answer(CandidateLine),
}

impl BugHunt {
    pub fn new(bug: Bug) -> Self {
        Self {
            bug,
            question: exercises::format_bug_question(bug),
            program: bug.build_program(),
            answer: None,
        }
    }

    pub fn format_feedback(&self) -> Option<String> {
        Some(exercises::format_bug_feedback(self.bug, self.answer?))
    }
}

impl Reducer for BugHunt {
    type Action = Action;
    type Task = Infallible;

    fn reduce(&mut self, action: Action) -> Vec<Effect<Self>> {
        match action {
            Action::Show(bug) => *self = Self::new(bug),
            Action::Answer(candidate) => self.answer = Some(candidate),
        }
        vec![Effect::Announce(
            self.format_feedback().unwrap_or(self.question.clone()),
        )]
    }
}
