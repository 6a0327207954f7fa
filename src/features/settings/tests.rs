use super::state::{ImportAction, Importer};
use super::text::{IMPORT_CANCELLED, describe_import};
use crate::components::loader::{LoadAction, Loading};
use crate::features::stats::Stats;
use crate::game::Mode;
use crate::puzzle::Move;
use crate::storage::{RoundRecord, RoundRepository, Timestamp};
use crate::store::Notice;
use crate::testing::{BOARD, HOUR, Memory, Tab, WIN, build_backup, day, import, played};
use std::rc::Rc;

#[test]
fn a_large_import_reports_its_progress_and_is_then_counted() {
    let mut old = Tab::play(&Rc::default());
    for _ in 0..250 {
        old.go("play?new").win();
    }
    let store = Rc::<Memory>::default();
    let mut tab = Tab::new(Importer::default(), &store);
    tab.dispatch(ImportAction::Start(Ok(RoundRepository::new(&*old.store)
        .export()
        .json)));
    tab.run_worker_slice();
    assert_eq!(
        tab.page,
        Importer::Checking {
            done_count: 100,
            round_count: 250
        }
    );
    tab.finish_request();
    assert!(matches!(
        tab.page,
        Importer::Merging {
            done_count: 200..,
            round_count: 250
        }
    ));
    tab.settle();
    assert_eq!(tab.notices, [Notice::Toast("Imported 250 rounds.".into())]);

    let mut tab = Tab::new(Loading::<Stats>::Waiting, &store);
    tab.dispatch(LoadAction::Refresh);
    tab.finish_request();
    assert!(matches!(tab.page, Loading::Ready(stats) if stats.played == 250));
}

#[test]
fn an_import_that_runs_out_of_room_takes_back_no_move_made_meanwhile() {
    let mut old = Tab::play(&Rc::default());
    for _ in 0..300 {
        old.go("play?new").moves("f1");
    }
    let store = Rc::<Memory>::default();
    store.room.set(Some(230));
    let mut tab = Tab::new(Importer::default(), &store);
    tab.dispatch(ImportAction::Start(Ok(RoundRepository::new(&*old.store)
        .export()
        .json)));
    tab.finish_request();
    assert!(matches!(tab.page, Importer::Merging { .. }));

    let imported = RoundRepository::new(&*store)
        .list_rounds()
        .remove(0)
        .record
        .puzzle;
    Tab::play(&store)
        .launch(&format!("play?{imported}"))
        .moves("f2");
    tab.settle();
    assert!(matches!(tab.page, Importer::Failed(_)));
    let kept = RoundRepository::new(&*store).list_rounds();
    assert!(matches!(&kept[..], [round] if round.record.moves == [Move::Fill(0), Move::Fill(1)]));
}

#[test]
fn an_import_that_has_been_given_up_on_changes_nothing_however_late_the_worker_answers() {
    let mut old = Tab::play(&Rc::default());
    let text = RoundRepository::new(&*old.go("play?new").win().store)
        .export()
        .json;
    let mut tab = Tab::new(Importer::default(), &Rc::default());
    tab.dispatch(ImportAction::Start(Ok(text.clone())));
    tab.time_out_request();
    tab.settle();
    assert!(tab.page.sentence().contains("Nothing was changed"));
    assert_eq!(RoundRepository::new(&*tab.store).list_rounds().len(), 0);

    tab.dispatch(ImportAction::Start(Ok(text)));
    tab.settle();
    assert_eq!(RoundRepository::new(&*tab.store).list_rounds().len(), 1);
}

#[test]
fn an_erase_cancels_an_import_at_each_stage() {
    let mut old = Tab::play(&Rc::default());
    for _ in 0..450 {
        old.go("play?new").moves("f1");
    }
    let json = RoundRepository::new(&*old.store).export().json;
    for is_merging in [false, true] {
        let mut tab = Tab::new(Importer::default(), &Rc::default());
        tab.dispatch(ImportAction::Start(Ok(json.clone())));
        if is_merging {
            // The erasing tab has not seen this first batch, and so has not removed it.
            tab.finish_request();
            assert!(!tab.store.items.borrow().is_empty());
        }
        tab.dispatch(ImportAction::Erased(tab.milliseconds));
        tab.settle();
        assert_eq!(tab.page, Importer::Failed(IMPORT_CANCELLED.into()));
        assert_eq!(*tab.store.items.borrow(), Default::default());
    }

    // The message can also arrive just after the last batch.
    let mut tab = Tab::new(Importer::default(), &Rc::default());
    tab.dispatch(ImportAction::Start(Ok(json.clone())));
    tab.settle();
    tab.dispatch(ImportAction::Erased(tab.milliseconds));
    assert_eq!(RoundRepository::new(&*tab.store).list_rounds(), []);

    // A suspended tab can receive the message after the same rounds have been imported again.
    let mut tab = Tab::new(Importer::default(), &Rc::default());
    tab.dispatch(ImportAction::Start(Ok(json)));
    tab.finish_request();
    let expected = tab.store.items.borrow().clone();
    tab.dispatch(ImportAction::Erased(tab.milliseconds + HOUR));
    tab.settle();
    assert_eq!(*tab.store.items.borrow(), expected);
}

#[test]
fn an_invalid_round_is_skipped_with_its_reason_and_the_others_are_imported() {
    const DAMAGED: &str = "Skipped 1 round with damaged data.";
    const ILLEGAL: &str = "Skipped 1 round with a move that breaks the rules.";
    let format_record = |milliseconds| {
        let began = Timestamp {
            milliseconds,
            day: day("2027-01-02"),
        };
        RoundRecord::from_round(&played(BOARD, Mode::Standard, WIN).round, began).to_string()
    };
    let valid = format_record(3);
    for (invalid, expected) in [
        ("nonsense".into(), DAMAGED),
        (
            "v=9".into(),
            "Skipped 1 round from a newer version. Update the app, then import again.",
        ),
        (valid.replace("e1", "e2"), ILLEGAL),
        (valid.replace("&over", ",f2&over"), ILLEGAL),
        (
            valid.replace("moves=", "moves=f1,e1,f1,e1,f1,e1,f1,e1,"),
            ILLEGAL,
        ),
        (
            valid.replace("standard", "daily&date=2027-01-02"),
            "Skipped 1 round played on the wrong daily board.",
        ),
    ] {
        let store = Memory::default();
        let backup = build_backup(&[format_record(1), invalid, format_record(2)]);
        assert_eq!(
            describe_import(import(&store, backup).unwrap()),
            format!("Imported 2 rounds. {expected}")
        );
        assert_eq!(RoundRepository::new(&store).list_rounds().len(), 2);
    }
}
