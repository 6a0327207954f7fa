use crate::components::controls::{
    Banner, Button, Dropdown, DropdownContent, Link, Note, NoticeBar, Row, Tone, Variant,
};
use crate::components::puzzle_form::text::describe_next_step;
use crate::components::puzzle_form::{FormEdit, PuzzleForm, WaterQuestion};
use crate::features::learn::model::{Example, usual_puzzle};
use crate::features::learn::state::draft::Refusal;
use crate::features::learn::state::setup::{Action, Setup};
use crate::features::learn::text::{problems, toolbar};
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

/// Closing it applies the draft, except with Cancel or Esc. It starts open if the URL's puzzle is
/// invalid or has no water.
#[styled_component]
pub fn ProblemMenu(Props { setup, dispatch }: &Props) -> Html {
    let class = css!(
        r#"
        .section {
            display: grid;
            align-content: start;
            gap: var(--space-3);
        }
        .footer {
            display: grid;
            gap: var(--space-1);
            margin-top: calc(-1 * var(--space-2));
            padding-block: var(--space-2);
            background: var(--surface);
        }
        @media (min-height: 40rem), (min-width: 35rem) and (min-height: 30.01rem) {
            .footer {
                position: sticky;
                bottom: calc(-1 * var(--space-4));
                border-top: 1px solid var(--line);
            }
            div.popover {
                scroll-padding-bottom: 6rem;
            }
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
    let starts_open = setup.get_refusal().is_some() || setup.find_puzzle_without_water().is_some();
    let label = if setup.has_problem {
        toolbar::format_problem_label(&setup.space.problem)
    } else {
        "Choose a puzzle".into()
    };
    let name = setup.has_problem.then(|| format!("Puzzle: {label}"));
    let has_draft = setup.draft.is_some();
    let onclose = has_draft.then(|| dispatch.reform(|()| Action::ApplyDraft));
    let onescape = has_draft.then(|| dispatch.reform(|()| Action::DiscardDraft));
    let setup = setup.clone();
    let dispatch = dispatch.clone();
    let render = move |close| render_panel(&setup, &dispatch, close);
    let content = DropdownContent::Panel(render.into());
    let class = classes!("problem", class);
    html! {
        <Dropdown {label} {name} is_field=true {starts_open} {onclose} {onescape} {class} {content} />
    }
}

fn render_panel(setup: &Setup, dispatch: &Callback<Action>, close: Callback<()>) -> Html {
    let form = setup.get_form();
    let refusal = setup.get_refusal();
    let error = match refusal {
        Some(Refusal::Input(error)) => Some(error),
        _ => None,
    };
    let onedit = dispatch.reform(Action::EditDraft);
    // A refused draft keeps the menu open.
    let ondone = match refusal {
        Some(_) => dispatch.reform(|()| Action::ApplyDraft),
        None => close.clone(),
    };
    let dispatch = dispatch.clone();
    let dispatch_and_close = Callback::from(move |action| {
        dispatch.emit(action);
        close.emit(());
    });
    let onchoose = dispatch_and_close.reform(Action::ChooseProblem);
    html! {
        <>
            <div class="section">
                <PuzzleForm form={form.clone()} error={error.cloned()} onedit={&onedit} onenter={&ondone} />
                if let Some(puzzle) = setup.find_puzzle_without_water() {
                    <WaterQuestion puzzle={puzzle.clone()} onaccept={onedit.reform(FormEdit::Accept)} />
                }
                <div class="footer">
                    if let Some(error) = error {
                        <Note text={describe_next_step(form, error)} />
                    }
                    if let Some(text) = setup.describe_pending_resets() {
                        <NoticeBar {text} tone={Tone::Warning} />
                    }
                    if let Some(Refusal::TooLarge(puzzle)) = refusal {
                        <Banner text={problems::describe_too_large()}>
                            <Link label="Open it in Solve" to={Route::solve(puzzle, Objective::MoveCount)} />
                        </Banner>
                    }
                    <Row is_filled=true>
                        <Button label="Done" onclick={ondone.reform(|_| ())} />
                        if setup.has_problem {
                            <Button
                                label="Cancel"
                                variant={Variant::Text}
                                onclick={dispatch_and_close.reform(|_| Action::DiscardDraft)}
                            />
                        }
                    </Row>
                </div>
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
