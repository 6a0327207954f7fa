//! A part's question.

use crate::features::learn::model::Part;
use crate::features::learn::text::quiz::Quiz;
use crate::store::{Effect, Reducer};
use std::convert::Infallible;

#[derive(Clone)]
pub struct Quizzing {
    /// `None` in a part that asks nothing.
    pub quiz: Option<Quiz>,
    /// The index of the reader's answer.
    pub answer_index: Option<usize>,
}

pub enum Action {
    Pick(usize),
}

impl Quizzing {
    pub fn new(part: Part) -> Self {
        Self {
            quiz: Quiz::for_part(part),
            answer_index: None,
        }
    }
}

impl Reducer for Quizzing {
    type Action = Action;
    type Task = Infallible;

    fn reduce(&mut self, Action::Pick(index): Action) -> Vec<Effect<Self>> {
        let Some(quiz) = self.quiz else {
            return Vec::new();
        };
        self.answer_index = Some(index);
        vec![Effect::Announce(quiz.format_feedback(index))]
    }
}
