use super::rule_order::RuleOrder;
use crate::components::controls::{Button, Choice, Dropdown, DropdownContent, Note, OnOff};
use crate::features::learn::state::setup::{Action, Setup};
use crate::features::learn::text::{searches, toolbar};
use crate::search::Objective;
use crate::search::stepwise::{Algorithm, GoalTest, SearchConfig, Traversal};
use crate::text::verdict;
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Rc<Setup>,
    pub dispatch: Callback<Action>,
}

#[styled_component]
pub fn ConventionsMenu(Props { setup, dispatch }: &Props) -> Html {
    let class = css!(
        r#"
        .setting {
            display: grid;
            gap: var(--space-1);
        }
        "#
    );
    let label = toolbar::format_conventions_label(&setup.space, setup.search);
    let setup = setup.clone();
    let dispatch = dispatch.clone();
    let render = move |close| render_panel(&setup, &dispatch, &close);
    let content = DropdownContent::Panel(render.into());
    html! { <Dropdown {label} is_field=true {class} {content} /> }
}

/// Each setting is followed by a description of its current value.
fn render_panel(setup: &Setup, dispatch: &Callback<Action>, close: &Callback<()>) -> Html {
    let search = setup.search;
    let problem = &setup.space.problem;
    let onsearch = dispatch.reform(Action::SetSearch);
    let ontraversal = onsearch.reform(move |traversal| SearchConfig {
        traversal,
        ..search
    });
    let onobjective = onsearch.reform(move |objective| SearchConfig {
        objective,
        ..search
    });
    let ongoaltest = onsearch.reform(move |goal_test| SearchConfig {
        goal_test,
        ..search
    });
    let onskip = onsearch.reform(move |skips_repeats| SearchConfig {
        skips_repeats,
        ..search
    });
    let objectives = Objective::ALL.map(|objective| (objective, verdict::choice(objective)));
    html! {
        <>
            <div class="setting">
                if search.algorithm.uses_stack() {
                    <Choice<Traversal>
                        name="Implementation"
                        options={vec![
                            (Traversal::Recursive, "Recursive"),
                            (Traversal::Stack, "Explicit stack"),
                        ]}
                        chosen={search.traversal}
                        onchoose={ontraversal}
                    />
                } else if search.algorithm == Algorithm::UniformCost && problem.puzzle().is_some() {
                    <Choice<Objective>
                        name="Cost"
                        options={objectives.to_vec()}
                        chosen={search.objective}
                        onchoose={onobjective}
                    />
                }
                <Note text={searches::describe_order(problem, search)} />
            </div>
            <div class="setting">
                if search.algorithm == Algorithm::BreadthFirst {
                    <Choice<GoalTest>
                        name="Goal test"
                        options={vec![
                            (GoalTest::Expansion, "On expansion"),
                            (GoalTest::Generation, "On generation (Russell and Norvig)"),
                        ]}
                        chosen={search.goal_test}
                        onchoose={ongoaltest}
                    />
                }
                <Note text={searches::describe_goal_test(search)} />
            </div>
            <div class="setting">
                <OnOff name="Skip repeated states" is_on={search.skips_repeats} onswitch={onskip} />
                <Note text={searches::describe_cycle_check(search)} />
            </div>
            <RuleOrder space={&setup.space} onpromote={dispatch.reform(Action::PromoteRule)} />
            <Button label="Done" onclick={close.reform(|_| ())} />
        </>
    }
}
