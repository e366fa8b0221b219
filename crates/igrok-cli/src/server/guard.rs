//! The request guard: who may come in, and what the browser is told about every answer.
//!
//! Listening on loopback keeps other computers out, but not other sites that are open in the same browser.

use axum::body::Bytes;
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use igrok::explain::Language;
use igrok::{ToPhrase, phrase};
use igrok_app::api;
use serde_json::{Value, json};

use crate::failure::Failure;

const POLICY: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// A request that is not carried out, with its HTTP status and its cause.
pub(super) struct Refusal {
    status: StatusCode,
    cause: Failure,
}

impl Refusal {
    pub(super) fn new(status: u16, cause: impl ToPhrase) -> Self {
        Self {
            status: StatusCode::from_u16(status).unwrap_or(StatusCode::BAD_REQUEST),
            cause: Failure::new(cause),
        }
    }

    pub(super) fn missing(path: &str) -> Self {
        Self::new(404, phrase!("no-such-address").at(path))
    }

    pub(super) fn body(&self, language: Language) -> Value {
        json!(api::Refusal::new(&self.cause, language))
    }

    pub(super) fn response(self, language: Language) -> Response {
        let body = format!("{}\n", self.body(language));
        (self.status, [(header::CONTENT_TYPE, "application/json")], body).into_response()
    }
}

/// A foreign `Host` is a site whose name has been pointed at this computer. A foreign `Origin` is its script.
pub(super) fn admit(headers: &HeaderMap, port: u16) -> Result<(), Refusal> {
    let is_ours = |host: &str| {
        let (name, own) = host.split_once(':').unwrap_or((host, "80"));
        (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")) && own == port.to_string()
    };
    if !is_ours(text(headers, header::HOST)) {
        return Err(Refusal::new(403, phrase!("other-host", port)));
    }
    let origin = text(headers, header::ORIGIN);
    if headers.contains_key(header::ORIGIN) && !origin.strip_prefix("http://").is_some_and(is_ours) {
        return Err(Refusal::new(403, phrase!("other-origin")));
    }
    Ok(())
}

/// The first of the caller's languages that igrok speaks.
pub(super) fn language(request: &Request) -> Language {
    let mut codes = text(request.headers(), header::ACCEPT_LANGUAGE).split([',', ';']);
    codes.find_map(|code| Language::from_locale(code.trim())).unwrap_or_default()
}

/// A header's text, or nothing.
pub(super) fn text(headers: &HeaderMap, name: header::HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// The body of a call. Its type is one that no form can send, and no other site's script without asking first.
pub(super) async fn body(request: Request) -> Result<Bytes, Refusal> {
    let kind = text(request.headers(), header::CONTENT_TYPE).split(';').next().unwrap_or_default();
    if !kind.trim().eq_ignore_ascii_case("application/json") {
        return Err(Refusal::new(415, phrase!("takes-json")));
    }
    let route = request.uri().path().trim_start_matches("/api/").to_owned();
    let too_large = |_| Refusal::new(413, api::body_too_large(&route));
    axum::body::to_bytes(request.into_body(), api::largest_body(&route)).await.map_err(too_large)
}

pub(super) fn with_policy(mut response: Response) -> Response {
    for (name, value) in POLICY {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
