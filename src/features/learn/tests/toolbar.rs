//! The puzzle menu and the labels of the toolbar, which the worksheet shares with the visualizer.

use crate::components::puzzle_form::{FormEdit, WaterSource, suggest_water_sources};
use crate::features::learn::state::setup::Action;
use crate::features::learn::state::visualizer::{self, Visualizer};
use crate::features::learn::text::toolbar::{format_conventions_label, format_problem_label};
use crate::puzzle::Field;
use crate::search::stepwise::Problem;
use crate::testing::{Tab, open_visualizer};

const RULE_ORDER_RESET: &str = "The rule order was reset, because this puzzle has different rules.";
const ASSIGNMENT: &str = "learn?jugs=4,3&goal=jug&jug=2&target=2&moves=2,1,3,4,5,6";

fn dispatch_setup(tab: &mut Tab<Visualizer>, action: Action) {
    tab.dispatch(visualizer::Action::Setup(action));
}

/// Types `text` one character at a time, replacing the field's contents.
fn type_characters(tab: &mut Tab<Visualizer>, field: Field, text: &str) {
    for length in 0..=text.len() {
        let edit = FormEdit::SetText(field, text[..length].into());
        dispatch_setup(tab, Action::EditDraft(edit));
    }
}

fn apply_field(url: &str, field: Field, text: &str) -> Tab<Visualizer> {
    let mut tab = open_visualizer(url);
    type_characters(&mut tab, field, text);
    dispatch_setup(&mut tab, Action::ApplyDraft);
    tab
}

#[test]
fn a_goal_and_a_rule_order_stay_while_they_fit_the_jugs() {
    let tab = apply_field(ASSIGNMENT, Field::Jugs, "4, 5");
    assert_eq!(tab.address, ASSIGNMENT.replace("4,3", "4,5"));
    assert_eq!(tab.page.setup.notice, None);
}

#[test]
fn a_goal_or_a_rule_order_that_does_not_fit_is_reset_with_a_notice() {
    let goal_reset =
        "The goal does not fit these jugs, so it was reset to 2 litres in one jug or in total.";
    let both_reset = format!("{goal_reset} {RULE_ORDER_RESET}");
    for (field, text, query, notice) in [
        (
            Field::Jugs,
            "4, 1",
            "jugs=4,1&target=2&moves=2,1,3,4,5,6",
            goal_reset,
        ),
        (Field::Jugs, "4", "jugs=4&target=2", &both_reset),
        (
            Field::Jugs,
            "4, 3, 9",
            "jugs=4,3,9&goal=jug&jug=2&target=2",
            RULE_ORDER_RESET,
        ),
        (
            Field::Drain,
            "no",
            "jugs=4,3&drain=no&goal=jug&jug=2&target=2",
            RULE_ORDER_RESET,
        ),
    ] {
        let mut tab = open_visualizer(ASSIGNMENT);
        type_characters(&mut tab, field, text);
        let warning = tab.page.setup.describe_pending_resets();
        assert_eq!(warning, Some(notice.replace("was", "will be")));
        dispatch_setup(&mut tab, Action::ApplyDraft);
        assert_eq!(tab.address, format!("learn?{query}"));
        assert!(tab.said.last().unwrap().starts_with(notice), "{text}");
        dispatch_setup(&mut tab, Action::ApplyDraft);
        assert_eq!(tab.page.setup.notice.as_deref(), Some(notice));
    }
}

#[test]
fn a_rule_order_does_not_carry_between_different_rules_of_equal_count() {
    let mut tab = open_visualizer("learn?problem=lock&moves=2,1");
    type_characters(&mut tab, Field::Target, "2");
    dispatch_setup(&mut tab, Action::ApplyDraft);
    assert_eq!(tab.address, "learn?jugs=3,5&target=2");
    assert_eq!(tab.page.setup.notice.as_deref(), Some(RULE_ORDER_RESET));
}

#[test]
fn a_goal_that_the_user_sets_is_never_reset() {
    let mut tab = open_visualizer(ASSIGNMENT);
    type_characters(&mut tab, Field::Jugs, "4, 5");
    type_characters(&mut tab, Field::Jug, "3");
    assert!(tab.page.setup.get_refusal().is_some());
}

#[test]
fn the_fields_are_applied_together_and_only_if_valid() {
    let url = "learn?jugs=3,5&target=4";
    let mut tab = open_visualizer(url);
    type_characters(&mut tab, Field::Jugs, "4, 3");
    type_characters(&mut tab, Field::Target, "2q");
    dispatch_setup(&mut tab, Action::ApplyDraft);
    assert_eq!(tab.address, url);
    let notice = tab.page.setup.notice.clone().unwrap();
    assert!(
        notice.starts_with("The puzzle was not changed. Target: “2q”"),
        "{notice}"
    );

    dispatch_setup(&mut tab, Action::PromoteRule(1));
    assert!(tab.page.setup.get_refusal().is_some());
    type_characters(&mut tab, Field::Target, "2");
    dispatch_setup(&mut tab, Action::ApplyDraft);
    assert_eq!(tab.address, "learn?jugs=4,3&target=2&moves=2,1,3,4,5,6");
}

