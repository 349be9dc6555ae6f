//! Answers that are written as JSON away from the threads that send them.

use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::http::{Extensions, HeaderMap, HeaderValue, StatusCode, Version};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use tower_http::CompressionLevel;
use tower_http::compression::predicate::SizeAbove;
use tower_http::compression::{CompressionLayer, Predicate};

use crate::common::error::{ApiError, ApiResult};

/// Anything smaller fits in a packet as it is.
const WORTH_COMPRESSING: u64 = 1_400;

pub fn to_json(value: &impl Serialize) -> ApiResult<String> {
    serde_json::to_string(value).map_err(|error| {
        tracing::error!(%error, "an answer cannot be written as JSON");
        ApiError::internal()
    })
}

/// JSON, ready to send.
#[derive(Clone)]
pub struct JsonBody {
    bytes: Bytes,
    compress: Option<Compress>,
}

/// Marks an answer for [`compression`].
#[derive(Clone, Copy)]
struct Compress;

impl JsonBody {
    /// For what is sent at every move, where compressing would cost more than the move.
    pub fn plain(value: &impl Serialize) -> ApiResult<Self> {
        Ok(Self { bytes: to_json(value)?.into(), compress: None })
    }

    pub fn compressible(value: &impl Serialize) -> ApiResult<Self> {
        to_json(value).map(Self::of_text)
    }

    pub fn of_text(json: String) -> Self {
        Self { bytes: json.into(), compress: Some(Compress) }
    }

    pub fn size(&self) -> usize {
        self.bytes.len()
    }
}

impl IntoResponse for JsonBody {
    fn into_response(self) -> Response {
        let media_type = [(CONTENT_TYPE, HeaderValue::from_static("application/json"))];
        (media_type, self.compress.map(axum::Extension), self.bytes).into_response()
    }
}

pub fn compression() -> CompressionLayer<impl Predicate + Send + Sync> {
    let is_marked = |_: StatusCode, _: Version, _: &HeaderMap, marks: &Extensions| marks.get::<Compress>().is_some();
    CompressionLayer::new()
        .quality(CompressionLevel::Fastest)
        .compress_when(SizeAbove::new(WORTH_COMPRESSING).and(is_marked))
}
