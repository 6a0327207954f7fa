use crate::components::controls::{Column, Table};
use crate::features::learn::text::trace::TraceColumn;
use crate::search::stepwise::SearchConfig;
use crate::text::unbroken;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub search: SearchConfig,
    pub rows: Vec<Vec<String>>,
    /// The index of a row to mark and keep in view.
    #[prop_or_default]
    pub marked: Option<usize>,
}

#[styled_component]
pub fn TraceTable(props: &Props) -> Html {
    let class = css!(
        r#"
        tr > * {
            padding-block: var(--space-1);
            line-height: 1.25;
        }
        td {
            border-left: 1px solid var(--line);
            white-space: nowrap;
        }
        td.list {
            min-width: 7rem;
            white-space: normal;
        }
        "#
    );
    let search = props.search;
    let build_column = |column: TraceColumn| {
        let class = match column {
            TraceColumn::Step => "step",
            TraceColumn::State => "state",
            TraceColumn::Rule => "rule",
            TraceColumn::NewlySeen | TraceColumn::Frontier => "list",
            _ => "value",
        };
        Column::styled(column.get_title(search), class)
    };
    let columns = Vec::from_iter(
        TraceColumn::list_for_search(search)
            .into_iter()
            .map(build_column),
    );
    let rows = Vec::from_iter(
        props
            .rows
            .iter()
            .map(|row| Vec::from_iter(row.iter().map(|cell| unbroken(cell)))),
    );
    html! {
        <Table
            name="Trace"
            {class}
            {columns}
            {rows}
            marked={props.marked}
            follows_marked=true
        />
    }
}
