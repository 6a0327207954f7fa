use super::get_daily_board;
use crate::game::AmountDepths;
use crate::testing::{CATALOGUE, day};

/// Everyone must get these boards for ever. If this fails, the change is wrong, not the list.
#[test]
fn dates_keep_their_boards() {
    for (date, board) in [
        ("1999-12-31", "jugs=5,6,11&target=9"),
        ("2027-01-01", "jugs=3,9,17&target=13"),
        ("2027-01-02", "jugs=8,10,17&target=13"),
        ("2027-01-03", "jugs=4,7,15&target=13"),
        ("2027-01-04", "jugs=2,5,16&target=10"),
        ("2027-01-05", "jugs=4,9,16&target=14"),
        ("2027-01-06", "jugs=9,15,17&target=14"),
        ("2027-01-07", "jugs=7,15,17&target=4"),
        ("2028-02-29", "jugs=2,8,17&target=14"),
        ("2040-06-15", "jugs=7,17,18&target=5"),
    ] {
        assert_eq!(
            get_daily_board(day(date), &AmountDepths::new)
                .puzzle()
                .to_string(),
            board,
            "{date}"
        );
    }
}

#[test]
fn the_week_gets_harder_and_no_board_returns_within_a_year() {
    let monday = day("2027-01-04");
    let boards: Vec<_> = (0..2_000)
        .map(|days| {
            get_daily_board(monday.add_days(days), &|jugs| {
                CATALOGUE.get_amount_depths(jugs)
            })
        })
        .collect();
    for (days, board) in boards.iter().enumerate() {
        assert_eq!(
            CATALOGUE.fewest(*board),
            Some([4, 5, 6, 6, 7, 8, 9][days % 7])
        );
        assert!(
            !boards[days.saturating_sub(366)..days].contains(board),
            "day {days}"
        );
    }
}
