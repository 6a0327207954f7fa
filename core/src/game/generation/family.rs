use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// The boards that are like one chapter's levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Family {
    TwoJugs,
    ThreeJugs,
    RightJug,
    HeadStart,
    InDoubt,
    FairShares,
    OneWay,
    TwoAtOnce,
    FourJugs,
}

impl Family {
    pub const ALL: [Self; 9] = [
        Self::TwoJugs,
        Self::ThreeJugs,
        Self::RightJug,
        Self::HeadStart,
        Self::InDoubt,
        Self::FairShares,
        Self::OneWay,
        Self::TwoAtOnce,
        Self::FourJugs,
    ];

    /// In an address and a save, so its spelling is frozen.
    pub const fn name(self) -> &'static str {
        match self {
            Self::TwoJugs => "two-jugs",
            Self::ThreeJugs => "three-jugs",
            Self::RightJug => "right-jug",
            Self::HeadStart => "head-start",
            Self::InDoubt => "in-doubt",
            Self::FairShares => "fair-shares",
            Self::OneWay => "one-way",
            Self::TwoAtOnce => "two-at-once",
            Self::FourJugs => "four-jugs",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown family name")]
pub struct ParseFamilyError;

impl FromStr for Family {
    type Err = ParseFamilyError;

    fn from_str(name: &str) -> Result<Self, ParseFamilyError> {
        Self::ALL
            .into_iter()
            .find(|family| family.name() == name)
            .ok_or(ParseFamilyError)
    }
}
