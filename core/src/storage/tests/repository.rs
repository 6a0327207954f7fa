use super::fixtures::{KEY, at, line, round};
use crate::game::{Mode, Outcome, Rules};
use crate::storage::{KeyValueStore, RecordError, RoundRecord, RoundRepository, SaveOutcome};
use crate::testing::{self, BOARD, Memory, WIN};

#[test]
fn a_record_cut_short_is_damaged() {
    let text = line(WIN, 1);
    assert!(
        (0..text.len()).all(|end| text[..end].parse::<RoundRecord>() == Err(RecordError::Damaged))
    );
}

#[test]
fn a_damaged_round_is_set_aside_and_a_newer_one_left_alone() {
    let illegal = line("f3", 1).replace("f3", "e3");
    for (text, why, kept_under) in [
        (
            "{oops",
            RecordError::Damaged,
            KEY.replace("round:", "damaged:"),
        ),
        (
            &illegal,
            RecordError::Damaged,
            KEY.replace("round:", "damaged:"),
        ),
        ("v=5&whatever", RecordError::Newer, KEY.into()),
    ] {
        let store = Memory::default();
        store.set(KEY, text);
        let mut opened = RoundRepository::new(&store).open_round(round(""), None);
        assert_eq!((opened.round.steps().len(), opened.error), (0, Some(why)));
        assert_ne!(
            RoundRepository::new(&store).save_round(&mut opened.handle, &round("f1"), at(2)),
            SaveOutcome::Failed
        );
        assert_eq!(store.get(&kept_under).as_deref(), Some(text));
    }
}

#[test]
fn a_tab_that_is_behind_writes_nothing() {
    let store = Memory::default();
    let repository = RoundRepository::new(&store);
    let [mut first, mut second] = [(); 2].map(|()| repository.open_round(round(""), None).handle);
    assert_eq!(
        repository.save_round(&mut first, &round(WIN), at(1)),
        SaveOutcome::Written
    );
    assert_eq!(
        repository.save_round(&mut second, &round("f1"), at(2)),
        SaveOutcome::Conflict
    );
    assert_eq!(
        store.get(KEY),
        Some(line(WIN, 1).replace("&moves", "&modified=1&moves"))
    );
}

#[test]
fn dealing_a_board_again_keeps_its_earlier_result() {
    let store = Memory::default();
    store.set(KEY, &line(WIN, 7));
    let repository = RoundRepository::new(&store);
    repository.save_round(
        &mut repository.begin_round(round(""), at(8)).handle,
        &round("f1"),
        at(8),
    );
    assert_eq!(repository.list_rounds().len(), 2);
    assert_eq!(store.get(&format!("{KEY}&round=7")), Some(line(WIN, 7)));
    assert_eq!(
        repository
            .open_round(round(""), Some("7"))
            .round
            .get_outcome(),
        Some(Outcome::Won)
    );
}

#[test]
fn a_damaged_round_in_full_storage_does_not_stop_play() {
    let store = Memory::default();
    store.set(KEY, &line("f3", 1).replace("f3", "e3"));
    store.room.set(Some(1));
    let mut handle = RoundRepository::new(&store)
        .open_round(round(""), None)
        .handle;
    assert_eq!(
        RoundRepository::new(&store).save_round(&mut handle, &round("f1"), at(2)),
        SaveOutcome::Written
    );
}

#[test]
fn a_backup_is_due_each_time_that_the_rounds_have_doubled() {
    let store = Memory::default();
    let mut due_at = Vec::new();
    for rounds in 1..=400 {
        store.set(&format!("{KEY}&round={rounds}"), &line(WIN, rounds));
        if RoundRepository::new(&store)
            .is_backup_due(Rules::new(Mode::Journey, &testing::puzzle(BOARD)))
        {
            due_at.push(rounds);
            RoundRepository::new(&store).record_reminder_dismissed();
        }
    }
    assert_eq!(due_at, [3, 13, 26, 52, 104, 204, 304]);
}
