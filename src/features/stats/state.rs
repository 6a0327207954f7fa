use crate::components::loader::Load;
use crate::game::journey::Scorecard;
use crate::game::{Catalogue, Day, MAX_SPARE_MOVES, Streaks};
use crate::storage::{
    RoundSummary, SavedRound, StorageKey, compute_daily_results, compute_progress,
    remove_superseded,
};
use crate::store::TaskContext;
use crate::worker::{CatalogueRequest, CatalogueResponse};
use rustc_hash::FxHashSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats {
    /// Every saved round, including practice and unfinished ones.
    pub round_count: usize,
    pub extras_won: usize,
    pub played: u32,
    /// Rounds won with 0 to 6 spare moves used. Those with none used are perfect.
    pub won_using: [u32; MAX_SPARE_MOVES as usize + 1],
    pub streaks: Streaks,
    pub journey: Scorecard,
    /// The last to end first.
    pub recent: Vec<(SavedRound, RoundSummary)>,
    /// Every round in progress, newest first.
    pub unfinished: Vec<SavedRound>,
}

impl Stats {
    const RECENT: usize = 10;

    /// Counts finished rounds, practice aside. A date has one result: its earliest-begun round's.
    pub fn new(
        rounds: Vec<SavedRound>,
        catalogue: &Catalogue,
        pars: &[Option<u32>],
        today: Day,
    ) -> Self {
        let rounds = remove_superseded(rounds, |saved| &saved.record);
        let records = rounds.iter().map(|saved| &saved.record);
        let streaks = Streaks::new(compute_daily_results(records.clone()), today);
        let progress = compute_progress(records);
        let unfinished = rounds
            .iter()
            .rev()
            .filter(|saved| saved.record.is_in_progress())
            .cloned()
            .collect();

        let round_count = rounds.len();
        let extras_won = rounds
            .iter()
            .filter(|saved| saved.record.rules().family.is_some() && saved.record.is_won())
            .count();
        let mut results = results(rounds, catalogue);
        let mut won_using = [0; MAX_SPARE_MOVES as usize + 1];
        for (saved, summary) in &results {
            if summary.is_won
                && let Some(fewest) = summary.fewest_moves
            {
                won_using[saved.record.moves.len() - fewest as usize] += 1;
            }
        }
        results.sort_by_key(|(saved, _)| saved.record.get_last_played_time());
        Self {
            round_count,
            extras_won,
            played: results.len() as u32,
            won_using,
            streaks,
            journey: Scorecard::new(progress, pars),
            recent: results.into_iter().rev().take(Self::RECENT).collect(),
            unfinished,
        }
    }

    /// Whether a level or an extra has been won.
    pub fn has_journey_win(&self) -> bool {
        self.journey.progress.has_won_any() || self.extras_won > 0
    }

    pub fn won(&self) -> u32 {
        self.won_using.iter().sum()
    }
}

/// The rounds that count, oldest first. Of one round finished in two ways, the better ending
/// stands.
fn results(rounds: Vec<SavedRound>, catalogue: &Catalogue) -> Vec<(SavedRound, RoundSummary)> {
    let mut results = Vec::new();
    for saved in rounds {
        if saved.record.over
            && saved.record.rules().is_counted
            && let Some(summary) = saved.record.summarize(catalogue)
        {
            results.push((saved, summary));
        }
    }
    results.sort_by_key(|(SavedRound { record, .. }, summary)| {
        (record.began, !summary.is_won, record.moves.len())
    });
    let mut counted = FxHashSet::default();
    results.retain(|(SavedRound { record, .. }, _)| {
        // A random board counts each time that it is dealt, and a daily board only once.
        let deal = record.rules().is_random.then_some(record.began);
        counted.insert((StorageKey::for_board(&record.puzzle, record.mode), deal))
    });
    results
}

impl Load for Stats {
    type Request = CatalogueRequest;
    const REQUEST: CatalogueRequest = CatalogueRequest;

    fn load(response: CatalogueResponse, context: TaskContext) -> Self {
        let rounds = context.repository.list_rounds();
        Self::new(rounds, &response.catalogue, &response.pars, context.now.day)
    }
}
