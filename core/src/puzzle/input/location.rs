//! The part of a target that says where the amount must be, as in `2 in the 4-litre jug`.

use super::ParseError;
use super::ambiguity::is_too_long;
use super::decimal::Decimal;
use super::list::parse_list;
use super::notation::{Notation, Source};
use super::split::parse_share_counts;
use super::token::Token::{Container, Digits, NumberWord, Space, Wildcard, Word};
use super::token::{TokenList, normalize_text};
use crate::puzzle::{Goal, JUG_ORDINALS, Jug};

/// Splits `target` into the text before and after `in`. The first is `target` if it has no `in`.
pub fn split_location(target: &str) -> (String, Option<String>) {
    if is_too_long(target) || parse_share_counts(target).is_some() {
        return (target.into(), None);
    }
    let normalized = normalize_text(target);
    let text = TokenList::new(&normalized);
    let tokens = &text.tokens;
    match tokens
        .iter()
        .position(|token| matches!(token, Word("in" | "into")))
    {
        Some(index) => (
            text.get_text_between(tokens, &tokens[index..])
                .trim()
                .into(),
            Some(
                text.get_text_between(&tokens[index + 1..], &[])
                    .trim()
                    .into(),
            ),
        ),
        None => (target.into(), None),
    }
}

/// Returns the goal of `amount` in `location`, which is from [`split_location`].
pub(super) fn parse_location(
    location: &str,
    amount: u64,
    sizes: &[Decimal],
) -> Result<Goal, ParseError> {
    let text = TokenList::new(location);
    let mut words = text.tokens.clone();
    words.retain(|token| !matches!(token, Space | Word("the")));
    let find_by_size = |size: Option<&Decimal>| {
        let mut indices = (0..sizes.len()).filter(|&index| Some(&sizes[index]) == size);
        indices.next().filter(|_| indices.next().is_none())
    };
    let index = match words[..] {
        [Word("total")] => return Ok(Goal::Total(amount)),
        [
            Wildcard | NumberWord(1) | Word("a" | "either"),
            Container { is_plural: false },
        ] => {
            return Ok(Goal::Any(amount));
        }
        [Container { .. }, Digits(number)] => number
            .parse()
            .ok()
            .and_then(|number: usize| number.checked_sub(1)),
        [Container { .. }, NumberWord(number)] => (number as usize).checked_sub(1),
        [Container { .. }, Word(letter)] if letter.len() == 1 => "abcdefgh".find(letter),
        [Word(adjective)] | [Word(adjective), Container { is_plural: false }] => match adjective {
            "large" | "larger" | "largest" | "big" | "bigger" | "biggest" => {
                find_by_size(sizes.iter().max())
            }
            "small" | "smaller" | "smallest" => find_by_size(sizes.iter().min()),
            _ => JUG_ORDINALS
                .iter()
                .position(|&ordinal| ordinal == adjective),
        },
        _ => Notation::list_candidates(&text.tokens, Source::Typed)
            .into_iter()
            .filter_map(|notation| parse_list(&text, notation).ok()?.to_numbers())
            .filter(|numbers| numbers.len() == 1)
            .find_map(|numbers| find_by_size(numbers.first())),
    };
    match index {
        Some(index) if index < sizes.len() => Ok(Goal::Jug(index as Jug, amount)),
        _ => Err(ParseError::UnknownLocation(location.into())),
    }
}
