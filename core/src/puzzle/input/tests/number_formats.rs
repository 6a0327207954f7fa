//! Property tests: a puzzle is printed in a style that people use, and parsed again.

use crate::puzzle::input::{ParseError, Quantity, Source, is_sentence};
use crate::puzzle::{Field, Fields, Measure, Puzzle, Unit};
use crate::testing::{check_property, list, puzzle};
use num_integer::gcd;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use std::cell::Cell;

/// Amounts here are in thousandths.
const ONE: u64 = 1_000;
const THOUSANDTHS: Measure = Measure {
    unit: Unit::Litres,
    decimals: 3,
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Parts {
    Point,
    Comma,
    /// With what joins a whole number to its fraction.
    Mixed(&'static str),
    Improper,
    Sign(&'static str),
}

#[derive(Clone, Copy, Debug)]
struct Style {
    parts: Parts,
    thousands: &'static str,
    separator: &'static str,
    last_separator: &'static str,
    brackets: [&'static str; 2],
    unit: &'static str,
    is_unit_on_each: bool,
    /// The words before and after each jug's size.
    jug_words: [&'static str; 2],
    target_prefix: &'static str,
    uses_number_words: bool,
    wildcard: &'static str,
    invisible_mark: &'static str,
}

prop_compose! {
    fn generate_style()(
        parts in select(&[
            Parts::Point,
            Parts::Point,
            Parts::Comma,
            Parts::Mixed(" "),
            Parts::Mixed("-"),
            Parts::Mixed(" and "),
            Parts::Improper,
            Parts::Sign(""),
            Parts::Sign(" "),
        ]),
        thousands in select(&["", "", "", ",", " ", "\u{202f}", "'"]),
        separator in select(&[
            ", ", ", ", ",", " ", "; ", ";", " and ", " & ", "/", " / ", "\t", " | ",
        ]),
        ends_with_and in prop::bool::weighted(0.3),
        brackets in select(&[["", ""], ["", ""], ["", ""], ["(", ")"], ["[", "]"]]),
        unit in select(&["", "", "L", " litres", "-gallon", " Cups", "ml", " gal.", " qt"]),
        is_unit_on_each in any::<bool>(),
        jug_words in select(&[
            ["", ""], ["", ""], ["a ", " jug"], ["the ", " pail"], ["a jar of ", ""],
        ]),
        target_prefix in select(&["", "", "exactly "]),
        uses_number_words in prop::bool::weighted(0.2),
        wildcard in select(&["*", "?", "any", "x", "y", "n"]),
        invisible_mark in select(&["", "", "\u{200e}", "\u{202b}"]),
    ) -> Style {
        let ends_with_and = ends_with_and && separator.contains([',', ';']);
        let names_containers = is_unit_on_each && !unit.is_empty();
        Style {
            parts,
            thousands,
            separator,
            last_separator: if ends_with_and { " and " } else { separator },
            brackets,
            unit,
            is_unit_on_each,
            jug_words: if names_containers { jug_words } else { ["", ""] },
            target_prefix,
            uses_number_words: uses_number_words && parts == Parts::Point,
            wildcard,
            invisible_mark,
        }
    }
}

/// `None` for a number above 999.
fn spell_number(number: u64) -> Option<String> {
    const ONES: &str = "zero one two three four five six seven eight nine ten eleven twelve \
        thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
    const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
    let get_word = |words: &str, index| words.split(' ').nth(index as usize).map(String::from);
    Some(match number {
        0..20 => get_word(ONES, number)?,
        20..100 if number.is_multiple_of(10) => get_word(TENS, number / 10 - 2)?,
        20..100 => [spell_number(number / 10 * 10)?, spell_number(number % 10)?].join("-"),
        100..1000 if number.is_multiple_of(100) => spell_number(number / 100)? + " hundred",
        100..1000 => [
            spell_number(number / 100 * 100)?,
            spell_number(number % 100)?,
        ]
        .join(" and "),
        _ => return None,
    })
}

impl Style {
    /// Nobody parts a list with a sign that is inside their numbers too, nor could read that back.
    fn is_legible(self) -> bool {
        let is_inside = |sign: &str| match sign {
            "," => self.thousands == "," || self.parts == Parts::Comma,
            " " => self.thousands.contains(char::is_whitespace) || self.uses_number_words,
            "/" => self.parts != Parts::Point,
            _ => false,
        };
        let has_comma_twice = self.thousands == "," && self.parts == Parts::Comma;
        !is_inside(self.separator) && !has_comma_twice
    }

    fn whole(self, number: u64) -> String {
        match number / 1000 {
            0 => number.to_string(),
            thousands => format!(
                "{}{}{:03}",
                self.whole(thousands),
                self.thousands,
                number % 1000
            ),
        }
    }

    fn amount(self, amount: u64) -> String {
        let (whole, decimals) = THOUSANDTHS.split(amount);
        if self.uses_number_words
            && decimals.is_empty()
            && let Some(words) = spell_number(whole)
        {
            return words;
        }
        let common = gcd(amount, ONE);
        let after_whole = |join, fraction: &str| {
            if whole == 0 {
                fraction.into()
            } else {
                format!("{}{join}{fraction}", self.whole(whole))
            }
        };
        match self.parts {
            _ if decimals.is_empty() => self.whole(whole),
            Parts::Point => self.whole(whole) + &decimals,
            Parts::Comma => self.whole(whole) + &decimals.replace('.', ","),
            Parts::Mixed(join) => {
                after_whole(join, &format!("{}/{}", amount % ONE / common, ONE / common))
            }
            Parts::Improper => format!("{}/{}", amount / common, ONE / common),
            Parts::Sign(join) => after_whole(
                join,
                ["⅛", "¼", "⅜", "½", "⅝", "¾", "⅞"][(amount % ONE / 125 - 1) as usize],
            ),
        }
    }

    /// `None` is a wildcard. `before` and `after` surround each amount.
    fn format_list(self, amounts: &[Option<u64>], [before, after]: [&str; 2]) -> String {
        let mut text = String::new();
        for (index, &amount) in amounts.iter().enumerate() {
            let is_last = index + 1 == amounts.len();
            if index > 0 {
                text += if is_last {
                    self.last_separator
                } else {
                    self.separator
                };
            }
            let Some(amount) = amount else {
                text += self.wildcard;
                continue;
            };
            let unit = if self.is_unit_on_each || is_last {
                self.unit
            } else {
                ""
            };
            text += &[
                before,
                self.invisible_mark,
                &self.amount(amount),
                unit,
                after,
            ]
            .concat();
        }
        let [open, close] = if amounts.len() > 1 {
            self.brackets
        } else {
            ["", ""]
        };
        format!("{open}{text}{close}")
    }
}

#[derive(Debug)]
struct Amounts {
    jugs: Vec<Option<u64>>,
    start: Vec<Option<u64>>,
    target: Vec<Option<u64>>,
}

prop_compose! {
    fn generate_amounts()(
        step in select(&[ONE, ONE, 500, 250, 125]),
        max_size in select(&[3, 12, 900, 20_000]),
        draws in vec((0..u64::MAX, 0..u64::MAX, prop::bool::weighted(0.2)), 2..=5),
        has_start in prop::bool::weighted(0.2),
        is_exact in prop::bool::weighted(0.3),
    ) -> Amounts {
        let mut amounts = Amounts { jugs: Vec::new(), start: Vec::new(), target: Vec::new() };
        for (size_draw, content_draw, is_wildcard) in draws {
            let size_steps = 1 + size_draw % (max_size * ONE / step);
            let content = content_draw % (size_steps + 1) * step;
            amounts.jugs.push(Some(size_steps * step));
            if has_start {
                amounts.start.push(Some(content));
            }
            if is_exact {
                amounts.target.push((!is_wildcard).then_some(content));
            } else {
                amounts.target = vec![Some(content)];
            }
        }
        amounts
    }
}

fn print_fields(amounts: &Amounts, style: Style) -> Fields {
    let mut fields = Fields::default();
    fields[Field::Jugs] = style.format_list(&amounts.jugs, style.jug_words);
    fields[Field::Start] = style.format_list(&amounts.start, ["", ""]);
    fields[Field::Target] =
        style.target_prefix.to_owned() + &style.format_list(&amounts.target, ["", ""]);
    fields
}

fn build_expected_puzzle(amounts: &Amounts, style: Style) -> Puzzle {
    let format_amount = |amount: &Option<u64>| amount.map_or("*".into(), |n| THOUSANDTHS.write(n));
    let [jugs, start, target] = [&amounts.jugs, &amounts.start, &amounts.target]
        .map(|amounts| list(amounts.iter().map(format_amount)));
    let unit = Unit::from_word(style.unit.trim_matches([' ', '-', '.'])).unwrap_or_default();
    puzzle(&format!(
        "jugs={jugs}&start={start}&target={target}&unit={}",
        unit.name()
    ))
}

/// Calls `check` on each case, with the printed fields and the puzzle that they describe.
fn check_styled_puzzles(case_count: u32, check: impl Fn(Fields, Puzzle)) {
    let style = generate_style().prop_filter("legible", |style| style.is_legible());
    check_property(
        case_count,
        (generate_amounts(), style),
        |(amounts, style)| {
            check(
                print_fields(&amounts, style),
                build_expected_puzzle(&amounts, style),
            );
        },
    );
}

#[test]
fn an_ambiguous_comma_or_space_offers_the_intended_reading() {
    let offered_count = Cell::new(0);
    check_styled_puzzles(10_000, |fields, expected| {
        let Err(error) = fields.parse(Source::Typed) else {
            return;
        };
        let interpretations = fields.find_interpretations(&error, Source::Typed);
        if error.field == Field::Jugs
            && matches!(error.cause, ParseError::AmbiguousMark(_))
            && interpretations.len() > 1
        {
            let intended = Fields::format_for_form(&expected)
                .parse_numbers(Field::Jugs, Source::Typed)
                .unwrap();
            let intended = Vec::from_iter(intended.into_iter().map(Quantity::Number));
            let is_offered = interpretations
                .iter()
                .any(|reading| reading.quantities == intended);
            assert!(is_offered, "{fields:?}");
            offered_count.update(|count| count + 1);
        }
    });
    assert!(offered_count.get() > 500, "{offered_count:?}");
}

#[test]
fn a_puzzle_in_any_style_parses_to_itself_or_to_an_error() {
    const CASES: u32 = 60_000;
    let parsed_count = Cell::new(0);
    check_styled_puzzles(CASES, |fields, expected| {
        if let Ok(actual) = fields.parse(Source::Typed) {
            assert_eq!(actual.to_string(), expected.to_string(), "{fields:?}");
            parsed_count.update(|count| count + 1);
        }
    });
    assert!(parsed_count.get() > CASES / 2, "{parsed_count:?}");
}

#[test]
fn no_prefix_of_a_valid_field_is_a_sentence() {
    check_styled_puzzles(500, |fields, _| {
        if fields.parse(Source::Typed).is_err() {
            return;
        }
        for text in [&fields[Field::Jugs], &fields[Field::Target]] {
            for (end, _) in text.char_indices() {
                assert!(!is_sentence(&text[..end]), "{}", &text[..end]);
            }
            assert!(!is_sentence(text), "{text}");
        }
    });
}
