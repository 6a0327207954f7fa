//! The problem and the search that the toolbar selects, in the visualizer and on a worksheet.

use super::draft::{Draft, Refusal};
use crate::components::puzzle_form::text::{announce_error, ask_about_water};
use crate::components::puzzle_form::{FormEdit, FormState};
use crate::features::learn::model::usual_puzzle;
use crate::features::learn::text::{problems, toolbar};
use crate::puzzle::{Field, Fields, GoalKind, Puzzle, Source};
use crate::router::{ProblemParams, SearchParams};
use crate::search::stepwise::{Algorithm, Problem, SearchConfig, Space, Traversal};
use crate::text::paragraph;
use std::rc::Rc;

#[derive(Clone, PartialEq, Eq)]
pub struct Setup {
    /// False until the URL or the form has given a valid problem. `space` is then an example.
    pub has_problem: bool,
    pub space: Rc<Space>,
    pub search: SearchConfig,
    /// The form of the last jug puzzle that was applied.
    applied_form: FormState,
    /// Edits of the form that have not been applied.
    pub draft: Option<Draft>,
    /// What the last action reset, or why it was refused.
    pub notice: Option<String>,
}

#[derive(Clone)]
pub enum Action {
    /// Selects the algorithm and, if it is depth-first, its recursive form.
    ChooseAlgorithm(Algorithm),
    SetSearch(SearchConfig),
    /// Swaps the rule at this index with the one before it.
    PromoteRule(usize),
    EditDraft(FormEdit),
    ApplyDraft,
    DiscardDraft,
    ChooseProblem(Problem),
    DismissNotice,
}

