use crate::features::play::text::round::{announcement, get_feedback};
use crate::game::journey::{Level, Scorecard, Withheld, chapters, levels};
use crate::game::{Claim, Event, Gesture, Hint, Mode, Session};
use crate::puzzle::{Goal, Jug, Move, Position, Puzzle};
use crate::search::find_fewest_moves;
use crate::storage::{RoundRecord, Timestamp, compute_progress, remove_superseded};
use crate::testing::{day, fewest, make, plain_search, played, puzzle};
use std::collections::HashSet;

fn begin(level: &Level) -> Session {
    played(&level.puzzle.to_string(), Mode::Journey, "")
}

/// The fewest moves for a player who never touches one jug.
fn fewest_without(puzzle: &Puzzle, idle: Jug) -> Option<usize> {
    let (mut wave, mut seen) = (vec![puzzle.start()], HashSet::<Position>::new());
    for depth in 0.. {
        if wave.iter().any(|position| puzzle.goal().is_met(position)) {
            return Some(depth);
        }
        let next = wave.iter().flat_map(|&position| {
            puzzle
                .successors(position)
                .filter(move |step| step.position.of(idle) == position.of(idle))
        });
        wave = next
            .map(|step| step.position)
            .filter(|&next| seen.insert(next))
            .collect();
        if wave.is_empty() {
            break;
        }
    }
    None
}

#[test]
fn the_levels_are_many_varied_and_all_different() {
    let is_ordinary =
        |puzzle: &Puzzle| puzzle.is_from_empty() && matches!(puzzle.goal(), Goal::Any(_));
    assert!(
        levels().len() >= 72
            && levels()
                .iter()
                .filter(|level| !is_ordinary(&level.puzzle))
                .count()
                >= 40
    );
    let essence = |Level { puzzle, .. }: &Level| {
        let mut jugs: Vec<_> = puzzle
            .jugs()
            .map(|jug| {
                (
                    puzzle.full().of(jug),
                    puzzle.start().of(jug),
                    puzzle.goal().get_required_amount(jug),
                )
            })
            .collect();
        jugs.sort_unstable();
        (
            jugs,
            puzzle.goal().total(),
            puzzle.has_tap(),
            puzzle.has_drain(),
        )
    };
    assert_eq!(
        levels().iter().map(essence).collect::<HashSet<_>>().len(),
        levels().len()
    );
    assert_eq!(
        levels()
            .iter()
            .map(|level| level.name)
            .collect::<HashSet<_>>()
            .len(),
        levels().len()
    );
}

#[test]
fn every_chapter_has_an_idea_a_lesson_and_a_first_line() {
    assert_eq!(chapters().len(), 11);
    for chapter in chapters() {
        assert!(!chapter.idea.is_empty(), "{}", chapter.name);
        assert!(!chapter.learnt.is_empty(), "{}", chapter.name);
        assert!(chapter.levels()[0].line().is_some(), "{}", chapter.name);
    }
}

#[test]
fn the_first_chapter_has_one_long_level_and_does_not_end_on_it() {
    let pars: Vec<_> = chapters()[0]
        .levels()
        .iter()
        .filter_map(|level| find_fewest_moves(&level.puzzle))
        .collect();
    assert_eq!(pars, [2, 4, 4, 4, 8, 6]);
}

#[test]
fn the_deep_end_is_the_longest_route_of_the_journey() {
    let (last, others) = levels().split_last().unwrap();
    assert_eq!(find_fewest_moves(&last.puzzle), Some(16));
    assert!(
        others
            .iter()
            .all(|level| find_fewest_moves(&level.puzzle) < Some(16))
    );
}

#[test]
fn working_back_is_taught_at_every_step_of_the_first_level_with_three_jugs() {
    let level = &chapters()[1].levels()[0];
    for moves in ["f3", "f3 p31", "f3 p32"] {
        let round = played(&level.puzzle.to_string(), Mode::Journey, moves).round;
        assert!(level.line_at(round.position()).is_some(), "{moves}");
    }
}

#[test]
fn every_level_can_be_won_with_three_stars() {
    for level in levels().iter() {
        let (mut session, expected) = (
            begin(level),
            fewest(&level.puzzle, &plain_search(&level.puzzle)),
        );
        let claims: Vec<Claim> = Claim::ALL
            .into_iter()
            .filter(|claim| claim.is_true_of(&level.puzzle))
            .collect();
        assert_eq!(
            claims.len(),
            usize::from(expected.is_none() && level.chapter().withholds == Withheld::Answer),
            "{}",
            level.name
        );
        claims
            .into_iter()
            .for_each(|claim| _ = session.apply(Gesture::Declare(claim)));
        while let Some(advice) = session.round.advice_after(session.round.steps().len()) {
            make(&mut session, advice.mv);
        }
        assert_eq!(
            (session.round.get_stars(), session.round.steps().len()),
            (Some(3), expected.unwrap_or(0)),
            "{}",
            level.name
        );
    }
}

#[test]
fn every_jug_matters_except_in_two_traps_and_a_classic() {
    let has_idle_jug = |Level { puzzle, .. }: &&Level| {
        let best = fewest(puzzle, &plain_search(puzzle));
        best.is_some() && puzzle.jugs().any(|jug| fewest_without(puzzle, jug) == best)
    };
    assert_eq!(
        levels()
            .iter()
            .filter(has_idle_jug)
            .map(|level| level.name)
            .collect::<Vec<_>>(),
        ["Sixth jar", "Seventh jar", "The deep end"]
    );
}

