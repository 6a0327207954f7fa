//! How chapters open and close, and the ways into the journey and back to it.

use crate::features::play::state::{Action, Game, GameNotice, Play};
use crate::features::play::text::boards;
use crate::game::journey::{Level, PostRoundPrompt, ResumePoint, chapters, levels};
use crate::game::{Claim, Family, Gesture};
use crate::router::Route;
use crate::storage::RoundRepository;
use crate::testing::{BOARD, Memory, Tab, WIN, day};
use std::rc::Rc;

const TRAP: &str = "play?jugs=23,49,3&target=20&mode=journey";

fn win(tab: &mut Tab<Play>, level: &Level) {
    tab.go(&Route::level(level).to_string()).win();
    for claim in Claim::ALL {
        if claim.is_true_of(&level.puzzle) {
            tab.press(Action::Gesture(Gesture::Declare(claim)));
        }
    }
}

fn game(tab: &Tab<Play>) -> &Game {
    tab.page.game().unwrap()
}

fn said(tab: &Tab<Play>) -> &str {
    tab.said.last().unwrap()
}

#[test]
fn played_in_order_each_chapter_opens_and_closes_and_the_last_ends_the_journey() {
    let mut tab = Tab::play(&Rc::default());
    for level in levels() {
        let chapter = level.chapter();
        tab.go(&Route::level(level).to_string());
        assert_eq!(said(&tab).contains(chapter.idea), level.place() == 0);
        win(&mut tab, level);
        let expected = match (level.is_last_of_chapter(), level.next()) {
            (_, None) => Some(PostRoundPrompt::JourneyEnded(chapter)),
            (true, _) => Some(PostRoundPrompt::ChapterClosed(chapter)),
            (false, _) => None,
        };
        assert_eq!(game(&tab).prompt(), expected, "{}", level.name);
        assert!(!said(&tab).contains(chapter.learnt));
        tab.press(Action::ShowChapterEnding);
        let counted_levels = if level.next().is_some() {
            chapter.levels()
        } else {
            levels()
        };
        let stars = 3 * counted_levels.len();
        let tally = format!("{stars} of {stars} stars");
        assert_eq!(said(&tab).contains(&tally), expected.is_some());
        assert_eq!(said(&tab).contains(chapter.learnt), expected.is_some());
    }

    assert!(said(&tab).contains("Journey complete! You earned 240 of 240 stars."));
    assert_eq!(game(tab.launch("")).way_back(), None);

    tab.go("play?new&like=one-way").win();
    let way = Some(ResumePoint::Extra(Family::OneWay));
    assert_eq!(game(tab.launch("")).way_back(), way);
}

#[test]
fn played_out_of_order_a_chapter_says_what_is_left_and_closes_again_when_that_is_won() {
    let mut tab = Tab::play(&Rc::default());
    let (first, others) = chapters()[0].levels().split_first().unwrap();
    for level in others {
        win(&mut tab, level);
    }
    tab.press(Action::ShowChapterEnding);
    let ending = "End of chapter 1. You earned 15 of 18 stars, with 1 level left to solve.";
    assert!(said(&tab).contains(ending), "{}", said(&tab));

    win(&mut tab, first);
    tab.press(Action::ShowChapterEnding);
    assert!(said(&tab).contains("Chapter 1 complete! You earned 18 of 18 stars."));
    let address = tab.address.clone();
    let closed = Some(PostRoundPrompt::ChapterClosed(&chapters()[0]));
    assert_eq!(game(tab.launch(&address)).prompt(), closed);

    win(&mut tab, &others[0]);
    assert_eq!(game(&tab).prompt(), None);
}

#[test]
fn luchins_recipe_gets_the_punchline_and_the_short_way() {
    let mut tab = Tab::play(&Rc::default());
    for recipe in ["f2 p21 p23 e3 p23", "f2 p23 e3 p23 p21"] {
        tab.go(TRAP);
        assert!(!said(&tab).contains("best possible") && !said(&tab).contains("method"));
        tab.moves(recipe);
        assert!(said(&tab).contains("You used the same method again. In Luchins' experiment"));
        assert!(
            said(&tab)
                .replace('\u{a0}', " ")
                .contains("20 = 23 − 3: fill the 23-litre jug and pour")
        );
    }
    tab.go(TRAP).moves("f1 p13");
    assert!(said(&tab).contains("You found the shortcut!"));
    tab.go(TRAP).moves("f2 f1 p13");
    assert!(said(&tab).contains("The shortcut is") && !said(&tab).contains("same method"));
}

