//! Who may read the metrics. Their counts of requests would tell a player of an opponent's hidden tries.

use std::sync::Arc;

use anygo_wire::ServerReason;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use subtle::ConstantTimeEq;

use crate::app::App;
use crate::common::clients::{OwnAddress, Peer};
use crate::common::error::{ApiError, ApiResult};
use crate::common::host::asked_hosts;
use crate::http::caller::bearer;

/// What proxies and tunnels add to a request, besides the `X-Forwarded-` headers.
const PROXY_HEADERS: [&str; 4] = ["forwarded", "via", "x-real-ip", "cf-connecting-ip"];

/// The holder of the metrics' token, or if there is none, a program on the server's own machine.
pub struct MetricsReader;

impl FromRequestParts<Arc<App>> for MetricsReader {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> ApiResult<Self> {
        let reason = match &app.config.metrics_token {
            Some(token) => {
                let given = bearer(&parts.headers)?;
                if given.is_some_and(|given| given.as_bytes().ct_eq(token.as_bytes()).into()) {
                    return Ok(Self);
                }
                ServerReason::MetricsNeedToken {}
            }
            None if is_from_own_machine(parts) => return Ok(Self),
            None => {
                app.guards.sites.check_host(&parts.headers)?;
                ServerReason::MetricsLocalOnly {}
            }
        };
        Err(ApiError::from(reason).by_guard("metrics"))
    }
}

/// A proxy on this machine gives itself away by a header of its own, or by the host that its client asked for.
fn is_from_own_machine(parts: &Parts) -> bool {
    let Some((&Peer(peer), &OwnAddress(own))) = parts.extensions.get().zip(parts.extensions.get()) else {
        return false;
    };
    let is_proxys = |name: &str| name.starts_with("x-forwarded-") || PROXY_HEADERS.contains(&name);
    (peer.is_loopback() || Some(peer) == own)
        && !parts.headers.keys().any(|name| is_proxys(name.as_str()))
        && asked_hosts(&parts.headers).all(|host| {
            host.is_some_and(|host| host.is_own_machine() || host.address().is_some_and(|a| Some(a) == own))
        })
}

#[cfg(test)]
mod tests {
    use axum::http::Request;

    use super::*;

    #[test]
    fn only_a_peer_with_a_loopback_address_or_the_servers_own_is_on_its_machine() {
        for (peer, host, expected) in
            [("192.0.2.7", "192.0.2.7:80", true), ("::1", "[::1]", true), ("192.0.2.8", "localhost", false)]
        {
            let request = Request::builder().header("host", host).extension(Peer(peer.parse().unwrap()));
            let request = request.extension(OwnAddress("192.0.2.7".parse().ok())).body(()).unwrap();
            assert_eq!(is_from_own_machine(&request.into_parts().0), expected, "{peer}");
        }
    }
}
