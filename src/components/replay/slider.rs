use super::playback::{Cue, Playback};
use stylist::yew::styled_component;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: AttrValue,
    pub playback: Playback,
    pub oncue: Callback<Cue>,
    #[prop_or_default]
    pub class: Classes,
}

#[styled_component]
pub fn Slider(props: &Props) -> Html {
    let style = css!(
        r#"
        width: 100%;
        height: var(--touch-size);
        border-radius: var(--radius-md);
        accent-color: var(--primary);
        "#
    );
    let Playback { at, last, .. } = props.playback;
    let oninput = props.oncue.reform(|event: InputEvent| {
        let input: HtmlInputElement = event.target_unchecked_into();
        Cue::Go(input.value_as_number() as usize)
    });
    // A browser clamps the value to the range it has at that moment, so a new range gets a new
    // input.
    html! {
        <input
            key={last}
            class={classes!(style, props.class.clone())}
            type="range"
            aria-label={&props.name}
            max={last.to_string()}
            value={at.to_string()}
            {oninput}
        />
    }
}
