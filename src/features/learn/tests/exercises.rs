//! The reducers of the lesson's figures and exercises.

use crate::features::learn::model::{Bug, CandidateLine, Division, Guess, Part, riddle};
use crate::features::learn::state::bug_hunt::{self, BugHunt};

use crate::features::learn::state::euclid::{self, Euclid};
use crate::features::learn::state::riddle::{Action, Riddle};
use crate::features::learn::text::parts;
use crate::router::Route;
use crate::search::stepwise::Algorithm;
use crate::search::{Objective, find_fewest_moves};
use crate::testing::{Memory, Tab, parse_route, puzzle};
use std::collections::HashSet;
use std::rc::Rc;

#[test]
fn each_part_of_the_lesson_keeps_its_address() {
    let heading = |address: &str| match parse_route(address) {
        Route::Lesson(params) => parts::get_text(Part::from_params(params)).heading,
        other => panic!("{other}"),
    };
    let headings: Vec<_> = (1..=10)
        .map(|number| heading(&format!("learn?part={number}")))
        .collect();
    assert_eq!(
        headings,
        [
            "Try the puzzle",
            "States are nodes, moves are edges",
            "A search can loop forever",
            "Add a seen set",
            "Use a queue",
            "Why BFS finds a shortest path",
            "BFS in code",
            "Time and space complexity",
            "The GCD test",
            "When this pattern shows up",
        ]
    );
    for part in Part::ALL {
        assert_eq!(parse_route(&part.to_route().href()), part.to_route());
    }
}

#[test]
fn every_order_can_be_named_in_an_address() {
    for order in Algorithm::ALL {
        let route = parse_route(&format!("learn?order={}", order.name()));
        assert!(
            matches!(route, Route::Visualizer(lesson) if lesson.search.config.algorithm == order)
        );
    }
}

#[test]
fn every_riddle_has_exactly_one_right_guess() {
    for number in 0..2_000 {
        let fewest = find_fewest_moves(&riddle(number));
        let right = Guess::ALL.iter().filter(|guess| guess.is_right(fewest));
        assert_eq!(right.count(), 1, "{}", riddle(number));
    }
}

#[test]
fn the_riddle_on_show_is_still_there_after_leaving() {
    let store = Rc::<Memory>::default();
    let mut tab = Tab::new(Riddle::default(), &store);
    tab.dispatch(Action::Arrive);
    let first = tab.page.puzzle();
    tab.dispatch(Action::Guess(Guess::Impossible));
    assert_eq!(tab.page.feedback.as_ref(), tab.said.last());
    tab.dispatch(Action::Another);
    assert!(tab.page.puzzle() != first && tab.page.feedback.is_none());

    let mut again = Tab::new(Riddle::default(), &store);
    again.dispatch(Action::Arrive);
    assert_eq!(again.page.puzzle(), tab.page.puzzle());
}

#[test]
fn each_bug_is_in_exactly_one_candidate_line_and_every_other_is_explained() {
    let mut tab = Tab::new(BugHunt::new(Bug::PopsNewest), &Rc::default());
    for bug in Bug::ALL {
        tab.dispatch(bug_hunt::Action::Show(bug));
        assert_eq!(tab.page.format_feedback(), None);
        tab.said.clear();
        for candidate in CandidateLine::ALL {
            tab.dispatch(bug_hunt::Action::Answer(candidate));
            let said = tab.said.last().unwrap();
            let is_wrong_line = !tab
                .page
                .program
                .get_code(candidate)
                .starts_with(candidate.get_correct_code());
            assert_eq!(said.starts_with("Right"), is_wrong_line, "{bug:?}");
            assert_eq!(
                said.contains(candidate.get_correct_code()),
                is_wrong_line,
                "{bug:?}"
            );
        }
        let different: HashSet<&String> = tab.said.iter().collect();
        assert_eq!(different.len(), CandidateLine::ALL.len());
    }
}

#[test]
fn each_of_euclids_remainders_is_poured() {
    let jugs = Division::new(8, 13);
    let remainders: Vec<_> = jugs
        .onwards()
        .into_iter()
        .map(Division::remainder)
        .collect();
    assert_eq!(remainders, [5, 3, 2, 1]);
    let mut tab = Tab::new(Euclid::new(jugs), &Rc::default());
    for division in jugs.onwards() {
        tab.dispatch(euclid::Action::Show(division));
        let end = tab
            .page
            .walk
            .steps_after(&tab.page.puzzle, 0)
            .last()
            .unwrap();
        assert!(end.position.contains(&division.remainder()));
    }
    tab.dispatch(euclid::Action::ChooseJugs(Division::new(3, 5)));
    assert!(tab.said[0].starts_with("13 − 1×8 = 5. Jugs: 8 and 13. Target: 5"));
    assert!(
        tab.said[4].starts_with(
            "5 − 1×3 = 2. 3 − 1×2 = 1. One more step, 2 − 2×1 = 0, leaves no remainder."
        )
    );
}

#[test]
fn the_visualizer_is_asked_for_the_same_least_as_solve() {
    let puzzle = puzzle("jugs=3,5&target=4");
    let addresses =
        Objective::ALL.map(|objective| Route::visualizer(&puzzle, objective).to_string());
    assert_eq!(
        addresses.map(|address| address.replace("learn?jugs=3,5&goal=any&target=4", "")),
        ["", "&order=cheapest&least=moved", "&order=cheapest"]
    );
}
