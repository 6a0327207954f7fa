//! The first board, and the fill that can be made on it before the program arrives.

use crate::features::play::state::{Action, FirstFill, Play};
use crate::puzzle::Jug;
use crate::router::{Arrival, PlayParams};
use crate::testing::{Memory, Tab};
use std::rc::Rc;

const FIRST_BOARD: &str = "play?jugs=3,5,8&target=6";

/// As the program starts: drawn, but not yet opened from the saves.
fn starting(store: &Rc<Memory>, filled: Option<Jug>) -> Tab<Play> {
    let tab = Tab::new(Play::new(Arrival::FirstEver(filled)), store);
    if let Some(jug) = filled {
        FirstFill::of(jug).save(tab.context());
    }
    tab
}

fn arrive(tab: &mut Tab<Play>, filled: Option<Jug>) {
    tab.press(Action::Arrive(
        PlayParams::Resume,
        Arrival::FirstEver(filled),
    ));
}

#[test]
fn an_early_fill_is_spoken_counted_and_saved_as_a_live_one_is() {
    for jug in 0..3 {
        let mut live = starting(&Rc::default(), None);
        arrive(&mut live, None);
        live.moves(&format!("f{}", jug + 1));
        assert_eq!(live.said.last(), Some(&FirstFill::of(jug).announcement));

        let store = Rc::default();
        let mut early = starting(&store, Some(jug));
        arrive(&mut early, Some(jug));
        assert_eq!(early.round(), live.round());
        assert_eq!(early.page.game().unwrap().board.session.selected, jug);
        assert_eq!(early.address, FIRST_BOARD);
        assert_eq!(Tab::play(&store).launch("play").round(), live.round());
    }
}

#[test]
fn an_early_fill_is_kept_for_a_player_who_has_gone_on_to_another_page() {
    let store = Rc::default();
    starting(&store, Some(1));
    let mut tab = Tab::play(&store);
    assert_eq!(*tab.launch("play").round().position(), [0, 5, 0]);
}

#[test]
fn a_move_made_as_the_program_starts_is_kept_in_the_one_round() {
    for (filled, moves) in [(None, "f1 p13"), (Some(0), "p13")] {
        let store = Rc::default();
        let mut tab = starting(&store, filled);
        tab.moves(moves);
        arrive(&mut tab, filled);
        assert_eq!(*tab.round().position(), [0, 0, 3]);
        assert_eq!(tab.context().repository.list_rounds().len(), 1);
        assert_eq!(Tab::play(&store).launch("play").round(), tab.round());
    }
}

#[test]
fn an_early_fill_gives_way_to_a_round_that_another_tab_has_begun() {
    let store = Rc::default();
    Tab::play(&store).launch(FIRST_BOARD).moves("f3 p31");
    let mut tab = starting(&store, Some(1));
    arrive(&mut tab, Some(1));
    assert_eq!(*tab.round().position(), [3, 0, 5]);
    assert_eq!(tab.context().repository.list_rounds().len(), 1);
}
