use crate::game::{Day, Family};

/// The kind of round that a URL or a record names. It determines the [`Rules`](super::Rules).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Standard,
    Daily(Day),
    Practice,
    Journey,
    /// A generated puzzle that is played by a chapter's rules.
    Extra(Family),
}
