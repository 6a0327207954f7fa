use crate::puzzle::input::{InputError, ParseError, Source};
use crate::puzzle::{Field, Fields, Puzzle, Query};
use crate::testing::{
    check_property, fewest, generate_mangled_text, generate_puzzle, plain_search, puzzle,
};
use crate::text::input;

fn typed(jugs: &str, target: &str) -> Result<Puzzle, InputError> {
    let mut fields = Fields::default();
    (fields[Field::Jugs], fields[Field::Target]) = (jugs.into(), target.into());
    fields.parse(Source::Typed)
}

#[test]
fn lists_are_read_as_people_type_them() {
    let spellings = [
        "3,5",
        "3 5",
        "3; 5",
        "3 and 5",
        "3L, 5 litres",
        "[3, 5]",
        "  3 ,5 ",
        "(3,5)",
        "3 l & 5 LITERS",
        "3\t5\r\n",
        "3,5,",
        "3, 5.",
        "3-litre, 5-litre",
        "3\u{a0}5",
        "03, 05",
        "３，５",
        "Jugs 3 and 5",
        "3 litre jug and 5 litre jug",
        "3L and 5L jugs",
        "3 litre jug and 5",
        "3, 5 (litres)",
        "(3) (5)",
        "(3, 5",
    ];
    for jugs in spellings {
        assert_eq!(
            typed(jugs, " 4 L"),
            Ok(puzzle("jugs=3,5&target=4")),
            "{jugs}"
        );
    }
    for jugs in ["998,999,1000", "998/999/1000", "998, 999, 1000"] {
        assert_eq!(
            typed(jugs, "499"),
            Ok(puzzle("jugs=998,999,1000&target=499")),
            "{jugs}"
        );
    }
    assert_eq!(
        typed("701,853,997", "500"),
        Ok(puzzle("jugs=701,853,997&target=500"))
    );
}

#[test]
fn homework_wording_is_parsed() {
    for (jugs, target, expected) in [
        (
            "a 4-gallon jug and a 3-gallon jug",
            "exactly 2 gallons",
            "jugs=4,3&target=2&unit=gallons",
        ),
        (
            "10-quart pitcher, 7-quart pitcher",
            "5",
            "jugs=10,7&target=5&unit=quarts",
        ),
        (
            "a jug of 8 pints and another jug of 5 pints",
            "2 pints of water",
            "jugs=8,5&target=2&unit=pints",
        ),
        (
            "Buckets of 4 and 9 qts.",
            "Six",
            "jugs=4,9&target=6&unit=quarts",
        ),
        (
            "the 7 fl oz glass; the 11 fl. oz. glass",
            "2",
            "jugs=7,11&target=2&unit=ounces",
        ),
        (
            "a gallon jug and a 3 gallon jug",
            "a gallon",
            "jugs=1,3&target=1&unit=gallons",
        ),
        ("three and five", "four", "jugs=3,5&target=4"),
        (
            "twenty-one, one hundred twenty seven, three",
            "a hundred",
            "jugs=21,127,3&target=100",
        ),
        (
            "two and a half litres, four",
            "half a litre",
            "jugs=2.5,4&target=0.5",
        ),
        ("3 gal., 5 gal.", "4", "jugs=3,5&target=4&unit=gallons"),
        ("\u{200e}3, 5", "4\u{200f}", "jugs=3,5&target=4"),
        (
            "\u{202a}1\u{200b}3\u{202c}, \u{2066}5\u{2069}",
            "4",
            "jugs=13,5&target=4",
        ),
        ("3\u{2011}litre, 5\u{2013}litre", "4 ℓ", "jugs=3,5&target=4"),
        ("4, 3", "(2, y)", "jugs=4,3&goal=exact&target=2,*"),
        ("4, 3", "(X,2)", "jugs=4,3&goal=exact&target=*,2"),
        ("8, 5, 3", "n, 4, ?", "jugs=8,5,3&goal=exact&target=*,4,*"),
    ] {
        assert_eq!(
            typed(jugs, target),
            Ok(puzzle(expected)),
            "{jugs} / {target}"
        );
    }
}

