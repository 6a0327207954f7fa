//! From an address to a round on the board, and keeping the address true to that round.

use super::action::{Action, Opening, PendingBoard};
use super::game::Game;
use super::notice::GameNotice;
use super::page::{Effects, Phase, Play};
use super::playing::{count_streak_soon, save};
use super::task::{PlayTask, Purpose};
use crate::features::play::text::{boards, coach, round, saves};
use crate::game::Round;
use crate::puzzle::Puzzle;
use crate::router::{Arrival, PlayParams, Route};
use crate::storage::Timestamp;
use crate::store::{Effect, Notice};
use crate::text::paragraph;
use crate::worker::{BoardRequest, BoardResponse, ParsRequest, WorkerError};
use std::rc::Rc;

impl Play {
    pub(super) fn arrive(&mut self, params: PlayParams, arrival: Arrival) -> Effects {
        self.params = params;
        self.has_navigated = arrival.is_navigation();
        match (arrival, self.game()) {
            (Arrival::FirstEver(_), Some(first)) => vec![Effect::RunTask(PlayTask::Open {
                fresh: first.round().to_restarted(),
                id: None,
                purpose: Purpose::Generated,
            })],
            _ => self.resolve(),
        }
    }

    pub(super) fn retry_open(&mut self) -> Effects {
        self.has_navigated = true;
        self.resolve()
    }

    pub(super) fn go_to_branch(&mut self, params: PlayParams, has_displaced: bool) -> Effects {
        // The round on screen has just been moved, and must not be saved again.
        self.phase = Phase::Waiting;
        let mut effects = vec![Effect::Navigate(Route::Play(params))];
        if has_displaced {
            effects.push(Effect::Notify(Notice::Toast(saves::PRACTICE_KEPT.into())));
        }
        effects
    }

    fn resolve(&self) -> Effects {
        vec![Effect::RunTask(PlayTask::Resolve(self.params.clone()))]
    }

    /// The old board stays up while a new one is dealt, so that focus has somewhere to be.
    pub(super) fn wait_for(&mut self, pending_board: PendingBoard) -> Effects {
        let request = pending_board.request.clone();
        let mut effects = Vec::new();
        if matches!(request, BoardRequest::Random { .. }) {
            let handle = self.game().map(|game| Box::new(game.handle.clone()));
            effects.push(Effect::RunTask(PlayTask::RecordPreviousRound(handle)));
        }
        if !request.is_generated() || self.game().is_none() {
            self.phase = Phase::Waiting;
        }
        self.pending_board = Some(pending_board);
        effects.push(Effect::send_request(request, Action::BoardReceived));
        effects
    }

    pub(super) fn handle_board_response(
        &mut self,
        result: Result<BoardResponse, WorkerError>,
    ) -> Effects {
        let Some(pending_board) = &self.pending_board else {
            return Vec::new();
        };
        match result {
            Ok(BoardResponse::Progress) => {
                if self.game().is_none() {
                    self.phase = Phase::Loading;
                }
                Vec::new()
            }
            Ok(BoardResponse::Ready(analyzed_puzzle)) => {
                let purpose = if pending_board.request.is_generated() {
                    Purpose::Generated
                } else if self.has_navigated {
                    Purpose::ReplayPractice
                } else {
                    Purpose::Review
                };
                vec![Effect::RunTask(PlayTask::Open {
                    fresh: Round::new(analyzed_puzzle, pending_board.mode),
                    id: pending_board.id.clone(),
                    purpose,
                })]
            }
            Ok(BoardResponse::TooLarge(puzzle)) => self.pass_over(puzzle),
            Err(WorkerError::Timeout) => {
                self.phase = Phase::TimedOut;
                Vec::new()
            }
        }
    }

    /// A puzzle that is too large is reported only to whoever asked for it by name.
    fn pass_over(&mut self, puzzle: Puzzle) -> Effects {
        self.params = match self.params {
            PlayParams::Resume => PlayParams::ResumeStandard,
            PlayParams::ResumeStandard => PlayParams::NewRandom,
            _ => {
                self.phase = Phase::TooLarge(puzzle);
                return Vec::new();
            }
        };
        self.resolve()
    }

    pub(super) fn open(&mut self, opening: Opening) -> Effects {
        self.today = Some(opening.now.day);
        let mut game = Game::new(opening, &self.params);
        let mut effects = Vec::new();
        if let Some(shown) = self.game()
            && shown.is_drawn_ahead()
            && shown.round().steps().starts_with(game.round().steps())
        {
            game.board.session = shown.board.session.clone();
            effects.extend(save(&game));
        }
        effects.push(Effect::Announce(format_introduction(&game)));
        effects.extend(count_streak_soon(&game));
        if game.round().rules().level.is_some() {
            effects.push(Effect::send_request(ParsRequest, Action::ParsReceived));
        }
        self.phase = Phase::Playing(Rc::new(game));
        if self.pending_board.take().is_some() && self.has_navigated {
            effects.extend([Effect::ScrollToTop, Effect::MoveFocus]);
        }
        effects.extend(self.rename());
        effects
    }

    /// Keeps the address one that a reload or Back would bring this round back from.
    pub(super) fn rename(&mut self) -> Effects {
        let Some(game) = self.game() else {
            return Vec::new();
        };
        let is_vague = match self.params {
            PlayParams::Resume
            | PlayParams::ResumeStandard
            | PlayParams::NewRandom
            | PlayParams::NewExtra(_) => true,
            PlayParams::Daily { day: None, .. } => game.round().rules().day != self.today,
            _ => false,
        };
        let lacks_id = game
            .needed_id()
            .is_some_and(|id| self.params.id() != Some(&id));
        if !is_vague && !lacks_id {
            return Vec::new();
        }
        self.params = game.params();
        vec![Effect::ReplaceUrl(Route::Play(self.params.clone()))]
    }

    pub(super) fn tick(&mut self, now: Timestamp) -> Effects {
        let is_new_day = self.today.replace(now.day) != Some(now.day);
        let mut effects = self.follow_date(now);
        if is_new_day {
            effects.extend(self.game().into_iter().flat_map(count_streak_soon));
        }
        effects
    }

    /// When the date changes under `#/daily`, today's board takes over, unless that would sweep
    /// away a round in progress or one just finished.
    fn follow_date(&mut self, now: Timestamp) -> Effects {
        let Some(game) = self.game() else {
            return Vec::new();
        };
        let round = game.round();
        let follows_the_date = matches!(self.params, PlayParams::Daily { day: None, .. });
        if !follows_the_date || self.pending_board.is_some() || round.rules().day == Some(now.day) {
            Vec::new()
        } else if round.is_untouched() || (round.is_over() && game.is_idle(now)) {
            self.resolve()
        } else {
            self.rename()
        }
    }
}

/// Returns the announcement for a game that has just been opened.
fn format_introduction(game: &Game) -> String {
    let mut sentences = Vec::new();
    if let Some(day) = game.early_for {
        sentences.push(boards::early(day));
    }
    sentences.push(round::announcement(&game.board.session));
    sentences.push(game.describe_result_notes());
    if let Some(GameNotice::Link { text, label, .. }) = game.find_link() {
        sentences.push(format!("{text} {label}."));
    } else if let Some(coaching) = game.coaching() {
        sentences.push(coach::get_announcement(coaching).into());
    }
    paragraph(sentences)
}