#[test]
fn cancel_or_an_example_discards_the_draft() {
    for action in [Action::DiscardDraft, Action::ChooseProblem(Problem::Maze)] {
        let mut tab = open_visualizer("learn?jugs=3,5&target=4");
        type_characters(&mut tab, Field::Jugs, "3, 7");
        dispatch_setup(&mut tab, action);
        dispatch_setup(&mut tab, Action::ApplyDraft);
        assert_eq!(tab.page.setup.get_form().fields[Field::Jugs], "3, 5");
        assert!(!tab.address.contains('7'));
    }
}

#[test]
fn the_water_source_stays_when_the_jugs_change() {
    let tab = apply_field(
        "learn?jugs=8,5,3&start=8,0,0&tap=no&target=4",
        Field::Jugs,
        "5, 9, 4",
    );
    assert_eq!(tab.address, "learn?jugs=5,9,4&start=0,9,0&tap=no&target=4");
}

#[test]
fn a_url_with_no_water_or_an_invalid_field_can_be_repaired() {
    let mut tab = open_visualizer("learn?jugs=8,5,3&tap=no&target=4");
    let puzzle = tab.page.setup.find_puzzle_without_water().unwrap();
    let edit = FormEdit::Accept(suggest_water_sources(puzzle).remove(0));
    dispatch_setup(&mut tab, Action::EditDraft(edit));
    dispatch_setup(&mut tab, Action::ApplyDraft);
    assert_eq!(tab.address, "learn?jugs=8,5,3&start=8,0,0&tap=no&target=4");

    let tab = apply_field(
        "learn?jugs=3,5&unit=gallons&target=lots",
        Field::Target,
        "4",
    );
    assert_eq!(tab.address, "learn?jugs=3,5&target=4&unit=gallons");
}

#[test]
fn a_riddle_is_applied_only_after_its_three_steps() {
    let url = "learn?jugs=3,5&goal=total&target=4";
    let mut tab = open_visualizer(url);
    for edit in [
        FormEdit::SetText(Field::Jugs, "How do I get 6 with pots of 4 and 9?".into()),
        FormEdit::AddJug("4".into()),
        FormEdit::AddJug("9".into()),
        FormEdit::SetText(Field::Target, "6".into()),
        FormEdit::SetWaterSource(WaterSource::Unlimited),
    ] {
        dispatch_setup(&mut tab, Action::ApplyDraft);
        assert_eq!(tab.address, url);
        dispatch_setup(&mut tab, Action::EditDraft(edit));
    }
    dispatch_setup(&mut tab, Action::ApplyDraft);
    assert_eq!(tab.address, "learn?jugs=4,9&target=6");
}

#[test]
fn the_puzzle_button_states_the_whole_task() {
    for (query, expected) in [
        (
            "jugs=4,3&jug=1&target=2",
            "Jugs 4, 3 · 2 litres in the 4-litre jug",
        ),
        (
            "jugs=3,5&goal=total&target=7&unit=pints",
            "Jugs 3, 5 pints · 7 pints in total",
        ),
        (
            "jugs=8,5,3&start=8,0,0&tap=no&target=4,4,*",
            "Jugs 8, 5, 3 · start (8, 0, 0) · no tap and no drain · goal (4, 4, *)",
        ),
    ] {
        let setup = open_visualizer(&format!("learn?{query}")).page.setup;
        assert_eq!(format_problem_label(&setup.space.problem), expected);
    }
}

#[test]
fn the_conventions_button_shows_each_change_that_applies_to_the_algorithm() {
    for (query, expected) in [
        (
            "order=astar&goal-test=generation&variant=recursive&least=moved",
            "",
        ),
        ("order=cheapest&problem=maze&least=moved", ""),
        ("order=cheapest&least=moved", " · least water moved"),
        ("order=depth&variant=recursive", " · recursive"),
        ("goal-test=generation", " · test on generation"),
        ("seen=no", " · repeats allowed"),
        ("moves=2", " · rules reordered"),
        ("moves=2&seen=no", " · 2 changed"),
    ] {
        let setup = open_visualizer(&format!("learn?{query}")).page.setup;
        let label = format_conventions_label(&setup.space, setup.search);
        assert_eq!(label, format!("Conventions{expected}"));
    }
}
