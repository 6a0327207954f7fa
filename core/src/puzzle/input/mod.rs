//! Parses typed text into a puzzle.
//!
//! - `token` normalizes and tokenizes a field.
//! - `number` and `list` are the grammar. It takes a `Notation`: the decimal mark, the thousands
//!   mark, and the meaning of a slash and of adjacent numbers.
//! - `ambiguity` parses a field in every notation, and accepts it only if one plausible reading
//!   remains. A guess would solve a different puzzle, and users rarely check the question.
//! - `location` parses the jug that a target names.
//! - `check` validates the fields against each other, and builds the `Puzzle`.
//! - `suggest` and `split` turn refused text into each [`Interpretation`] that is offered.
//! - `riddle` lists the amounts in prose. The user assigns their roles.

mod ambiguity;
mod check;
mod decimal;
mod error;
mod list;
mod location;
mod notation;
mod number;
mod riddle;
mod split;
mod suggest;
#[cfg(test)]
mod tests;
mod token;

pub use ambiguity::MAX_FIELD_LENGTH;
pub use check::InputError;
pub use decimal::{Decimal, MAX_DIGITS};
pub use error::ParseError;
pub use list::Quantity;
pub(super) use location::split_location;
pub use notation::Source;
pub use riddle::{RiddleAmount, find_amounts, has_enough_amounts, is_sentence};
pub use split::fill_largest_jug;
pub use suggest::Interpretation;
pub(super) use token::find_unit;
