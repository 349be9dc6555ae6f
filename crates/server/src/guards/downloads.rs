//! Large answers stay in memory until they are read, so only so many may be on their way.

use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::response::Response;

use super::concurrency::{ConcurrencyLimit, Permit};
use crate::common::clients::ClientKey;
use crate::common::error::{ApiError, ApiResult};

const LARGE_BYTES: u64 = 256 << 10;

struct Download {
    bytes: Bytes,
    _permit: Permit,
}

impl AsRef<[u8]> for Download {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// Counts a large answer until its last byte is sent. The request must have changed nothing, since it may be refused.
pub async fn count(limit: &Arc<ConcurrencyLimit>, client: ClientKey, response: Response) -> ApiResult<Response> {
    if response.body().size_hint().lower() < LARGE_BYTES {
        return Ok(response);
    }
    let (_permit, (head, body)) = (limit.enter(Some(client))?, response.into_parts());
    let bytes = to_bytes(body, usize::MAX).await.map_err(|_| ApiError::internal())?;
    Ok(Response::from_parts(head, Body::from(Bytes::from_owner(Download { bytes, _permit }))))
}

#[cfg(test)]
mod tests {
    use anygo_wire::{ErrorCode, Transfer};

    use super::*;

    #[tokio::test]
    async fn a_large_answer_counts_for_as_long_as_its_bytes_are_held() {
        let (limit, client) = (ConcurrencyLimit::new(Transfer::Downloads, 1, 9), ClientKey::of([192, 0, 2, 1].into()));
        let send = |size| count(&limit, client, Response::new(vec![b' '; size].into()));
        let unsent = to_bytes(send(1 << 20).await.unwrap().into_body(), usize::MAX).await.unwrap();
        assert_eq!(unsent.len(), 1 << 20);
        assert!(send(1 << 20).await.unwrap_err().is(ErrorCode::TooMany));
        assert!(send(1 << 10).await.is_ok());
        drop(unsent);
        assert!(send(1 << 20).await.is_ok());
    }
}
