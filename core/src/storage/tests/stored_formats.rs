//! Records as released versions stored them. Never edit these to make a change pass.

use crate::game::Outcome;
use crate::storage::RoundRecord;
use crate::testing::{build_backup, session};

#[test]
fn a_saved_extra_keeps_its_spelling() {
    let line = "v=3&jugs=4,8&target=6&mode=journey&like=in-doubt&began=5&day=2027-01-04\
        &moves=f1&helped=yes&claim=divisor&over=yes";
    let rewritten = line.parse::<RoundRecord>().unwrap().to_string();
    assert_eq!(rewritten, line.replace("v=3", "v=4"));
    assert_eq!(build_backup(&[line.into()]).skipped, Default::default());
}

/// These lines are what players have stored. They must open for ever.
#[test]
fn records_of_every_version_open_whole() {
    for (text, moves, outcome) in [
        (
            "v=1&jugs=4,10,16&target=8&mode=standard&began=1798848000000&day=2027-01-02&moves=f3,p31,e1,p31&over=yes",
            4,
            Some(Outcome::Won),
        ),
        (
            "v=1&jugs=8,10,17&target=13&mode=daily&date=2027-01-02&began=1798848000000&day=2027-01-02&moves=f3&over=yes",
            1,
            Some(Outcome::GaveUp),
        ),
        (
            "v=1&jugs=8,5,3&start=8,0,0&tap=no&goal=exact&target=4,*,0&mode=practice&began=5&day=2027-01-02&moves=p12&over=no",
            1,
            None,
        ),
        (
            "v=2&jugs=2,5&target=3&mode=journey&began=5&day=2027-01-02&moves=f2,p21&helped=yes&over=yes",
            2,
            Some(Outcome::Won),
        ),
        (
            "v=2&jugs=4,6&target=3&mode=journey&began=5&day=2027-01-02&moves=&claim=divisor&over=yes",
            0,
            Some(Outcome::Won),
        ),
        (
            "v=2&jugs=1.5,2.5&drain=no&target=1&unit=gallons&mode=practice&began=5&day=2027-01-02&moves=f2&over=no",
            1,
            None,
        ),
        (
            "v=3&jugs=4,8&target=6&mode=journey&like=in-doubt&began=5&day=2027-01-04&moves=f1&helped=yes&over=no",
            1,
            None,
        ),
        (
            "v=4&jugs=2,5&target=3&mode=journey&began=5&day=2027-01-02&modified=9&moves=f2&over=no",
            1,
            None,
        ),
    ] {
        let record = text.parse::<RoundRecord>().unwrap();
        let round = record
            .to_round(session(text, record.mode).round.analyzed_puzzle().clone())
            .unwrap();
        assert_eq!((round.steps().len(), round.get_outcome()), (moves, outcome));
        let rewritten = RoundRecord {
            modified: record.modified,
            ..RoundRecord::from_round(&round, record.began)
        };
        let (_, fields) = text.split_once('&').unwrap();
        assert_eq!(rewritten.to_string(), format!("v=4&{fields}"));
    }
}
