//! Buttons that change the puzzle form.

use super::suggestion::{Suggestion, suggest_water_sources};
use super::text;
use crate::components::controls::{Banner, Button, Row, Variant};
use crate::puzzle::Puzzle;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub suggestions: Vec<Suggestion>,
    /// The style of the first button. The others are plain.
    #[prop_or(Variant::Primary)]
    pub variant: Variant,
    pub onaccept: Callback<Suggestion>,
}

#[styled_component]
pub fn SuggestionButtons(props: &Props) -> Html {
    let class = css!(
        r#"
        &.button {
            padding-block: var(--space-1);
        }
        "#
    );
    html! {
        if !props.suggestions.is_empty() {
            <Row class="unprinted">
                for (index, suggestion) in props.suggestions.iter().cloned().enumerate() {
                    <Button
                        label={suggestion.to_label()}
                        variant={if index == 0 { props.variant } else { Variant::Tinted }}
                        class={class.clone()}
                        test_id="suggestion"
                        onclick={props.onaccept.reform(move |_| suggestion.clone())}
                    />
                }
            </Row>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct WaterQuestionProps {
    pub puzzle: Puzzle,
    pub onaccept: Callback<Suggestion>,
}

/// Asks where the water comes from, for a puzzle with no tap and empty jugs.
#[component]
pub fn WaterQuestion(WaterQuestionProps { puzzle, onaccept }: &WaterQuestionProps) -> Html {
    html! {
        <Banner text={text::ask_about_water(puzzle)}>
            <SuggestionButtons suggestions={suggest_water_sources(puzzle)} {onaccept} />
        </Banner>
    }
}
