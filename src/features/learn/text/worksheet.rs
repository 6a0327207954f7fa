//! The contents of a worksheet's pages.

use super::{problems, searches, trace};
use crate::puzzle::{Field, Fields};
use crate::router::WorksheetPages;
use crate::search::stepwise::{Line, Problem, Run, StateId};
use crate::text::{capitalised, count, moves, number, paragraph};
use std::rc::Rc;

/// A sheet has a multiple of this many steps, so that its length does not reveal the answer.
const STEPS_PER_PAGE: usize = 18;
/// A sheet has the start and the first step filled in.
const EXAMPLE_ROW_COUNT: usize = 2;
const MAX_LINES_PER_ROW: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageKind {
    Sheet,
    Key,
}

/// The text of one variant's sheet or answer key.
#[derive(PartialEq, Eq)]
pub struct PageText {
    pub kind: PageKind,
    pub run: Rc<Run>,
    /// From 1.
    pub variant_number: usize,
    pub title: String,
    pub task: String,
    pub conventions_heading: String,
    pub conventions: String,
    pub rules: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// On a sheet, it asks for the answer.
    pub answer: String,
}

/// Returns the sheet of each of `runs` and then the key of each, as `pages` selects.
pub fn build_pages(runs: &[Rc<Run>], pages: WorksheetPages) -> Vec<PageText> {
    let kinds: &[PageKind] = match pages {
        WorksheetPages::All => &[PageKind::Sheet, PageKind::Key],
        WorksheetPages::Sheets => &[PageKind::Sheet],
        WorksheetPages::Keys => &[PageKind::Key],
    };
    kinds
        .iter()
        .flat_map(|&kind| build_pages_of_kind(runs, kind))
        .collect()
}

/// Returns the lines of handwriting that a blank row needs for the longest frontier in `runs`.
pub fn count_lines_per_row(runs: &[Rc<Run>]) -> usize {
    let count_lines = |run: &Rc<Run>| {
        let end = &run.end;
        let amounts_per_line = if end.search.is_recursive() { 22 } else { 12 };
        (end.max_frontier_size * end.space.problem.start().len()).div_ceil(amounts_per_line)
    };
    runs.iter()
        .map(count_lines)
        .fold(1, usize::max)
        .min(MAX_LINES_PER_ROW)
}

fn build_pages_of_kind(runs: &[Rc<Run>], kind: PageKind) -> Vec<PageText> {
    let max_expansion_count = runs
        .iter()
        .map(|run| run.end.expansion_count)
        .fold(1, usize::max);
    let step_count = max_expansion_count
        .next_multiple_of(STEPS_PER_PAGE)
        .min(trace::MAX_STEP_COUNT);
    let build_page = |(variant_number, run): (usize, &Rc<Run>)| {
        let end = &run.end;
        let algorithm = searches::format_algorithm(end.search.algorithm);
        let variant = if runs.len() > 1 {
            format!(", variant {variant_number}")
        } else {
            String::new()
        };
        let task = problems::describe_task(&end.space.problem);
        let (title, task, rows, answer) = match kind {
            PageKind::Sheet => (
                format!("{algorithm} worksheet{variant}"),
                paragraph([task, format_instructions(step_count)]),
                build_blank_rows(run, step_count),
                "The path from the start to the goal, and its number of moves (or “no solution”):"
                    .into(),
            ),
            PageKind::Key => (
                format!("{algorithm} answer key{variant}"),
                task,
                Vec::from_iter(trace::iter_rows(run)),
                trace::describe_result(end),
            ),
        };
        PageText {
            kind,
            run: run.clone(),
            variant_number,
            title,
            task,
            conventions_heading: format!(
                "Conventions: {}",
                searches::format_conventions(end.search)
            ),
            conventions: describe_conventions(run),
            rules: problems::list_rules(&end.space),
            rows,
            answer,
        }
    };
    (1..).zip(runs).map(build_page).collect()
}

fn format_instructions(step_count: usize) -> String {
    let limit = if step_count == trace::MAX_STEP_COUNT {
        format!(", or for {step_count} steps")
    } else {
        String::new()
    };
    format!(
        "Trace the search until it stops{limit}. The table is started for you, and you may not \
         need every row."
    )
}

