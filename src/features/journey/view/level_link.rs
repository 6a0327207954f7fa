use crate::components::controls::{Stars, Text};
use crate::features::journey::text;
use crate::game::journey::Level;
use crate::platform::screen;
use crate::router::Route;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub level: &'static Level,
    pub stars: u8,
    pub is_next: bool,
    pub is_in_progress: bool,
}

/// A numbered disc, `--node-size` wide. The next level's link scrolls into view when it is mounted.
#[styled_component]
pub fn LevelLink(props: &Props) -> Html {
    let style = css!(
        r#"
        --star-outline: var(--gold-ink);
        display: grid;
        justify-items: center;
        gap: 3px;
        width: fit-content;
        margin-inline: auto;
        border-radius: var(--radius-lg);
        color: var(--ink);
        font-size: clamp(12px, 5vw, var(--text-sm));
        font-weight: 700;
        line-height: 1.15;
        text-align: center;
        text-decoration: none;
        scroll-margin: 8rem;
        b {
            display: grid;
            place-items: center;
            width: var(--node-size);
            height: var(--node-size);
            margin-bottom: 5px;
            border: 3px solid var(--path);
            border-radius: 50%;
            background: var(--surface);
            box-shadow: 0 0 0 1px var(--shadow), 0 4px 0 1px var(--shadow);
            font-size: clamp(22px, 1.375rem, 32px);
            font-weight: 800;
            transition: scale 0.15s;
        }
        &:hover b {
            scale: 1.08;
        }
        &.solved b {
            border-color: transparent;
            background: var(--tap);
            box-shadow: 0 4px var(--tap-edge);
            color: var(--on-tap);
            forced-color-adjust: none;
        }
        &[aria-current] b {
            margin-bottom: 12px;
            border-color: transparent;
            background: var(--gold);
            box-shadow: 0 4px var(--gold-edge), 0 2px 0 8px var(--overlay-strong);
            color: var(--on-gold);
            scale: 1.12;
        }
        .stars {
            font-size: 19px;
        }
        .name,
        .progress {
            overflow-wrap: normal;
        }
        .name {
            display: none;
            max-width: min(25vw, 10rem);
            padding: 2px 6px;
            border-radius: var(--radius-sm);
            background: var(--overlay-strong);
        }
        &[aria-current] .name,
        &.started .name {
            display: block;
        }
        .progress {
            font-weight: 400;
        }
        @media (min-width: 44rem) {
            .name {
                display: block;
            }
        }
        @media (forced-colors: active) {
            &[aria-current] b {
                border: 6px double;
            }
        }
        "#
    );
    let &Props {
        level,
        stars,
        is_next,
        is_in_progress,
    } = props;
    let node = use_node_ref();
    use_effect_with(node.clone(), move |node| {
        // The first level is in view at the top of the page.
        if is_next && level.index > 0 {
            screen::scroll_to_centre(node);
        }
    });
    let class = classes!(
        style,
        (stars > 0).then_some("solved"),
        is_in_progress.then_some("started")
    );
    html! {
        <a
            ref={node}
            {class}
            href={Route::level(level).href()}
            aria-label={text::get_link_name(level, stars, is_in_progress)}
            aria-current={is_next.then_some("step")}
            data-testid="level"
            data-stars={stars.to_string()}
        >
            <b translate="no">{ level.index + 1 }</b>
            <Text text={format!(" {}", level.name)} class="name" />
            if is_in_progress {
                <Text text=" In progress" class="progress" />
            }
            if stars > 0 {
                <Stars earned={stars} />
            }
        </a>
    }
}
