//! The grammar of one number. Each function matches a prefix of `tokens`, and returns the rest.
//!
//! ```text
//! number   = fraction | integer? decimal-mark digits | integer (("-" | " ")? fraction)?
//! integer  = digits (thousands-mark digits)* | English words up to 999
//! fraction = digits "/" digits | "¾" | "half a"
//! ```

use super::ParseError;
use super::decimal::Decimal;
use super::notation::{Adjacency, Notation};
use super::token::Token;
use super::token::Token::{And, Digits, FractionSign, Hyphen, NumberWord, Slash, Space, Word};

pub(super) type Match<'a, T> = Option<(T, &'a [Token<'a>])>;

/// A number as it was written.
#[derive(Default)]
pub(super) struct Numeral<'a> {
    integer: String,
    decimals: &'a str,
    /// The numerator and the denominator.
    pub fraction: Option<(u64, u64)>,
}

impl Numeral<'_> {
    /// `get_text` supplies the numeral's text for an error.
    pub fn evaluate(&self, get_text: impl Fn() -> String) -> Result<Decimal, ParseError> {
        let mut value = Decimal::from_digits(&self.integer, self.decimals)?;
        if let Some((numerator, denominator)) = self.fraction {
            let make_error = || ParseError::InexactFraction {
                text: get_text(),
                denominator,
            };
            let fraction = Decimal::from_ratio(numerator, denominator).ok_or_else(make_error)?;
            value.integer += fraction.integer;
            value.millionths = fraction.millionths;
        }
        Ok(value)
    }
}

pub(super) fn match_number<'a>(
    tokens: &'a [Token<'a>],
    notation: Notation,
) -> Match<'a, Numeral<'a>> {
    let mut numeral = Numeral::default();
    if let Some((fraction, rest)) = match_fraction(tokens, notation) {
        numeral.fraction = Some(fraction);
        return Some((numeral, rest));
    }
    let mut rest;
    (numeral.integer, rest) = match_integer(tokens, notation).unwrap_or((String::new(), tokens));
    if let [mark, Digits(decimals), tail @ ..] = rest
        && notation.is_decimal_mark(*mark)
        && !matches!(tokens[0], NumberWord(_))
    {
        numeral.decimals = decimals;
        rest = tail;
    } else if numeral.integer.is_empty() {
        return None;
    } else if let Some((fraction, tail)) = match_fractional_part(rest, notation) {
        numeral.fraction = Some(fraction);
        rest = tail;
    }
    Some((numeral, rest))
}

/// Returns the integer's digits.
fn match_integer<'a>(tokens: &'a [Token<'a>], notation: Notation) -> Match<'a, String> {
    let [Digits(first_group), rest @ ..] = tokens else {
        let (value, rest) = match_number_words(tokens, notation)?;
        return Some((value.to_string(), rest));
    };
    let mut digits = first_group.to_string();
    let mut rest = rest;
    if first_group.len() <= 3 && !first_group.starts_with('0') {
        while let [mark, Digits(group), tail @ ..] = rest
            && Some(*mark) == notation.thousands_mark
            && group.len() == 3
        {
            digits += group;
            rest = tail;
        }
    }
    Some((digits, rest))
}

fn match_number_words<'a>(tokens: &'a [Token<'a>], notation: Notation) -> Match<'a, u64> {
    let (mut value, mut rest) = match tokens {
        [NumberWord(value), rest @ ..] => (*value, rest),
        [Word("a"), Space, Word("hundred"), rest @ ..] => (100, rest),
        _ => return None,
    };
    loop {
        // A following word is added if it is below this limit: `twenty five`, `one hundred ten`.
        let limit = match value % 100 {
            0 if value > 0 => 100,
            tens @ 20.. if tens.is_multiple_of(10) => 10,
            _ => 0,
        };
        (value, rest) = match rest {
            [Space | Hyphen, Word("hundred"), tail @ ..] if value < 10 => (value * 100, tail),
            // The `four` of `four hundred` starts another number.
            [Space, And, Space, NumberWord(_), Space, Word("hundred"), ..] => {
                return Some((value, rest));
            }
            [Space | Hyphen, NumberWord(next), tail @ ..] if (1..limit).contains(next) => {
                (value + next, tail)
            }
            [Space, And, Space, NumberWord(next @ 1..), tail @ ..]
                if limit == 100 && notation.adjacency == Adjacency::JoinedByAnd =>
            {
                (value + next, tail)
            }
            _ => return Some((value, rest)),
        };
    }
}

fn match_fraction<'a>(tokens: &'a [Token<'a>], notation: Notation) -> Match<'a, (u64, u64)> {
    let (numerator, denominator, rest) = match tokens {
        [FractionSign(numerator, denominator), rest @ ..] => {
            return Some(((*numerator, *denominator), rest));
        }
        [Word("half"), Space, Word("a" | "an"), rest @ ..] => return Some(((1, 2), rest)),
        _ if notation.is_slash_separator => return None,
        [Digits(top), Slash, Digits(bottom), rest @ ..] if !rest.starts_with(&[Slash]) => {
            (top, bottom, rest)
        }
        // `3 / 4` can be a fraction, but only at the end: `3 / 1 ½` is a list.
        [Digits(top), Space, Slash, Space, Digits(bottom), rest @ ..]
            if matches!(rest, [] | [Token::Unit(_)] | [Space, Token::Unit(_)]) =>
        {
            (top, bottom, rest)
        }
        _ => return None,
    };
    Some(((numerator.parse().ok()?, denominator.parse().ok()?), rest))
}

/// The proper fraction that completes a mixed number.
fn match_fractional_part<'a>(tokens: &'a [Token<'a>], notation: Notation) -> Match<'a, (u64, u64)> {
    let rest = match tokens {
        [Space, And, Space, Word("a"), Space, Word("half"), rest @ ..] => {
            return Some(((1, 2), rest));
        }
        [Space, And, Space, rest @ ..] if notation.adjacency == Adjacency::JoinedByAnd => rest,
        [Space, rest @ ..] if notation.adjacency != Adjacency::Separate => rest,
        [Hyphen, rest @ ..] | rest => rest,
    };
    match_fraction(rest, notation).filter(|((numerator, denominator), _)| numerator < denominator)
}
