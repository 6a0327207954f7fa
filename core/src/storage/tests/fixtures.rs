use crate::game::{Mode, Round};
use crate::storage::{RoundRecord, Timestamp};
use crate::testing::{BOARD, day, played};

pub const KEY: &str = "round:play?jugs=4,10,16&target=8";

pub fn at(milliseconds: u64) -> Timestamp {
    Timestamp {
        milliseconds,
        day: day("2027-01-02"),
    }
}

pub fn round(moves: &str) -> Round {
    played(BOARD, Mode::Standard, moves).round
}

pub fn line(moves: &str, began: u64) -> String {
    RoundRecord::from_round(&round(moves), at(began)).to_string()
}
