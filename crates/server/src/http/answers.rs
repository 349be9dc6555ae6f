//! Answers that are made ready away from the threads that send them.

use std::convert::Infallible;
use std::io::Write;

use axum::body::Bytes;
use axum::extract::FromRequestParts;
use axum::http::header::{ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;

use crate::failure::{Failure, Outcome};

/// Anything smaller fits in a packet as it is.
const WORTH_COMPRESSING: usize = 1_400;

pub fn to_json(value: &impl Serialize) -> Outcome<String> {
    serde_json::to_string(value).map_err(|error| {
        tracing::error!(%error, "an answer cannot be written as JSON");
        Failure::internal()
    })
}

/// Whether the client takes gzip.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Gzip(pub bool);

impl Gzip {
    pub fn of(headers: &HeaderMap) -> Self {
        let lines = headers.get_all(ACCEPT_ENCODING).iter().filter_map(|line| line.to_str().ok());
        Self(lines.flat_map(|line| line.split(',')).any(|coding| {
            let (name, weight) = coding.split_once(';').unwrap_or((coding, ""));
            let refused = weight.split_once('=').is_some_and(|(_, weight)| weight.trim().parse() == Ok(0.0));
            name.trim().eq_ignore_ascii_case("gzip") && !refused
        }))
    }
}

impl<S: Sync> FromRequestParts<S> for Gzip {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self::of(&parts.headers))
    }
}

/// JSON, ready to send.
#[derive(Clone)]
pub struct Answer {
    bytes: Bytes,
    gzipped: bool,
}

impl Answer {
    pub fn plain(value: &impl Serialize) -> Outcome<Self> {
        Self::packed(value, Gzip(false))
    }

    pub fn packed(value: &impl Serialize, gzip: Gzip) -> Outcome<Self> {
        to_json(value).map(|json| Self::of_text(json, gzip))
    }

    pub fn of_text(json: String, gzip: Gzip) -> Self {
        if gzip.0 && json.len() >= WORTH_COMPRESSING {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
            if let Ok(bytes) = encoder.write_all(json.as_bytes()).and_then(|()| encoder.finish()) {
                return Self { bytes: bytes.into(), gzipped: true };
            }
        }
        Self { bytes: json.into(), gzipped: false }
    }

    pub fn size(&self) -> usize {
        self.bytes.len()
    }
}

impl IntoResponse for Answer {
    fn into_response(self) -> Response {
        let mut response = ([(CONTENT_TYPE, HeaderValue::from_static("application/json"))], self.bytes).into_response();
        if self.gzipped {
            response.headers_mut().insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
            response.headers_mut().insert(VARY, HeaderValue::from_static("accept-encoding"));
        }
        response
    }
}
