//! The guided lesson: its figures, and that what it says of them is so.

use crate::components::replay::Cue;
use crate::features::learn::model::{Part, build_border_space, usual_puzzle, usual_space};
use crate::features::learn::state::lesson_search::{Action, LessonSearch};
use crate::features::learn::state::manual_play::{self, ManualPlay};
use crate::features::learn::state::stepping;
use crate::features::learn::state::visualizer::Visualizer;
use crate::features::learn::text::narration;
use crate::features::learn::text::parts;
use crate::features::learn::text::quiz::Quiz;

use crate::game::Gesture;
use crate::puzzle::{Move, Position};
use crate::router::{Language, LessonParams, Route};
use crate::search::stepwise::{Line, Machine, NodeId, StateId};
use crate::testing::{Tab, parse_route};
use crate::text::Block;
use std::rc::Rc;

const GRAPH_PARTS: [Part; 5] = [
    Part::Loop,
    Part::SeenSet,
    Part::Queue,
    Part::Shortest,
    Part::Code,
];

fn open(part: Part) -> Tab<LessonSearch> {
    Tab::new(
        LessonSearch::new(LessonParams::new(part.number())),
        &Rc::default(),
    )
}

fn state(amounts: [u32; 2]) -> StateId {
    usual_space().find_state(Position::new(&amounts)).unwrap()
}

fn right_answer(part: Part) -> &'static str {
    Quiz::for_part(part).unwrap().get_correct_answer().label
}

fn waiting(machine: &Machine) -> Vec<String> {
    let name = |&node: &NodeId| narration::format_entry(machine, node);
    machine.frontier.iter().map(name).collect()
}

#[test]
fn the_searches_share_one_graph_on_which_the_stack_takes_seven_moves_and_the_queue_six() {
    for part in GRAPH_PARTS {
        let stepping = open(part).page.stepping;
        assert_eq!(*stepping.machine.space, usual_space());
        // The code is read from its first line.
        assert_eq!(
            stepping.machine.expansion_count == 0,
            part == Part::Code,
            "{part:?}"
        );
    }
    let end = |part| open(part).page.stepping.run.end.clone();
    assert!(end(Part::Loop).has_looped());
    assert_eq!(end(Part::SeenSet).get_current_node().depth, 7);
    assert_eq!(end(Part::Queue).get_current_node().depth, 6);
    assert_eq!(end(Part::Complexity).line, Line::Found);
}

#[test]
fn every_part_but_the_last_asks_a_question_with_one_right_answer() {
    for part in Part::ALL {
        let Some(quiz) = Quiz::for_part(part) else {
            assert_eq!(part.next(), None);
            continue;
        };
        let marks = [0, 1, 2].map(|place| quiz.format_feedback(place).starts_with("Right."));
        assert_eq!(marks.iter().filter(|&&is_right| is_right).count(), 1);
    }
}

#[test]
fn the_search_acts_out_the_right_answer() {
    let answered = |part| {
        let mut tab = open(part);
        tab.dispatch(Action::ShowAnswer);
        assert!(tab.said.is_empty());
        tab.page.stepping.machine
    };
    for part in [Part::Loop, Part::Queue] {
        assert_eq!(
            narration::get_current_name(&answered(part)),
            right_answer(part)
        );
    }
    let machine = answered(Part::SeenSet);
    assert_eq!(narration::get_current_name(&machine), "(0, 3)");
    let [added] = Vec::from_iter(machine.tree.iter_children(machine.get_current_id()))[..] else {
        panic!("one position joins")
    };
    assert_eq!(
        format!("Only {}", machine.space.get_name(added.state)),
        right_answer(Part::SeenSet)
    );
}

#[test]
fn what_the_questions_state_is_so() {
    let mut tab = open(Part::Loop);
    tab.dispatch(Action::Step(stepping::Action::NextState));
    assert_eq!(
        waiting(&tab.page.stepping.machine)[3..],
        ["(0, 5)", "(3, 3)", "(0, 0)", "(3, 0)"]
    );
    assert_eq!(
        waiting(&open(Part::Queue).page.stepping.machine),
        ["(3, 0)", "(3, 5)", "(3, 2)"]
    );

    let end = open(Part::Shortest).page.stepping.machine;
    assert!(end.space.is_goal(state([3, 1])));
    assert_eq!(end.get_state_status(state([3, 1])), None);
    assert!(end.frontier.iter().all(|&node| end.tree[node].depth == 6));

    let space = usual_space();
    assert_eq!(
        space.find_jug_move(state([3, 2]), state([3, 0])),
        Some(Move::Empty(1))
    );
    assert!(!space.has_edge(state([3, 0]), state([3, 2])));
    let puzzle = usual_puzzle();
    let poured = puzzle
        .apply_move(Position::new(&[0, 5]), Move::Pour(1, 0))
        .unwrap();
    assert_eq!(puzzle.format_state(&poured), right_answer(Part::Puzzle));
    assert_eq!(
        build_border_space().state_count().to_string(),
        right_answer(Part::Complexity)
    );
}

