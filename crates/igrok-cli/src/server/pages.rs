//! The embedded pages. An address is looked up in a list, and never reaches the file system.

use axum::http::header;
use axum::response::{IntoResponse, Response};
use igrok::explain::Language;
use igrok::messages_in;

/// Each file of `web/`, by its address.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/pages.rs"));

pub(super) fn find(address: &str) -> Option<Response> {
    let address = if address == "/" { "/index.html" } else { address };
    let &(_, text) = FILES.iter().find(|(own, _)| *own == address)?;
    let (stem, extension) = address.rsplit_once('.')?;
    let kind = match extension {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    let headers = [(header::CONTENT_TYPE, kind)];
    Some(match stem.strip_prefix("/words/").and_then(Language::from_locale) {
        // The pages say what the terminal says wherever they can, and add words of their own.
        Some(language) => {
            (headers, format!("{}\n{text}", messages_in!("messages", language))).into_response()
        }
        None => (headers, text).into_response(),
    })
}
