use crate::components::controls::{Choice, Column, Dropdown, DropdownContent, Note, Table};
use crate::features::learn::model::Example;
use crate::features::learn::state::setup::Setup;
use crate::features::learn::text::comparison;
use crate::search::stepwise::{Algorithm, Run, SearchConfig};
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Rc<Setup>,
}

#[styled_component]
pub fn CompareMenu(Props { setup }: &Props) -> Html {
    let class = css!(
        r#"
        --dropdown-width: 56rem;
        div.popover {
            grid-auto-rows: max-content;
            gap: var(--space-2);
        }
        .number {
            text-align: right;
        }
        tr > * {
            padding-block: var(--space-1);
        }
        tbody th {
            min-width: 8.5rem;
        }
        @media (min-width: 60rem) {
            tbody tr > * {
                white-space: nowrap;
            }
        }
        "#
    );
    let setup = setup.clone();
    let render = move |_| html! { <Comparison setup={&setup} /> };
    let content = DropdownContent::Panel(render.into());
    html! { <Dropdown label="Compare" {class} {content} /> }
}

/// Every algorithm and convention, on the toolbar's problem or on an example.
#[component]
fn Comparison(Props { setup }: &Props) -> Html {
    let example = use_state_eq(|| None::<Example>);
    let table = use_memo((*example, setup.clone()), |(example, setup)| {
        let (space, base) = match example {
            Some(example) => (
                Rc::new(example.space()),
                SearchConfig::new(Algorithm::BreadthFirst),
            ),
            None => (setup.space.clone(), setup.search),
        };
        let searches = Vec::from_iter(
            Algorithm::ALL
                .into_iter()
                .flat_map(|algorithm| base.list_conventions(algorithm)),
        );
        let rows = Vec::from_iter(
            searches
                .iter()
                .map(|&search| comparison::format_row(&Run::new(space.clone(), search).end)),
        );
        let marked = searches
            .iter()
            .position(|search| search.has_same_order(setup.search));
        (
            comparison::list_column_titles(&space.problem, base.objective),
            rows,
            marked,
            comparison::list_notes(&space.problem, base),
        )
    });
    let (titles, rows, marked, notes) = (*table).clone();
    let build_column = |(index, title): (usize, String)| {
        if index < 2 {
            Column::plain(title)
        } else {
            Column::styled(title, "number")
        }
    };
    let columns = Vec::from_iter(titles.into_iter().enumerate().map(build_column));
    html! {
        <>
            <Choice<Option<Example>>
                name="Compare the searches on"
                options={vec![
                    (None, "This puzzle"),
                    (Some(Example::DepthWanders), "10, 14 and 17 for 5"),
                    (Some(Example::GreedyIsMisled), "5 and 11 for 7"),
                    (Some(Example::EstimateSaves), "3, 4 and 9 for 2"),
                ]}
                chosen={*example}
                onchoose={example.setter().to_callback()}
            />
            <Table name="The searches compared" {columns} {rows} {marked} />
            if let Some(example) = *example {
                <Note text={comparison::describe_example(example)} />
            }
            for text in notes {
                <Note {text} />
            }
        </>
    }
}
