use crate::components::replay::{Cue, Playback};
use crate::features::learn::model::{Prediction, QuestionKind};
use crate::features::learn::text::{narration, prediction};
use crate::router::Language;
use crate::search::stepwise::{Machine, Run, SearchConfig, Space, StateId};
use std::rc::Rc;

/// Autoplay takes about this many ticks over a long search, by taking several states at a time.
const MOST_TICKS: usize = 40;

/// What the controls of any search ask for.
#[derive(Clone, Copy)]
pub enum Action {
    NextLine,
    PreviousLine,
    NextState,
    PreviousState,
    Cue(Cue),
    SetLanguage(Language),
}

/// A place in a search, and any question that is being asked there.
#[derive(Clone)]
pub struct Stepping {
    pub run: Rc<Run>,
    pub playback: Playback,
    /// The run at the step on show.
    pub machine: Rc<Machine>,
    pub stride: Stride,
    /// How many states autoplay takes at a time.
    pub states_per_tick: usize,
    pub language: Language,
    pub is_predicting: bool,
    pub question: Option<Rc<Prediction>>,
    /// The states picked so far in answer to it.
    pub picked: Vec<StateId>,
    /// On the answer that led here, if one did. The question waits until it has been read.
    pub feedback: Option<String>,
}

/// How far the reader last went, and so how much is told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stride {
    Line,
    State,
}

impl Stepping {
    pub fn new(space: Rc<Space>, search: SearchConfig) -> Self {
        let run = Rc::new(Run::new(space, search));
        Self {
            playback: Playback::new(run.last_step()),
            machine: Rc::new(run.replay_to(0)),
            states_per_tick: run.end.expansion_count / MOST_TICKS + 1,
            run,
            stride: Stride::Line,
            language: Language::default(),
            is_predicting: false,
            question: None,
            picked: Vec::new(),
            feedback: None,
        }
    }

    pub fn restart(&mut self, space: Rc<Space>, search: SearchConfig) {
        *self = Self {
            language: self.language,
            is_predicting: self.is_predicting,
            ..Self::new(space, search)
        };
        self.go_to(0, Stride::Line);
    }

    pub fn go_to(&mut self, step: usize, stride: Stride) {
        self.playback.stop_at(step);
        self.show_step(stride);
    }

    /// Gives whether it did anything.
    pub fn act(&mut self, action: Action) -> bool {
        let at = self.playback.at;
        match action {
            Action::NextLine => self.go_to(at + 1, Stride::Line),
            Action::PreviousLine => self.go_to(at.saturating_sub(1), Stride::Line),
            Action::NextState => self.go_to(self.run.find_next_stop(at), Stride::State),
            Action::PreviousState => self.go_to(self.run.find_previous_stop(at), Stride::State),
            Action::Cue(cue) => return self.follow(cue),
            Action::SetLanguage(language) => self.language = language,
        }
        true
    }

    fn follow(&mut self, cue: Cue) -> bool {
        let mut next = self.playback.at;
        for _ in 0..self.states_per_tick {
            next = self.run.find_next_stop(next);
        }
        let has_followed = self.playback.follow(cue, next);
        if has_followed {
            self.show_step(Stride::State);
        }
        has_followed
    }

    fn show_step(&mut self, stride: Stride) {
        let at = self.playback.at;
        self.machine = Rc::new(self.run.replay_to(at));
        self.stride = stride;
        self.question = if self.is_predicting {
            Prediction::new(&self.run, at).map(Rc::new)
        } else {
            None
        };
        self.picked.clear();
        self.feedback = None;
    }

    /// Questions are asked between states, so this goes back to the start of any that is begun.
    pub fn set_predicting(&mut self, is_predicting: bool) {
        self.is_predicting = is_predicting;
        self.go_to(
            self.run.find_previous_stop(self.playback.at + 1),
            Stride::State,
        );
    }

    pub fn toggle_pick(&mut self, state: StateId) {
        if self.picked.contains(&state) {
            self.picked.retain(|&picked| picked != state);
        } else {
            self.picked.push(state);
        }
    }

    /// The question that is on show.
    pub fn open_question(&self) -> Option<&Prediction> {
        match self.feedback {
            Some(_) => None,
            None => self.question.as_deref(),
        }
    }

    /// Whether to point out the state that leaves next, which may be what is to be asked.
    pub fn marks_next(&self) -> bool {
        let question = self.question.as_ref();
        question.is_none_or(|question| question.kind == QuestionKind::AddedSuccessors)
    }

    /// Marks the answer, and goes on to show what happens. Gives whether there was a question.
    pub fn check_answer(&mut self) -> bool {
        let Some(question) = self.open_question() else {
            return false;
        };
        let feedback = prediction::format_feedback(&self.machine, question, &self.picked);
        self.act(Action::NextState);
        self.feedback = Some(feedback);
        true
    }

    /// What has just happened.
    pub fn sentence(&self) -> String {
        if self.stride == Stride::State && self.run.is_stop(self.playback.at) {
            narration::describe_expansion(&self.machine)
        } else {
            narration::describe_line(&self.machine)
        }
    }

    pub fn announcement(&self) -> String {
        let news = self.feedback.clone().unwrap_or_else(|| self.sentence());
        let next = match self.open_question() {
            Some(question) => prediction::format_question(&self.machine, question),
            None if self.machine.is_finished() => narration::explain_result(&self.machine),
            None => String::new(),
        };
        format!("{news} {next}")
    }
}