fn build_blank_rows(run: &Run, step_count: usize) -> Vec<Vec<String>> {
    let mut rows = Vec::from_iter(trace::iter_rows(run).take(EXAMPLE_ROW_COUNT));
    for step in rows.len()..=step_count {
        let mut row = vec![String::new(); rows[0].len()];
        row[0] = step.to_string();
        rows.push(row);
    }
    rows
}

/// Gives all that a student needs for the trace, besides the task and the rules.
fn describe_conventions(run: &Run) -> String {
    let search = run.end.search;
    let problem = &run.end.space.problem;
    let notation = match problem {
        Problem::Jugs(_) => {
            "A state lists the amount in each jug, in the order above. Skip a rule that moves no water."
        }
        Problem::Maze => "Skip a rule that meets a wall or the edge.",
        Problem::Lock => "Skip a rule that jams the lock.",
    };
    let goal_notation = if search.tests_on_generation() && search.has_seen_set() {
        "Write the goal under “Newly seen”."
    } else {
        ""
    };
    let moment = if search.is_recursive() {
        "when its state is visited"
    } else {
        "after its state is expanded"
    };
    paragraph([
        searches::describe_order(problem, search),
        searches::describe_goal_test(search),
        searches::describe_cycle_check(search),
        notation.into(),
        format!("Step 0 is the start, and each later step shows the search {moment}."),
        goal_notation.into(),
        format!(
            "“Rule used” gives the rule that reached the state, and its parent, as in “2 from {}”.",
            run.end.space.get_name(StateId::START)
        ),
    ])
}

/// Describes the variants in `runs`, and says so if there are fewer than `requested_count`.
pub fn format_summary(runs: &[Rc<Run>], requested_count: usize) -> String {
    let Some(first) = runs.first() else {
        return "Finding variants…".into();
    };
    let space = &first.end.space;
    let shortage = if runs.len() == requested_count {
        String::new()
    } else if space.problem.puzzle().is_none() {
        "Only jug puzzles have variants.".into()
    } else {
        format!(
            "Only {} of the {requested_count} variants could be found with jugs of a similar size.",
            runs.len()
        )
    };
    let subject = if runs.len() == 1 {
        "the puzzle".into()
    } else {
        format!("each of the {} variants", runs.len())
    };
    let solution = match space.find_shortest_length() {
        Some(length) => format!("a shortest solution of {}", moves(length as u64)),
        None => "no solution".into(),
    };
    let step_counts = runs.iter().map(|run| run.end.expansion_count);
    let min_count = step_counts.clone().fold(usize::MAX, usize::min);
    let max_count = step_counts.fold(0, usize::max);
    let lower_bound = if min_count < max_count {
        format!("{} to ", number(min_count as u64))
    } else {
        String::new()
    };
    let truncation = if max_count > trace::MAX_STEP_COUNT {
        format!("A table shows at most {} steps.", trace::MAX_STEP_COUNT)
    } else {
        String::new()
    };
    let noun = if first.end.search.is_recursive() {
        "visit"
    } else {
        "expansion"
    };
    let max_steps = count(max_count as u64, noun);
    let subject = capitalised(subject);
    let effort = if runs
        .iter()
        .any(|run| run.end.line == Line::ExpansionLimitReached)
    {
        format!(
            "{subject} has {solution}, but this search can reach its limit of {max_steps} first."
        )
    } else {
        format!("{subject} has {solution}, and takes {lower_bound}{max_steps}.")
    };
    paragraph([shortage, effort, truncation])
}

/// `kind` is what the browser's own Print command prints.
pub fn describe_print_job(kind: PageKind) -> String {
    let pages = match kind {
        PageKind::Sheet => "sheets",
        PageKind::Key => "keys",
    };
    format!(
        "Sheets and keys print separately. Your browser's Print command now prints the {pages}."
    )
}

/// Formats `problem` as URL parameters. Pages differ in their default goal, so it is always given.
pub fn format_query(problem: &Problem) -> String {
    match problem {
        Problem::Jugs(puzzle) => {
            let mut fields = Fields::from_puzzle(puzzle);
            fields[Field::Goal] = puzzle.goal().kind().name().into();
            fields.to_string()
        }
        Problem::Maze => "problem=maze".into(),
        Problem::Lock => "problem=lock".into(),
    }
}
