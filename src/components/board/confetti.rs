use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bursts: u8,
}

/// The bursts come one after another, from side to side. Each drop is a shadow of the first.
#[styled_component]
pub fn Confetti(&Props { bursts }: &Props) -> Html {
    let class = css!(
        r#"
        position: absolute;
        z-index: 6;
        top: 45%;
        left: calc(50% + var(--side) * 18%);
        width: 1em;
        height: 1em;
        border-radius: 50% 0 50% 50%;
        opacity: 0;
        font-size: 12px;
        pointer-events: none;
        animation: shower 1.4s calc(var(--burst) * 0.4s) ease-out;
        box-shadow:
            -11em -3em var(--gold),
            -8em -8em 0 -2px var(--water),
            -4em -5em 0 -1px var(--success),
            -2em -10em var(--gold),
            3em -7em var(--water),
            6em -10em 0 -2px var(--success),
            8em -4em 0 -1px var(--gold),
            12em -6em var(--success),
            11em 2em 0 -2px var(--water),
            5em 3em 0 -2px var(--gold),
            -6em 1em var(--water);
        @keyframes shower {
            0% {
                opacity: 1;
                transform: translateY(4em) scale(0.1);
            }
            45% {
                opacity: 1;
                transform: scale(1.1);
            }
            100% {
                transform: translateY(5em) scale(1.35) rotate(6deg);
            }
        }
        "#
    );
    let style = |burst: u8| {
        format!(
            "--burst:{burst};--side:{}",
            [0, -1, 1][usize::from(burst % 3)]
        )
    };
    html! {
        for burst in 0..bursts {
            <div class={class.clone()} style={style(burst)} />
        }
    }
}
