//! Whether the browser may delete the saves of its own accord.

use super::optional::property;
use super::screen;
use gloo::utils::window;
use wasm_bindgen_futures::JsFuture;

/// Asks the browser not to evict the saves, and gives whether it has agreed. Firefox would put that
/// question to the player, so it is not asked.
pub async fn persist() -> bool {
    let navigator = window().navigator();
    if property(&navigator, "storage").is_none() || user_agent().contains("Firefox/") {
        return false;
    }
    let Ok(answer) = navigator.storage().persist() else {
        return false;
    };
    JsFuture::from(answer)
        .await
        .is_ok_and(|agreed| agreed.is_truthy())
}

/// Safari's engine deletes a site's storage after seven days without a visit, unless the site is an
/// installed app. Every browser on an iPhone is that engine, and only its name gives it away.
pub fn deletes_after_a_week() -> bool {
    let agent = user_agent();
    let is_webkit = agent.contains("AppleWebKit/") && !agent.contains("Chrome/");
    let is_on_home_screen =
        property(&window().navigator(), "standalone").is_some_and(|it_is| it_is.is_truthy());
    is_webkit && !is_on_home_screen && !screen::matches("(display-mode: standalone)")
}

fn user_agent() -> String {
    window().navigator().user_agent().unwrap_or_default()
}
