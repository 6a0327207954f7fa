//! The readings that are offered for refused input.

use super::text::describe_interpretation;
use crate::puzzle::{Field, Fields, Query, Source};

fn list_labels(fields: &Fields, source: Source) -> Vec<String> {
    let error = fields.parse(source).expect_err("the input is refused");
    let interpretations = fields.find_interpretations(&error, source);
    interpretations
        .iter()
        .map(describe_interpretation)
        .collect()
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
    assert_labels("8, 5, 3", "1,5", &["Target 1.5?"]);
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
fn a_riddle_in_either_field_offers_its_amounts() {
    for (riddle, expected) in [
        (
            "You have a 3 litre jug and a 5 litre jug. How can you measure 4 litres?",
            "Jugs 3 and 5, target 4?",
        ),
        (
            "Measure exactly 6 quarts with two pails that hold exactly 4 and 9 quarts.",
            "Jugs 4 and 9 quarts, target 6?",
        ),
        (
            "You are given two jugs, a 4-gallon one and a 3-gallon one. How can you get exactly 2 \
             gallons of water into the 4-gallon jug?",
            "Jugs 4 and 3 gallons, target 2 in the 4-gallon jug?",
        ),
        (
            "In Die Hard 3, they need four gallons from a three- and a five-gallon jug.",
            "Jugs 3 and 5 gallons, target 4?",
        ),
        (
            "You start with a 3L jug and a 5L jug. Get 4L.",
            "Jugs 3 and 5, target 4?",
        ),
        (
            "Start with jugs of 3, 5 and 9 litres. Get 7.",
            "Jugs 3, 5 and 9, target 7?",
        ),
        ("jugs: 7, 11; target: 2", "Jugs 7 and 11, target 2?"),
        (
            "There are two 10-quart cans and a 4-quart jug. Get 2 quarts.",
            "Jugs 10, 10 and 4 quarts, target 2?",
        ),
        (
            "We want to divide 8 pints of wine equally, using two empty jugs of 5 and 3 pints.",
            "Jugs 8, 5 and 3 pints, start (8, 0, 0), no tap, target exactly (4, 4, 0)?",
        ),
    ] {
        assert_labels(riddle, "", &[expected]);
        assert_labels("", riddle, &[expected]);
        assert_labels("2, 6", riddle, &[expected]);
    }
}

#[test]
fn part_of_a_riddle_offers_only_its_own_field() {
    assert_labels(
        "two 10 litre cans, a 5 and a 4",
        "3",
        &["Jugs 10, 10, 5 and 4?"],
    );
    assert_labels("2 jugs 3 and 5", "4", &["Jugs 3 and 5?"]);
    assert_labels("jug 1 3L, jug 2 5L", "4", &["Jugs 3 and 5?"]);
    assert_labels(
        "They hold 8 litres, 5 litres and 3 litres",
        "4",
        &["Jugs 8, 5 and 3?"],
    );
    assert_labels("3, 5", "measure 4 please", &["Target 4?"]);
    assert_labels(
        "4, 3",
        "2 gallons in the 4-gallon jug",
        &["Target 2 gallons in the 4-gallon jug?"],
    );
}

#[test]
fn an_unmarked_last_amount_is_offered_as_the_target_and_as_a_jug() {
    for riddle in [
        "3 litre jug, 5 litre jug, 4 litres",
        "x = 3, y = 5, z = 4",
        "Jugs hold 3L and 5L. Show that 4L can be poured.",
        "Given jugs of 3 and 5, find a way to have 4 in one.",
    ] {
        assert_labels(riddle, "", &["Jugs 3 and 5, target 4?", "Jugs 3, 5 and 4?"]);
    }
}

#[test]
fn a_target_for_each_of_several_jugs_is_offered_only_as_a_split() {
    assert_labels(
        "Use jugs of 8, 5 and 3 litres to get 4 litres in each of two jugs.",
        "",
        &["Jugs 8, 5 and 3, start (8, 0, 0), no tap, target exactly (4, 4, 0)?"],
    );
    assert_labels(
        "Use cans of 40, 5 and 4 quarts to get 2 quarts in each small can.",
        "",
        &[],
    );
}

#[test]
fn a_goal_in_the_text_is_kept() {
    let each_jug = [
        "Target 1 in the 3-litre jug?",
        "Target 1 in the 5-litre jug?",
    ];
    assert_labels("3, 5", "1 in the larger jug", &each_jug);
    assert_labels("3, 5", "1 in the first", &each_jug);
    assert_labels("3, 5", "4 in B", &["Target 4 in the 5-litre jug?"]);
    assert_labels("3, 5", "get 4 in the fewest moves", &["Target 4?"]);
    assert_labels("3, 5", "get 4 in five minutes", &["Target 4?"]);
    assert_labels(
        "3L, 5L",
        "make the two hold 7L in total",
        &["Target 7 in total?"],
    );
    assert_labels(
        "",
        "Mum asks for 2 pints, and has pots of 7 and 12 pints.",
        &["Jugs 7 and 12 pints, target 2?"],
    );
    assert_labels("3, 5", "4 in total", &["Target 4 in total?"]);
    assert_labels(
        "With jugs of 3 and 5 litres, get 7 litres altogether.",
        "",
        &["Jugs 3 and 5, target 7 in total?"],
    );
    assert_labels(
        "Use jugs of 7 and 5 litres so that the 7-litre jug holds exactly 1 litre.",
        "",
        &["Jugs 7 and 5, target 1 in the 7-litre jug?"],
    );
}

#[test]
fn a_condition_that_the_amounts_do_not_settle_gets_no_suggestion() {
    for riddle in [
        "Jugs hold 10, 7 and 4 pints. The 7 and 4 pint jugs start full. Leave 2 pints.",
        "You have a full 3 litre jug, a full 5 litre jug and an empty 8 litre jug. Get 4 litres.",
        "A holds 5 litres and B holds 7 litres. Initially A contains 2 litres. Get 4 litres.",
        "A 10 litre can holds 6 litres at the start, and a 4 litre can is empty. Get 1 litre.",
        "Initially the 9 pint jug has 2 pints and the 4 pint jug has none. Make 7 pints.",
        "Two jugs of 4 and 3 litres. Start state (0,0), goal state (2,0).",
    ] {
        assert_labels(riddle, "", &[]);
    }
    for target in ["1 in each", "1 or 4", "6 in two jugs"] {
        assert_labels("3, 5", target, &[]);
    }
}

#[test]
fn a_full_jug_in_a_riddle_is_offered_first() {
    assert_labels(
        "A 12 litre jug is full, and jugs of 7 and 5 litres are empty. Get 1 litre.",
        "",
        &[
            "Jugs 12, 7 and 5, start (12, 0, 0), no tap, target 1?",
            "Jugs 12, 7 and 5, target 1?",
        ],
    );
}

#[test]
fn half_and_split_equally_offer_equal_shares() {
    let halves = "Start (10, 0, 0), no tap, target exactly (5, 5, 0)?";
    assert_labels("10, 7, 3", "half", &[halves]);
    assert_labels("10, 7, 3", "Split equally", &[halves]);
    assert_labels("10, 7, 3", "share the 10 equally", &[halves]);
    assert_labels("3, 2, 8", "half", &["Start (0, 0, 8), no tap, target 4?"]);
    assert_labels(
        "10, 7, 3 (no tap, the 10 full)",
        "half",
        &["Jugs 10, 7 and 3, start (10, 0, 0), no tap, target exactly (5, 5, 0)?"],
    );
    assert_labels(
        "24, 13, 11, 5",
        "divide evenly",
        &[
            "Start (24, 0, 0, 0), no tap, target exactly (12, 12, 0, 0)?",
            "Start (24, 0, 0, 0), no tap, target exactly (8, 8, 8, 0)?",
        ],
    );
    let fields = Fields::from_query(&Query::new("jugs=10,7,3&start=5,3,0&tap=no&target=half"));
    assert_eq!(
        list_labels(&fields, Source::Address),
        ["Target exactly (4, 4, 0)?"]
    );
}
