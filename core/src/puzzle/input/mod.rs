//! Parses typed text into a puzzle.
//!
//! - `token` normalizes and tokenizes a field.
//! - `number` and `list` are the grammar. It takes a `Notation`: the decimal mark, the thousands
//!   mark, and the meaning of a slash and of adjacent numbers.
//! - `ambiguity` parses a field in every notation, and accepts it only if one plausible reading
//!   remains. A guess would solve a different puzzle, and users rarely check the question.
//! - `check` validates the fields against each other, and builds the `Puzzle`.
//! - `mention` and `riddle` find the amounts in prose. Prose is only ever suggested.
//! - `suggest` and `split` turn refused text into each [`Interpretation`] that is offered.

mod ambiguity;
mod check;
mod decimal;
mod error;
mod interpretation;
mod list;
mod mention;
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
pub use decimal::MAX_DIGITS;
pub use error::ParseError;
pub use interpretation::Interpretation;
pub use list::Quantity;
pub use notation::Source;
pub use token::contains_unit;
