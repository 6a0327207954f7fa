//! The search visualizer. Its URL follows every change, so that a reload or Back restores it.

use super::setup::{self, Setup};
use super::stepping::{self, Stepping, Stride};
use crate::components::replay::Cue;
use crate::features::learn::model::QuestionKind;
use crate::features::learn::text::searches;
use crate::router::{Route, SearchView, VisualizerParams};
use crate::search::stepwise::StateId;
use crate::store::{Effect, Reducer};
use crate::text::paragraph;
use std::convert::Infallible;
use std::rc::Rc;

const AUTOPLAY_INTERVAL_MS: u32 = 650;

#[derive(Clone)]
pub struct Visualizer {
    pub setup: Rc<Setup>,
    pub stepping: Stepping,
    pub view: Option<SearchView>,
    pub is_embedded: bool,
}

#[derive(Clone)]
pub enum Action {
    Setup(setup::Action),
    Step(stepping::Action),
    SetView(SearchView),
    SetPredicting(bool),
    /// Selects or deselects a state in answer to the open question.
    ToggleOption(StateId),
    CheckAnswer,
    NextQuestion,
}

impl From<Cue> for Action {
    fn from(cue: Cue) -> Self {
        Self::Step(stepping::Action::Cue(cue))
    }
}

impl Visualizer {
    pub fn new(params: VisualizerParams) -> Self {
        let setup = Setup::new(params.search);
        let mut stepping = Stepping::new(setup.space.clone(), setup.search);
        stepping.language = params.language;
        stepping.is_predicting = params.is_predicting;
        stepping.go_to(params.step, Stride::State);
        Self {
            setup: Rc::new(setup),
            stepping,
            view: params.view,
            is_embedded: params.is_embedded,
        }
    }

    pub fn to_params(&self) -> VisualizerParams {
        VisualizerParams {
            search: self.setup.to_params(),
            step: self.stepping.playback.at,
            language: self.stepping.language,
            view: self.view,
            is_predicting: self.stepping.is_predicting,
            is_embedded: self.is_embedded,
        }
    }

    fn change_setup(&mut self, action: setup::Action) -> Vec<Effect<Self>> {
        let draft_message = Rc::make_mut(&mut self.setup).apply(action);
        let Setup { space, search, .. } = &*self.setup;
        let machine = &self.stepping.machine;
        if space.problem.puzzle().is_none() && space.problem != machine.space.problem {
            self.view = None;
        }
        if (space, *search) != (&machine.space, machine.search) {
            self.stepping.restart(space.clone(), *search);
        }
        let describe_search = || {
            let title = searches::format_title(*search) + ".";
            let notice = self.setup.notice.clone();
            paragraph(
                notice
                    .into_iter()
                    .chain([title, self.stepping.announcement()]),
            )
        };
        self.with_url(Some(Effect::Announce(
            draft_message.unwrap_or_else(describe_search),
        )))
    }

    /// A question with one answer is checked as soon as an option is selected.
    fn toggle_option(&mut self, state: StateId) -> Vec<Effect<Self>> {
        self.stepping.toggle_pick(state);
        match &self.stepping.question {
            Some(question) if question.kind == QuestionKind::NextState => self.check_answer(),
            _ => Vec::new(),
        }
    }

    fn check_answer(&mut self) -> Vec<Effect<Self>> {
        if self.stepping.check_answer() {
            self.report_with_focus()
        } else {
            Vec::new()
        }
    }

    /// Returns `effect`, after the one that updates the URL.
    fn with_url(&self, effect: Option<Effect<Self>>) -> Vec<Effect<Self>> {
        let replace_url = self
            .setup
            .has_problem
            .then(|| Effect::ReplaceUrl(Route::Visualizer(self.to_params())));
        replace_url.into_iter().chain(effect).collect()
    }

    fn report_step(&self) -> Vec<Effect<Self>> {
        let describe_step = || self.stepping.announcement();
        self.with_url(Some(
            self.stepping
                .playback
                .tick_or_announce(AUTOPLAY_INTERVAL_MS, describe_step),
        ))
    }

    fn report_with_focus(&self) -> Vec<Effect<Self>> {
        let mut effects = self.report_step();
        effects.push(Effect::MoveFocus);
        effects
    }
}

impl Reducer for Visualizer {
    type Action = Action;
    type Task = Infallible;

    fn reduce(&mut self, action: Action) -> Vec<Effect<Self>> {
        match action {
            Action::Setup(action) => self.change_setup(action),
            Action::Step(action @ stepping::Action::SetLanguage(_)) => {
                self.stepping.act(action);
                self.with_url(None)
            }
            Action::Step(action) => {
                if self.stepping.act(action) {
                    self.report_step()
                } else {
                    Vec::new()
                }
            }
            Action::SetView(view) => {
                self.view = Some(view);
                self.with_url(None)
            }
            Action::SetPredicting(is_predicting) => {
                self.stepping.set_predicting(is_predicting);
                self.report_step()
            }
            Action::ToggleOption(state) => self.toggle_option(state),
            Action::CheckAnswer => self.check_answer(),
            Action::NextQuestion => {
                self.stepping.feedback = None;
                self.report_with_focus()
            }
        }
    }
}
