//! Loads and refreshes a read-only page. Implement [`Load`], and render it with [`Loaded`].

mod state;
mod view;

pub use state::Load;
pub use view::Loaded;

#[cfg(test)]
pub use state::{LoadAction, Loading};
