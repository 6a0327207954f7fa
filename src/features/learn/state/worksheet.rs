//! The worksheet page: the toolbar's search, run on each variant of its puzzle.

use super::setup::{self, Setup};
use crate::features::learn::text::worksheet::{self as text, PageKind};
use crate::puzzle::Puzzle;
use crate::router::{Route, WorksheetPages, WorksheetParams};
use crate::search::stepwise::{Problem, Run, Space};
use crate::store::{Effect, Reducer};
use crate::text::paragraph;
use crate::worker::{VariantsRequest, VariantsResponse, WorkerError};
use std::convert::Infallible;
use std::rc::Rc;

#[derive(Clone)]
pub struct Worksheet {
    pub setup: Rc<Setup>,
    pub variant_count: usize,
    pub pages: WorksheetPages,
    /// One for each variant. It is empty while the worker is finding them.
    pub runs: Rc<[Rc<Run>]>,
    pub has_timed_out: bool,
    /// The page opens the print dialog when this changes, after it has rendered the pages.
    pub print_count: u32,
    /// The worker's response for `setup`. Any number of variants is a prefix of it.
    puzzles: Option<Vec<Puzzle>>,
}

pub enum Action {
    /// Dispatched on mount, and to retry after a timeout.
    Load,
    Setup(setup::Action),
    SetVariantCount(usize),
    SetPages(WorksheetPages),
    Print(PageKind),
    ResponseReceived(Result<VariantsResponse, WorkerError>),
}

impl Worksheet {
    pub fn new(params: WorksheetParams) -> Self {
        Self {
            setup: Rc::new(Setup::new(params.search)),
            variant_count: params.variant_count,
            pages: params.pages,
            runs: Rc::default(),
            has_timed_out: false,
            print_count: 0,
            puzzles: None,
        }
    }

    pub fn format_summary(&self) -> String {
        text::format_summary(&self.runs, self.variant_count)
    }

    /// A print job never has both kinds, or a key could be on the back of a sheet.
    pub fn get_printed_kind(&self) -> PageKind {
        match self.pages {
            WorksheetPages::All | WorksheetPages::Sheets => PageKind::Sheet,
            WorksheetPages::Keys => PageKind::Key,
        }
    }

    /// Builds `runs`, or returns the request for the puzzles that they need.
    fn load_variants(&mut self) -> Effect<Self> {
        let Setup { space, search, .. } = &*self.setup;
        self.has_timed_out = false;
        self.runs = Rc::default();
        if !self.setup.has_problem {
            return Effect::CancelRequest;
        }
        if self.puzzles.is_none()
            && self.variant_count > 1
            && let Some(puzzle) = space.problem.puzzle()
        {
            let request = VariantsRequest {
                puzzle: puzzle.clone(),
                move_order: space.move_order.clone(),
                search: *search,
            };
            return Effect::send_request(request, Action::ResponseReceived);
        }
        let other_puzzles = self
            .puzzles
            .iter()
            .flatten()
            .take(self.variant_count)
            .skip(1);
        let other_spaces = other_puzzles
            .filter_map(|puzzle| Space::new(Problem::Jugs(puzzle.clone()), &space.move_order));
        let spaces = [space.clone()].into_iter().chain(other_spaces.map(Rc::new));
        self.runs = spaces
            .map(|space| Rc::new(Run::new(space, *search)))
            .collect();
        Effect::CancelRequest
    }

    /// Reloads the variants, and announces the result if it needs no request.
    fn refresh(&mut self) -> Vec<Effect<Self>> {
        let mut effects = vec![self.load_variants()];
        effects.extend(self.replace_url());
        effects.extend((!self.runs.is_empty()).then(|| self.announce_summary()));
        effects
    }

    fn announce_summary(&self) -> Effect<Self> {
        let notice = self.setup.notice.clone();
        Effect::Announce(paragraph(notice.into_iter().chain([self.format_summary()])))
    }

    fn replace_url(&self) -> Option<Effect<Self>> {
        let params = WorksheetParams {
            search: self.setup.to_params(),
            variant_count: self.variant_count,
            pages: self.pages,
        };
        self.setup
            .has_problem
            .then_some(Effect::ReplaceUrl(Route::Worksheet(params)))
    }
}

impl Reducer for Worksheet {
    type Action = Action;
    type Task = Infallible;

    fn reduce(&mut self, action: Action) -> Vec<Effect<Self>> {
        match action {
            Action::Load => vec![self.load_variants()],
            Action::Setup(action) => {
                let get_task = |setup: &Setup| setup.has_problem.then(|| setup.to_params());
                let previous_task = get_task(&self.setup);
                let draft_message = Rc::make_mut(&mut self.setup).apply(action);
                if get_task(&self.setup) == previous_task {
                    return Vec::from_iter(draft_message.map(Effect::Announce));
                }
                self.puzzles = None;
                self.refresh()
            }
            Action::SetVariantCount(variant_count) => {
                self.variant_count = variant_count;
                self.refresh()
            }
            Action::SetPages(pages) => {
                self.pages = pages;
                Vec::from_iter(self.replace_url())
            }
            Action::Print(kind) => {
                if kind != self.get_printed_kind() {
                    self.pages = match kind {
                        PageKind::Sheet => WorksheetPages::Sheets,
                        PageKind::Key => WorksheetPages::Keys,
                    };
                }
                self.print_count += 1;
                Vec::from_iter(self.replace_url())
            }
            Action::ResponseReceived(Ok(VariantsResponse::Progress)) => Vec::new(),
            Action::ResponseReceived(Ok(VariantsResponse::Done(puzzles))) => {
                self.puzzles = Some(puzzles);
                let mut effects = vec![self.load_variants()];
                // The summary must not interrupt the announcement of an error in the form.
                if self.setup.get_refusal().is_none() {
                    effects.push(self.announce_summary());
                }
                effects
            }
            Action::ResponseReceived(Err(WorkerError::Timeout)) => {
                self.has_timed_out = true;
                Vec::new()
            }
        }
    }
}
