use super::{AnalyzedPuzzle, Claim, Mode, Rules};
use crate::game::journey;
use crate::puzzle::{Jug, Move, MoveError, Position, Puzzle, Step};
use std::cmp::Ordering;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    /// The distance to the goal exceeds the moves left.
    Lost,
    GaveUp,
}

/// A puzzle and the moves made on it. Its outcome, review and stars are derived from those, so none
/// can be stale.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    analyzed_puzzle: Rc<AnalyzedPuzzle>,
    mode: Mode,
    rules: Rules,
    steps: Vec<Step>,
    gave_up: bool,
    was_helped: bool,
    claim: Option<Claim>,
}

impl Round {
    /// If `analyzed_puzzle` is not valid for `mode`, the round is practice.
    pub fn new(analyzed_puzzle: Rc<AnalyzedPuzzle>, mode: Mode) -> Self {
        let mode = if analyzed_puzzle.is_valid_for(mode) {
            mode
        } else {
            Mode::Practice
        };
        Self {
            rules: Rules::new(mode, &analyzed_puzzle.puzzle),
            analyzed_puzzle,
            mode,
            steps: Vec::new(),
            gave_up: false,
            was_helped: false,
            claim: None,
        }
    }

    pub(crate) fn with_steps(self, steps: Vec<Step>) -> Self {
        Self { steps, ..self }
    }

    /// Returns a practice round with the first `moves` moves. At move 0, a level or an extra keeps
    /// its mode.
    pub fn branch_at(&self, moves: usize) -> Self {
        if self.rules.has_par && moves == 0 {
            return self.to_restarted();
        }
        let kept = self.steps.iter().copied().take(moves).collect();
        Self::new(self.analyzed_puzzle.clone(), Mode::Practice).with_steps(kept)
    }

    /// Returns a round with the same puzzle and mode, and no moves.
    pub fn to_restarted(&self) -> Self {
        Self::new(self.analyzed_puzzle.clone(), self.mode)
    }

    pub fn analyzed_puzzle(&self) -> &Rc<AnalyzedPuzzle> {
        &self.analyzed_puzzle
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.analyzed_puzzle.puzzle
    }

    /// Only for URLs and records. Other code reads [`Round::rules`].
    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether the page must not yet reveal if the puzzle is solvable.
    pub fn hides_answer(&self) -> bool {
        self.rules.hides_answer && !self.is_over()
    }

    /// A level has a ruler only if some amount is impossible.
    pub fn has_ruler(&self) -> bool {
        let is_informative = !self.rules.has_par || self.analyzed_puzzle.ruler.strikes_out_any();
        is_informative && !self.hides_answer()
    }

    /// The ruler describes the start, so it is hidden at a dead end.
    pub fn shows_ruler(&self) -> bool {
        self.has_ruler() && !self.is_at_dead_end()
    }

    /// Whether the goal could be reached at the start, and no longer can.
    pub fn is_at_dead_end(&self) -> bool {
        self.get_distance().is_none() && self.analyzed_puzzle.get_fewest_moves().is_some()
    }

    /// Whether the round is at a dead end that the page may reveal.
    pub fn is_stuck(&self) -> bool {
        self.is_at_dead_end() && !self.hides_answer()
    }

    pub fn was_helped(&self) -> bool {
        self.was_helped
    }

    pub fn hint_costs_star(&self) -> bool {
        self.rules.has_par && !self.was_helped && !self.is_stuck()
    }

    pub fn claim(&self) -> Option<Claim> {
        self.claim
    }

