//! Checks the import rules on the source text, which includes the bodies of `html!` macros.

use super::source_files::{read_rust_sources, read_source_files};

/// A directory may import only itself and those after it. From `router` on, they are in `core/`.
const LAYERS: [&str; 14] = [
    "bin",
    "sitegen",
    "app",
    "features",
    "components",
    "store",
    "platform",
    "router",
    "worker",
    "text",
    "storage",
    "game",
    "search",
    "puzzle",
];

/// Text that a module must not contain if it is tested natively.
const BROWSER_MARKERS: [&str; 8] = [
    "yew::",
    "css!",
    "gloo::",
    "web_sys::",
    "js_sys::",
    "wasm_bindgen::",
    "wasm_bindgen_futures::",
    "crate::platform::",
];

/// Returns the first rule that `code` breaks. `path` is relative to its crate's `src/`.
fn find_violation(path: &str, code: &str) -> Option<String> {
    let get_layer = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    let segments: Vec<&str> = path.trim_end_matches(".rs").split('/').collect();
    let Some(layer) = get_layer(segments[0]) else {
        return (path != "lib.rs").then(|| "is not in LAYERS".into());
    };
    let is_feature = segments[0] == "features";

    for import in code.split("crate::").skip(1) {
        let mut names = import.split([':', ';']).filter(|name| !name.is_empty());
        let name = names.next().unwrap();
        if get_layer(name) < Some(layer) {
            return Some(format!("imports crate::{name}"));
        }
        if is_feature && name == "features" && names.next() != Some(segments[1]) {
            return Some("imports another feature".into());
        }
    }

    // A relative path could otherwise leave its layer or its feature.
    let is_root = segments.ends_with(&["mod"]) && segments.len() == 2 + usize::from(is_feature);
    let mut forbidden = vec![if is_root { "super::" } else { "super::super" }];
    let is_pure = segments
        .iter()
        .any(|name| ["state", "text", "model"].contains(name))
        || matches!(
            segments[..],
            ["store", "effect" | "notice" | "reducer" | "task"]
        );
    if is_pure {
        forbidden.extend(BROWSER_MARKERS);
    }
    let marker = forbidden.into_iter().find(|marker| code.contains(marker))?;
    Some(format!("uses {marker}"))
}

#[test]
fn modules_follow_the_import_rules() {
    for (path, code) in read_rust_sources() {
        assert_eq!(find_violation(&path, &code), None, "{path}");
    }
}

/// A marker that the views do not contain is misspelt or out of date, and would detect nothing.
#[test]
fn every_browser_marker_occurs_in_the_source() {
    let files = read_source_files("src");
    for marker in BROWSER_MARKERS {
        assert!(
            files.iter().any(|(_, code)| code.contains(marker)),
            "{marker}"
        );
    }
}

#[test]
fn each_rule_detects_a_violation() {
    for (code, expected) in [
        ("use crate::app::App;", "imports crate::app"),
        (
            "use crate::features::solve::SolvePage;",
            "imports another feature",
        ),
        ("use super::super::view;", "uses super::super"),
        ("use yew::prelude::*;", "uses yew::"),
        (r#"let class = css!("color: red;");"#, "uses css!"),
    ] {
        let actual = find_violation("features/play/state/game.rs", code);
        assert_eq!(actual.as_deref(), Some(expected));
    }
}
