//! The priority order of the notices above the jugs.

use super::game::Game;
use crate::features::play::text::{boards, prompt, round};
use crate::game::journey::ResumePoint;
use crate::game::{Coaching, Event};
use crate::router::{PlayParams, Route};
use crate::storage::RecordError;

/// In order of priority, highest first.
#[derive(Debug, PartialEq, Eq)]
pub enum GameNotice {
    /// The response to the last gesture, such as a refusal or a hint, or a dead end.
    Feedback(String),
    /// The save warning or the offer of an update, which the root component supplies.
    App,
    LoadError(RecordError),
    /// Shown after a round, and only if the browser may delete the saves.
    BackupReminder,
    /// Leads to the round that this board replaced, or else to the journey.
    Link {
        text: &'static str,
        label: String,
        to: Route,
    },
    Tip(Coaching),
    Advice(String),
}

impl Game {
    /// Returns the notice that has the highest priority.
    pub fn find_notice(&self, has_app_notice: bool) -> Option<GameNotice> {
        let shows_result = self.board.shows_result();
        let feedback = round::get_feedback(&self.board.session).filter(|_| !shows_result);
        feedback
            .map(GameNotice::Feedback)
            .or(has_app_notice.then_some(GameNotice::App))
            .or(self.load_error.map(GameNotice::LoadError))
            .or(shows_result.then_some(GameNotice::BackupReminder))
            .or_else(|| self.find_link())
            .or_else(|| self.coaching().map(GameNotice::Tip))
            .or_else(|| self.find_advice())
    }

    pub(super) fn find_link(&self) -> Option<GameNotice> {
        if let Some(saved) = &self.previous_round {
            return Some(GameNotice::Link {
                text: round::PREVIOUS_ROUND_SAVED,
                label: "Resume it".into(),
                to: Route::Play(PlayParams::for_saved_round(saved)),
            });
        }
        let resume_point = self.way_back()?;
        let (text, label) = prompt::way_back(resume_point);
        let to = match resume_point {
            ResumePoint::Level(level) => Route::level(level),
            ResumePoint::Extra(family) => Route::extra(family),
        };
        Some(GameNotice::Link { text, label, to })
    }

    fn find_advice(&self) -> Option<GameNotice> {
        let text = match self.early_for {
            Some(day) if self.board.session.event == Event::Began => boards::early(day),
            _ => round::get_advice(self.round(), self.board.get_displayed_position()),
        };
        (!text.is_empty()).then_some(GameNotice::Advice(text))
    }
}
