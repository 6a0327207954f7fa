use crate::components::theme::PAGE;
use serde_json::{Value, json};

/// Every address is relative, so the app installs from any folder.
pub fn text() -> String {
    let manifest = json!({
        "name": "Water Jugs",
        "short_name": "Water Jugs",
        "description": env!("CARGO_PKG_DESCRIPTION"),
        "lang": "en",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": PAGE.light,
        "theme_color": PAGE.light,
        "icons": [
            icon("icon-192", 192, "any"),
            icon("icon-512", 512, "any"),
            icon("maskable-512", 512, "maskable"),
        ],
    });
    manifest.to_string()
}

fn icon(name: &str, size: u32, purpose: &str) -> Value {
    json!({
        "src": format!("icons/{name}.png"),
        "sizes": format!("{size}x{size}"),
        "type": "image/png",
        "purpose": purpose,
    })
}
