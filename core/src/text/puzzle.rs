//! Jugs, moves and goals.

use super::{amount, capitalised, list, number, volume};
use crate::puzzle::{Goal, JUG_ORDINALS, Jug, Litres, Move, Position, Puzzle};
use crate::search::Sum;

const SHORT_ORDINALS: [&str; 8] = [
    "1st ", "2nd ", "3rd ", "4th ", "5th ", "6th ", "7th ", "8th ",
];

/// Returns the index of `jug` among the jugs of its capacity, or `None` if it is the only one.
fn find_index_among_equals(puzzle: &Puzzle, jug: Jug) -> Option<usize> {
    let capacities = puzzle.capacities();
    let capacity = puzzle.full().of(jug);
    let count_equals = |jugs: &[Litres]| jugs.iter().filter(|&&other| other == capacity).count();
    (count_equals(capacities) > 1).then(|| count_equals(&capacities[..usize::from(jug)]))
}

/// `7-litre jug`; `second 10-litre jug` where capacities are equal.
pub fn jug_name(puzzle: &Puzzle, jug: Jug) -> String {
    let ordinal = find_index_among_equals(puzzle, jug)
        .map_or(String::new(), |index| format!("{} ", JUG_ORDINALS[index]));
    let size = amount(puzzle.measure(), puzzle.full().of(jug));
    format!("{ordinal}{size}-{} jug", puzzle.measure().unit.singular())
}

/// `3, 0 and 7`.
pub fn amounts(puzzle: &Puzzle, amounts: &[Litres]) -> String {
    list(
        &amounts
            .iter()
            .map(|&litres| puzzle.measure().write(litres))
            .collect::<Vec<_>>(),
    )
}

/// `3 and 5 litres`.
pub fn capacities(puzzle: &Puzzle) -> String {
    match puzzle.capacities() {
        &[only] => volume(puzzle.measure(), only),
        several => format!(
            "{} {}",
            amounts(puzzle, several),
            puzzle.measure().unit.name()
        ),
    }
}

/// `fill the 5-litre jug`.
pub fn action(puzzle: &Puzzle, mv: Move) -> String {
    match mv {
        Move::Fill(jug) => format!("fill the {}", jug_name(puzzle, jug)),
        Move::Empty(jug) => format!("empty the {}", jug_name(puzzle, jug)),
        Move::Pour(from, to) => {
            format!(
                "pour the {} into the {}",
                jug_name(puzzle, from),
                jug_name(puzzle, to)
            )
        }
    }
}

/// `Fill the 5-litre jug.`
pub fn instruction(puzzle: &Puzzle, mv: Move) -> String {
    capitalised(action(puzzle, mv)) + "."
}

/// `fill 5`, `pour 5 to 2nd 3`: short enough for the edge of a graph.
pub fn label(puzzle: &Puzzle, mv: Move) -> String {
    let format_jug = |jug: Jug| {
        let ordinal =
            find_index_among_equals(puzzle, jug).map_or("", |index| SHORT_ORDINALS[index]);
        format!("{ordinal}{}", puzzle.measure().write(puzzle.full().of(jug)))
    };
    match mv {
        Move::Fill(jug) => format!("fill {}", format_jug(jug)),
        Move::Empty(jug) => format!("empty {}", format_jug(jug)),
        Move::Pour(from, to) => format!("pour {} to {}", format_jug(from), format_jug(to)),
    }
}

/// The amounts that an exact goal asks for, passing over the jugs that may hold anything.
fn marks(puzzle: &Puzzle) -> Vec<u64> {
    let goal = puzzle.goal();
    puzzle
        .jugs()
        .filter_map(|jug| goal.get_marked_amount(jug))
        .collect()
}

/// Whether an exact goal asks for more than one distinct amount.
pub fn has_different_marks(puzzle: &Puzzle) -> bool {
    marks(puzzle).windows(2).any(|pair| pair[0] != pair[1])
}

/// `4`, or `4, 4 and 0` where marked jugs need different amounts.
pub fn target(puzzle: &Puzzle) -> String {
    let write = |litres: u64| amount(puzzle.measure(), litres);
    if let Some(target) = puzzle.goal().target() {
        return write(target);
    }
    match &marks(puzzle)[..] {
        [] => "any".into(),
        [first, ..] if !has_different_marks(puzzle) => write(*first),
        marks => {
            let written: Vec<String> = marks.iter().copied().map(write).collect();
            list(&written)
        }
    }
}

/// Where the target must be: `in one jug`.
pub fn goal_location(puzzle: &Puzzle) -> String {
    match *puzzle.goal() {
        Goal::Any(_) => "in one jug".into(),
        Goal::Total(_) => "in total".into(),
        Goal::AnyOrTotal(_) => "in one jug or in total".into(),
        Goal::Jug(jug, _) => format!("in the {}", jug_name(puzzle, jug)),
        Goal::Exact(_) => match &marks(puzzle)[..] {
            [] => "amounts".into(),
            [_] => "in the marked jug".into(),
            all if !has_different_marks(puzzle) => {
                format!("in each of {} jugs", all.len())
            }
            _ => "in the marked jugs".into(),
        },
    }
}

/// `4 litres in one jug`.
pub fn goal(puzzle: &Puzzle) -> String {
    let measure = puzzle.measure();
    if let Some(target) = puzzle.goal().target() {
        return format!("{} {}", volume(measure, target), goal_location(puzzle));
    }
    let wish = |jug| {
        Some(format!(
            "{} in the {}",
            amount(measure, puzzle.goal().get_required_amount(jug)?),
            jug_name(puzzle, jug)
        ))
    };
    let wishes: Vec<String> = puzzle.jugs().filter_map(wish).collect();
    if wishes.is_empty() {
        "any amounts".into()
    } else {
        list(&wishes)
    }
}

