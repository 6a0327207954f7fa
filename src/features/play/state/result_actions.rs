//! The actions that are offered after a round.

use super::game::Game;
use crate::game::Family;
use crate::game::journey::{Level, PostRoundPrompt};

/// One primary button and three text buttons.
const MAX_PANEL_ACTIONS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultAction {
    NewBoard,
    NextLevel(&'static Level),
    StartJourney,
    Extra(Family),
    AllLevels,
    Today,
    ShowChapterEnding,
    Review,
    Calendar,
    Retry,
    Undo,
    Share,
}

#[derive(Debug, PartialEq, Eq)]
pub struct ResultActions {
    /// The first is the primary action.
    pub in_panel: Vec<ResultAction>,
    /// Those that do not fit in the result panel.
    pub in_review: Vec<ResultAction>,
}

impl Game {
    pub fn list_result_actions(&self) -> ResultActions {
        let mut in_panel = self.list_actions_by_priority();
        // A level that was declared impossible has no solution to review.
        in_panel.retain(|&action| action != ResultAction::Review || self.round().claim().is_none());
        let in_review = in_panel.split_off(in_panel.len().min(MAX_PANEL_ACTIONS));
        ResultActions {
            in_panel,
            in_review,
        }
    }

    fn list_actions_by_priority(&self) -> Vec<ResultAction> {
        use ResultAction::*;
        let round = self.round();
        let rules = round.rules();
        let next_level = rules.level.and_then(Level::next).map(NextLevel);
        match self.prompt() {
            Some(PostRoundPrompt::ChapterClosed(chapter)) if self.shows_chapter_ending => {
                let next_chapter = chapter.next().map(|next| NextLevel(&next.levels()[0]));
                [next_chapter, chapter.family.map(Extra), Some(AllLevels)]
                    .into_iter()
                    .flatten()
                    .collect()
            }
            Some(PostRoundPrompt::JourneyEnded(_)) if self.shows_chapter_ending => {
                vec![AllLevels, Today]
            }
            Some(PostRoundPrompt::ChapterClosed(_) | PostRoundPrompt::JourneyEnded(_)) => {
                vec![ShowChapterEnding, Review, Retry, AllLevels, Share]
            }
            Some(PostRoundPrompt::ExtraWon(family)) => {
                vec![Extra(family), Review, Retry, AllLevels, Share]
            }
            Some(PostRoundPrompt::FirstWin) => vec![StartJourney, Review, Retry, NewBoard, Share],
            Some(PostRoundPrompt::DailyPlayed(_)) if round.is_won() => {
                vec![Share, Review, Calendar, NewBoard, Retry]
            }
            Some(PostRoundPrompt::DailyPlayed(_)) => vec![Retry, Review, Calendar, NewBoard, Share],
            None => match next_level {
                Some(next_level) => vec![next_level, Review, Retry, AllLevels, Share],
                None if rules.is_ending_final => vec![NewBoard, Review, Retry, Share],
                None => vec![NewBoard, Review, Retry, Undo, Share],
            },
        }
    }
}
