use super::{Route, RouteError};
use crate::puzzle::Jug;

/// One navigation to a URL.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visit {
    pub route: Result<Route, RouteError>,
    pub arrival: Arrival,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// The bare URL with no stored data. The pre-rendered first board is on screen, with any jug
    /// that was filled on it.
    FirstEver(Option<Jug>),
    /// The app started at this URL.
    Launch,
    /// From a link or from Back. The counter distinguishes consecutive visits to one URL.
    Navigation(u32),
}

impl Visit {
    /// Whether the app started at the bare URL, which is the page that search engines index.
    pub fn is_home(&self) -> bool {
        self.route == Ok(Route::PLAY) && !self.arrival.is_navigation()
    }

    pub fn next(&self, route: Result<Route, RouteError>) -> Self {
        Self {
            route,
            arrival: Arrival::Navigation(self.arrival.get_visit_count() + 1),
        }
    }
}

impl Arrival {
    pub fn get_visit_count(self) -> u32 {
        match self {
            Self::FirstEver(_) | Self::Launch => 0,
            Self::Navigation(visit_count) => visit_count,
        }
    }

    pub fn is_navigation(self) -> bool {
        matches!(self, Self::Navigation(_))
    }
}
