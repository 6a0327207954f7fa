use crate::components::replay::Cue;
use crate::features::learn::state::{setup, stepping, visualizer};
use crate::router::{Language, Route, SearchView, VisualizerParams};
use crate::search::stepwise::Algorithm;
use crate::testing::open_visualizer;

#[test]
fn the_visualizer_plays_to_its_end_and_names_its_search_in_the_address() {
    let mut tab = open_visualizer("learn?jugs=3,5&target=4");
    tab.dispatch(visualizer::Action::Setup(setup::Action::ChooseAlgorithm(
        Algorithm::DepthFirst,
    )));
    assert_eq!(
        tab.address,
        "learn?jugs=3,5&target=4&order=depth&variant=recursive"
    );
    tab.dispatch(Cue::PlayOrPause.into());
    tab.settle();
    assert!(tab.page.stepping.machine.is_finished() && tab.said.len() == 2);
    assert!(
        open_visualizer(&tab.address)
            .page
            .stepping
            .machine
            .is_finished()
    );
}

#[test]
fn a_link_to_the_visualizer_keeps_the_puzzle_search_move_order_and_step() {
    let mut tab = open_visualizer("learn?jugs=4,3&goal=jug&jug=1&target=2&order=astar&seen=no");
    tab.dispatch(visualizer::Action::Step(stepping::Action::SetLanguage(
        Language::Rust,
    )));
    tab.dispatch(visualizer::Action::Setup(setup::Action::PromoteRule(3)));
    tab.dispatch(visualizer::Action::Step(stepping::Action::NextState));
    tab.dispatch(visualizer::Action::Step(stepping::Action::NextLine));
    let params: VisualizerParams = tab.page.to_params();
    assert_eq!(
        open_visualizer(&tab.address).page.stepping.language,
        Language::Rust
    );
    assert_eq!(
        open_visualizer(&Route::Visualizer(params).href())
            .page
            .stepping
            .machine,
        tab.page.stepping.machine
    );
}

#[test]
fn a_restart_is_asked_about_and_told_and_its_mark_stands_alone() {
    let mut tab = open_visualizer("learn?jugs=3,5&target=4&order=deepening");
    tab.dispatch(visualizer::Action::Step(stepping::Action::NextState));
    assert!(tab.said[0].contains("The stack is empty."));
    tab.dispatch(visualizer::Action::SetPredicting(true));
    assert!(tab.said[1].contains("Which state is popped next?"));
    assert!(!tab.page.stepping.marks_next());
    let question = tab.page.stepping.open_question().unwrap();
    let wrong = *question
        .options
        .iter()
        .find(|&&state| state != question.get_next_state())
        .unwrap();
    tab.dispatch(visualizer::Action::ToggleOption(wrong));
    assert!(tab.said[2].contains("restarted from (0, 0), with a depth limit of 1."));
    assert!(tab.page.stepping.sentence().starts_with("Restarted"));
    assert_eq!(tab.page.stepping.open_question(), None);
    tab.dispatch(visualizer::Action::NextQuestion);
    assert!(tab.page.stepping.open_question().is_some());
    assert_eq!(tab.page.stepping.feedback, None);
}

#[test]
fn the_url_keeps_the_view_the_mode_and_the_embedding() {
    let mut tab = open_visualizer("learn?jugs=3,5&target=4&embed=yes");
    tab.dispatch(visualizer::Action::SetView(SearchView::Trace));
    tab.dispatch(visualizer::Action::SetPredicting(true));
    assert_eq!(
        tab.address,
        "learn?jugs=3,5&target=4&view=trace&predict=yes&embed=yes"
    );
    assert!(
        open_visualizer(&tab.address)
            .page
            .stepping
            .open_question()
            .is_some()
    );
}

#[test]
fn choosing_the_same_search_again_keeps_the_step() {
    let mut tab = open_visualizer("learn?jugs=3,5&target=4&goal-test=generation&step=9");
    tab.dispatch(visualizer::Action::Setup(setup::Action::ChooseAlgorithm(
        Algorithm::BreadthFirst,
    )));
    assert_eq!(
        tab.address,
        "learn?jugs=3,5&target=4&goal-test=generation&step=9"
    );
}
