//! A search in the guided lesson, with the jugs beside it.

use super::stepping::{self, Stepping, Stride};
use crate::components::replay::Cue;
use crate::features::learn::model::{Demonstration, Part};
use crate::features::learn::text::{code, figures, narration};
use crate::puzzle::{Move, Position};
use crate::router::{LessonParams, Route};
use crate::search::stepwise::StateId;
use crate::store::{Effect, Reducer};
use crate::text::paragraph;
use std::convert::Infallible;
use std::rc::Rc;

/// Long enough for a pour.
const PACE_MILLISECONDS: u32 = 1_100;
/// The depth chart has too many states to play at the speed of a pour.
const DEPTH_CHART_PACE_MILLISECONDS: u32 = 120;

#[derive(Clone)]
pub struct LessonSearch {
    pub part: Part,
    is_embedded: bool,
    pub stepping: Stepping,
    /// A state that the reader has pressed, to see it in place of the current one.
    pub pressed: Option<StateId>,
    /// The state that the jugs showed before, unless they have jumped from it.
    before: Option<StateId>,
}

#[derive(Clone)]
pub enum Action {
    Step(stepping::Action),
    Press(StateId),
    /// The part's question has been answered.
    ShowAnswer,
}

impl From<Cue> for Action {
    fn from(cue: Cue) -> Self {
        Self::Step(stepping::Action::Cue(cue))
    }
}

impl LessonSearch {
    /// # Panics
    /// If the part runs no search.
    pub fn new(params: LessonParams) -> Self {
        let part = Part::from_params(params);
        let shown = Demonstration::of(part).expect("the part runs a search");
        let mut stepping = Stepping::new(Rc::new(shown.space), shown.search);
        let opening = stepping.run.get_stop(shown.opens_after);
        stepping.language = params.language;
        stepping.go_to(params.step.unwrap_or(opening), Stride::State);
        stepping.states_per_tick = 1;
        Self {
            part,
            is_embedded: params.is_embedded,
            stepping,
            pressed: None,
            before: None,
        }
    }

    /// The state in the jugs.
    pub fn shown(&self) -> StateId {
        self.pressed
            .unwrap_or(self.stepping.machine.get_current_node().state)
    }

    pub fn position(&self) -> Position {
        self.stepping.machine.space[self.shown()].position
    }

    /// The move to play on the jugs and where it is made from, if one leads from what they showed
    /// to what they show.
    pub fn move_to_animate(&self) -> Option<(Position, Move)> {
        if self.stepping.playback.is_playing && self.pace() < PACE_MILLISECONDS {
            return None;
        }
        let space = &self.stepping.machine.space;
        let before = self.before?;
        let mv = space.find_jug_move(before, self.shown())?;
        Some((space[before].position, mv))
    }

    pub fn sentence(&self) -> String {
        let Stepping {
            machine,
            run,
            playback,
            ..
        } = &self.stepping;
        let is_between_states = run.is_stop(playback.at) && machine.current.is_some();
        match self.pressed {
            Some(state)
                if self.part == Part::Shortest
                    && let Some(node) = machine.find_best_node(state) =>
            {
                figures::describe_depth(machine, node)
            }
            Some(state) => figures::describe_selection(machine, state),
            None if self.part == Part::Complexity
                && is_between_states
                && !machine.is_finished() =>
            {
                figures::summarize_expansion(machine)
            }
            None => self.stepping.sentence(),
        }
    }

    /// The sentence on screen, the note on a line of code, and the result or the next state.
    fn announcement(&self) -> String {
        let machine = &self.stepping.machine;
        let outlook = if machine.is_finished() {
            narration::explain_result(machine)
        } else if self.stepping.run.is_stop(self.stepping.playback.at) {
            narration::describe_next(machine)
        } else {
            String::new()
        };
        let note = if self.part == Part::Code && self.stepping.stride == Stride::Line {
            code::explain_line(
                machine.line,
                self.stepping.language,
                &machine.space,
                machine.search,
            )
            .replace('`', "")
        } else {
            String::new()
        };
        paragraph([self.sentence(), note, outlook])
    }

    fn pace(&self) -> u32 {
        if self.part == Part::Complexity {
            DEPTH_CHART_PACE_MILLISECONDS
        } else {
            PACE_MILLISECONDS
        }
    }

    fn replace_url(&self) -> Effect<Self> {
        Effect::ReplaceUrl(Route::Lesson(LessonParams {
            part_number: self.part.number(),
            step: Some(self.stepping.playback.at),
            language: self.stepping.language,
            is_embedded: self.is_embedded,
        }))
    }

    fn step(&mut self, action: stepping::Action) -> Vec<Effect<Self>> {
        let shown = self.shown();
        if !self.stepping.act(action) {
            return Vec::new();
        }
        self.before = match action {
            stepping::Action::Cue(Cue::Go(_)) => None,
            _ => Some(shown),
        };
        self.pressed = None;
        let sentence = || self.announcement();
        let news = self
            .stepping
            .playback
            .tick_or_announce(self.pace(), sentence);
        vec![self.replace_url(), news]
    }

    fn press(&mut self, state: StateId) -> Vec<Effect<Self>> {
        self.before = Some(self.shown());
        self.pressed = Some(state);
        self.stepping.playback.stop_at(self.stepping.playback.at);
        vec![Effect::Announce(self.sentence())]
    }

    /// It says nothing, since the answer's explanation is being spoken.
    fn show_answer(&mut self) -> Vec<Effect<Self>> {
        let Some(positions) = Demonstration::answers_after(self.part) else {
            return Vec::new();
        };
        self.before = None;
        self.pressed = None;
        let step = self.stepping.run.get_stop(positions);
        self.stepping.go_to(step, Stride::State);
        vec![self.replace_url()]
    }
}

impl Reducer for LessonSearch {
    type Action = Action;
    type Task = Infallible;

    fn reduce(&mut self, action: Action) -> Vec<Effect<Self>> {
        match action {
            Action::Step(action @ stepping::Action::SetLanguage(_)) => {
                self.stepping.act(action);
                vec![self.replace_url()]
            }
            Action::Step(action) => self.step(action),
            Action::Press(state) => self.press(state),
            Action::ShowAnswer => self.show_answer(),
        }
    }
}
