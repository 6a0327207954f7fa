use crate::components::controls::Text;
use crate::features::learn::text::problems;
use crate::features::learn::text::worksheet::{PageKind, PageText, format_query};
use crate::features::learn::view::diagram::{Plot, StaticGrid};
use crate::features::learn::view::trace_table::TraceTable;
use crate::router::{Route, VisualizerParams};
use crate::search::stepwise::Problem;
use crate::text::unbroken;
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub page: Rc<PageText>,
    /// Whether no earlier page has the same variant.
    pub is_first_of_variant: bool,
    pub is_printed: bool,
}

/// The layout of a page with more rows than this is skipped until it is scrolled into view.
const LONG_PAGE_ROW_COUNT: usize = 50;

/// A student's sheet or an answer key. `--lines` is the height of a blank row, in lines.
#[styled_component]
pub fn Sheet(
    Props {
        page,
        is_first_of_variant,
        is_printed,
    }: &Props,
) -> Html {
    let style = css!(
        r#"
        padding: var(--card-padding);
        border: 1px solid var(--line);
        border-radius: var(--radius-sm);
        background: var(--surface);
        font-size: var(--text-sm);
        line-height: 1.3;
        .contents > * {
            margin-top: var(--space-2);
        }
        h3 {
            font-size: inherit;
        }
        .contents > h3 + * {
            margin-top: 0;
        }
        .student-name {
            padding-top: var(--space-3);
            border-bottom: 1px solid;
        }
        .conventions, ol {
            font-size: var(--text-xs);
        }
        ol {
            columns: 16rem 2;
            padding-left: 0;
            list-style-position: inside;
        }
        table {
            --line: var(--outline);
            border-bottom: 1px solid var(--line);
        }
        .step {
            width: 2.75rem;
        }
        .state {
            width: 5.5rem;
        }
        .rule {
            width: 7.5rem;
        }
        .value {
            width: 2.75rem;
        }
        td:empty {
            height: calc(var(--lines) * 7mm);
        }
        .answer {
            min-height: 14mm;
            font-weight: 700;
            break-inside: avoid;
        }
        a {
            display: inline-block;
            margin-top: var(--space-2);
            padding-block: var(--space-1);
        }
        /* Sixty long tables would take seconds to lay out at once. */
        @media screen {
            &:nth-child(n + 13) {
                content-visibility: auto;
                contain-intrinsic-height: auto 56rem;
            }
        }
        @media print {
            display: table;
            width: 100%;
            padding: 0;
            border: 0;
            table-layout: fixed;
            /* A table's header is repeated on each page. */
            header {
                display: table-header-group;
                break-inside: avoid;
            }
            h2 {
                padding-bottom: var(--space-1);
            }
            table {
                font-size: var(--text-xs);
            }
            /* WebKit repeats no header, so there each row and the answer name the variant. */
            @supports (-webkit-hyphens: none) {
                /* It also prints no columns. */
                ol {
                    display: grid;
                    grid-template-columns: 1fr 1fr;
                }
                tbody tr::after, .answer::after {
                    color: var(--muted);
                    font-size: var(--text-xs);
                    font-weight: 400;
                    white-space: nowrap;
                    content: var(--variant-label);
                }
                tbody tr::after {
                    display: table-cell;
                    width: 0;
                    padding: var(--space-1) 0 0 var(--space-1);
                }
                .answer::after {
                    float: right;
                }
            }
        }
        @media screen {
            &.long {
                content-visibility: auto;
                contain-intrinsic-size: auto 100rem;
            }
        }
        "#
    );
    let end = &page.run.end;
    let problem = &end.space.problem;
    let is_long = page.rows.len() > LONG_PAGE_ROW_COUNT;
    html! {
        <article
            class={classes!(style, is_long.then_some("long"), (!is_printed).then_some("unprinted"))}
            style={format!("--variant-label:'Variant {}'", page.variant_number)}
            data-testid={is_first_of_variant.then_some("worksheet-variant")}
            data-query={is_first_of_variant.then(|| format_query(problem))}
        >
            <header><h2><Text text={page.title.clone()} /></h2></header>
            <div class="contents">
                if page.kind == PageKind::Sheet {
                    <p class="student-name">{ "Name:" }</p>
                }
                <p><b><Text text={unbroken(&page.task)} /></b></p>
                if *problem == Problem::Maze {
                    <StaticGrid
                        name={problems::describe_maze_walls()}
                        plot={Rc::new(Plot::from_problem(problem))}
                    />
                }
                <h3><Text text={page.conventions_heading.clone()} /></h3>
                <p class="conventions"><Text text={page.conventions.clone()} /></p>
                <h3>{ "Rules" }</h3>
                <ol>
                    for rule in &page.rules {
                        <li><Text text={rule.clone()} /></li>
                    }
                </ol>
                <TraceTable search={end.search} rows={page.rows.clone()} />
                <p class="answer"><Text text={unbroken(&page.answer)} /></p>
            </div>
            if page.kind == PageKind::Key {
                <a
                    class="unprinted"
                    href={Route::Visualizer(VisualizerParams::new(end.space.to_params(end.search))).href()}
                >
                    { "Step through this key in the visualizer" }
                </a>
            }
        </article>
    }
}