    /// Returns `None` unless this is a finished level or extra.
    pub fn get_stars(&self) -> Option<u8> {
        if !self.rules.has_par || !self.is_over() {
            return None;
        }
        let fewest = self.analyzed_puzzle.get_fewest_moves();
        Some(journey::stars(self.steps.len(), fewest, self.was_helped))
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn get_position_after(&self, moves: usize) -> Position {
        match self.steps[..moves].last() {
            Some(step) => step.position,
            None => self.puzzle().start(),
        }
    }

    pub fn position(&self) -> Position {
        self.get_position_after(self.steps.len())
    }

    /// Returns the position before the last move, or the start if there is none.
    pub fn get_previous_position(&self) -> Position {
        self.get_position_after(self.steps.len().saturating_sub(1))
    }

    /// Returns the fewest moves to the goal after the first `moves` moves, or `None` if it is
    /// unreachable.
    pub fn get_distance_after(&self, moves: usize) -> Option<u32> {
        self.analyzed_puzzle
            .distances
            .get_distance(&self.get_position_after(moves))
    }

    pub fn get_distance(&self) -> Option<u32> {
        self.get_distance_after(self.steps.len())
    }

    /// Returns up to `max_step_count` steps of a shortest path from the position after `moves`
    /// moves.
    pub fn get_shortest_path_after(&self, moves: usize, max_step_count: usize) -> Vec<Step> {
        let from = self.get_position_after(moves);
        self.analyzed_puzzle
            .distances
            .get_shortest_path(self.puzzle(), from, max_step_count)
    }

    /// Returns `None` if the rules have no move limit.
    pub fn get_move_limit(&self) -> Option<u32> {
        let spare_move_count = self.rules.spare_move_count?;
        Some(self.analyzed_puzzle.get_fewest_moves()? + spare_move_count)
    }

    /// Returns `None` if the rules have no move limit.
    pub fn get_moves_left(&self) -> Option<u32> {
        Some(
            self.get_move_limit()?
                .saturating_sub(self.steps.len() as u32),
        )
    }

    pub fn get_outcome(&self) -> Option<Outcome> {
        match (self.get_distance(), self.get_moves_left()) {
            _ if self.claim.is_some() => Some(Outcome::Won),
            (Some(0), _) => Some(Outcome::Won),
            (Some(shortest), Some(left)) if shortest > left => Some(Outcome::Lost),
            _ if self.gave_up => Some(Outcome::GaveUp),
            _ => None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.get_outcome().is_some()
    }

    pub fn is_won(&self) -> bool {
        self.get_outcome() == Some(Outcome::Won)
    }

    /// Whether it was won in the fewest moves.
    pub fn is_perfect(&self) -> bool {
        self.is_won() && self.analyzed_puzzle.get_fewest_moves() == Some(self.steps.len() as u32)
    }

    pub fn is_untouched(&self) -> bool {
        self.steps.is_empty() && !self.gave_up && !self.was_helped && self.claim.is_none()
    }

    /// Returns the index of the first pour.
    pub(crate) fn find_first_pour(&self) -> Option<usize> {
        let is_pour = |step: &Step| matches!(step.mv, Move::Pour(..));
        self.steps.iter().position(is_pour)
    }

    pub fn has_poured(&self) -> bool {
        self.find_first_pour().is_some()
    }

    /// Compares the distance to the goal with the distance before the last move.
    pub fn get_trend(&self) -> Option<Ordering> {
        let before = self.get_distance_after(self.steps.len().checked_sub(1)?)?;
        Some(self.get_distance()?.cmp(&before))
    }

    /// Whether `jug` holds the amount that the goal requires of it, whatever the others hold.
    pub fn holds_own_target(&self, jug: Jug) -> bool {
        let amount = self.position().of(jug);
        amount > 0 && self.puzzle().goal().get_required_amount(jug) == Some(amount.into())
    }

    /// Whether to mark `jug` with a tick. An empty jug, or one that is part of a total, gets one
    /// only after the win.
    pub fn holds_target(&self, jug: Jug) -> bool {
        if !self.is_won() {
            return self.holds_own_target(jug);
        }
        let amount = self.position().of(jug);
        let goal = self.puzzle().goal();
        let is_in_total = amount > 0 && goal.total() == Some(self.position().total());
        goal.get_required_amount(jug) == Some(amount.into()) || is_in_total
    }

    pub(crate) fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        let position = self.puzzle().apply_move(self.position(), mv)?;
        self.steps.push(Step { mv, position });
        Ok(())
    }

    pub(crate) fn undo(&mut self) -> Option<Move> {
        self.steps.pop().map(|step| step.mv)
    }

    pub(crate) fn give_up(&mut self) {
        self.gave_up = self.rules.is_counted;
    }

    /// Help is recorded only if it costs a star.
    pub(crate) fn mark_helped(&mut self) {
        self.was_helped = self.rules.has_par;
    }

    /// Returns whether `claim` is true. A false claim counts as help, because it eliminates a
    /// reason.
    pub(crate) fn declare(&mut self, claim: Claim) -> bool {
        let is_true = claim.is_true_of(self.puzzle());
        if is_true {
            self.claim = Some(claim);
        } else {
            self.mark_helped();
        }
        is_true
    }
}
