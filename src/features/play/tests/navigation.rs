//! Which round a URL opens.

use super::fixtures::{BOARD, PRACTICE, tab};
use crate::features::play::state::{Action, Phase, Play};
use crate::features::play::text::saves;
use crate::game::{Difficulty, Mode, Outcome};
use crate::router::{Arrival, PlayParams, Route};
use crate::storage::RoundRepository;
use crate::store::{Effect, Notice};
use crate::testing::{DOCUMENTED, Tab, WIN, checked, exported, import, parse_route};

#[test]
fn play_resumes_an_imported_round_over_the_untouched_board() {
    for address in [BOARD, PRACTICE, "daily"] {
        let (mut old, mut new) = (tab(), tab());
        old.launch(address).moves("f1 f2");
        new.launch("");
        import(&new.store, exported(&old.store)).unwrap();
        assert_eq!(new.go("play").round(), old.round(), "{address}");
    }
}

#[test]
fn play_prefers_a_counted_round_to_practice_or_an_old_daily() {
    for other in [PRACTICE, "daily?date=2026-12-27"] {
        let mut tab = tab();
        tab.launch(other).moves("f1");
        assert_eq!(
            tab.launch("").made(),
            1,
            "with nothing else, {other} is resumed"
        );
        tab.go(BOARD).moves("f1 f2").go(other).moves("f2");
        assert_eq!(tab.launch("").address, BOARD);
        assert!(
            tab.win().go("play?new").launch("").round().is_untouched(),
            "{other} was abandoned"
        );
    }
}

#[test]
fn a_new_board_offers_the_way_back_and_the_chosen_level_deals_nothing() {
    let mut tab = tab();
    assert_eq!(
        tab.launch(BOARD)
            .moves("f3")
            .press(Action::Difficulty(Difficulty::Mixed))
            .address,
        BOARD
    );
    assert_ne!(
        tab.press(Action::Difficulty(Difficulty::Hard)).address,
        BOARD
    );
    assert_eq!(
        tab.page
            .game()
            .unwrap()
            .previous_round
            .as_ref()
            .unwrap()
            .record
            .moves
            .len(),
        1
    );
    assert!(
        tab.moves("f1")
            .page
            .game()
            .unwrap()
            .previous_round
            .is_none()
    );
}

#[test]
fn back_returns_to_a_finished_practice_and_a_link_starts_afresh() {
    let mut tab = tab();
    let finished = tab.launch(PRACTICE).moves(WIN).address.clone();
    assert_eq!(tab.press(Action::Practise(0)).made(), 0);
    assert_eq!(tab.moves("f1").go(&finished).made(), 4);
    assert_eq!(tab.go(PRACTICE).win().go(PRACTICE).made(), 0);
}

#[test]
fn trying_again_keeps_the_practice_in_progress_and_says_so() {
    let mut tab = tab();
    tab.launch(PRACTICE).moves("f1 f2").go(BOARD).moves(WIN);
    assert_eq!(tab.press(Action::Practise(1)).made(), 1);
    assert_eq!(tab.notices, [Notice::Toast(saves::PRACTICE_KEPT.into())]);
    assert_eq!(
        RoundRepository::new(&*tab.store)
            .list_rounds()
            .iter()
            .filter(|saved| saved.record.is_in_progress())
            .count(),
        2
    );
}

#[test]
fn trying_again_at_the_address_already_shown_opens_the_board() {
    let mut tab = tab();
    tab.go("play?jugs=3,5&target=0&mode=practice");
    for _ in 0..2 {
        assert_eq!(
            tab.press(Action::Practise(0)).round().get_outcome(),
            Some(Outcome::Won)
        );
    }
}

#[test]
fn a_stalled_page_takes_a_late_board_or_deals_a_new_one() {
    let timeout_banner = || {
        let mut tab = tab();
        tab.address = "play?new".into();
        tab.dispatch(Action::Arrive(PlayParams::NewRandom, Arrival::Launch));
        tab.time_out_request();
        assert_eq!(tab.page.phase, Phase::TimedOut);
        tab
    };
    let mut late = timeout_banner();
    late.finish_request();
    assert!(late.round().is_untouched());

    let mut impatient = timeout_banner();
    assert!(impatient.press(Action::NewBoard).round().is_untouched());
}

#[test]
fn an_imported_round_that_is_too_large_is_not_what_play_opens_on() {
    let round =
        "v=1&jugs=998,999,1000&target=499&mode=practice&began=5&day=2027-01-01&moves=f1&over=no";
    let file = format!(r#"{{"format": "water-jugs", "version": 1, "rounds": ["{round}"]}}"#);
    let mut tab = tab();
    import(&tab.store, checked(&file).unwrap()).unwrap();
    assert_eq!(tab.launch("").round().mode(), Mode::Standard);
    assert!(matches!(
        tab.go("play?jugs=998,999,1000&target=499").page.phase,
        Phase::TooLarge(_)
    ));
}

#[test]
fn the_way_back_outlasts_a_reload_and_another_deal_but_not_a_move() {
    for left in [BOARD, PRACTICE, "daily"] {
        let mut tab = tab();
        let puzzle = tab.launch(left).moves("f1").round().puzzle().clone();
        for _ in 0..2 {
            let dealt = tab.press(Action::NewBoard).address.clone();
            let offered = tab
                .launch(&dealt)
                .page
                .game()
                .unwrap()
                .previous_round
                .clone();
            assert_eq!(
                offered.map(|saved| saved.record.puzzle),
                Some(puzzle.clone()),
                "{left}"
            );
        }
        assert_eq!(
            tab.win()
                .press(Action::NewBoard)
                .page
                .game()
                .unwrap()
                .previous_round,
            None
        );
    }
}

#[test]
fn the_link_back_opens_the_round_that_was_on_screen() {
    let get_offered_mode = |tab: &mut Tab<Play>| {
        let game = tab.press(Action::NewBoard).page.game().unwrap();
        game.previous_round.as_ref().map(|saved| saved.record.mode)
    };
    for finishes_daily in [false, true] {
        let mut tab = tab();
        tab.launch(BOARD).moves("f3").go("daily").moves("f1");
        if finishes_daily {
            tab.win();
        }
        tab.go("play?mode=standard");
        assert_eq!(get_offered_mode(&mut tab), Some(Mode::Standard));
    }

    let mut tab = tab();
    tab.launch(BOARD).win().go("daily").moves("f1");
    for url in [BOARD, "play?jugs=3,7,10&target=5"] {
        assert_eq!(get_offered_mode(tab.go(url)), None, "{url}");
    }
}

#[test]
fn a_url_opens_the_same_game_with_and_without_the_worker() {
    let is_play_url = |url: &&str| matches!(parse_route(url), Route::Play(_));
    for url in DOCUMENTED.into_iter().filter(is_play_url) {
        let [without_worker, with_worker] = [false, true].map(|is_worker_started| {
            let mut tab = tab();
            tab.is_worker_started = is_worker_started;
            tab.arrive(url, Arrival::Launch);
            assert!(tab.page.game().is_some(), "{url}");
            (
                tab.page.phase,
                tab.address,
                tab.said,
                tab.store.items.take(),
            )
        });
        assert_eq!(without_worker, with_worker, "{url}");
    }
}

#[test]
fn a_navigation_moves_focus_and_a_launch_does_not() {
    let mut tab = tab();
    assert!(tab.launch(BOARD).browser_effects.is_empty());
    assert!(matches!(
        tab.go(PRACTICE).browser_effects[..],
        [Effect::ScrollToTop, Effect::MoveFocus]
    ));
}
