use super::typography::Text;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct InputMessageProps {
    pub text: AttrValue,
}

/// Why an address or a field describes no puzzle.
#[component]
pub fn InputMessage(InputMessageProps { text }: &InputMessageProps) -> Html {
    html! {
        <p class="error" data-testid="input-error">
            <Text {text} />
        </p>
    }
}