impl Setup {
    pub fn new(params: SearchParams) -> Self {
        let mut setup = Self {
            has_problem: false,
            space: Rc::new(Space::from_example(usual_puzzle())),
            search: params.config,
            applied_form: build_form(&usual_puzzle()),
            draft: None,
            notice: None,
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

    pub fn get_form(&self) -> &FormState {
        self.draft
            .as_ref()
            .map_or(&self.applied_form, |draft| &draft.form)
    }

    pub fn get_refusal(&self) -> Option<&Refusal> {
        self.draft.as_ref()?.puzzle.as_ref().err()
    }

    /// Returns the form's puzzle, if it needs water and has none.
    pub fn find_puzzle_without_water(&self) -> Option<&Puzzle> {
        let puzzle = match &self.draft {
            Some(draft) => draft.puzzle.as_ref().ok()?,
            None => self.space.problem.puzzle()?,
        };
        (puzzle.has_no_water() && !puzzle.goal().is_met(&puzzle.start())).then_some(puzzle)
    }

    /// Returns a message about the draft, if that should be announced in place of the search.
    pub fn apply(&mut self, action: Action) -> Option<String> {
        // Closing the menu applies the draft, even directly after an action that removed it.
        if matches!(action, Action::ApplyDraft) && self.draft.is_none() {
            return None;
        }
        self.notice = None;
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
            Action::EditDraft(edit) => {
                let mut form = self.get_form().clone();
                form.apply(edit);
                self.draft = Some(Draft::new(form, &self.applied_form));
                return self.describe_draft();
            }
            Action::ApplyDraft => return self.apply_draft(),
            Action::DiscardDraft if self.has_problem => self.draft = None,
            Action::ChooseProblem(problem) => self.change_problem(problem, false),
            Action::DiscardDraft | Action::DismissNotice => {}
        }
        None
    }

    fn describe_draft(&self) -> Option<String> {
        let draft = self.draft.as_ref()?;
        Some(match (&draft.puzzle, self.find_puzzle_without_water()) {
            (Err(Refusal::Input(error)), _) => announce_error(&draft.form, error),
            (Err(Refusal::TooLarge(_)), _) => problems::describe_too_large(),
            (_, Some(puzzle)) => ask_about_water(puzzle),
            (Ok(puzzle), None) => {
                toolbar::describe_valid_draft(puzzle, self.describe_pending_resets())
            }
        })
    }

    fn apply_draft(&mut self) -> Option<String> {
        let draft = self.draft.clone()?;
        let Ok(puzzle) = draft.puzzle else {
            let message = toolbar::describe_refusal(&self.describe_draft()?);
            self.notice = self.has_problem.then(|| message.clone());
            return Some(message);
        };
        self.change_problem(Problem::Jugs(puzzle), draft.is_goal_reset);
        None
    }

    /// A URL may omit the puzzle, or the goal.
    fn load_fields(&mut self, mut fields: Fields, first_moves: &[usize]) {
        if fields[Field::Jugs].is_empty() && fields[Field::Target].is_empty() {
            fields[Field::Jugs] = self.applied_form.fields[Field::Jugs].clone();
            fields[Field::Target] = self.applied_form.fields[Field::Target].clone();
        }
        if fields[Field::Goal].is_empty() {
            fields[Field::Goal] = ProblemParams::DEFAULT_GOAL.name().into();
        }
        let form = match fields.parse(Source::Address) {
            Ok(puzzle) => {
                self.load_problem(Problem::Jugs(puzzle.clone()), first_moves);
                build_form(&puzzle)
            }
            Err(_) => FormState::new(fields, Source::Address, ProblemParams::DEFAULT_GOAL),
        };
        if !self.has_problem {
            self.draft = Some(Draft::new(form.with_pinned_options(), &self.applied_form));
        }
    }

    /// Does nothing if `problem` has too many states.
    fn load_problem(&mut self, problem: Problem, first_moves: &[usize]) {
        let Some(space) = Space::new(problem, first_moves) else {
            return;
        };
        if let Some(puzzle) = space.problem.puzzle() {
            self.applied_form = build_form(puzzle);
        }
        self.has_problem = true;
        self.space = Rc::new(space);
    }

    /// The rule order stays if `problem` has the same rules.
    fn change_problem(&mut self, problem: Problem, is_goal_reset: bool) {
        self.notice = self.describe_resets(&problem, is_goal_reset, "was");
        let first_moves = if self.has_same_rules(&problem) {
            self.space.move_order.clone()
        } else {
            Vec::new()
        };
        self.load_problem(problem, &first_moves);
        self.draft = None;
    }

    fn has_same_rules(&self, problem: &Problem) -> bool {
        match (self.space.problem.puzzle(), problem.puzzle()) {
            (Some(old), Some(new)) => old.moves().eq(new.moves()),
            _ => self.space.problem == *problem,
        }
    }

    /// Returns what applying the draft would reset.
    pub fn describe_pending_resets(&self) -> Option<String> {
        let draft = self.draft.as_ref()?;
        let problem = Problem::Jugs(draft.puzzle.clone().ok()?);
        self.describe_resets(&problem, draft.is_goal_reset, "will be")
    }

    fn describe_resets(
        &self,
        problem: &Problem,
        is_goal_reset: bool,
        verb: &str,
    ) -> Option<String> {
        let mut sentences = Vec::new();
        if is_goal_reset && let Some(puzzle) = problem.puzzle() {
            sentences.push(toolbar::describe_goal_reset(puzzle, verb));
        }
        if !self.has_same_rules(problem) && !self.space.move_order.is_sorted() {
            sentences.push(toolbar::describe_order_reset(verb));
        }
        (!sentences.is_empty()).then(|| paragraph(sentences))
    }

    fn promote_rule(&mut self, index: usize) {
        let mut move_order = self.space.move_order.clone();
        move_order.swap(index, index.saturating_sub(1));
        self.load_problem(self.space.problem.clone(), &move_order);
    }
}

fn build_form(puzzle: &Puzzle) -> FormState {
    let fields = Fields::format_for_form(puzzle);
    let mut form = FormState::new(fields, Source::Typed, ProblemParams::DEFAULT_GOAL);
    // The target implies an exact goal, and a single amount that replaces it gets the default.
    if puzzle.goal().kind() == GoalKind::Exact && form.fields[Field::Goal].is_empty() {
        form.reset_goal();
    }
    form.with_pinned_options()
}
