use super::solution::{figure, figure_name, standing};
use crate::puzzle::{Move, Puzzle, Step};
use crate::search::{AnnotatedSolution, Objective};
use crate::text::puzzle::{describe, describe_result, instruction};
use std::fmt::Write;

/// A route as plain text, a line for each move. It can run to millions, so it is written a stretch
/// at a time.
#[derive(Clone)]
pub struct RouteText {
    pub puzzle: Puzzle,
    pub objective: Objective,
    pub solved: AnnotatedSolution,
}

impl RouteText {
    /// So many lines, after so many moves. The first stretch opens with the puzzle and the figures.
    pub fn stretch(&self, made: usize, lines: usize) -> String {
        if made == 0 {
            self.opening() + &self.lines(made, lines)
        } else {
            self.lines(made, lines)
        }
    }

    /// The same with no opening. The result follows the last move.
    pub fn lines(&self, made: usize, lines: usize) -> String {
        let puzzle = &self.puzzle;
        let mut text = String::new();
        // A long route says the same few things over and over.
        let mut sentences = vec![String::new(); Move::CODES.into()];
        let steps = self.solved.walk.steps_after(puzzle, made).take(lines);
        for (number, Step { mv, position }) in (made + 1..).zip(steps) {
            let sentence = &mut sentences[usize::from(mv.code())];
            if sentence.is_empty() {
                *sentence = instruction(puzzle, mv);
            }
            let _ = writeln!(
                text,
                "{number}. {sentence} {}",
                puzzle.format_state(&position)
            );
            if number == self.solved.walk.moves() {
                let _ = writeln!(text, "{}", describe_result(puzzle, position));
            }
        }
        text
    }

    fn opening(&self) -> String {
        let Self {
            puzzle,
            objective,
            solved,
        } = self;
        let mut text = format!(
            "{}\n{}\n\n",
            describe(puzzle),
            standing(puzzle, *objective, solved)
        );
        for of in Objective::ALL {
            let figure = figure(puzzle, of, solved.walk.get_cost(of));
            let _ = writeln!(text, "{}: {figure}", figure_name(of));
        }
        let _ = writeln!(text, "\nStart: {}", puzzle.format_state(&puzzle.start()));
        text
    }

    /// The size of it all, judged from a few lines in the middle.
    pub fn bytes(&self) -> u64 {
        const SAMPLE: usize = 100;
        let moves = self.solved.walk.moves();
        self.lines(moves / 2, SAMPLE).len() as u64 * (moves / SAMPLE) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{puzzle, solved};

    #[test]
    fn a_long_route_reads_the_same_in_pieces() {
        let puzzle = puzzle("jugs=9973,10000&target=5000");
        let Ok(found) = solved(&puzzle).result else {
            panic!()
        };
        let walk = &found.walk;
        let text = RouteText {
            puzzle,
            objective: Objective::MoveCount,
            solved: found.clone(),
        };
        let pieces: String = (0..=walk.moves())
            .step_by(1000)
            .map(|made| text.stretch(made, 1000))
            .collect();
        assert!(walk.moves() > 10_000 && pieces == text.stretch(0, usize::MAX));
        let last_lines: Vec<&str> = pieces.lines().rev().take(2).collect();
        assert!(last_lines[1].contains("5000"));
        assert!(last_lines[0].ends_with("jug now holds 5,000 litres."));
    }
}
