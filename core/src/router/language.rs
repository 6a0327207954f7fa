/// The language of the program that Learn shows beside a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    Pseudocode,
    Python,
    Rust,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::Pseudocode, Self::Python, Self::Rust];
}
