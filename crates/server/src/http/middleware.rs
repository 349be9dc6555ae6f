//! What surrounds every request: the first guards, the headers of every answer, the log and the metrics.

use std::net::Ipv4Addr;
use std::panic::AssertUnwindSafe;
use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::{HeaderValue, Method};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;

use crate::app::{App, AppState};
use crate::common::clients::ClientKey;
use crate::common::clients::Peer;
use crate::common::error::{ApiError, ApiResult, GuardName};
use crate::guards::downloads;

pub const POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; \
                          frame-ancestors 'none'; form-action 'self'";

/// An answer gets each of these unless it has its own.
const HEADERS: [(HeaderName, &str); 7] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::CACHE_CONTROL, "no-store"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::X_FRAME_OPTIONS, "DENY"),
    // Under `no-referrer` a browser may send `Origin: null` with the posts of our own pages.
    (header::REFERRER_POLICY, "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    (HeaderName::from_static("permissions-policy"), "camera=(), microphone=(), geolocation=()"),
];

/// Monitors ask for these under names of their own. The first two tell nothing, and the last has a stricter guard.
const ANY_HOST: [&str; 3] = ["/healthz", "/readyz", "/metrics"];

pub async fn around_request(State(app): AppState, mut request: Request, next: Next) -> Response {
    let start = Instant::now();
    let (method, route) = (request.method().clone(), request.extensions().get::<MatchedPath>().cloned());
    // The client's own files cost no memory to send, and an answer to a change must never become a refusal.
    let only_reads = route.as_ref().is_some_and(|route| method == Method::GET || route.as_str() == "/api/preview");
    let answer = async {
        let client = admit(&app, &mut request)?;
        let response = AssertUnwindSafe(next.run(request)).catch_unwind().await.map_err(|_| ApiError::internal())?;
        if only_reads { downloads::count(&app.guards.downloads, client, response).await } else { Ok(response) }
    };
    let mut response = answer.await.into_response();
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    // The route's pattern, never the path: a client may have put anything there, even a secret.
    let (route, status) = (route.as_ref().map_or("other", MatchedPath::as_str), response.status().as_u16());
    app.metrics.answered(route, status, start.elapsed());
    let guard = response.extensions().get::<GuardName>().map(|guard| guard.0);
    guard.inspect(|guard| app.metrics.refused_by(guard));
    tracing::debug!(%method, route, status, guard, micros = start.elapsed().as_micros() as u64, "answered");
    response
}

fn admit(app: &App, request: &mut Request) -> ApiResult<ClientKey> {
    let peer = request.extensions().get::<Peer>().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.0);
    let client = ClientKey::behind(peer, request.headers(), &app.config.trusted_proxies);
    request.extensions_mut().insert(client);
    app.guards.requests.spend(client)?;
    if !ANY_HOST.contains(&request.uri().path()) {
        app.guards.sites.check_host(request.headers())?;
    }
    if !request.method().is_safe() || request.headers().contains_key(header::UPGRADE) {
        app.guards.sites.check_origin(request.headers())?;
    }
    Ok(client)
}
