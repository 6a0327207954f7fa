//! The Solve page.

use super::text::solution;
use crate::components::puzzle_form::text::{announce_error, ask_about_water};
use crate::components::puzzle_form::{FormEdit, FormState, Suggestion, suggest_for_impossible};
use crate::puzzle::{Field, Fields, GoalKind, InputError, ParseError, Puzzle, Source};
use crate::router::{Route, SolveParams};
use crate::search::{AnnotatedSolution, List, ListKind, Objective, Report};
use crate::store::{Effect, Reducer};
use crate::worker::{ListRequest, ListResponse, SolveRequest, SolveResponse, WorkerError};
use std::convert::Infallible;
use std::rc::Rc;

/// Speech waits for a pause, so that typing is not talked over.
const PAUSE_MILLISECONDS: u32 = 600;

#[derive(Clone, Debug)]
pub struct Solve {
    pub form: FormState,
    pub objective: Objective,
    /// Whether to list every state that meets the goal.
    pub shows_all: bool,
    pub puzzle: Result<Puzzle, InputError>,
    pub status: Status,
    pub output: Option<Output>,
    edited: Option<Field>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// With the positions found so far.
    Searching(usize),
    Done,
    Cancelled,
    TimedOut,
}

/// What the worker has returned. While the search runs, this is the best solution so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    Report(Rc<Report>),
    List(Rc<List>),
}

#[derive(Clone)]
pub enum Edit {
    Form(FormEdit),
    Objective(Objective),
    ShowsAll(bool),
    /// Asks for this amount instead, in the puzzle's measure.
    Nearest(u64),
    Clear,
}

pub enum Action {
    Search,
    Edit(Edit),
    Solved(Result<SolveResponse, WorkerError>),
    Listed(Result<ListResponse, WorkerError>),
    Cancel,
    Speak,
}

impl Solve {
    pub fn new(given: SolveParams) -> Self {
        let params = match given.parse_puzzle() {
            Ok(puzzle) if given.fields[Field::Riddle].is_empty() => {
                given.with_fields(Fields::format_for_form(&puzzle), Source::Typed)
            }
            _ => given,
        };
        let form = FormState::new(params.fields.clone(), params.source, GoalKind::Any);
        Self {
            puzzle: parse_form(&form),
            form,
            objective: params.objective,
            shows_all: params.shows_all,
            status: Status::Searching(0),
            output: None,
            edited: None,
        }
    }

    pub fn to_params(&self) -> SolveParams {
        SolveParams {
            fields: self.form.fields.clone(),
            source: self.form.source,
            objective: self.objective,
            shows_all: self.shows_all,
        }
    }

    /// An empty form is not a mistake, and nor is a field that the typist has yet to reach.
    pub fn error(&self) -> Option<&InputError> {
        let error = self.puzzle.as_ref().err()?;
        let is_elsewhere = self.edited.is_some_and(|field| field != error.field);
        let is_not_reached =
            error.cause == ParseError::Missing && is_elsewhere && !self.form.has_riddle();
        if self.form.fields.is_blank() || is_not_reached {
            None
        } else {
            Some(error)
        }
    }

    /// Whether the page asks where the water comes from, instead of giving an answer.
    pub fn needs_water(&self) -> bool {
        self.puzzle.as_ref().is_ok_and(|puzzle| {
            let lists_amounts = self.to_params().get_list_kind() == Some(ListKind::Amounts);
            puzzle.has_no_water() && (lists_amounts || !puzzle.goal().is_met(&puzzle.start()))
        })
    }

    /// The suggestions to show under the answer.
    pub fn list_suggestions(&self) -> Vec<Suggestion> {
        match (&self.puzzle, &self.output) {
            (Ok(puzzle), Some(Output::Report(report))) if report.is_impossible() => {
                suggest_for_impossible(puzzle)
            }
            _ => Vec::new(),
        }
    }

    fn announcement(&self) -> Option<String> {
        Some(match (&self.puzzle, self.status, &self.output) {
            (Err(_), ..) => announce_error(&self.form, self.error()?),
            (Ok(puzzle), ..) if self.needs_water() => ask_about_water(puzzle),
            (_, Status::Cancelled, _) => solution::CANCELLED.into(),
            (_, Status::TimedOut, _) => return None,
            (_, _, None) => solution::SEARCHING.into(),
            (Ok(puzzle), _, Some(Output::Report(report))) => {
                solution::announcement(puzzle, self.objective, report)
            }
            (Ok(puzzle), _, Some(Output::List(list))) => solution::list_summary(puzzle, list),
        })
    }

    fn search(&mut self) -> Effect<Self> {
        self.status = Status::Searching(0);
        self.output = None;
        match (self.puzzle.clone(), self.to_params().get_list_kind()) {
            (Err(_), _) => Effect::CancelRequest,
            _ if self.needs_water() => {
                self.status = Status::Done;
                Effect::CancelRequest
            }
            (Ok(puzzle), Some(kind)) => {
                Effect::send_request(ListRequest { puzzle, kind }, Action::Listed)
            }
            (Ok(puzzle), None) => {
                let objective = self.objective;
                Effect::send_request(SolveRequest { puzzle, objective }, Action::Solved)
            }
        }
    }

