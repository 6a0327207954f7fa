use super::{Advice, AnalyzedPuzzle, Event, Gesture, Mode, Outcome, Reason, Round, Session};
use crate::game::{Difficulty, RecentBoards, generate_board};
use crate::puzzle::{Move, MoveError};
use crate::testing::{BOARD, WIN, check_property, generate_puzzle, make, played, session};
use proptest::collection::vec;
use proptest::prelude::*;
use std::cell::Cell;

#[test]
fn a_gesture_that_moves_no_water_is_free_and_puts_the_jug_down() {
    let mut session = played(BOARD, Mode::Standard, "f1");
    for (step, why) in [
        (Move::Fill(0), MoveError::JugFull(0)),
        (Move::Empty(1), MoveError::JugEmpty(1)),
        (Move::Pour(1, 2), MoveError::JugEmpty(1)),
    ] {
        make(&mut session, step);
        assert_eq!(
            (session.event, session.held, session.round.get_moves_left()),
            (Event::Still(why), None, Some(9))
        );
    }
    for change_of_mind in [Gesture::Touch(Some(0)), Gesture::PutBack, Gesture::Fill] {
        session.apply(Gesture::Touch(Some(0)));
        assert_eq!(session.held, Some(0));
        session.apply(change_of_mind);
        assert_eq!(
            (session.held, session.round.get_moves_left()),
            (None, Some(9))
        );
    }
    assert_eq!(
        played(BOARD, Mode::Standard, "f1 f2 p21").event,
        Event::Still(MoveError::JugFull(0))
    );
}

#[test]
fn winning_on_the_last_move_is_a_win() {
    let round = played(BOARD, Mode::Standard, &format!("f1 e1 f1 e1 f1 e1 {WIN}")).round;
    assert_eq!(
        (round.get_outcome(), round.get_moves_left()),
        (Some(Outcome::Won), Some(0))
    );
}

#[test]
fn a_round_is_lost_as_soon_as_the_shortest_route_does_not_fit_and_then_nothing_changes_it() {
    assert_eq!(
        played(BOARD, Mode::Standard, "f1 e1 f1 e1 f1 e1 f1")
            .round
            .get_outcome(),
        None
    );
    let mut session = played(BOARD, Mode::Standard, "f1 e1 f1 e1 f1 e1 f1 e1");
    assert_eq!(
        (session.round.get_outcome(), session.round.get_moves_left()),
        (Some(Outcome::Lost), Some(2))
    );
    for gesture in [
        Gesture::Fill,
        Gesture::Touch(Some(1)),
        Gesture::Undo,
        Gesture::Restart,
        Gesture::GiveUp,
    ] {
        session.apply(gesture);
        assert_eq!(
            (
                session.round.steps().len(),
                session.held,
                session.round.get_outcome()
            ),
            (8, None, Some(Outcome::Lost))
        );
    }
}

#[test]
fn only_a_board_that_could_be_dealt_is_a_standard_round() {
    for query in [BOARD, "jugs=16,4,10&target=8"] {
        assert!(
            session(query, Mode::Standard).round.mode() != Mode::Practice,
            "{query}"
        );
    }
    for query in [
        "jugs=3,5&target=4",
        "jugs=4,10,16&target=6",
        "jugs=4,10,16&target=7",
        "jugs=7,11,18&target=9",
        "jugs=5,5,3&target=4",
        "jugs=4,10,20&target=8",
        "jugs=4,10,16&goal=any-or-total&target=8",
        "jugs=3,7,10&start=1,0,0&target=5",
    ] {
        assert_eq!(
            session(query, Mode::Standard).round.get_moves_left(),
            None,
            "{query}"
        );
    }
}

#[test]
fn practice_undoes_redoes_and_restarts() {
    let mut session = played(BOARD, Mode::Practice, WIN);
    let mut after = |gesture| {
        session.apply(gesture);
        session.round.steps().len()
    };
    let gestures = [
        Gesture::Undo,
        Gesture::Undo,
        Gesture::Redo,
        Gesture::Restart,
        Gesture::Redo,
        Gesture::Fill,
        Gesture::Redo,
    ];
    assert_eq!(gestures.map(&mut after), [3, 2, 3, 0, 1, 2, 2]);
}

