//! Builds the displayed programs from the templates in `code/`.
//!
//! A template line may end in tags, after ` ¦ `. `@name` links it to a [`Line`] of the machine. Any
//! other tag is a comma-separated list of conditions, and the line is kept only if one of them
//! holds. A line that has only tags applies them to the lines below it. `$NAME` is a placeholder.
//! [`Bindings`] defines the conditions and the placeholders.

use super::bindings::Bindings;
use crate::puzzle::{Goal, Puzzle};
use crate::router::Language;
use crate::search::stepwise::{Algorithm, Line, SearchConfig, Space};

const TWO_JUG_TEMPLATE: &str = include_str!("code/can_measure.txt");

const LINE_TAGS: [(&str, Line); 12] = [
    ("@start", Line::Start),
    ("@visit", Line::Visit),
    ("@goal", Line::GoalTest),
    ("@generate", Line::Generate),
    ("@seen", Line::SeenTest),
    ("@insert", Line::Insert),
    ("@return", Line::Return),
    ("@cutoff", Line::CutOff),
    ("@deepen", Line::Deepen),
    ("@found", Line::Found),
    ("@exhausted", Line::Exhausted),
    ("@limit", Line::ExpansionLimitReached),
];

/// A complete program.
#[derive(Clone, PartialEq, Eq)]
pub struct Listing {
    pub language: Language,
    pub lines: Vec<CodeLine>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct CodeLine {
    pub code: String,
    /// The lines of the machine that this line implements.
    pub machine_lines: Vec<Line>,
}

/// Which search functions the general two-jug program defines.
#[derive(Clone, Copy)]
pub enum Functions {
    CanMeasure,
    FindShortestPath,
    Both,
}

impl Functions {
    fn get_conditions(self) -> &'static [&'static str] {
        match self {
            Self::CanMeasure => &["decision"],
            Self::FindShortestPath => &["path"],
            Self::Both => &["decision", "path"],
        }
    }
}

impl Listing {
    /// The program that runs `search` on `space`, with the same move order and the same path.
    pub fn for_search(language: Language, space: &Space, search: SearchConfig) -> Self {
        let mut bindings = Bindings::default();
        bindings.bind_space(space, language);
        bindings.bind_search(search, space);
        let template = match language {
            Language::Python if is_two_jug_bfs(space, search) => {
                bindings.conditions.extend(Functions::Both.get_conditions());
                TWO_JUG_TEMPLATE
            }
            Language::Pseudocode => include_str!("code/pseudocode.txt"),
            Language::Python => include_str!("code/python.txt"),
            Language::Rust => include_str!("code/rust.txt"),
        };

        Self::from_template(language, template, &bindings)
    }

    /// Breadth-first search in Python for any two jugs. The numbers are only in its final calls.
    pub fn for_two_jugs(space: &Space, functions: Functions) -> Self {
        let mut bindings = Bindings::default();
        bindings.bind_space(space, Language::Python);
        bindings.conditions.extend(functions.get_conditions());
        Self::from_template(Language::Python, TWO_JUG_TEMPLATE, &bindings)
    }

    /// The GCD test in Python, called with the two capacities and the target of `puzzle`.
    pub fn for_gcd_test(puzzle: &Puzzle) -> Self {
        let mut bindings = Bindings::default();
        bindings.bind_puzzle(puzzle, Language::Python);
        Self::from_template(Language::Python, include_str!("code/gcd.txt"), &bindings)
    }

    fn from_template(language: Language, template: &str, bindings: &Bindings) -> Self {
        let are_met = |tags: &str| {
            let mut conditions = tags.split_whitespace().filter(|tag| !tag.starts_with('@'));
            conditions.all(|tag| {
                tag.split(',')
                    .any(|name| bindings.conditions.contains(&name))
            })
        };
        let mut lines = Vec::new();
        let mut is_section_kept = true;
        for template_line in template.lines() {
            let (code, tags) = template_line
                .split_once(" ¦ ")
                .unwrap_or((template_line, ""));
            if let Some(tags) = template_line.strip_prefix('¦') {
                is_section_kept = are_met(tags);
            } else if is_section_kept && are_met(tags) {
                let line_tags = LINE_TAGS.iter().filter(|(tag, _)| tags.contains(tag));
                let machine_lines = Vec::from_iter(line_tags.map(|&(_, line)| line));
                let codes = bindings.substitute(code).into_iter();
                lines.extend(codes.map(|code| CodeLine {
                    code,
                    machine_lines: machine_lines.clone(),
                }));
            }
        }
        Self { language, lines }
    }

    pub fn to_source(&self) -> String {
        self.lines
            .iter()
            .flat_map(|line| [&line.code, "\n"])
            .collect()
    }
}

/// Whether the Python program for `search` on `space` is the general `can_measure`.
pub fn is_two_jug_bfs(space: &Space, search: SearchConfig) -> bool {
    let has_two_jugs_and_a_target = |puzzle: &Puzzle| {
        puzzle.capacities().len() == 2 && *puzzle.goal() != Goal::Exact(vec![None, None])
    };
    search.algorithm == Algorithm::BreadthFirst
        && search.has_seen_set()
        && !search.tests_on_generation()
        && space
            .problem
            .puzzle()
            .is_some_and(has_two_jugs_and_a_target)
}