    fn edit(&mut self, edit: Edit) {
        match (edit, &self.puzzle) {
            (Edit::Form(edit), _) => self.edit_form(edit),
            (Edit::Objective(objective), _) => self.objective = objective,
            (Edit::ShowsAll(shows_all), _) => self.shows_all = shows_all,
            (Edit::Nearest(amount), Ok(puzzle)) => {
                let amount = puzzle.measure().write(amount);
                self.form.fields.set_amounts(Field::Target, &[amount]);
            }
            (Edit::Nearest(_), Err(_)) => {}
            (Edit::Clear, _) => *self = Self::new(SolveParams::default()),
        }
        self.puzzle = parse_form(&self.form);
    }

    fn edit_form(&mut self, edit: FormEdit) {
        self.edited = match edit {
            FormEdit::SetText(field, _) => Some(field),
            FormEdit::SetWaterSource(_) => Some(Field::Tap),
            _ => self.edited,
        };
        let previous_riddle = self.form.fields[Field::Riddle].clone();
        self.form.apply(edit);
        let fields = &self.form.fields;
        let is_new_riddle =
            fields[Field::Riddle] != previous_riddle && fields[Field::Jugs].is_empty();
        if is_new_riddle {
            self.objective = Objective::MoveCount;
            self.shows_all = false;
        }
    }

    /// Refused text and an unfinished riddle stay in the URL, so that a reload restores them.
    fn route(&self) -> Route {
        let mut params = self.to_params();
        match &self.puzzle {
            Ok(puzzle) => params = params.with_fields(Fields::from_puzzle(puzzle), Source::Address),
            Err(_) if params.fields.is_blank() => params.source = Source::Address,
            Err(_) => {}
        }
        Route::Solve(params.into())
    }

    fn handle_solve_response(&mut self, response: SolveResponse) -> Vec<Effect<Self>> {
        match response {
            SolveResponse::Done(report) => self.finish(Output::Report(report)),
            SolveResponse::Progress {
                state_count,
                lower_bound,
                better_solution,
            } => {
                let is_first_solution = self.output.is_none() && better_solution.is_some();
                self.status = Status::Searching(state_count);
                self.update_best_solution(better_solution, lower_bound);
                is_first_solution.then(speak_soon).into_iter().collect()
            }
        }
    }

    fn handle_list_response(&mut self, response: ListResponse) -> Vec<Effect<Self>> {
        match response {
            ListResponse::Done(list) => self.finish(Output::List(list)),
            ListResponse::Impossible(report) => self.finish(Output::Report(report)),
            ListResponse::Progress { state_count } => {
                self.status = Status::Searching(state_count);
                Vec::new()
            }
        }
    }

    fn finish(&mut self, output: Output) -> Vec<Effect<Self>> {
        self.status = Status::Done;
        self.output = Some(output);
        vec![speak_soon()]
    }

    /// If `better` is `None`, the current solution stays and only its `lower_bound` rises.
    fn update_best_solution(&mut self, better: Option<AnnotatedSolution>, lower_bound: u64) {
        let current = match &self.output {
            Some(Output::Report(report)) => report.result.clone().ok(),
            _ => None,
        };
        if let Some(mut best) = better.or(current) {
            best.lower_bound = Some(lower_bound);
            self.output = Some(Output::Report(Rc::new(best.into())));
        }
    }
}

impl Reducer for Solve {
    type Action = Action;
    type Task = Infallible;

    fn reduce(&mut self, action: Action) -> Vec<Effect<Self>> {
        match action {
            Action::Search => vec![self.search(), speak_soon()],
            Action::Edit(edit) => {
                let is_suggestion = matches!(edit, Edit::Form(FormEdit::Accept(_)));
                self.edit(edit);
                let mut effects = vec![
                    Effect::ReplaceUrl(self.route()),
                    self.search(),
                    speak_soon(),
                ];
                effects.extend(is_suggestion.then_some(Effect::MoveFocus));
                effects
            }
            Action::Solved(Ok(response)) => self.handle_solve_response(response),
            Action::Listed(Ok(response)) => self.handle_list_response(response),
            Action::Solved(Err(WorkerError::Timeout))
            | Action::Listed(Err(WorkerError::Timeout)) => {
                self.status = Status::TimedOut;
                vec![speak_soon()]
            }
            Action::Cancel => {
                self.status = Status::Cancelled;
                vec![Effect::CancelRequest, speak_soon()]
            }
            Action::Speak => match self.announcement() {
                Some(sentence) => vec![Effect::Announce(sentence)],
                None => Vec::new(),
            },
        }
    }
}

fn parse_form(form: &FormState) -> Result<Puzzle, InputError> {
    let params = SolveParams {
        fields: form.fields.clone(),
        source: form.source,
        ..SolveParams::default()
    };
    form.require_riddle_steps(params.parse_puzzle())
}

fn speak_soon() -> Effect<Solve> {
    Effect::Schedule(PAUSE_MILLISECONDS, Action::Speak)
}
