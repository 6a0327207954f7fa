//! Why a goal cannot be met.

use super::puzzle::jug_name;
use super::{amount, list, volume};
use crate::puzzle::{Goal, InfeasibilityReason, Jug, Litres, Puzzle};

pub fn explain_infeasibility(puzzle: &Puzzle, reason: InfeasibilityReason) -> String {
    let format_volume = |litres: u64| volume(puzzle.measure(), litres);
    match reason {
        InfeasibilityReason::TooLarge {
            target,
            capacity: room,
        } => explain_capacity(puzzle, target, room),
        InfeasibilityReason::NotAMultiple { target, divisor }
            if u64::from(divisor) == puzzle.measure().scale() =>
        {
            format!(
                "Every move leaves a whole number in every jug, so you cannot measure {}.",
                format_volume(target)
            )
        }
        InfeasibilityReason::NotAMultiple { target, divisor } => format!(
            "{} is not a multiple of {divisor}, the greatest common divisor (GCD) of the jug \
             sizes{}. Every move leaves a multiple of {divisor} in every jug.",
            amount(puzzle.measure(), target),
            if puzzle.start().total() > 0 {
                " and the starting amounts"
            } else {
                ""
            },
            divisor = amount(puzzle.measure(), divisor)
        ),
        InfeasibilityReason::TooLittleWater { target, water } => format!(
            "The goal needs {}, but the jugs hold only {} and there is no water tap.",
            format_volume(target),
            format_volume(water)
        ),
        InfeasibilityReason::TooMuchWater {
            capacity: room,
            water,
        } => format!(
            "The goal allows only {}, but the jugs hold {} and there is no drain.",
            format_volume(room),
            format_volume(water)
        ),
        InfeasibilityReason::Remainders { divisor } => explain_remainders(puzzle, divisor),
        InfeasibilityReason::NoJugEmptyOrFull => {
            "Every move leaves a jug empty or full, but in this goal every jug is partly full."
                .into()
        }
    }
}

fn explain_capacity(puzzle: &Puzzle, target: u64, capacity: u64) -> String {
    let is_too_small = |&jug: &Jug| {
        puzzle.goal().get_marked_amount(jug) == Some(target)
            && u64::from(puzzle.full().of(jug)) == capacity
    };
    let [target_text, capacity_text] =
        [target, capacity].map(|litres| volume(puzzle.measure(), litres));
    match (puzzle.jugs().find(is_too_small), puzzle.goal()) {
        (Some(jug), _) => format!("The {} cannot hold {target_text}.", jug_name(puzzle, jug)),
        (None, Goal::Any(_)) => {
            format!("No jug can hold {target_text}. The largest holds {capacity_text}.")
        }
        (None, _) => format!(
            "The jugs cannot hold {target_text}. Together they hold at most {capacity_text}."
        ),
    }
}

/// `divisor` is the GCD of the capacities.
fn explain_remainders(puzzle: &Puzzle, divisor: Litres) -> String {
    let describe_remainders = |amounts: Vec<u64>| {
        let remainders: Vec<String> = amounts
            .into_iter()
            .map(|litres| litres % u64::from(divisor))
            .filter(|&remainder| remainder > 0)
            .map(|remainder| amount(puzzle.measure(), remainder))
            .collect();
        match &remainders[..] {
            [only] => format!("a remainder of {only}"),
            several => format!("remainders of {}", list(several)),
        }
    };
    let start = puzzle.start().iter().map(|&litres| litres.into()).collect();
    let goal = puzzle.goal();
    let target = match goal.target() {
        Some(target) => vec![target],
        None => puzzle
            .jugs()
            .filter_map(|jug| goal.get_marked_amount(jug))
            .collect(),
    };
    format!(
        "Every jug size is a multiple of {divisor}, so only the starting water can leave a \
         remainder after dividing by {divisor}. The start has {}, but the target needs {}. Moves \
         can add remainders together, but cannot split one or create one.",
        describe_remainders(start),
        describe_remainders(target),
        divisor = amount(puzzle.measure(), divisor)
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::puzzle;

    #[test]
    fn each_obstacle_is_explained_with_the_puzzles_amounts() {
        for (query, expected) in [
            (
                "jugs=5,3&target=4,4",
                "The 3-litre jug cannot hold 4 litres.",
            ),
            (
                "jugs=3,5&target=6",
                "No jug can hold 6 litres. The largest holds 5 litres.",
            ),
            (
                "jugs=3,5&goal=total&target=9",
                "Together they hold at most 8 litres.",
            ),
            (
                "jugs=4,6&target=3",
                "the greatest common divisor (GCD) of the jug sizes.",
            ),
            (
                "jugs=9,8&start=3,2&tap=no&target=7",
                "needs 7 litres, but the jugs hold only 5 litres",
            ),
            (
                "jugs=3,5&start=0,5&drain=no&target=0,4",
                "allows only 4 litres, but the jugs hold 5 litres",
            ),
            (
                "jugs=12,4&start=3,0&drain=no&target=9,2",
                "The start has a remainder of 3, but the target needs remainders of 1 and 2.",
            ),
            (
                "jugs=3,5&target=2.5",
                "a whole number in every jug, so you cannot measure 2.5 litres.",
            ),
            (
                "jugs=3,5&target=1,1",
                "in this goal every jug is partly full.",
            ),
        ] {
            let puzzle = puzzle(query);
            let actual =
                explain_infeasibility(&puzzle, puzzle.find_infeasibility_reason().unwrap());
            assert!(actual.contains(expected), "{query}: {actual}");
        }
    }
}
