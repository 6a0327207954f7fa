//! The problem and the search that the toolbar selects, in the visualizer and on a worksheet.

use crate::components::puzzle_form::text::{announce_error, ask_about_water};
use crate::components::puzzle_form::{FormState, Suggestion};
use crate::features::learn::model::usual_puzzle;
use crate::features::learn::text::problems;
use crate::puzzle::{Field, Fields, InputError, Puzzle, Source};
use crate::router::{ProblemParams, SearchParams};
use crate::search::stepwise::{Algorithm, Problem, SearchConfig, Space, Traversal};
use std::rc::Rc;

#[derive(Clone, PartialEq, Eq)]
pub struct Setup {
    pub form: FormState,
    pub refusal: Option<Refusal>,
    /// False until the URL or the form has given a valid problem. `space` is then an example.
    pub has_problem: bool,
    pub space: Rc<Space>,
    pub search: SearchConfig,
    editing: Option<Editing>,
    /// The move order for the form's puzzle, whenever that has this many moves.
    move_order: Vec<usize>,
    /// Whether the user chose `move_order`. If not, it is reset when the jugs change.
    is_move_order_manual: bool,
}

/// The field being edited, and the space from before the first edit.
#[derive(Clone, PartialEq, Eq)]
struct Editing {
    field: Field,
    previous_space: Rc<Space>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Refusal {
    Input(InputError),
    TooLarge(Puzzle),
}

#[derive(Clone)]
pub enum Action {
    /// Selects the algorithm and, if it is depth-first, its recursive form.
    ChooseAlgorithm(Algorithm),
    SetSearch(SearchConfig),
    /// Swaps the rule at this index with the one before it.
    PromoteRule(usize),
    Edit(Field, String),
    Accept(Suggestion),
    ChooseProblem(Problem),
}

impl Setup {
    pub fn new(params: SearchParams) -> Self {
        let mut setup = Self {
            form: build_form(&usual_puzzle()),
            refusal: None,
            has_problem: false,
            space: Rc::new(Space::from_example(usual_puzzle())),
            search: params.config,
            editing: None,
            move_order: Vec::new(),
            is_move_order_manual: false,
        };
        match params.problem {
            ProblemParams::Jugs(fields) => setup.load_fields(*fields, &params.move_order),
            ProblemParams::Maze => setup.load_problem(Problem::Maze, &params.move_order),
            ProblemParams::Lock => setup.load_problem(Problem::Lock, &params.move_order),
        }
        setup
    }

    pub fn to_params(&self) -> SearchParams {
        self.space.to_params(self.search)
    }

    /// Returns the form's puzzle, if it needs water and has none.
    pub fn find_puzzle_without_water(&self) -> Option<&Puzzle> {
        let puzzle = self.space.problem.puzzle()?;
        let needs_water = puzzle.has_no_water() && !puzzle.goal().is_met(&puzzle.start());
        (needs_water && self.refusal.is_none()).then_some(puzzle)
    }

    /// Returns a message to announce if `action` edited the form and left it in need of attention.
    pub fn apply(&mut self, action: Action) -> Option<String> {
        let edits_form = matches!(action, Action::Edit(..) | Action::Accept(_));
        match action {
            Action::ChooseAlgorithm(algorithm) => {
                self.search.algorithm = algorithm;
                self.search.traversal = if algorithm.uses_stack() {
                    Traversal::Recursive
                } else {
                    Traversal::Stack
                };
            }
            Action::SetSearch(search) => self.search = search,
            Action::PromoteRule(index) => self.promote_rule(index),
            Action::Edit(field, text) => self.edit_field(field, text),
            Action::Accept(suggestion) => {
                self.editing = None;
                let has_new_jugs = self.form.apply_suggestion(&suggestion);
                self.load_form(has_new_jugs, self.space.clone());
            }
            Action::ChooseProblem(problem) => self.choose_problem(problem),
        }
        edits_form.then(|| self.describe_form_error())?
    }