#[test]
fn a_target_can_name_its_location() {
    for (jugs, target, expected) in [
        ("4, 3", "2 in the 4-litre jug", "jugs=4,3&jug=1&target=2"),
        ("4, 3", "2L IN THE 3 L JUG.", "jugs=4,3&jug=2&target=2"),
        ("4, 3", "2 in the 3", "jugs=4,3&jug=2&target=2"),
        (
            "4, 3",
            "exactly two into the 4-gallon jug",
            "jugs=4,3&jug=1&target=2&unit=gallons",
        ),
        (
            "1.5, 2.5",
            "1 1/2 in the 2.5-litre jug",
            "jugs=1.5,2.5&jug=2&target=1.5",
        ),
        ("3, 5", "4 in jug 2", "jugs=3,5&jug=2&target=4"),
        ("3, 5", "4 in jug B", "jugs=3,5&jug=2&target=4"),
        (
            "2.5, 3.5",
            "1 in the 3,5-litre jug",
            "jugs=2.5,3.5&jug=2&target=1",
        ),
        ("3, 5", "4 in jug two", "jugs=3,5&jug=2&target=4"),
        ("3, 5", "1 in the first", "jugs=3,5&jug=1&target=1"),
        ("3, 5", "1 in the larger jug", "jugs=3,5&jug=2&target=1"),
        ("3, 5", "1 in the smallest jug", "jugs=3,5&jug=1&target=1"),
        ("3, 5", "4 in any jug", "jugs=3,5&target=4"),
        ("3, 5", "7 in total", "jugs=3,5&goal=total&target=7"),
    ] {
        assert_eq!(
            typed(jugs, target),
            Ok(puzzle(expected)),
            "{jugs} / {target}"
        );
    }
    assert_eq!(
        puzzle("jugs=3,5&goal=exact&target=4+in+jug+2"),
        puzzle("jugs=3,5&jug=2&target=4")
    );
}

#[test]
fn a_slash_in_the_target_is_a_list_a_fraction_or_ambiguous() {
    for (jugs, target, expected) in [
        ("3, 5", "0/4", "jugs=3,5&goal=exact&target=0,4"),
        ("4, 3", "2/2", "jugs=4,3&goal=exact&target=2,2"),
        ("1/2, 4", "0/4", "jugs=0.5,4&goal=exact&target=0,4"),
        ("3, 5", "*/4", "jugs=3,5&goal=exact&target=*,4"),
        ("1/2, 1 1/4", "3/4", "jugs=0.5,1.25&target=0.75"),
        ("3, 5, 8", "3/4", "jugs=3,5,8&target=0.75"),
    ] {
        assert_eq!(
            typed(jugs, target),
            Ok(puzzle(expected)),
            "{jugs} / {target}"
        );
    }
    assert_eq!(puzzle("jugs=3,5&target=0/4"), puzzle("jugs=3,5&target=0,4"));
    let get_cause = |jugs, target| typed(jugs, target).unwrap_err().cause;
    assert_eq!(
        get_cause("3, 5", "3/4"),
        ParseError::FractionOrList("3/4".into())
    );
    assert_eq!(
        get_cause("8, 5, 3", "0/4"),
        ParseError::WrongTargetCount {
            jug_count: 3,
            actual: 2
        }
    );
    assert!(matches!(
        get_cause("3, 5", "1/3"),
        ParseError::InexactFraction { .. }
    ));
}

