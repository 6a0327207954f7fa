use crate::game::Day;
use crate::storage::Timestamp;

/// The time, with the date on the player's own calendar.
pub fn now() -> Timestamp {
    let date = js_sys::Date::new_0();
    let day = Day::nearest(
        date.get_full_year() as i32,
        date.get_month() as u8 + 1,
        date.get_date() as u8,
    );
    Timestamp {
        milliseconds: date.get_time() as u64,
        day,
    }
}
