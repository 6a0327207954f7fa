use super::steps::{PAGE, Steps};
use crate::components::controls::{Button, CopyButton, Link, Row, Text, Variant};
use crate::features::solve::text::route_text::RouteText;
use crate::features::solve::text::solution;
use crate::platform::files;
use crate::puzzle::Puzzle;
use crate::router::Route;
use crate::search::stepwise::Space;
use crate::search::{AnnotatedSolution, DistanceTable, Objective};
use crate::text;
use crate::text::puzzle;
use stylist::yew::styled_component;
use yew::prelude::*;

/// A longer route would stall the clipboard, and can only be downloaded.
const LONGEST_COPIED: usize = 10_000;
/// About forty sheets.
const LONGEST_PRINTED: usize = 2_000;
const LINES_AT_A_TIME: usize = 4_096;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub puzzle: Puzzle,
    pub objective: Objective,
    pub solved: AnnotatedSolution,
}

impl Props {
    fn text(&self) -> RouteText {
        RouteText {
            puzzle: self.puzzle.clone(),
            objective: self.objective,
            solved: self.solved.clone(),
        }
    }
}

/// A route: its moves, its figures, and what can be done with it.
#[component]
pub fn SolvedView(props: &Props) -> Html {
    let walk = &props.solved.walk;
    html! {
        <>
            if walk.moves() > 0 {
                <Steps puzzle={props.puzzle.clone()} {walk} />
            }
            <Figures ..props.clone() />
            if walk.moves() > PAGE {
                <PrintedMoves ..props.clone() />
            }
            <Uses ..props.clone() />
        </>
    }
}

/// The printed form of a path that the screen paginates. It is one text node, so it can always be
/// in the page, however printing is started.
#[styled_component]
fn PrintedMoves(props: &Props) -> Html {
    let style = css!(
        r#"
        display: none;
        font-size: var(--text-sm);
        white-space: pre-line;
        @media print {
            display: block;
        }
        "#
    );
    let walk = &props.solved.walk;
    let lines = use_memo((props.puzzle.clone(), walk.clone()), |_| {
        AttrValue::from(props.text().lines(0, LONGEST_PRINTED))
    });
    html! {
        <div class={classes!("printed-moves", style)}>
            if walk.moves() > LONGEST_PRINTED {
                <p><b><Text text={solution::shortened(LONGEST_PRINTED, walk.moves())} /></b></p>
            }
            <Text text={&*lines} />
        </div>
    }
}

#[styled_component]
fn Figures(Props { puzzle, solved, .. }: &Props) -> Html {
    let class = css!(
        r#"
        display: flex;
        flex-wrap: wrap;
        gap: var(--space-1) var(--space-5);
        dd {
            font-weight: 700;
            font-size: min(1rem, 5.5vw);
        }
        "#
    );
    let measure = puzzle.measure();
    let water = |of| solved.walk.get_cost(of);
    html! {
        <dl {class}>
            for of in [Objective::WaterMoved, Objective::WaterDrawn] {
                <div>
                    <dt class="caption"><Text text={solution::figure_name(of)} /></dt>
                    <dd><Text text={text::volume(measure, water(of))} /></dd>
                </div>
            }
            if !solved.sums.is_empty() {
                <div>
                    <dt class="caption"><Text text="The arithmetic behind it" /></dt>
                    for sum in &solved.sums {
                        <dd class="sum" translate="no">{ puzzle::sum(puzzle, sum) }</dd>
                    }
                </div>
            }
        </dl>
    }
}

/// Playing it, watching it found, copying it and downloading it.
#[component]
fn Uses(props: &Props) -> Html {
    let Props {
        puzzle,
        objective,
        solved,
    } = props;
    let moves = solved.walk.moves();
    let written = use_state(|| None);
    let text = props.text();
    let ondownload = {
        let text = text.clone();
        let written = written.clone();
        move |_| {
            if written.is_none() {
                download(text.clone(), written.setter());
            }
        }
    };
    let text_to_copy = {
        let text = text.clone();
        move |()| text.stretch(0, LONGEST_COPIED)
    };
    let fits_play =
        solved.state_count.is_some() && puzzle.capacities().len() <= DistanceTable::MAX_JUGS;
    let fits_visualizer = solved
        .state_count
        .is_some_and(|count| count <= Space::MAX_STATE_COUNT);
    html! {
        <>
            <Row class="unprinted">
                if fits_play {
                    <Link
                        label="Play this"
                        variant={Variant::Primary}
                        to={Route::practice(puzzle)}
                    />
                }
                if fits_visualizer {
                    <Link label="Watch the search" to={Route::visualizer(puzzle, *objective)} />
                }
                if moves <= LONGEST_COPIED {
                    <CopyButton label="Copy solution" text={text_to_copy} />
                }
                <Button
                    label={solution::download(text.bytes())}
                    sends_out=true
                    onclick={ondownload}
                />
            </Row>
            if let Some(made) = *written {
                <progress
                    aria-label="Moves written to the download"
                    max={moves.to_string()}
                    value={made.to_string()}
                />
            }
        </>
    }
}

/// `written` has the moves written so far, and `None` from the last piece on.
fn download(text: RouteText, written: UseStateSetter<Option<usize>>) {
    let moves = text.solved.walk.moves();
    let pieces = (0..=moves).step_by(LINES_AT_A_TIME).map(move |made| {
        let is_last = made + LINES_AT_A_TIME > moves;
        written.set(if is_last { None } else { Some(made) });
        text.stretch(made, LINES_AT_A_TIME)
    });
    files::download("water-jugs-route.txt", files::TEXT, pieces);
}