#[test]
fn text_that_only_resembles_a_list_is_refused() {
    for (jugs, target, expected) in [
        ("٣ ٥", "4", "Use the digits 0 to 9."),
        (
            "3 litre jug, 5 litre jug, 4 litres",
            "1",
            "“4 litres” may not be a jug.",
        ),
        ("3L jug 1, 5L jug 2", "4", "“2” may not be a jug."),
        ("3L, 5L, exactly 4L", "1", "“exactly” is not an amount."),
        ("3, 5", "4 in", "The jug is missing."),
        (
            "3, 5",
            "4 in jug 3",
            "“jug 3” does not identify one of the jugs.",
        ),
        ("3, 5", "4 in jug 0", "“jug 0” does not identify"),
        (
            "3, 5",
            "2 in the 4-litre jug",
            "“the 4-litre jug” does not identify",
        ),
        (
            "5, 5, 3",
            "2 in the 5-litre jug",
            "“the 5-litre jug” does not identify",
        ),
        ("3, 5", "1 in each", "“each” does not identify"),
        ("3, 5", "6 in two jugs", "“two jugs” does not identify"),
        ("3, 5", "1, 2 in jug 1", "You typed 2 amounts."),
        (
            "4, 3 pints",
            "2 in the 4-litre jug",
            "mixes pints and litres",
        ),
        ("2 hundred, 5", "1", "“hundred” is not an amount."),
        ("3, y", "1", "“y” is not an amount."),
        ("3, 5", "4?", "“4?” is not an amount."),
        ("3, 5", "2 of 4", "“of” is not an amount."),
        ("4, 3", "(2, b)", "with * for any amount."),
    ] {
        let message = input::error(&typed(jugs, target).unwrap_err());
        assert!(message.contains(expected), "{jugs} / {target}: {message}");
    }
}

#[test]
fn a_field_is_refused_above_its_length_limit() {
    let pad_jugs = |length: usize| format!("3,{}5", "\u{a0}".repeat(length - 3));
    assert_eq!(
        typed(&pad_jugs(2_000), "4"),
        Ok(puzzle("jugs=3,5&target=4"))
    );
    assert_eq!(
        typed(&pad_jugs(2_001), "4").unwrap_err().cause,
        ParseError::TooLong
    );
}

#[test]
fn what_may_be_one_number_is_never_read_as_a_list() {
    for jugs in [
        "1,000",
        "1,500",
        "3, 1,000",
        "1,500 2,500",
        "1,000,000",
        "1 000",
        "999,983 and 1,000,000",
        "1,500L",
        "3,1,000",
        "1,5; 2,5",
        "0,75 1,5",
        "0,75",
        "1 500; 2 500",
        "1,5 and 2",
    ] {
        assert!(
            matches!(
                typed(jugs, "4"),
                Err(InputError {
                    cause: ParseError::AmbiguousMark(_),
                    ..
                })
            ),
            "{jugs}"
        );
    }
    assert!(matches!(
        typed("7, 6, 2", "4,375").unwrap_err().cause,
        ParseError::AmbiguousMark(_)
    ));
    assert!(matches!(
        typed("3, 5", ",5").unwrap_err().cause,
        ParseError::AmbiguousMark(_)
    ));
    assert_eq!(puzzle("jugs=3,500&target=4").capacities(), [3, 500]);
}

#[test]
fn a_unit_and_decimals_carry_through() {
    for (jugs, target, address) in [
        (
            "3 gallons, 5 gallons",
            "4",
            "jugs=3,5&target=4&unit=gallons",
        ),
        ("3, 5", "4 Pints", "jugs=3,5&target=4&unit=pints"),
        ("1.5 and 2.50", "2", "jugs=1.5,2.5&target=2"),
        ("8, 5, 3", "4, 4, 0", "jugs=8,5,3&goal=exact&target=4,4,0"),
    ] {
        assert_eq!(typed(jugs, target).unwrap().to_string(), address);
    }
    assert!(typed("3 gallons, 5", "4 litres").is_err());
}

