use crate::components::board::text::status::GoalSentence;
use crate::features::play::text::{review, round};
use crate::game::{Coaching, Gesture, Mode, Outcome};
use crate::testing::{BOARD, WIN, day, played};

#[test]
fn each_gesture_is_told_with_the_counters() {
    for (moves, sentence) in [
        (
            "f3",
            "Filled the 16-litre jug. \
             That move helped. Shortest from here 3, 9 moves left.",
        ),
        (
            "f3 f2",
            "Filled the 10-litre jug. \
             That move did not help. Shortest from here 3, 8 moves left.",
        ),
        (
            "f3 e3",
            "Emptied the 16-litre jug. \
             That move set you back. Shortest from here 4, 8 moves left.",
        ),
        (
            "f3 f3",
            "The 16-litre jug is already full. No move was used. \
             Shortest from here 3, 9 moves left.",
        ),
        (
            WIN,
            "Poured. The 4-litre jug now holds 4, and the 16-litre jug holds 8. Perfect! You took \
             4 moves, the best possible.",
        ),
    ] {
        assert_eq!(
            round::announcement(&played(BOARD, Mode::Standard, moves)),
            sentence
        );
    }
}

#[test]
fn a_dead_end_is_told_as_one() {
    let mut session = played("jugs=4,6&start=1,0&target=5", Mode::Practice, "e1");
    assert_eq!(
        round::announcement(&session),
        "Emptied the 4-litre jug. Dead end. 5 is not a multiple of 2, but every amount from \
         here will be. Undo 1 move or restart."
    );
    session.apply(Gesture::Hint);
    assert!(round::announcement(&session).starts_with("Dead end."));
}

#[test]
fn a_shared_result_gives_away_no_move() {
    let round = played(
        BOARD,
        Mode::Daily(day("2027-01-02")),
        "f3 f2 e2 e3 f3 p31 e1 p31",
    )
    .round;
    assert_eq!(
        review::share_line(&round),
        "Water Jugs daily 2027-01-02: solved in 8 moves, best possible 4\n\
         🟩 🟨+1 🟨+1 🟥+2 🟩 🟩 🟩 🟩"
    );
}

#[test]
fn a_loss_states_the_moves_needed_and_the_moves_left() {
    for (moves, expected) in [
        (
            "f1 e1 f1 e1 f1 e1 f1 e1",
            "You need 4 more moves but have only 2.",
        ),
        (
            "f3 f2 e2 f2 e2 f2 e2 p31 e1 f2",
            "You need 1 more move but have none left.",
        ),
    ] {
        let round = played(BOARD, Mode::Standard, moves).round;
        assert_eq!(round.get_outcome(), Some(Outcome::Lost), "{moves}");
        assert_eq!(round::result(&round, Outcome::Lost), expected);
    }
}

#[test]
fn the_goal_names_its_location_unless_that_is_any_jug_of_a_solvable_puzzle() {
    for (query, expected) in [
        (BOARD, ("8", "litres", None)),
        ("jugs=3,5&target=1&unit=gallons", ("1", "gallon", None)),
        ("jugs=3,5&target=7", ("7", "litres", Some("in one jug"))),
        (
            "jugs=3,5&goal=total&target=7",
            ("7", "litres", Some("in total")),
        ),
        (
            "jugs=3,5&goal=jug&jug=1&target=2",
            ("2", "litres", Some("in the 3-litre jug")),
        ),
    ] {
        let goal = GoalSentence::new(&played(query, Mode::Practice, "").round);
        assert_eq!(
            (goal.amount.as_str(), goal.unit, goal.location.as_deref()),
            expected
        );
    }
}

#[test]
fn the_first_hint_gives_the_last_move_and_the_amounts_that_it_needs() {
    for (moves, expected) in [
        (
            "",
            "Get 2 in the 3-litre jug and 5 in the 5-litre jug. \
             Then pour the 5-litre jug into the 3-litre jug.",
        ),
        ("f2 p21 e1 p21 f2", "You can win in one move."),
    ] {
        let mut session = played("jugs=3,5&target=4", Mode::Practice, moves);
        session.apply(Gesture::Hint);
        assert_eq!(round::get_feedback(&session).unwrap(), expected);
    }
}

#[test]
fn the_coach_does_not_mention_a_hidden_counter() {
    let mut session = played(BOARD, Mode::Standard, "f3 p31");
    assert_eq!(Coaching::of(&session), Some(Coaching::Counter));
    session.hides_shortest = true;
    assert_eq!(Coaching::of(&session), None);
}