pub fn fittings(puzzle: &Puzzle) -> &'static str {
    describe_tap_and_drain(puzzle.has_tap(), puzzle.has_drain())
}

pub fn describe_tap_and_drain(has_tap: bool, has_drain: bool) -> &'static str {
    match (has_tap, has_drain) {
        (true, true) => "a tap and a drain",
        (true, false) => "a tap but no drain",
        (false, true) => "a drain but no tap",
        (false, false) => "no tap and no drain",
    }
}

/// The jugs, how they start, and what stands beside them.
pub fn setting(puzzle: &Puzzle) -> String {
    let start = if puzzle.start().total() == 0 {
        "empty".into()
    } else {
        format!("at {}", amounts(puzzle, &puzzle.start()))
    };
    let jugs = if puzzle.capacities().len() == 1 {
        "One jug"
    } else {
        "Jugs"
    };
    format!(
        "{jugs} of {}, starting {start}, with {}.",
        capacities(puzzle),
        fittings(puzzle)
    )
}

/// The whole puzzle.
pub fn describe(puzzle: &Puzzle) -> String {
    format!("{} The goal is {}.", setting(puzzle), goal(puzzle))
}

/// The result of a solution that ends in `state`: `The 7-litre jug now holds 6 litres.`
pub fn describe_result(puzzle: &Puzzle, state: Position) -> String {
    let goal = puzzle.goal();
    let is_on_target = |&jug: &Jug| goal.get_required_amount(jug) == Some(state.of(jug).into());
    let describe_jug = |(index, jug): (usize, Jug)| {
        let name = jug_name(puzzle, jug);
        let now = if index == 0 { "now " } else { "" };
        match state.of(jug) {
            0 => format!("the {name} is {now}empty"),
            litres => format!("the {name} {now}holds {}", volume(puzzle.measure(), litres)),
        }
    };
    let clauses: Vec<String> = puzzle
        .jugs()
        .filter(is_on_target)
        .enumerate()
        .map(describe_jug)
        .collect();
    if clauses.is_empty() {
        format!(
            "The jugs now hold {} in total.",
            volume(puzzle.measure(), state.total())
        )
    } else {
        capitalised(list(&clauses)) + "."
    }
}

/// `+ 2×5`, or `− 3`.
pub fn term(puzzle: &Puzzle, jug: Jug, times: i32) -> String {
    let sign = if times < 0 { '−' } else { '+' };
    let capacity = amount(puzzle.measure(), puzzle.full().of(jug));
    match times.unsigned_abs() {
        1 => format!("{sign} {capacity}"),
        times => format!("{sign} {}×{capacity}", number(times.into())),
    }
}

/// `4 = 2×5 − 2×3`.
pub fn sum(puzzle: &Puzzle, sum: &Sum) -> String {
    let terms: Vec<String> = sum
        .terms()
        .map(|(jug, times)| term(puzzle, jug, times))
        .collect();
    format!(
        "{} = {}",
        amount(puzzle.measure(), sum.litres),
        terms.join(" ").trim_start_matches("+ ")
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{puzzle, solved};
    use std::collections::BTreeSet;

    #[test]
    fn equal_jugs_are_told_apart() {
        let puzzle = puzzle("jugs=10,5,10&target=1");
        assert_eq!(
            [0, 1, 2].map(|jug| jug_name(&puzzle, jug)),
            ["first 10-litre jug", "5-litre jug", "second 10-litre jug"]
        );
    }

    #[test]
    fn every_move_has_its_own_label() {
        let puzzle = puzzle("jugs=3,3,5&target=4");
        let labels = Vec::from_iter(puzzle.moves().map(|mv| label(&puzzle, mv)));
        assert_eq!(labels[..3], ["fill 1st 3", "fill 2nd 3", "fill 5"]);
        assert_eq!(BTreeSet::from_iter(&labels).len(), labels.len());
    }

    #[test]
    fn a_solution_ends_with_its_result() {
        for (query, expected) in [
            ("jugs=5,7&target=6", "The 7-litre jug now holds 6 litres."),
            (
                "jugs=3,5&goal=total&target=7&unit=pints",
                "The jugs now hold 7 pints in total.",
            ),
            (
                "jugs=3,5&goal=any-or-total&target=8",
                "The jugs now hold 8 litres in total.",
            ),
            (
                "jugs=3,5&goal=jug&jug=1&target=1",
                "The 3-litre jug now holds 1 litre.",
            ),
            ("jugs=3,5&target=*,4", "The 5-litre jug now holds 4 litres."),
            (
                "jugs=3,5&target=0,4",
                "The 3-litre jug is now empty and the 5-litre jug holds 4 litres.",
            ),
        ] {
            let puzzle = puzzle(query);
            let solution = solved(&puzzle);
            let final_state = solution.result.unwrap().walk.get_final_state(&puzzle);
            assert_eq!(describe_result(&puzzle, final_state), expected);
        }
    }

    #[test]
    fn a_target_is_never_written_as_an_address_would_write_it() {
        for (amounts, figure, location) in [
            ("*,1,1,1", "1", "in each of 3 jugs"),
            ("*,*,4,*", "4", "in the marked jug"),
            ("2,*,4,0", "2, 4 and 0", "in the marked jugs"),
        ] {
            let puzzle = puzzle(&format!("jugs=2,3,4,5&goal=exact&target={amounts}"));
            assert_eq!(target(&puzzle), figure);
            assert_eq!(goal_location(&puzzle), location);
        }
    }
}
