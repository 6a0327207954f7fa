use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use time::{Date, Month};

const YEARS: RangeInclusive<i32> = 1000..=9999;

/// A calendar date with no time zone, as a Julian day number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(pub(super) i32);

impl Day {
    /// `None` unless the date exists and its year has four digits.
    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        if !YEARS.contains(&year) {
            return None;
        }
        let month = Month::try_from(month).ok()?;
        let date = Date::from_calendar_date(year, month, day).ok()?;
        Some(Self(date.to_julian_day()))
    }

    /// The nearest date that can be written, for a clock that may be set to anything.
    pub fn nearest(year: i32, month: u8, day: u8) -> Self {
        let year = year.clamp(*YEARS.start(), *YEARS.end());
        Self::new(year, month, day)
            .or(Self::new(year, 1, 1))
            .expect("every year has a first day")
    }

    /// The year, month and day, each from 1.
    pub fn to_calendar_date(self) -> (i32, u8, u8) {
        let (year, month, day) = Date::from_julian_day(self.0)
            .unwrap_or(Date::MAX)
            .to_calendar_date();
        (year, month.into(), day)
    }

    /// From 1.
    pub fn day_of_month(self) -> u8 {
        let (_, _, day) = self.to_calendar_date();
        day
    }

    /// The first of its month.
    pub fn month_start(self) -> Self {
        self.add_days(1 - i32::from(self.day_of_month()))
    }

    /// 0 for Monday.
    pub fn weekday(self) -> usize {
        self.0 as usize % 7
    }

    pub fn add_days(self, days: i32) -> Self {
        Self(self.0 + days)
    }

    pub fn days_since(self, earlier: Self) -> i32 {
        self.0 - earlier.0
    }

    /// Whether it is no later than tomorrow, which has already come in some time zone.
    pub fn is_due(self, today: Self) -> bool {
        self.days_since(today) <= 1
    }

    /// Whether this date's board adds to a streak when begun on that one. The day before will do: a
    /// link may come from across the date line.
    pub fn is_on_time(self, began: Self) -> bool {
        (0..=1).contains(&self.days_since(began))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.to_calendar_date();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a valid date as year, month and day")]
pub struct ParseDayError;

impl FromStr for Day {
    type Err = ParseDayError;

    /// Parses `2027-01-02`. The separator can also be `/` or `.`.
    fn from_str(text: &str) -> Result<Self, ParseDayError> {
        let parts: Vec<&str> = text.split(['-', '/', '.']).collect();
        let [year, month, day] = parts[..] else {
            return Err(ParseDayError);
        };
        match (year.parse(), month.parse(), day.parse()) {
            (Ok(year), Ok(month), Ok(day)) => Self::new(year, month, day).ok_or(ParseDayError),
            _ => Err(ParseDayError),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::day;

    #[test]
    fn only_real_dates_are_read() {
        for text in ["2027-01-02", "2027-1-2", "2027/01/02"] {
            assert_eq!(day(text).to_string(), "2027-01-02");
        }
        for text in [
            "",
            "2027-02-29",
            "2027-13-01",
            "02-01-2027",
            "27-01-02",
            "2027-01-02-03",
            "99999-01-01",
            "today",
        ] {
            assert_eq!(text.parse::<Day>().ok(), None, "{text}");
        }
    }

    #[test]
    fn any_clock_gives_a_date() {
        assert_eq!(Day::nearest(1, 1, 1), day("1000-01-01"));
        assert_eq!(Day::nearest(4, 2, 29), day("1000-01-01"));
        assert_eq!(Day::nearest(275_760, 9, 13), day("9999-09-13"));
    }
}
