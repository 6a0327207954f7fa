//! Sorts the amounts in a riddle into jugs and a target. It parses no English, so its result is
//! only ever suggested.

use super::decimal::Decimal;
use super::mention::{Destination, Mention, find_mentions};
use super::token::{Token, TokenList, contains_word, normalize_text};
use crate::puzzle::{Field, Unit};
use std::iter::repeat_n;
use std::ops::Range;

pub(super) const HALVING_WORDS: &str = "half halve halves halved";
pub(super) const SPLITTING_WORDS: &str = "split divide share equal equally evenly thirds";

#[derive(Default)]
pub(super) struct RiddleAmounts {
    /// A size that the text repeats is one jug.
    pub jugs: Vec<Decimal>,
    /// The sizes that the text calls full.
    pub full_sizes: Vec<Decimal>,
    pub has_starting_amount: bool,
    pub target: Vec<Decimal>,
    pub destination: Destination,
    /// The size of the jug that must hold the target, as in `2 in the 4-gallon jug`.
    pub goal_jug_size: Option<Decimal>,
    pub unit: Option<Unit>,
}

impl RiddleAmounts {
    /// The readings of `text`, which was typed in `field`, most likely first.
    pub fn extract(text: &str, field: Field) -> Vec<Self> {
        let normalized = normalize_text(text);
        let tokens = TokenList::new(&normalized).tokens;
        let mentions = find_mentions(&tokens);
        let build = |target_range| Self::from_mentions(&mentions, target_range);
        let is_only_target = field == Field::Target
            && !tokens
                .iter()
                .any(|token| matches!(token, Token::Container { .. }))
            && ![HALVING_WORDS, SPLITTING_WORDS, "or"]
                .iter()
                .any(|words| contains_word(text, words));
        // Among equal scores, this is the last that is outside a list, if there is one.
        let is_in_list = |index: usize| {
            mentions[index.saturating_sub(1)..=index]
                .iter()
                .any(|mention| mention.continues_list)
        };
        let best = mentions
            .iter()
            .enumerate()
            .filter(|(_, mention)| !mention.is_container && !mention.is_location)
            .max_by_key(|&(index, mention)| (mention.target_score, !is_in_list(index)));
        match best {
            Some((index, mention)) if mention.target_score > 0 => vec![build(index..index + 1)],
            // An amount that is apart from the other jugs is either the target or one more jug.
            Some((index, _)) if mentions.len() > 2 && !is_in_list(index) => {
                vec![build(index..index + 1), build(0..0)]
            }
            Some((0, mention))
                if field == Field::Target && mention.destination != Destination::AnyJug =>
            {
                vec![build(0..1)]
            }
            _ if is_only_target => vec![build(0..mentions.len())],
            _ => vec![build(0..0)],
        }
    }

    /// The mentions outside `target_range` are the jugs.
    fn from_mentions(mentions: &[Mention], target_range: Range<usize>) -> Self {
        let mut riddle = Self::default();
        // The previous mention, if it refers back to a jug.
        let mut repeated_size = None;
        for (index, mention) in mentions.iter().enumerate() {
            riddle.unit = riddle.unit.or(mention.unit);
            if target_range.contains(&index) {
                riddle.target.push(mention.value);
                riddle.destination = mention.destination;
                // The jug is named after the target, or before it: `the 4L jug holds 2L`.
                let location = mentions.get(index + 1).filter(|next| next.is_location);
                let subject = repeated_size.filter(|_| mention.target_score < 2);
                riddle.goal_jug_size = location.map(|jug| jug.value).or(subject);
                continue;
            }
            let is_repeated = riddle.jugs.contains(&mention.value);
            repeated_size = (is_repeated && !mention.is_full).then_some(mention.value);
            if !is_repeated && mention.value > Decimal::default() {
                riddle.jugs.extend(repeat_n(mention.value, mention.count));
            }
            riddle.has_starting_amount |= mention.may_be_start;
            if mention.is_full {
                riddle.full_sizes.push(mention.value);
            }
        }
        // A single size is a reference to a jug, not a list of jugs.
        if riddle.jugs.len() < 2 {
            riddle.jugs.clear();
        }
        riddle
    }
}
