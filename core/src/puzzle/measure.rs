//! What a puzzle's whole numbers stand for. The rules never look at this; only text does.

use super::Litres;

/// A name only: nothing is converted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unit {
    #[default]
    Litres,
    Gallons,
    Quarts,
    Pints,
    Cups,
    Ounces,
    Millilitres,
}

impl Unit {
    pub const ALL: [Self; 7] = [
        Self::Litres,
        Self::Gallons,
        Self::Quarts,
        Self::Pints,
        Self::Cups,
        Self::Ounces,
        Self::Millilitres,
    ];

    /// Its name in an address comes first, then its singular.
    fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Litres => &[
                "litres", "litre", "liters", "liter", "l", "lt", "lts", "ltr", "ltrs",
            ],
            Self::Gallons => &["gallons", "gallon", "gal", "gals"],
            Self::Quarts => &["quarts", "quart", "qt", "qts"],
            Self::Pints => &["pints", "pint", "pt", "pts"],
            Self::Cups => &["cups", "cup"],
            Self::Ounces => &["ounces", "ounce", "oz", "ozs", "floz"],
            Self::Millilitres => &[
                "ml",
                "ml",
                "millilitres",
                "millilitre",
                "milliliters",
                "milliliter",
                "mls",
            ],
        }
    }

    pub fn name(self) -> &'static str {
        self.spellings()[0]
    }

    pub fn singular(self) -> &'static str {
        self.spellings()[1]
    }

    /// `1 gallon`, or `3, 5 gallons`.
    pub fn append_to(self, amounts: &str) -> String {
        match amounts {
            "1" => format!("1 {}", self.singular()),
            _ => format!("{amounts} {}", self.name()),
        }
    }

    pub(crate) fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|unit| {
            unit.spellings()
                .iter()
                .any(|name| name.eq_ignore_ascii_case(word))
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Measure {
    pub unit: Unit,
    /// With 1, the whole number 15 stands for 1.5.
    pub decimals: u32,
}

impl Measure {
    pub(crate) const MAX_DECIMALS: u32 = 6;

    /// The whole number that stands for 1.
    pub fn scale(self) -> u64 {
        10_u64.pow(self.decimals)
    }

    /// The whole part, and the point and digits after it, if any are needed.
    pub fn split(self, amount: u64) -> (u64, String) {
        let one = self.scale();
        // The leading 1 keeps the zeros after the point.
        let digits = (one + amount % one).to_string();
        let fraction = match digits[1..].trim_end_matches('0') {
            "" => String::new(),
            digits => format!(".{digits}"),
        };
        (amount / one, fraction)
    }

    /// `1.5`.
    pub fn write(self, amount: impl Into<u64>) -> String {
        let (whole, fraction) = self.split(amount.into());
        whole.to_string() + &fraction
    }

    /// `(1.5, 0)`.
    pub(crate) fn position(self, amounts: &[Litres]) -> String {
        let amounts: Vec<String> = amounts.iter().map(|&amount| self.write(amount)).collect();
        format!("({})", amounts.join(", "))
    }
}
