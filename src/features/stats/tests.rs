use super::state::Stats;
use crate::game::Mode;
use crate::storage::{RoundRecord, SavedRound, Timestamp};
use crate::testing::{BOARD, CATALOGUE, WIN, day, played};

const LOSS: &str = "f1 e1 f1 e1 f1 e1 f1 e1";

fn record(mode: Mode, moves: &str, began: &str) -> SavedRound {
    let milliseconds = day(began).days_since(day("1970-01-01")) as u64;
    let record = RoundRecord::from_round(
        &played(BOARD, mode, moves).round,
        Timestamp {
            milliseconds,
            day: day(began),
        },
    );
    SavedRound {
        id: milliseconds.to_string(),
        record,
    }
}

fn daily(date: &str, moves: &str) -> SavedRound {
    record(Mode::Daily(day(date)), moves, date)
}

#[test]
fn only_finished_rounds_count_and_never_practice() {
    let records = vec![
        record(Mode::Standard, WIN, "2027-01-01"),
        record(Mode::Standard, &format!("f1 e1 {WIN}"), "2027-01-03"),
        record(Mode::Standard, LOSS, "2027-01-02"),
        record(Mode::Standard, "f1", "2027-01-04"),
        record(Mode::Practice, WIN, "2027-01-05"),
    ];
    let stats = Stats::new(records, &CATALOGUE, &[], day("2027-01-05"));
    assert_eq!(
        (stats.played, stats.won(), stats.won_using),
        (3, 2, [1, 0, 1, 0, 0, 0, 0])
    );
    assert_eq!(
        stats
            .recent
            .iter()
            .map(|round| round.0.record.moves.len())
            .collect::<Vec<_>>(),
        [6, 8, 4]
    );
    assert_eq!(stats.unfinished.len(), 1);
}

#[test]
fn a_streak_is_days_in_a_row_won_on_the_day() {
    let streaks = |more: Vec<SavedRound>, today| {
        let mut records = [
            "2026-12-27",
            "2026-12-28",
            "2026-12-29",
            "2026-12-31",
            "2027-01-01",
        ]
        .map(|date| daily(date, WIN))
        .to_vec();
        records.extend(more);
        let stats = Stats::new(records, &CATALOGUE, &[], day(today));
        (stats.streaks.current, stats.streaks.best)
    };
    assert_eq!(streaks(vec![], "2027-01-01"), (2, 3));
    assert_eq!(
        streaks(vec![], "2027-01-02"),
        (2, 3),
        "today can still be won"
    );
    assert_eq!(streaks(vec![], "2027-01-03"), (0, 3), "a day was missed");
    assert_eq!(
        streaks(vec![], "2026-12-31"),
        (2, 3),
        "after flying west over the date line"
    );
    assert_eq!(
        streaks(vec![daily("2027-01-02", LOSS)], "2027-01-02"),
        (0, 3)
    );
    assert_eq!(
        streaks(vec![daily("2027-01-01", WIN)], "2027-01-01"),
        (2, 3),
        "won on two devices"
    );
    assert_eq!(
        streaks(vec![daily("2028-01-02", WIN)], "2027-01-02"),
        (2, 3),
        "the clock was a year ahead"
    );
    let early = record(Mode::Daily(day("2027-01-02")), WIN, "2027-01-01");
    assert_eq!(
        streaks(vec![early], "2027-01-02"),
        (3, 3),
        "a link from across the date line"
    );
    let caught_up = record(Mode::Daily(day("2026-12-30")), WIN, "2027-01-01");
    assert_eq!(
        streaks(vec![caught_up], "2027-01-01"),
        (2, 3),
        "a past day mends nothing"
    );
}

#[test]
fn a_date_has_the_result_of_its_earliest_finished_round() {
    let date = Mode::Daily(day("2027-01-02"));
    let mut rounds = vec![
        record(date, WIN, "2027-01-02"),
        record(date, LOSS, "2027-01-01"),
        record(date, "f1", "2026-12-31"),
    ];
    for _ in 0..2 {
        let stats = Stats::new(rounds.clone(), &CATALOGUE, &[], day("2027-01-02"));
        assert_eq!(
            (
                stats.played,
                stats.won(),
                stats.streaks.current,
                stats.unfinished.len()
            ),
            (1, 0, 0, 1)
        );
        rounds.reverse();
    }
}
