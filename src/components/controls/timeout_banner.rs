use super::banner::Banner;
use super::button::{Button, Variant};
use crate::text::app;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub onretry: Callback<MouseEvent>,
}

/// Shown after `WorkerError::Timeout`.
#[component]
pub fn TimeoutBanner(Props { onretry }: &Props) -> Html {
    html! {
        <div role="alert">
            <Banner text={app::WORKER_TIMEOUT}>
                <Button label="Retry" variant={Variant::Primary} onclick={onretry} />
            </Banner>
        </div>
    }
}
