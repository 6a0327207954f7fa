use crate::platform::install;
use crate::platform::listeners::use_window_event;
use yew::prelude::*;

/// The way to install the app, while the browser offers one.
#[hook]
pub fn use_install() -> Option<Callback<MouseEvent>> {
    let is_offered = use_state_eq(|| false);
    let set_offered = is_offered.setter().to_callback();
    use_window_event("beforeinstallprompt", set_offered.reform(|_| true));
    use_window_event("appinstalled", set_offered.reform(|_| false));
    use_effect_with(is_offered.setter(), |setter| {
        setter.set(install::is_offered())
    });
    if !*is_offered {
        return None;
    }
    Some(Callback::from(move |_| {
        install::prompt();
        is_offered.set(false);
    }))
}
