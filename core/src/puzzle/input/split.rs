//! Targets that divide the water into equal shares.

use super::decimal::Decimal;
use crate::puzzle::Measure;

/// The target that puts an equal share of `water` in each of the `share_count` largest jugs. If
/// only one jug can hold a half, the target is one half in any jug.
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
    if sizes.iter().filter(|&&size| size >= share).count() >= share_count {
        Some(fill_largest_jugs(sizes, share_count, share))
    } else {
        (share_count == 2 && sizes.len() > 1).then(|| vec![share])
    }
}

/// A state with `amount` in each of the `jug_count` largest jugs. Ties go to the earlier jug.
pub(super) fn fill_largest_jugs(
    sizes: &[Decimal],
    jug_count: usize,
    amount: Decimal,
) -> Vec<Decimal> {
    let get_amount = |(index, size): (usize, &Decimal)| {
        let rank = sizes[..index].iter().filter(|other| *other >= size).count()
            + sizes[index..].iter().filter(|other| *other > size).count();
        if rank < jug_count {
            amount
        } else {
            Decimal::default()
        }
    };
    sizes.iter().enumerate().map(get_amount).collect()
}
