//! A request runs in time slices, so that a long one blocks no other and can be cancelled.

use super::Tables;

pub trait Request: 'static {
    type Response;

    /// Returns a function that runs one time slice. The worker calls it until its response is
    /// final.
    fn into_handler(self) -> impl FnMut(&SliceContext) -> Self::Response;
}

pub struct SliceContext<'a> {
    pub tables: &'a Tables,
    /// Returns the fraction of the time slice that has elapsed.
    pub get_elapsed_fraction: &'a dyn Fn() -> f64,
}

impl SliceContext<'_> {
    pub(super) fn has_time_left(&self) -> bool {
        (self.get_elapsed_fraction)() < 1.0
    }
}
