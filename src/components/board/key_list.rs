use super::keys::{Command, KEYS, Key};
use super::text::keys;
use crate::game::Rules;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Leaves out the keys that these forbid.
    #[prop_or_default]
    pub rules: Option<Rules>,
    /// Whether single letters are shortcuts.
    pub has_letters: bool,
    /// Lays the keys out in wrapping rows in place of one column.
    #[prop_or_default]
    pub is_inline: bool,
}

#[styled_component]
pub fn KeyList(
    &Props {
        rules,
        has_letters,
        is_inline,
    }: &Props,
) -> Html {
    let style = css!(
        r#"
        display: grid;
        gap: var(--space-2);
        font-size: var(--text-sm);
        &.inline {
            display: flex;
            flex-wrap: wrap;
            justify-content: center;
            gap: var(--space-1) var(--space-5);
        }
        li {
            display: flex;
            flex-wrap: wrap;
            align-items: center;
            gap: var(--space-1);
        }
        span {
            margin-left: var(--space-1);
        }
        kbd {
            flex: none;
            min-width: 1.75rem;
            padding: 0 var(--space-1);
            border: solid var(--outline);
            border-width: 1px 1px 2px;
            border-radius: var(--radius-sm);
            font: inherit;
            font-weight: 700;
            text-align: center;
        }
        "#
    );
    let is_listed = |key: &&Key| match (key.command, rules) {
        _ if key.is_letter() && !has_letters => false,
        (Command::Gesture(gesture), Some(rules)) => gesture.is_allowed_by(rules),
        _ => true,
    };
    let listed: Vec<&Key> = KEYS.iter().filter(is_listed).collect();
    html! {
        <ul class={classes!(style, is_inline.then_some("inline"))}>
            for keys in listed.chunk_by(|key, next| key.command == next.command) {
                <li key={keys[0].name}>
                    for key in keys {
                        <kbd translate="no">{ key.cap }</kbd>
                    }
                    <span>{ describe(keys[0].command) }</span>
                </li>
            }
        </ul>
    }
}

fn describe(command: Command) -> &'static str {
    match command {
        Command::Gesture(gesture) => keys::gesture(gesture),
        Command::NewBoard => keys::NEW_BOARD,
    }
}
