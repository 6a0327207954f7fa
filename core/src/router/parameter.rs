//! The URL parameters other than the puzzle's.

use super::{Language, ProblemParams, RouteError, SearchView, WorksheetPages};
use crate::game::{Family, Mode};
use crate::puzzle::{Field, Query};
use crate::search::Objective;
use crate::search::stepwise::{Algorithm, GoalTest, Traversal};
use std::ops::RangeInclusive;

/// A parameter with an enumerated set of values.
pub struct Parameter<T: 'static> {
    name: &'static str,
    /// Each spelling with its value. The first is the default.
    values: &'static [(&'static str, T)],
}

pub const MODE: Parameter<Mode> = Parameter {
    name: "mode",
    values: &[
        ("standard", Mode::Standard),
        ("practice", Mode::Practice),
        ("journey", Mode::Journey),
    ],
};

pub const LIKE: Parameter<Option<Family>> = Parameter {
    name: "like",
    values: &[
        ("none", None),
        like(Family::TwoJugs),
        like(Family::ThreeJugs),
        like(Family::RightJug),
        like(Family::HeadStart),
        like(Family::InDoubt),
        like(Family::FairShares),
        like(Family::OneWay),
        like(Family::TwoAtOnce),
        like(Family::FourJugs),
    ],
};

const fn like(family: Family) -> (&'static str, Option<Family>) {
    (family.name(), Some(family))
}

/// Jugs are described by other parameters.
pub const PROBLEM: Parameter<Option<ProblemParams>> = Parameter {
    name: "problem",
    values: &[
        ("jugs", None),
        ("maze", Some(ProblemParams::Maze)),
        ("lock", Some(ProblemParams::Lock)),
    ],
};

pub const ORDER: Parameter<Algorithm> = Parameter {
    name: "order",
    values: &[
        named(Algorithm::BreadthFirst),
        named(Algorithm::DepthFirst),
        named(Algorithm::UniformCost),
        named(Algorithm::IterativeDeepening),
        named(Algorithm::AStar),
        named(Algorithm::Greedy),
    ],
};

const fn named(algorithm: Algorithm) -> (&'static str, Algorithm) {
    (algorithm.name(), algorithm)
}

pub const SEEN: Parameter<bool> = Parameter {
    name: "seen",
    values: &[("yes", true), ("no", false)],
};

pub const GOAL_TEST: Parameter<GoalTest> = Parameter {
    name: "goal-test",
    values: &[
        ("expansion", GoalTest::Expansion),
        ("generation", GoalTest::Generation),
    ],
};

pub const VARIANT: Parameter<Traversal> = Parameter {
    name: "variant",
    values: &[
        ("stack", Traversal::Stack),
        ("recursive", Traversal::Recursive),
    ],
};

pub const LEAST: Parameter<Objective> = Parameter {
    name: "least",
    values: &[
        ("moves", Objective::MoveCount),
        ("moved", Objective::WaterMoved),
        ("drawn", Objective::WaterDrawn),
    ],
};

/// The `least` parameter of the visualizer, whose default differs from Solve's.
pub const COST: Parameter<Objective> = Parameter {
    name: "least",
    values: &[
        ("drawn", Objective::WaterDrawn),
        ("moved", Objective::WaterMoved),
        ("moves", Objective::MoveCount),
    ],
};

pub const LANGUAGE: Parameter<Language> = Parameter {
    name: "language",
    values: &[
        ("pseudocode", Language::Pseudocode),
        ("python", Language::Python),
        ("rust", Language::Rust),
    ],
};

pub const VIEW: Parameter<Option<SearchView>> = Parameter {
    name: "view",
    values: &[
        ("default", None),
        ("tree", Some(SearchView::Tree)),
        ("graph", Some(SearchView::Graph)),
        ("grid", Some(SearchView::Grid)),
        ("trace", Some(SearchView::Trace)),
    ],
};

pub const PREDICT: Parameter<bool> = Parameter {
    name: "predict",
    values: &[("no", false), ("yes", true)],
};

pub const EMBED: Parameter<bool> = Parameter {
    name: "embed",
    values: &[("no", false), ("yes", true)],
};

pub const PAGES: Parameter<WorksheetPages> = Parameter {
    name: "pages",
    values: &[
        ("all", WorksheetPages::All),
        ("sheets", WorksheetPages::Sheets),
        ("keys", WorksheetPages::Keys),
    ],
};

pub const SHOW: Parameter<bool> = Parameter {
    name: "show",
    values: &[("route", false), ("all", true)],
};

impl<T: Clone + PartialEq> Parameter<T> {
    pub fn is_in(&self, query: &Query) -> bool {
        query.has(self.name)
    }

    pub fn parse(&self, query: &Query) -> Result<T, RouteError> {
        let actual = query.get(self.name);
        for (spelling, value) in self.values {
            if actual.is_empty() || spelling.eq_ignore_ascii_case(actual) {
                return Ok(value.clone());
            }
        }
        let choices = self.values.iter().map(|&(spelling, _)| spelling).collect();
        Err(RouteError::UnknownValue {
            parameter: self.name,
            choices,
        })
    }

    /// Returns `name=value`, or `None` for the default.
    pub fn format(&self, actual: &T) -> Option<String> {
        let (spelling, _) = self.values[1..].iter().find(|(_, value)| value == actual)?;
        Some(format!("{}={spelling}", self.name))
    }
}

/// The first parameter that the app reads and that has two different values in `query`.
pub fn find_conflicting_parameter(query: &Query) -> Option<&'static str> {
    let enumerated = [
        MODE.name,
        LIKE.name,
        PROBLEM.name,
        ORDER.name,
        SEEN.name,
        GOAL_TEST.name,
        VARIANT.name,
        LEAST.name,
        LANGUAGE.name,
        VIEW.name,
        PREDICT.name,
        EMBED.name,
        PAGES.name,
        SHOW.name,
    ];
    Field::ALL
        .map(Field::name)
        .into_iter()
        .chain(enumerated)
        .chain(["date", "round", "part", "step", "moves", "variants"])
        .find(|name| query.has_conflicting_values(name))
}

/// Parses the parameter `name` as a comma-separated list of integers in `range`.
pub fn parse_numbers(
    query: &Query,
    name: &'static str,
    range: RangeInclusive<usize>,
) -> Result<Vec<usize>, RouteError> {
    let number = |text: &str| match text.trim().parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(RouteError::OutOfRange {
            parameter: name,
            range: range.clone(),
        }),
    };
    query.get(name).split_terminator(',').map(number).collect()
}