#[test]
fn a_pressed_state_is_in_the_jugs_until_the_next_step() {
    let mut tab = open(Part::Shortest);
    tab.dispatch(Action::Press(state([0, 2])));
    assert_eq!(*tab.page.position(), [0, 2]);
    assert_eq!(
        tab.said[0],
        "(0, 2) has depth 3. Its path is (0, 0) → (0, 5) → (3, 2) → (0, 2)."
    );
    tab.dispatch(Action::Step(stepping::Action::PreviousState));
    assert_eq!(
        tab.page.shown(),
        tab.page.stepping.machine.get_current_node().state
    );
}

#[test]
fn a_parts_address_keeps_its_step() {
    for step in [0, 40] {
        let mut tab = open(Part::Queue);
        tab.dispatch(Cue::Go(step).into());
        let Route::Lesson(params) = parse_route(&tab.address) else {
            panic!("{}", tab.address)
        };

        assert_eq!(
            LessonSearch::new(params).stepping.machine,
            tab.page.stepping.machine
        );
    }
}

#[test]
fn a_pour_by_hand_is_the_games_and_its_news_waits_for_the_water() {
    let mut tab = Tab::new(ManualPlay::new(false), &Rc::default());
    for mv in [Move::Fill(1), Move::Fill(1), Move::Empty(1)] {
        tab.dispatch(manual_play::Action::Gesture(Gesture::Make(mv)));
    }
    assert_eq!(
        tab.said[1],
        "The 5-litre jug is already full. No move was used."
    );
    assert!(tab.said[2].ends_with("You have been in this state before."));
    assert_eq!(tab.page.trail(), [[0, 0], [0, 5]].map(state));
    assert_eq!(tab.page.sentence(), "Emptied the 5-litre jug.");
    tab.settle();
    assert_eq!(tab.page.trail(), [[0, 0], [0, 5], [0, 0]].map(state));
    assert_eq!(tab.page.sentence(), tab.said[2]);
}

#[test]
fn only_a_path_from_the_start_counts_as_measuring() {
    let pressed = |positions: &[[u32; 2]]| {
        let mut tab = Tab::new(ManualPlay::new(true), &Rc::default());
        for &position in positions {
            tab.dispatch(manual_play::Action::Press(state(position)));
            tab.settle();
            assert_eq!(*tab.page.board.round().position(), position);
        }
        tab.page.sentence()
    };
    let route = [[0, 5], [3, 2], [0, 2], [2, 0], [2, 5], [3, 4]];
    assert!(pressed(&route).ends_with("You solved it in 6 moves!"));
    assert!(pressed(&route[3..]).ends_with("It is a goal."));
    assert_eq!(pressed(&[[3, 4], [3, 0]]), "The state is (3, 0).");
}

#[test]
fn the_visualizer_that_a_part_links_to_runs_that_parts_search() {
    for part in GRAPH_PARTS {
        let Route::Visualizer(lesson) = parse_route(&part.to_visualizer_route().href()) else {
            panic!("{part:?}")
        };
        assert_eq!(
            Visualizer::new(lesson).stepping.run.end,
            open(part).page.stepping.run.end
        );
    }
}

#[test]
fn the_url_keeps_the_language_and_choosing_it_announces_nothing() {
    let mut tab = open(Part::Code);
    tab.dispatch(Action::Step(stepping::Action::SetLanguage(
        Language::Python,
    )));
    assert_eq!(tab.address, "learn?part=7&language=python&step=0");
    assert!(tab.said.is_empty());
}

#[test]
fn a_line_of_code_is_announced_with_its_note() {
    let mut tab = open(Part::Code);
    tab.dispatch(Action::Step(stepping::Action::SetLanguage(
        Language::Python,
    )));
    tab.dispatch(Action::Step(stepping::Action::NextLine));
    let expected =
        "Dequeued (0, 0), which was at the front of the queue. popleft removes the oldest";
    assert!(tab.said[0].starts_with(expected), "{}", tab.said[0]);
}

#[test]
fn each_term_is_defined_once_and_is_not_used_in_an_earlier_part() {
    let part_texts = Part::ALL.map(|part| {
        let text = parts::get_text(part);
        let mut sentences = vec![text.heading, text.prompt.unwrap_or_default()];
        for block in text.introduction.iter().chain(text.explanation) {
            match block {
                Block::Paragraph(paragraph) => sentences.push(paragraph),
                Block::List(items) => sentences.extend(*items),
            }
        }
        if let Some(quiz) = Quiz::for_part(part) {
            sentences.push(quiz.question);
            sentences.extend(quiz.answers.map(|answer| answer.explanation));
        }
        sentences.join(" ").to_lowercase()
    });
    for (term, part_number) in [
        ("state", 1),
        ("node", 2),
        ("edge", 2),
        ("graph", 2),
        ("goal", 2),
        ("path", 2),
        ("successors", 3),
        ("expand", 3),
        ("stack", 3),
        ("frontier", 3),
        ("seen set", 4),
        ("queue", 5),
        ("fifo", 5),
        ("parent", 6),
        ("goal test", 7),
        ("gcd test", 9),
    ] {
        let first_use = part_texts.iter().position(|text| text.contains(term));
        assert_eq!(first_use, Some(part_number - 1), "{term}");
        let definition = format!("*{term}*");
        assert_eq!(
            part_texts.concat().matches(&definition).count(),
            1,
            "{term}"
        );
        assert!(part_texts[part_number - 1].contains(&definition), "{term}");
    }
}
