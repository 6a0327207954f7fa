use super::text;
use crate::components::controls::{Column, Note, Table};
use crate::puzzle::{Puzzle, Step};
use crate::search::Walk;
use crate::text::{number, puzzle};
use std::ops::Range;
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

/// Amounts of up to so many characters are kept to one line.
const BRIEF: usize = 16;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Puzzle,
    pub walk: Rc<Walk>,
    /// The places in the route of the moves to show.
    #[prop_or(0..200)]
    pub shown: Range<usize>,
    /// The number of a move to mark, from 1.
    #[prop_or_default]
    pub chosen: usize,
    /// With a move's number. Without it the rows cannot be pressed.
    #[prop_or_default]
    pub onchoose: Option<Callback<usize>>,
}

/// Moves, each with the amounts after it. It says so if they are not the whole route.
#[styled_component]
pub fn MoveTable(props: &Props) -> Html {
    let style = css!(
        r#"
        .amounts {
            min-width: 5.25rem;
            text-align: right;
            text-wrap: balance;
        }
        @media (min-width: 22rem) {
            &.brief .amounts {
                white-space: nowrap;
            }
        }
        "#
    );
    let columns = vec![
        Column::plain("Move"),
        Column::plain("What to do"),
        Column::styled("Amounts", "amounts"),
    ];
    let Props { puzzle, walk, .. } = props;
    let first = props.shown.start + 1;
    let row = |(made, step): (usize, Step)| {
        vec![
            number(made as u64),
            puzzle::instruction(puzzle, step.mv),
            puzzle.format_state(&step.position),
        ]
    };
    let steps = walk.steps_after(puzzle, props.shown.start);
    let rows: Vec<Vec<String>> = (first..=props.shown.end).zip(steps).map(row).collect();
    let is_brief = rows.iter().all(|row| row[2].len() <= BRIEF);
    let numbers = first..first + rows.len();
    let onchoose = props
        .onchoose
        .as_ref()
        .map(|onchoose| onchoose.reform(move |place| first + place));
    html! {
        <>
            <Table
                name="The route"
                class={classes!("route", style, is_brief.then_some("brief"))}
                {columns}
                {rows}
                marked={props.chosen.checked_sub(first)}
                {onchoose}
            />
            if numbers.len() < walk.moves() {
                <Note text={text::stretch(numbers, walk.moves())} />
            }
        </>
    }
}
