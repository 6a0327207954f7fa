use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Sound,
    Silence,
    Close,
    Check,
    Calendar,
    ChevronDown,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub symbol: Symbol,
}

/// A decorative icon, 1em square, in the current text colour.
#[component]
pub fn Icon(Props { symbol }: &Props) -> Html {
    let outline = match symbol {
        Symbol::Sound => "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
        Symbol::Silence => "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
        Symbol::Close => "M6 6l12 12M18 6L6 18",
        Symbol::Check => "M5 13l5 5 9-11",
        Symbol::Calendar => "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4",
        Symbol::ChevronDown => "M6 10l6 6 6-6",
    };
    html! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={outline} />
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct IconButtonProps {
    pub symbol: Symbol,
    /// The accessible name and the tooltip.
    pub name: &'static str,
    /// Makes it a toggle button.
    #[prop_or_default]
    pub is_pressed: Option<bool>,
    pub onclick: Callback<MouseEvent>,
}

#[styled_component]
pub fn IconButton(props: &IconButtonProps) -> Html {
    let class = css!(
        r#"
        display: grid;
        flex: none;
        place-items: center;
        width: var(--touch-size);
        height: var(--touch-size);
        border-radius: 50%;
        outline-offset: -3px;
        font-size: 22px;
        pointer-events: auto;
        @media (hover: hover) {
            &:hover {
                background: var(--overlay);
            }
        }
        "#
    );
    html! {
        <button
            type="button"
            {class}
            aria-label={props.name}
            title={props.name}
            aria-pressed={props.is_pressed.map(|is_pressed| is_pressed.to_string())}
            onclick={&props.onclick}
        >
            <Icon symbol={props.symbol} />
        </button>
    }
}
