use crate::puzzle::{Litres, Measure, Unit};

/// Why a field is invalid. A `String` is the text at fault. `text::input` has the messages for
/// users.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    #[error("an amount is missing")]
    Missing,
    #[error("the field exceeds MAX_FIELD_LENGTH")]
    TooLong,
    #[error("{0:?} is not a number")]
    NotANumber(String),
    /// A target such as `half`, for which the user must choose the amounts.
    #[error("the target asks for equal shares")]
    EqualShares,
    /// The text after `in`, in a target.
    #[error("{0:?} does not identify exactly one jug")]
    UnknownLocation(String),
    /// A numeral other than 0 to 9, such as `٣`.
    #[error("{0:?} has a digit other than 0 to 9")]
    UnsupportedDigits(String),
    #[error("{0:?} is negative")]
    Negative(String),
    /// A fraction with no exact decimal, such as `1/3` or `1/0`.
    #[error("{text:?} has no exact decimal form")]
    InexactFraction { text: String, denominator: u64 },
    /// One amount or two, such as `3/5` or `1 and 1/2`.
    #[error("{0:?} may be a fraction or a list")]
    FractionOrList(String),
    /// A comma, point or space has two meanings, as in `1,500`.
    #[error("a separator in {0:?} is ambiguous")]
    AmbiguousMark(String),
    /// A number that may count or label jugs, as in `2 jugs`, `jug 1` or `1) 3`.
    #[error("{0:?} may be a count or a capacity")]
    CountOrSize(String),
    /// An amount that names no container, after one that does.
    #[error("{0:?} names no container")]
    MissingContainer(String),
    #[error("the amounts mix {0:?} and {1:?}")]
    MixedUnits(Unit, Unit),
    #[error("a number exceeds MAX_DIGITS")]
    TooManyDigits,
    #[error("a number exceeds Measure::MAX_DECIMALS")]
    TooManyDecimals,
    #[error("{0} jugs exceed MAX_JUGS")]
    TooManyJugs(usize),
    #[error("a capacity exceeds MAX_CAPACITY")]
    CapacityTooLarge,
    #[error("a capacity exceeds MAX_CAPACITY when scaled to {0:?}")]
    ScaledCapacityTooLarge(Measure),
    #[error("expected 1 or {jug_count} amounts, got {actual}")]
    WrongTargetCount { jug_count: usize, actual: usize },
    #[error("expected {expected} amounts, got {actual}")]
    WrongCount { expected: usize, actual: usize },
    #[error("the amount {litres} exceeds the capacity {capacity}")]
    AboveCapacity {
        litres: u64,
        capacity: Litres,
        measure: Measure,
    },
    #[error("the jug number is not from 1 to {jug_count}")]
    NoSuchJug { jug_count: usize },
    #[error("expected one of {0:?}")]
    NotOneOf(Vec<&'static str>),
}
