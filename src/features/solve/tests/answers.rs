use crate::components::puzzle_form::{FormEdit, Suggestion, WaterSource};
use crate::features::solve::state::{self, Solve};
use crate::puzzle::Field;
use crate::router::{Route, SolveParams};
use crate::testing::{Tab, edit_form, parse_route, solving, type_in};
use std::rc::Rc;

#[test]
fn solve_answers_each_edit_and_speaks_after_a_pause() {
    let mut tab = Tab::new(Solve::new(SolveParams::default()), &Rc::default());
    tab.dispatch(type_in(Field::Jugs, "3L and 5L"));
    assert_eq!(tab.address, "solve?jugs=3,5");
    tab.dispatch(type_in(Field::Target, "4"));
    assert_eq!(
        (tab.address.as_str(), tab.said.len()),
        ("solve?jugs=3,5&target=4", 0)
    );
    tab.settle();
    assert_eq!(tab.said, ["Solvable in 6 moves. No solution is shorter."]);
}

#[test]
fn refused_text_and_its_message_survive_a_reload_of_solve() {
    for text in ["3 gallons, 5 litres", "3 & 5 = x%", "1,000", "three, fife."] {
        let mut tab = Tab::new(Solve::new(SolveParams::default()), &Rc::default());
        tab.dispatch(type_in(Field::Target, "4"));
        tab.dispatch(type_in(Field::Jugs, text));
        let Route::Solve(question) = parse_route(&tab.address) else {
            panic!("{}", tab.address)
        };
        let reloaded = Solve::new(*question);
        assert_eq!(reloaded.puzzle, tab.page.puzzle, "{text}");
        assert!(
            reloaded.puzzle.is_ok() || reloaded.form.fields[Field::Jugs] == text,
            "{text}"
        );
    }
}

#[test]
fn an_impossible_puzzle_is_offered_what_was_probably_meant() {
    for (query, remedy, meant) in [
        (
            "jugs=3,5&start=0,5&tap=no&target=4",
            Suggestion::AddTapAndDrain,
            "jugs=3,5&target=4",
        ),
        (
            "jugs=3,5&target=7",
            Suggestion::CountTotal,
            "jugs=3,5&goal=total&target=7",
        ),
    ] {
        let mut tab = solving(&format!("solve?{query}"));
        tab.dispatch(state::Action::Search);
        tab.settle();
        assert_eq!(
            tab.page.list_suggestions(),
            std::slice::from_ref(&remedy),
            "{query}"
        );
        tab.dispatch(edit_form(FormEdit::Accept(remedy)));
        tab.settle();
        assert_eq!(tab.address, format!("solve?{meant}"));
        assert_eq!(tab.page.list_suggestions(), [], "{meant}");
    }
}

#[test]
fn exact_amounts_in_an_address_do_not_fix_the_next_goal() {
    let mut tab = solving("solve?jugs=8,5,3&start=8,0,0&tap=no&goal=exact&target=4,4,0");
    tab.dispatch(type_in(Field::Target, "4"));
    assert_eq!(tab.address, "solve?jugs=8,5,3&start=8,0,0&tap=no&target=4");
}

#[test]
fn a_goal_met_in_no_position_is_given_its_reason() {
    for (query, reason) in [
        ("jugs=4,6&target=3", "3 is not a multiple of 2"),
        (
            "jugs=8,7,6&start=8,2,0&tap=no&target=5",
            "reachable states, and none meets the goal",
        ),
    ] {
        let mut tab = solving(&format!("solve?{query}&show=all"));
        tab.dispatch(state::Action::Search);
        tab.settle();
        let said = tab.said.concat();
        assert!(
            said.starts_with("Impossible.") && said.contains(reason),
            "{said}"
        );
    }
}

#[test]
fn the_unit_outlasts_a_button_that_rewrites_its_field() {
    let mut tab = solving("solve?jugs=2,6");
    tab.dispatch(type_in(Field::Target, "5 gallons"));
    tab.dispatch(state::Action::Edit(state::Edit::Nearest(4)));
    assert_eq!(tab.address, "solve?jugs=2,6&target=4&unit=gallons");

    let mut tab = solving("solve?jugs=8,5&target=3");
    tab.dispatch(type_in(Field::Start, "0, 0 pints"));
    tab.dispatch(edit_form(FormEdit::SetWaterSource(WaterSource::OneFullJug)));
    assert_eq!(
        tab.address,
        "solve?jugs=8,5&start=8,0&tap=no&target=3&unit=pints"
    );
}

#[test]
fn a_small_puzzle_gets_the_same_answer_with_and_without_the_worker() {
    for query in [
        "jugs=3,5&target=4",
        "jugs=4,6&target=3",
        "jugs=3,5&target=4&least=moved",
    ] {
        let [without_worker, with_worker] = [false, true].map(|is_worker_started| {
            let mut tab = solving(&format!("solve?{query}"));
            tab.is_worker_started = is_worker_started;
            tab.dispatch(state::Action::Search);
            assert_eq!(tab.run_worker_slice(), is_worker_started, "{query}");
            tab.settle();
            assert_eq!(tab.said.len(), 1, "{query}");
            (tab.address, tab.said)
        });
        assert_eq!(without_worker, with_worker, "{query}");
    }
}

#[test]
fn a_button_that_rewrites_the_target_keeps_its_jug() {
    let mut tab = solving("solve?jugs=4,6");
    tab.dispatch(type_in(Field::Target, "3 in the 4-pint jug"));
    tab.dispatch(state::Action::Edit(state::Edit::Nearest(2)));
    assert_eq!(
        tab.address,
        "solve?jugs=4,6&goal=jug&jug=1&target=2&unit=pints"
    );
}
