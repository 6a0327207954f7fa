//! Targets of equal shares, and other states that have water only in the largest jugs.

use super::decimal::Decimal;
use super::token::normalize_text;
use crate::puzzle::{MAX_JUGS, Measure};
use std::cmp::Reverse;
use std::ops::RangeInclusive;

/// Returns the numbers of equal shares that `target` allows, if it is a phrase such as `half`.
pub(super) fn parse_share_counts(target: &str) -> Option<RangeInclusive<usize>> {
    let normalized = normalize_text(target);
    let words = Vec::from_iter(normalized.split_whitespace());
    let (["split" | "divide" | "share", rest @ ..] | rest) = &words[..];
    match rest {
        [] if words.is_empty() => None,
        [] | ["equally" | "evenly"] => Some(2..=MAX_JUGS),
        ["half" | "halve" | "halves"] | ["in", "half"] => Some(2..=2),
        _ => None,
    }
}

/// Returns the target that has an equal share of `water` in each of the `share_count` largest
/// jugs. If only one jug can hold a half, the target is one half in any jug.
pub(super) fn split_water(
    water: &[Decimal],
    sizes: &[Decimal],
    share_count: usize,
) -> Option<Vec<Decimal>> {
    let measure = Measure {
        decimals: Measure::MAX_DECIMALS,
        ..Measure::default()
    };
    let total = water.iter().try_fold(0_u64, |total, amount| {
        total.checked_add(amount.to_scaled(measure).ok()?)
    })?;
    let share = Decimal::from_ratio(total, share_count as u64 * measure.scale())?;
    assign_to_largest_jugs(&vec![share; share_count], sizes)
        .or_else(|| (share_count == 2 && sizes.len() > 1).then(|| vec![share]))
}

/// Returns the state in which only the largest jug is full.
pub fn fill_largest_jug(sizes: &[Decimal]) -> Vec<Decimal> {
    let largest = sizes.iter().copied().max();
    assign_to_largest_jugs(largest.as_slice(), sizes).unwrap_or_default()
}

/// Returns the state with `amounts` in the largest jugs, from left to right, or `None` if they do
/// not fit. Ties go to the earlier jug.
pub(super) fn assign_to_largest_jugs(
    amounts: &[Decimal],
    sizes: &[Decimal],
) -> Option<Vec<Decimal>> {
    let mut indices = Vec::from_iter(0..sizes.len());
    indices.sort_unstable_by_key(|&index| (Reverse(sizes[index]), index));
    let indices = indices.get_mut(..amounts.len())?;
    indices.sort_unstable();
    let mut state = vec![Decimal::default(); sizes.len()];
    for (&index, &amount) in indices.iter().zip(amounts) {
        state[index] = (amount <= sizes[index]).then_some(amount)?;
    }
    Some(state)
}
