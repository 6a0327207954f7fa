use crate::components::scenery::Landscape;
use crate::game::journey::Scenery;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scenery: Scenery,
    pub has_pipe: bool,
}

/// The landscape, the pipe and the counter. The jugs stand `--counter-height` above its bottom
/// edge, and the pipe is centred on a Fill button, which is `--control-height` tall.
/// `--backdrop-overflow` extends the scenery to the right, and `--landscape-filter` filters the
/// landscape.
#[styled_component]
pub fn Backdrop(&Props { scenery, has_pipe }: &Props) -> Html {
    let class = css!(
        r#"
        --landscape-bottom: calc(var(--counter-height) + 14px);
        .scenery {
            position: absolute;
            inset: 0 calc(-1 * var(--backdrop-overflow, 0px)) 0 0;
            contain: strict;
        }
        .scenery > :first-child {
            filter: var(--landscape-filter, none);
        }
        .counter {
            position: absolute;
            inset: auto 0 0;
            height: var(--landscape-bottom);
            border-top: 26px solid var(--counter-top);
            background: var(--counter-front);
            box-shadow: 0 3px var(--counter-edge) inset;
        }
        .pipe {
            position: absolute;
            inset: calc(var(--control-height) * 0.32) 0 auto;
            height: calc(var(--control-height) * 0.36);
            background: linear-gradient(var(--brass) 18%, var(--brass-light) 0 42%, var(--brass)
                0 80%, var(--brass-dark) 0);
            box-shadow: 0 4px var(--overlay);
            forced-color-adjust: none;
        }
        /* In landscape the pipe turns upwards at the board's edge, clear of the text beside it. */
        @media (min-width: 35rem) and (max-height: 30rem) {
            .pipe {
                right: 4px;
                border-bottom-right-radius: 12px;
            }
            .pipe::after {
                position: absolute;
                inset: -24px 0 40% auto;
                width: 14px;
                background: linear-gradient(90deg, var(--brass) 20%, var(--brass-light) 0 45%,
                    var(--brass) 0 80%, var(--brass-dark) 0);
                content: "";
            }
        }
        "#
    );
    html! {
        <div {class}>
            <div class="scenery">
                <Landscape {scenery} />
                <div class="counter" />
            </div>
            if has_pipe {
                <div class="pipe" />
            }
        </div>
    }
}
