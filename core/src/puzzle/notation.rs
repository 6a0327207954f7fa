//! Puzzles and moves as text: the form that addresses, fields and saves share.

use super::{Field, Fields, InputError, MAX_FIELD_LENGTH, Move, Puzzle, Query, Source};
use form_urlencoded::byte_serialize;
use std::fmt;
use std::str::FromStr;

impl Puzzle {
    /// Reads the puzzle's parameters from `query`, and ignores any others.
    pub(crate) fn from_query(query: &Query) -> Result<Self, InputError> {
        Fields::from_query(query).parse(Source::Address)
    }
}

impl FromStr for Puzzle {
    type Err = InputError;

    /// Parses a query string, such as `jugs=3,5&target=4`.
    fn from_str(query: &str) -> Result<Self, InputError> {
        Self::from_query(&Query::new(query))
    }
}

/// The query of an address, empty fields left out.
impl fmt::Display for Fields {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parameters: Vec<String> = Field::ALL
            .into_iter()
            .filter(|&field| !self[field].is_empty())
            .map(|field| format!("{}={}", field.name(), escape(&self[field])))
            .collect();
        f.write_str(&parameters.join("&"))
    }
}

/// Commas are safe in an address, and easier to read as they are. Text over the length limit is
/// truncated to one character over it, so it gets the same error from a URL of bounded length.
fn escape(text: &str) -> String {
    let text: String = text.chars().take(MAX_FIELD_LENGTH + 1).collect();
    let items: Vec<String> = text
        .split(',')
        .map(|item| byte_serialize(item.as_bytes()).collect())
        .collect();
    items.join(",")
}

/// The query of the puzzle's address, defaults left out.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Fields::from_puzzle(self).fmt(f)
    }
}

/// A puzzle travels to the worker as its query, so there too it has been checked.
impl From<Puzzle> for String {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.to_string()
    }
}

impl TryFrom<String> for Puzzle {
    type Error = InputError;

    fn try_from(query: String) -> Result<Self, Self::Error> {
        query.parse()
    }
}

/// `f1` fills the first jug, `e2` empties the second, `p12` pours the first into the second.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Fill(jug) => write!(f, "f{}", jug + 1),
            Self::Empty(jug) => write!(f, "e{}", jug + 1),
            Self::Pour(from, to) => write!(f, "p{}{}", from + 1, to + 1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a move such as f1, e2 or p12")]
pub struct ParseMoveError;

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        match *text.as_bytes() {
            [b'f', jug @ b'1'..=b'8'] => Ok(Self::Fill(jug - b'1')),
            [b'e', jug @ b'1'..=b'8'] => Ok(Self::Empty(jug - b'1')),
            [b'p', from @ b'1'..=b'8', to @ b'1'..=b'8'] => Ok(Self::Pour(from - b'1', to - b'1')),
            _ => Err(ParseMoveError),
        }
    }
}
