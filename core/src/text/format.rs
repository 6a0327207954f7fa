//! Numbers, amounts, lists and sentences.

use crate::puzzle::Measure;

/// `1,234,567`.
pub fn number(value: u64) -> String {
    match value / 1000 {
        0 => value.to_string(),
        thousands => format!("{},{:03}", number(thousands), value % 1000),
    }
}

/// `1 move`, `2 moves`.
pub fn count(value: u64, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        number(value),
        if value == 1 { "" } else { "s" }
    )
}

/// `1,234.5`.
pub fn amount(measure: Measure, value: impl Into<u64>) -> String {
    let (whole, fraction) = measure.split(value.into());
    number(whole) + &fraction
}

/// `1 litre`, `2.5 gallons`.
pub fn volume(measure: Measure, value: impl Into<u64>) -> String {
    let value = value.into();
    format!("{} {}", amount(measure, value), unit(measure, value))
}

pub fn unit(measure: Measure, value: u64) -> &'static str {
    if amount(measure, value) == "1" {
        measure.unit.singular()
    } else {
        measure.unit.name()
    }
}

pub fn moves(value: impl Into<u64>) -> String {
    count(value.into(), "move")
}

/// `a, b and c`.
pub fn list(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}

/// A heading with a full stop, so that a screen reader pauses after it.
pub fn sentence(heading: String) -> String {
    if heading.ends_with(['!', '?']) {
        heading
    } else {
        heading + "."
    }
}

/// One sentence after another, passing over any that is empty.
pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    let mut sentences = Vec::from_iter(sentences);
    sentences.retain(|sentence| !sentence.is_empty());
    sentences.join(" ")
}

/// Keeps each position in a sentence on one line.
pub fn unbroken(sentence: &str) -> String {
    let mut is_inside = false;
    let mut text = String::new();
    for letter in sentence.chars() {
        match letter {
            '(' => is_inside = true,
            ')' => is_inside = false,
            _ => {}
        }
        text.push(if is_inside && letter == ' ' {
            '\u{a0}'
        } else {
            letter
        });
    }
    text
}

pub fn right_or_wrong(is_right: bool) -> &'static str {
    if is_right { "Right." } else { "Not quite." }
}

pub fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
