//! A refusal on its way to a client.

use std::time::Duration;

use anygo_wire::{ErrorCode, Refusal, ServerReason};
use axum::Json;
use axum::http::header::{RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};

pub type ApiResult<T> = Result<T, ApiError>;

#[derive(Clone, Debug)]
pub struct ApiError {
    pub refusal: Box<Refusal>,
    status: StatusCode,
    retry_after: Option<Duration>,
    guard: Option<GuardName>,
}

/// Marks an answer as a guard's, for the metrics.
#[derive(Clone, Copy, Debug)]
pub struct GuardName(pub &'static str);

impl ApiError {
    /// For a panic, whose own words go only to the log.
    pub fn internal() -> Self {
        ServerReason::Internal {}.into()
    }

    /// For a fault that only a program makes.
    pub fn malformed(detail: impl ToString) -> Self {
        Refusal::malformed(detail).into()
    }

    /// For the few faults of a request to which HTTP gives a status of their own.
    pub fn with_status(self, status: StatusCode) -> Self {
        Self { status, ..self }
    }

    pub fn retry_after(self, wait: Duration) -> Self {
        Self { retry_after: Some(wait), ..self }
    }

    pub fn by_guard(self, name: &'static str) -> Self {
        Self { guard: Some(GuardName(name)), ..self }
    }

    pub fn is(&self, error: ErrorCode) -> bool {
        self.refusal.error == error
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        let status = StatusCode::from_u16(refusal.error.status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let passing = matches!(refusal.error, ErrorCode::TooMany | ErrorCode::Unavailable);
        Self { refusal: Box::new(refusal), status, retry_after: passing.then_some(Duration::from_secs(1)), guard: None }
    }
}

impl From<ServerReason> for ApiError {
    fn from(reason: ServerReason) -> Self {
        Refusal::from(reason).into()
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let mut response = (self.status, Json(self.refusal)).into_response();
        if let Some(wait) = self.retry_after {
            response.headers_mut().insert(RETRY_AFTER, whole_seconds(wait).into());
        }
        if self.status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        if let Some(guard) = self.guard {
            response.extensions_mut().insert(guard);
        }
        response
    }
}

/// Rounds up, so that a client who waits so long is let in.
pub fn whole_seconds(wait: Duration) -> u64 {
    wait.as_secs() + u64::from(wait.subsec_nanos() > 0)
}
