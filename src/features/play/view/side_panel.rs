use super::calendar::CalendarView;
use super::context::use_game;
use super::result_button::ResultButton;
use super::review::Review;
use crate::components::controls::{IconButton, Row, Symbol, Text, Variant};
use crate::features::play::state::{Action, SidePanel};
use crate::platform::{focus, history, screen};
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub node: NodeRef,
    pub onopenpanel: Callback<SidePanel>,
}

/// The review or the calendar: beside the board on a wide screen, and below it otherwise. After a
/// round the review is rendered while it is still hidden, so that it opens immediately.
#[styled_component]
pub fn SidePanelView(Props { node, onopenpanel }: &Props) -> Html {
    let class = css!(
        r#"
        --card-padding: 0;
        --card-border: none;
        position: relative;
        display: grid;
        align-content: start;
        gap: var(--space-4);
        padding: var(--space-3) max(var(--space-4), 50% - 18rem) var(--space-5);
        min-height: var(--screen-height);
        border-top: 1px solid var(--line);
        background: var(--surface);
        .heading {
            display: flex;
            align-items: center;
            justify-content: space-between;
            margin: 0 -10px calc(-1 * var(--space-2)) 0;
        }
        .heading h2 {
            font-size: var(--text-xl);
        }
        @media (min-width: 60rem) {
            height: var(--scene-height);
            min-height: 0;
            padding-inline: var(--space-5);
            border-top: 0;
            border-left: 1px solid var(--line);
            overflow-y: auto;
            scroll-margin-top: 100vh;
        }
        "#
    );
    let context = use_game();
    let game = &context.game;
    let opener = use_mut_ref(|| None);
    use_effect_with((game.side_panel, node.clone()), {
        let opener = opener.clone();
        move |(panel, node)| {
            // A reload closes the panel, and must not restore the scroll position that showed it.
            history::set_scroll_restoration(panel.is_none());
            if panel.is_some() {
                opener.replace(focus::get_focused_element());
                screen::go_to(node);
            }
            || history::set_scroll_restoration(true)
        }
    });
    let dispatch = context.dispatch.clone();
    let onclose = Callback::from(move |()| {
        if let Some(opener) = opener.take() {
            let _ = opener.focus();
        }
        dispatch.emit(Action::CloseSidePanel);
    });
    let onkeydown = {
        let onclose = onclose.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                onclose.emit(());
            }
        }
    };
    let is_calendar = game.side_panel == Some(SidePanel::Calendar);
    let title = if is_calendar {
        "Daily boards"
    } else {
        "Review"
    };
    let actions = game.list_result_actions().in_review;
    html! {
        <div
            ref={node}
            {class}
            hidden={game.side_panel.is_none()}
            tabindex="-1"
            role="region"
            aria-label={title}
            {onkeydown}
        >
            <div class="heading">
                <h2><Text text={title} /></h2>
                <IconButton symbol={Symbol::Close} name="Close" onclick={onclose.reform(|_| ())} />
            </div>
            if is_calendar && let Some((day, today)) = game.round().rules().day.zip(context.today) {
                <CalendarView
                    {day}
                    {today}
                    began={game.handle.began().map(|began| began.day)}
                    is_over={game.board.shows_result()}
                />
            } else {
                if !actions.is_empty() {
                    <Row>
                        for action in actions {
                            <ResultButton {action} variant={Variant::Tinted} {onopenpanel} />
                        }
                    </Row>
                }
                <Review />
            }
        </div>
    }
}
