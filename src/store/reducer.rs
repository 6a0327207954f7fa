use super::{Effect, Task};

/// The state of a page, or of a part of one. A reducer is pure: time, randomness, storage and
/// worker responses arrive as actions, and side effects are returned as data.
pub trait Reducer: Clone + 'static {
    type Action: 'static;
    /// [`Infallible`](std::convert::Infallible) for a reducer with no tasks.
    type Task: Task<Self::Action>;

    /// The returned effects run immediately and in order, before the next render.
    fn reduce(&mut self, action: Self::Action) -> Vec<Effect<Self>>;
}
