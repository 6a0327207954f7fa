use super::{Level, Progress, levels};

/// The best stars on each level, beside the progress that they come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scorecard {
    pub progress: Progress,
    best: Vec<u8>,
}

impl Scorecard {
    /// `pars` has each level's fewest moves.
    pub fn new(progress: Progress, pars: &[Option<u32>]) -> Self {
        let mut best = vec![0; levels().len()];
        for win in &progress.wins {
            let stars = levels::stars(win.moves, pars[win.index], win.was_helped);
            best[win.index] = best[win.index].max(stars);
        }
        Self { progress, best }
    }

    pub fn stars(&self, level: &Level) -> u8 {
        self.best[level.index]
    }

    pub fn total(&self, levels: &[Level]) -> usize {
        levels
            .iter()
            .map(|level| usize::from(self.stars(level)))
            .sum()
    }

    /// The next level to win, or else the first with a star to gain.
    pub fn find_next_level(&self) -> Option<&'static Level> {
        let improvable = levels().iter().find(|level| self.stars(level) < 3);
        self.progress.find_next_level().or(improvable)
    }
}
