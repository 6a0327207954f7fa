use super::context::use_game;
use crate::components::board_tabs::BoardTabs;
use crate::components::controls::{Heading, Icon, IconButton, Symbol, Text};
use crate::features::play::state::Action;
use crate::features::play::text::boards;
use crate::game::Rules;
use crate::router::Route;
use crate::storage::Preference;
use stylist::yew::styled_component;
use yew::prelude::*;

/// The tabs, the board's title and the sound button. In the journey, the title and a link to the
/// map replace the tabs.
#[styled_component]
pub fn TopBar() -> Html {
    let class = css!(
        r#"
        display: grid;
        grid-template-columns: minmax(34px, 1fr) auto minmax(34px, 1fr);
        align-items: center;
        margin-bottom: 4px;
        nav {
            grid-column: 2;
        }
        & > button {
            grid-area: 1 / 3;
            justify-self: end;
            margin-right: -10px;
        }
        .back {
            display: flex;
            align-items: center;
            justify-self: start;
            min-width: var(--touch-size);
            min-height: var(--touch-size);
            margin-left: -10px;
            padding-inline: 8px;
            border-radius: var(--radius-md);
            color: inherit;
            font-weight: 700;
            text-decoration: none;
        }
        .back svg {
            font-size: 28px;
            rotate: 90deg;
        }
        .back span {
            display: none;
        }
        .title {
            grid-column: 2;
            display: grid;
            font-size: var(--text-sm);
            line-height: 1.25;
            text-align: center;
        }
        nav + .title {
            padding-top: 4px;
        }
        h1 {
            font: inherit;
            font-weight: 700;
            letter-spacing: 0;
        }
        .back + .title h1 {
            font-size: 1.15em;
        }
        @media (max-height: 40rem) {
            margin-bottom: 0;
        }
        @media (max-height: 30rem) {
            grid-template-columns: 1fr auto minmax(34px, 1fr);
        }
        @media (min-width: 44rem) and (min-height: 40rem) {
            .title {
                font-size: var(--text-md);
            }
            .back span {
                display: inline;
            }
        }
        "#
    );
    let context = use_game();
    let rules = context.game.round().rules();
    let has_sound = context.game.preferences.sound;
    let onsound = use_callback(
        (has_sound, context.dispatch.clone()),
        |_, (has_sound, dispatch)| {
            dispatch.emit(Action::Prefer(Preference::Sound(!has_sound)));
        },
    );
    html! {
        <div {class}>
            if rules.chapter.is_some() {
                <a class="back" href={Route::Journey.href()} aria-label="Journey" title="Journey">
                    <Icon symbol={Symbol::ChevronDown} />
                    <span>{ "Journey" }</span>
                </a>
            } else {
                <BoardTabs current={get_current_tab(rules)} />
            }
            // The selected tab already names a random or a daily board.
            <div class={if rules.is_counted { "unseen" } else { "title" }}>
                if let Some(level) = rules.level {
                    <Text text={level.chapter().name} />
                }
                <Heading text={boards::title(rules)} />
            </div>
            <IconButton
                symbol={if has_sound { Symbol::Sound } else { Symbol::Silence }}
                name="Sound"
                is_pressed={has_sound}
                onclick={onsound}
            />
        </div>
    }
}

fn get_current_tab(rules: Rules) -> Option<Route> {
    if rules.is_random {
        Some(Route::RANDOM)
    } else {
        rules.day.map(|_| Route::DAILY)
    }
}
