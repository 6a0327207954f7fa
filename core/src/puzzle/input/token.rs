//! The tokenizer, and the words that it knows.

use crate::puzzle::Unit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Digits(&'a str),
    /// `zero` to `nineteen`, or a multiple of ten up to `ninety`.
    NumberWord(u64),
    /// The numerator and denominator of a character such as `¾`.
    FractionSign(u64, u64),
    Wildcard,
    Unit(Unit),
    Container {
        is_plural: bool,
    },
    /// Any other word.
    Word(&'a str),
    And,
    Space,
    Comma,
    Point,
    Slash,
    Hyphen,
    Bracket,
    /// A separator that is never part of a number, such as `;` or a line break.
    Delimiter,
    /// Any other character.
    Symbol,
}

impl Token<'_> {
    pub fn is_separator(self) -> bool {
        matches!(
            self,
            Self::Space | Self::Comma | Self::And | Self::Bracket | Self::Delimiter
        )
    }
}

const ONES: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const CONTAINERS: &str = "jug jar pitcher bucket pail bottle can container vessel glass beaker \
    flask barrel cask keg bowl pot tank urn mug tub";
/// Each denominator, with its characters in order of numerator. `_` marks a missing character.
const FRACTION_SIGNS: [(u64, &str); 9] = [
    (2, "½"),
    (3, "⅓⅔"),
    (4, "¼_¾"),
    (5, "⅕⅖⅗⅘"),
    (6, "⅙___⅚"),
    (7, "⅐"),
    (8, "⅛_⅜_⅝_⅞"),
    (9, "⅑"),
    (10, "⅒"),
];

/// Lowercases `text`, removes invisible characters and final periods, and replaces variants of
/// ASCII characters, such as full-width digits.
pub(super) fn normalize_text(text: &str) -> String {
    let normalize = |character: char| match character {
        '\u{ad}' | '\u{61c}' | '\u{feff}' => None,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => None,
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '⁄' => Some('/'),
        'ℓ' => Some('l'),
        _ => Some(character),
    };
    let mut normalized: String = text.chars().filter_map(normalize).collect();
    normalized.make_ascii_lowercase();
    normalized.trim().trim_end_matches('.').into()
}

pub(super) struct TokenList<'a> {
    pub tokens: Vec<Token<'a>>,
    /// The text of each token.
    lexemes: Vec<&'a str>,
}

impl<'a> TokenList<'a> {
    /// Tokenizes the output of [`normalize_text`].
    pub fn new(mut text: &'a str) -> Self {
        let mut lexemes = Vec::new();
        while let Some(first) = text.chars().next() {
            let classes = [
                |character: char| character.is_ascii_digit(),
                char::is_alphabetic,
                char::is_whitespace,
            ];
            let length = match classes.into_iter().find(|is_in_class| is_in_class(first)) {
                Some(is_in_class) => text.find(|next| !is_in_class(next)).unwrap_or(text.len()),
                None => first.len_utf8(),
            };
            lexemes.extend(text.get(..length));
            text = &text[length..];
        }
        Self {
            tokens: lexemes.iter().copied().map(classify_lexeme).collect(),
            lexemes,
        }
    }

    /// The text from the start of `from` to the start of `to`. Both are suffixes of the tokens.
    pub fn get_text_between(&self, from: &[Token], to: &[Token]) -> String {
        let token_count = self.tokens.len();
        self.lexemes[token_count - from.len()..token_count - to.len()].concat()
    }

    /// The text around the start of `suffix`, up to the nearest separator on each side.
    pub fn get_word_at(&self, suffix: &[Token]) -> String {
        let index = (self.tokens.len() - suffix.len()).min(self.tokens.len() - 1);
        let is_separator = |token: &Token| token.is_separator();
        let previous = self.tokens[..index].iter().rposition(is_separator);
        let next = self.tokens[index + 1..].iter().position(is_separator);
        let start = previous.map_or(0, |separator| separator + 1);
        let end = next.map_or(self.tokens.len(), |offset| index + 1 + offset);
        self.lexemes[start..end].concat()
    }
}

fn classify_lexeme(lexeme: &str) -> Token<'_> {
    match lexeme {
        "," => Token::Comma,
        "." => Token::Point,
        "/" => Token::Slash,
        "-" => Token::Hyphen,
        "and" | "&" => Token::And,
        ";" | "|" | "\"" | "、" => Token::Delimiter,
        "(" | ")" | "[" | "]" | "{" | "}" => Token::Bracket,
        "*" | "?" | "any" | "x" | "y" | "z" | "n" => Token::Wildcard,
        "_" => Token::Symbol,
        _ if lexeme.starts_with(|first: char| first.is_ascii_digit()) => Token::Digits(lexeme),
        _ if lexeme.contains(['\n', '\t']) => Token::Delimiter,
        _ if lexeme.starts_with(char::is_whitespace) => Token::Space,
        _ if lexeme.starts_with(char::is_alphabetic) => classify_word(lexeme),
        _ => parse_fraction_sign(lexeme).unwrap_or(Token::Symbol),
    }
}

fn classify_word(word: &str) -> Token<'_> {
    let find_index = |words: &str| words.split(' ').position(|known| known == word);
    let find_ending = |container| match word.strip_prefix(container)? {
        "" => Some(false),
        "s" | "es" => Some(true),
        _ => None,
    };
    if let Some(index) = find_index(ONES) {
        Token::NumberWord(index as u64)
    } else if let Some(index) = find_index(TENS) {
        Token::NumberWord(20 + 10 * index as u64)
    } else if let Some(is_plural) = CONTAINERS.split(' ').find_map(find_ending) {
        Token::Container { is_plural }
    } else {
        Unit::from_word(word).map_or(Token::Word(word), Token::Unit)
    }
}

fn parse_fraction_sign(lexeme: &str) -> Option<Token<'_>> {
    FRACTION_SIGNS.into_iter().find_map(|(denominator, signs)| {
        let index = signs.chars().position(|sign| lexeme.starts_with(sign))?;
        Some(Token::FractionSign(index as u64 + 1, denominator))
    })
}

/// Returns the first unit in `text`.
pub fn find_unit(text: &str) -> Option<Unit> {
    let normalized = normalize_text(text);
    let tokens = TokenList::new(&normalized).tokens;
    tokens.into_iter().find_map(|token| match token {
        Token::Unit(unit) => Some(unit),
        _ => None,
    })
}
