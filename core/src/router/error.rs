use crate::puzzle::InputError;
use crate::text::{input, number};
use std::ops::RangeInclusive;

/// The limit on the bytes after `#`. It fits four fields of the maximum length, percent-encoded.
pub const MAX_URL_LENGTH: usize = 100_000;

/// Why a URL has no route. `Display` gives the message for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RouteError {
    #[error("There is no page at this address.")]
    NoSuchPage,
    #[error("That is not a date. Write it as year, month and day, like 2027-01-02.")]
    InvalidDate,
    #[error("{}", input::error(.0))]
    InvalidPuzzle(InputError),
    #[error("The link has two different values for “{0}”. Remove one of them.")]
    ConflictingValues(&'static str),
    #[error(
        "The link is longer than the limit of {} characters. Copy the original link again, or \
         type the puzzle in Solve.",
        number(MAX_URL_LENGTH as u64)
    )]
    TooLong,
    #[error(
        "The link has an unknown value for “{parameter}”. Use one of these: {}.",
        .choices.join(", ")
    )]
    UnknownValue {
        parameter: &'static str,
        choices: Vec<&'static str>,
    },
    #[error(
        "The link has an invalid value for “{parameter}”. Use whole numbers from {} to {}.",
        number(*.range.start() as u64),
        number(*.range.end() as u64)
    )]
    OutOfRange {
        parameter: &'static str,
        range: RangeInclusive<usize>,
    },
}
