//! Splits a line of a displayed program into tokens, for syntax highlighting.
//!
//! It covers only the syntax that the templates in `code/` use. No token spans two lines.

use crate::router::Language;
use logos::Logos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Plain,
    Keyword,
    Function,
    Number,
    String,
    Comment,
}

#[derive(Logos)]
enum Lexeme {
    #[regex("(# |//).*", allow_greedy = true)]
    Comment,
    #[regex(r#""""[^"]*"""|"[^"]*"|'.'"#)]
    String,
    #[regex("[0-9]+")]
    Number,
    #[regex("[A-Za-z_][A-Za-z0-9_]*")]
    Identifier,
}

fn is_keyword(word: &str, language: Language) -> bool {
    let keywords: &[&str] = match language {
        Language::Pseudocode => &["each", "for", "function", "if", "return", "while"],
        Language::Python => &[
            "False", "None", "True", "and", "continue", "def", "for", "from", "if", "import", "in",
            "is", "nonlocal", "not", "or", "raise", "return", "while",
        ],
        Language::Rust => &[
            "as", "break", "const", "continue", "else", "enum", "false", "fn", "for", "if", "in",
            "let", "match", "mut", "return", "true", "type", "use", "while",
        ],
    };
    keywords.contains(&word)
}

/// Returns consecutive slices that cover `code`. Adjacent plain text is one slice.
pub fn tokenize(code: &str, language: Language) -> Vec<(TokenKind, &str)> {
    let mut tokens = Vec::new();
    let mut plain_start = 0;
    for (lexeme, span) in Lexeme::lexer(code).spanned() {
        let text = &code[span.clone()];
        let kind = match lexeme {
            Ok(Lexeme::Comment) => TokenKind::Comment,
            Ok(Lexeme::String) => TokenKind::String,
            Ok(Lexeme::Number) => TokenKind::Number,
            Ok(Lexeme::Identifier) if is_keyword(text, language) => TokenKind::Keyword,
            Ok(Lexeme::Identifier) if code[span.end..].starts_with('(') => TokenKind::Function,
            Ok(Lexeme::Identifier) | Err(()) => continue,
        };
        tokens.push((TokenKind::Plain, &code[plain_start..span.start]));
        tokens.push((kind, text));
        plain_start = span.end;
    }
    tokens.push((TokenKind::Plain, &code[plain_start..]));
    tokens.retain(|(_, text)| !text.is_empty());
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    fn format_tokens(code: &str, language: Language) -> String {
        let format_token = |(kind, text): (TokenKind, &str)| match kind {
            TokenKind::Plain => text.into(),
            _ => format!("<{kind:?} {text}>"),
        };
        tokenize(code, language)
            .into_iter()
            .map(format_token)
            .collect()
    }

    #[test]
    fn tokens_are_classified_for_their_language() {
        for (language, code, expected) in [
            (
                Language::Python,
                "  if f(jug1, 20):  # if 3",
                "  <Keyword if> <Function f>(jug1, <Number 20>):  <Comment # if 3>",
            ),
            (
                Language::Python,
                r##"x != "# " or let"##,
                r##"x != <String "# "> <Keyword or> let"##,
            ),
            (
                Language::Python,
                r#""""Return None.""""#,
                r#"<String """Return None.""">"#,
            ),
            (
                Language::Rust,
                "let c = '.'; // for",
                "<Keyword let> c = <String '.'>; <Comment // for>",
            ),
            (Language::Rust, "#[rustfmt::skip]", "#[rustfmt::skip]"),
            (
                Language::Pseudocode,
                "if it is not in seen",
                "<Keyword if> it is not in seen",
            ),
        ] {
            assert_eq!(format_tokens(code, language), expected);
        }
    }
}
