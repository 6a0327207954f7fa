use crate::game::{Event, MoveTiming, Round, Session};
use crate::puzzle::{Jug, Move, Position};

/// Everything that the board renders. A feature's reducer owns it, and applies gestures to its
/// `session`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardState {
    pub session: Session,
    /// The last move, while its animation runs. The move already counts, but its amounts, ticks and
    /// result appear together when the animation finishes.
    pub animated_move: Option<Move>,
    /// Whether the player has made a gesture here. If not, a finished round is only being reviewed.
    pub has_played: bool,
}

impl BoardState {
    pub fn new(round: Round) -> Self {
        Self {
            session: Session::new(round),
            animated_move: None,
            has_played: false,
        }
    }

    pub fn round(&self) -> &Round {
        &self.session.round
    }

    /// If `event` is a move, starts its animation and returns the delay in milliseconds after which
    /// to call [`Self::finish_animation`].
    pub fn start_animation(&mut self, event: Event) -> Option<u32> {
        match event {
            Event::Moved(mv) => {
                self.animated_move = Some(mv);
                let timing = MoveTiming::for_move(mv);
                // A tall result panel shrinks the board, so it waits until the jug is at rest.
                if self.round().is_over() {
                    Some(timing.ends)
                } else {
                    Some(timing.lands())
                }
            }
            Event::Undid(_) | Event::Restarted | Event::UndidRestart => {
                self.finish_animation();
                None
            }
            _ => None,
        }
    }

    pub fn finish_animation(&mut self) {
        self.animated_move = None;
    }

    pub fn shows_result(&self) -> bool {
        self.round().is_over() && self.animated_move.is_none()
    }

    pub fn is_celebrating(&self) -> bool {
        self.has_played && self.shows_result() && self.round().is_won()
    }

    /// Returns the amounts to show under the jugs.
    pub fn get_displayed_position(&self) -> Position {
        match self.animated_move {
            Some(_) => self.round().get_previous_position(),
            None => self.round().position(),
        }
    }

    /// Whether to mark `jug` as holding its target.
    pub fn shows_tick(&self, jug: Jug) -> bool {
        let round = self.round();
        let is_pending = match self.animated_move {
            // A jug that gets its tick only from the win also waits for the animation.
            Some(mv) => mv.touches(jug) || !round.holds_own_target(jug),
            None => false,
        };
        round.holds_target(jug) && !is_pending
    }
}
