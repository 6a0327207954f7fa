use crate::components::controls::{Banner, Button, Dropdown, DropdownContent, Link, Note, Row};
use crate::components::puzzle_form::{PuzzleForm, WaterQuestion};
use crate::features::learn::model::{Example, usual_puzzle};
use crate::features::learn::state::setup::{Action, Refusal, Setup};
use crate::features::learn::text::{problems, visualizer};
use crate::puzzle::{Goal, Litres, Puzzle};
use crate::router::Route;
use crate::search::Objective;
use crate::search::stepwise::Problem;
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Rc<Setup>,
    pub dispatch: Callback<Action>,
}

/// It starts open if the URL's puzzle needs attention.
#[styled_component]
pub fn ProblemMenu(Props { setup, dispatch }: &Props) -> Html {
    let class = css!(
        r#"
        .section {
            display: grid;
            align-content: start;
            gap: var(--space-3);
        }
        @media (min-width: 60rem) {
            --dropdown-width: 41rem;
            div.popover {
                grid-template-columns: 3fr 2fr;
                column-gap: var(--space-5);
            }
        }
        "#
    );
    let starts_open = setup.refusal.is_some() || setup.find_puzzle_without_water().is_some();
    let label = if setup.has_problem {
        visualizer::format_problem_label(&setup.space.problem)
    } else {
        "Choose a puzzle".into()
    };
    let name = setup.has_problem.then(|| format!("Puzzle: {label}"));
    let setup = setup.clone();
    let dispatch = dispatch.clone();
    let render = move |close| render_panel(&setup, &dispatch, close);
    let content = DropdownContent::Panel(render.into());
    html! { <Dropdown {label} {name} is_field=true {starts_open} {class} {content} /> }
}

fn render_panel(setup: &Setup, dispatch: &Callback<Action>, close: Callback<()>) -> Html {
    let error = match &setup.refusal {
        Some(Refusal::Input(error)) => Some(error.clone()),
        _ => None,
    };
    let onaccept = dispatch.reform(Action::Accept);
    let footer = html! {
        if let Some(puzzle) = setup.find_puzzle_without_water() {
            <WaterQuestion puzzle={puzzle.clone()} onaccept={&onaccept} />
        }
    };
    let onenter = if setup.refusal.is_none() {
        close.clone()
    } else {
        Callback::noop()
    };
    let ondone = close.reform(|_| ());
    let onchoose = dispatch.reform(move |problem| {
        close.emit(());
        Action::ChooseProblem(problem)
    });
    html! {
        <>
            <div class="section">
                <PuzzleForm
                    form={setup.form.clone()}
                    {error}
                    onedit={dispatch.reform(|(field, text)| Action::Edit(field, text))}
                    {onaccept}
                    {onenter}
                    {footer}
                />
                if let Some(Refusal::TooLarge(puzzle)) = &setup.refusal {
                    <Banner text={problems::describe_too_large()}>
                        <Link label="Open it in Solve" to={Route::solve(puzzle, Objective::MoveCount)} />
                    </Banner>
                }
                <Button label="Done" onclick={ondone} />
            </div>
            <div class="section">
                <Note text={problems::ABOUT_PROBLEMS} />
                <Row>
                    for (label, problem) in list_examples() {
                        <Button {label} onclick={onchoose.reform(move |_| problem.clone())} />
                    }
                </Row>
            </div>
        </>
    }
}

fn list_examples() -> [(&'static str, Problem); 7] {
    let build_problem =
        |capacities: &[Litres], goal| Problem::Jugs(Puzzle::from_empty(capacities, goal));
    [
        ("3 and 5 for 4", Problem::Jugs(usual_puzzle())),
        (
            "4 and 3, for 2 in the 4-litre jug",
            build_problem(&[4, 3], Goal::Jug(0, 2)),
        ),
        (
            "Impossible: 4 and 6 for 5",
            build_problem(&[4, 6], Goal::AnyOrTotal(5)),
        ),
        (
            "10, 14 and 17 for 5",
            Problem::Jugs(Example::DepthWanders.puzzle()),
        ),
        (
            "For A*: 3, 4 and 9 for 2",
            Problem::Jugs(Example::EstimateSaves.puzzle()),
        ),
        ("A maze", Problem::Maze),
        ("A combination lock", Problem::Lock),
    ]
}
