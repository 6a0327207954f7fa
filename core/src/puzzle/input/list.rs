//! The grammar of a field, in one notation.
//!
//! ```text
//! list = "exactly"? "jugs"? item (separator item)*
//! item = article? (container "of")? count? (number | wildcard) unit? container? "of water"?
//! ```

use super::ParseError;
use super::decimal::Decimal;
use super::notation::{Adjacency, Notation};
use super::number::{Match, match_number};
use super::token::Token::{
    Bracket, Container, Digits, Hyphen, NumberWord, Point, Slash, Space, Wildcard, Word,
};
use super::token::{Token, TokenList};
use crate::puzzle::Unit;
use std::fmt;
use std::iter::repeat_n;

/// A larger number before an amount is a size, and never a count of jugs.
const MAX_COUNT: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Quantity {
    Number(Decimal),
    /// Any amount, with the text that stood for it.
    Wildcard(String),
}

impl Quantity {
    pub fn to_number(&self) -> Option<Decimal> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Wildcard(_) => None,
        }
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Wildcard(_) => f.write_str("*"),
        }
    }
}

/// The amounts in a field, as one notation reads them.
#[derive(Clone)]
pub(super) struct Reading {
    pub notation: Notation,
    pub quantities: Vec<Quantity>,
    pub units: Vec<Unit>,
    /// The first number that was read as a count of jugs.
    pub first_count: Option<usize>,
    pub has_fraction: bool,
    /// Whether every separator is one space.
    pub is_space_separated: bool,
}

impl Reading {
    /// Returns `None` if there is a wildcard.
    pub fn to_numbers(&self) -> Option<Vec<Decimal>> {
        self.quantities.iter().map(Quantity::to_number).collect()
    }
}

pub(super) fn parse_list(text: &TokenList, notation: Notation) -> Result<Reading, ParseError> {
    let parser = ListParser {
        text,
        rest: &text.tokens,
        has_container: false,
        reading: Reading {
            notation,
            quantities: Vec::new(),
            units: Vec::new(),
            first_count: None,
            has_fraction: false,
            is_space_separated: true,
        },
    };
    parser.parse()
}

struct ListParser<'a> {
    text: &'a TokenList<'a>,
    rest: &'a [Token<'a>],
    /// Whether an earlier item ends in the name of a container.
    has_container: bool,
    reading: Reading,
}

impl<'a> ListParser<'a> {
    fn parse(mut self) -> Result<Reading, ParseError> {
        if let [Word("exactly" | "precisely"), Space, rest @ ..] = self.rest {
            self.rest = rest;
        }
        if let [Container { is_plural: true }, Space, rest @ ..] = self.rest {
            self.rest = skip_word(rest, &["of"]);
        }
        // The comma of `,5` can be a decimal mark.
        if match_number(self.rest, self.reading.notation).is_none() {
            self.parse_separator();
        }
        self.parse_items()?;
        Ok(self.reading)
    }

    fn parse_items(&mut self) -> Result<(), ParseError> {
        let notation = self.reading.notation;
        let mut first_separator = None;
        while !self.rest.is_empty() {
            let has_unit = self.parse_item()?;
            let separator = self.parse_separator();
            // The unit of `[3, 5] gallons` follows a separator.
            if let Some((unit, rest)) = match_unit(self.rest)
                && !has_unit
                && rest.iter().all(|token| token.is_separator())
            {
                self.reading.units.push(unit);
                break;
            }
            if self.rest.is_empty() {
                break;
            }
            let first_separator = *first_separator.get_or_insert(separator);
            // Brackets enclose the whole list or each amount. In `1) 3 2) 5` they mark labels.
            let count_brackets =
                |tokens: &[Token]| tokens.iter().filter(|&&token| token == Bracket).count();
            let bracket_counts = [first_separator, separator].map(count_brackets);
            if !matches!(bracket_counts, [0, 0] | [2, 2])
                && match_number(self.rest, notation).is_some()
                && let Some(label) = self.reading.quantities.last()
            {
                return Err(ParseError::CountOrSize(label.to_string()));
            }
            let is_valid = match *separator {
                [] => false,
                _ if notation.is_slash_separator => {
                    separator.contains(&Slash) && separator == first_separator
                }
                // A mark that this notation uses inside numbers cannot also separate two.
                [mark] if !has_unit => {
                    !notation.is_decimal_mark(mark) && Some(mark) != notation.thousands_mark
                }
                _ => true,
            };
            if !is_valid {
                return Err(self.describe_unexpected_token());
            }
            self.reading.is_space_separated &= separator == [Space];
        }
        Ok(())
    }

