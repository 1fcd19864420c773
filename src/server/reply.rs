//! Answers in JSON.

use axum::body::Bytes;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use nanoserde::SerJson;

use crate::json::Stored;

pub struct Json<T>(pub T);

impl<T: Stored> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        json_text(self.0.to_value().serialize_json())
    }
}

pub fn json_text(text: impl Into<Bytes>) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], text.into()).into_response()
}

/// For a request that has nothing to tell but that it is done.
pub fn done() -> Response {
    json_text("{}")
}