#[test]
fn a_fraction_that_is_an_exact_decimal_is_read_as_one() {
    for jugs in [
        "1 1/2, 2 1/2 litres",
        "1½ 2½",
        "1 ½ l; 2 ½ l",
        "1-1/2 and 2-1/2",
        "3/2,5/2",
        "1 3/6\n2 1⁄2",
    ] {
        assert_eq!(
            typed(jugs, "2"),
            Ok(puzzle("jugs=1.5,2.5&target=2")),
            "{jugs}"
        );
    }
    assert_eq!(
        typed("1/2, 3/4", "1/4"),
        Ok(puzzle("jugs=0.5,0.75&target=0.25"))
    );
    assert_eq!(typed("1, 2", "1 1/8"), Ok(puzzle("jugs=1,2&target=1.125")));
}

#[test]
fn a_fraction_that_may_be_part_of_a_list_is_refused() {
    for jugs in [
        "3/5",
        "2 1/2",
        "1 1/2 2 1/2",
        "1 and 1/2, 2 and 1/2",
        "1,5/2,5",
        "1,500/2,500",
    ] {
        assert_eq!(
            typed(jugs, "1").unwrap_err().cause,
            ParseError::FractionOrList(jugs.into())
        );
    }
    assert_eq!(
        typed("3 5", "1 1/2").unwrap_err().cause,
        ParseError::FractionOrList("1 1/2".into())
    );
}

#[test]
fn brackets_make_a_list_of_what_could_be_one_number() {
    assert_eq!(
        typed("4, 3", "(2,0)"),
        Ok(puzzle("jugs=4,3&goal=exact&target=2,0"))
    );
    assert_eq!(
        typed("[3,500] ml", "(0,4)"),
        Ok(puzzle("jugs=3,500&goal=exact&target=0,4&unit=ml"))
    );
    for jugs in ["[1,5; 2,5]", "(1,5) (2,5)", "[1,000]"] {
        assert_eq!(
            typed(jugs, "1").unwrap_err().cause,
            ParseError::AmbiguousMark(jugs.into())
        );
    }
}

#[test]
fn a_field_that_takes_one_number_reads_thousands() {
    for (target, litres) in [
        ("500,000", 500_000),
        ("1 234 567", 1_234_567),
        ("1,000 litres", 1_000),
    ] {
        assert_eq!(
            typed("3, 5", target).unwrap().goal().target(),
            Some(litres),
            "{target}"
        );
    }
}

#[test]
fn a_number_that_counts_or_names_jugs_is_never_a_capacity() {
    for (jugs, count) in [
        ("2 jugs 3 and 5", "2"),
        ("3 jugs, 8, 5 and 3 litres", "3"),
        ("jug 1 3L, jug 2 5L", "1"),
        ("2 5-litre jugs", "2"),
        ("2 10 quart, 5, 4", "2"),
        ("two 10, 5, 4", "2"),
        ("one 3L jug and one 5L jug", "1"),
        ("1) 3 2) 5", "1"),
        ("(1) 3 (2) 5", "1"),
        ("[1] 3L, [2] 5L", "1"),
        ("8 (8), 5 (0), 3 (0)", "8"),
        ("(3, 5), (4, 0)", "5"),
    ] {
        assert_eq!(
            typed(jugs, "4").unwrap_err().cause,
            ParseError::CountOrSize(count.into()),
            "{jugs}"
        );
    }
}

