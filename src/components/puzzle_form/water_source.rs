use super::binding::FormBinding;
use super::state::{FormEdit, WaterSource};
use super::text;
use crate::components::controls::{Note, Text};
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub binding: Rc<FormBinding>,
    /// Called when the custom choice is pressed. It is shown only while the options are custom.
    pub oncustomize: Callback<()>,
}

#[styled_component]
pub fn WaterSourceChoice(props: &Props) -> Html {
    let class = css!(
        r#"
        display: flex;
        flex-wrap: wrap;
        gap: var(--space-1) var(--space-2);
        .caption,
        .note {
            flex-basis: 100%;
        }
        button {
            display: grid;
            flex: 1 1 7rem;
            align-content: start;
            min-height: var(--touch-size);
            padding: var(--space-1) var(--space-2);
            border: 1px solid var(--outline);
            border-radius: var(--radius-md);
            font-weight: 700;
            line-height: 1.25;
            text-align: left;
        }
        button.custom {
            flex-basis: 100%;
        }
        button[aria-pressed="true"] {
            border-color: var(--primary);
            background: var(--primary-tint);
            box-shadow: inset 0 0 0 2px var(--primary);
        }
        .description {
            color: var(--muted);
            font-size: var(--text-sm);
            font-weight: 400;
        }
        @media (forced-colors: active) {
            button[aria-pressed="true"] {
                border: 4px double Highlight;
            }
        }
        "#
    );
    let FormBinding { form, onedit, .. } = &*props.binding;
    let selected = form.get_water_source();
    let render_choice = |source, test_id: &'static str| {
        let (title, description) = text::describe_water_source(form, source);
        let is_custom = source == WaterSource::Custom;
        let oncustomize = props.oncustomize.clone();
        let onclick = onedit.reform(move |_| {
            if is_custom {
                oncustomize.emit(());
            }
            FormEdit::SetWaterSource(source)
        });
        html! {
            <button
                type="button"
                class={classes!(is_custom.then_some("custom"))}
                aria-pressed={(selected == Some(source)).to_string()}
                data-testid={test_id}
                {onclick}
            >
                <Text text={title} />
                <Text text={description} class="description" />
            </button>
        }
    };
    let step_number = if form.has_riddle() { "3. " } else { "" };
    html! {
        <div {class} role="group" aria-label={text::WATER_QUESTION}>
            <Text text={format!("{step_number}{}", text::WATER_QUESTION)} class="caption" />
            { render_choice(WaterSource::Unlimited, "water-unlimited") }
            { render_choice(WaterSource::OneFullJug, "water-shared") }
            if form.classify_water_fields() == WaterSource::Custom {
                { render_choice(WaterSource::Custom, "water-custom") }
            } else if form.has_riddle() {
                <Note text={text::RIDDLE_WATER_NOTE} />
            }
            if form.were_options_reset {
                <Note text={text::OPTIONS_RESET} />
            }
        </div>
    }
}
