//! The address that links begin with.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;
use axum::http::uri::{Authority, Uri};

use crate::app::App;
use crate::common::clients::Peer;
use crate::common::host::{Host, is_plain_host};

/// The server's address for the reader of a link, without a final slash.
///
/// Unless the operator has set it, it is the one at which the sender reached the server. The headers that say so
/// name a host that the server answers to, or the request would have been refused.
pub struct PublicUrl(pub String);

impl PublicUrl {
    pub fn is_local_only(&self) -> bool {
        self.0.parse::<Uri>().is_ok_and(|url| url.host().is_some_and(names_own_machine))
    }
}

fn names_own_machine(host: &str) -> bool {
    host.parse().is_ok_and(|host: Host| host.is_own_machine())
}

fn first<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()?.split(',').next().map(str::trim)
}

pub fn is_forwarded_https(headers: &HeaderMap) -> bool {
    first(headers, "x-forwarded-proto").is_some_and(|name| name.eq_ignore_ascii_case("https"))
}

/// The host and port that the sender asked for, if they are fit to stand in a link or a header.
pub fn asked_host(headers: &HeaderMap) -> Option<Authority> {
    let host = first(headers, "x-forwarded-host").or_else(|| first(headers, "host"))?;
    host.parse().ok().filter(|_| is_plain_host(host))
}

impl FromRequestParts<Arc<App>> for PublicUrl {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        if let Some(url) = &app.config.public_url {
            return Ok(Self(url.clone()));
        }
        let host = asked_host(&parts.headers);
        // `localhost` from elsewhere is a port forwarded into a container, whose own address would help nobody.
        let from_here = parts.extensions.get::<Peer>().is_some_and(|peer| peer.0.is_loopback());
        let useless = host.as_ref().is_none_or(|host| from_here && names_own_machine(host.host()));
        let secure = is_forwarded_https(&parts.headers);
        Ok(Self(match (&app.config.lan_url, host) {
            (Some(url), _) if useless => url.clone(),
            (_, Some(host)) => format!("{}://{host}", if secure { "https" } else { "http" }),
            (_, None) => format!("http://{}", app.address),
        }))
    }
}
