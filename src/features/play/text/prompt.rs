//! What is said after a round's result: a chapter's close, a trap's punchline, and the way on.

use crate::game::journey::{Level, PostRoundPrompt, Progress, ResumePoint, Scorecard, levels};
use crate::game::{Day, Round};
use crate::search::{MoveList, Sum};
use crate::text::journey::{self, chapter_number};
use crate::text::puzzle::{action, sum};
use crate::text::{count, date, list, moves, paragraph, sentence};

/// Luchins' recipe: the middle jug, less the first, less the third twice.
const RECIPE: [i32; 3] = [-1, 1, -2];

const EXPERIMENT: &str = "In Luchins' experiment, most people reused the method of the first five \
    puzzles here.";
const AFTER_JOURNEY: &str = "You can still play the daily board and the chapters' extra boards.";

pub struct Punchline {
    pub heading: &'static str,
    pub text: String,
}

/// On a trap that has been won: what the experiment was, and the way that the player missed.
pub fn punchline(round: &Round) -> Option<Punchline> {
    if !round.rules().level?.is_trap || !round.is_won() {
        return None;
    }
    if round.is_perfect() {
        return Some(Punchline {
            heading: "You found the shortcut!",
            text: format!("{EXPERIMENT} They missed the shorter solution."),
        });
    }
    let puzzle = round.puzzle();
    let steps = round.get_shortest_path_after(0, usize::MAX);
    let actions: Vec<String> = steps.iter().map(|step| action(puzzle, step.mv)).collect();
    let short = Sum::from_path(puzzle, &MoveList::from(&steps[..])).pop()?;
    let short = sum(puzzle, &short).replace(' ', "\u{a0}");
    let is_recipe = |sum: Sum| sum.times.starts_with(&RECIPE);
    let heading = if round.winning_sum().is_some_and(is_recipe) {
        "You used the same method again"
    } else {
        "There is a shorter solution"
    };
    Some(Punchline {
        heading,
        text: format!("{EXPERIMENT} The shortcut is {short}: {}.", list(&actions)),
    })
}

/// The step that follows the result of a chapter's last level.
#[derive(Debug, PartialEq, Eq)]
pub struct ChapterEnding {
    pub heading: String,
    /// Whether every level that it covers has been solved.
    pub is_complete: bool,
    /// `None` if the worker has not sent the levels' best possible move counts.
    pub tally: Option<String>,
    pub summary: String,
}

impl ChapterEnding {
    /// Returns `None` unless `prompt` ends a chapter or the journey.
    pub fn new(
        prompt: PostRoundPrompt,
        progress: &Progress,
        scorecard: Option<&Scorecard>,
    ) -> Option<Self> {
        let (heading, levels, summary) = match prompt {
            PostRoundPrompt::ChapterClosed(chapter) => {
                let number = chapter_number(chapter);
                let heading = if progress.has_finished(chapter) {
                    format!("{number} complete!")
                } else {
                    format!("End of {}", number.to_ascii_lowercase())
                };
                (heading, chapter.levels(), chapter.learnt.into())
            }
            PostRoundPrompt::JourneyEnded(chapter) if progress.find_next_level().is_none() => (
                "Journey complete!".into(),
                levels(),
                format!("{} {AFTER_JOURNEY}", chapter.learnt),
            ),
            PostRoundPrompt::JourneyEnded(chapter) => {
                ("End of the journey".into(), levels(), chapter.learnt.into())
            }
            _ => return None,
        };
        Some(Self {
            heading,
            is_complete: progress.count_won(levels) == levels.len(),
            tally: scorecard.map(|scorecard| describe_stars(scorecard, levels)),
            summary,
        })
    }

    pub fn to_announcement(&self) -> String {
        paragraph([
            sentence(self.heading.clone()),
            self.tally.clone().unwrap_or_default(),
            self.summary.clone(),
        ])
    }
}

fn describe_stars(scorecard: &Scorecard, levels: &[Level]) -> String {
    let tally = journey::tally(scorecard, levels);
    match levels.len() - scorecard.progress.count_won(levels) {
        0 => format!("You earned {tally}."),
        unsolved => format!(
            "You earned {tally}, with {} left to solve.",
            count(unsolved as u64, "level")
        ),
    }
}

/// The sentence below a result about what to play next.
pub fn get_note(prompt: PostRoundPrompt, today: Day) -> Option<String> {
    match prompt {
        PostRoundPrompt::ChapterClosed(_) | PostRoundPrompt::JourneyEnded(_) => None,
        PostRoundPrompt::ExtraWon(_) => Some("Extra boards do not add to your star total.".into()),
        PostRoundPrompt::FirstWin => {
            Some(format!("The journey has {} to solve.", journey::length()))
        }
        PostRoundPrompt::DailyPlayed(day) => Some(next_daily(day, today)),
    }
}

fn next_daily(played: Day, today: Day) -> String {
    let next = played.max(today).add_days(1);
    let length = moves(next.depth());
    match played.days_since(today) {
        0 => format!("Tomorrow's board takes {length}."),
        1.. => format!("The next board, for {}, takes {length}.", date(next)),
        _ => format!("Today's board takes {}.", moves(today.depth())),
    }
}

/// A prompt on another board, and the label of its link.
pub fn way_back(way: ResumePoint) -> (&'static str, String) {
    match way {
        ResumePoint::Level(level) => ("Continue your journey.", journey::next(level)),
        ResumePoint::Extra(_) => ("Continue with extra boards.", journey::ANOTHER.into()),
    }
}
