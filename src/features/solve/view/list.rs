use crate::components::controls::{Button, Note, Row, Text, Variant};
use crate::components::verdict::VerdictBox;
use crate::features::solve::text::solution;
use crate::platform::files;
use crate::puzzle::Puzzle;
use crate::router::Route;
use crate::search::{List, ListEntry, ListItem, ListKind, Objective, Verdict};
use crate::text;
use std::iter;
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

const SHOWN: usize = 1_001;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub puzzle: Puzzle,
    /// What each entry's route is to have least of.
    pub objective: Objective,
    pub list: Rc<List>,
    /// Asks for one route instead.
    pub onroute: Callback<MouseEvent>,
}

/// Amounts or positions, each with its fewest moves and a link to its route.
#[styled_component]
pub fn ListView(props: &Props) -> Html {
    let class = css!(
        r#"
        display: flex;
        flex-wrap: wrap;
        gap: var(--space-1);
        a {
            display: grid;
            min-width: 4.6rem;
            padding: var(--space-1) var(--space-2);
            border-radius: var(--space-2);
            background: var(--surface-muted);
            text-align: center;
            text-decoration: none;
        }
        small {
            color: var(--muted);
        }
        "#
    );
    let Props { puzzle, list, .. } = props;
    if list.entries.is_empty() {
        return html! { <NoneFound ..props.clone() /> };
    }
    let download = {
        let puzzle = puzzle.clone();
        let list = list.clone();
        move |_| {
            let text = solution::list_text(&puzzle, &list);
            files::download("water-jugs-list.txt", files::TEXT, iter::once(text));
        }
    };
    let test_id = (list.topic == ListKind::Matches).then_some("match");
    let item = |entry: &ListEntry| {
        let goal = match entry.item {
            ListItem::Amount(amount) => puzzle.goal().with_target(amount),
            ListItem::State(state) => state.into(),
        };
        let name = solution::format_list_item(puzzle, entry.item);
        let moves = text::moves(entry.moves);
        html! {
            <li key={format!("{name} {moves}")}>
                <a href={Route::solve(&puzzle.with_goal(goal), props.objective).href()}>
                    <b data-testid={test_id} translate="no">{ name }</b>
                    <small>{ format!(" {moves}") }</small>
                </a>
            </li>
        }
    };
    html! {
        <>
            <b data-testid="verdict" data-verdict="solvable">
                <Text text={solution::list_summary(puzzle, list)} />
            </b>
            <Row class="unprinted">
                <Button label="Download" sends_out=true onclick={download} />
            </Row>
            <ul {class}>{ for list.entries.iter().take(SHOWN).map(item) }</ul>
            if list.entries.len() > SHOWN {
                <Note text={solution::shortened(SHOWN, list.entries.len())} />
            }
        </>
    }
}

/// The search was cut off before it met the goal.
#[component]
fn NoneFound(props: &Props) -> Html {
    let Props { puzzle, list, .. } = props;
    let verdict = if puzzle.is_provably_solvable() {
        Verdict::Solvable
    } else {
        Verdict::TooLarge
    };
    html! {
        <>
            <VerdictBox {verdict} reason={solution::list_summary(puzzle, list)} />
            if puzzle.has_tap_and_drain() {
                <Row class="unprinted">
                    <Button
                        label="Find one solution"
                        variant={Variant::Primary}
                        onclick={&props.onroute}
                    />
                </Row>
            }
        </>
    }
}
