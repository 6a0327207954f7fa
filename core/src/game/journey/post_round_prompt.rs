use super::{Chapter, JourneyStatus};
use crate::game::{Day, Family, Round};

/// What the result panel offers after a round, other than a new board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PostRoundPrompt {
    ChapterClosed(&'static Chapter),
    /// With the chapter that ended it.
    JourneyEnded(&'static Chapter),
    ExtraWon(Family),
    /// A newcomer has won, and is ready for the journey.
    FirstWin,
    DailyPlayed(Day),
}

impl PostRoundPrompt {
    pub fn for_round(round: &Round, journey_status: &JourneyStatus) -> Option<Self> {
        if !round.is_over() {
            return None;
        }
        let rules = round.rules();
        let progress = &journey_status.progress;
        match (rules.level, rules.day) {
            (Some(level), _) if progress.ends_journey(level) => {
                Some(Self::JourneyEnded(level.chapter()))
            }
            (Some(level), _) if progress.closes_chapter(level) => {
                Some(Self::ChapterClosed(level.chapter()))
            }
            (_, Some(day)) => Some(Self::DailyPlayed(day)),
            _ if journey_status.is_newcomer && round.is_won() => Some(Self::FirstWin),
            _ => rules.family.map(Self::ExtraWon),
        }
    }
}
