use crate::components::controls::{Card, Text};
use crate::components::replay::MoveTable;
use crate::features::learn::text::narration;
use crate::features::learn::view::conclusion::Conclusion;
use crate::search::Walk;
use crate::search::stepwise::Machine;
use crate::text::unbroken;
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub machine: Rc<Machine>,
}

/// The verdict of a finished search, and any path that it found.
#[styled_component]
pub fn ResultCard(Props { machine }: &Props) -> Html {
    let class = css!(
        r#"
        --card-gap: 0;
        padding: 0;
        border: 0;
        font-size: var(--text-sm);
        line-height: 1.3;
        & > [data-verdict] {
            gap: 0 var(--space-4);
            padding: var(--space-2) var(--space-3);
        }
        details {
            padding-inline: var(--space-3);
        }
        summary {
            padding-block: var(--space-2);
        }
        "#
    );
    html! {
        <Card {class}>
            <Conclusion {machine} />
            if machine.goal.is_some() {
                <details>
                    <summary>{ "The path to the goal" }</summary>
                    if let Some(puzzle) = machine.space.problem.puzzle() {
                        <MoveTable
                            puzzle={puzzle.clone()}
                            walk={Rc::new(Walk::new(puzzle, machine.iter_jug_moves().collect()))}
                        />
                    } else {
                        <p><Text text={unbroken(&narration::format_current_path(machine))} /></p>
                    }
                </details>
            }
        </Card>
    }
}
