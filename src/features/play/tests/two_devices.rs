//! Two devices, used at random.

use crate::features::play::state::{Action, Play};
use crate::features::stats::Stats;
use crate::game::Mode;
use crate::router::{PlayParams, Route};
use crate::storage::{RoundRecord, RoundRepository};
use crate::testing::{CATALOGUE, HOUR, Memory, Tab, check_property, day, exported, import};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::collections::BTreeSet;
use std::rc::Rc;

const ADDRESSES: [&str; 7] = [
    "play",
    "play?new",
    "daily",
    "daily?date=2027-01-02",
    "play?jugs=4,10,16&target=8",
    "play?jugs=4,10,16&target=8&mode=practice",
    "play?jugs=3,5&target=4",
];

fn records(store: &Memory) -> Vec<RoundRecord> {
    let mut records: Vec<RoundRecord> = RoundRepository::new(store)
        .list_rounds()
        .into_iter()
        .map(|saved| saved.record)
        .collect();
    records.sort_by_key(RoundRecord::to_string);
    records
}

fn merged(into: &Memory, from: &Memory) -> Memory {
    let store = into.clone();
    import(&store, exported(from)).unwrap();
    store
}

/// Each round is still there, or has been carried on.
fn assert_kept(before: &[RoundRecord], store: &Memory) {
    let after = records(store);
    for old in before {
        let carries_on = |new: &RoundRecord| {
            let may_have_undone =
                new.rules().allows_undo && (new.over || new.modified > old.modified);
            (new.began, new.mode, &new.puzzle) == (old.began, old.mode, &old.puzzle)
                && (*new
                    == RoundRecord {
                        modified: new.modified,
                        ..old.clone()
                    }
                    || !old.over && (may_have_undone || new.moves.starts_with(&old.moves)))
        };
        assert!(after.iter().any(carries_on), "lost: {old}");
    }
}

#[derive(Clone, Debug)]
enum Operation {
    Move(Index),
    Win,
    GiveUp,
    Practise(usize),
    Navigate(&'static str),
    Launch(&'static str),
    SetClock { hour: u64 },
    WaitOneYear,
    ImportFromOtherDevice,
    Erase,
}

fn generate_operation() -> impl Strategy<Value = Operation> {
    prop_oneof![
        17 => any::<Index>().prop_map(Operation::Move),
        4 => Just(Operation::Win),
        1 => Just(Operation::GiveUp),
        3 => (0..3_usize).prop_map(Operation::Practise),
        5 => select(&ADDRESSES).prop_map(Operation::Navigate),
        3 => select(&ADDRESSES).prop_map(Operation::Launch),
        2 => (0..72_u64).prop_map(|hour| Operation::SetClock { hour }),
        1 => Just(Operation::WaitOneYear),
        5 => Just(Operation::ImportFromOtherDevice),
        1 => Just(Operation::Erase),
    ]
}

fn apply_operation(operation: Operation, tab: &mut Tab<Play>, other: &Memory) {
    let before = records(&tab.store);
    match operation {
        Operation::Move(index) => {
            let moves: Vec<_> = tab.round().puzzle().moves().collect();
            tab.make(*index.get(&moves));
        }
        Operation::Win => _ = tab.win(),
        Operation::GiveUp => _ = tab.press(Action::GiveUp).press(Action::GiveUp),
        Operation::Practise(move_count) => {
            if tab.round().is_over() {
                tab.press(Action::Practise(move_count));
            }
        }
        Operation::Navigate(url) => _ = tab.go(url),
        Operation::Launch(url) => _ = tab.launch(url),
        Operation::SetClock { hour } => tab.milliseconds = hour * HOUR,
        Operation::WaitOneYear => tab.milliseconds += 365 * 24 * HOUR,
        Operation::ImportFromOtherDevice => {
            tab.store
                .items
                .replace(merged(&tab.store, other).items.take());
            assert_kept(&records(other), &tab.store);
            tab.press(Action::SavesChanged);
        }
        Operation::Erase => {
            RoundRepository::new(&*tab.store).erase_all();
            return assert!(tab.press(Action::SavesChanged).round().is_untouched());
        }
    }
    assert_kept(&before, &tab.store);
}

#[test]
fn no_round_is_lost_out_of_reach_or_counted_twice_and_merging_has_no_order() {
    let strategy = vec((0..2_usize, generate_operation()), 0..300);
    check_property(25, strategy, |operations| {
        let mut tabs = [(); 2].map(|()| Tab::play(&Rc::default()));
        tabs.iter_mut().for_each(|tab| _ = tab.launch(""));
        for (device_index, operation) in operations {
            let other = tabs[1 - device_index].store.clone();
            apply_operation(operation, &mut tabs[device_index], &other);
        }
        let [one, other] =
            [[0, 1], [1, 0]].map(|[into, from]| merged(&tabs[into].store, &tabs[from].store));
        assert_eq!(records(&one), records(&other));

        let [stats, theirs] = [&one, &other].map(|store| {
            Stats::new(
                RoundRepository::new(store).list_rounds(),
                &CATALOGUE,
                &[],
                day("2027-01-02"),
            )
        });
        assert_eq!(
            (stats.played, stats.won_using, stats.streaks.current),
            (theirs.played, theirs.won_using, theirs.streaks.current)
        );
        let result = |record: &RoundRecord| match record.mode {
            Mode::Daily(date) if record.over => Some(date.to_string()),
            Mode::Standard if record.over => Some(format!("{} {:?}", record.puzzle, record.began)),
            _ => None,
        };
        assert_eq!(
            stats.played as usize,
            records(&one)
                .iter()
                .filter_map(result)
                .collect::<BTreeSet<_>>()
                .len()
        );

        assert_eq!(
            stats.unfinished.len(),
            records(&one)
                .iter()
                .filter(|record| record.is_in_progress())
                .count()
        );
        let mut tab = Tab::play(&Rc::new(one));
        for saved in RoundRepository::new(&*tab.store.clone()).list_rounds() {
            let round = tab
                .go(&Route::Play(PlayParams::for_saved_round(&saved)).to_string())
                .round();
            let opened = RoundRecord {
                modified: saved.record.modified,
                ..RoundRecord::from_round(round, saved.record.began)
            };
            assert_eq!(opened, saved.record);
        }
    });
}
