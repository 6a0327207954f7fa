use super::options::{accept_suggestion, set_water_source, type_characters};
use crate::components::puzzle_form::{FormEdit, WaterSource};
use crate::features::solve::state::Solve;
use crate::puzzle::{Field, ParseError};
use crate::testing::{Tab, edit_form, solving, type_in};

const RIDDLE: &str = "Share 12 pints & 0% more, with jugs of 8 and 5 pints.";

fn add_jugs(tab: &mut Tab<Solve>, sizes: &[&str]) {
    for &size in sizes {
        tab.dispatch(edit_form(FormEdit::AddJug(size.into())));
    }
}

fn open_riddle(sizes: &[&str]) -> Tab<Solve> {
    let mut tab = solving("solve");
    tab.dispatch(type_in(Field::Riddle, RIDDLE));
    add_jugs(&mut tab, sizes);
    tab
}

#[track_caller]
fn assert_pending_step(tab: &Tab<Solve>, expected: Field) {
    let error = tab.page.error().unwrap();
    assert!(tab.page.form.is_pending_step(error), "{error}");
    assert_eq!((error.field, &tab.page.output), (expected, &None));
}

#[test]
fn a_riddle_resets_every_option_and_is_solved_after_three_steps() {
    for field in [Field::Jugs, Field::Target, Field::Riddle] {
        let mut tab = solving("solve?jugs=4,3&drain=no&jug=1&target=2&least=moved&show=all");
        tab.dispatch(type_in(Field::Start, "1, 1"));
        tab.dispatch(type_in(field, RIDDLE));
        assert_pending_step(&tab, Field::Jugs);
        add_jugs(&mut tab, &["12 pints", "8 pints", "5 pints"]);
        assert_pending_step(&tab, Field::Target);
        tab.dispatch(edit_form(FormEdit::Split));
        tab.settle();
        assert_pending_step(&tab, Field::Tap);
        assert_eq!(
            tab.said,
            ["Jugs: 12 pints, 8 pints, 5 pints. Target: 6, 6, 0. \
              Next, choose where the water comes from."]
        );
        set_water_source(&mut tab, WaterSource::OneFullJug);
        assert_eq!(
            tab.address,
            "solve?jugs=12,8,5&start=12,0,0&tap=no&goal=exact&target=6,6,0&unit=pints"
        );
        assert_eq!(tab.page.form.fields[Field::Riddle], RIDDLE);
    }
}

#[test]
fn the_steps_work_in_any_order_with_a_reload_after_each() {
    let edits = [
        FormEdit::AddJug("5".into()),
        FormEdit::SetText(Field::Target, "2".into()),
        FormEdit::SetWaterSource(WaterSource::OneFullJug),
    ];
    for order in [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ] {
        let mut tab = open_riddle(&[]);
        for index in order {
            tab = solving(&tab.address);
            assert!(tab.page.puzzle.is_err(), "{order:?}");
            assert_eq!(tab.page.form.fields[Field::Riddle], RIDDLE);
            tab.dispatch(edit_form(edits[index].clone()));
        }
        add_jugs(&mut tab, &["5", "8"]);
        assert_eq!(
            tab.address, "solve?jugs=5,5,8&start=0,0,8&tap=no&target=2",
            "{order:?}"
        );
    }
}

#[test]
fn another_riddle_restarts_the_steps_and_removing_one_keeps_the_puzzle() {
    let mut tab = open_riddle(&["8", "5"]);
    type_characters(&mut tab, Field::Target, "2 in the 8-litre jug");
    set_water_source(&mut tab, WaterSource::Unlimited);
    tab.dispatch(type_in(Field::Riddle, ""));
    assert_eq!(tab.address, "solve?jugs=8,5&goal=jug&jug=1&target=2");
    tab.dispatch(type_in(Field::Riddle, RIDDLE));
    assert_pending_step(&tab, Field::Jugs);
    assert_eq!(tab.page.form.get_water_source(), None);
}

#[test]
fn split_asks_for_the_number_of_shares_if_there_are_several() {
    let mut tab = open_riddle(&["24", "13", "11", "5"]);
    tab.dispatch(edit_form(FormEdit::Split));
    accept_suggestion(&mut tab, 1);
    assert_eq!(tab.page.form.fields[Field::Target], "8, 8, 8, 0");
    assert_pending_step(&tab, Field::Tap);
}

#[test]
fn starting_amounts_alone_do_not_choose_the_water_source() {
    let mut tab = open_riddle(&["8", "5"]);
    tab.dispatch(type_in(Field::Target, "2"));
    tab.dispatch(type_in(Field::Start, "8, 5"));
    assert_pending_step(&tab, Field::Tap);
    set_water_source(&mut tab, WaterSource::Custom);
    assert_eq!(tab.address, "solve?jugs=8,5&start=8,5&target=2");
}

#[test]
fn removing_an_unfinished_riddle_gives_no_answer() {
    let mut tab = open_riddle(&["8", "5"]);
    tab.dispatch(type_in(Field::Target, "2"));
    tab.dispatch(type_in(Field::Riddle, ""));
    assert_eq!(tab.address, "solve");
}

#[test]
fn a_typed_correction_restarts_the_steps_only_if_it_changes_an_amount() {
    let mut tab = open_riddle(&["8", "5"]);
    tab.dispatch(type_in(Field::Riddle, &format!("{RIDDLE}!")));
    assert_pending_step(&tab, Field::Target);
    tab.dispatch(type_in(Field::Riddle, &RIDDLE.replace('8', "7")));
    assert_pending_step(&tab, Field::Jugs);
}

#[test]
fn a_phrase_in_the_target_erases_neither_the_jugs_nor_the_riddle() {
    for mut tab in [open_riddle(&["8", "5"]), solving("solve?jugs=8,5")] {
        let expected = tab.page.form.fields.clone();
        type_characters(&mut tab, Field::Target, "1,5 na garrafa maior");
        tab.dispatch(type_in(Field::Target, ""));
        tab.dispatch(type_in(Field::Target, "I need 6 gallons in the big one"));
        let reloaded = solving(&tab.address).page;
        assert_eq!(reloaded.error().unwrap().field, Field::Target);
        for field in [Field::Jugs, Field::Riddle] {
            assert_eq!(reloaded.form.fields[field], expected[field]);
        }
    }
}

#[test]
fn text_that_may_be_a_riddle_is_offered_as_one() {
    for (field, text) in [(Field::Jugs, "7 and 4, get 5"), (Field::Target, RIDDLE)] {
        let mut tab = solving("solve?jugs=3,5");
        type_characters(&mut tab, field, text);
        accept_suggestion(&mut tab, 0);
        assert_eq!(tab.page.form.fields[Field::Riddle], text);
        assert_pending_step(&tab, Field::Jugs);
    }
}

#[test]
fn a_sentence_in_a_url_opens_as_a_riddle() {
    let tab = solving("solve?tap=no&target=please+measure+out+4&typed");
    assert_pending_step(&tab, Field::Jugs);
    assert_eq!(tab.page.form.fields[Field::Riddle], "please measure out 4");
}

#[test]
fn a_riddle_over_the_length_limit_is_refused() {
    let mut tab = solving("solve");
    tab.dispatch(type_in(Field::Riddle, &RIDDLE.repeat(50)));
    let error = tab.page.error().unwrap();
    assert_eq!(
        (error.field, &error.cause),
        (Field::Riddle, &ParseError::TooLong)
    );
}
