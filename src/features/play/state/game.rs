use super::action::{Opening, SidePanel, Surroundings};
use crate::components::board::BoardState;
use crate::game::journey::{JourneyStatus, ResumePoint};
use crate::game::{AnalyzedPuzzle, Board, Coaching, Day, Difficulty, Event, Mode, Round};
use crate::router::PlayParams;
use crate::storage::{Preferences, RecordError, RoundHandle, SavedRound, Timestamp};
use crate::worker::Pars;
use std::rc::Rc;

/// A round that has been left alone this long is no longer being looked at.
const IDLE_MILLISECONDS: u64 = 3_600_000;

/// The round on the board, and all that is shown around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub board: BoardState,
    pub handle: RoundHandle,
    /// Why the round saved on this board could not be opened, until the notice is dismissed.
    pub load_error: Option<RecordError>,
    pub preferences: Preferences,
    pub previous_round: Option<SavedRound>,
    pub journey_status: Rc<JourneyStatus>,
    /// Each level's fewest moves, which the worker sends once a level is open.
    pub(super) pars: Option<Pars>,
    /// The date whose daily board this is, if that is so far ahead that it has opened as practice.
    pub early_for: Option<Day>,
    pub is_giving_up: bool,
    pub side_panel: Option<SidePanel>,
    pub shows_keys: bool,
    /// Whether the result panel has advanced from the level's result to its chapter's ending.
    pub shows_chapter_ending: bool,
    /// The days in a row won, once a daily round is over and they have been counted.
    pub streak: Option<u32>,
    /// When it was opened or last moved in; `None` on a page rendered ahead of time.
    pub(super) touched: Option<Timestamp>,
}

impl Game {
    /// The board of a first-ever visit. It is searched here, since it must be drawn with no worker.
    pub(super) fn first() -> Self {
        let analyzed_puzzle =
            AnalyzedPuzzle::new(Board::FIRST.puzzle()).expect("a standard board can be played");
        let mut game = Self::of(Round::new(analyzed_puzzle.into(), Mode::Standard));
        Rc::make_mut(&mut game.journey_status).is_newcomer = true;
        game
    }

    fn of(round: Round) -> Self {
        Self {
            board: BoardState::new(round),
            handle: RoundHandle::default(),
            load_error: None,
            preferences: Preferences::default(),
            previous_round: None,
            journey_status: Rc::default(),
            pars: None,
            early_for: None,
            is_giving_up: false,
            side_panel: None,
            shows_keys: false,
            shows_chapter_ending: false,
            streak: None,
            touched: None,
        }
    }

    pub(super) fn new(opening: Opening, params: &PlayParams) -> Self {
        let mut game = Self::of(opening.opened.round);
        game.handle = opening.opened.handle;
        game.load_error = opening.opened.error;
        game.journey_status = Rc::new(opening.journey_status);
        game.touched = Some(opening.now);
        if let PlayParams::Daily { day, .. } = params
            && !game.round().rules().is_counted
        {
            game.early_for = *day;
        }
        game.refresh(opening.surroundings);
        game
    }

    pub(super) fn refresh(&mut self, surroundings: Surroundings) {
        self.preferences = surroundings.preferences;
        self.board.session.hides_shortest = !self.preferences.counter;
        let is_new_board = self.round().rules().is_random && self.round().is_untouched();
        self.previous_round = if is_new_board {
            surroundings.previous_round
        } else {
            None
        };
    }

    pub fn round(&self) -> &Round {
        self.board.round()
    }

    /// It is offered until the player turns to the board, and not to one who has come for a daily.
    pub fn way_back(&self) -> Option<ResumePoint> {
        let round = self.round();
        let may_be_resumed = round.rules().is_random || !round.is_untouched();
        if self.board.session.event == Event::Began && may_be_resumed && !round.is_over() {
            self.journey_status.resume_point
        } else {
            None
        }
    }

    /// The preferred difficulty if it could have dealt this board, or else the board's own.
    pub fn get_difficulty(&self) -> Difficulty {
        let preferred = self.preferences.difficulty;
        let depth = self.round().analyzed_puzzle().get_fewest_moves();
        let includes_board =
            |difficulty: &Difficulty| difficulty.depths().any(|moves| Some(moves.into()) == depth);
        [
            preferred,
            Difficulty::Easy,
            Difficulty::Medium,
            Difficulty::Hard,
        ]
        .into_iter()
        .find(includes_board)
        .unwrap_or(preferred)
    }

    pub fn coaching(&self) -> Option<Coaching> {
        if self.preferences.coach {
            Coaching::of(&self.board.session)
        } else {
            None
        }
    }

    /// A daily board that was begun late has no bearing on it.
    pub(super) fn bears_on_streak(&self) -> bool {
        let began = self.handle.began();
        let days = self.round().rules().day.zip(began);
        self.round().is_over() && days.is_some_and(|(day, began)| day.is_on_time(began.day))
    }

    /// Whether it is the first board as the build drew it, and has yet to be opened from the saves.
    pub(super) fn is_drawn_ahead(&self) -> bool {
        self.touched.is_none()
    }

    pub(super) fn is_idle(&self, now: Timestamp) -> bool {
        self.touched
            .is_none_or(|then| now.milliseconds.abs_diff(then.milliseconds) > IDLE_MILLISECONDS)
    }

    /// The id that an address needs to open this very round. A finished practice or level needs
    /// one, since a plain link starts it afresh.
    pub(super) fn needed_id(&self) -> Option<String> {
        if self.round().is_over() && !self.round().rules().is_counted {
            self.handle.id()
        } else {
            self.handle.explicit_id()
        }
    }

    pub(super) fn params(&self) -> PlayParams {
        PlayParams::for_round(self.round().puzzle(), self.round().mode(), self.needed_id())
    }
}
