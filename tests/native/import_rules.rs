//! Checks the import rules on the source text, which includes the bodies of `html!` macros.

use crate::source_files::read_source_files;

/// A directory may import only itself and those after it.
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

const BROWSER_PATHS: [&str; 8] = [
    "yew",
    "crate::components::css",
    "gloo",
    "web_sys",
    "js_sys",
    "wasm_bindgen",
    "wasm_bindgen_futures",
    "crate::platform",
];

#[test]
fn modules_follow_the_import_rules() {
    let get_layer = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    for (path, code) in read_source_files("src") {
        let segments: Vec<&str> = path.trim_end_matches(".rs").split('/').collect();
        let Some(layer) = get_layer(segments[0]) else {
            assert_eq!(path, "lib.rs", "the directory is not in LAYERS");
            continue;
        };
        let is_feature = segments[0] == "features";

        for import in code.split("crate::").skip(1) {
            let mut names = import.split([':', ';']).filter(|name| !name.is_empty());
            let name = names.next().unwrap();
            assert!(
                get_layer(name) >= Some(layer),
                "{path} imports crate::{name}"
            );
            if is_feature && name == "features" {
                assert_eq!(
                    names.next(),
                    Some(segments[1]),
                    "{path} imports another feature"
                );
            }
        }

        // A relative path could otherwise leave its layer or its feature.
        let is_root = segments.ends_with(&["mod"]) && segments.len() == 2 + usize::from(is_feature);
        let forbidden = if is_root { "super::" } else { "super::super" };
        assert!(!code.contains(forbidden), "{path} uses {forbidden}");

        let is_pure = Some(layer) >= get_layer("router")
            || segments
                .iter()
                .any(|name| ["state", "text", "model"].contains(name))
            || matches!(
                segments[..],
                ["store", "effect" | "notice" | "reducer" | "task"]
            );
        for name in BROWSER_PATHS {
            assert!(
                !(is_pure && code.contains(&format!("{name}::"))),
                "{path} uses {name}"
            );
        }
    }
}
