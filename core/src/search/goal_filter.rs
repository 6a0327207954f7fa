use super::unrolled::for_each_jug;
use crate::puzzle::{Goal, Litres, MAX_JUGS, Puzzle};

const ANYTHING: Litres = Litres::MAX;

/// A cheap test that rules out most positions as being one move from the goal. It may say yes
/// wrongly, never no. Looking a move ahead spares the search its last and largest depth.
#[derive(Clone, Copy)]
pub(super) struct GoalFilter {
    /// An amount that some jug must come to hold.
    amount: Option<Litres>,
    /// The amounts of an exact goal, [`ANYTHING`] where there is none.
    exact: Option<[Litres; MAX_JUGS]>,
    total: Option<u64>,
    /// The goal can be met by a jug becoming empty or full, which nearly any move does.
    always: bool,
}

impl GoalFilter {
    pub const NOTHING: Self = Self {
        amount: None,
        exact: None,
        total: None,
        always: false,
    };

    pub fn new(puzzle: &Puzzle) -> Self {
        let goal = puzzle.goal();
        let mut goal_filter = Self::NOTHING;
        for (jug, &capacity) in (0..).zip(puzzle.capacities()) {
            match goal.get_required_amount(jug) {
                Some(litres) if litres == 0 || litres == u64::from(capacity) => {
                    goal_filter.always = true
                }
                Some(litres) if litres < u64::from(capacity) => {
                    goal_filter.amount = Some(litres as Litres);
                }
                _ => {}
            }
        }
        if let Goal::Exact(_) = goal {
            let wanted = |jug| {
                goal.get_required_amount(jug as u8)
                    .map_or(ANYTHING, |litres| litres as Litres)
            };
            goal_filter.exact = Some(std::array::from_fn(wanted));
            goal_filter.always = goal_filter.amount.is_none();
        }
        if puzzle.has_tap() || puzzle.has_drain() {
            goal_filter.total = goal.total();
        }
        goal_filter
    }

    #[inline(always)]
    pub fn is_near<const N: usize>(&self, capacities: &[Litres; N], amounts: &[Litres; N]) -> bool {
        if let Some(wanted) = &self.exact
            && !could_become(wanted, capacities, amounts)
        {
            return false;
        }
        if let Some(wanted) = self.amount
            && could_pour(wanted, capacities, amounts)
        {
            return true;
        }
        if let Some(wanted) = self.total
            && could_total(wanted, capacities, amounts)
        {
            return true;
        }
        self.always
    }
}

/// A move changes two jugs at most, and leaves one of them empty or full.
#[inline(always)]
fn could_become<const N: usize>(
    wanted: &[Litres; MAX_JUGS],
    capacities: &[Litres; N],
    amounts: &[Litres; N],
) -> bool {
    let mut wrong = 0;
    let mut to_measure = 0;
    for_each_jug!(jug < N, {
        let is_wrong = (wanted[jug] != ANYTHING) & (wanted[jug] != amounts[jug]);
        wrong += u32::from(is_wrong);
        to_measure += u32::from(is_wrong & (wanted[jug] != 0) & (wanted[jug] != capacities[jug]));
    });
    wrong <= 2 && to_measure <= 1
}

/// A pour leaves the two jugs' sum in one of them, or what overflows the other.
#[inline(always)]
fn could_pour<const N: usize>(
    wanted: Litres,
    capacities: &[Litres; N],
    amounts: &[Litres; N],
) -> bool {
    for_each_jug!(a < N, {
        if amounts[a] == wanted {
            return true;
        }
        for_each_jug!(b < a, {
            let over = (amounts[a] + amounts[b]).wrapping_sub(wanted);
            if over == 0 || over == capacities[a] || over == capacities[b] {
                return true;
            }
        });
    });
    false
}

/// Only a fill or an empty changes the total.
#[inline(always)]
fn could_total<const N: usize>(
    wanted: u64,
    capacities: &[Litres; N],
    amounts: &[Litres; N],
) -> bool {
    let mut total = 0;
    for_each_jug!(jug < N, { total += u64::from(amounts[jug]) });
    for_each_jug!(jug < N, {
        let others = total - u64::from(amounts[jug]);
        if others == wanted || others + u64::from(capacities[jug]) == wanted {
            return true;
        }
    });
    false
}
