use crate::puzzle::{InfeasibilityReason, Puzzle};

/// A player's reason for calling a puzzle impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    TooLarge,
    Divisor,
    Water,
    NoJugEmptyOrFull,
}

impl Claim {
    pub const ALL: [Self; 4] = [
        Self::TooLarge,
        Self::Divisor,
        Self::Water,
        Self::NoJugEmptyOrFull,
    ];

    /// As it is stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::TooLarge => "size",
            Self::Divisor => "divisor",
            Self::Water => "water",
            Self::NoJugEmptyOrFull => "rim",
        }
    }

    /// No level is impossible for two reasons, so the first that arithmetic finds is the only one.
    pub fn is_true_of(self, puzzle: &Puzzle) -> bool {
        puzzle
            .find_infeasibility_reason()
            .is_some_and(|reason| match reason {
                InfeasibilityReason::TooLarge { .. } => self == Self::TooLarge,
                InfeasibilityReason::NotAMultiple { .. }
                | InfeasibilityReason::Remainders { .. } => self == Self::Divisor,
                InfeasibilityReason::TooLittleWater { .. }
                | InfeasibilityReason::TooMuchWater { .. } => self == Self::Water,
                InfeasibilityReason::NoJugEmptyOrFull => self == Self::NoJugEmptyOrFull,
            })
    }
}
