//! Lists the amounts in prose, in any language that uses the digits 0 to 9.

use super::ambiguity::is_too_long;
use super::decimal::Decimal;
use super::list::match_unit;
use super::notation::{Notation, Source};
use super::number::match_number;
use super::token::Token::{self, And, Comma, Container, NumberWord, Point, Space, Word};
use super::token::{TokenList, normalize_text};
use crate::puzzle::Unit;

/// The `Word` tokens that a valid field can have.
const GRAMMAR_WORDS: &str =
    "a an the another of in into exactly precisely water hundred half fl fluid";
/// The scripts that have no spaces between words, such as Thai and Chinese, start here.
const FIRST_UNSPACED_LETTER: char = '\u{e00}';

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RiddleAmount {
    pub value: Decimal,
    pub unit: Option<Unit>,
}

/// Returns the distinct positive amounts in `text`, in ascending order. A number with an ambiguous
/// mark, such as `1,5`, gives each of its readings.
pub fn find_amounts(text: &str) -> Vec<RiddleAmount> {
    if is_too_long(text) {
        return Vec::new();
    }
    let normalized = normalize_text(text);
    let tokens = TokenList::new(&normalized).tokens;
    let notations = Notation::list_candidates(&tokens, Source::Typed);
    let mut amounts = Vec::new();
    let mut rest = &tokens[..];
    while let [first, tail @ ..] = rest {
        let previous = tokens[..tokens.len() - rest.len()].last();
        let is_punctuation = *first == Comma || *first == Point && previous != Some(&Space);
        let mut readings = notations.iter().filter_map(|&notation| {
            let (numeral, after_number) = match_number(rest, notation)?;
            Some((numeral.evaluate(String::new).ok()?, after_number))
        });
        let Some(preferred) = readings.next().filter(|_| !is_punctuation) else {
            rest = tail;
            continue;
        };
        // A shorter reading is only a part of the number, such as the 2 of `2.5`.
        let alternatives = readings.filter(|(_, after)| after.len() <= preferred.1.len());
        for (value, after_number) in alternatives.chain([preferred]) {
            let unit = match_unit(after_number).map(|(unit, _)| unit);
            amounts.push(RiddleAmount { value, unit });
        }
        rest = preferred.1;
    }
    amounts.retain(|amount| amount.value > Decimal::default());
    amounts.sort_unstable();
    amounts.dedup_by(|next, kept| {
        if next.value == kept.value {
            kept.unit = kept.unit.or(next.unit);
        }
        next == kept
    });
    amounts
}

/// Whether `text` has enough amounts for two jugs and a target.
pub fn has_enough_amounts(text: &str) -> bool {
    find_amounts(text).len() >= 3
}

/// Whether `text` is prose. No prefix of a valid field is, so it can be tested on each keystroke.
pub fn is_sentence(text: &str) -> bool {
    if is_too_long(text) {
        return false;
    }
    let normalized = normalize_text(text);
    let tokens = TokenList::new(&normalized).tokens;
    let is_word = |token: &&Token| {
        matches!(
            token,
            Word(_) | And | NumberWord(_) | Token::Unit(_) | Container { .. }
        )
    };
    let is_long = || tokens.iter().filter(is_word).count() >= 4 && has_enough_amounts(text);
    // The last token may be a known word that is partly typed.
    let complete_tokens = &tokens[..tokens.len().saturating_sub(1)];
    count_unknown_words(&tokens) >= 3 || count_unknown_words(complete_tokens) > 0 && is_long()
}

/// Counts distinct words. In a script without spaces, every two letters count as a word.
fn count_unknown_words(tokens: &[Token]) -> usize {
    let count_words = |(index, token): (usize, &Token)| match token {
        Word(word) if GRAMMAR_WORDS.split(' ').any(|known| known == *word) => 0,
        Word(word) if !tokens[..index].contains(token) => {
            let unspaced_letters = word
                .chars()
                .filter(|&letter| letter >= FIRST_UNSPACED_LETTER);
            (unspaced_letters.count() / 2).max(1)
        }
        _ => 0,
    };
    tokens.iter().enumerate().map(count_words).sum()
}
