//! Files leaving the app, and arriving.

use crate::storage::{Backup, ImportError};
use gloo::file::futures::read_as_text;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::document;
use js_sys::Array;
use std::iter;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

pub const TEXT: &str = "text/plain;charset=utf-8";

/// Saves a file made of pieces. The page stays responsive between them.
pub fn download(
    name: &'static str,
    media_type: &'static str,
    pieces: impl Iterator<Item = String> + 'static,
) {
    let pieces = Box::new(pieces);
    spawn_local(async move { _ = save(name, media_type, pieces).await });
}

async fn save(
    name: &str,
    media_type: &str,
    pieces: Box<dyn Iterator<Item = String>>,
) -> Result<(), JsValue> {
    let blobs = Array::new();
    for text in pieces {
        blobs.push(&Blob::new_with_str_sequence(&Array::of1(&text.into()))?.into());
        TimeoutFuture::new(0).await;
    }
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let url = Url::create_object_url_with_blob(&Blob::new_with_blob_sequence_and_options(
        &blobs, &options,
    )?)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Nothing says when the browser has finished with it.
    TimeoutFuture::new(60_000).await;
    Url::revoke_object_url(&url)
}

pub fn save_export(text: String) {
    download("water-jugs.json", "application/json", iter::once(text));
}

/// The text of what should be an export file.
pub async fn read_export(file: File) -> Result<String, ImportError> {
    if file.size() > Backup::MAX_BYTES as f64 {
        return Err(ImportError::TooLarge);
    }
    // Unlike `Blob.text()`, `FileReader` is specified to honour a UTF-16 byte order mark.
    read_as_text(&file.into())
        .await
        .map_err(|_| ImportError::Unreadable)
}
