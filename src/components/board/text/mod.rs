//! The board's labels, and its descriptions of gestures and hints.

pub mod claims;
pub mod hints;
pub mod keys;
pub mod ruler;
pub mod status;
