/// A block of prose. In its text, `*` encloses a term that is being defined, `_` encloses a
/// variable, and a backtick encloses code.
#[derive(PartialEq, Eq)]
pub enum Block {
    Paragraph(&'static str),
    List(&'static [&'static str]),
}
