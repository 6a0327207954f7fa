use super::notice_area::NoticeArea;
use super::result::ResultPanel;
use super::side_panel::SidePanelView;
use super::top_bar::TopBar;
use super::tray::Tray;
use crate::components::board::{Board, Ruler, StatusBar};
use crate::components::scenery::format_sky_style;
use crate::features::play::state::{Action, SidePanel};
use crate::game::Rules;
use crate::platform::{focus, screen};
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub is_over: bool,
    pub is_lost: bool,
    /// A ruler of several rows goes below the first screen, so that the jugs keep their size.
    pub has_long_ruler: bool,
    pub side_panel: Option<SidePanel>,
    pub confetti_burst_count: u8,
    /// The selected jug's button.
    pub selected: NodeRef,
    pub dispatch: Callback<Action>,
}

/// The scene fills the first screen, and the board takes the height that the other rows leave. It
/// does not subscribe to the game, so a move does not render it again.
#[styled_component]
pub fn Layout(props: &Props) -> Html {
    let style = css!(
        r#"
        --scene-height: calc(var(--screen-height) - var(--header-height));
        /* A grid would lay out the board at two heights on every move, as would a basis in per
           cent. */
        .screen {
            display: flex;
            flex-direction: column;
            min-height: var(--scene-height);
        }
        .top {
            display: grid;
            align-content: start;
            position: relative;
            padding: 6px var(--gutter) 2px;
        }
        .board-area {
            display: flex;
            flex: 1 0 0px;
            min-height: 14.75rem;
        }
        .over .board-area {
            min-height: 8.75rem;
        }
        .over .bottom {
            display: grid;
            justify-content: center;
            grid-template-columns: min(100%, 48rem);
            background: var(--counter-front);
        }
        .screen.lost {
            --landscape-filter: saturate(0.3);
            background-blend-mode: luminosity;
            background-color: #8a97a3;
        }
        @media (max-height: 40rem) {
            .top {
                padding-top: 2px;
            }
            .over .goal {
                display: none;
            }
            /* The result leaves no height to reserve, so a notice uses the space above the jugs. */
            .over .top .notice-area {
                margin-bottom: -3.25rem;
            }
        }
        .long-ruler {
            padding: var(--space-2) var(--gutter);
            background: var(--surface);
        }
        @media (min-width: 35rem) and (min-height: 40rem) {
            .top {
                gap: 4px;
                padding-top: 10px;
            }
            .over .top .goal {
                font-size: var(--text-xl);
            }
        }
        @media (min-width: 60rem) {
            &.with-panel {
                display: grid;
                grid-template-columns: 1fr 25rem;
                align-items: start;
            }
            &.with-panel .screen {
                --gutter: var(--space-4);
            }
        }
        @media (min-width: 35rem) and (max-height: 30rem) {
            .screen {
                --gutter: var(--space-2);
                --backdrop-overflow: 19rem;
                display: grid;
                grid-template: "board top" "board bottom" 1fr / 1fr 19rem;
            }
            .top {
                z-index: 1;
                padding: 2px 12px 0;
            }
            .board-area {
                position: sticky;
                top: 0;
                grid-area: board;
                height: var(--scene-height);
                padding-top: 10px;
            }
            .over .top .notice-area {
                margin-bottom: 0;
            }
            /* The result can be taller than the screen, and the board then grows with it. */
            .over .board-area {
                height: auto;
            }
            .screen .bottom {
                display: grid;
                grid-template-columns: 100%;
                position: relative;
                align-content: end;
                padding: 0 6px 6px;
                background: none;
            }
            .screen:not(.over) .bottom {
                position: sticky;
                z-index: 2;
                bottom: 0;
                align-self: end;
            }
            .bottom > * {
                border-radius: var(--radius-lg);
            }
        }
        "#
    );
    let &Props {
        rules,
        is_over,
        has_long_ruler,
        side_panel,
        ..
    } = props;
    let dispatch = &props.dispatch;
    let panel_ref = use_node_ref();
    let onopenpanel = use_callback(
        (dispatch.clone(), panel_ref.clone()),
        |panel, (dispatch, panel_ref)| {
            dispatch.emit(Action::OpenSidePanel(panel));
            // The panel scrolls into view when it opens. This is for one that is already open.
            screen::go_to(panel_ref);
        },
    );
    // The key that moves focus to the board is released on the board.
    let onkeyup = dispatch.reform(|_| Action::BoardKeyReleased);
    let screen_class = classes!(
        "screen",
        is_over.then_some("over"),
        props.is_lost.then_some("lost")
    );
    let class = classes!(style, side_panel.is_some().then_some("with-panel"));
    html! {
        <div {class} onfocusin={focus::falling_back_to(&props.selected)}>
            <div
                class={screen_class}
                style={format_sky_style(rules.get_scenery())}
            >
                <div class="top">
                    <TopBar />
                    <StatusBar />
                    <NoticeArea />
                </div>
                <div class="board-area" {onkeyup}>
                    <Board confetti_burst_count={props.confetti_burst_count} />
                </div>
                <div class="bottom">
                    if is_over {
                        <ResultPanel onopenpanel={&onopenpanel} />
                    } else {
                        <Tray has_ruler={!has_long_ruler} onopenpanel={&onopenpanel} />
                    }
                </div>
            </div>
            if is_over || side_panel.is_some() {
                <SidePanelView node={panel_ref} {onopenpanel} />
            }
            if has_long_ruler && !is_over {
                <div class="long-ruler"><Ruler /></div>
            }
        </div>
    }
}
