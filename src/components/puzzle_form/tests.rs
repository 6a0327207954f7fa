//! The buttons that are offered for refused input and for a riddle.

use super::text::list_amount_choices;
use super::{FormState, Suggestion};
use crate::puzzle::{Field, Fields, GoalKind, Query, Source};
use crate::testing::list;

fn list_labels(fields: &Fields, source: Source) -> Vec<String> {
    let error = fields.parse(source).expect_err("the input is refused");
    let form = FormState::new(fields.clone(), source, GoalKind::Any);
    let suggestions = form.list_suggestions(&error);
    suggestions.iter().map(Suggestion::to_label).collect()
}

#[track_caller]
fn assert_labels(jugs: &str, target: &str, expected: &[&str]) {
    let mut fields = Fields::default();
    fields[Field::Jugs] = jugs.into();
    fields[Field::Target] = target.into();
    assert_eq!(
        list_labels(&fields, Source::Typed),
        expected,
        "{jugs} / {target}"
    );
}

#[test]
fn ambiguous_input_offers_each_reading() {
    assert_labels("3, 5", "3/4", &["Target 0.75?", "Target exactly (3, 4)?"]);
    assert_labels("3, 5", "0,4", &["Target exactly (0, 4)?", "Target 0.4?"]);
    assert_labels("7, 6, 2", "4,375", &["Target 4375?", "Target 4.375?"]);
    assert_labels("3/5", "4", &["One jug of 0.6?", "Jugs 3 and 5?"]);
    assert_labels(
        "1,500 ml",
        "4",
        &["Jugs 1 and 500 ml?", "One jug of 1500 ml?"],
    );
    assert_labels("1.500, 2", "4", &["Jugs 1.5 and 2?", "Jugs 1500 and 2?"]);
    assert_labels(
        "1,5; 2,5",
        "1",
        &["Jugs 1, 5, 2 and 5?", "Jugs 1.5 and 2.5?"],
    );
    assert_labels(
        "2 10 quart, 5, 4",
        "2",
        &[
            "Jugs 2, 10, 5 and 4 quarts?",
            "Jugs 10, 10, 5 and 4 quarts?",
        ],
    );
}

#[test]
fn a_reading_that_needs_confirmation_is_offered() {
    assert_labels("999,983 and 1,000,000", "4", &["Jugs 999983 and 1000000?"]);
    assert_labels("3, 5", "1/3", &["Target exactly (1, 3)?"]);
    assert_labels("3, 5", "4/0", &["Target exactly (4, 0)?"]);
    assert_labels(
        "8, 5, 3",
        "1,5",
        &["Target 1.5?", "Target exactly (1, 5, 0)?"],
    );
    let fields = Fields::from_query(&Query::new("jugs=3,5&target=500,000"));
    assert_eq!(list_labels(&fields, Source::Address), ["Target 500000?"]);
}

#[test]
fn input_with_no_valid_reading_offers_none() {
    for jugs in [
        "-3, 5",
        "3 pints, 5 gallons",
        "1e3",
        "lots",
        "1,2,3,4,5,6,7,8,9",
        "a 1 litre jug or 500 ml",
    ] {
        assert_labels(jugs, "4", &[]);
    }
}

#[test]
fn no_suggestion_drops_a_word_or_a_label() {
    for (jugs, target) in [
        ("a dozen, 8, 5", "6"),
        ("1 million, 3 million", "2"),
        ("1) 3 2) 5", "4"),
        ("2 jugs 3 and 5", "4"),
        ("4, 3", "three quarters"),
        ("4, 3", "1 or 2"),
        ("4, 3", "not 2"),
        ("4, 3", "1 in each"),
        ("8, 5, 3", "half of 6"),
        ("8, 5, 3", "split unequally"),
    ] {
        assert_labels(jugs, target, &[]);
    }
}

#[test]
fn a_short_target_is_offered_in_the_largest_jugs() {
    assert_labels("10, 7, 3", "5, 5", &["Target exactly (5, 5, 0)?"]);
    assert_labels("3, 10, 7", "6, 4", &["Target exactly (0, 6, 4)?"]);
    assert_labels("10, 7, 3", "8, 8", &[]);
    assert_labels("10, 7, 3", "5, 5 in jug 1", &[]);
}

#[test]
fn half_and_split_equally_offer_equal_shares() {
    for target in ["half", "Split equally", "divide in half"] {
        assert_labels(
            "10, 7, 3",
            target,
            &["One full jug, target exactly (5, 5, 0)?"],
        );
    }
    assert_labels("3, 2, 8", "half", &["One full jug, target 4?"]);
    assert_labels(
        "24, 13, 11, 5",
        "divide evenly",
        &[
            "One full jug, target exactly (12, 12, 0, 0)?",
            "One full jug, target exactly (8, 8, 8, 0)?",
        ],
    );
    let fields = Fields::from_query(&Query::new("jugs=10,7,3&start=5,3,0&tap=no&target=half"));
    assert_eq!(
        list_labels(&fields, Source::Address),
        ["Target exactly (4, 4, 0)?"]
    );
}

#[test]
fn an_amount_button_shows_its_unit_only_if_the_riddle_mixes_units() {
    for (riddle, labels, texts) in [
        ("3 and 5 litres", ["3", "5"], ["3", "5"]),
        ("3 and 5 gallons", ["3", "5"], ["3", "5 gallons"]),
        (
            "1 litre and 300 ml",
            ["1 litre", "300 ml"],
            ["1 litre", "300 ml"],
        ),
    ] {
        let choices = list_amount_choices(riddle).unwrap();
        assert_eq!(
            Vec::from_iter(choices.iter().map(|choice| &choice.label)),
            labels
        );
        assert_eq!(
            Vec::from_iter(choices.iter().map(|choice| &choice.text)),
            texts
        );
    }
}

#[test]
fn a_riddle_has_from_1_to_30_amount_buttons() {
    let list_choices = |count| list_amount_choices(&list(1..=count).replace(',', " or "));
    assert_eq!(list_choices(30).unwrap().len(), 30);
    assert!(list_choices(31).unwrap_err().contains("more than 30"));
    assert!(list_choices(0).unwrap_err().contains("no amounts"));
}