#[test]
fn the_best_result_stands_and_the_map_points_onward() {
    let fewest: Vec<_> = levels()
        .iter()
        .map(|level| find_fewest_moves(&level.puzzle))
        .collect();
    let record = |moves| {
        let round = played("jugs=2,5&target=3", Mode::Journey, moves).round;
        RoundRecord::from_round(
            &round,
            Timestamp {
                milliseconds: 1,
                day: day("2027-01-02"),
            },
        )
    };
    let [slow, near, best, unfinished] =
        ["f1 e1 f1 e1 f2 p21", "f1 e1 f2 p21", "f2 p21", "f2"].map(record);
    let helped = RoundRecord {
        was_helped: true,
        ..best.clone()
    };
    for (rounds, stars) in [
        (vec![&unfinished], 0),
        (vec![&slow], 1),
        (vec![&near, &slow], 2),
        (vec![&helped], 2),
        (vec![&best, &slow], 3),
    ] {
        let progress = Scorecard::new(
            compute_progress(remove_superseded(Vec::from_iter(rounds), |record| record)),
            &fewest,
        );
        assert_eq!(
            (
                progress.stars(&levels()[0]),
                progress.find_next_level().unwrap().index
            ),
            (stars, usize::from(stars > 0))
        );
    }
}

#[test]
fn hints_come_in_steps_and_a_restart_forgets_them() {
    let mut session = begin(&levels()[1]);
    for hint in [Hint::LastMove, Hint::Aim, Hint::Move, Hint::Move] {
        assert_eq!(session.apply(Gesture::Hint), Some(Event::Hinted(hint)));
    }
    assert!(session.round.was_helped());
    session.apply(Gesture::Restart);
    for mv in [Move::Fill(0), Move::Pour(0, 1)].repeat(2) {
        make(&mut session, mv);
    }
    assert_eq!(session.round.get_stars(), Some(3));
}

#[test]
fn within_two_moves_of_the_goal_the_second_hint_is_the_next_move() {
    let mut session = begin(&levels()[0]);
    for expected in [Hint::LastMove, Hint::Move] {
        assert_eq!(session.apply(Gesture::Hint), Some(Event::Hinted(expected)));
    }
}

#[test]
fn a_false_claim_costs_a_star_and_cannot_be_saved_as_a_win() {
    let mut session = played("jugs=4,6&target=3", Mode::Journey, "");
    assert_eq!(
        session.apply(Gesture::Declare(Claim::TooLarge)),
        Some(Event::Declared(Claim::TooLarge, false))
    );
    session.apply(Gesture::Declare(Claim::Divisor));
    assert_eq!(session.round.get_stars(), Some(2));
    let forged = format!(
        "v=2&{}&mode=journey&began=5&day=2027-01-02&moves=&claim=divisor&over=yes",
        puzzle("jugs=4,10&target=8")
    );
    assert!(forged.parse::<RoundRecord>().is_err());
}

#[test]
fn no_level_tells_how_a_move_went_until_a_hint_is_taken() {
    for level in levels() {
        let mut session = begin(level);
        let mut said = vec![announcement(&session)];
        let first = level
            .puzzle
            .successors(level.puzzle.start())
            .next()
            .unwrap();
        for gesture in [Gesture::Make(first.mv), Gesture::Read, Gesture::Undo] {
            session.apply(gesture);
            said.push(announcement(&session));
            assert!(!session.shows_shortest(), "{}", level.name);
        }
        assert!(!said.concat().contains("Shortest"), "{said:?}");

        let withholds = level.chapter().withholds;
        let tells_par = said[0].contains("The best possible is");
        assert_eq!(tells_par, withholds == Withheld::Nothing, "{said:?}");

        session.hides_shortest = true;
        session.apply(Gesture::Hint);
        session.apply(Gesture::Make(first.mv));
        assert_eq!(session.shows_shortest(), withholds != Withheld::Answer);
    }
}

#[test]
fn a_hint_at_a_dead_end_names_the_wrong_turn_and_is_free() {
    let mut session = played("jugs=4,8,10&start=1,6,6&target=9", Mode::Journey, "e1 f2");
    assert!(!session.round.shows_ruler());
    session.apply(Gesture::Hint);
    assert_eq!(
        get_feedback(&session).unwrap(),
        "Dead end. The mistake was to empty the 4-litre jug. Undo 2 moves and try a different one. \
         This hint is free."
    );
    assert!(!session.round.was_helped());
}

#[test]
fn undo_takes_back_a_restart_but_not_a_hint() {
    let mut session = played("jugs=3,7&target=6", Mode::Journey, "f1 p12");
    let before = session.round.clone();
    session.apply(Gesture::Restart);
    session.apply(Gesture::Restart);
    assert_eq!(session.apply(Gesture::Undo), Some(Event::UndidRestart));
    assert_eq!(session.round, before);

    for gestures in [
        [Gesture::Hint, Gesture::Restart],
        [Gesture::Restart, Gesture::Hint],
    ] {
        let mut session = session.clone();
        for gesture in gestures {
            session.apply(gesture);
        }
        session.apply(Gesture::Undo);
        assert_eq!(session.round.steps(), before.steps());
        assert!(session.round.was_helped());
    }

    for gesture in [Gesture::Restart, Gesture::Fill, Gesture::Undo] {
        session.apply(gesture);
    }
    assert_eq!(session.apply(Gesture::Undo), Some(Event::NothingToUndo));
}

#[test]
fn a_level_has_a_ruler_only_if_it_strikes_something_out() {
    let shows_ruler = |query, mode| played(query, mode, "").round.shows_ruler();
    assert!(!shows_ruler("jugs=2,3,9&target=4", Mode::Journey));
    assert!(shows_ruler("jugs=2,3,9&target=4", Mode::Practice));
    assert!(shows_ruler("jugs=9,42,6&target=21", Mode::Journey));
}
