use crate::features::learn::state::stepping;
use crate::features::learn::state::visualizer::Visualizer;
use crate::features::learn::text::visualizer;
use crate::features::learn::view::controls::Controls;
use crate::store::Store;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub page: Store<Visualizer>,
    pub onstep: Callback<stepping::Action>,
}

/// It stays at the bottom of the window if the page scrolls.
#[styled_component]
pub fn PlaybackBar(Props { page, onstep }: &Props) -> Html {
    let style = css!(
        r#"
        position: sticky;
        z-index: 2;
        bottom: 0;
        margin: auto calc(-1 * var(--gutter)) 0;
        padding: var(--space-1) var(--gutter);
        border-top: 1px solid var(--line);
        background: var(--surface);
        .controls {
            gap: 2px;
        }
        .progress {
            display: flex;
            align-items: center;
            gap: var(--space-2);
        }
        .progress > .note {
            flex: none;
            font-size: var(--text-xs);
        }
        @media (min-width: 35rem) {
            .controls {
                grid-template-columns: minmax(min-content, 16.5rem) 3fr minmax(5.5rem, 0.8fr);
                align-items: center;
                gap: var(--space-3);
            }
            .progress {
                display: grid;
                gap: 0;
            }
        }
        @media (min-width: 60rem) {
            .controls {
                grid-template-columns: 20rem 4fr 1fr;
                gap: var(--space-5);
            }
            .step-description {
                font-size: clamp(var(--text-sm), 1.2vw, 1.25rem);
            }
            .progress > .note {
                font-size: var(--text-sm);
            }
            [data-presenting] & .step-description {
                font-size: var(--text-md);
            }
        }
        "#
    );
    let stepping = &page.stepping;
    html! {
        <div class={style}>
            <Controls
                class="controls"
                playback={stepping.playback}
                description={stepping.sentence()}
                progress={visualizer::format_progress(&stepping.run, stepping.machine.expansion_count)}
                dispatch={onstep}
            />
        </div>
    }
}
