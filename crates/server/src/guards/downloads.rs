//! Large answers stay in memory until they are read, so only so many may be on their way.

use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::response::Response;

use super::census::{Census, Place};
use super::clients::ClientKey;
use crate::failure::{Failure, Outcome};

const LARGE_BYTES: u64 = 256 << 10;

struct Download {
    bytes: Bytes,
    _place: Place,
}

impl AsRef<[u8]> for Download {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// Counts a large answer until its last byte is sent. The request must have changed nothing, since it may be refused.
pub async fn count(census: &Arc<Census>, client: ClientKey, response: Response) -> Outcome<Response> {
    if response.body().size_hint().lower() < LARGE_BYTES {
        return Ok(response);
    }
    let (_place, (head, body)) = (census.enter(Some(client))?, response.into_parts());
    let bytes = to_bytes(body, usize::MAX).await.map_err(|_| Failure::internal())?;
    Ok(Response::from_parts(head, Body::from(Bytes::from_owner(Download { bytes, _place }))))
}

#[cfg(test)]
mod tests {
    use anygo_wire::ErrorCode;

    use super::*;

    #[tokio::test]
    async fn a_large_answer_counts_for_as_long_as_its_bytes_are_held() {
        let (census, client) = (Census::new("downloads", 1, 9), ClientKey::of([192, 0, 2, 1].into()));
        let send = |size| count(&census, client, Response::new(vec![b' '; size].into()));
        let unsent = to_bytes(send(1 << 20).await.unwrap().into_body(), usize::MAX).await.unwrap();
        assert_eq!(unsent.len(), 1 << 20);
        assert!(send(1 << 20).await.unwrap_err().is(ErrorCode::TooMany));
        assert!(send(1 << 10).await.is_ok());
        drop(unsent);
        assert!(send(1 << 20).await.is_ok());
    }
}
