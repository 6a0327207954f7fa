use crate::features::learn::model::{Prediction, QuestionKind};
use crate::features::learn::text::prediction::{format_feedback, format_question};
use crate::puzzle::Position;
use crate::search::stepwise::{Problem, Run, StateId};
use crate::testing::{list_searches, puzzle, run_search, run_url};

/// Returns the question after `expansion_count` expansions, and the feedback on `selection`.
fn answer_question(run: &Run, expansion_count: usize, selection: &[&[u32]]) -> (String, String) {
    let step = run.get_stop(expansion_count);
    let machine = run.replay_to(step);
    let prediction = Prediction::new(run, step).unwrap();
    let find_state = |amounts: &&[u32]| machine.space.find_state(Position::new(amounts)).unwrap();
    let selection: Vec<StateId> = selection.iter().map(find_state).collect();
    assert!(
        selection
            .iter()
            .all(|state| prediction.options.contains(state))
    );
    (
        format_question(&machine, &prediction),
        format_feedback(&machine, &prediction, &selection),
    )
}

#[test]
fn the_expected_answer_is_what_the_search_does_next() {
    let mut successor_question_count = 0;
    for search in list_searches() {
        let run = run_search(&Problem::Jugs(puzzle("jugs=4,9&target=6")), &[], search);
        for expansion_count in 0..run.end.expansion_count {
            let step = run.get_stop(expansion_count);
            let prediction = Prediction::new(&run, step).unwrap();
            let before = run.replay_to(step);
            let after = run.replay_to(run.get_stop(expansion_count + 1));
            let expected: Vec<StateId> = match prediction.kind {
                QuestionKind::NextState => vec![after.get_current_node().state],
                QuestionKind::AddedSuccessors => {
                    successor_question_count += 1;
                    after
                        .tree
                        .iter()
                        .skip(before.tree.node_count())
                        .map(|(_, node)| node.state)
                        .collect()
                }
            };
            assert_eq!(prediction.list_expected(), expected, "{search:?} {step}");
            assert!(
                expected
                    .iter()
                    .all(|state| prediction.options.contains(state))
            );
            assert!(format_feedback(&before, &prediction, &expected).starts_with("Right."));
        }
    }
    assert!(successor_question_count > 20);
}

#[test]
fn a_tie_is_a_fair_answer() {
    let (_, feedback) =
        answer_question(&run_url("jugs=3,6&target=4&order=cheapest"), 3, &[&[3, 3]]);
    assert!(
        feedback.starts_with("A fair answer: (3, 3) ties"),
        "{feedback}"
    );
}

#[test]
fn a_better_path_to_a_state_in_the_frontier_is_asked_for_and_explained() {
    let run = run_url("jugs=2,3,6&target=7&goal=any&order=cheapest");
    let (question, feedback) = answer_question(&run, 8, &[&[2, 1, 2], &[1, 0, 2], &[0, 1, 6]]);
    assert!(
        question.ends_with("or that this path reaches at a lower cost."),
        "{question}"
    );
    let expected = "Right. New: (2, 1, 2) and (1, 0, 2). (0, 1, 6) was already in the queue with \
        a cost of 9. This path has a cost of 7, so it replaces that entry. Already seen:";
    assert!(feedback.starts_with(expected), "{feedback}");
}

#[test]
fn recursion_asks_for_the_next_visit_and_offers_the_stacks_answer() {
    let run = run_url("jugs=4,3&jug=1&target=2&order=depth&variant=recursive");
    let (question, feedback) = answer_question(&run, 1, &[&[0, 3]]);
    assert_eq!(question, "Which state is visited next?");
    assert_eq!(
        feedback,
        "Not quite. The search visits the first successor, in rule order, that it does not skip. \
         Visited (4, 0), by “fill 4” from (0, 0). You selected (0, 3)."
    );
}

#[test]
fn a_state_with_no_successors_is_still_asked_about() {
    let (_, feedback) = answer_question(&run_url("jugs=3,5&tap=no&target=4"), 0, &[&[0, 0]]);
    assert_eq!(
        feedback,
        "Right. (0, 0) was next, because it was at the front of the queue."
    );
}

#[test]
fn recursion_visits_the_start_state_first() {
    let run = run_url("jugs=3,5&target=4&order=depth&variant=recursive");
    let (question, feedback) = answer_question(&run, 0, &[&[3, 0]]);
    assert_eq!(
        question,
        "No state has been visited yet. Which state is visited first?"
    );
    assert_eq!(
        feedback,
        "Not quite. The search visits the start state, (0, 0), before any successor. You selected \
         (3, 0)."
    );
}

#[test]
fn recursive_deepening_names_its_depth_limit() {
    let run = run_url("jugs=3,5&target=4&order=deepening&variant=recursive");
    let (question, feedback) = answer_question(&run, 1, &[&[3, 0]]);
    assert_eq!(
        question,
        "The depth limit is 0. Which state is visited next?"
    );
    assert!(
        feedback.starts_with("Not quite. The depth limit of 0 gave no path"),
        "{feedback}"
    );
    let (question, feedback) = answer_question(&run, 3, &[&[3, 5]]);
    assert_eq!(
        question,
        "The depth limit is 1. Which state is visited next?"
    );
    assert!(
        feedback.starts_with("Not quite. (3, 0) is at the depth limit of 1"),
        "{feedback}"
    );
}

#[test]
fn every_question_has_a_wrong_answer_and_only_a_successor_is_called_one() {
    let searches = list_searches()
        .into_iter()
        .flat_map(|search| [search, search.without_seen_set()]);
    for search in searches {
        for query in ["jugs=3,5&target=4", "jugs=4,6&drain=no&target=5"] {
            let run = run_search(&Problem::Jugs(puzzle(query)), &[], search);
            for expansion_count in 0..run.end.expansion_count.min(60) {
                let step = run.get_stop(expansion_count);
                let machine = run.replay_to(step);
                let prediction = Prediction::new(&run, step).unwrap();
                let context = format!("{query} {search:?} {step}");
                if prediction.kind == QuestionKind::NextState {
                    assert!(prediction.options.len() > 1, "{context}");
                }
                let feedback = format_feedback(&machine, &prediction, &[]);
                if feedback.contains("visits the first successor") {
                    let parent = prediction.outcome.get_current_node().parent();
                    assert!(parent.is_some() && parent == machine.current, "{context}");
                }
            }
        }
    }
}