    fn parse_separator(&mut self) -> &'a [Token<'a>] {
        let notation = self.reading.notation;
        let is_separator = |token: &&Token| {
            token.is_separator() || notation.is_slash_separator && **token == Slash
        };
        let length = self.rest.iter().take_while(is_separator).count();
        self.rest.split_off(..length).unwrap_or_default()
    }

    /// Returns whether a unit follows the amount.
    fn parse_item(&mut self) -> Result<bool, ParseError> {
        let start = self.rest;
        let is_article_a_number =
            matches!(self.rest, [Word("a" | "an"), Space, Token::Unit(_), ..]);
        if !is_article_a_number && match_number(self.rest, self.reading.notation).is_none() {
            self.rest = skip_word(self.rest, &["a", "an", "the", "another"]);
        }
        if let [Container { .. }, Space, Word("of"), Space, rest @ ..] = self.rest {
            self.rest = rest;
        }
        let count = self.parse_count();
        let quantity = self.parse_quantity()?;
        self.reading
            .quantities
            .extend(repeat_n(quantity.clone(), count));

        let unit = match_unit(self.rest);
        if let Some((unit, rest)) = unit {
            self.reading.units.push(unit);
            self.rest = rest;
        }
        match match_container(self.rest) {
            // `2 jugs` counts jugs.
            Some(_) if unit.is_none() => return Err(ParseError::CountOrSize(quantity.to_string())),
            Some(rest) => {
                self.has_container = true;
                self.rest = rest;
            }
            // The last amount of `a 3L jug, a 5L jug, 4L` is not a jug.
            None if self.has_container && self.reading.quantities.len() > 2 => {
                let text = self.text.get_text_between(start, self.rest);
                return Err(ParseError::MissingContainer(text));
            }
            None => {}
        }
        if let [Space, Word("of"), Space, Word("water"), rest @ ..] = self.rest {
            self.rest = rest;
        }
        Ok(unit.is_some())
    }

    fn parse_count(&mut self) -> usize {
        let notation = self.reading.notation;
        let (count, rest) = match *self.rest {
            _ if notation.adjacency != Adjacency::Count => return 1,
            [Digits(digits), Space, ref rest @ ..] => (digits.parse().unwrap_or(0), rest),
            [NumberWord(count), Space, ref rest @ ..] => (count as usize, rest),
            _ => return 1,
        };
        let is_word_before_digits = matches!(self.rest, [NumberWord(_), Space, Digits(_), ..]);
        let has_unit =
            match_number(rest, notation).is_some_and(|(_, tail)| match_unit(tail).is_some());
        let is_mixed_number =
            match_number(self.rest, notation).is_some_and(|(_, tail)| tail.len() < rest.len());
        if (1..=MAX_COUNT).contains(&count)
            && (has_unit || is_word_before_digits)
            && !is_mixed_number
        {
            self.rest = rest;
            self.reading.first_count.get_or_insert(count);
            return count;
        }
        1
    }

    fn parse_quantity(&mut self) -> Result<Quantity, ParseError> {
        let start = self.rest;
        if let [Wildcard, rest @ ..] = start {
            self.rest = rest;
            return Ok(Quantity::Wildcard(self.text.get_text_between(start, rest)));
        }
        if let [Word("a" | "an"), rest @ ..] = start
            && match_unit(rest).is_some()
        {
            self.rest = rest;
            return Ok(Quantity::Number(1.into()));
        }
        // The `000` of `1,000` is a thousands group, and never an amount of its own.
        if let [Digits(digits), ..] = start
            && digits.len() == 3
            && digits.starts_with('0')
            && !self.reading.quantities.is_empty()
        {
            let text = self.text.get_text_between(&self.text.tokens, &[]);
            return Err(ParseError::AmbiguousMark(text));
        }
        let (numeral, rest) = match_number(start, self.reading.notation)
            .ok_or_else(|| self.describe_unexpected_token())?;
        self.rest = rest;
        self.reading.has_fraction |= numeral.fraction.is_some();
        let value = numeral.evaluate(|| self.text.get_text_between(start, rest))?;
        Ok(Quantity::Number(value))
    }

    fn describe_unexpected_token(&self) -> ParseError {
        let word = self.text.get_word_at(self.rest);
        let is_foreign_digit = |character: char| character.is_numeric() && !character.is_ascii();
        match self.rest {
            [Container { .. }, Space, Digits(_) | NumberWord(_), ..] => {
                ParseError::CountOrSize(self.text.get_word_at(&self.rest[2..]))
            }
            [Hyphen, Digits(_) | Point | Token::FractionSign(..), ..] if word.starts_with('-') => {
                ParseError::Negative(word)
            }
            [Token::Symbol, ..] if word.contains(is_foreign_digit) => {
                ParseError::UnsupportedDigits(word)
            }
            _ => ParseError::NotANumber(word),
        }
    }
}

/// Skips one of `words` and the space after it, if `tokens` starts with one.
fn skip_word<'a>(tokens: &'a [Token<'a>], words: &[&str]) -> &'a [Token<'a>] {
    match tokens {
        [Word(word), Space, rest @ ..] if words.contains(word) => rest,
        _ => tokens,
    }
}

/// Matches `L`, `-gallon`, ` gal.` or ` fl oz`.
pub(super) fn match_unit<'a>(tokens: &'a [Token<'a>]) -> Match<'a, Unit> {
    let ([Space, Hyphen, rest @ ..] | [Space | Hyphen, rest @ ..] | rest) = tokens;
    let ([Word("fl"), Point, Space, rest @ ..] | [Word("fl" | "fluid"), Space, rest @ ..] | rest) =
        rest;
    match rest {
        [Token::Unit(unit), Point, rest @ ..] | [Token::Unit(unit), rest @ ..] => {
            Some((*unit, rest))
        }
        _ => None,
    }
}

/// Matches ` jug` or ` water jugs`, and returns the tokens after it.
fn match_container<'a>(tokens: &'a [Token<'a>]) -> Option<&'a [Token<'a>]> {
    let ([Space, Word("water"), rest @ ..] | rest) = tokens;
    match rest {
        [Space | Hyphen, Container { .. }, rest @ ..] => Some(rest),
        _ => None,
    }
}
