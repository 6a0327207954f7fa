//! The conventions in which people write lists of numbers.

use super::token::Token::{self, Comma, Point, Slash, Space};
use Adjacency::{Count, JoinedByAnd, MixedNumber, Separate};

/// The origin of a field's text. In a URL a comma always separates two amounts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Address,
    Typed,
}

/// A meaning for each token that has more than one. The grammar is unambiguous given a notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Notation {
    pub has_decimal_comma: bool,
    pub thousands_mark: Option<Token<'static>>,
    /// Whether a slash separates amounts, as in `8/5/3`, and so is not part of a fraction.
    pub is_slash_separator: bool,
    pub adjacency: Adjacency,
}

/// The meaning of two adjacent numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Adjacency {
    /// `1 1/2` is one number.
    MixedNumber,
    /// `1 1/2` is two numbers.
    Separate,
    /// `1 and 1/2` is one number, and so is `one hundred and five`.
    JoinedByAnd,
    /// `2 10 quart` is two jugs of 10 quarts.
    Count,
}

/// Whether there is a decimal comma, and the thousands mark.
const NUMBER_FORMATS: [(bool, Option<Token>); 6] = [
    (false, None),
    (false, Some(Comma)),
    (false, Some(Space)),
    (true, None),
    (true, Some(Space)),
    (true, Some(Point)),
];

impl Notation {
    pub const STANDARD: Self = Self {
        has_decimal_comma: false,
        thousands_mark: None,
        is_slash_separator: false,
        adjacency: MixedNumber,
    };

    /// The notations that could give `tokens` different readings, starting with the standard one.
    pub fn list_candidates(tokens: &[Token], source: Source) -> Vec<Self> {
        let number_formats = match source {
            Source::Address => &NUMBER_FORMATS[..1],
            Source::Typed => &NUMBER_FORMATS,
        };
        let slash_meanings: &[bool] = if tokens.contains(&Slash) {
            &[false, true]
        } else {
            &[false]
        };
        let adjacencies: &[Adjacency] = if tokens.contains(&Space) {
            &[MixedNumber, Separate, JoinedByAnd, Count]
        } else {
            &[MixedNumber]
        };
        let mut notations = Vec::new();
        for &(has_decimal_comma, thousands_mark) in number_formats {
            for &is_slash_separator in slash_meanings {
                notations.extend(adjacencies.iter().map(|&adjacency| Self {
                    has_decimal_comma,
                    thousands_mark,
                    is_slash_separator,
                    adjacency,
                }));
            }
        }
        notations
    }

    pub fn has_standard_marks(self) -> bool {
        !self.has_decimal_comma && self.thousands_mark.is_none()
    }

    pub fn is_decimal_mark(self, token: Token) -> bool {
        match token {
            Point => self.thousands_mark != Some(Point),
            Comma => self.has_decimal_comma,
            _ => false,
        }
    }
}
