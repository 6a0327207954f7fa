use crate::components::stage::{Scene, Shelf};
use crate::puzzle::{Position, Puzzle};
use crate::search::Walk;
use crate::text::{puzzle, unbroken};
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct StaticJugsProps {
    pub puzzle: Puzzle,
    pub position: Position,
}

#[component]
pub fn StaticJugs(StaticJugsProps { puzzle, position }: &StaticJugsProps) -> Html {
    html! { <Shelf scene={Scene::new(puzzle, *position, None, *position)} /> }
}

#[derive(PartialEq, Properties)]
pub struct SolutionPicturesProps {
    pub puzzle: Puzzle,
    pub walk: Rc<Walk>,
}

/// Each move, with the jugs as it leaves them.
#[styled_component]
pub fn SolutionPictures(SolutionPicturesProps { puzzle, walk }: &SolutionPicturesProps) -> Html {
    let style = css!(
        r#"
        --jug-height: 56px;
        --shelf-width: calc(var(--jugs) * (2.75rem + var(--digits) * 1rem));
        --least-width: max(var(--shelf-width), 8.5rem);
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(var(--least-width), 100%), 1fr));
        gap: var(--space-2);
        font-size: var(--text-sm);
        line-height: 1.3;
        counter-reset: move;
        li {
            display: grid;
            grid-template-rows: 1fr auto;
            gap: var(--space-2);
            padding: var(--space-2);
            border: 1px solid var(--line);
            border-radius: var(--radius-lg);
            background: var(--surface);
            break-inside: avoid;
        }
        li:last-child {
            border-color: var(--success);
            background: var(--success-tint);
        }
        li > p {
            padding-inline: var(--space-1);
        }
        /* A number in the text would repeat the list's own in a reader view. */
        li > p::before {
            counter-increment: move;
            content: counter(move) ". ";
            font-weight: 700;
        }
        @media (min-width: 44rem) {
            --least-width: max(var(--shelf-width), 11rem);
        }
        "#
    );
    let jugs = puzzle.capacities().len();
    let digits = puzzle.measure().write(puzzle.get_largest_capacity()).len();
    html! {
        <ol class={classes!("pictures", style)} style={format!("--jugs:{jugs};--digits:{digits}")}>
            for step in walk.steps_after(puzzle, 0) {
                <li>
                    <p>
                        { puzzle::instruction(puzzle, step.mv) }
                        <span class="unseen">
                            { format!(" {}", unbroken(&puzzle.format_state(&step.position))) }
                        </span>
                    </p>
                    <StaticJugs puzzle={puzzle.clone()} position={step.position} />
                </li>
            }
        </ol>
    }
}
