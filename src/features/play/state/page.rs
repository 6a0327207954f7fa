use super::action::PendingBoard;
use super::game::Game;
use crate::game::Day;
use crate::puzzle::Puzzle;
use crate::router::PlayParams;
use crate::store::Effect;
use std::rc::Rc;

pub(super) type Effects = Vec<Effect<Play>>;

#[derive(Clone, Debug)]
pub struct Play {
    pub phase: Phase,
    pub today: Option<Day>,
    /// What the address bar says.
    pub(super) params: PlayParams,
    /// Whether the player came from inside the app, and so expects focus to follow.
    pub(super) has_navigated: bool,
    /// The board that is on its way. Any on screen meanwhile takes no gestures.
    pub(super) pending_board: Option<PendingBoard>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Waiting,
    /// The board needs more than one of the worker's time slices.
    Loading,
    TimedOut,
    TooLarge(Puzzle),
    Playing(Rc<Game>),
}

impl Play {
    pub(super) fn showing(phase: Phase) -> Self {
        Self {
            phase,
            today: None,
            params: PlayParams::Resume,
            has_navigated: false,
            pending_board: None,
        }
    }

    pub fn game(&self) -> Option<&Game> {
        match &self.phase {
            Phase::Playing(game) => Some(game),
            _ => None,
        }
    }

    /// Acts on the game, if there is one to act on.
    pub(super) fn with_game(&mut self, act: impl FnOnce(&mut Game) -> Effects) -> Effects {
        match &mut self.phase {
            Phase::Playing(game) if self.pending_board.is_none() => act(Rc::make_mut(game)),
            _ => Vec::new(),
        }
    }
}
