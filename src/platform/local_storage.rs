//! Local storage.

use crate::storage::{BufferedStorage, KeyValueStore, RoundRepository};
use gloo::utils::window;
use js_sys::Object;
use wasm_bindgen::JsCast;

/// Storage is shared by every site on an origin.
const PREFIX: &str = "water-jugs:";

thread_local! {
    static STORAGE: &'static BufferedStorage<LocalStorage> = {
        let backend = LocalStorage(window().local_storage().ok().flatten());
        Box::leak(Box::new(BufferedStorage::new(backend)))
    };
}

pub fn get_repository() -> RoundRepository<'static> {
    STORAGE.with(|&storage| RoundRepository::new(storage))
}

/// Holds `None` if the browser blocks storage.
struct LocalStorage(Option<web_sys::Storage>);

fn add_prefix(key: &str) -> String {
    [PREFIX, key].concat()
}

impl KeyValueStore for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(&add_prefix(key)).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0
            .as_ref()
            .is_some_and(|storage| storage.set_item(&add_prefix(key), value).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(&add_prefix(key));
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else {
            return Vec::new();
        };
        // One string crosses into WebAssembly much faster than thousands.
        let keys = String::from(Object::keys(storage.unchecked_ref::<Object>()).join("\0"));
        keys.split('\0')
            .filter_map(|key| key.strip_prefix(PREFIX).map(String::from))
            .collect()
    }
}
