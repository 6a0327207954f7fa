//! Declaring a level impossible.

use crate::game::{Claim, Round};
use crate::text::impossibility::explain_infeasibility;

pub const WHY_IMPOSSIBLE: &str = "It is impossible because…";
pub const WRONG_REASON_COST: &str = "A wrong reason costs a star.";
pub const STAR_LOST: &str = "This attempt can now earn at most 2 stars.";

pub fn claim(claim: Claim) -> &'static str {
    match claim {
        Claim::TooLarge => "The target is too large for the jugs",
        Claim::Divisor => "The target is not a multiple of the jugs' common divisor",
        Claim::Water => "There is too little or too much water",
        Claim::NoJugEmptyOrFull => "No jug is empty or full in the goal",
    }
}

pub fn declared(round: &Round, is_true: bool) -> String {
    match round.puzzle().find_infeasibility_reason() {
        Some(why) if is_true => explain_infeasibility(round.puzzle(), why),
        _ => format!("That reason does not apply here. {STAR_LOST}"),
    }
}