#[test]
fn a_message_names_the_field_and_the_cause() {
    for (query, message) in [
        ("target=4", "Jugs: An amount is missing. Type the jug sizes"),
        ("jugs=3,5", "Target: An amount is missing"),
        (
            "jugs=3,5&target=1/3",
            "cannot be written exactly in 6 decimal places. Multiply every amount by 3.",
        ),
        (
            "jugs=1/4+cup,+1/3+cup,+1+cup&target=1",
            "Jugs: The fraction “1/3” cannot be written exactly",
        ),
        (
            "jugs=3,5&target=1⅔",
            "The fraction “1⅔” cannot be written exactly",
        ),
        (
            "jugs=3,5&target=1/128",
            "cannot be written exactly in 6 decimal places",
        ),
        (
            "jugs=3,5&target=1/0",
            "“1/0” is ambiguous: it may be one amount or a list.",
        ),
        (
            "jugs=1,2,3,4&target=1/2,+3/2",
            "Target: You typed 2 amounts for 4 jugs",
        ),
        (
            "jugs=1000000,3&target=0.0001",
            "Target: With 4 decimal places here, no jug can hold more than 100,000",
        ),
        (
            "jugs=1000000,3&start=0,0.0001&target=1",
            "Starting amounts: With 4 decimal places",
        ),
        (
            "jugs=1000000001,3&target=0.5",
            "Jugs: A jug is too large. Type a size of at most 1,000,000,000",
        ),
        ("jugs=3,-5&target=4", "Jugs: “-5” is negative"),
        ("jugs=1,000&target=4", "is ambiguous"),
        ("jugs=3l,5ml&target=4", "unit"),
        ("jugs=3,5&target=1e3", "“1e3” is not an amount"),
        ("jugs=3,*&target=4", "“*” is not an amount"),
        ("jugs=1,2,3,4,5,6,7,8,9&target=4", "9 jugs are too many"),
        ("jugs=3,1000000001&target=4", "at most 1,000,000,000"),
        (
            "jugs=3,5&start=4,0&target=4",
            "Starting amounts: The 3-litre jug cannot hold 4 litres. Type 3 or less.",
        ),
        (
            "jugs=3,5&start=1&target=4",
            "Starting amounts: You typed 1 amount for 2 jugs",
        ),
        (
            "jugs=3,5&goal=exact&target=1,2,3",
            "Target: You typed 3 amounts for 2 jugs",
        ),
        (
            "jugs=3,5&goal=total&target=1,2",
            "Target: You typed 2 amounts. Type only one.",
        ),
        ("jugs=3,5&goal=jug&jug=3&target=4", "from 1 to 2"),
        (
            "jugs=3,5&goal=most&target=4",
            "Goal: The link has an unknown value. Use one of these: any, total",
        ),
        (
            "jugs=3,5&tap=maybe&target=4",
            "Water tap: The link has an unknown value. Use one of these: yes, no",
        ),
    ] {
        let said = input::error(&query.parse::<Puzzle>().unwrap_err());
        assert!(said.contains(message), "{query}: {said}");
    }
}

#[test]
fn an_address_may_be_encoded_spaced_or_in_capitals() {
    let clean = puzzle("jugs=3,5&tap=no&goal=exact&target=*,4");
    assert_eq!(
        puzzle("TARGET=%2A%2C+4&Goal=Exact&jugs=3%2C%205&tap=NO%20&utm=x"),
        clean
    );
}

#[test]
fn a_puzzle_survives_the_trip_to_text_and_back() {
    check_property(5_000, generate_puzzle(), |original| {
        assert_eq!(puzzle(&original.to_string()), original);
        assert_eq!(
            Fields::format_for_form(&original).parse(Source::Typed),
            Ok(original)
        );
    });
}

#[test]
fn mangled_text_is_a_puzzle_or_an_error_and_never_a_panic() {
    check_property(40_000, generate_mangled_text(generate_puzzle()), |text| {
        let fields = Fields::from_query(&Query::new(&text));
        for source in [Source::Address, Source::Typed] {
            match fields.parse(source) {
                Ok(read) => {
                    assert_eq!(puzzle(&read.to_string()), read);
                    // What arithmetic claims of it must be what a search finds.
                    if read
                        .capacities()
                        .iter()
                        .map(|&litres| f64::from(litres) + 1.0)
                        .product::<f64>()
                        < 200.0
                    {
                        let is_solvable = fewest(&read, &plain_search(&read)).is_some();
                        assert!(
                            !(is_solvable && read.find_infeasibility_reason().is_some()),
                            "{read}"
                        );
                        assert!(is_solvable || !read.is_provably_solvable(), "{read}");
                    }
                }
                Err(error) => {
                    assert!(input::error(&error).ends_with('.'));
                    for interpretation in fields.find_interpretations(&error, source) {
                        assert!(!interpretation.quantities.is_empty(), "{fields:?}");
                    }
                }
            }
        }
    });
}
