use super::list::ListView;
use super::solved::SolvedView;
use crate::components::controls::{Button, Card, Note, Row, Text, TimeoutBanner};
use crate::components::verdict::VerdictBox;
use crate::features::solve::state::{Action, Edit, Output, Status};
use crate::features::solve::text::solution;
use crate::platform::focus;
use crate::puzzle::Puzzle;
use crate::search::{Limits, ListKind, Objective, Report};
use crate::text;
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Puzzle,
    pub objective: Objective,
    /// What is being listed, unless a route is wanted.
    pub topic: Option<ListKind>,
    pub status: Status,
    pub output: Option<Output>,
    pub dispatch: Callback<Action>,
    pub region: NodeRef,
    /// Other questions to ask.
    pub children: Html,
}

#[styled_component]
pub fn AnswerCard(props: &Props) -> Html {
    let card = css!(
        r#"
        @media print {
            padding: 0;
            border: 0;
        }
        "#
    );
    let Props {
        puzzle,
        dispatch,
        region,
        ..
    } = props;
    let onsearch = dispatch.reform(|_| Action::Search);
    let status = match props.status {
        Status::Searching(positions) => html! {
            <SearchProgress {positions} oncancel={dispatch.reform(|_| Action::Cancel)} />
        },
        Status::TimedOut => html! { <TimeoutBanner onretry={onsearch} /> },
        Status::Cancelled => html! {
            <>
                <Text text={solution::CANCELLED} />
                <Row class="unprinted">
                    <Button label="Search again" onclick={onsearch} />
                </Row>
            </>
        },
        Status::Done => Html::default(),
    };
    let output = match &props.output {
        Some(Output::List(list)) => html! {
            <ListView
                puzzle={puzzle.clone()}
                objective={props.objective}
                {list}
                onroute={dispatch.reform(|_| Action::Edit(Edit::ShowsAll(false)))}
            />
        },
        Some(Output::Report(report)) => html! {
            <ReportView
                puzzle={puzzle.clone()}
                objective={props.objective}
                {report}
                onnearest={dispatch.reform(|amount| Action::Edit(Edit::Nearest(amount)))}
            />
        },
        None => Html::default(),
    };
    html! {
        <div
            ref={region}
            class="answer printed"
            tabindex="-1"
            onfocusin={focus::falling_back_to(region)}
        >
            <Card class={card}>
                <Note text={solution::question(puzzle, props.topic)} />
                { status }
                { output }
                { props.children.clone() }
            </Card>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SearchProgressProps {
    positions: usize,
    oncancel: Callback<MouseEvent>,
}

/// It shows late: most searches end before anyone could read that they had begun.
#[styled_component]
fn SearchProgress(props: &SearchProgressProps) -> Html {
    let style = css!(
        r#"
        display: grid;
        grid-template-columns: 1fr auto;
        align-items: center;
        gap: 0 var(--space-3);
        font-size: var(--text-sm);
        font-variant-numeric: tabular-nums;
        animation: late 0.25s step-end;
        button {
            grid-area: 1 / 2 / 3;
        }
        @keyframes late {
            from {
                opacity: 0;
            }
        }
        "#
    );
    html! {
        <div class={classes!("unprinted", style)}>
            <Text text={solution::progress(props.positions)} />
            <progress
                aria-label="States searched, out of the limit"
                max={Limits::STANDARD.max_state_count.to_string()}
                value={props.positions.to_string()}
            />
            <Button label="Cancel" onclick={&props.oncancel} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ReportViewProps {
    puzzle: Puzzle,
    objective: Objective,
    report: Rc<Report>,
    /// With an amount that can be made, to ask for instead.
    onnearest: Callback<u64>,
}

#[styled_component]
fn ReportView(props: &ReportViewProps) -> Html {
    let ReportViewProps {
        puzzle,
        objective,
        report,
        onnearest,
    } = props;
    let mut nearest: Vec<u64> = report.nearest_amounts.into_iter().flatten().collect();
    nearest.retain(|&amount| amount > 0);
    let water = match &report.result {
        Ok(solved) if *objective != Objective::MoveCount && solved.lower_bound.is_none() => {
            let amount = text::amount(puzzle.measure(), solved.walk.get_cost(*objective));
            Some((*objective, amount))
        }
        _ => None,
    };
    html! {
        <>
            <VerdictBox
                verdict={report.get_verdict(*objective)}
                reason={solution::reason(puzzle, *objective, report)}
                {water}
            />
            if !nearest.is_empty() {
                <Row class={css!("align-items: center;")}>
                    <Text text={solution::NEAREST} />
                    <Row>
                        for amount in nearest {
                            <Button
                                label={text::volume(puzzle.measure(), amount)}
                                onclick={onnearest.reform(move |_| amount)}
                            />
                        }
                    </Row>
                </Row>
            }
            if let Ok(solved) = &report.result {
                <SolvedView
                    puzzle={puzzle.clone()}
                    objective={*objective}
                    solved={solved.clone()}
                />
            }
        </>
    }
}
