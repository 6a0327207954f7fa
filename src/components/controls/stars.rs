use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// From 0 to 3.
    pub earned: u8,
    /// Whether the earned stars are animated in one at a time.
    #[prop_or_default]
    pub is_awarding: bool,
}

/// Three decorative stars, each 1em square. An earned star is filled, and any other is an outline.
#[styled_component]
pub fn Stars(props: &Props) -> Html {
    let style = css!(
        r#"
        display: inline-flex;
        align-items: end;
        svg {
            width: 1em;
            height: 1em;
            overflow: visible;
            fill: none;
            stroke: var(--star-outline, var(--outline));
            stroke-width: 1.25;
            stroke-linejoin: round;
        }
        .earned {
            fill: var(--gold);
            stroke: var(--star-outline, var(--gold-edge));
        }
        &.awarding .earned {
            animation: award 0.4s calc(0.15s + var(--index) * 0.25s) ease-out backwards;
        }
        @keyframes award {
            0% {
                opacity: 0;
                transform: scale(0.2) rotate(-60deg);
            }
            65% {
                opacity: 1;
                transform: scale(1.45) rotate(8deg);
            }
        }
        @media (forced-colors: active) {
            .earned {
                fill: CanvasText;
            }
        }
        "#
    );
    let class = classes!("stars", style, props.is_awarding.then_some("awarding"));
    html! {
        <span {class} aria-hidden="true">
            for index in 0..3 {
                <svg
                    class={(index < props.earned).then_some("earned")}
                    style={format!("--index:{index}")}
                    viewBox="0 0 24 24"
                >
                    <path
                        d="M12 1.5l3.4 6.5 7.3 1.3-5.2 5.3 1.1 7.3-6.6-3.3-6.6 3.3 1.1-7.3-5.2-5.3 7.3-1.3z"
                    />
                </svg>
            }
        </span>
    }
}
