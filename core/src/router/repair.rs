//! Undoes what chat and mail programs do to a link.

use percent_encoding::percent_decode_str;
use std::iter::once;

/// What a sentence may put straight after a link.
const PUNCTUATION: &str = ".,;:!)]}>'\"’”»…";

pub fn repair_link(fragment: &str) -> String {
    // Text that a form refused may hold any sign, and is kept exactly.
    if fragment.ends_with("&typed") {
        return fragment.trim_start_matches(['#', '/']).into();
    }
    let fragment = unescape(fragment);
    let fragment = fragment
        .trim_start_matches(['#', '!', '/'])
        .trim_end_matches(|character: char| {
            character.is_whitespace() || PUNCTUATION.contains(character)
        });
    join_queries(fragment)
}

/// No value of ours has a sign in it that needs escaping, so it is safe to decode before splitting.
fn unescape(fragment: &str) -> String {
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let decoded = decode(&decode(fragment));
    let mut parameters = decoded.split('&');
    let first = parameters.next().unwrap_or_default();
    let unescaped: Vec<&str> = once(first).chain(parameters.map(strip_entities)).collect();
    unescaped.join("&")
}

/// Removes what HTML escaping adds after a `&`, however many times it was applied.
fn strip_entities(mut text: &str) -> &str {
    const ENTITIES: [&str; 3] = ["amp;", "#38;", "#x26;"];
    while let Some(rest) = ENTITIES.iter().find_map(|entity| text.strip_prefix(entity)) {
        text = rest;
    }
    text
}

/// A tracker may start a second query. After a comma or an equals sign, `?` means any amount.
fn join_queries(fragment: &str) -> String {
    let mut pieces = fragment.split('?');
    let page = pieces.next().unwrap_or_default();
    let mut query = String::new();
    for piece in pieces {
        if query.is_empty() || query.trim_end().ends_with([',', '=']) {
            query.push('?');
        } else {
            query.push('&');
        }
        query.push_str(piece);
    }
    format!("{page}{query}")
}