#[test]
fn on_a_won_round_the_costs_add_up_to_the_moves_wasted() {
    let won_count = Cell::new(0);
    // Each element is the index of an arbitrary move, or `None` for a best move.
    let choices = vec(prop::option::weighted(0.4, 0..12_usize), 30);
    check_property(400, (any::<u64>(), choices), |(seed, choices)| {
        let mut choices = choices.into_iter();
        let mut session = session(
            &generate_board(seed, Difficulty::Mixed, &RecentBoards::default())
                .puzzle()
                .to_string(),
            Mode::Standard,
        );
        while !session.round.is_over() {
            let step = match choices.next().flatten() {
                Some(index) => session.round.puzzle().moves().nth(index).unwrap(),
                None => advice(&session.round).unwrap().mv,
            };
            make(&mut session, step);
        }
        let round = session.round;
        let remarks: Vec<_> = (0..round.steps().len())
            .map(|index| round.remark(index))
            .collect();
        assert!(
            remarks
                .iter()
                .all(|remark| remark.better.is_some() == (remark.cost > 0))
        );
        if round.get_outcome() == Some(Outcome::Won) {
            let wasted =
                round.steps().len() as u32 - round.analyzed_puzzle().get_fewest_moves().unwrap();
            assert_eq!(
                remarks.iter().map(|remark| remark.cost).sum::<u32>(),
                wasted
            );
            won_count.update(|count| count + 1);
        }
    });
    assert!((100..400).contains(&won_count.get()), "{won_count:?}");
}

#[test]
fn a_hint_always_lies_on_a_shortest_route() {
    let strategy = (generate_puzzle(), vec((0..5_u8, 0..5_u8), 3));
    check_property(1_500, strategy, |(puzzle, pours)| {
        let Some(analyzed_puzzle) = AnalyzedPuzzle::new(puzzle) else {
            return;
        };
        let mut session = Session::new(Round::new(analyzed_puzzle.into(), Mode::Practice));
        for (from, to) in pours {
            make(&mut session, Move::Pour(from, to));
        }
        session.apply(Gesture::PutBack);
        while let Some(shortest @ 1..) = session.round.get_distance() {
            let hint = advice(&session.round).unwrap();
            make(&mut session, hint.mv);
            assert_eq!(session.round.get_distance(), Some(shortest - 1));
        }
        assert_eq!(advice(&session.round), None);
    });
}

#[test]
fn a_remark_gives_the_plain_reason() {
    let round = played("jugs=3,5&target=4", Mode::Practice, "f2 p21 e1 e2 f2 e2").round;
    assert_eq!(
        (round.remark(3).cost, round.remark(3).reason),
        (4, Some(Reason::Lost(2)))
    );
    assert_eq!(round.remark(5).reason, Some(Reason::WentBack(0)));
}

#[test]
fn the_ruler_follows_the_goal() {
    let possible = |query| -> Vec<u64> {
        session(query, Mode::Practice)
            .round
            .analyzed_puzzle()
            .ruler
            .marks()
            .filter(|mark| mark.is_possible)
            .map(|mark| mark.litres)
            .collect()
    };
    assert_eq!(
        possible("jugs=4,6&goal=total&target=8"),
        [0, 2, 4, 6, 8, 10]
    );
    assert_eq!(possible("jugs=4,6&goal=jug&jug=1&target=2"), [0, 2, 4]);
    assert_eq!(
        possible("jugs=8,7,6&start=8,2,0&tap=no&target=3"),
        [0, 1, 2, 3, 4, 6, 7, 8]
    );
    assert_eq!(possible("jugs=3000,5000&target=4000"), [4000]);
}

fn advice(round: &Round) -> Option<Advice> {
    round.advice_after(round.steps().len())
}
