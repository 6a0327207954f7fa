//! Boards and rounds for tests.

use super::puzzles::puzzle;
use crate::game::{AnalyzedPuzzle, Catalogue, Day, Gesture, Mode, Round, Session};
use crate::puzzle::Move;
use std::sync::LazyLock;

pub static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::compile);

pub fn day(text: &str) -> Day {
    text.parse::<Day>().unwrap()
}

pub fn session(query: &str, mode: Mode) -> Session {
    Session::new(Round::new(
        AnalyzedPuzzle::new(puzzle(query)).unwrap().into(),
        mode,
    ))
}

/// The gestures by which a player makes a move.
pub fn gestures(step: Move) -> Vec<Gesture> {
    match step {
        Move::Fill(jug) => vec![Gesture::Choose(jug), Gesture::Fill],
        Move::Empty(jug) => vec![Gesture::Choose(jug), Gesture::Empty],
        Move::Pour(from, to) => vec![Gesture::Touch(Some(from)), Gesture::Touch(Some(to))],
    }
}

pub fn make(session: &mut Session, step: Move) {
    for gesture in gestures(step) {
        session.apply(gesture);
    }
}

/// A session after moves such as `f1 p12`.
pub fn played(query: &str, mode: Mode, moves: &str) -> Session {
    let mut session = session(query, mode);
    moves
        .split_whitespace()
        .for_each(|text| make(&mut session, text.parse::<Move>().unwrap()));
    session
}

/// Four moves deep: `f3 p31 e1 p31` wins it.
pub const BOARD: &str = "jugs=4,10,16&target=8";
pub const WIN: &str = "f3 p31 e1 p31";
