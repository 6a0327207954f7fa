use crate::platform::{focus, screen};
use stylist::Style;
use stylist::yew::{styled_component, use_style};
use yew::prelude::*;

#[derive(Clone, PartialEq, Eq)]
pub struct Column {
    pub title: AttrValue,
    /// For each of its cells, and its title.
    pub class: Option<&'static str>,
}

impl Column {
    pub fn plain(title: impl Into<AttrValue>) -> Self {
        Self {
            title: title.into(),
            class: None,
        }
    }

    pub fn styled(title: impl Into<AttrValue>, class: &'static str) -> Self {
        Self {
            title: title.into(),
            class: Some(class),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: &'static str,
    pub columns: Vec<Column>,
    /// Each is headed by its first cell, and no two are alike.
    pub rows: Vec<Vec<String>>,
    /// The place of a row to mark.
    #[prop_or_default]
    pub marked: Option<usize>,
    /// Whether it scrolls to keep the marked row in view.
    #[prop_or_default]
    pub follows_marked: bool,
    /// With the place of a row that is pressed. It makes each row's first cell a button.
    #[prop_or_default]
    pub onchoose: Option<Callback<usize>>,
    #[prop_or_default]
    pub class: Classes,
}

/// Past `--table-height` it scrolls.
#[styled_component]
pub fn Table(props: &Props) -> Html {
    let scroller = css!(
        r#"
        max-height: var(--table-height, none);
        overflow: auto;
        @media print {
            max-height: none;
            overflow: visible;
        }
        "#
    );
    let style = css!(
        r#"
        width: 100%;
        border-collapse: collapse;
        font-size: var(--text-sm);
        font-variant-numeric: tabular-nums;
        overflow-wrap: normal;
        tr {
            break-inside: avoid;
        }
        :where(& tr > *) {
            padding: var(--space-2) var(--space-1);
            border-top: 1px solid var(--line);
            text-align: left;
            vertical-align: top;
        }
        thead th {
            border: 0;
            color: var(--muted);
            vertical-align: bottom;
        }
        tr > :first-child {
            padding-left: var(--space-2);
        }
        .marked {
            background: var(--surface-muted);
            box-shadow: inset 3px 0 var(--primary);
            font-weight: 700;
        }
        @media (forced-colors: active) {
            .marked {
                outline: 2px solid Highlight;
            }
        }
        "#
    );
    let choosable = use_choosable_style();
    let choosable = props.onchoose.is_some().then_some(choosable);
    let Props { columns, rows, .. } = props;
    let titles: Vec<&str> = columns.iter().map(|column| column.title.as_str()).collect();
    let is_marked = |place| props.marked == Some(place);
    let scroller_ref = use_node_ref();
    use_effect_with(
        (
            props.marked.filter(|_| props.follows_marked),
            scroller_ref.clone(),
        ),
        |(marked, scroller)| {
            if marked.is_some() {
                screen::reveal_matches(scroller, ".marked");
            }
        },
    );
    let tab_stop = props.marked.unwrap_or(0);
    let onclick = |place| {
        let onchoose = props.onchoose.as_ref()?;
        Some(onchoose.reform(move |_: MouseEvent| place))
    };
    // Where it is too wide it scrolls, and so must be reachable by keyboard. Rows are keyed by
    // their words for the reason that `Text` is.
    html! {
        <div
            ref={scroller_ref}
            class={scroller}
            tabindex="0"
            role="group"
            aria-label={props.name}
            data-scrolls=""
        >
            <table class={classes!(style, choosable, props.class.clone())}>
                <thead>
                    <tr key={titles.join("\n")}>
                        for column in columns {
                            <th scope="col" class={column.class}>{ &column.title }</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for (place, row) in rows.iter().enumerate() {
                        <tr
                            key={row.join("\n")}
                            class={is_marked(place).then_some("marked")}
                            onclick={onclick(place)}
                        >
                            <th scope="row" class={columns[0].class}>
                                if props.onchoose.is_some() {
                                    <button
                                        type="button"
                                        aria-label={format!("{} {}", titles[0], row[0])}
                                        aria-current={is_marked(place).then_some("true")}
                                        tabindex={if place == tab_stop { "0" } else { "-1" }}
                                        onkeydown={focus::press_next_row}
                                    >
                                        <span>{ &row[0] }</span>
                                    </button>
                                } else {
                                    { &row[0] }
                                }
                            </th>
                            for (cell, column) in row.iter().zip(columns).skip(1) {
                                <td class={column.class}>{ cell }</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

#[hook]
fn use_choosable_style() -> Style {
    use_style!(
        r#"
        tbody tr {
            cursor: pointer;
        }
        tbody tr > * {
            padding-block: var(--space-1);
            line-height: 1.3;
            vertical-align: middle;
        }
        tbody tr > th:first-child {
            width: 0;
            padding-block: 0;
            padding-left: var(--space-1);
        }
        button {
            min-width: var(--touch-size);
            height: var(--touch-size);
            border-radius: var(--radius-md);
            outline-offset: -3px;
        }
        button span {
            display: inline-block;
            min-width: 2em;
            padding: 0.3em 0.5em;
            border: 1px solid var(--outline);
            border-radius: 1em;
            color: var(--primary);
        }
        /* Bold text would wrap afresh, and move the rows below. */
        tbody .marked {
            font-weight: inherit;
        }
        .marked span {
            border-color: var(--primary);
            background: var(--primary);
            color: var(--on-primary);
        }
        @media print {
            button {
                height: auto;
                outline: 0;
            }
            tbody .marked {
                background: none;
                box-shadow: none;
            }
            button span,
            .marked button span {
                border: 0;
                background: none;
                color: inherit;
            }
        }
        @media (hover: hover) {
            tbody tr:hover {
                background: var(--surface-muted);
            }
        }
        "#
    )
}
