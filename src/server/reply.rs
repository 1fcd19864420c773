//! The bodies of answers: JSON, and what is kept compressed.

use std::io::{Read, Write};

use axum::body::Bytes;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use nanoserde::SerJson;

use super::Refusal;
use crate::json::Stored;

pub const JSON: &str = "application/json";

pub struct Json<T>(pub T);

impl<T: Stored> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        json_text(self.0.to_value().serialize_json())
    }
}

pub fn json_text(text: impl Into<Bytes>) -> Response {
    ([(header::CONTENT_TYPE, JSON)], text.into()).into_response()
}

/// For a request that has nothing to tell but that it is done.
pub fn done() -> Response {
    json_text("{}")
}

pub fn gzip(bytes: &[u8], level: Compression) -> Result<Vec<u8>, Refusal> {
    let mut encoder = GzEncoder::new(Vec::new(), level);
    encoder.write_all(bytes).and_then(|()| encoder.finish()).map_err(Refusal::broken)
}

pub fn gunzip(packed: &[u8]) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    GzDecoder::new(packed).read_to_end(&mut bytes).map_err(Refusal::broken)?;
    Ok(bytes)
}

pub fn accepts_gzip(headers: &HeaderMap) -> bool {
    let codings =
        headers.get_all(header::ACCEPT_ENCODING).into_iter().filter_map(|value| value.to_str().ok());
    codings.flat_map(|list| list.split(',')).any(|coding| {
        let (name, weight) = coding.split_once(';').unwrap_or((coding, ""));
        let weight = weight.split_once('=').and_then(|(_, weight)| weight.trim().parse().ok());
        name.trim().eq_ignore_ascii_case("gzip") && weight != Some(0.0)
    })
}

pub fn encoded(kind: &str, bytes: Bytes, is_gzip: bool) -> Response {
    let headers = [(header::CONTENT_TYPE, kind), (header::VARY, "Accept-Encoding")];
    (headers, is_gzip.then_some([(header::CONTENT_ENCODING, "gzip")]), bytes).into_response()
}

/// Sends it as it is stored, if the client can take that.
pub fn packed_json(packed: Vec<u8>, headers: &HeaderMap) -> Result<Response, Refusal> {
    let as_stored = accepts_gzip(headers);
    Ok(encoded(JSON, if as_stored { packed } else { gunzip(&packed)? }.into(), as_stored))
}
