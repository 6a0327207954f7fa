//! One directory per feature. `state` holds its reducers, `view` its components, and `text` its
//! sentences. A feature imports no other feature.

pub mod help;
pub mod journey;
pub mod learn;
pub mod play;
pub mod settings;
pub mod solve;
pub mod stats;
