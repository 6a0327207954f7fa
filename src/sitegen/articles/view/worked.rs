//! A puzzle as an article poses it, and its answer from the solver.

use super::figures::ReachedGrid;
use super::pictures::{SolutionPictures, StaticJugs};
use crate::components::controls::{Card, Link, Note, Row, Variant};
use crate::components::verdict::VerdictBox;
use crate::features::solve::text::solution;
use crate::puzzle::Puzzle;
use crate::router::Route;
use crate::search::stepwise::{Problem, Space};
use crate::search::{AnnotatedSolution, Limits, Objective, Report, solve};
use crate::sitegen::articles::text::reasoning;
use crate::text::puzzle;
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Puzzle,
    /// For the link that plays it.
    #[prop_or_default]
    pub variant: Variant,
}

/// The jugs at the start, and the ways into the app.
#[styled_component]
pub fn Posed(Props { puzzle, variant }: &Props) -> Html {
    let class = css!(
        r#"
        --jug-height: clamp(64px, 14vw, 104px);
        --card-gap: var(--space-2);
        line-height: 1.4;
        break-inside: avoid;
        "#
    );
    html! {
        <Card {class}>
            <StaticJugs puzzle={puzzle.clone()} position={puzzle.start()} />
            <Note text={puzzle::describe(puzzle)} />
            <Row class="unprinted" is_filled=true>
                <Link label="Play this" variant={*variant} to={Route::practice(puzzle)} />
                <Link label="Open in Solve" to={Route::solve(puzzle, Objective::MoveCount)} />
                if space_of(puzzle).is_some() {
                    <Link
                        label="Watch the search"
                        to={Route::visualizer(puzzle, Objective::MoveCount)}
                    />
                }
            </Row>
        </Card>
    }
}

/// `None` if it is too large for the visualizer.
fn space_of(puzzle: &Puzzle) -> Option<Space> {
    Space::new(Problem::Jugs(puzzle.clone()), &[])
}

#[derive(PartialEq, Properties)]
pub struct WorkedProps {
    pub puzzle: Puzzle,
    /// Whether one before it has said what holds for all.
    #[prop_or_default]
    pub is_brief: bool,
}

#[styled_component]
pub fn Worked(WorkedProps { puzzle, is_brief }: &WorkedProps) -> Html {
    let class = css!(
        r#"
        & > * + * {
            margin-top: var(--space-3);
        }
        & > :not(ol, :last-child) {
            break-after: avoid;
            break-inside: avoid;
        }
        "#
    );
    let report = Report::new(puzzle, solve(puzzle, Limits::STANDARD), 0);
    let is_pair = puzzle.capacities().len() == 2;
    html! {
        <div {class}>
            <VerdictBox
                verdict={report.get_verdict(Objective::MoveCount)}
                headline={report.result.is_ok().then_some("The solution")}
                reason={solution::reason(puzzle, Objective::MoveCount, &report)}
            />
            if let Ok(solved) = &report.result {
                if !is_brief {
                    <aside role="none"><Note text={reasoning::PICTURES} /></aside>
                }
                <SolutionPictures puzzle={puzzle.clone()} walk={&solved.walk} />
                <Reasoning puzzle={puzzle.clone()} solved={solved.clone()} {is_brief} />
            }
            if report.is_impossible() {
                <p>{ reasoning::nearest(puzzle, report.nearest_amounts) }</p>
                if is_pair && let Some(space) = space_of(puzzle) {
                    <ReachedGrid space={Rc::new(space)} caption={reasoning::REACHED} />
                }
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ReasoningProps {
    puzzle: Puzzle,
    solved: AnnotatedSolution,
    is_brief: bool,
}

#[styled_component]
fn Reasoning(
    ReasoningProps {
        puzzle,
        solved,
        is_brief,
    }: &ReasoningProps,
) -> Html {
    let class = css!(
        r#"
        display: grid;
        gap: var(--space-2);
        padding-top: var(--space-3);
        break-inside: avoid;
        "#
    );
    html! {
        <div {class}>
            <h3>{ reasoning::HEADING }</h3>
            if !is_brief {
                <p>{ reasoning::PRINCIPLE }</p>
            }
            <ul>
                for discovery in reasoning::discoveries(puzzle, solved) {
                    <li>{ discovery }</li>
                }
            </ul>
            <p>{ reasoning::summing_up(puzzle, solved) }</p>
        </div>
    }
}
