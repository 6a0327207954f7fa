use crate::puzzle::Puzzle;
use crate::search::{Limits, Report, solve};
use crate::search::{List, ListKind, Lister};

pub fn puzzle(query: &str) -> Puzzle {
    query
        .parse::<Puzzle>()
        .unwrap_or_else(|error| panic!("{query}: {error:?}"))
}

pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(",")
}

pub fn solved(puzzle: &Puzzle) -> Report {
    Report::new(puzzle, solve(puzzle, Limits::STANDARD), 0)
}

pub fn build_list(puzzle: &Puzzle, kind: ListKind) -> List {
    let mut lister = Lister::new(puzzle.clone(), kind);
    std::iter::repeat_with(|| lister.advance())
        .flatten()
        .next()
        .unwrap()
}
