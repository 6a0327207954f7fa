use super::Day;
use rustc_hash::FxHashMap;

/// Runs of days whose daily board was won on time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    pub current: u32,
    pub best: u32,
}

impl Streaks {
    pub fn new(mut results: DailyResults, today: Day) -> Self {
        // A result from further ahead than any time zone was made with a wrong clock.
        results.retain(|day, result| result.is_on_time(*day) && day.is_due(today));

        let is_won = |day: &Day| results.get(day).is_some_and(|result| !result.is_lost);
        let run_to = |day: Day| {
            (0..)
                .map(|back| day.add_days(-back))
                .take_while(is_won)
                .count() as u32
        };
        // Yesterday's streak stands while today's board can still be won.
        let last_day = if results.contains_key(&today) {
            today
        } else {
            today.add_days(-1)
        };
        let run_ends = results.keys().filter(|day| !is_won(&day.add_days(1)));
        Self {
            // A win dated tomorrow, from before a flight west, carries it on.
            current: run_to(last_day).max(run_to(today.add_days(1))),
            best: run_ends.map(|&day| run_to(day)).max().unwrap_or(0),
        }
    }
}

/// The result of a date's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayResult {
    /// The date of the round's first move.
    pub start_day: Day,
    pub is_lost: bool,
}

pub type DailyResults = FxHashMap<Day, DayResult>;

impl DayResult {
    pub fn is_on_time(self, day: Day) -> bool {
        day.is_on_time(self.start_day)
    }
}