#[test]
fn only_a_newcomers_first_win_leads_to_the_journey() {
    let mut tab = Tab::play(&Rc::default());
    tab.launch(&format!("play?{BOARD}")).moves(WIN);
    assert_eq!(game(&tab).prompt(), Some(PostRoundPrompt::FirstWin));
    tab.launch(&format!("play?{BOARD}"));
    assert_eq!(game(&tab).prompt(), Some(PostRoundPrompt::FirstWin));
    tab.press(Action::NewBoard).win();
    assert_eq!(game(&tab).prompt(), None);

    let mut tab = Tab::play(&Rc::default());
    tab.go(TRAP).moves("f1").press(Action::NewBoard).win();
    assert_eq!(game(&tab).prompt(), None);
}

#[test]
fn a_return_points_to_the_level_after_the_one_last_won() {
    let mut tab = Tab::play(&Rc::default());
    for index in [70, 2, 1] {
        win(&mut tab, &levels()[index]);
    }
    let way = Some(ResumePoint::Level(&levels()[3]));
    assert_eq!(game(tab.launch("")).way_back(), way);
    assert!(said(&tab).contains("Play level 4."));
    tab.moves("f1");
    assert_eq!(game(&tab).way_back(), None);
    assert_eq!(game(tab.launch("")).way_back(), None);

    tab.go("play?new&like=one-way").win();
    assert_eq!(game(tab.launch("")).way_back(), way);
    assert_eq!(game(tab.go("daily")).way_back(), None);
}

#[test]
fn a_level_is_in_progress_from_its_first_move_until_it_is_won() {
    let store = Rc::<Memory>::default();
    let level = &levels()[1];
    let is_in_progress = || {
        RoundRepository::new(&*store)
            .load_progress()
            .is_in_progress(level)
    };
    let mut tab = Tab::play(&store);
    tab.go(&Route::level(level).to_string());
    assert!(!is_in_progress());
    tab.moves("f1");
    assert!(is_in_progress());
    tab.win();
    assert!(!is_in_progress());
}

#[test]
fn a_daily_leads_to_tomorrows_board_and_a_late_win_is_told_apart() {
    let store = Rc::<Memory>::default();
    let mut tab = Tab::play(&store);
    tab.go("daily").win();
    assert!(said(&tab).contains("Tomorrow's board takes 8 moves."));
    tab.go("daily?date=2026-12-30").win();
    assert!(said(&tab).contains("Today's board takes 7 moves."));
    tab.settle();
    assert_eq!(game(&tab).streak, None);

    let results = RoundRepository::new(&*store).load_daily_results();
    let named = |date| boards::day(day(date), results.get(&day(date)).copied());
    assert_eq!(named("2027-01-01"), "Fri 1 Jan 2027, won");
    assert_eq!(named("2026-12-30"), "Wed 30 Dec 2026, won late");
}

#[test]
fn an_extra_has_an_address_of_its_own_and_is_saved_and_resumed_like_a_level() {
    let store = Rc::default();
    let mut tab = Tab::play(&store);
    tab.launch("play?new&like=two-jugs");
    let first = tab.address.clone();
    assert!(first.ends_with("&mode=journey&like=two-jugs"), "{first}");
    tab.press(Action::Gesture(Gesture::Hint)).moves("f1");

    tab.launch("");
    assert_eq!((&tab.address, tab.made()), (&first, 1));
    assert!(tab.win().round().get_stars().is_some_and(|stars| stars < 3));

    tab.go("play?new&like=two-jugs");
    assert!(tab.round().is_untouched() && tab.address != first);
}

#[test]
fn an_impossible_puzzle_is_an_extra_only_where_it_can_be_declared() {
    let mut tab = Tab::play(&Rc::default());
    tab.launch("play?jugs=4,8&target=6&mode=journey&like=two-jugs");
    assert!(!tab.round().rules().has_par);
    tab.launch("play?jugs=4,8&target=6&mode=journey&like=in-doubt");
    assert!(tab.round().hides_answer());
    assert!(!tab.said.last().unwrap().contains("multiple"));
}

#[test]
fn the_link_to_a_replaced_round_precedes_the_link_to_the_journey() {
    let get_label = |tab: &Tab<Play>| match game(tab).find_notice(false) {
        Some(GameNotice::Link { label, .. }) => label,
        other => panic!("{other:?} is not a link"),
    };
    let mut tab = Tab::play(&Rc::default());
    tab.launch(&format!("play?{BOARD}")).moves("f3");
    win(&mut tab, &levels()[0]);
    assert_eq!(get_label(tab.go("play")), "Play level 2");
    assert_eq!(get_label(tab.press(Action::NewBoard)), "Resume it");
    assert!(said(&tab).ends_with("Resume it."));
}
