//! Dates.

use crate::game::Day;

pub const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const MONTHS: [&str; 12] = [
    "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
];

/// `Jan 2027`.
pub fn month(day: Day) -> String {
    let (year, month, _) = day.to_calendar_date();
    format!("{} {year}", MONTHS[usize::from(month) - 1])
}

/// `2 Jan`.
pub fn short_date(day: Day) -> String {
    let (_, month, day_of_month) = day.to_calendar_date();
    format!("{day_of_month} {}", MONTHS[usize::from(month) - 1])
}

/// `Sat 2 Jan 2027`.
pub fn date(day: Day) -> String {
    format!(
        "{} {} {}",
        WEEKDAYS[day.weekday()],
        day.day_of_month(),
        month(day)
    )
}
