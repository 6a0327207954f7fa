use crate::puzzle::{RiddleAmount, find_amounts, is_sentence};

fn format_amounts(text: &str) -> String {
    let format_amount = |amount: RiddleAmount| match amount.unit {
        Some(unit) => unit.append_to(&amount.value.to_string()),
        None => amount.value.to_string(),
    };
    Vec::from_iter(find_amounts(text).into_iter().map(format_amount)).join("; ")
}

#[test]
fn a_sentence_in_any_language_gives_each_of_its_amounts_once() {
    for (text, expected) in [
        (
            "Q2. Get 6 from pots of 9 and 4 pints, using the 9-pint pot. [15]",
            "2; 4 pints; 6; 9 pints; 15",
        ),
        (
            "They need four gallons from a three- and a five-gallon jug.",
            "3; 4 gallons; 5 gallons",
        ),
        ("3L and 5L jugs, get 4L", "3 litres; 4 litres; 5 litres"),
        (
            "Jugs hold 1 1/2 and 2.5 cups.2 cups are needed, from (0,0).",
            "1.5; 2 cups; 2.5 cups",
        ),
        ("3 and 5 litre jugs, measure 4", "3; 4; 5 litres"),
        ("The sizes are 8/5/3, so share it", "3; 5; 8"),
        (
            "Use 1 litre and 1 pint to get 300 ml",
            "1 litre; 1 pint; 300 ml",
        ),
        (
            "Miss mit 0,7 und 2 Liter genau 1.500 ab",
            "0.7; 1.5; 2 litres; 7; 1500",
        ),
        ("Есть два ведра: 4 л и 9 л. Как отмерить 6 л?", "4; 6; 9"),
        ("用3升和5升的壶量出4升水", "3; 4; 5"),
        ("3L和5L怎么量出4L", "3; 4 litres; 5"),
        (
            "７リットルと１１リットルの容器で２リットルを量る",
            "2; 7; 11",
        ),
        ("لديك إناء سعته 3 لترات وآخر سعته 5 لترات، قس 4", "3; 4; 5"),
        ("How do I solve this?", ""),
    ] {
        assert!(is_sentence(text), "{text}");
        assert_eq!(format_amounts(text), expected, "{text}");
    }
}

#[test]
fn short_input_and_its_prefixes_are_not_sentences() {
    for text in [
        "a dozen, 8, 5",
        "1 million, 3 million, 5 million",
        "three quarters",
        "8, 5, 3 lirtes",
        "exactly 2 gallons of water in the 4-gallon jug",
        "two and a half litres in the largest jug",
        "split equally",
    ] {
        for end in 0..=text.len() {
            assert!(!is_sentence(&text[..end]), "{}", &text[..end]);
        }
    }
}

#[test]
fn text_over_the_length_limit_is_not_read() {
    let text = "Please measure out 4 litres. ".repeat(70);
    assert!(!is_sentence(&text));
    assert_eq!(find_amounts(&text), []);
}
