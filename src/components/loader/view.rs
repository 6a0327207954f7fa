use super::state::{Load, LoadAction, Loading};
use crate::components::controls::TimeoutBanner;
use crate::platform::clock;
use crate::platform::polling::use_clock;
use crate::storage::Timestamp;
use crate::store::{use_storage_change, use_store};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props<T: PartialEq> {
    pub show: Callback<Rc<T>, Html>,
}

/// Shows something that is worked out from the saves, and keeps it up to date.
#[component]
pub fn Loaded<T: Load + PartialEq>(Props { show }: &Props<T>) -> Html {
    let loading = use_store(|| Loading::<T>::Waiting);
    let onrefresh = loading.dispatch.reform(|()| LoadAction::Refresh);
    use_storage_change(onrefresh.clone());
    // Streaks depend on the date, so a new date reloads the data too.
    let today = use_state_eq(|| clock::now().day);
    use_clock(
        today
            .setter()
            .to_callback()
            .reform(|now: Timestamp| now.day),
    );
    use_effect_with(*today, move |_| onrefresh.emit(()));
    match &*loading {
        Loading::Waiting => Html::default(),
        Loading::TimedOut => {
            html! { <TimeoutBanner onretry={loading.dispatch.reform(|_| LoadAction::Refresh)} /> }
        }
        Loading::Ready(loaded) => show.emit(loaded.clone()),
    }
}
