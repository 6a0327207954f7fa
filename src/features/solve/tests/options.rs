//! Which options carry into the next puzzle.

use crate::components::puzzle_form::{FormEdit, Suggestion, WaterSource, suggest_water_sources};
use crate::features::solve::state::Solve;
use crate::puzzle::Field;
use crate::testing::{Tab, edit_form, solving, type_in};

const HALVING: &str = "jugs=8,5,3&start=8,0,0&tap=no&goal=exact&target=4,4,0";
const TEXTBOOK: &str = "jugs=4,3&goal=jug&jug=1&target=2&unit=gallons";

/// Types `text` one character at a time, replacing the field's contents.
pub fn type_characters(tab: &mut Tab<Solve>, field: Field, text: &str) {
    for length in 0..=text.len() {
        tab.dispatch(type_in(field, &text[..length]));
    }
}

pub fn set_water_source(tab: &mut Tab<Solve>, source: WaterSource) {
    tab.dispatch(edit_form(FormEdit::SetWaterSource(source)));
}

pub fn accept_suggestion(tab: &mut Tab<Solve>, index: usize) {
    let error = tab.page.error().unwrap();
    let suggestion = tab.page.form.list_suggestions(error).remove(index);
    tab.dispatch(edit_form(FormEdit::Accept(suggestion)));
}

#[test]
fn different_jugs_reset_the_water_source_and_goal_of_a_link() {
    for query in [
        HALVING,
        TEXTBOOK,
        "jugs=0&target=4",
        "jugs=2,6&start=1,1&drain=no&goal=total&target=5",
        "jugs=4,x&start=1,1&jug=1&target=5",
    ] {
        let mut tab = solving(&format!("solve?{query}"));
        type_characters(&mut tab, Field::Jugs, "3, 5");
        type_characters(&mut tab, Field::Target, "4");
        assert_eq!(tab.address, "solve?jugs=3,5&target=4", "{query}");
    }
}

#[test]
fn the_same_jugs_keep_the_options_of_a_link() {
    let mut tab = solving(&format!("solve?{TEXTBOOK}"));
    for text in ["4, 3 gallon", "4, 3 gallo", "4, 3", "", "four and three"] {
        tab.dispatch(type_in(Field::Jugs, text));
    }
    type_characters(&mut tab, Field::Target, "1");
    assert_eq!(tab.address, "solve?jugs=4,3&goal=jug&jug=1&target=1");
}

#[test]
fn edited_options_stay_when_the_jugs_change() {
    let mut tab = solving(&format!("solve?{TEXTBOOK}"));
    type_characters(&mut tab, Field::Start, "0, 3");
    type_characters(&mut tab, Field::Jug, "2");
    type_characters(&mut tab, Field::Jugs, "7, 9");
    assert_eq!(
        tab.address,
        "solve?jugs=7,9&start=0,3&goal=jug&jug=2&target=2"
    );
}

#[test]
fn different_jugs_reset_a_suggested_goal() {
    let mut tab = solving("solve?jugs=3,5&target=7");
    tab.dispatch(type_in(Field::Goal, "any"));
    tab.dispatch(edit_form(FormEdit::Accept(Suggestion::CountTotal)));
    type_characters(&mut tab, Field::Jugs, "4, 9");
    assert_eq!(tab.address, "solve?jugs=4,9&target=7");
}

#[test]
fn a_water_source_sets_the_start_the_tap_and_the_drain() {
    for query in [
        "start=1,1,1",
        "drain=no",
        "tap=no&drain=yes&start=0,10,0",
        "tap=no",
    ] {
        for (source, expected) in [
            (WaterSource::Unlimited, "jugs=7,10,3&target=5"),
            (
                WaterSource::OneFullJug,
                "jugs=7,10,3&start=0,10,0&tap=no&target=5",
            ),
        ] {
            let mut tab = solving(&format!("solve?jugs=7,10,3&target=5&{query}"));
            assert_eq!(tab.page.form.get_water_source(), Some(WaterSource::Custom));
            set_water_source(&mut tab, source);
            assert_eq!(tab.address, format!("solve?{expected}"));
            assert_eq!(
                solving(&tab.address).page.form.get_water_source(),
                Some(source)
            );
        }
    }
}

#[test]
fn a_chosen_full_jug_follows_the_largest_jug() {
    let mut tab = solving("solve");
    set_water_source(&mut tab, WaterSource::OneFullJug);
    assert_eq!(tab.page.error(), None);
    for (jugs, expected) in [
        ("10, 7, 3", "jugs=10,7,3&start=10,0,0&tap=no"),
        ("2.5, 12", "jugs=2.5,12&start=0,12&tap=no"),
    ] {
        type_characters(&mut tab, Field::Jugs, jugs);
        assert_eq!(tab.address, format!("solve?{expected}"));
        assert_eq!(
            tab.page.form.get_water_source(),
            Some(WaterSource::OneFullJug)
        );
    }
}

#[test]
fn a_typed_half_shares_out_the_largest_jug() {
    let mut tab = solving("solve?jugs=8,5,3&goal=total");
    type_characters(&mut tab, Field::Target, "half");
    accept_suggestion(&mut tab, 0);
    assert_eq!(tab.address, format!("solve?{HALVING}"));
}

#[test]
fn a_puzzle_with_no_water_gets_a_question_and_no_verdict() {
    let mut tab = solving("solve?jugs=3,10,7&drain=yes&target=5");
    tab.dispatch(type_in(Field::Drain, "yes"));
    tab.dispatch(type_in(Field::Tap, "no"));
    tab.settle();
    assert!(tab.page.needs_water() && tab.page.output.is_none());
    assert_eq!(
        tab.said,
        ["There is no water tap, and every jug is empty. Should the 10-litre jug start full?"]
    );
    let full_start = suggest_water_sources(tab.page.puzzle.as_ref().unwrap()).remove(0);
    tab.dispatch(edit_form(FormEdit::Accept(full_start)));
    assert_eq!(
        tab.address,
        "solve?jugs=3,10,7&start=0,10,0&tap=no&drain=yes&target=5"
    );
    assert!(!solving("solve?jugs=3,5&tap=no&target=0").page.needs_water());
}

#[test]
fn an_accepted_reading_of_a_typed_start_stays() {
    let mut tab = solving("solve?jugs=3,5&target=4");
    tab.dispatch(type_in(Field::Start, "1,5; 2,5"));
    accept_suggestion(&mut tab, 0);
    type_characters(&mut tab, Field::Jugs, "4, 9");
    assert_eq!(tab.address, "solve?jugs=4,9&start=1.5,2.5&target=4");
}

#[test]
fn the_unit_of_a_refused_url_stays_until_another_is_typed() {
    for (unit, target, expected) in [
        ("gallons", "4", "&unit=gallons"),
        ("gallons", "4 pints", "&unit=pints"),
        ("buckets", "4", ""),
    ] {
        let mut tab = solving(&format!("solve?jugs=3,5&unit={unit}&target=lots"));
        tab.dispatch(type_in(Field::Target, ""));
        tab.dispatch(type_in(Field::Target, target));
        assert_eq!(tab.address, format!("solve?jugs=3,5&target=4{expected}"));
    }
}
