use crate::game::AnalyzedPuzzle;
use crate::puzzle::get_common_divisor;
use crate::text::{amount, list};

/// One line on why amounts are, or are not, struck out.
pub fn reason(analyzed_puzzle: &AnalyzedPuzzle) -> String {
    let reason = why_struck_out(analyzed_puzzle);
    if analyzed_puzzle.ruler.is_whole() {
        return reason;
    }
    let length = amount(
        analyzed_puzzle.puzzle.measure(),
        analyzed_puzzle.ruler.length,
    );
    format!("Only part of the ruler from 0 to {length} is shown. {reason}")
}

fn why_struck_out(AnalyzedPuzzle { puzzle, ruler, .. }: &AnalyzedPuzzle) -> String {
    let divisor = get_common_divisor(puzzle.capacities());
    if !puzzle.has_tap_and_drain() || divisor != puzzle.get_divisor() {
        if ruler.strikes_out_any() {
            "No sequence of moves makes the crossed-out amounts.".into()
        } else {
            "Every amount on the ruler can be measured.".into()
        }
    } else if divisor == 1 && puzzle.measure().decimals == 0 {
        "The jug sizes have no common divisor above 1, so every amount can be measured.".into()
    } else {
        let divisor = amount(puzzle.measure(), divisor);
        format!(
            "The greatest common divisor of the jug sizes is {divisor}, so only multiples of \
             {divisor} can be measured."
        )
    }
}

/// The ruler in full, since a screen reader does not speak a strike-through.
pub fn spoken(analyzed_puzzle: &AnalyzedPuzzle) -> String {
    format!(
        "Measurable amounts: {}. Impossible amounts: {}.",
        amounts(analyzed_puzzle, true),
        amounts(analyzed_puzzle, false)
    )
}

/// `0 to 4, 6 and 8, 9`.
fn amounts(AnalyzedPuzzle { puzzle, ruler, .. }: &AnalyzedPuzzle, are_possible: bool) -> String {
    let amounts: Vec<u64> = ruler
        .marks()
        .filter(|mark| mark.is_possible == are_possible)
        .map(|mark| mark.litres)
        .collect();
    if amounts.is_empty() {
        return "none".into();
    }
    let write = |litres: u64| puzzle.measure().write(litres);
    let spoken = |run: &[u64]| match *run {
        [first, second] => format!("{}, {}", write(first), write(second)),
        [first, .., last] => format!("{} to {}", write(first), write(last)),
        _ => write(run[0]),
    };
    let runs = amounts.chunk_by(|litres, next| litres + 1 == *next);
    list(&runs.map(spoken).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;
    use crate::testing::played;

    #[test]
    fn the_ruler_is_read_in_full() {
        let spoken = |query| spoken(played(query, Mode::Standard, "").round.analyzed_puzzle());
        assert_eq!(
            spoken("jugs=4,6&target=2"),
            "Measurable amounts: 0, 2, 4 and 6. Impossible amounts: 1, 3 and 5."
        );
        assert_eq!(
            spoken("jugs=3,7,10&target=5"),
            "Measurable amounts: 0 to 10. Impossible amounts: none."
        );
    }
}
