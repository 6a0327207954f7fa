use super::answer::AnswerCard;
use crate::components::controls::{
    Button, Card, Choice, Heading, LinkList, ListedLink, Note, Page, Variant,
};
use crate::components::puzzle_form::text::describe_next_step;
use crate::components::puzzle_form::{
    FormEdit, OptionInUse, PuzzleForm, SuggestionButtons, WaterQuestion, WaterSource,
};
use crate::features::solve::state::{Action, Edit, Solve};
use crate::features::solve::text::classics::{CLASSICS, Classic};
use crate::features::solve::text::solution;
use crate::platform::screen;
use crate::router::{Route, SolveParams};
use crate::search::Objective;
use crate::store::use_store_with_action;
use crate::text::{capitalised, verdict};
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub params: SolveParams,
}

#[styled_component]
pub fn SolvePage(Props { params }: &Props) -> Html {
    let class = css!(
        r#"
        display: grid;
        align-items: start;
        gap: var(--space-3);
        .form {
            gap: var(--space-1);
            padding-bottom: var(--space-1);
        }
        .blank {
            place-content: center;
            min-height: 8rem;
            border-style: dashed;
            background: none;
            text-align: center;
        }
        @media (min-width: 44rem) {
            grid-template-columns: minmax(18rem, 1fr) 2fr;
            gap: var(--space-4);
            .blank {
                align-self: stretch;
            }
            /* It stays in sight beside the last of the options. */
            & > .answer {
                position: sticky;
                top: var(--space-2);
            }
        }
        "#
    );
    let page = use_store_with_action(|| Solve::new(params.clone()), Some(Action::Search));
    let edit = page.dispatch.reform(Action::Edit);
    let onedit = edit.reform(Edit::Form);
    let onaccept = onedit.reform(FormEdit::Accept);
    let answer = page.focus_ref.clone();
    // In one column, a phone's keyboard or a riddle's steps hide the answer.
    let reveal_answer = use_callback(answer.clone(), |(), answer| {
        if screen::has_one_column() {
            screen::go_to(answer);
        }
    });
    let riddle_water_source = page
        .form
        .get_water_source()
        .filter(|_| page.form.has_riddle());
    use_effect_with(
        (riddle_water_source, reveal_answer.clone()),
        |(source, reveal_answer)| {
            if matches!(
                source,
                Some(WaterSource::Unlimited | WaterSource::OneFullJug)
            ) {
                reveal_answer.emit(());
            }
        },
    );
    let mut in_use = Vec::new();
    if page.objective != Objective::MoveCount {
        in_use.push(OptionInUse {
            label: capitalised(verdict::describe_objective(page.objective)),
            onremove: edit.reform(|()| Edit::Objective(Objective::MoveCount)),
        });
    }
    if page.shows_all {
        in_use.push(OptionInUse {
            label: "Every state".into(),
            onremove: edit.reform(|()| Edit::ShowsAll(false)),
        });
    }
    let instruction = match page.error() {
        Some(error) => describe_next_step(&page.form, error),
        None => solution::BLANK_FORM.into(),
    };
    html! {
        <Page>
            <SolveTitle onclear={edit.reform(|_| Edit::Clear)} />
            <div {class}>
                <Card class="form">
                    <PuzzleForm
                        form={page.form.clone()}
                        error={page.error().cloned()}
                        is_sidebar=true
                        {in_use}
                        onenter={reveal_answer}
                        {onedit}
                    >
                        <Choice<Objective>
                            name="Least"
                            options={Objective::ALL.map(|of| (of, verdict::choice(of))).to_vec()}
                            chosen={page.objective}
                            onchoose={edit.reform(Edit::Objective)}
                        />
                        <Choice<bool>
                            name="Show"
                            options={vec![
                                (false, "A solution"),
                                (true, "Every state that meets the goal"),
                            ]}
                            chosen={page.shows_all}
                            onchoose={edit.reform(Edit::ShowsAll)}
                        />
                    </PuzzleForm>
                </Card>
                if let Ok(puzzle) = &page.puzzle {
                    <AnswerCard
                        puzzle={puzzle.clone()}
                        objective={page.objective}
                        topic={page.to_params().get_list_kind()}
                        status={page.status}
                        output={page.output.clone()}
                        dispatch={&page.dispatch}
                        region={&answer}
                    >
                        if page.needs_water() {
                            <WaterQuestion puzzle={puzzle.clone()} {onaccept} />
                        } else {
                            <SuggestionButtons suggestions={page.list_suggestions()} {onaccept} />
                        }
                    </AnswerCard>
                } else {
                    <Card class="blank">
                        <Note text={instruction} />
                    </Card>
                }
            </div>
            <Classics />
        </Page>
    }
}

#[derive(PartialEq, Properties)]
struct SolveTitleProps {
    onclear: Callback<MouseEvent>,
}

/// In one column it gives up its room to the answer.
#[styled_component]
fn SolveTitle(SolveTitleProps { onclear }: &SolveTitleProps) -> Html {
    let class = css!(
        r#"
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: space-between;
        gap: 0 var(--space-4);
        margin-block: calc(-1 * var(--space-3));
        .lede {
            display: none;
            flex: 1;
        }
        @media (min-width: 44rem) {
            margin-block: 0;
            .lede {
                display: block;
            }
        }
        "#
    );
    html! {
        <div {class}>
            <Heading text="Solve" />
            <p class="lede">{ solution::LEDE }</p>
            <Button label="Clear" name="Clear the form" variant={Variant::Text} onclick={onclear} />
        </div>
    }
}

#[component]
fn Classics() -> Html {
    let link = |classic: &Classic| ListedLink {
        to: Route::solve(&classic.puzzle(), Objective::MoveCount),
        title: classic.title.into(),
        note: classic.note.into(),
    };
    let links: Vec<ListedLink> = CLASSICS.iter().map(link).collect();
    html! {
        <Card title="Classics">
            <LinkList {links} />
        </Card>
    }
}
