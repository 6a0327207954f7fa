//! An exact number, before the puzzle's number of decimal places is known.

use super::ParseError;
use crate::puzzle::Measure;
use std::fmt;

/// The sum of eight numbers of this length fits in a `u64`.
pub const MAX_DIGITS: u32 = 18;

const MILLION: u64 = 10_u64.pow(Measure::MAX_DECIMALS);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Decimal {
    pub(super) integer: u64,
    pub(super) millionths: u64,
}

impl Decimal {
    /// Parses the ASCII digits before and after the decimal mark. Either may be empty.
    pub(super) fn from_digits(integer: &str, decimals: &str) -> Result<Self, ParseError> {
        let parse_digits = |digits: &str| match digits {
            "" => Ok(0),
            _ => digits.parse().map_err(|_| ParseError::TooManyDigits),
        };
        let decimals = decimals.trim_end_matches('0');
        let padding = Measure::MAX_DECIMALS
            .checked_sub(decimals.len() as u32)
            .ok_or(ParseError::TooManyDecimals)?;
        Ok(Self {
            integer: parse_digits(integer)?,
            millionths: parse_digits(decimals)? * 10_u64.pow(padding),
        })
    }

    /// `None` if `denominator` is 0, or the quotient needs more than six decimal places.
    pub(super) fn from_ratio(numerator: u64, denominator: u64) -> Option<Self> {
        let remainder = numerator.checked_rem(denominator)?.checked_mul(MILLION)?;
        remainder.is_multiple_of(denominator).then_some(Self {
            integer: numerator / denominator,
            millionths: remainder / denominator,
        })
    }

    pub(super) fn is_integer(self) -> bool {
        self.millionths == 0
    }

    pub(super) fn count_decimals(self) -> u32 {
        let trailing_zeros = (1..=Measure::MAX_DECIMALS)
            .take_while(|&exponent| self.millionths.is_multiple_of(10_u64.pow(exponent)))
            .count();
        Measure::MAX_DECIMALS - trailing_zeros as u32
    }

    /// The integer that stands for this number in `measure`, which must have enough decimals.
    pub(super) fn to_scaled(self, measure: Measure) -> Result<u64, ParseError> {
        let scale = measure.scale();
        if self.integer >= 10_u64.pow(MAX_DIGITS) / scale {
            return Err(ParseError::TooManyDigits);
        }
        Ok(self.integer * scale + self.millionths * scale / MILLION)
    }
}

impl From<u64> for Decimal {
    fn from(integer: u64) -> Self {
        Self {
            integer,
            millionths: 0,
        }
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let measure = Measure {
            decimals: Measure::MAX_DECIMALS,
            ..Measure::default()
        };
        let (_, decimals) = measure.split(self.millionths);
        write!(f, "{}{decimals}", self.integer)
    }
}