    fn describe_form_error(&self) -> Option<String> {
        match &self.refusal {
            Some(Refusal::Input(error)) => Some(announce_error(
                error,
                &self.form.find_interpretations(error),
            )),
            Some(Refusal::TooLarge(_)) => Some(problems::describe_too_large()),
            None => self.find_puzzle_without_water().map(ask_about_water),
        }
    }

    /// A URL may omit the puzzle, or the goal.
    fn load_fields(&mut self, mut fields: Fields, first_moves: &[usize]) {
        if fields[Field::Jugs].is_empty() && fields[Field::Target].is_empty() {
            fields[Field::Jugs] = self.form.fields[Field::Jugs].clone();
            fields[Field::Target] = self.form.fields[Field::Target].clone();
        }
        if fields[Field::Goal].is_empty() {
            fields[Field::Goal] = ProblemParams::DEFAULT_GOAL.name().into();
        }
        match fields.parse(Source::Address) {
            Ok(puzzle) => {
                self.form = build_form(&puzzle);
                self.load_problem(Problem::Jugs(puzzle), first_moves);
                self.move_order = self.space.move_order.clone();
            }
            Err(error) => {
                self.form = FormState::new(fields, Source::Address, ProblemParams::DEFAULT_GOAL);
                self.refusal = Some(Refusal::Input(error));
            }
        }
    }

    fn load_problem(&mut self, problem: Problem, first_moves: &[usize]) {
        match Space::new(problem.clone(), first_moves) {
            Some(space) => {
                self.refusal = None;
                self.has_problem = true;
                self.space = Rc::new(space);
            }
            None => self.refusal = problem.puzzle().cloned().map(Refusal::TooLarge),
        }
    }

    /// A prefix of invalid text can be a valid puzzle that the user never meant. So invalid text
    /// restores the space from before the field's first edit.
    fn edit_field(&mut self, field: Field, text: String) {
        let previous_space = match self.editing.take() {
            Some(editing) if editing.field == field => editing.previous_space,
            _ => self.space.clone(),
        };
        let has_new_jugs = self.form.edit(field, text);
        self.load_form(has_new_jugs, previous_space.clone());
        self.editing = Some(Editing {
            field,
            previous_space,
        });
    }

    /// Loads the form's puzzle, or `fallback` if the form is refused.
    fn load_form(&mut self, has_new_jugs: bool, fallback: Rc<Space>) {
        if has_new_jugs && !self.is_move_order_manual {
            self.move_order.clear();
        }
        match self.form.fields.parse(Source::Typed).map(Problem::Jugs) {
            Ok(problem) if problem.move_count() == self.move_order.len() => {
                self.load_problem(problem, &self.move_order.clone())
            }
            Ok(problem) => self.load_problem(problem, &[]),
            Err(error) => self.refusal = Some(Refusal::Input(error)),
        }
        if self.refusal.is_some() {
            self.space = fallback;
        }
    }

    fn choose_problem(&mut self, problem: Problem) {
        // Refused text is cleared together with its message.
        if let Some(puzzle) = problem.puzzle() {
            self.form = build_form(puzzle);
        } else if self.refusal.is_some() {
            self.form = build_form(self.space.problem.puzzle().unwrap_or(&usual_puzzle()));
        }
        self.editing = None;
        self.move_order.clear();
        self.load_problem(problem, &[]);
    }

    /// The form keeps its text and any error.
    fn promote_rule(&mut self, index: usize) {
        let mut move_order = self.space.move_order.clone();
        move_order.swap(index, index.saturating_sub(1));
        if self.space.problem.puzzle().is_some() {
            self.move_order = move_order.clone();
            self.is_move_order_manual = true;
        }
        self.editing = None;
        let refusal = self.refusal.take();
        self.load_problem(self.space.problem.clone(), &move_order);
        self.refusal = refusal;
    }
}

fn build_form(puzzle: &Puzzle) -> FormState {
    FormState::new(
        Fields::format_for_form(puzzle),
        Source::Typed,
        ProblemParams::DEFAULT_GOAL,
    )
}
