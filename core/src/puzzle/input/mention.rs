//! Finds the amounts in prose, and what the words next to each one say about it.

use super::decimal::Decimal;
use super::list::{MAX_COUNT, match_container, match_unit};
use super::notation::Notation;
use super::number::{Match, match_number};
use super::token::Token::{
    self, And, Comma, Container, Delimiter, Digits, Hyphen, NumberWord, Point, Space, Wildcard,
    Word,
};
use crate::puzzle::Unit;

const TARGET_VERBS: &str = "measure measuring get getting obtain make need needs want wants \
    leave end fetch bring finish produce collect target goal";
const START_WORDS: &str = "initially initial already start starts starting";
const NOTATION: Notation = Notation {
    thousands_mark: Some(Comma),
    ..Notation::STANDARD
};

pub(super) struct Mention {
    pub value: Decimal,
    pub unit: Option<Unit>,
    /// The number of jugs of this size, as in `two 10-quart cans`.
    pub count: usize,
    pub is_container: bool,
    pub is_full: bool,
    /// Whether it may be water that a jug starts with.
    pub may_be_start: bool,
    /// Whether it follows `in the`.
    pub is_location: bool,
    /// Whether only separators stand between it and the next amount.
    pub continues_list: bool,
    /// How strongly the words before it mark it as the target; 0 if they do not.
    pub target_score: u8,
    pub destination: Destination,
}

/// Where an amount must be, if it is the target.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Destination {
    #[default]
    AnyJug,
    NamedJug,
    SeveralJugs,
}

pub(super) fn find_mentions(tokens: &[Token]) -> Vec<Mention> {
    let has_units = tokens.iter().any(|token| matches!(token, Token::Unit(_)));
    let mut mentions = Vec::<Mention>::new();
    // The words since the last amount, container, comma or period.
    let mut words = Vec::new();
    let mut count = 1;
    let mut is_start_sentence = false;
    let mut rest = tokens;
    while let [token, tail @ ..] = rest {
        let Some((value, after_number)) = match_value(tokens, rest) else {
            is_start_sentence = is_start_word(token) || is_start_sentence && *token != Point;
            match token {
                Word(word) => words.push(*word),
                Space | Token::Symbol => {}
                _ => words.clear(),
            }
            rest = tail;
            continue;
        };
        let unit = match_unit(after_number);
        rest = unit.map_or(after_number, |(_, after_unit)| after_unit);
        let container = match_container(rest).map(|(is_plural, _)| is_plural);
        let target_score = score_target_words(&words);
        let is_in_list =
            continues_list(rest) || mentions.last().is_some_and(|last| last.continues_list);
        let is_amount = unit.is_some()
            || *token != NumberWord(1)
                && !is_count(*token, rest)
                && (!has_units || is_in_list || target_score > 0 && words.last() != Some(&"the"));
        if is_amount {
            let clause = take_clause(rest);
            let describes_start = is_start_sentence || clause.iter().any(is_start_word);
            let is_jug = container.is_some() || is_in_list;
            mentions.push(Mention {
                value,
                unit: unit.map(|(unit, _)| unit),
                count: if container == Some(true) { count } else { 1 },
                is_container: container.is_some(),
                is_full: words.last() == Some(&"full") || clause.contains(&Word("full")),
                may_be_start: value == Decimal::default() || describes_start && !is_jug,
                is_location: matches!(words[..], [.., "in" | "into", "the"]),
                continues_list: continues_list(rest),
                target_score,
                destination: find_destination(clause),
            });
            count = 1;
        } else {
            count = (value.integer as usize).clamp(1, MAX_COUNT);
        }
        words.clear();
    }
    mentions
}

fn is_start_word(token: &Token) -> bool {
    START_WORDS.split(' ').any(|word| *token == Word(word))
}

/// Matches a number at the start of `suffix`, unless it is part of a word such as `jug1` or `1e3`.
fn match_value<'a>(tokens: &[Token], suffix: &'a [Token<'a>]) -> Match<'a, Decimal> {
    let (numeral, rest) = match_number(suffix, NOTATION)?;
    let previous = tokens[..tokens.len() - suffix.len()].last();
    if matches!(previous, Some(Word(_) | Container { .. })) || matches!(rest, [Word(_), ..]) {
        return None;
    }
    Some((numeral.evaluate(String::new).ok()?, rest))
}

/// A verb counts for more than `exactly`, which can also describe a jug's size. The amount after
/// `split` is the water, not the target.
fn score_target_words(words: &[&str]) -> u8 {
    let nearest_words = &words[words.len().saturating_sub(5)..];
    let has_word = |list: &str| list.split(' ').any(|word| nearest_words.contains(&word));
    if has_word("split divide share halve") {
        return 0;
    }
    2 * u8::from(has_word(TARGET_VERBS)) + u8::from(matches!(words, [.., "exactly" | "precisely"]))
}

/// The tokens of `rest` up to the next amount in digits or the end of the clause.
fn take_clause<'a>(rest: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let is_boundary = |token: &Token| matches!(token, Digits(_) | Point | Comma | And | Delimiter);
    rest.split(is_boundary).next().unwrap_or_default()
}

/// Where the `clause` after a target puts it.
fn find_destination(clause: &[Token]) -> Destination {
    let preposition = clause
        .iter()
        .position(|token| matches!(token, Word("in" | "into")));
    match preposition.and_then(|index| clause.get(index + 2..)) {
        None
        | Some(
            [
                NumberWord(1) | Wildcard | Word("a" | "either" | "some" | "total"),
                ..,
            ]
            | [
                _,
                _,
                Word("fewest" | "least" | "minimum" | "minutes" | "moves" | "steps"),
                ..,
            ],
        ) => Destination::AnyJug,
        Some([NumberWord(_) | Word("each" | "both"), ..]) => Destination::SeveralJugs,
        Some(_) => Destination::NamedJug,
    }
}

/// Whether a `number` with no unit counts what follows: `two empty jugs`, `two 10-quart cans`.
fn is_count(number: Token, rest: &[Token]) -> bool {
    match rest {
        [Space, Container { is_plural: true }, ..]
        | [Space, Word(_), Space, Container { is_plural: true }, ..] => true,
        [Space, Digits(_), tail @ ..] => {
            matches!(number, NumberWord(_)) || match_unit(tail).is_some()
        }
        _ => false,
    }
}

/// Whether another number follows, as it does the 3 of `a 3- and a 5-gallon jug`.
fn continues_list(rest: &[Token]) -> bool {
    let is_skipped =
        |token: &&Token| token.is_separator() || matches!(token, Hyphen | Word("a" | "an"));
    let next = rest.iter().find(|token| !is_skipped(token));
    matches!(next, Some(Digits(_) | NumberWord(_)))
}
